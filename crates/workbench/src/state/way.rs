//! The way into a cell that the inspector asked for. It is kept until the question changes.

use racetrack_solver::board::{Cell, Heading};
use racetrack_solver::prelude::*;
use racetrack_solver::solver::Route;

use super::cursor::Cursor;
use crate::shared::Shared;
use crate::solution::Solution;

#[derive(Default)]
pub struct Way {
    question: Option<(Shared<Solution>, Cell, Heading)>,
    route: Option<Shared<Route>>,
}

impl Way {
    pub fn route(&self) -> Option<&Shared<Route>> {
        self.route.as_ref()
    }

    pub(crate) fn refresh(&mut self, solution: Option<&Shared<Solution>>, cursor: Cursor) {
        let question = solution
            .zip(cursor.way())
            .map(|(solution, heading)| (solution.clone(), cursor.selected(), heading));
        if question != self.question {
            self.route = question
                .as_ref()
                .and_then(|(solution, cell, heading)| solution.field.way_to(*cell, *heading))
                .map(Shared::new);
            self.question = question;
        }
    }
}
