//! Explains an entry of the table: where it came from, and the way that leads to it.

use super::trace::trace;
use super::{CostField, Route};
use crate::board::{Axis, Cell, Heading};

/// The last step behind an entry: `cost = before + straight + corners × corner`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrival {
    pub from: Cell,
    pub facing: Heading,
    pub before: u64,
    pub corners: u32,
}

impl CostField {
    /// The step behind an entry, or `None` if there is no entry or it is the start's own 0.
    /// Among equals it takes the one that was facing `preferred`.
    pub(crate) fn arrival(
        &self,
        cell: Cell,
        heading: Heading,
        preferred: Heading,
    ) -> Option<Arrival> {
        let (puzzle, rules) = (self.puzzle(), self.puzzle().rules());
        if cell == puzzle.start() && rules.may_start(heading) {
            return None;
        }
        let cost = self.entries(cell)[heading.index()]?;
        let from = puzzle.board().open_neighbour(cell, heading.reversed())?;
        let entries = self.entries(from);
        [preferred, heading].into_iter().chain(Heading::ALL).find_map(|facing| {
            let before = entries[facing.index()]?;
            let corners = rules.corners(Some(facing), heading);
            let arrival = Arrival { from, facing, before, corners };
            (before + rules.step_cost(Some(facing), heading) == cost).then_some(arrival)
        })
    }

    /// A way that arrives in `cell` travelling in `heading`, at the table's cost. It may double
    /// back.
    pub(crate) fn way_to(&self, cell: Cell, heading: Heading) -> Option<Route> {
        let (puzzle, rules) = (self.puzzle(), self.puzzle().rules());
        let cost = self.entries(cell)[heading.index()]?;
        if cell == puzzle.start() && rules.may_start(heading) {
            return Some(Route::new(puzzle, Vec::new()));
        }
        // It is a cheapest way to some cell behind this one, a turn there, and a straight run.
        let (mut bend, mut run) = (cell, 0);
        let axis = loop {
            bend = puzzle.board().open_neighbour(bend, heading.reversed())?;
            run += 1;
            let (turned, axis) = self.cheapest_turn(bend, heading)?;
            if turned + rules.cost(run as u64, 0) == cost {
                break axis;
            }
        };
        let mut moves =
            if bend == puzzle.start() { Vec::new() } else { trace(self, bend, &[axis])? };
        moves.extend(std::iter::repeat_n(heading, run));
        Some(Route::new(puzzle, moves))
    }

    /// The lowest cost of reaching `cell` and turning there to face `heading`, and the axis that
    /// the turn is made from.
    #[inline]
    pub(super) fn cheapest_turn(&self, cell: Cell, heading: Heading) -> Option<(u64, Axis)> {
        let (rules, axis) = (self.puzzle().rules(), heading.axis());
        if cell == self.puzzle().start() {
            return Some((rules.cost(0, rules.corners(rules.start_heading, heading).into()), axis));
        }
        let corner = self.cost_along(cell, axis.crossing())? + rules.cost(0, 1);
        let reversal = self.cost_along(cell, axis)? + rules.cost(0, rules.u_turn_corners.into());
        Some(if corner <= reversal { (corner, axis.crossing()) } else { (reversal, axis) })
    }
}
