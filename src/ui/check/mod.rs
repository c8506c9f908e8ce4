//! Check mode: the user's code on one side, and what came of it on the other.

mod code;
mod report;

pub use code::CodeBox;
pub use report::Report;
