//! What can be wrong with a board or its rules. The wording is in `text`.

use super::{Cell, End};

/// Why a board or its options were refused. `Display` names the cause and the place in English.
///
/// ```
/// use racetrack::Board;
///
/// let error = Board::from_rows(&[[0, 0], [0, 2]]).unwrap_err();
/// assert!(error.to_string().contains("2 at row 1, column 1"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// A side is 0, or longer than 2048.
    Size {
        /// The rows asked for.
        rows: usize,
        /// The columns asked for.
        columns: usize,
    },
    /// A row differs in length from most of the others.
    Ragged {
        /// The odd row.
        row: usize,
        /// Its length.
        length: usize,
        /// The length of the others.
        expected: usize,
    },
    /// A flat list of cells does not fill the board exactly.
    CellCount {
        /// The cells given.
        length: usize,
        /// Rows times columns.
        expected: usize,
    },
    /// A cell is neither 0 nor 1.
    CellValue {
        /// Where it is.
        cell: Cell,
        /// What it holds.
        value: u8,
    },
    /// The start or the goal is off the board.
    EndOutside {
        /// Which of the two.
        end: End,
        /// Where it was put.
        cell: Cell,
        /// The board's bottom right cell.
        last: Cell,
    },
    /// The start or the goal is on a wall.
    EndOnWall {
        /// Which of the two.
        end: End,
        /// Where it was put.
        cell: Cell,
    },
    /// The price of a step is above 1,000,000.
    Straight(u32),
    /// The price of a corner is above 1,000,000.
    Corner(u32),
    /// Steps and corners are both free.
    NoCost,
    /// A reversal counts as more than two corners.
    UTurnCorners(u32),
}
