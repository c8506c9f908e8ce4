//! The colour of each cell of the board.

use crate::board::{Board, Cell};
use crate::lessons::{Frame, Recording};
use crate::solver::CostField;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tint {
    Open,
    Wall,
    /// It can be reached, though the goal cannot; or a search has been here.
    Reached,
    /// It lies on some cheapest route.
    Cheapest,
    /// A state in it waits in a search's frontier.
    Waiting,
}

impl Tint {
    pub const ALL: [Self; 5] =
        [Self::Open, Self::Wall, Self::Reached, Self::Cheapest, Self::Waiting];

    /// Its CSS class, and with `--` before it, its colour.
    pub fn name(self) -> &'static str {
        ["open", "wall", "reached", "cheapest", "waiting"][self as usize]
    }
}

/// What tints the open cells.
pub enum Shading<'a> {
    Plain,
    Reachable(&'a CostField),
    Cheapest(&'a [bool]),
    Search(Vec<Tint>),
}

impl Shading<'_> {
    pub fn of_search(recording: &Recording, frame: &Frame) -> Self {
        let visited = |entries: &[Option<usize>; 4]| {
            if *entries == [None; 4] { Tint::Open } else { Tint::Reached }
        };
        let mut tints: Vec<Tint> = frame.table.iter().map(visited).collect();
        for &node in &frame.waiting {
            tints[recording.puzzle.board().index(recording.nodes[node].cell)] = Tint::Waiting;
        }
        Self::Search(tints)
    }

    #[inline]
    pub fn tint(&self, board: &Board, cell: Cell) -> Tint {
        let index = board.index(cell);
        match self {
            _ if board.walls()[index] => Tint::Wall,
            Self::Reachable(field) if field.cost_to(cell).is_some() => Tint::Reached,
            Self::Cheapest(flags) if flags[index] => Tint::Cheapest,
            Self::Search(tints) => tints[index],
            _ => Tint::Open,
        }
    }
}
