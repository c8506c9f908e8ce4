//! A rectangular part of a board.

use std::ops::Range;

use super::{Board, Cell};

/// The cells in these rows and columns.
#[derive(Clone, Debug, PartialEq, Eq)]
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

    pub fn area(&self) -> usize {
        self.rows.len() * self.columns.len()
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.rows.contains(&cell.row) && self.columns.contains(&cell.column)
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
