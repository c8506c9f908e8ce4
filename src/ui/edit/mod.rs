//! Edit mode's own bands.

mod exercise;
mod explanation;
mod inspector;
mod result;

pub use exercise::{AttemptSum, AttemptVerdict, attempt_tools};
pub use explanation::Explanation;
pub use inspector::Inspector;
pub use result::Total;
