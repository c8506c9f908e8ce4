//! Keeps the solution in step with the document: at once if the board is small, and otherwise
//! through the worker.

use racetrack_solver::prelude::*;

use super::worker::{Worker, WorkerEvent};
use crate::editor::Editor;
use crate::effect::Effect;
use crate::shared::Shared;
use crate::solution::{Job, Solution};

/// This many cells take a few milliseconds.
const MAX_INSTANT_CELLS: usize = 256 * 256;

#[derive(Default)]
pub struct Solving {
    latest: Option<Shared<Solution>>,
    shades_cheapest: bool,
    /// The total before the last edit, if that was a known route.
    total_before: Option<u64>,
    worker: Worker,
}

impl Solving {
    /// It may be for an earlier revision, but it is always for a board of the present size.
    pub fn latest(&self) -> Option<&Shared<Solution>> {
        self.latest.as_ref()
    }

    pub fn current(&self, revision: u64) -> Option<&Shared<Solution>> {
        self.latest().filter(|solution| solution.revision == revision)
    }

    pub fn shades_cheapest(&self) -> bool {
        self.shades_cheapest
    }

    /// The totals before and after the last edit, if they are those of routes and differ.
    pub fn change(&self, revision: u64) -> Option<(u64, u64)> {
        let (before, after) = (self.total_before?, self.current(revision)?.total()?);
        (before != after).then_some((before, after))
    }

    pub(crate) fn remember_total(&mut self, revision: u64) {
        self.total_before = self.current(revision).and_then(|solution| solution.total());
    }

    /// Another board has nothing to do with the last one's total.
    pub(crate) fn forget(&mut self) {
        self.latest = None;
        self.total_before = None;
    }

    pub(crate) fn toggle_shading(&mut self) {
        self.shades_cheapest = !self.shades_cheapest;
    }

    pub(crate) fn receive(&mut self, event: WorkerEvent, effects: &mut Vec<Effect>) {
        self.worker.receive(&event, effects);
        if let WorkerEvent::Solved(solution) = event
            && self.latest().is_none_or(|latest| latest.revision <= solution.revision)
        {
            self.latest = Some(solution);
        }
    }

    pub(crate) fn refresh(&mut self, editor: &Editor, effects: &mut Vec<Effect>) {
        let board = editor.puzzle().board();
        self.latest
            .take_if(|latest| latest.field.puzzle().board().last_cell() != board.last_cell());
        if let Some(current) = self.current(editor.revision())
            && (current.cheapest_cells.is_some() || !self.shades_cheapest)
        {
            return;
        }
        let job = Job {
            puzzle: editor.puzzle().clone(),
            revision: editor.revision(),
            wants_cheapest_cells: self.shades_cheapest,
        };
        if board.area() <= MAX_INSTANT_CELLS || self.worker.is_given_up() {
            self.latest = Some(Shared::new(job.solve()));
        } else {
            self.worker.offer(job, effects);
        }
    }
}
