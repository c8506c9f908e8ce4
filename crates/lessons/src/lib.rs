//! The teaching algorithms, one step at a time.
//!
//! All ten are the same loop, in `search`. What sets them apart, and what makes six of them
//! wrong, is a few choices that `algorithm` lists side by side.

mod algorithm;
mod frontier;
mod mistake;
mod pseudocode;
mod recording;
mod search;
#[cfg(test)]
mod tests;

pub use algorithm::{Algorithm, AtGoal, Keep, Memory, Order, Recipe, Starts};
pub use mistake::{Judgement, Loss, Mistake, judge};
pub use pseudocode::Line;
pub use recording::{Frame, MAX_CELLS, Recording, Refusal};
pub use search::{Event, MAX_STEPS, Node, Offer, Search, Tally};
