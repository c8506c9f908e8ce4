//! Reads the best of the cheapest routes off a cost field.
//!
//! An edge is tight if it accounts for the whole difference between its two labels. The cheapest
//! routes are exactly the paths of tight edges. Given their cost, the corners fix the steps, so a
//! 0-1 breadth-first search backwards over tight edges that counts corners breaks the tie. When
//! steps are free, the cost fixes the corners instead, and it counts steps.

use std::collections::VecDeque;

use super::CostField;
use super::lattice::Lattice;
use super::search::Weights;
use crate::board::{Axis, Cell, Heading};

/// How to go on from a state towards the target.
#[derive(Clone, Copy)]
enum Onward {
    Arrive,
    Turn,
    Step(Heading),
}

/// A state, or with `None` the start itself, and the edge that leads on from it.
type Visit = (Option<usize>, Onward);

/// The moves from the start to `target`, ending ready to leave along one of `axes`.
pub fn trace(field: &CostField, target: Cell, axes: &[Axis]) -> Option<Vec<Heading>> {
    let puzzle = field.puzzle();
    let rules = puzzle.rules();
    let (lattice, weights) = (Lattice::of(puzzle.board()), Weights::of(puzzle));
    let start = lattice.state(puzzle.start(), Axis::Vertical);
    let (step_count, turn_count) = if weights.step == 0 { (1, 0) } else { (0, 1) };

    let mut onward = vec![None; lattice.states()];
    // Visits by how much more they count than the present ones. A U-turn can count two.
    let mut waiting: [VecDeque<Visit>; 3] = Default::default();
    waiting[0].extend(axes.iter().map(|&axis| (Some(lattice.state(target, axis)), Onward::Arrive)));

    while waiting.iter().any(|visits| !visits.is_empty()) {
        while let Some((state, edge)) = waiting[0].pop_front() {
            let Some(state) = state else {
                return Some(follow(lattice, &onward, start, edge));
            };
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
                    waiting[step_count].push_back((Some(behind), Onward::Step(heading)));
                } else if behind / 2 == start / 2
                    && label == u64::from(weights.first_step(puzzle, heading))
                {
                    let corners = rules.corners(rules.start_heading, heading) as usize;
                    waiting[step_count + corners * turn_count]
                        .push_back((None, Onward::Step(heading)));
                }
            }
            if is_tight(Lattice::turned(state), weights.turn) {
                waiting[turn_count].push_back((Some(Lattice::turned(state)), Onward::Turn));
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
