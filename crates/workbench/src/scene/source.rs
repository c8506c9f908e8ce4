//! Where the table's numbers come from.

use racetrack_lessons::{Event, Memory};
use racetrack_solver::board::{Cell, Heading, Puzzle};
use racetrack_solver::prelude::*;
use racetrack_solver::solver::{Entries, Route};

use crate::editor::Snapshot;
use crate::run::RunStep;
use crate::shared::Shared;
use crate::solution::{Job, Solution};

#[derive(Clone, PartialEq)]
pub enum Source {
    /// A board whose first result is still on its way, or that cannot be watched.
    Unsolved(Snapshot),
    Solved(Shared<Solution>),
    Searching(Shared<RunStep>),
}

impl Source {
    /// Solves the puzzle here and now.
    pub fn solving(puzzle: &Puzzle) -> Self {
        let job = Job { puzzle: puzzle.clone(), revision: 0, wants_cheapest_cells: false };
        Self::Solved(Shared::new(job.solve()))
    }

    /// The puzzle that the numbers are for.
    pub fn puzzle(&self) -> &Puzzle {
        match self {
            Self::Unsolved(snapshot) => &snapshot.puzzle,
            Self::Solved(solution) => solution.field.puzzle(),
            Self::Searching(step) => &step.recording().puzzle,
        }
    }

    pub fn entries(&self, cell: Cell) -> Entries {
        match self {
            Self::Unsolved(_) => [None; 4],
            Self::Solved(solution) => solution.field.entries(cell),
            Self::Searching(step) => entries_so_far(step, cell),
        }
    }

    /// A search has one only at its end.
    pub fn route(&self) -> Option<&Shared<Route>> {
        match self {
            Self::Solved(solution) => solution.route.as_ref(),
            Self::Searching(step) if step.is_last() => step.run.route.as_ref(),
            _ => None,
        }
    }

    pub fn step(&self) -> Option<&Shared<RunStep>> {
        if let Self::Searching(step) = self { Some(step) } else { None }
    }

    /// Whether an empty cell cannot be reached at all.
    pub fn is_complete(&self) -> bool {
        match self {
            Self::Unsolved(_) => false,
            Self::Solved(_) => true,
            Self::Searching(step) => {
                *step.event() == Event::Finish && step.recording().recipe.visits_everything()
            }
        }
    }

    pub(super) fn has_one_cost_a_cell(&self) -> bool {
        self.step().is_some_and(|step| step.recording().recipe.memory == Memory::Cell)
    }

    pub(super) fn has_just_written(&self, cell: Cell, heading: Heading) -> bool {
        let Some(step) = self.step() else { return false };
        let Some(node) = step.event().node() else { return false };
        step.recording().nodes[node].cell.step(heading) == cell
            && step.event().offers().iter().any(|offer| offer.is_kept && offer.heading == heading)
    }
}

fn entries_so_far(step: &RunStep, cell: Cell) -> Entries {
    let recording = step.recording();
    let mut entries = [None; 4];
    for node in step.frame.table[recording.puzzle.board().index(cell)].into_iter().flatten() {
        let node = recording.nodes[node];
        match node.heading {
            Some(heading) => entries[heading.index()] = Some(node.cost),
            // A start without a heading is free in all four.
            None => entries = [Some(node.cost); 4],
        }
    }
    entries
}
