//! Check mode: the user's code on one side, and what came of it on the other.

mod code;
mod editor;
mod elsewhere;
mod nodes;
mod report;

pub use code::code_box;
pub use nodes::Nodes;
pub use report::{halt, report};
