//! Undo and redo. A step holds which cells differ, so a stroke on any board takes a few bytes.

use std::collections::VecDeque;

use super::Document;
use crate::board::{Board, Cell, Puzzle, Rules};
use crate::format::packing::{pack, unpack};

/// Past this the oldest steps are forgotten. It is over a hundred new boards of the largest size.
const MAX_BYTES: usize = 64 << 20;

#[derive(Default)]
pub struct History {
    past: VecDeque<Step>,
    future: Vec<Step>,
}

/// How to get from one document to another.
struct Step {
    /// Packed: the cells to toggle, or the whole board if its size differs.
    walls: Vec<u8>,
    start: Cell,
    goal: Cell,
    rules: Rules,
    stated: Option<u64>,
}

impl History {
    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn record(&mut self, before: &Document, after: &Document) {
        self.future.clear();
        self.past.push_back(Step::between(after, before));
        while self.bytes() > MAX_BYTES {
            self.past.pop_front();
        }
    }

    pub fn undo(&mut self, present: &Document) -> Option<Document> {
        let (earlier, way_back) = self.past.pop_back()?.take(present)?;
        self.future.push(way_back);
        Some(earlier)
    }

    pub fn redo(&mut self, present: &Document) -> Option<Document> {
        let (later, way_back) = self.future.pop()?.take(present)?;
        self.past.push_back(way_back);
        Some(later)
    }

    pub(super) fn bytes(&self) -> usize {
        self.past.iter().map(|step| size_of::<Step>() + step.walls.len()).sum()
    }
}

impl Step {
    fn between(from: &Document, to: &Document) -> Self {
        let (puzzle, mut walls) = (&to.puzzle, Vec::new());
        pack(&toggled(puzzle.board(), from.puzzle.board()), &mut walls);
        Self {
            walls,
            start: puzzle.start(),
            goal: puzzle.goal(),
            rules: puzzle.rules(),
            stated: to.stated,
        }
    }

    /// The document that it leads to, and the step back.
    fn take(self, from: &Document) -> Option<(Document, Self)> {
        let board = toggled(&unpack(&self.walls).ok()?, from.puzzle.board());
        let to = Document {
            puzzle: Puzzle::new(board, self.start, self.goal, self.rules).ok()?,
            stated: self.stated,
        };
        let way_back = Self::between(&to, from);
        Some((to, way_back))
    }
}

/// `board`, toggled wherever `mask` has a wall. A mask of another size does nothing.
fn toggled(board: &Board, mask: &Board) -> Board {
    if board.last_cell() != mask.last_cell() {
        return board.clone();
    }
    let walls =
        board.walls().iter().zip(mask.walls()).map(|(wall, toggle)| wall ^ toggle).collect();
    Board::from_walls(board.rows(), board.columns(), walls).unwrap_or_else(|_| board.clone())
}
