//! A search that ends too soon, or that finds the right cost and returns another.

use super::evidence::Evidence;
use super::finding::{Blame, Fault};
use crate::event::Kind;
use crate::samples::Outlet;
use crate::search::{Move, Test};
use crate::truth::Arrival;
use crate::variables::{code, number};

impl Evidence<'_> {
    /// The `break` or `return` that left the search's loop while the arrival waited in its queue.
    pub fn early_end(&self, arrival: Arrival, made: &Move) -> Option<Blame> {
        let search = self.search;
        let is_queued =
            search.visits[made.visit].moves.iter().map(|&index| &search.moves[index]).any(
                |other| {
                    other.to == made.to
                        && matches!(self.reading.movers[other.mover].outlet, Outlet::Queue { .. })
                },
            );
        let end = self.end_of_search(made);
        let last_visit = search.visits.iter().rfind(|visit| visit.at < end)?;
        let last_move = search.moves.iter().rfind(|other| other.at < end)?;
        let leaves = |at: &usize| {
            matches!(search.event(*at).kind, Kind::Break | Kind::Return { is_in_loop: true, .. })
        };
        let at = (last_visit.at.max(last_move.at)..end).rfind(leaves)?;
        let is_waiting = self.visits_of(arrival, made.at).iter().all(|visit| visit.at > end);
        (is_queued && is_waiting).then(|| self.blame_at(at, arrival, Fault::EndedEarly))
    }

    /// Where the call in which the move's visit began returns.
    fn end_of_search(&self, made: &Move) -> usize {
        let mut returns = self.exits_after(self.search.visits[made.visit].at);
        returns.next().unwrap_or(self.search.trace.events.len())
    }

    /// The exits of the calls that are in progress at this event, innermost first.
    fn exits_after(&self, at: usize) -> impl Iterator<Item = usize> {
        let mut depth = 0_usize;
        (at + 1..self.search.trace.events.len()).filter(move |&at| {
            match self.search.event(at).kind {
                Kind::Enter { .. } => {
                    depth += 1;
                    false
                }
                Kind::Exit if depth > 0 => {
                    depth -= 1;
                    false
                }
                Kind::Exit => true,
                _ => false,
            }
        })
    }

    /// `goal` was made by this move, at the right cost.
    pub fn wrong_answer(&self, goal: Arrival, made: &Move) -> Option<Blame> {
        let is_right = |number: i64| number == goal.cost || self.units.cost(number) == goal.cost;
        if let Some(blame) = self.early_end(goal, made) {
            return Some(blame);
        }
        // The innermost function that had the right cost and returned another.
        let (at, names, returned) =
            self.exits_after(self.search.visits[made.visit].at).find_map(|exit| {
                match &self.search.event(exit - 1).kind {
                    Kind::Return { names, value, .. }
                        if !value.is_null() && !value.is_boolean() =>
                    {
                        let is_last = exit + 1 == self.search.trace.events.len();
                        (is_last || !number(value).is_some_and(is_right)).then_some((
                            exit - 1,
                            names,
                            value,
                        ))
                    }
                    _ => None,
                }
            })?;
        if let Some(blame) = self.overwriting(goal, at).filter(|_| self.answer > Some(goal.cost)) {
            return Some(blame);
        }

        // A variable that holds the wrong cost passes the blame to whatever last set it.
        let is_state = |at: usize| self.search.visits.iter().any(|visit| visit.at == at);
        let same_as_returned = |value: i64| {
            code(returned) == value || number(returned) == Some(self.units.cost(value))
        };
        let last_set = names.iter().filter_map(|name| {
            (0..at).rev().find_map(|at| {
                let &(_, value) = self
                    .search
                    .event(at)
                    .bindings()?
                    .iter()
                    .find(|&&(variable, _)| self.names.name(variable) == name)?;
                Some((at, value))
            })
        });
        let reads_table = matches!(self.search.event(at - 1).kind, Kind::Read(..));
        let holder = last_set
            .filter(|&(at, value)| {
                same_as_returned(value) && !is_right(value) && !is_state(at) && !reads_table
            })
            .max();
        let Some((set_at, _)) = holder else {
            return Some(self.blame_at(at, goal, Fault::Misread));
        };
        let visits = self.visits_of(goal, made.at);
        let visit_then = self.search.visits.iter().rfind(|visit| visit.at < set_at);
        if visits.is_empty() && visit_then.is_some_and(|visit| visit.spot == made.to) {
            // The answer is taken on a visit to the goal, and the right arrival never had one.
            return None;
        }
        if set_at > made.at {
            return Some(self.blame_at(set_at, goal, Fault::Misread));
        }

        // It was never given the right cost, so some test kept that from it.
        let attempt = made.attempt.map(|index| &self.search.attempts[index].tests);
        let tests = || {
            visits
                .iter()
                .map(|visit| &visit.tests)
                .chain(attempt)
                .flatten()
                .copied()
                .filter(|test| test.at > made.at)
        };
        let weighs_it = |test: &Test| self.sides_of(*test).into_iter().any(is_right);
        let refusal = tests().find(|&test| self.gates.stops_visit(test));
        if let Some(test) = refusal {
            return Some(self.turned_away(test, goal));
        }
        let weighing = tests().rfind(|test| weighs_it(test) && self.consulted(*test).is_none());
        let was_ever_set =
            !visits.is_empty() && self.search.visits.first().is_some_and(|first| set_at > first.at);
        let at = weighing.map(|test| test.at).or(was_ever_set.then_some(set_at))?;
        Some(self.blame_at(at, goal, Fault::Misread))
    }
}
