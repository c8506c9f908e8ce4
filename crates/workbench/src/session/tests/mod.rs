//! The session as the page drives it: actions in, state and effects out.

mod browser;
mod check;
mod editing;
mod random;
mod saving;
mod tabs;
mod worker;

use racetrack_formats::link;

use super::*;
use crate::opening::Open;
use crate::saving::{Location, StoreAction, Visit};
use crate::store::transaction::Reply;

fn session_on(puzzle: Option<Puzzle>) -> Session {
    let location = Location {
        fragment: puzzle.map(|puzzle| link::encode(&puzzle)).unwrap_or_default(),
        state: String::new(),
    };
    let (mut session, _) =
        Session::start(Language::English, Visit { location, ..Visit::default() });
    act(
        &mut session,
        StoreAction::Replied(Ok(Reply::Listed { summaries: Vec::new(), deleted: Vec::new() })),
    );
    session
}

fn session(rows: &str) -> Session {
    session_on(Some(racetrack_testing::puzzle(rows)))
}

fn act(session: &mut Session, action: impl Into<Action>) -> Vec<Effect> {
    session.apply(action.into(), 0)
}

fn paste(text: &str) -> Action {
    Open::Text(text.into()).into()
}
