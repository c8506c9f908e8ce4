//! What the board and the table show, worked out before any component draws it.

mod raster;
mod sheet;
mod signs;
mod tint;
mod viewport;

pub use raster::{Colour, HeatRange, Raster};
pub use sheet::{Detail, Figure, Sheet, Source, Standing};
pub use signs::Signs;
pub use tint::{Shading, Tint};
pub use viewport::{Point, Rect, Viewport};
