//! Which of the code's variables mean what.
//!
//! Names are never consulted. Wherever a search sends an arrival, two of the numbers in play are
//! a cell, two others are the cell beside it that it came from, and one more has grown by a price.

mod cells;
mod costs;

use std::collections::{BTreeMap, BTreeSet};

use racetrack_solver::board::Heading;

use crate::event::Trace;
use crate::samples::{self, Outlet, Sample, Source};
use crate::spot::Spot;
use crate::variables::Variable;
use cells::Cells;
use costs::Arrival;
pub use costs::Units;

/// A variable is set along with another if no more events than this part them.
const TOGETHER: usize = 6;

#[derive(Default)]
pub struct Reading {
    /// Empty if no search was recognised.
    pub movers: Vec<Mover>,
    pub units: Units,
}

/// An outlet that takes arrivals.
pub struct Mover {
    pub outlet: Outlet,
    pub cells: Cells,
    pub cost: Option<Source>,
    pub state: State,
}

/// The variables that say where the search stands.
#[derive(Clone, Default)]
pub struct State {
    pub cost: Option<Variable>,
    /// Those that go with the heading, and their value for each.
    pub headings: Vec<(Variable, BTreeMap<Heading, i64>)>,
    /// The neighbour under consideration, if it has variables of its own.
    pub neighbour: Option<[Variable; 2]>,
}

impl Reading {
    pub fn infer(traces: &[&Trace]) -> Option<Self> {
        let outlets = samples::collect(traces);
        let mut costed = Vec::new();
        for (outlet, samples) in &outlets {
            if let Some((cells, steps)) = Cells::find(outlet, samples, None)
                && let Some((cost, scale)) = costs::find(samples, cells)
            {
                costed.push((steps, samples, cells, cost, scale));
            }
        }
        costed.sort_by_key(|&(steps, ..)| std::cmp::Reverse(steps));
        let &(most, samples, cells, cost, scale) = costed.first()?;
        let units = Units::find(&costs::arrivals(samples, cells, cost), scale);

        let mut movers: Vec<Mover> = Vec::new();
        let mut known: Vec<Cells> = Vec::new();
        for &(steps, samples, cells, cost, _) in &costed {
            // Only a second copy of the search has variables of its own.
            if steps * 3 < most || known.iter().any(|other| other.from[0].owner == cells.from[0].owner) {
                continue;
            }
            let state = State::find(samples, cells, cost);
            for (outlet, samples) in &outlets {
                let is_new = movers.iter().all(|mover| mover.outlet != *outlet);
                if is_new && let Some((cells, _)) = Cells::find(outlet, samples, Some(cells)) {
                    let cost = costs::find(samples, cells).filter(|&(_, other)| other == scale).map(|(cost, _)| cost);
                    movers.push(Mover { outlet: outlet.clone(), cells, cost, state: state.clone() });
                }
            }
            known.push(cells);
        }
        Some(Self { movers, units })
    }
}

impl State {
    fn find(samples: &[Sample], cells: Cells, cost: Source) -> Self {
        let arrivals = costs::arrivals(samples, cells, cost);
        let variables: BTreeSet<Variable> = samples
            .iter()
            .flat_map(|sample| sample.values.keys())
            .filter_map(|source| if let Source::Variable(variable) = source { Some(*variable) } else { None })
            .filter(|variable| !cells.from.contains(variable))
            .collect();
        let later: Vec<&Arrival> = arrivals.iter().filter(|arrival| !arrival.earlier.is_empty() && arrival.from != Spot::START).collect();
        let set_at = |variable: Variable| later.last().and_then(|arrival| arrival.sample.values.get(&Source::Variable(variable))).map(|held| held.at);

        let holds_cost = |variable: &Variable| {
            nearly_all(&later, |arrival| arrival.earlier.iter().any(|&(_, cost)| arrival.value(*variable) == Some(cost)))
        };
        let cost = variables.iter().copied().filter(holds_cost).min_by_key(|&variable| set_at(variable));

        let is_taken_along = |variable: &Variable| {
            let others = cells.from.into_iter().chain(cost).filter_map(set_at);
            set_at(*variable).is_some_and(|at| others.into_iter().any(|other| other.abs_diff(at) <= TOGETHER))
        };
        let headings = variables.iter().copied().filter(is_taken_along).filter_map(|variable| Some((variable, by_heading(&later, variable, cost)?)));

        let all: Vec<&Arrival> = arrivals.iter().collect();
        let holding = |part: fn(Spot) -> i64| {
            let holds = |variable: &Variable| nearly_all(&all, |arrival| arrival.value(*variable) == Some(part(arrival.to) + cells.origin));
            variables.iter().copied().filter(holds).min_by_key(|&variable| set_at(variable))
        };
        let neighbour = holding(|spot| spot.row).zip(holding(|spot| spot.column)).map(Into::into);
        Self { cost, headings: headings.collect(), neighbour }
    }
}

fn nearly_all(arrivals: &[&Arrival], holds: impl Fn(&Arrival) -> bool) -> bool {
    !arrivals.is_empty() && arrivals.iter().filter(|arrival| holds(arrival)).count() * 10 >= arrivals.len() * 9
}

/// The variable's value for each heading, if the heading settles it.
fn by_heading(arrivals: &[&Arrival], variable: Variable, cost: Option<Variable>) -> Option<BTreeMap<Heading, i64>> {
    let mut values = BTreeMap::new();
    for arrival in arrivals {
        let cost = cost.and_then(|cost| arrival.value(cost));
        let possible = arrival.earlier.iter().filter(|(_, earlier)| cost.is_none_or(|cost| cost == *earlier));
        if let [Some(heading)] = Vec::from_iter(possible.map(|&(heading, _)| heading).collect::<BTreeSet<_>>())[..] {
            let value = arrival.value(variable)?;
            if *values.entry(heading).or_insert(value) != value {
                return None;
            }
        }
    }
    (values.values().collect::<BTreeSet<_>>().len() > 1).then_some(values)
}
