//! The model: cells, headings, walls, rules and limits.

mod cell;
mod error;
mod limits;
mod options;
mod puzzle;
mod rules;
mod walls;
mod window;

pub use cell::{Axis, Cell, CellExt, End, Heading, HeadingExt};
pub use error::{Error, ErrorExt, bad_cell_value, bad_price, end_name};
pub use limits::{MAX_PRICE, MAX_SIDE};
pub use options::{Options, OptionsExt};
pub use puzzle::Puzzle;
pub use rules::{Preset, Rules};
pub use walls::{Board, BoardExt};
pub use window::Window;
