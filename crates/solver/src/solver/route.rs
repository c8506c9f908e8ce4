//! A way across a board, and what it adds up to.

use easy_ext::ext;

use crate::board::{Cell, Heading, Puzzle, Rules, Window};
use crate::prelude::*;

/// A way from the start to the goal.
///
/// ```
/// use racetrack::{Board, Cell, Heading, Options, solve};
///
/// let board = Board::from_rows(&[[0, 1], [0, 0]])?;
/// let route = solve(&board, &Options::default())?.expect("this board has a route");
///
/// assert_eq!(route.headings(), [Heading::Down, Heading::Right]);
/// assert!(route.cells().eq([Cell::new(0, 0), Cell::new(1, 0), Cell::new(1, 1)]));
/// # Ok::<(), racetrack::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    start: Cell,
    rules: Rules,
    /// A byte a step, where cells would take sixteen.
    moves: Vec<Heading>,
    corners: usize,
}

/// One step of a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub from: Cell,
    /// The heading before the step; `None` at a start without one.
    pub facing: Option<Heading>,
    pub heading: Heading,
    pub to: Cell,
}

impl Step {
    /// The heading before the step, if the step turns away from it.
    pub fn turned_from(self) -> Option<Heading> {
        self.facing.filter(|&facing| facing != self.heading)
    }
}

impl Route {
    /// `steps × straight + corners × corner`. It is always below 2^53.
    #[must_use]
    pub fn cost(&self) -> u64 {
        self.rules.cost(self.steps() as u64, self.corners as u64)
    }

    /// The moves from one cell to the next.
    #[must_use]
    pub fn steps(&self) -> usize {
        self.moves.len()
    }

    /// The corners paid for, including a turn away from the start heading.
    #[must_use]
    pub fn corners(&self) -> usize {
        self.corners
    }

    /// The direction of each step.
    #[must_use]
    pub fn headings(&self) -> &[Heading] {
        &self.moves
    }

    /// The cells in order, both ends included.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        std::iter::once(self.start).chain(self.walk().map(|step| step.to))
    }
}

#[ext(RouteExt)]
#[doc(hidden)]
pub impl Route {
    /// The route that makes these moves from the puzzle's start, wherever they end.
    fn from_moves(puzzle: &Puzzle, moves: Vec<Heading>) -> Route {
        let rules = puzzle.rules();
        let mut facing = rules.start_heading;
        let corners = moves.iter().map(|&to| rules.corners(facing.replace(to), to) as usize).sum();
        Self { start: puzzle.start(), rules, moves, corners }
    }

    fn rules(&self) -> Rules {
        self.rules
    }

    fn end(&self) -> Cell {
        self.moves.iter().fold(self.start, |cell, &heading| cell.step(heading))
    }

    /// The steps into and out of a window's cells. A route may have millions of others, which this
    /// loop passes quicker than [`Self::walk`] does in a build for size.
    fn steps_at(&self, Window { rows, columns }: &Window) -> Vec<Step> {
        let (mut from, mut facing) = (self.start, self.rules.start_heading);
        let mut was_inside = rows.contains(&from.row) && columns.contains(&from.column);
        let mut steps = Vec::new();
        for &heading in &self.moves {
            let to = from.step(heading);
            let is_inside =
                rows.start <= to.row && to.row < rows.end && columns.contains(&to.column);
            if was_inside || is_inside {
                steps.push(Step { from, facing, heading, to });
            }
            from = to;
            facing = Some(heading);
            was_inside = is_inside;
        }
        steps
    }

    fn passes(&self, cell: Cell) -> bool {
        cell == self.start || !self.steps_at(&Window::single(cell)).is_empty()
    }

    fn walk(&self) -> impl Iterator<Item = Step> {
        let (mut cell, mut facing) = (self.start, self.rules.start_heading);
        self.moves.iter().map(move |&heading| {
            let step = Step { from: cell, facing, heading, to: cell.step(heading) };
            cell = step.to;
            facing = Some(heading);
            step
        })
    }
}
