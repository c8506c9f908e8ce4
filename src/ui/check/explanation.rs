//! Why an answer is wrong: the line of the user's code, or the textbook mistake that it equals.

use racetrack_check::Diagnosis;
use racetrack_check::replay::Coverage;
use racetrack_solver::board::{Board, Puzzle};
use racetrack_workbench::action::Action;
use racetrack_workbench::opening::Open;
use racetrack_workbench::own_run::OwnRun;
use racetrack_workbench::text::Language;
use yew::prelude::*;

use crate::ui::dispatch::Dispatch;
use crate::ui::widgets::{Button, block, code_line, paragraph, subheading, with_code};

pub fn explanation(
    say: Language,
    send: &Dispatch,
    board: &Board,
    run: Option<&OwnRun>,
    diagnosis: Option<Diagnosis>,
) -> Html {
    let mut parts = Vec::new();
    if let Some(run) = run
        && let (Some(finding), Some(step)) = (&run.replay.finding, run.replay.guilty_step())
    {
        parts.extend([
            code_line("fatal", step.line, run.code.line(step.line)),
            with_code("account", &say.words(finding.account.clone())),
            with_code("", &say.words(finding.advice.clone())),
        ]);
    } else {
        parts.extend(run.map(|_| paragraph("", say.no_line_found())));
        if let Some(Diagnosis { algorithm, .. }) = diagnosis {
            parts.extend([
                subheading(say.likely_cause()),
                paragraph("", say.algorithm_idea(algorithm, &Puzzle::standard(board.clone()))),
            ]);
        }
    }
    parts.extend(diagnosis.map(|found| {
        paragraph("quiet", say.same_answers(found.boards, &say.algorithm_name(found.algorithm)))
    }));

    // Whichever is watched must end on the user's answer.
    let watched = if run.is_some_and(|run| run.replay.coverage != Coverage::Nothing) {
        Some(Action::WatchTheMistake)
    } else {
        diagnosis
            .filter(|found| !found.is_reordered)
            .map(|found| Open::Counterexample(board.clone(), Some(found.algorithm)).into())
    };
    parts.extend(
        watched
            .map(|action| Button::new(say.watch_it_happen()).class("primary").on(send.on(action))),
    );
    block("cause", parts)
}
