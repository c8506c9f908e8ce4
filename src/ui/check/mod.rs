//! Check mode: the user's code on one side, and what came of it on the other.
//!
//! Whatever came from the user's code is shown as text.

mod code;
mod editor;
mod explanation;
mod harness;
mod report;
mod tables;
mod verdict;

pub use code::code_box;
pub use report::{halt, report};
pub use verdict::failure;
