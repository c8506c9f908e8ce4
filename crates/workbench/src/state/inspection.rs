//! The extra searches that pointing asks for. Each result is kept until its question changes.

use racetrack_solver::board::{Cell, Heading};
use racetrack_solver::prelude::*;
use racetrack_solver::solver::{Route, cheapest_route};

use crate::shared::Shared;
use crate::solution::Solution;

/// On larger boards, a solve for every cell that the pointer crosses would be felt.
const MAX_PREVIEW_CELLS: usize = 128 * 128;

#[derive(Default)]
pub struct Inspection {
    /// What the two results are about.
    solution: Option<Shared<Solution>>,
    way: Option<Way>,
    preview: Option<Preview>,
}

struct Way {
    arrival: (Cell, Heading),
    route: Option<Shared<Route>>,
}

/// The total now, and if a cell were toggled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preview {
    pub cell: Cell,
    pub before: Option<u64>,
    pub after: Option<u64>,
}

impl Inspection {
    pub fn way(&self) -> Option<&Shared<Route>> {
        self.way.as_ref()?.route.as_ref()
    }

    pub fn preview(&self) -> Option<Preview> {
        self.preview
    }

    pub(crate) fn refresh(
        &mut self,
        solution: Option<&Shared<Solution>>,
        arrival: Option<(Cell, Heading)>,
        toggled: Option<Cell>,
    ) {
        if self.solution.as_ref() != solution {
            *self = Self { solution: solution.cloned(), way: None, preview: None };
        }
        let Some(solution) = solution else { return };
        if self.way.as_ref().map(|way| way.arrival) != arrival {
            self.way = arrival.map(|(cell, heading)| Way {
                arrival: (cell, heading),
                route: solution.field.way_to(cell, heading).map(Shared::new),
            });
        }
        if self.preview.map(|preview| preview.cell) != toggled {
            self.preview = toggled.and_then(|cell| preview(solution, cell));
        }
    }
}

fn preview(solution: &Solution, cell: Cell) -> Option<Preview> {
    let mut puzzle = solution.field.puzzle().clone();
    if puzzle.board().area() > MAX_PREVIEW_CELLS {
        return None;
    }
    puzzle.set_wall(cell, puzzle.board().is_open(cell));
    let after = cheapest_route(&puzzle).map(|route| route.cost());
    Some(Preview { cell, before: solution.total(), after })
}
