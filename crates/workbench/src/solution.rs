//! A board to solve, and everything that one search finds out about it.

use racetrack_solver::board::{Board, Cell, Puzzle};
use racetrack_solver::prelude::*;
use racetrack_solver::solver::{CheapestRoutes, CostField, Route, Toggles, total_if_toggled};

use crate::shared::Shared;

#[derive(Clone, Debug, PartialEq)]
pub struct Job {
    pub puzzle: Puzzle,
    pub revision: u64,
    pub task: Task,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Task {
    Solve(Extra),
    /// The total if each of these cells, by index, were toggled.
    Price(Vec<usize>),
}

/// What a view needs beyond the route and the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extra {
    Nothing,
    CheapestRoutes,
    Toggles,
}

#[derive(Clone)]
pub enum Answer {
    Solved(Shared<Solution>),
    Priced { revision: u64, totals: Vec<(usize, Option<u64>)> },
}

pub struct Solution {
    pub revision: u64,
    pub field: CostField,
    pub route: Option<Shared<Route>>,
    /// No entry of the table is higher.
    pub cost_bound: u64,
    pub cheapest_routes: Option<CheapestRoutes>,
    pub toggles: Option<Toggles>,
}

impl Job {
    pub fn run(&self) -> Answer {
        let (puzzle, revision) = (&self.puzzle, self.revision);
        match &self.task {
            Task::Solve(extra) => {
                Answer::Solved(Shared::new(Solution::new(puzzle, revision, *extra)))
            }
            Task::Price(cells) => {
                let price = |&index: &usize| {
                    (index, total_if_toggled(puzzle, puzzle.board().cell_at(index)))
                };
                Answer::Priced { revision, totals: cells.iter().map(price).collect() }
            }
        }
    }
}

impl Solution {
    pub fn new(puzzle: &Puzzle, revision: u64, extra: Extra) -> Self {
        let field = CostField::of(puzzle);
        Self {
            revision,
            route: field.route().map(Shared::new),
            cost_bound: field.cost_bound(),
            cheapest_routes: (extra == Extra::CheapestRoutes).then(|| CheapestRoutes::of(&field)),
            toggles: (extra == Extra::Toggles).then(|| Toggles::of(&field)),
            field,
        }
    }

    pub fn has(&self, extra: Extra) -> bool {
        match extra {
            Extra::Nothing => true,
            Extra::CheapestRoutes => self.cheapest_routes.is_some(),
            Extra::Toggles => self.toggles.is_some(),
        }
    }

    pub fn board(&self) -> &Board {
        self.field.puzzle().board()
    }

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
