//! Finds the line that gave a step its cost.

use std::collections::BTreeSet;

use super::evidence::Evidence;
use super::finding::{Blame, Fault};
use crate::event::Kind;
use crate::search::{Attempt, Visit};
use crate::truth::{Arrival, CORNER};
use crate::variables::Variable;

/// A step is priced within this many events of its use.
const NEARBY: usize = 40;

impl Evidence<'_> {
    /// The last assignment of this number in the visit before `until`.
    pub fn assignment_of(&self, number: i64, visit: &Visit, until: usize) -> Option<(usize, Variable)> {
        let mut assigned = (visit.at + 1..until).rev().take(NEARBY).filter_map(|at| match &self.search.event(at).kind {
            Kind::Let(bindings) => bindings.iter().find(|&&(_, value)| value == number).map(|&(variable, _)| (at, variable)),
            _ => None,
        });
        assigned.find(|&(_, variable)| !self.names.name(variable).contains(['[', '.']))
    }

    /// `sent` is the event and the line at which the wrong number was used.
    pub fn mispriced(&self, from: Arrival, to: Arrival, number: i64, visit: &Visit, attempt: Option<&Attempt>, sent: (usize, usize)) -> Blame {
        let cost = self.units.cost(number);
        let mut blame = Blame { at: sent.0, line: sent.1, arrival: to, fault: Fault::Mispriced { from, cost } };
        let Some((at, variable)) = self.assignment_of(number, visit, sent.0) else { return blame };
        blame.line = self.search.event(at).line;

        // If each price has a line of its own and the other one was charged, the choice is at fault.
        let sets_it = |kind: &Kind| matches!(kind, Kind::Let(bindings) if bindings.iter().any(|&(other, _)| other == variable));
        let events = self.search.trace.events.iter().chain(&self.reference.trace.events);
        let lines: BTreeSet<usize> = events.filter(|event| sets_it(&event.kind)).map(|event| event.line).collect();
        if let Some(attempt) = attempt
            && lines.len() > 1
            && cost.abs_diff(to.cost) == CORNER.unsigned_abs()
            && let Some(choice) = attempt.tests.iter().rfind(|test| test.at < sent.0 && self.gates.is_choice(**test) && self.consulted(**test).is_none())
        {
            blame.line = choice.site.line;
        }
        blame
    }
}
