//! The board and the cost table: two grids over one viewport and one selection.
//!
//! Each is a stack of layers: a canvas where cells are small, elements for the cells in view, and
//! on the board one SVG for everything that crosses cells.

mod axes;
mod board;
mod board_heading;
mod canvas;
mod cells;
mod events;
mod layer;
mod overlay;
mod panes;
mod shapes;
mod stage;
mod table;

pub use board::{BoardPane, focus_board};
pub use panes::panes;
pub use shapes::{preview, still_picture, thumbnail};
pub use table::TablePane;
