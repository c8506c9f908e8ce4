//! Edit mode's own bands.

mod exercise;
mod explanation;
mod inspector;
mod result;

pub use exercise::{AttemptSum, AttemptTools, AttemptVerdict};
pub use explanation::Explanation;
pub use inspector::Inspector;
pub use result::Total;
