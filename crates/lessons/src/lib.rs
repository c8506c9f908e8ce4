//! The teaching algorithms, one step at a time.
//!
//! All ten are the same loop, in `search`. What sets them apart, and what makes six of them
//! wrong, is a few choices that `algorithm` lists side by side.

mod algorithm;
#[path = "../../check/src/counterexample.rs"]
mod counterexample;
mod frontier;
mod mistake;
mod pseudocode;
mod recording;
mod search;
#[path = "../../check/src/shrink.rs"]
mod shrink;
#[cfg(test)]
mod tests;

pub use algorithm::{Algorithm, AtGoal, Keep, Memory, Order, Recipe};
pub use counterexample::find_counterexample;
pub use mistake::{Judgement, Loss, Mistake, judge};
pub use recording::{Frame, MAX_CELLS, Recording, Refusal};
pub use search::{Event, MAX_STEPS, Node, Offer, Search, Tally};
pub use shrink::{SMALL_SIDE, shrink};
