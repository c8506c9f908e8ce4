//! Which boards to try on a pasted solution, and what to make of its answers.
//!
//! Nothing here runs code. The caller passes in a function that does.

mod checker;
mod counterexample;
mod diagnosis;
mod encoding;
pub mod harness;
mod pace;
mod plan;
pub mod replay;
mod shrink;
mod source;
#[cfg(test)]
mod tests;
mod verdict;
pub mod wire;

pub use checker::check;
pub use counterexample::find_counterexample;
pub use plan::{LARGE_BOARDS, LARGE_SIDE, is_legal, right_answer};
pub use source::{
    MAX_SOURCE, detect_syntax, looks_like_code, test_case, time_limit_ms, without_prose,
};
pub use verdict::{Case, Diagnosis, Failure, Fault, MAX_OUTPUT, Outcome, Progress, Trial, Verdict};
