//! The model: cells, headings, walls, rules and limits.

mod cell;
mod error;
mod options;
mod puzzle;
mod rules;
mod walls;
mod window;

pub use cell::{Axis, Cell, Heading};
pub use error::Error;
pub use options::Options;
pub use puzzle::{End, Puzzle};
pub use rules::{MAX_PRICE, Preset, Rules};
pub use walls::{Board, MAX_SIDE};
pub use window::Window;
