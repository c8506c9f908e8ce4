//! Finds the cost of a move, and what the code's numbers stand for.

use std::collections::BTreeSet;

use racetrack_solver::board::Heading;

use super::cells::Cells;
use crate::samples::{Sample, Source};
use crate::spot::Spot;
use crate::truth::{CORNER, STRAIGHT};
use crate::variables::{CODES, Variable};

/// A cost is `number × scale − offset`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Units {
    /// 100 if the code counts 1 a step and 5 a corner.
    pub scale: i64,
    /// 500 if it charges the first step a corner, and takes that off at the end.
    pub offset: i64,
}

impl Default for Units {
    fn default() -> Self {
        Self { scale: 1, offset: 0 }
    }
}

pub struct Arrival<'a> {
    pub sample: &'a Sample<'a>,
    pub from: Spot,
    pub to: Spot,
    pub cost: i64,
    /// The heading and the cost of each earlier arrival at `from`.
    pub earlier: Vec<(Option<Heading>, i64)>,
}

impl Arrival<'_> {
    pub fn value(&self, variable: Variable) -> Option<i64> {
        self.sample.value(Source::Variable(variable))
    }
}

pub fn arrivals<'a>(samples: &'a [Sample], cells: Cells, cost: Source) -> Vec<Arrival<'a>> {
    let mut arrivals: Vec<Arrival> = Vec::new();
    for sample in samples {
        let (Some((from, to)), Some(cost @ ..CODES)) = (cells.of(sample), sample.value(cost)) else { continue };
        let earlier = arrivals.iter().filter(|other| other.sample.run == sample.run && other.to == from);
        let earlier = earlier.map(|other| (other.from.heading_to(from), other.cost)).collect();
        arrivals.push(Arrival { sample, from, to, cost, earlier });
    }
    arrivals
}

/// The part that grows by the problem's prices, and its scale.
pub fn find(samples: &[Sample], cells: Cells) -> Option<(Source, i64)> {
    let parts: BTreeSet<Source> = samples.iter().flat_map(|sample| sample.values.keys().copied()).collect();
    let mut fits = Vec::new();
    for part in parts.into_iter().filter(|part| matches!(part, Source::Part(_)) && !cells.to.contains(part)) {
        let arrivals = arrivals(samples, cells, part);
        for scale in [1, 100] {
            let grown_by = |price: i64| {
                let has_grown = |arrival: &&Arrival| arrival.earlier.iter().any(|(_, cost)| (arrival.cost - cost) * scale == price);
                arrivals.iter().filter(has_grown).count()
            };
            let (straights, corners) = (grown_by(STRAIGHT), grown_by(STRAIGHT + CORNER));
            let values: BTreeSet<i64> = arrivals.iter().map(|arrival| arrival.cost).collect();
            // Any count grows by 1, so at that scale both prices must show.
            let is_cost = if scale == 1 {
                values.len() > 2 && values.iter().all(|cost| cost % STRAIGHT == 0) || (straights + corners) * 3 >= arrivals.len().max(1)
            } else {
                straights.min(corners) * 8 >= arrivals.len().max(1)
            };
            if is_cost && arrivals.len() * 2 >= samples.len() {
                fits.push((straights + corners, part, scale));
            }
        }
    }
    fits.into_iter().max().map(|(_, part, scale)| (part, scale))
}

impl Units {
    pub fn find(arrivals: &[Arrival], scale: i64) -> Self {
        let first_steps = arrivals.iter().filter(|arrival| arrival.from == Spot::START);
        let offset = first_steps.map(|arrival| arrival.cost * scale - STRAIGHT).min().unwrap_or(0);
        Self { scale, offset }
    }

    pub fn cost(self, number: i64) -> i64 {
        number * self.scale - self.offset
    }
}
