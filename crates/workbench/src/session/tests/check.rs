use racetrack_check::{MAX_SOURCE, Verdict};
use racetrack_formats::syntax::Syntax;

use super::*;
use crate::state::{CheckAction, CheckStage, CheckStatus, Halt};

const PASSED: Verdict = Verdict::Passed { boards: 7 };

/// The number and the language of the check that it starts.
fn run(session: &mut Session) -> Option<(u32, Syntax)> {
    act(session, CheckAction::Run { seed: 1 }).into_iter().find_map(|effect| match effect {
        Effect::RunCheck { number, syntax, .. } => Some((number, syntax)),
        _ => None,
    })
}

fn with_code(code: &str) -> Session {
    let mut session = session("0");
    act(&mut session, CheckAction::Type(code.into()));
    session
}

#[test]
fn one_check_runs_at_a_time_and_late_news_is_ignored() {
    let mut session = with_code("def solution(board): pass");
    let (first, syntax) = run(&mut session).unwrap();
    assert_eq!((syntax, run(&mut session)), (Syntax::Python, None));
    assert_eq!(act(&mut session, CheckAction::Stop), [Effect::StopCheck]);
    act(&mut session, CheckAction::Finished(first, Err(Halt::Stopped)));
    act(&mut session, CheckAction::Progressed(first, CheckStage::Downloading { percent: 5 }));
    assert_eq!(session.check.status(), &CheckStatus::Halted(Halt::Stopped));

    act(&mut session, CheckAction::SetSyntax(Some(Syntax::JavaScript)));
    let (second, syntax) = run(&mut session).unwrap();
    act(&mut session, CheckAction::Finished(first, Ok(PASSED)));
    assert!(syntax == Syntax::JavaScript && session.check.status().is_running());
    act(&mut session, CheckAction::Finished(second, Ok(PASSED)));
    assert!(
        matches!(session.check.status(), CheckStatus::Judged(verdict, _) if **verdict == PASSED)
    );
}

#[test]
fn java_gets_a_file_and_overlong_code_is_refused() {
    let mut session = with_code("class Solution { public int solution(int[][] b) { return 7; } }");
    assert_eq!(run(&mut session), None);
    let effects = act(&mut session, CheckAction::DownloadHarness);
    assert!(
        matches!(&effects[..], [Effect::DownloadHarness(harness)] if harness.file_name == "Check.java" && harness.source("/*CODE*/").contains("return 7"))
    );

    let mut session = with_code(&" ".repeat(MAX_SOURCE + 1));
    assert_eq!((run(&mut session), session.check.status()), (None, &CheckStatus::TooLong));
}

#[test]
fn a_verdict_goes_out_of_date_with_an_edit_and_goes_away_with_another_solution() {
    const CODE: &str = "def solution(board): pass";
    let mut session = with_code(CODE);
    let (number, _) = run(&mut session).unwrap();
    act(&mut session, CheckAction::Type(format!("{CODE} ")));
    act(&mut session, CheckAction::Finished(number, Ok(PASSED)));
    assert!(session.check.is_out_of_date());
    act(&mut session, CheckAction::Type(CODE.into()));
    assert!(!session.check.is_out_of_date());
    act(&mut session, CheckAction::SetSyntax(Some(Syntax::Java)));
    assert!(session.check.is_out_of_date());

    act(&mut session, CheckAction::Open("const solution = () => 1".into()));
    assert_eq!((session.check.status(), session.check.chosen()), (&CheckStatus::Idle, None));
}
