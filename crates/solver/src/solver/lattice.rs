//! Where each cell's two labels lie in one flat array.
//!
//! A row of walls above and below, and walls between each row and the next, make every
//! neighbour a fixed offset away with no edge to test for.

use crate::board::{Axis, Board, Cell, Heading};
use crate::prelude::*;

#[derive(Clone, Copy, Debug)]
pub struct Lattice {
    rows: usize,
    /// Cells from one row to the next.
    stride: usize,
}

impl Lattice {
    pub fn of(board: &Board) -> Self {
        // Fronts run along columns and diagonals. If the stride, or one more or less, were a
        // multiple of a high power of two, a whole front would compete for one set of the cache.
        Self { rows: board.rows(), stride: (board.columns() + 3).next_multiple_of(4) - 2 }
    }

    pub fn states(self) -> usize {
        (self.rows + 2) * self.states_in_row()
    }

    pub fn states_in_row(self) -> usize {
        self.stride * 2
    }

    /// The label for being in `cell`, ready to leave along `axis`.
    pub fn state(self, cell: Cell, axis: Axis) -> usize {
        ((cell.row + 1) * self.stride + cell.column) * 2 + axis as usize
    }

    /// The cell of a state. One in the border is off the board.
    pub fn cell(self, state: usize) -> Cell {
        Cell::new((state / 2 / self.stride).wrapping_sub(1), state / 2 % self.stride)
    }

    /// What one step adds to a state, with wrapping.
    pub fn offset(self, heading: Heading) -> usize {
        let row = self.states_in_row();
        [row.wrapping_neg(), row, 2_usize.wrapping_neg(), 2][heading.index()]
    }

    pub fn stepped(self, state: usize, heading: Heading) -> usize {
        state.wrapping_add(self.offset(heading))
    }

    /// The same cell's other state.
    pub fn turned(state: usize) -> usize {
        state ^ 1
    }

    pub fn axis(state: usize) -> Axis {
        Axis::BOTH[state & 1]
    }
}
