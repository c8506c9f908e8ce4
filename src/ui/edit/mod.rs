//! Edit mode's own bands.

mod inspector;
mod result;
pub use result::signed;
