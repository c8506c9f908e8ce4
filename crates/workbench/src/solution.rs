//! A board to solve, and everything that one search finds out about it.

use racetrack_solver::board::{Cell, Puzzle};
use racetrack_solver::prelude::*;
use racetrack_solver::solver::{CostField, Route};

use crate::shared::Shared;

#[derive(Clone, Debug, PartialEq)]
pub struct Job {
    pub puzzle: Puzzle,
    pub revision: u64,
    pub wants_cheapest_cells: bool,
}

pub struct Solution {
    pub revision: u64,
    pub field: CostField,
    pub route: Option<Shared<Route>>,
    pub cheapest_cells: Option<Vec<bool>>,
}

impl Job {
    pub fn solve(&self) -> Solution {
        let field = CostField::of(&self.puzzle);
        let cheapest_cells = self.wants_cheapest_cells.then(|| field.cheapest_cells());
        let route = field.route().map(Shared::new);
        Solution { revision: self.revision, field, route, cheapest_cells }
    }
}

impl Solution {
    pub fn total(&self) -> Option<u64> {
        self.route.as_ref().map(|route| route.cost())
    }

    /// The cell to select first: a corner from the middle of the route, or else the goal.
    pub fn first_selection(&self) -> Cell {
        let corner = self.route.as_ref().and_then(|route| {
            let mut turns = route.walk().filter(|step| step.turned_from().is_some());
            turns.nth(route.corners() / 2).map(|step| step.from)
        });
        corner.unwrap_or(self.field.puzzle().goal())
    }
}
