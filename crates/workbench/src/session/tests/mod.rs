//! The session as the page drives it: actions in, state and effects out.

mod check;
mod editing;
mod random;
mod worker;

use super::*;

fn session_on(puzzle: Option<Puzzle>) -> Session {
    Session::new(Language::English, puzzle, "", String::new())
}

fn session(rows: &str) -> Session {
    session_on(Some(racetrack_testing::puzzle(rows)))
}

fn act(session: &mut Session, action: impl Into<Action>) -> Vec<Effect> {
    session.apply(action.into())
}

fn paste(text: &str) -> Action {
    Open::Text(text.into()).into()
}
