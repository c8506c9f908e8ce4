//! Everything that can happen to a session.

use std::rc::Rc;

use super::{Key, Notice, Playback, Pointer, Solution, Toast};
use crate::board::{Board, End, Heading};
use crate::editor::Edit;
use crate::format::read::{ParseError, ParsedBoard};
use crate::generate::Example;
use crate::lessons::Algorithm;
use crate::scene::Point;
use crate::text::Language;

#[derive(Clone)]
pub enum Action {
    Edit(Edit),
    Pointer(Pointer),
    /// A key pressed in one of the grids.
    Key(Key, Pane),
    /// Draws or hides the way into the inspected cell.
    ToggleWay(Heading),
    /// Without a point, it closes in on the selected cell.
    Zoom {
        factor: f64,
        at: Option<Point>,
    },
    Pan(Point),
    Fit,
    Measured(Point),
    SetLanguage(Language),
    SetMode(Mode),
    SetTool(Tool),
    SetPane(Pane),
    Show(Option<Heading>),
    ToggleShading,
    Solved(Rc<Solution>),
    Playback(Playback),
    OpenExample(Example),
    /// A counterexample on the problem's own terms, in Watch with an algorithm and otherwise in Edit.
    OpenStandard(Board, Option<Algorithm>),
    Generate {
        generator: Generator,
        rows: usize,
        columns: usize,
        seed: u64,
    },
    /// What the reader made of a paste, or of the file with this name.
    OpenRead {
        name: Option<String>,
        read: Result<Vec<ParsedBoard>, ParseError>,
    },
    /// Another of the boards from the last paste.
    Choose(usize),
    OpenLink(String),
    /// A board from the visitor's own storage.
    OpenOwn(String),
    Notify(Notice),
    Dismiss(usize),
    Toast(Option<Toast>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Edit,
    Watch,
    Check,
}

/// What a press on the board does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Walls,
    Place(End),
    /// Selects and pans, and never edits.
    Inspect,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pane {
    Board,
    Table,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Generator {
    Scatter { percent: usize },
    Maze,
    Serpentine,
}
