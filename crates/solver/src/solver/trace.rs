//! Reads the best of the cheapest routes off a cost field.
//!
//! An edge is tight if it accounts for the whole difference between its two labels. The cheapest
//! routes are exactly the paths of tight edges. Given their cost, the corners fix the steps, so a
//! 0-1 search backwards over tight edges that counts corners breaks the tie. When
//! steps are free, the cost fixes the corners instead, and it counts steps.

use super::lattice::Lattice;
use super::search::Weights;
use super::{CostField, Route};
use crate::board::{Axis, Cell, Heading};
use crate::prelude::*;

/// How to go on from a state towards the target.
#[derive(Clone, Copy)]
enum Onward {
    Arrive,
    Turn,
    Step(Heading),
}

/// A state, and the edge that leads on from it. There may be millions, so it is kept small.
#[derive(Clone, Copy)]
struct Visit(u32, Onward);

impl Visit {
    #[expect(clippy::cast_possible_truncation, reason = "there are at most 2^24 states")]
    fn new(state: usize, edge: Onward) -> Self {
        Self(state as u32, edge)
    }
}

impl CostField {
    /// The route that [`solve`](crate::solve) gives.
    #[must_use]
    pub fn route(&self) -> Option<Route> {
        let goal = self.puzzle().goal();
        let moves = if goal == self.puzzle().start() {
            Vec::new()
        } else {
            let best = self.cost_to(goal)?;
            let axes = Axis::BOTH.into_iter().filter(|&a| self.cost_along(goal, a) == Some(best));
            trace(self, goal, &axes.collect::<Vec<_>>())?
        };
        Some(Route::from_moves(self.puzzle(), moves))
    }
}

/// The moves from the start to `target`, ending ready to leave along one of `axes`.
pub fn trace(field: &CostField, target: Cell, axes: &[Axis]) -> Option<Vec<Heading>> {
    let puzzle = field.puzzle();
    let rules = puzzle.rules();
    let (lattice, weights) = (Lattice::of(puzzle.board()), Weights::of(puzzle));
    let start = lattice.state(puzzle.start(), Axis::Vertical);
    let (step_count, turn_count) = if weights.step == 0 { (1, 0) } else { (0, 1) };

    let mut onward = vec![None; lattice.states()];
    // Visits by how much more they count than the present ones. A U-turn can count two.
    let mut waiting: [Vec<Visit>; 3] = Default::default();
    waiting[0]
        .extend(axes.iter().map(|&axis| Visit::new(lattice.state(target, axis), Onward::Arrive)));

    while waiting.iter().any(|visits| !visits.is_empty()) {
        // Newest first follows each straight to its far end, which is nearest the start.
        while let Some(Visit(state, edge)) = waiting[0].pop() {
            let state = state as usize;
            if state == start {
                return Some(follow(lattice, &onward, start, edge));
            }
            if onward[state].is_some() {
                continue;
            }
            onward[state] = Some(edge);
            let label = field.label(state)?;
            let is_tight = |from, weight| {
                field.label(from).is_some_and(|before| before + u64::from(weight) == label)
            };

            for heading in Lattice::axis(state).headings() {
                let behind = lattice.stepped(state, heading.reversed());
                if is_tight(behind, weights.step) {
                    waiting[step_count].push(Visit::new(behind, Onward::Step(heading)));
                } else if behind / 2 == start / 2
                    && label == u64::from(weights.first_step(puzzle, heading))
                {
                    let corners = rules.corners(rules.start_heading, heading) as usize;
                    waiting[step_count + corners * turn_count]
                        .push(Visit::new(start, Onward::Step(heading)));
                }
            }
            if is_tight(Lattice::turned(state), weights.turn) {
                waiting[turn_count].push(Visit::new(Lattice::turned(state), Onward::Turn));
            }
        }
        waiting.rotate_left(1);
    }
    None
}

fn follow(
    lattice: Lattice,
    onward: &[Option<Onward>],
    start: usize,
    first: Onward,
) -> Vec<Heading> {
    let mut moves = Vec::new();
    let (mut state, mut edge) = (start, Some(first));
    loop {
        state = match edge {
            Some(Onward::Step(heading)) => {
                moves.push(heading);
                lattice.stepped(state / 2 * 2 + heading.axis() as usize, heading)
            }
            Some(Onward::Turn) => Lattice::turned(state),
            Some(Onward::Arrive) | None => return moves,
        };
        edge = onward[state];
    }
}
