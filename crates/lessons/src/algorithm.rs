//! The ten algorithms, as the choices that each makes.

use racetrack_solver::board::{Heading, Rules};
use racetrack_solver::generate::Example;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Algorithm {
    Queue,
    Dijkstra,
    WeightQueues,
    AStar,
    CellDijkstra,
    CellQueue,
    CellQueueTwice,
    CellDepthFirst,
    RightwardsOnly,
    VisitedQueue,
}

#[derive(Clone, Copy, Debug)]
pub struct Recipe {
    pub order: Order,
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
    /// By a heap. Among equals, the oldest.
    Cheapest,
    /// By one queue for each edge weight.
    CheapestFront,
    /// By a heap of cost plus estimate.
    MostPromising,
    /// As recursion does: a kept neighbour is explored before the next is tried.
    Deepest,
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
    Never,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Starts {
    /// Every heading that the rules allow.
    Allowed,
    /// No heading, so that the first step is never a corner.
    Undirected,
    RightAndDown,
    /// Two whole runs, each with an empty table.
    RightThenDown,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AtGoal {
    Expand,
    Skip,
    Stop,
}

impl Algorithm {
    pub const EXACT: [Self; 4] = [Self::Queue, Self::Dijkstra, Self::WeightQueues, Self::AStar];
    pub const WRONG: [Self; 6] = [
        Self::CellDijkstra,
        Self::CellQueue,
        Self::CellQueueTwice,
        Self::CellDepthFirst,
        Self::RightwardsOnly,
        Self::VisitedQueue,
    ];

    pub fn all() -> impl Iterator<Item = Self> {
        Self::EXACT.into_iter().chain(Self::WRONG)
    }

    pub fn recipe(self, rules: Rules) -> Recipe {
        let dijkstra = Recipe {
            order: Order::Cheapest,
            memory: Memory::CellAndHeading,
            keep: Keep::Cheaper,
            starts: Starts::Allowed,
            at_goal: AtGoal::Expand,
            compares_axes: false,
            neighbours: Heading::ALL,
        };
        let queue = Recipe { order: Order::Oldest, at_goal: AtGoal::Skip, ..dijkstra };
        let cell_dijkstra = Recipe { memory: Memory::Cell, starts: Starts::Undirected, ..dijkstra };
        let cell_queue =
            Recipe { order: Order::Oldest, keep: Keep::CheaperOrEqual, ..cell_dijkstra };
        match self {
            Self::Queue if rules == Rules::default() => {
                Recipe { starts: Starts::RightAndDown, compares_axes: true, ..queue }
            }
            Self::Queue => queue,
            Self::Dijkstra => dijkstra,
            Self::WeightQueues => Recipe { order: Order::CheapestFront, ..dijkstra },
            Self::AStar => {
                Recipe { order: Order::MostPromising, at_goal: AtGoal::Stop, ..dijkstra }
            }
            Self::CellDijkstra => cell_dijkstra,
            Self::CellQueue => cell_queue,
            Self::CellQueueTwice => Recipe { starts: Starts::RightThenDown, ..cell_queue },
            Self::CellDepthFirst => Recipe { order: Order::Deepest, ..cell_dijkstra },
            Self::RightwardsOnly => Recipe { starts: Starts::Right, ..dijkstra },
            Self::VisitedQueue => Recipe { keep: Keep::Never, ..cell_queue },
        }
    }

    pub fn is_exact(self) -> bool {
        Self::EXACT.contains(&self)
    }

    /// The wrong ones are written for the problem's own costs. With a free step, some never end.
    pub fn suits(self, rules: Rules) -> bool {
        self.is_exact()
            || rules == Rules { u_turn_corners: rules.u_turn_corners, ..Rules::default() }
    }

    /// The example that breaks it.
    pub fn trap(self) -> Option<Example> {
        match self {
            Self::CellDijkstra | Self::CellDepthFirst | Self::VisitedQueue => {
                Some(Example::OneCostTrap)
            }
            Self::CellQueue => Some(Example::TiesTrap),
            Self::CellQueueTwice => Some(Example::TwoRunsTrap),
            Self::RightwardsOnly => Some(Example::StartHeadingTrap),
            Self::Queue | Self::Dijkstra | Self::WeightQueues | Self::AStar => None,
        }
    }

    /// Counted from 1.
    pub fn number(self) -> usize {
        self as usize + 1
    }

    /// Its name in links, which must never change.
    pub fn slug(self) -> &'static str {
        match self {
            Self::Queue => "queue",
            Self::Dijkstra => "dijkstra",
            Self::WeightQueues => "weight-queues",
            Self::AStar => "a-star",
            Self::CellDijkstra => "cell-dijkstra",
            Self::CellQueue => "cell-queue",
            Self::CellQueueTwice => "cell-queue-twice",
            Self::CellDepthFirst => "cell-dfs",
            Self::RightwardsOnly => "rightwards-only",
            Self::VisitedQueue => "visited-queue",
        }
    }

    pub fn from_slug(slug: &str) -> Option<Self> {
        Self::all().find(|algorithm| algorithm.slug() == slug)
    }
}

impl Recipe {
    /// Whether a cell that is empty at the end cannot be reached at all.
    pub fn visits_everything(self) -> bool {
        self.at_goal == AtGoal::Expand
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
            (Self::RightThenDown, 1) => vec![down],
            _ => return None,
        })
    }
}

impl Order {
    /// Whether an entry that has been undercut while waiting is passed over, as is usual with
    /// Dijkstra's algorithm. People's plain queues expand it anyway.
    pub fn skips_stale(self) -> bool {
        !matches!(self, Self::Oldest | Self::Deepest)
    }
}
