//! Why input was refused.

use racetrack_solver::board::{Cell, End, Error};

use crate::link::LinkError;

/// Why [`parse`](crate::parse) refused its input. `Display` names the cause and the place in
/// English.
///
/// ```
/// let error = racetrack::parse("[[0,0,0],[0,0],[0,0,0]]").unwrap_err();
/// assert!(error.to_string().contains("row 1 has 2 cells, the others 3"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError {
    pub(crate) cause: Cause,
    /// Counted from 1, as editors do.
    pub(crate) line: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    TooLong,
    TooDeep,
    TooMuch,
    NotText,
    NoBoard,
    Board(Error),
    Link(LinkError),
    NewerFile {
        version: u32,
    },
    /// A header line of a saved file or a map is missing or wrong.
    Field {
        name: &'static str,
    },
    CutOff {
        row: usize,
    },
    Unclosed {
        row: usize,
    },
    /// Something other than a row stands among the rows.
    Stray {
        text: String,
        row: usize,
    },
    /// A row stands just outside the board's brackets.
    RowOutside,
    /// The board depends on running code.
    Computed,
    /// A cell of a board of digits is neither 0 nor 1.
    Digit {
        text: String,
        cell: Cell,
    },
    Glyph {
        text: String,
        cell: Cell,
    },
    EmptyCell {
        cell: Cell,
    },
    TwoWallGlyphs {
        first: char,
        second: char,
        cell: Cell,
    },
    TwoEnds {
        end: End,
        first: Cell,
        second: Cell,
    },
    SizeMismatch {
        stated: (usize, usize),
        found: (usize, usize),
    },
    NoOpenCell,
}

impl ParseError {
    pub(crate) fn new(cause: Cause, line: Option<usize>) -> Self {
        Self { cause, line }
    }

    /// Blames the line of `text` that holds the byte at `offset`.
    pub(crate) fn at(cause: Cause, text: &str, offset: usize) -> Self {
        let breaks = text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
        Self::new(cause, Some(breaks + 1))
    }
}

impl From<Cause> for ParseError {
    fn from(cause: Cause) -> Self {
        Self::new(cause, None)
    }
}

impl From<Error> for Cause {
    fn from(error: Error) -> Self {
        Self::Board(error)
    }
}

impl From<Error> for ParseError {
    fn from(error: Error) -> Self {
        Cause::Board(error).into()
    }
}

/// The beginning of a piece of the user's text, short enough to quote.
pub fn excerpt(text: &str) -> String {
    text.chars().take(20).collect()
}
