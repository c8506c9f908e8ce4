//! What the page and the checker's worker say to each other.

use racetrack_formats::syntax::Syntax;
use racetrack_solver::board::Board;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::encoding;
use crate::harness::Harness;
use crate::replay::Replay;
use crate::verdict::{Progress, Verdict};

/// It changes with the messages, so a page can tell a worker of another deployment.
pub const VERSION: u32 = {
    let sources: [&[u8]; 5] = [
        include_bytes!("wire.rs"),
        include_bytes!("encoding.rs"),
        include_bytes!("verdict.rs"),
        include_bytes!("replay.rs"),
        include_bytes!("harness/mod.rs"),
    ];
    let crc = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
    let (mut digest, mut index) = (crc.digest(), 0);
    while index < sources.len() {
        digest.update(sources[index]);
        index += 1;
    }
    digest.finalize()
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solution {
    pub code: String,
    pub syntax: Syntax,
}

/// Who asks, with a count of their requests, so that replies to an earlier request can be ignored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ticket {
    Check(u32),
    Watch(u32),
}

/// The worker takes one at a time, in order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request {
    pub ticket: Ticket,
    pub solution: Solution,
    pub task: Task,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    /// From the board at which an unfinished check stopped, or else 0.
    Check {
        seed: u64,
        from: usize,
    },
    Record(#[serde(with = "encoding::board")] Board),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reply {
    pub ticket: Ticket,
    pub news: News,
}

/// All but the first end their request.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum News {
    Progressed(Progress),
    /// `runtime` names what ran the code.
    Judged {
        verdict: Verdict,
        runtime: String,
    },
    Recorded(Replay),
    /// The language cannot run in a page, so the user gets a file to run.
    Packed(Harness),
    Halted(Halt),
}

/// Why a request ended without a result.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Halt {
    Stopped,
    /// This build of the page has no Pyodide.
    NoPython,
    SandboxFailed(String),
    /// The worker did not load, or gave out.
    CheckerFailed(String),
    /// The site has been updated since the page loaded.
    OtherVersion,
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).unwrap_or_default()
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}
