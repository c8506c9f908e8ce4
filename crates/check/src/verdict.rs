//! What one run of a solution gave, and what a whole check concludes.

use racetrack_solver::board::Board;

use super::Diagnosis;

/// The most characters kept of what a solution prints for one board.
pub const MAX_OUTPUT: usize = 4000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trial {
    pub outcome: Outcome,
    pub output: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// As its language writes it, since it may be negative, fractional or infinite.
    Number(String),
    Timeout,
    Failure(Failure),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    pub fault: Fault,
    /// The language's own message, or the value that was returned.
    pub detail: String,
    /// In the user's code, counted from 1.
    pub line: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Syntax,
    NoSolution,
    NotANumber,
    Exception,
    /// The interpreter itself gave out, which may be no fault of the code.
    Runtime,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Passed { boards: usize },
    Wrong { board: Board, expected: u64, got: String, output: String, diagnosis: Option<Diagnosis> },
    Timeout { board: Board, output: String },
    Error { board: Board, failure: Failure, output: String },
}

impl Outcome {
    /// Reads a reply from the sandbox, which pasted code could have forged.
    pub fn from_reply(kind: &str, detail: &str, line: Option<usize>) -> Self {
        let is_number = (1..=40).contains(&detail.len())
            && detail.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"+-.".contains(&byte));
        let fault = match kind {
            "number" if is_number => return Self::Number(detail.to_owned()),
            "number" | "not-a-number" => Fault::NotANumber,
            "syntax" => Fault::Syntax,
            "fatal" => Fault::Runtime,
            "no-solution" => Fault::NoSolution,
            _ => Fault::Exception,
        };
        Self::Failure(Failure { fault, detail: detail.chars().take(500).collect(), line })
    }
}
