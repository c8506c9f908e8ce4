//! Finds where a run threw the winning arrival away.
//!
//! An arrival is winning if its cost, plus the cheapest way on from it, is the true answer. One
//! search backwards from the goal prices every way on.

use std::rc::Rc;

use super::recording::Recording;
use super::search::{Event, Node};
use crate::board::{Cell, Heading, Puzzle, Rules};
use crate::solver::{CostField, CostTable, Route, cheapest_route};

#[derive(Debug, PartialEq, Eq)]
pub enum Judgement {
    /// The recording was cut short.
    Unfinished,
    Right,
    Wrong(Box<Mistake>),
}

#[derive(Debug, PartialEq, Eq)]
pub struct Mistake {
    pub step: usize,
    pub cell: Cell,
    pub loss: Loss,
    pub lost: Prospect,
    pub kept: Prospect,
    /// A cheapest route through the lost arrival.
    pub better: Rc<Route>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    /// The table already held the cell.
    Dropped,
    /// It was queued, and passed over once the cell held a lower cost.
    Skipped,
    /// The search never started in this heading.
    NeverStarted,
}

/// An arrival, and the lowest total that it can still lead to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prospect {
    pub heading: Heading,
    pub cost: u64,
    pub total: u64,
}

pub fn judge(recording: &Recording) -> Judgement {
    let Some(tally) = recording.tally else { return Judgement::Unfinished };
    let wrong = cheapest_route(&recording.puzzle).filter(|best| Some(best.cost()) != tally.answer);
    let mistake = wrong.and_then(|best| Inquest::new(recording, best)?.mistake());
    mistake.map_or(Judgement::Right, |mistake| Judgement::Wrong(Box::new(mistake)))
}

struct Inquest<'a> {
    recording: &'a Recording,
    best: Route,
    from_goal: CostTable,
}

/// A winning arrival that went no further.
struct Casualty {
    step: usize,
    loss: Loss,
    parent: usize,
    lost: Prospect,
    kept: Prospect,
}

impl<'a> Inquest<'a> {
    fn new(recording: &'a Recording, best: Route) -> Option<Self> {
        let puzzle = &recording.puzzle;
        let backwards =
            Puzzle::new(puzzle.board().clone(), puzzle.goal(), puzzle.start(), puzzle.rules());
        Some(Self { recording, best, from_goal: CostField::of(&backwards.ok()?).table() })
    }

    fn mistake(&self) -> Option<Mistake> {
        let steps = 0..self.recording.events.len();
        let casualties = steps.flat_map(|step| self.casualties(step));
        // Losing to another winner does no harm. Of the rest, the last one sealed the answer.
        match casualties.max_by_key(|casualty| casualty.kept.total > self.best.cost()) {
            Some(casualty) => self.explain(&casualty),
            None => self.missing_start(),
        }
    }

    fn casualties(&self, step: usize) -> Vec<Casualty> {
        let nodes = &self.recording.nodes;
        let casualty = |loss, parent: usize, heading, cost, rival: usize| {
            let cell = nodes[parent].cell.step(heading);
            let lost =
                self.prospect(cell, heading, cost).filter(|lost| lost.total == self.best.cost())?;
            let kept = self.prospect(cell, nodes[rival].heading?, nodes[rival].cost)?;
            Some(Casualty { step, loss, parent, lost, kept })
        };
        match self.recording.events[step] {
            Event::Expand { node, ref offers, .. } => {
                let dropped = offers.iter().filter(|offer| !offer.is_kept);
                dropped
                    .filter_map(|o| casualty(Loss::Dropped, node, o.heading, o.cost, o.rival?))
                    .collect()
            }
            Event::SkipStale { node, rival } => {
                let Node { parent, heading, cost, .. } = nodes[node];
                let arrival = parent.zip(heading);
                Vec::from_iter(arrival.and_then(|(parent, heading)| {
                    casualty(Loss::Skipped, parent, heading, cost, rival)
                }))
            }
            _ => Vec::new(),
        }
    }

    fn prospect(&self, cell: Cell, heading: Heading, cost: u64) -> Option<Prospect> {
        let rules = self.recording.puzzle.rules();
        let leaving = |next: Heading| {
            let onward = self.from_goal.get(cell, next.reversed())?;
            Some(onward + rules.cost(0, rules.corners(Some(heading), next).into()))
        };
        let total = cost + Heading::ALL.into_iter().filter_map(leaving).min()?;
        Some(Prospect { heading, cost, total })
    }

    fn explain(&self, &Casualty { step, loss, parent, lost, kept }: &Casualty) -> Option<Mistake> {
        let puzzle = &self.recording.puzzle;
        let cell = self.recording.nodes[parent].cell.step(lost.heading);
        let rules = Rules { start_heading: Some(lost.heading), ..puzzle.rules() };
        let onward =
            cheapest_route(&Puzzle::new(puzzle.board().clone(), cell, puzzle.goal(), rules).ok()?)?;
        let moves =
            [self.recording.route_to(parent).headings(), &[lost.heading], onward.headings()]
                .concat();
        Some(Mistake { step, cell, loss, lost, kept, better: Route::new(puzzle, moves).into() })
    }

    fn missing_start(&self) -> Option<Mistake> {
        let cell = self.recording.puzzle.start();
        let seeds = self.recording.nodes.iter().filter(|node| node.parent.is_none());
        let kept = seeds
            .filter_map(|seed| self.prospect(cell, seed.heading?, 0))
            .min_by_key(|p| p.total)?;
        let lost = self.prospect(cell, *self.best.headings().first()?, 0)?;
        Some(Mistake {
            step: 0,
            cell,
            loss: Loss::NeverStarted,
            lost,
            kept,
            better: self.best.clone().into(),
        })
    }
}
