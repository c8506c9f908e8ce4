//! Finds the two cells of a move: where it comes from, and where it goes.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashSet};

use crate::samples::{Outlet, Sample, Source};
use crate::spot::Spot;
use crate::variables::Variable;

/// Bounds the work, which grows with the fourth power of this.
const MAX_COORDINATES: usize = 40;
const MAX_PAIRS: usize = 60;
/// The least share of moves that must be single steps. A slip in a list of four spoils a quarter
/// of them, or half where walls stop the others.
const LEAST_PERCENT: usize = 45;

/// Each pair is a row and a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cells {
    pub from: [Variable; 2],
    pub to: [Source; 2],
    /// 1 if the code has put a border round the board.
    pub origin: i64,
}

impl Cells {
    /// The reading with the most different steps, and their number. `like` fixes where they come from.
    pub fn find(outlet: &Outlet, samples: &[Sample], like: Option<Self>) -> Option<(Self, usize)> {
        let pairs = axis_pairs(outlet, samples);
        let mut readings = Vec::new();
        for &(from_row, to_row) in &pairs {
            for &(from_column, to_column) in &pairs {
                let (from, to) = ([from_row, from_column], [to_row, to_column]);
                let sources = BTreeSet::from([Source::Variable(from_row), Source::Variable(from_column), to_row, to_column]);
                if sources.len() == 4 && from_row.owner == from_column.owner {
                    readings.extend([0, 1].map(|origin| Self { from, to, origin }));
                }
            }
        }
        readings.retain(|cells| like.is_none_or(|like| (like.from, like.origin) == (cells.from, cells.origin)));
        let scored = readings.into_iter().filter_map(|cells| Some((cells, cells.count_steps(samples)?)));
        scored.min_by_key(|&(cells, steps)| (Reverse(steps), cells.doubts(samples)))
    }

    pub fn of(self, sample: &Sample) -> Option<(Spot, Spot)> {
        Some((sample.spot(self.from.map(Source::Variable), self.origin)?, sample.spot(self.to, self.origin)?))
    }

    /// Those that set out from somewhere already reached. `None` if that is too few to be a search.
    fn count_steps(self, samples: &[Sample]) -> Option<usize> {
        let (mut reached, mut steps, mut count, mut moves) = (HashSet::new(), HashSet::new(), 0, 0);
        for sample in samples {
            let Some((from, to)) = self.of(sample) else { continue };
            // Some code begins one step from the start.
            let is_beginning = from.row >= 0 && from.column >= 0 && from.row + from.column <= 1;
            if from.distance(to) == 1 && (is_beginning || reached.contains(&(sample.run, from))) {
                steps.insert((sample.run, from, to));
                count += 1;
            }
            reached.insert((sample.run, to));
            moves += 1;
        }
        let is_enough = steps.len() >= 4 && count * 100 >= moves * LEAST_PERCENT && moves * 2 >= samples.len();
        is_enough.then_some(steps.len())
    }

    /// Lower is better. It settles which is the row, and chooses among copies of one number.
    fn doubts(self, samples: &[Sample]) -> impl Ord {
        let moves = || samples.iter().filter_map(|sample| Some((sample, self.of(sample)?)));
        let unread = moves().filter(|&(sample, (from, to))| sample.last_read != Some(to) && sample.last_read != Some(from));
        let walls = moves().filter(|(sample, (from, _))| from.open_cell(sample.board).is_none());
        let variables = self.to.iter().filter(|source| matches!(source, Source::Variable(_)));
        // The earlier a cell is known, the more of its visit is seen.
        let set_at = self.from.map(|variable| samples.last().and_then(|last| last.values.get(&Source::Variable(variable))).map(|held| held.at));
        (unread.count(), walls.count(), variables.count(), set_at.into_iter().max(), self.to)
    }
}

/// A variable and a number that could be one coordinate before and after a step.
fn axis_pairs(outlet: &Outlet, samples: &[Sample]) -> Vec<(Variable, Source)> {
    let is_coordinate = |&source: &Source| {
        let values: BTreeSet<i64> = samples.iter().filter_map(|sample| sample.value(source)).collect();
        values.len() > 1 && values.iter().all(|value| (-2..=27).contains(value))
    };
    let sources: BTreeSet<Source> = samples.iter().flat_map(|sample| sample.values.keys().copied()).collect();
    let coordinates: Vec<Source> = sources.into_iter().filter(is_coordinate).take(MAX_COORDINATES).collect();
    let mut pairs = Vec::new();
    for &from in &coordinates {
        let Source::Variable(variable) = from else { continue };
        for &to in &coordinates {
            // A call is a move only if it is the search calling itself.
            if let Outlet::Call { function } = *outlet
                && (variable.owner != function || to != Source::Part(variable))
            {
                continue;
            }
            let gap = |sample: &Sample| Some(sample.value(from)?.abs_diff(sample.value(to)?));
            let near = samples.iter().filter(|sample| gap(sample).is_some_and(|gap| gap <= 1)).count();
            if near * 100 >= samples.len() * LEAST_PERCENT && samples.iter().any(|sample| gap(sample) == Some(1)) {
                pairs.push((Reverse(near), variable, to));
            }
        }
    }
    pairs.sort();
    pairs.into_iter().take(MAX_PAIRS).map(|(_, from, to)| (from, to)).collect()
}
