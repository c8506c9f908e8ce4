//! Edit mode's own bands.

mod inspector;
mod result;

pub use inspector::Inspector;
pub use result::Total;
