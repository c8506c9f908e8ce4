//! Dijkstra's algorithm without a heap.
//!
//! There are two kinds of edge, a step and a turn on the spot, and each has one weight. States
//! are taken in order of cost, so a plain queue for each kind stays sorted by itself, and the
//! cheapest state is always at the front of one of the two. Time is linear in the cells.

use std::ops::Add;

use super::lattice::Lattice;
use super::queue::Queue;
use crate::board::{Axis, Heading, Puzzle};

/// A cost in [`Rules::unit`](crate::board::Rules::unit)s, plus [`ORIGIN`].
pub trait Label: Copy + Default + Ord + Add<Output = Self> + From<u32> {
    const UNREACHED: Self;
}

impl Label for u32 {
    const UNREACHED: Self = Self::MAX;
}

impl Label for u64 {
    const UNREACHED: Self = Self::MAX;
}

/// No offer undercuts this label, so the search needs no test for walls.
pub const WALL: u32 = 0;
/// The label of cost 0.
pub const ORIGIN: u32 = 1;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extent {
    WholeBoard,
    /// Labels above the goal's are left unfinished.
    UpToGoal,
}

/// The edge weights, in units.
#[derive(Clone, Copy, Debug)]
pub struct Weights {
    pub step: u32,
    pub turn: u32,
}

impl Weights {
    pub fn of(puzzle: &Puzzle) -> Self {
        let rules = puzzle.rules();
        Self { step: rules.straight / rules.unit(), turn: rules.corner / rules.unit() }
    }

    /// The label that a first step earns.
    pub fn first_step(self, puzzle: &Puzzle, heading: Heading) -> u32 {
        let rules = puzzle.rules();
        ORIGIN + self.step + self.turn * rules.corners(rules.start_heading, heading)
    }
}

/// A queued state, with a bit appended for the sign of its heading. The lowest two bits are
/// then a [`Heading::index`].
#[derive(Clone, Copy, Default)]
struct Entry<L> {
    label: L,
    pose: u32,
}

/// Labels every state. The start is left as a wall: no cheapest route returns to it, and with a
/// start heading its two directions along one axis differ in price.
pub fn search<L: Label>(puzzle: &Puzzle, extent: Extent) -> Vec<L> {
    let lattice = Lattice::of(puzzle.board());
    let weights = Weights::of(puzzle);
    let (step, turn) = (L::from(weights.step), L::from(weights.turn));
    let offsets = Heading::ALL.map(|heading| lattice.offset(heading).wrapping_mul(2));
    let ahead = |pose: usize| pose.wrapping_add(offsets[pose & 3]);
    let goal = lattice.state(puzzle.goal(), Axis::Vertical);

    let mut labels = blank_labels::<L>(puzzle, lattice);
    let (mut stepped, mut turned) = (Queue::new(), Queue::new());
    let mut first_steps = first_steps::<L>(puzzle, lattice, weights);

    loop {
        let fronts = [stepped.front(), turned.front(), first_steps.last().copied()];
        let [a, b, c] = fronts.map(|front| front.map_or(L::UNREACHED, |entry| entry.label));
        let level = a.min(b).min(c);
        let goal_is_settled = || level > labels[goal].min(labels[Lattice::turned(goal)]);
        if level == L::UNREACHED || (extent == Extent::UpToGoal && goal_is_settled()) {
            return labels;
        }
        let (after_step, after_turn) = (level + step, level + turn);

        while let Some(entry) = first_steps.pop_if(|entry| entry.label == level) {
            let pose = entry.pose as usize;
            if level < labels[pose >> 1] {
                labels[pose >> 1] = level;
                stepped.reserve_two();
                turned.reserve_two();
                offer(&mut labels, &mut stepped, ahead(pose), after_step);
                offer(&mut labels, &mut turned, pose ^ 2, after_turn);
            }
        }
        // An entry that has since been undercut is expanded too. It improves nothing, and that
        // is quicker than asking.
        while let Some(entry) = stepped.front().filter(|entry| entry.label == level) {
            let pose = entry.pose as usize;
            stepped.pop();
            turned.reserve_two();
            offer(&mut labels, &mut stepped, ahead(pose), after_step);
            offer(&mut labels, &mut turned, pose ^ 2, after_turn);
        }
        while let Some(entry) = turned.front().filter(|entry| entry.label == level) {
            let pose = entry.pose as usize;
            turned.pop();
            stepped.reserve_two();
            offer(&mut labels, &mut stepped, ahead(pose), after_step);
            offer(&mut labels, &mut stepped, ahead(pose ^ 1), after_step);
        }
    }
}

#[inline]
fn offer<L: Label>(labels: &mut [L], queue: &mut Queue<Entry<L>>, pose: usize, label: L) {
    let known = &mut labels[pose >> 1];
    queue.push_if(label < *known, Entry::new(label, pose));
    *known = label.min(*known);
}

impl<L> Entry<L> {
    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "the largest board has 2^25 poses")]
    fn new(label: L, pose: usize) -> Self {
        Self { label, pose: pose as u32 }
    }
}

fn blank_labels<L: Label>(puzzle: &Puzzle, lattice: Lattice) -> Vec<L> {
    let wall = [L::from(WALL); 2];
    let border = std::iter::repeat_n(wall, lattice.states_in_row() / 2);
    let mut cells = Vec::with_capacity(lattice.states() / 2);
    cells.extend(border.clone());
    for row in puzzle.board().wall_rows() {
        cells.extend(row.iter().map(|&is_wall| if is_wall { wall } else { [L::UNREACHED; 2] }));
        cells.push(wall);
    }
    cells.extend(border);
    cells[lattice.state(puzzle.start(), Axis::Vertical) / 2] = wall;
    cells.into_flattened()
}

/// The steps out of the start, cheapest last. They have up to three prices, so they wait apart.
fn first_steps<L: Label>(puzzle: &Puzzle, lattice: Lattice, weights: Weights) -> Vec<Entry<L>> {
    let mut entries: Vec<Entry<L>> = Vec::with_capacity(4);
    for heading in Heading::ALL {
        let state = lattice.stepped(lattice.state(puzzle.start(), heading.axis()), heading);
        let label = L::from(weights.first_step(puzzle, heading));
        let place = entries.partition_point(|entry| entry.label > label);
        entries.insert(place, Entry::new(label, state * 2 + heading.index() % 2));
    }
    entries
}
