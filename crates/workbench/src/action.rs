//! Everything that can happen to a session.

use derive_more::From;
use racetrack_formats::read::{ParseError, ParsedBoard};
use racetrack_lessons::Algorithm;
use racetrack_solver::board::Board;
use racetrack_solver::generate::Example;

use crate::editor::Edit;
use crate::effect::Timer;
use crate::notice::{Notice, Toast};
use crate::saving::StoreAction;
use crate::state::{CheckAction, Export, Generation, GridAction, Playback, WorkerEvent};
use crate::text::Language;

#[derive(Clone, From)]
pub enum Action {
    #[from]
    Edit(Edit),
    #[from]
    Grid(GridAction),
    #[from]
    Open(Open),
    #[from]
    Playback(Playback),
    #[from]
    Check(CheckAction),
    #[from]
    Export(Export),
    #[from]
    Store(StoreAction),
    SetLanguage(Language),
    SetMode(Mode),
    ToggleShading,
    Worker(WorkerEvent),
    Timer(Timer),
    Notify(Notice),
    Dismiss(usize),
    Toast(Toast),
}

/// The ways in which another board comes in. Each is one undo step.
#[derive(Clone)]
pub enum Open {
    Example(Example),
    /// On the problem's own terms: in Watch with an algorithm, and otherwise in Edit.
    Counterexample(Board, Option<Algorithm>),
    Generated(Generation),
    /// A link, or boards in any form that the reader takes.
    Text(String),
    /// What the reader made of a file.
    File {
        name: String,
        read: Result<Vec<ParsedBoard>, ParseError>,
    },
    /// Another of the boards from the last paste or file.
    Choice(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Edit,
    Watch,
    Check,
}
