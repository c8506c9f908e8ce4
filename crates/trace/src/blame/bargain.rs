//! An answer that is too low: walks the route behind it, to the first step that no road allows.

use racetrack_solver::prelude::*;

use super::evidence::Evidence;
use super::finding::{Blame, Fault};
use crate::search::{Move, Test};
use crate::spot::Spot;
use crate::truth::{Arrival, price};
use crate::variables::number;

impl<'a> Evidence<'a> {
    /// The move onto the goal that gave the answer, if that is too low.
    pub fn too_cheap_finish(&self) -> Option<&'a Move> {
        let side = Spot::from(self.board().last_cell()).row + 1;
        // In Python, an index of -1 is the last row.
        let is_goal = |spot: Spot| [spot.row, spot.column].iter().all(|index| index.rem_euclid(side) == side - 1);
        let answer = self.answer.filter(|&answer| answer < self.truth.answer)?;
        let finishes = || self.search.moves.iter().filter(move |made| self.cost_of(made) == Some(answer));
        finishes().find(|made| made.to == self.board().last_cell().into()).or_else(|| finishes().find(|made| is_goal(made.to)))
    }

    pub fn bargain(&self, finish: &'a Move) -> Option<Blame> {
        let mut route = vec![finish];
        while let Some(parent) = self.parent(route[route.len() - 1]) {
            route.push(parent);
        }
        let first = route[route.len() - 1].from;
        let mut here = match Spot::START.heading_to(first) {
            None if first == Spot::START => Arrival::START,
            Some(heading) if Spot::START.distance(first) == 1 => Arrival::START.step(heading),
            _ => return None,
        };
        if first.open_cell(self.board()).is_none() {
            return None;
        }
        for made in route.into_iter().rev() {
            let Some(heading) = made.heading().filter(|_| made.from.distance(made.to) == 1) else {
                return self.jump(made, here);
            };
            if made.to.open_cell(self.board()).is_none() {
                return Some(self.trespass(made, here));
            }
            let next = here.step(heading);
            if self.cost_of(made)? != next.cost {
                let (visit, attempt) = (&self.search.visits[made.visit], made.attempt.map(|index| &self.search.attempts[index]));
                return Some(self.mispriced(here, next, made.cost?, visit, attempt, (made.at, made.line)));
            }
            here = next;
        }
        None
    }

    /// The move that led to this one's visit. Among several, one that makes its price right.
    fn parent(&self, made: &Move) -> Option<&'a Move> {
        let visit = &self.search.visits[made.visit];
        let could_lead = |earlier: &&Move| {
            let is_carried = visit.cost.map_or(earlier.cost < made.cost, |cost| earlier.cost == Some(cost));
            earlier.at <= visit.at && earlier.to == made.from && earlier.cost.is_some() && is_carried
        };
        let all: Vec<&Move> = self.search.moves.iter().filter(could_lead).collect();
        let own: Vec<&Move> = all.iter().copied().filter(|earlier| earlier.heading().is_none_or(|heading| visit.headings.contains(&heading))).collect();
        let is_priced_right = |earlier: &&&Move| {
            let step = made.heading().map(|heading| price(earlier.heading(), heading));
            self.cost_of(made).zip(self.cost_of(earlier)).map(|(after, before)| after - before) == step
        };
        let parent = all.iter().find(is_priced_right).or(own.last()).or(all.last()).copied();
        parent.filter(|_| made.from != Spot::START)
    }

    /// Some searches slide along a line, so only a move across lines is surely wrong.
    fn jump(&self, made: &Move, from: Arrival) -> Option<Blame> {
        let at = made.attempt.map(|index| self.search.attempts[index].at);
        let line = at.map_or(made.line, |at| self.search.event(at).line);
        let is_slide = self.search.visits[made.visit].moves.iter().any(|&index| {
            let other = &self.search.moves[index];
            other.heading() == made.heading() && other.to.distance(made.to) == 1
        });
        (made.heading().is_none() || !is_slide).then_some(Blame { at: made.at, line, arrival: from, fault: Fault::Jump(made.to) })
    }

    /// It blames the test that saw the wall or the index and let it pass, if there is one.
    fn trespass(&self, made: &Move, from: Arrival) -> Blame {
        let before = made.attempt.map(|index| &self.search.attempts[index].tests);
        let after = self.search.visits.iter().find(|visit| visit.at >= made.at && visit.spot == made.to).map(|visit| &visit.tests);
        let mut tests = before.into_iter().chain(after).flatten().copied();
        let (fault, test) = if made.to.cell(self.board()).is_some() {
            let sees_wall = |test: &Test| self.reads_of(*test).any(|(place, value)| place.is_in_board() && number(value) == Some(1));
            (Fault::OntoWall(made.to), tests.find(sees_wall))
        } else {
            let side = Spot::from(self.board().last_cell()).row;
            let is_outside = |index: &i64| !(0..=side).contains(index) && [made.to.row, made.to.column].contains(index);
            (Fault::OffBoard(made.to), tests.find(|test| self.sides_of(*test).iter().any(is_outside)))
        };
        Blame { at: made.at, line: test.map_or(made.line, |test| test.site.line), arrival: from, fault }
    }
}
