//! What one run of a solution gave, and what a whole check concludes.

use std::rc::Rc;

use racetrack_lessons::Algorithm;
use racetrack_solver::board::Board;
use serde::{Deserialize, Serialize};

use crate::encoding;
use crate::replay::Replay;

/// The most characters kept of what a solution prints for one board.
pub const MAX_OUTPUT: usize = 4000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trial {
    pub outcome: Outcome,
    pub output: String,
    /// The recursion limit that Python had to be let past.
    pub passed_limit: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// As its language writes it, since it may be negative, fractional or infinite.
    Number(String),
    Timeout,
    Failure(Failure),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Failure {
    pub fault: Fault,
    /// The language's own message, the value that was returned, or the module that is missing.
    pub detail: String,
    /// In the user's code, counted from 1.
    pub line: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fault {
    Syntax,
    NoSolution,
    NotANumber,
    Exception,
    NoModule,
    NoThreads,
    /// The interpreter or its sandbox gave out.
    Runtime,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Progress {
    Starting,
    Downloading { percent: usize },
    Searching { done: usize, total: usize, seconds_left: Option<usize> },
    Shrinking { side: usize },
    Diagnosing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Diagnosis {
    pub algorithm: Algorithm,
    /// Whether it matches only with its neighbours tried in another order than Watch mode's.
    pub is_reordered: bool,
    /// The answers that agree.
    pub boards: usize,
}

/// A board that went badly, and what the code printed on it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Case {
    #[serde(with = "encoding::board")]
    pub board: Board,
    pub expected: u64,
    pub output: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    Passed {
        boards: usize,
        passed_limit: Option<usize>,
    },
    /// Right so far, when the check had gone on long enough to ask.
    Unfinished {
        done: usize,
        total: usize,
        seconds_left: usize,
    },
    Wrong {
        case: Case,
        got: String,
        diagnosis: Option<Diagnosis>,
        replay: Option<Rc<Replay>>,
    },
    Timeout(Case),
    Error(Case, Failure),
}

impl Fault {
    /// The same code may well run at the judge.
    pub fn is_the_pages_limit(self) -> bool {
        matches!(self, Self::NoModule | Self::NoThreads | Self::Runtime)
    }
}

impl Verdict {
    /// The name of the mistake, if one is known.
    pub fn cause(&self) -> Option<String> {
        let Self::Wrong { diagnosis, replay, .. } = self else { return None };
        let found = replay.as_ref().and_then(|replay| replay.finding.as_ref());
        found
            .map(|finding| finding.cause.clone())
            .or(diagnosis.map(|diagnosis| diagnosis.algorithm.slug().into()))
    }

    /// The line of the user's code that it points at.
    pub fn line(&self) -> Option<usize> {
        match self {
            Self::Wrong { replay, .. } => Some(replay.as_ref()?.guilty_step()?.line),
            Self::Error(_, failure) => failure.line,
            Self::Passed { .. } | Self::Unfinished { .. } | Self::Timeout(_) => None,
        }
    }
}

impl Outcome {
    /// Reads a reply from the sandbox, which pasted code could have forged.
    pub fn from_reply(kind: &str, detail: &str, line: Option<usize>) -> Self {
        let is_number = (1..=40).contains(&detail.len())
            && detail.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"+-.".contains(&byte));
        let fault = match kind {
            "number" if is_number => return Self::Number(detail.to_owned()),
            "timeout" => return Self::Timeout,
            "number" | "not-a-number" => Fault::NotANumber,
            "syntax" => Fault::Syntax,
            "fatal" => Fault::Runtime,
            "no-solution" => Fault::NoSolution,
            "no-module" => Fault::NoModule,
            "no-threads" => Fault::NoThreads,
            _ => Fault::Exception,
        };
        Self::Failure(Failure { fault, detail: detail.chars().take(500).collect(), line })
    }
}
