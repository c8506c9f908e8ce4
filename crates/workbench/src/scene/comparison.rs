//! The user's table beside the true one, around the entry that matters.

use racetrack_solver::board::{Cell, Window};
use racetrack_solver::prelude::*;

use super::sheet::{Costs, Sheet, Slot, StepEvent};
use super::source::Source;
use crate::own_run::{OwnRun, OwnStep};
use crate::shared::Shared;

/// Two tables of this side fit beside each other.
const SIDE: usize = 5;
/// Enough for any of the problem's costs in full.
const CELL_PIXELS: usize = 80;

pub struct TablePair {
    pub window: Window,
    pub marked: Option<Cell>,
    /// As it stood at the finding, or else at the end.
    pub theirs: Vec<Slot>,
    pub truth: Vec<Slot>,
}

impl TablePair {
    pub fn of(run: &Shared<OwnRun>) -> Self {
        let (board, guilty) = (run.puzzle.board(), run.replay.guilty_step());
        let centre = guilty.map_or(board.last_cell(), |step| step.cell);
        let around = |index: usize| {
            let first = index.saturating_sub(SIDE / 2).min(board.rows().saturating_sub(SIDE));
            first..(first + SIDE).min(board.rows())
        };
        let window = Window { rows: around(centre.row), columns: around(centre.column) };
        let slots = |source: Source| {
            let sheet = Sheet::new(board, &source, window.clone(), Costs::Four, CELL_PIXELS);
            window.clone().cells().map(|cell| sheet.slot(cell)).collect::<Vec<_>>()
        };
        let step = OwnStep::new(run.clone(), run.guilty_step().unwrap_or(usize::MAX));
        let (theirs, mut truth) =
            (slots(Source::Replaying(Shared::new(step))), slots(Source::solving(&run.puzzle)));
        if let (Some(heading), Some(index)) =
            (guilty.and_then(|step| step.heading), window.index(centre))
        {
            for figure in
                truth[index].figures.iter_mut().filter(|figure| figure.arrow == heading.arrow())
            {
                figure.event = Some(StepEvent::Written);
            }
        }
        Self { window, marked: guilty.map(|step| step.cell), theirs, truth }
    }
}
