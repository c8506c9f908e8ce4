//! A search that never leaves the start, and so shows too little to be read.

use super::evidence::Evidence;
use super::finding::{Blame, Fault, Refusal};
use crate::event::{Kind, Place};
use crate::search::Test;
use crate::spot::Spot;
use crate::truth::Arrival;
use crate::variables::number;

/// Four neighbours take far fewer.
const MAX_TESTS: usize = 80;

impl Evidence<'_> {
    /// The last test on the way from a look at a winning first step back to the top of the loop.
    pub fn standstill(&self) -> Option<Blame> {
        let events = &self.search.trace.events;
        let tests: Vec<Test> = (events.iter().enumerate())
            .filter_map(|(at, event)| match event.kind {
                Kind::Test { site, outcome, .. } => Some(Test { at, site, outcome }),
                _ => None,
            })
            .collect();
        let reads = |wanted: &dyn Fn(&Place) -> bool| events.iter().position(|event| matches!(&event.kind, Kind::Read(place, _) if place.is_in_board() && wanted(place)));
        let keys = |place: &Place| place.keys.iter().filter_map(number).collect::<Vec<_>>();
        if tests.len() > MAX_TESTS || reads(&|place| keys(place).iter().sum::<i64>() > 1).is_some() {
            return None;
        }
        let (first, looked_at) = self.truth.next_after(Arrival::START).into_iter().find_map(|next| {
            let spot = Spot::from(next.cell);
            Some((next, reads(&|place| keys(place) == [spot.row, spot.column])?))
        })?;
        let mut last = *tests.iter().find(|test| test.at > looked_at)?;
        for &test in tests.iter().filter(|test| test.at > looked_at).skip(1) {
            if test.site <= last.site {
                break;
            }
            last = test;
        }
        let has_written = events[looked_at..].iter().any(|event| matches!(event.kind, Kind::Write { .. }));
        let refusal = if self.reads_of(last).any(|(place, _)| !place.is_in_board()) { Refusal::Comparison } else { Refusal::Guard };
        (!has_written).then(|| self.blame_at(last.at, first, Fault::TurnedAway(refusal, self.reason(last))))
    }
}
