//! What the board and the table show, worked out before any component draws it.

mod layers;
mod palette;
mod raster;
mod sheet;
mod signs;
mod source;
mod tint;
mod viewport;

pub use layers::{Routes, Scene};
pub use palette::{Colour, Palette};
pub use raster::{HeatRange, Raster, is_too_winding};
pub use sheet::{Detail, Figure, Sheet, Standing};
pub use signs::Signs;
pub use source::Source;
pub use tint::{Shading, Tint};
pub use viewport::{Point, Rect, Viewport};
