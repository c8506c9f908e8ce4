//! The progress of a check, and its verdict. Whatever came from the user's code is shown as text.

use racetrack_check::harness::Harness;
use racetrack_check::{
    Diagnosis, Failure, Fault, MAX_OUTPUT, Progress, Verdict, right_answer, test_case,
    time_limit_ms,
};
use racetrack_formats::export;
use racetrack_formats::syntax::Syntax;
use racetrack_solver::board::{Board, Puzzle};
use racetrack_workbench::action::Action;
use racetrack_workbench::opening::Open;
use racetrack_workbench::state::{CheckAction, CheckStage, CheckStatus, Export, Halt};
use racetrack_workbench::text::Language;
use yew::prelude::*;

use crate::ui::dispatch::Dispatch;
use crate::ui::grid::still_picture;
use crate::ui::widgets::{
    Button, block, code_block, element, flag, heading, paragraph, span, when,
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub say: Language,
    pub send: Dispatch,
    pub status: CheckStatus,
    pub is_out_of_date: bool,
    pub offers_sample: bool,
}

#[component]
pub fn Report(&Props { say, ref send, ref status, is_out_of_date, offers_sample }: &Props) -> Html {
    let report = Parts { say, send };
    let parts = match status {
        CheckStatus::Idle => vec![
            heading(say.check_title()),
            paragraph("", say.check_steps()),
            paragraph("quiet", say.check_privacy()),
            when(offers_sample, || {
                Button::new(say.try_sample()).class("outlined").on(send.on(CheckAction::UseSample))
            }),
        ],
        CheckStatus::Running(
            CheckStage::Starting | CheckStage::Downloading { percent: 100.. },
            _,
        ) => progress(say.starting_runtime().into(), None),
        CheckStatus::Running(CheckStage::Downloading { percent }, _) => {
            progress(say.downloading_python(*percent), Some((*percent as usize, 100)))
        }
        CheckStatus::Running(CheckStage::Trying(now @ Progress::Searching { done, total }), _) => {
            progress(say.progress(*now), Some((*done, *total)))
        }
        CheckStatus::Running(CheckStage::Trying(now), _) => progress(say.progress(*now), None),
        CheckStatus::Judged(verdict, syntax) => report.verdict(verdict, *syntax),
        CheckStatus::Harness(harness, syntax) => report.harness(harness, *syntax),
        CheckStatus::TooLong => {
            vec![heading(say.cannot_check()), paragraph("", say.code_too_long())]
        }
        CheckStatus::Halted(Halt::Stopped) => vec![heading(say.stopped())],
        CheckStatus::Halted(Halt::NoPython) => {
            vec![heading(say.cannot_check()), paragraph("", say.no_python())]
        }
        CheckStatus::Halted(Halt::SandboxFailed(detail)) => vec![
            heading(say.cannot_check()),
            paragraph("", say.sandbox_failed()),
            code_block(detail.clone()),
        ],
    };
    let (name, wrong) = match status {
        CheckStatus::Judged(verdict, _) => match &**verdict {
            Verdict::Passed { .. } => (Some("passed"), None),
            Verdict::Wrong { board, expected, got, .. } => {
                (Some("wrong"), Some([export::json(board), expected.to_string(), got.clone()]))
            }
            Verdict::Timeout { .. } => (Some("timeout"), None),
            Verdict::Error { .. } => (Some("error"), None),
        },
        CheckStatus::TooLong | CheckStatus::Halted(Halt::NoPython | Halt::SandboxFailed(_)) => {
            (Some("error"), None)
        }
        _ => (None, None),
    };
    let [board, expected, got] = wrong.map_or([None, None, None], |values| values.map(Some));
    html! {
        <section
            class={if is_out_of_date { "report out-of-date" } else { "report" }}
            tabindex="0"
            aria-label={say.verdict()}
            aria-live="polite"
            aria-busy={flag(status.is_running())}
            data-testid="check-verdict"
            data-verdict={name}
            data-board={board}
            data-expected={expected}
            data-got={got}
        >
            { when(is_out_of_date, || paragraph("advice", say.out_of_date())) }
            { parts }
        </section>
    }
}

fn progress(text: String, share: Option<(usize, usize)>) -> Vec<Html> {
    let (value, max) = share.map(|(done, total)| (done.to_string(), total.to_string())).unzip();
    vec![paragraph("", text.clone()), html! { <progress aria-label={text} {value} {max} /> }]
}

#[derive(Clone, Copy)]
struct Parts<'a> {
    say: Language,
    send: &'a Dispatch,
}

impl Parts<'_> {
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

    fn button(self, button: Button, action: impl Into<Action>) -> Html {
        button.on(self.send.on(action))
    }

    /// The board, with what is known about it and the ways to take it elsewhere.
    fn case(self, board: &Board, syntax: Syntax, about: Html) -> Html {
        let say = self.say;
        let test = test_case(board, right_answer(board), syntax);
        let buttons = vec![
            self.button(
                Button::new(say.open_in_edit()).class("outlined"),
                Open::Counterexample(board.clone(), None),
            ),
            self.button(Button::new(say.copy_as_test()).class("outlined"), Export::Text(test)),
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
            Open::Counterexample(board.clone(), Some(algorithm)),
        );
        block(
            "cause",
            vec![
                subheading(say.likely_cause().into()),
                paragraph("", say.algorithm_idea(algorithm, &Puzzle::standard(board.clone()))),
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

    fn harness(self, harness: &Harness, syntax: Syntax) -> Vec<Html> {
        let say = self.say;
        vec![
            heading(say.run_it_yourself(syntax.name())),
            paragraph("", say.harness_detail(harness.boards().into())),
            Button::new(say.download_file(harness.file_name))
                .class("primary")
                .on(self.send.on(CheckAction::DownloadHarness)),
            paragraph("", say.then_run()),
            code_block(harness.command),
            self.button(
                Button::new(say.copy_command()).class("outlined"),
                Export::Text(harness.command.into()),
            ),
        ]
    }
}

fn subheading(text: String) -> Html {
    element("h3", "", vec![text.into()])
}
