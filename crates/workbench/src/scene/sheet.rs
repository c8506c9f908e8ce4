//! The visible part of the cost table: how much of it fits in a cell, and what each cell says.

use racetrack_solver::board::{Board, Cell, Heading, Window};
use racetrack_solver::prelude::*;
use racetrack_solver::solver::Entries;
use racetrack_solver::wording::Grouped;

use super::Source;

/// The pixels that four lines of 12 px text need, the same set tight, and one short number.
const FOUR_VALUES: usize = 52;
const FOUR_TIGHT_VALUES: usize = 48;
const ONE_VALUE: usize = 22;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    Four {
        is_tight: bool,
    },
    /// Each number is shown divided by `scale`, which is exact.
    One {
        scale: u64,
        is_tight: bool,
    },
    Heat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Wall,
    Unreachable,
    NotYetComputed,
    Reached,
    OnRoute,
}

/// One line in a cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Figure {
    pub arrow: &'static str,
    /// `None` where nothing arrives.
    pub text: Option<String>,
    pub is_used: bool,
    /// The route uses an entry that is not its cell's minimum.
    pub is_badged: bool,
    /// The present step of a search wrote it.
    pub is_fresh: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slot {
    pub standing: Standing,
    pub figures: Vec<Figure>,
}

pub struct Sheet<'a> {
    pub detail: Detail,
    board: &'a Board,
    source: &'a Source,
    /// `None` shows each cell's best.
    shown: Option<Heading>,
    window: Window,
    entries: Vec<Entries>,
    used: Vec<Option<Heading>>,
}

impl<'a> Sheet<'a> {
    /// `cell` is the side of a cell in pixels.
    pub fn new(
        board: &'a Board,
        source: &'a Source,
        window: Window,
        shown: Option<Heading>,
        cell: usize,
    ) -> Self {
        let entries: Vec<Entries> = match source {
            Source::Solved(solution) => {
                let table = solution.field.table_in(window.clone());
                window.clone().cells().map(|cell| table.entries(cell)).collect()
            }
            _ => window.clone().cells().map(|cell| source.entries(cell)).collect(),
        };
        let mut used = vec![None; window.area()];
        if let Some(route) = source.route() {
            let setting_off =
                route.walk().take(1).map(|step| (step.from, step.facing.unwrap_or(step.heading)));
            for (cell, heading) in
                setting_off.chain(route.walk().map(|step| (step.to, step.heading)))
            {
                if let Some(index) = window.index(cell) {
                    used[index] = Some(heading);
                }
            }
        }
        let highest = entries.iter().flatten().flatten().copied().max().unwrap_or(0);
        let detail = Detail::fitting(
            cell,
            highest,
            source.puzzle().rules().unit().into(),
            shown.is_none() && !source.has_one_cost_a_cell(),
        );
        Self { detail, board, source, shown, window, entries, used }
    }

    pub fn slot(&self, cell: Cell) -> Slot {
        let (entries, used) = self
            .window
            .index(cell)
            .map_or(([None; 4], None), |index| (self.entries[index], self.used[index]));
        let best = entries.into_iter().flatten().min();
        let standing = match (best, used) {
            _ if !self.board.is_open(cell) => Standing::Wall,
            (None, _) if self.source.is_complete() => Standing::Unreachable,
            (None, _) => Standing::NotYetComputed,
            (Some(_), None) => Standing::Reached,
            (Some(_), Some(_)) => Standing::OnRoute,
        };
        let is_dearer = |heading: Heading| used == Some(heading) && entries[heading.index()] > best;
        let figure = |heading: Heading, scale: u64| Figure {
            arrow: heading.arrow(),
            text: entries[heading.index()].map(|cost| {
                if scale == 1 { Grouped(cost).to_string() } else { (cost / scale).to_string() }
            }),
            is_used: used == Some(heading),
            is_badged: is_dearer(heading),
            is_fresh: self.source.has_just_written(cell, heading),
        };
        let figures = match self.detail {
            _ if best.is_none() || standing == Standing::Wall => Vec::new(),
            Detail::Four { .. } => Heading::CLOCKWISE.map(|heading| figure(heading, 1)).to_vec(),
            Detail::One { scale, .. } => {
                let cheapest =
                    used.into_iter().chain(Heading::CLOCKWISE).find(|h| entries[h.index()] == best);
                let only = self.shown.or(cheapest).map(|heading| figure(heading, scale));
                let hides_badge = self.shown.is_none() && used.is_some_and(is_dearer);
                // At the start, no heading is the best.
                let is_tied = self.shown.is_none() && entries == [best; 4];
                Vec::from_iter(only.map(|only| Figure {
                    arrow: if is_tied { "•" } else { only.arrow },
                    is_badged: only.is_badged || hides_badge,
                    ..only
                }))
            }
            Detail::Heat => Vec::new(),
        };
        Slot { standing, figures }
    }
}

impl Detail {
    fn fitting(cell: usize, highest: u64, unit: u64, wants_four: bool) -> Self {
        let digits = |number: u64| number.max(1).ilog10() as usize + 1;
        // In pixels: a digit takes 7, or 6 when set tight, and a comma 3.
        let grouped = |digit: usize| digits(highest) * digit + (digits(highest) - 1) / 3 * 3;
        let scale = (0..=6)
            .rev()
            .map(|power| 10_u64.pow(power))
            .find(|&scale| unit.is_multiple_of(scale))
            .unwrap_or(1);
        let scaled = |digit: usize| {
            if scale == 1 { grouped(digit) } else { digits(highest / scale) * digit }
        };
        match cell {
            ..ONE_VALUE => Self::Heat,
            FOUR_TIGHT_VALUES.. if wants_four && grouped(6) + 15 <= cell => {
                Self::Four { is_tight: cell < FOUR_VALUES.max(grouped(7) + 20) }
            }
            _ if grouped(7) + 4 <= cell => Self::One { scale: 1, is_tight: false },
            _ if scaled(6) < cell => Self::One { scale, is_tight: scaled(7) + 2 > cell },
            _ => Self::Heat,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use racetrack_solver::board::Puzzle;
    use racetrack_solver::generate::Example;

    #[test]
    fn a_number_is_shortened_only_when_that_is_exact() {
        assert_eq!(Detail::fitting(56, 5400, 100, true), Detail::Four { is_tight: false });
        assert_eq!(Detail::fitting(40, 5400, 100, true), Detail::One { scale: 1, is_tight: false });
        assert_eq!(
            Detail::fitting(24, 45_600, 100, true),
            Detail::One { scale: 100, is_tight: false }
        );
        assert_eq!(Detail::fitting(24, 45_601, 1, true), Detail::Heat);
        assert_eq!(Detail::fitting(21, 0, 100, true), Detail::Heat);
    }

    #[test]
    fn the_dearer_arrival_that_wins_is_badged() {
        let puzzle = Puzzle::standard(Example::TiesTrap.board());
        let board = puzzle.board();
        let source = &Source::solving(&puzzle);
        for pixels in [80, 30] {
            let sheet = Sheet::new(board, source, Window::whole(board), None, pixels);
            let badged =
                board.cells().filter(|&cell| sheet.slot(cell).figures.iter().any(|f| f.is_badged));
            assert_eq!(badged.collect::<Vec<_>>(), [Cell::new(3, 3)]);
        }
    }
}
