//! A board as the reader hands it over.

use easy_ext::ext;
use racetrack_solver::board::{Board, Cell, End, Options, Preset, Puzzle, Rules};
use racetrack_solver::prelude::*;

use super::Cause;

/// One board found by [`parse`](crate::parse).
///
/// An end that the input does not mark is the top left or bottom right cell, or the open cell
/// nearest to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParsedBoard {
    board: Board,
    start: Cell,
    goal: Cell,
    pub(crate) expected: Option<u64>,
    pub(crate) title: Option<String>,
    /// Only Racetrack's own formats hold rules.
    pub(crate) rules: Option<Rules>,
    /// The puzzle that the format comes from.
    pub(crate) suggested: Option<Preset>,
    pub(crate) notes: Vec<Note>,
}

/// A choice that the reader made and the user should know of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Note {
    EndMoved {
        end: End,
        to: Cell,
    },
    /// The coordinates of the ends were counted from this number.
    EndsCountedFrom(usize),
    TrueIsWall,
    RouteMarksAreOpen,
    AxesDropped,
    BlankLinesSkipped,
}

impl ParsedBoard {
    /// The walls.
    #[must_use]
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// An open cell.
    #[must_use]
    pub fn start(&self) -> Cell {
        self.start
    }

    /// An open cell.
    #[must_use]
    pub fn goal(&self) -> Cell {
        self.goal
    }

    /// The answer that the input states beside the board.
    #[must_use]
    pub fn expected(&self) -> Option<u64> {
        self.expected
    }

    /// These ends, with the rules of a saved file or link, and otherwise the default rules.
    pub fn options(&self) -> Options {
        Options::from_rules(self.rules.unwrap_or_default()).start(self.start).goal(self.goal)
    }

    pub(crate) fn whole(puzzle: &Puzzle) -> Self {
        let bare = Self::bare(puzzle.board().clone(), puzzle.start(), puzzle.goal());
        Self { rules: Some(puzzle.rules()), ..bare }
    }

    /// Places the ends that are not `marked`, and checks those that are.
    pub(super) fn with_ends(board: Board, marked: [Option<Cell>; 2]) -> Result<Self, Cause> {
        let mut notes = Vec::new();
        let mut place = |end, corner| {
            let to = board.nearest_open(corner).ok_or(Cause::NoOpenCell)?;
            notes.extend((to != corner).then_some(Note::EndMoved { end, to }));
            Ok::<_, Cause>(to)
        };
        let start = marked[0].map_or_else(|| place(End::Start, Cell::default()), Ok)?;
        let goal = marked[1].map_or_else(|| place(End::Goal, board.last_cell()), Ok)?;
        Puzzle::new(board.clone(), start, goal, Rules::default())?;
        Ok(Self { notes, ..Self::bare(board, start, goal) })
    }

    fn bare(board: Board, start: Cell, goal: Cell) -> Self {
        let (expected, title, rules, suggested) = (None, None, None, None);
        Self { board, start, goal, expected, title, rules, suggested, notes: Vec::new() }
    }
}

#[ext(ParsedBoardExt)]
#[doc(hidden)]
pub impl ParsedBoard {
    fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    fn rules(&self) -> Option<Rules> {
        self.rules
    }

    fn suggested(&self) -> Option<Preset> {
        self.suggested
    }

    fn notes(&self) -> &[Note] {
        &self.notes
    }
}
