//! What a check concluded.

use racetrack_check::{Case, Failure, Fault, MAX_OUTPUT, Verdict, test_case, time_limit_ms};
use racetrack_formats::syntax::Syntax;
use racetrack_solver::board::Puzzle;
use racetrack_workbench::opening::Open;
use racetrack_workbench::state::{CheckAction, Export, Judged};
use racetrack_workbench::text::Language;
use yew::prelude::*;

use super::explanation::explanation;
use super::tables::tables;
use crate::ui::dispatch::Dispatch;
use crate::ui::grid::still_picture;
use crate::ui::widgets::{
    Button, block, code_block, element, heading, paragraph, span, subheading, when,
};

pub fn verdict(say: Language, send: &Dispatch, judged: &Judged) -> Vec<Html> {
    let syntax = judged.code.syntax;
    let with_board = |case: &Case, about: Html| board(say, send, case, syntax, about);
    let mut parts = match &judged.verdict {
        Verdict::Passed { boards, passed_limit } => vec![
            heading(say.passed()),
            paragraph("", say.passed_detail((*boards).into())),
            passed_limit
                .map(|limit| paragraph("caution", say.passed_limit(limit.into())))
                .unwrap_or_default(),
        ],
        Verdict::Unfinished { done, total, seconds_left } => vec![
            heading(say.unfinished()),
            paragraph("", say.unfinished_detail((*done).into(), (*total).into())),
            paragraph("quiet", say.time_left(*seconds_left)),
            Button::new(say.go_on()).class("primary").on(send.on(CheckAction::GoOn)),
        ],
        Verdict::Wrong { case, got, diagnosis, .. } => {
            let figure = |class, label: &'static str, amount: String| {
                block(class, vec![span("quiet", label), element("strong", "", vec![amount.into()])])
            };
            let answers = vec![
                figure("bad", say.your_answer(), say.own_answer(got)),
                figure("good", say.right_answer(), say.amount(case.expected)),
            ];
            vec![
                heading(say.wrong_on(case.board.rows())),
                explanation(say, send, &case.board, judged.run.as_deref(), *diagnosis),
                with_board(case, block("answers", answers)),
                judged.run.as_ref().map(|run| tables(say, run)).unwrap_or_default(),
            ]
        }
        Verdict::Timeout(case) => vec![
            heading(say.too_slow_on(case.board.rows())),
            with_board(case, failure(say, &judged.verdict, syntax)),
        ],
        Verdict::Error(_, error) if error.fault.is_the_pages_limit() => {
            vec![heading(say.cannot_check()), failure(say, &judged.verdict, syntax)]
        }
        // These two have nothing to do with any board.
        Verdict::Error(_, error @ Failure { fault: Fault::Syntax | Fault::NoSolution, .. }) => {
            vec![heading(say.fault(error)), detail(say, error)]
        }
        Verdict::Error(case, _) => vec![
            heading(say.error_on(case.board.rows())),
            with_board(case, failure(say, &judged.verdict, syntax)),
        ],
    };
    if let Verdict::Wrong { case, .. } | Verdict::Timeout(case) | Verdict::Error(case, _) =
        &judged.verdict
    {
        parts.push(output(say, &case.output));
    }
    parts.push(when(syntax == Syntax::Python, || paragraph("quiet", say.ran_on(&judged.runtime))));
    parts
}

/// Why the code gave no answer.
pub fn failure(say: Language, verdict: &Verdict, syntax: Syntax) -> Html {
    let Verdict::Error(_, error) = verdict else {
        return paragraph("", say.too_slow_detail(time_limit_ms(syntax).unwrap_or(0) / 1000));
    };
    let limit = when(error.fault.is_the_pages_limit(), || paragraph("", say.limit_of_page()));
    block(
        "failure",
        vec![
            paragraph("", say.fault(error)),
            limit,
            when(error.fault != Fault::NoModule, || detail(say, error)),
        ],
    )
}

fn detail(say: Language, Failure { detail, line, .. }: &Failure) -> Html {
    let place = line.map(|line| format!("{}: ", say.at_line(line))).unwrap_or_default();
    when(!detail.is_empty(), || code_block(place + detail))
}

/// With what is known about it, and the ways to take it elsewhere.
fn board(say: Language, send: &Dispatch, case: &Case, syntax: Syntax, about: Html) -> Html {
    let button = |name: &'static str| Button::new(name).class("outlined");
    let buttons = vec![
        button(say.open_in_edit()).on(send.on(Open::Counterexample(case.board.clone(), None))),
        button(say.copy_as_test()).on(send.on(Export::Text(test_case(
            &case.board,
            case.expected,
            syntax,
        )))),
    ];
    let picture = still_picture(&Puzzle::standard(case.board.clone()), say.failing_board());
    block("case", vec![picture, block("facts", vec![about, block("row", buttons)])])
}

fn output(say: Language, output: &str) -> Html {
    let title = if output.encode_utf16().count() < MAX_OUTPUT {
        say.your_output().into()
    } else {
        say.output_capped()
    };
    when(!output.is_empty(), || {
        block("output", vec![subheading(title), code_block(output.to_owned())])
    })
}
