//! What the reducer asks the browser to do. Whatever comes of it returns as an action.

use std::rc::Rc;

use racetrack_formats::syntax::Syntax;
use racetrack_lessons::Algorithm;
use racetrack_solver::board::Puzzle;

use crate::solution::Job;
use crate::text::Language;

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// It replaces that timer, if it is running.
    StartTimer {
        timer: Timer,
        ms: u32,
    },
    CancelTimer(Timer),
    StartWorker,
    SendToWorker(Job),
    StopWorker,
    FindCounterexample(Algorithm),
    StopFindingCounterexample,
    RunCheck {
        number: u32,
        code: Rc<str>,
        syntax: Syntax,
        seed: u64,
    },
    StopCheck,
    /// If the clipboard is refused, the text is downloaded under this name.
    Copy {
        text: String,
        file_name: String,
    },
    Download {
        file_name: String,
        media_type: &'static str,
        text: String,
    },
    /// The picture carries the puzzle's link.
    DownloadPng {
        file_name: String,
        svg: String,
        puzzle: Puzzle,
    },
    /// The board or the place in Watch has changed, or a stroke has ended.
    Autosave,
    RecallOwnBoard,
    RecallEarlierBoard,
    StoreCode(Rc<str>),
    SetLanguage(Language),
    ScrollToTop,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timer {
    Toast,
    Player,
    /// The worker has been silent for too long.
    Worker,
}
