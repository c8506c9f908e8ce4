//! Keeps the solution in step with the document: at once if the board is small, and otherwise
//! through the worker.

use racetrack_solver::board::Rules;
use racetrack_solver::prelude::*;

use super::pricing::{Batch, Interest, Pricing};
use super::worker::{Worker, WorkerEvent};
use crate::editor::Editor;
use crate::effect::Effect;
use crate::shared::Shared;
use crate::solution::{Answer, Extra, Job, Solution, Task};
use crate::what_if::WhatIf;

/// This many cells take a few milliseconds.
const MAX_INSTANT_CELLS: usize = 256 * 256;

#[derive(Default)]
pub struct Solving {
    latest: Option<Shared<Solution>>,
    /// The total before the last edit, if that was a known route, and what it can be compared within.
    total_before: Option<(u64, Basis)>,
    pricing: Pricing,
    worker: Worker,
}

/// The board's number and its rules.
type Basis = (usize, Rules);

fn basis(editor: &Editor) -> Basis {
    (editor.document().number, editor.puzzle().rules())
}

impl Solving {
    /// It may be for an earlier revision, but it is always for a board of the present size.
    pub fn latest(&self) -> Option<&Shared<Solution>> {
        self.latest.as_ref()
    }

    pub fn current(&self, revision: u64) -> Option<&Shared<Solution>> {
        self.latest().filter(|solution| solution.revision == revision)
    }

    /// Only for the present board.
    pub fn what_if(&self) -> Option<&Shared<WhatIf>> {
        self.pricing.what_if()
    }

    /// The totals before and after the last edit, if they differ and are under the same rules.
    pub fn change(&self, editor: &Editor) -> Option<(u64, u64)> {
        let ((before, then), after) =
            (self.total_before?, self.current(editor.revision())?.total()?);
        (before != after && then == basis(editor)).then_some((before, after))
    }

    pub(crate) fn remember_total(&mut self, editor: &Editor) {
        let total = self.current(editor.revision()).and_then(|solution| solution.total());
        self.total_before = total.map(|total| (total, basis(editor)));
    }

    /// Another board has nothing to do with the last one's total.
    pub(crate) fn forget(&mut self) {
        self.latest = None;
        self.total_before = None;
    }

    pub(crate) fn pointer_has_rested(&mut self) {
        self.pricing.pointer_has_rested();
    }

    pub(crate) fn receive(&mut self, event: WorkerEvent, effects: &mut Vec<Effect>) {
        self.worker.receive(&event, effects);
        if let WorkerEvent::Finished(answer) = event {
            self.take(answer);
        }
    }

    pub(crate) fn refresh(&mut self, editor: &Editor, extra: Extra, effects: &mut Vec<Effect>) {
        let board = editor.puzzle().board();
        self.latest.take_if(|latest| latest.board().last_cell() != board.last_cell());
        if !self.current(editor.revision()).is_some_and(|current| current.has(extra)) {
            let job = job(editor, Task::Solve(extra));
            if board.area() <= MAX_INSTANT_CELLS || self.worker.is_given_up() {
                self.take(job.run());
            } else {
                self.worker.offer(job, effects);
            }
        }
        let current = self.current(editor.revision()).cloned();
        self.pricing.follow(current.as_ref());
    }

    /// Call after [`Self::refresh`], so that the worker solves before it prices.
    pub(crate) fn price(
        &mut self,
        editor: &Editor,
        interest: &Interest,
        effects: &mut Vec<Effect>,
    ) {
        match self.pricing.next_batch(interest, effects) {
            Some(Batch::AtOnce(cells)) => self.take(job(editor, Task::Price(cells)).run()),
            // Without a worker, each action prices one more batch.
            Some(Batch::InWorker(cells)) if self.worker.is_given_up() => {
                self.take(job(editor, Task::Price(cells)).run());
            }
            Some(Batch::InWorker(cells)) => {
                self.worker.offer(job(editor, Task::Price(cells)), effects);
            }
            None => {}
        }
    }

    fn take(&mut self, answer: Answer) {
        match answer {
            Answer::Solved(solution) => {
                if self.latest().is_none_or(|latest| latest.revision <= solution.revision) {
                    self.latest = Some(solution);
                }
            }
            Answer::Priced { revision, totals } => self.pricing.receive(revision, totals),
        }
    }
}

fn job(editor: &Editor, task: Task) -> Job {
    Job { puzzle: editor.puzzle().clone(), revision: editor.revision(), task }
}
