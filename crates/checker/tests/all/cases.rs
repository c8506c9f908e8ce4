//! The solutions in `tests/cases`, each against its `expected.json`.

use std::fs::read_to_string;

use racetrack_check::Verdict;
use serde_json::Value;

use crate::native::Native;

/// The files whose verdict or line is not the expected one, with what was said of them.
fn misses(folder: &str) -> Vec<String> {
    let expected: Value =
        serde_json::from_str(&read_to_string(format!("{folder}/expected.json")).unwrap()).unwrap();
    let (sandbox, mut misses) = (Native::default(), Vec::new());
    for (file, expected) in
        expected.as_object().unwrap().iter().filter(|(_, value)| value.is_object())
    {
        // How slow is too slow depends on the interpreter, so the browser tests have that one.
        if expected["verdict"] == "timeout"
            || !file.contains(&std::env::var("ONLY").unwrap_or_default())
        {
            continue;
        }
        let verdict = sandbox.check(&read_to_string(format!("{folder}/{file}")).unwrap(), 1);
        let (name, said) = match &verdict {
            Verdict::Wrong { replay, case, .. } => {
                let replay = replay.as_ref().unwrap();
                (
                    "wrong",
                    replay.finding.as_ref().map_or(
                        format!("{:?} {:?} {}", replay.coverage, case.board, replay.answer),
                        |finding| format!("{}: {}", finding.cause, finding.account.english),
                    ),
                )
            }
            Verdict::Error(_, failure) => ("error", failure.detail.clone()),
            Verdict::Passed { .. } => ("passed", String::new()),
            other => ("other", format!("{other:?}")),
        };
        println!("{file}: {name} {said}");
        let is_right_line =
            expected["lines"].as_array().is_none_or(|lines| lines.contains(&verdict.line().into()));
        if expected["verdict"].as_str().unwrap_or("wrong") != name || !is_right_line {
            misses.push(format!("{file}: expected {}, got {name}: {said}", expected["lines"]));
        }
    }
    misses
}

#[test]
fn each_sample_of_a_kind_gets_its_verdict_and_its_line() {
    let misses = misses("../../tests/cases/solutions");
    assert!(misses.is_empty(), "{misses:#?}");
}

#[test]
fn solutions_in_many_styles_get_their_line() {
    let misses = misses("/tmp/corpus");
    assert!(misses.is_empty(), "{misses:#?}");
}
