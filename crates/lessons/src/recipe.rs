//! The choices that a search makes.

use racetrack_solver::board::{Heading, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub order: Order,
    pub ties: Ties,
    /// Whether a state that has been undercut while waiting is passed over, as is usual with
    /// Dijkstra's algorithm. People's plain queues expand it anyway.
    pub skips_stale: bool,
    pub memory: Memory,
    pub keep: Keep,
    pub starts: Starts,
    pub at_goal: AtGoal,
    /// Whether a reversal is free, because only a change of axis is charged.
    pub compares_axes: bool,
    pub neighbours: [Heading; 4],
}

/// Which waiting state is taken next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Oldest,
    /// By a stack.
    Newest,
    /// By a heap.
    Cheapest,
    /// By one queue for each edge weight.
    CheapestFront,
    /// By a heap of cost plus estimate.
    MostPromising,
    /// As recursion does: a kept neighbour is explored before the next is tried.
    Deepest,
}

/// Which of two equally cheap states a heap gives first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ties {
    Oldest,
    /// As a heap of `(cost, row, column, heading)` does.
    RowFirst,
    ColumnFirst,
    /// As a max-heap of `(-cost, row, column, heading)` does.
    LastRowFirst,
    /// As Java's `PriorityQueue` happens to, when it compares costs alone.
    Java,
    /// The same for the `priority_queue` of g++.
    Gcc,
}

/// What the table holds a cost for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Memory {
    CellAndHeading,
    Cell,
}

/// When an arrival replaces the one in the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keep {
    Cheaper,
    CheaperOrEqual,
    /// It also goes on, without replacing, when it is dearer by no more than this.
    Within(u16),
    /// A visited flag is set when a state is queued.
    Never,
    /// A visited flag is set when a state is taken.
    UntilTaken,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Starts {
    /// Every heading that the rules allow.
    Allowed,
    /// No heading, so that the first step is never a corner.
    Undirected,
    RightAndDown,
    DownAndRight,
    /// Two whole runs, each with an empty table.
    RightThenDown,
    Right,
    Down,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AtGoal {
    Expand,
    Skip,
    /// It returns the first state on the goal that it takes.
    Stop,
    /// It returns as soon as it has made one.
    StopOnArrival,
}

impl Recipe {
    /// Whether a cell that is empty at the end cannot be reached at all.
    pub fn visits_everything(self) -> bool {
        self.at_goal == AtGoal::Expand
    }
}

impl AtGoal {
    pub fn stops(self) -> bool {
        matches!(self, Self::Stop | Self::StopOnArrival)
    }
}

impl Starts {
    /// The headings at the start for one run, or `None` if there is no such run.
    pub fn headings(self, run: usize, rules: Rules) -> Option<Vec<Option<Heading>>> {
        let (right, down) = (Some(Heading::Right), Some(Heading::Down));
        Some(match (self, run) {
            (Self::Allowed, 0) => {
                Heading::ALL.into_iter().filter(|&h| rules.may_start(h)).map(Some).collect()
            }
            (Self::Undirected, 0) => vec![None],
            (Self::RightAndDown, 0) => vec![right, down],
            (Self::Right | Self::RightThenDown, 0) => vec![right],
            (Self::DownAndRight, 0) => vec![down, right],
            (Self::RightThenDown, 1) | (Self::Down, 0) => vec![down],
            _ => return None,
        })
    }
}
