//! A rectangular part of a board.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Board, Cell};

/// The cells in these rows and columns.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Window {
    pub rows: Range<usize>,
    pub columns: Range<usize>,
}

impl Window {
    pub fn whole(board: &Board) -> Self {
        Self { rows: 0..board.rows(), columns: 0..board.columns() }
    }

    pub fn single(cell: Cell) -> Self {
        Self { rows: cell.row..cell.row + 1, columns: cell.column..cell.column + 1 }
    }

    /// With so many more cells on each side, as far as the board goes.
    pub fn padded(&self, margin: usize, board: &Board) -> Self {
        let pad = |lines: &Range<usize>, count: usize| {
            lines.start.saturating_sub(margin).min(count)..(lines.end + margin).min(count)
        };
        Self { rows: pad(&self.rows, board.rows()), columns: pad(&self.columns, board.columns()) }
    }

    pub fn covers(&self, other: &Self) -> bool {
        let covers = |ours: &Range<usize>, theirs: &Range<usize>| {
            ours.start <= theirs.start && theirs.end <= ours.end
        };
        covers(&self.rows, &other.rows) && covers(&self.columns, &other.columns)
    }

    pub fn area(&self) -> usize {
        self.rows.len() * self.columns.len()
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.rows.contains(&cell.row) && self.columns.contains(&cell.column)
    }

    /// Whether it holds any cell of the straight line between these two.
    pub fn meets_line(&self, one: Cell, other: Cell) -> bool {
        let (first, last) = (one.min(other), one.max(other));
        first.row < self.rows.end
            && last.row >= self.rows.start
            && first.column < self.columns.end
            && last.column >= self.columns.start
    }

    /// The position of a cell in [`Self::cells`].
    pub fn index(&self, cell: Cell) -> Option<usize> {
        self.contains(cell).then(|| {
            (cell.row - self.rows.start) * self.columns.len() + cell.column - self.columns.start
        })
    }

    /// Every cell, row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let Self { rows, columns } = self;
        rows.flat_map(move |row| columns.clone().map(move |column| Cell::new(row, column)))
    }
}
