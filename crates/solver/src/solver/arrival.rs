//! Explains an entry of the table: where it came from, and the way that leads to it.

use easy_ext::ext;

use super::{CostField, Entries, Route};
use crate::board::{Axis, Cell, Heading, Puzzle};
use crate::prelude::*;

/// The last step behind an entry: `cost = before + straight + corners × corner`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrival {
    pub from: Cell,
    pub facing: Heading,
    pub before: u64,
    pub corners: u32,
}

impl Arrival {
    /// The step behind an entry of a table, or `None` if there is no entry or it is the start's
    /// own 0. Among equals it takes the one that was facing `preferred`.
    pub fn find(
        puzzle: &Puzzle,
        entries: &dyn Fn(Cell) -> Entries,
        (cell, heading): (Cell, Heading),
        preferred: Heading,
    ) -> Option<Self> {
        let (rules, from) = (puzzle.rules(), cell.step(heading.reversed()));
        if cell == puzzle.start() && rules.may_start(heading) {
            return None;
        }
        let (cost, earlier) = (entries(cell)[heading.index()]?, entries(from));
        [preferred, heading].into_iter().chain(Heading::ALL).find_map(|facing| {
            let (before, corners) =
                (earlier[facing.index()]?, rules.corners(Some(facing), heading));
            (before + rules.cost(1, corners.into()) == cost).then_some(Self {
                from,
                facing,
                before,
                corners,
            })
        })
    }
}

/// Every arrival is a cheapest way to some cell behind, a turn there, and a straight run.
struct Approach {
    bend: Cell,
    /// The axis that the turn is made from.
    axis: Axis,
    cost: u64,
}

#[ext(ArrivalExt)]
#[doc(hidden)]
pub impl CostField {
    /// One entry of the table, in time linear in the open cells behind it.
    fn entry(&self, cell: Cell, heading: Heading) -> Option<u64> {
        self.approach(cell, heading).map(|approach| approach.cost)
    }

    fn entries(&self, cell: Cell) -> Entries {
        Heading::ALL.map(|heading| self.entry(cell, heading))
    }

    /// A way that arrives in `cell` travelling in `heading`, at the table's cost. It may double
    /// back.
    fn way_to(&self, cell: Cell, heading: Heading) -> Option<Route> {
        let Approach { bend, axis, .. } = self.approach(cell, heading)?;
        let mut moves = self.moves_to(bend, &[axis])?;
        moves.extend(std::iter::repeat_n(heading, bend.distance(cell)));
        Some(Route::from_moves(self.puzzle(), moves))
    }
}

impl CostField {
    fn approach(&self, cell: Cell, heading: Heading) -> Option<Approach> {
        let (puzzle, rules) = (self.puzzle(), self.puzzle().rules());
        if cell == puzzle.start() && rules.may_start(heading) {
            return Some(Approach { bend: cell, axis: heading.axis(), cost: 0 });
        }
        let behind = |&bend: &Cell| puzzle.board().open_neighbour(bend, heading.reversed());
        let bends =
            std::iter::successors(Some(cell).filter(|&cell| puzzle.board().is_open(cell)), behind)
                .skip(1);
        let approaches = bends.map_while(|bend| {
            let (turned, axis) = self.cheapest_turn(bend, heading)?;
            Some(Approach { bend, axis, cost: turned + rules.cost(bend.distance(cell) as u64, 0) })
        });
        approaches.min_by_key(|approach| approach.cost)
    }
}
