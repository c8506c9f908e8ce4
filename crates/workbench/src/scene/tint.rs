//! The colour of each cell of the board.

use racetrack_solver::board::{Board, Cell};
use racetrack_solver::prelude::*;

use crate::run::RunStep;
use crate::shared::Shared;
use crate::solution::Solution;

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
#[derive(Clone, PartialEq)]
pub enum Shading {
    Plain,
    Reachable(Shared<Solution>),
    Cheapest(Shared<Solution>),
    Search(Shared<RunStep>),
}

impl Shading {
    #[inline]
    pub fn tint(&self, board: &Board, cell: Cell) -> Tint {
        let index = board.index(cell);
        if board.walls()[index] {
            return Tint::Wall;
        }
        match self {
            Self::Reachable(solution) if solution.field.cost_to(cell).is_some() => Tint::Reached,
            Self::Cheapest(solution)
                if solution.cheapest_cells.as_ref().is_some_and(|flags| flags[index]) =>
            {
                Tint::Cheapest
            }
            Self::Search(step) if step.is_waiting[index] => Tint::Waiting,
            Self::Search(step) if step.frame.table[index] != [None; 4] => Tint::Reached,
            _ => Tint::Open,
        }
    }
}
