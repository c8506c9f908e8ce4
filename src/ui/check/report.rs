//! The progress of a check, and its verdict. Whatever came from the user's code is shown as text.

use std::rc::Rc;

use yew::prelude::*;

use super::task::Status;
use crate::board::{Board, Puzzle};
use crate::check::harness::Harness;
use crate::check::{
    Diagnosis, Failure, Fault, MAX_OUTPUT, Progress, Verdict, right_answer, test_case,
    time_limit_ms,
};
use crate::format::export::{self, Syntax};
use crate::platform::files;
use crate::platform::sandbox::BootError;
use crate::session::Action;
use crate::text::Language;
use crate::ui::grid::still_picture;
use crate::ui::message::{Export, Message};
use crate::ui::widgets::{
    Button, block, code_block, element, flag, heading, on_click, paragraph, span, when,
};

pub fn view(
    status: &Status,
    say: Language,
    send: &Callback<Message>,
    sample: Option<Html>,
) -> Html {
    let report = Report { say, send };
    let parts = match status {
        Status::Idle => vec![
            heading(say.check_title()),
            paragraph("", say.check_steps()),
            paragraph("quiet", say.check_privacy()),
            sample.unwrap_or_default(),
        ],
        Status::Starting | Status::Downloading { percent: 100.. } => {
            progress(say.starting_runtime().into(), None)
        }
        Status::Downloading { percent } => {
            progress(say.downloading_python(*percent), Some((*percent as usize, 100)))
        }
        Status::Running(now @ Progress::Searching { done, total }) => {
            progress(say.progress(*now), Some((*done, *total)))
        }
        Status::Running(now) => progress(say.progress(*now), None),
        Status::Judged(verdict, syntax) => report.verdict(verdict, *syntax),
        Status::Wrapped(harness, syntax) => report.harness(harness, *syntax),
        Status::TooLong => vec![heading(say.cannot_check()), paragraph("", say.code_too_long())],
        Status::Halted(BootError::Stopped) => vec![heading(say.stopped())],
        Status::Halted(BootError::NoPython) => {
            vec![heading(say.cannot_check()), paragraph("", say.no_python())]
        }
        Status::Halted(BootError::Failed(detail)) => vec![
            heading(say.cannot_check()),
            paragraph("", say.sandbox_failed()),
            code_block(detail.clone()),
        ],
    };
    let (name, wrong) = match status {
        Status::Judged(Verdict::Passed { .. }, _) => (Some("passed"), None),
        Status::Judged(Verdict::Wrong { board, expected, got, .. }, _) => {
            (Some("wrong"), Some([export::json(board), expected.to_string(), got.clone()]))
        }
        Status::Judged(Verdict::Timeout { .. }, _) => (Some("timeout"), None),
        Status::Judged(Verdict::Error { .. }, _)
        | Status::TooLong
        | Status::Halted(BootError::NoPython | BootError::Failed(_)) => (Some("error"), None),
        _ => (None, None),
    };
    let [board, expected, got] = wrong.map_or([None, None, None], |values| values.map(Some));
    html! {
        <section
            class="report"
            tabindex="0"
            aria-label={say.verdict()}
            aria-live="polite"
            aria-busy={flag(status.is_busy())}
            data-testid="check-verdict"
            data-verdict={name}
            data-board={board}
            data-expected={expected}
            data-got={got}
        >
            { parts }
        </section>
    }
}

fn progress(text: String, share: Option<(usize, usize)>) -> Vec<Html> {
    let (value, max) = share.map(|(done, total)| (done.to_string(), total.to_string())).unzip();
    vec![paragraph("", text.clone()), html! { <progress aria-label={text} {value} {max} /> }]
}

#[derive(Clone, Copy)]
struct Report<'a> {
    say: Language,
    send: &'a Callback<Message>,
}

impl Report<'_> {
    fn verdict(self, verdict: &Verdict, syntax: Syntax) -> Vec<Html> {
        let say = self.say;
        match verdict {
            Verdict::Passed { boards } => {
                vec![heading(say.passed()), paragraph("", say.passed_detail((*boards).into()))]
            }
            Verdict::Wrong { board, expected, got, output, diagnosis } => {
                let figure = |class, label: &'static str, amount: String| {
                    block(
                        class,
                        vec![span("quiet", label), element("strong", "", vec![amount.into()])],
                    )
                };
                let got = got.parse().map_or(got.clone(), |got| say.amount(got));
                let answers = block(
                    "answers",
                    vec![
                        figure("bad", say.your_answer(), got),
                        figure("good", say.right_answer(), say.amount(*expected)),
                    ],
                );
                vec![
                    heading(say.wrong_on(board.rows())),
                    self.case(board, syntax, answers),
                    self.cause(board, *diagnosis),
                    self.output(output),
                ]
            }
            Verdict::Timeout { board, output } => {
                let advice =
                    paragraph("", say.too_slow_detail(time_limit_ms(syntax).unwrap_or(0) / 1000));
                vec![
                    heading(say.too_slow_on(board.rows())),
                    self.case(board, syntax, advice),
                    self.output(output),
                ]
            }
            // These two have nothing to do with any board.
            Verdict::Error {
                failure: failure @ Failure { fault: Fault::Syntax | Fault::NoSolution, .. },
                output,
                ..
            } => {
                vec![heading(say.fault(failure.fault)), self.failure(failure), self.output(output)]
            }
            Verdict::Error { board, failure, output } => {
                let about =
                    block("", vec![paragraph("", say.fault(failure.fault)), self.failure(failure)]);
                vec![
                    heading(say.error_on(board.rows())),
                    self.case(board, syntax, about),
                    self.output(output),
                ]
            }
        }
    }

    fn button(self, button: Button, message: Message) -> Html {
        button.on(on_click(self.send, message))
    }

    /// The board, with what is known about it and the ways to take it elsewhere.
    fn case(self, board: &Board, syntax: Syntax, about: Html) -> Html {
        let say = self.say;
        let test = test_case(board, right_answer(board), syntax);
        let buttons = vec![
            self.button(
                Button::new(say.open_in_edit()).class("outlined"),
                Message::Act(Action::OpenStandard(board.clone(), None)),
            ),
            self.button(
                Button::new(say.copy_as_test()).class("outlined"),
                Message::Export(Export::Text(test)),
            ),
        ];
        block(
            "case",
            vec![
                still_picture(&Puzzle::standard(board.clone()), say.failing_board()),
                block("facts", vec![about, block("row", buttons)]),
            ],
        )
    }

    fn cause(self, board: &Board, diagnosis: Option<Diagnosis>) -> Html {
        let say = self.say;
        let Some(Diagnosis { algorithm, is_reordered, boards }) = diagnosis else {
            return Html::default();
        };
        let evidence = format!(
            "{} {}",
            say.same_answers(boards, &say.algorithm_name(algorithm)),
            if is_reordered { say.reordered() } else { "" }
        );
        let watch = self.button(
            Button::new(say.watch_it_happen()).class("primary"),
            Message::Act(Action::OpenStandard(board.clone(), Some(algorithm))),
        );
        block(
            "cause",
            vec![
                subheading(say.likely_cause().into()),
                paragraph("", say.algorithm_idea(algorithm)),
                paragraph("quiet", evidence),
                watch,
            ],
        )
    }

    fn failure(self, Failure { detail, line, .. }: &Failure) -> Html {
        let place = line.map(|line| format!("{}: ", self.say.at_line(line))).unwrap_or_default();
        when(!detail.is_empty(), || code_block(place + detail))
    }

    fn output(self, output: &str) -> Html {
        let title = if output.encode_utf16().count() < MAX_OUTPUT {
            self.say.your_output().into()
        } else {
            self.say.output_capped()
        };
        when(!output.is_empty(), || {
            block("output", vec![subheading(title), code_block(output.to_owned())])
        })
    }

    fn harness(self, harness: &Rc<Harness>, syntax: Syntax) -> Vec<Html> {
        let (say, file) = (self.say, harness.clone());
        let download = Callback::from(move |_| {
            _ = files::download(file.file_name, "text/plain", file.source.as_bytes());
        });
        vec![
            heading(say.run_it_yourself(syntax.name())),
            paragraph("", say.harness_detail(harness.boards.into())),
            Button::new(say.download_file(harness.file_name)).class("primary").on(download),
            paragraph("", say.then_run()),
            code_block(harness.command),
            self.button(
                Button::new(say.copy_command()).class("outlined"),
                Message::Export(Export::Text(harness.command.into())),
            ),
        ]
    }
}

fn subheading(text: String) -> Html {
    element("h3", "", vec![text.into()])
}
