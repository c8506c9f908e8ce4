//! The panel beside the code: an introduction, the progress of a check, or its result.

use racetrack_check::wire::Halt;
use racetrack_check::{Progress, Verdict};
use racetrack_formats::export;
use racetrack_workbench::action::Action;
use racetrack_workbench::state::{Check, CheckAction, CheckStatus};
use racetrack_workbench::text::Language;
use yew::prelude::*;

use super::harness::harness;
use super::verdict::verdict;
use crate::ui::dispatch::Dispatch;
use crate::ui::widgets::{Button, code_block, flag, heading, paragraph, when};

pub fn report(say: Language, send: &Dispatch, check: &Check) -> Html {
    let (status, is_out_of_date) = (check.status(), check.is_out_of_date());
    let parts = match status {
        CheckStatus::Idle => vec![
            heading(say.check_title()),
            paragraph("", say.check_steps()),
            paragraph("quiet", say.check_privacy()),
            when(check.code().trim().is_empty(), || {
                Button::new(say.try_sample()).class("outlined").on(send.on(CheckAction::UseSample))
            }),
        ],
        CheckStatus::Running(now) => progress(say, *now),
        CheckStatus::Judged(judged) => verdict(say, send, judged),
        CheckStatus::Harness(file, syntax) => harness(say, send, file, *syntax),
        CheckStatus::TooLong => {
            vec![heading(say.cannot_check()), paragraph("", say.code_too_long())]
        }
        CheckStatus::Halted(Halt::Stopped) => vec![heading(say.stopped())],
        CheckStatus::Halted(reason) => vec![heading(say.cannot_check()), halt(say, reason)],
    };
    let offers_watch = check.current().runs_in_the_page()
        && matches!(status, CheckStatus::Idle | CheckStatus::Judged(_));
    let watch = when(offers_watch, || {
        Button::new(say.watch_on_my_board()).class("outlined").on(send.on(Action::WatchOwnCode))
    });

    let judged = check.judged().map(|judged| &judged.verdict);
    let name = match (judged, status) {
        (Some(Verdict::Passed { .. }), _) => Some("passed"),
        (Some(Verdict::Wrong { .. }), _) => Some("wrong"),
        (Some(Verdict::Timeout(_)), _) => Some("timeout"),
        (_, CheckStatus::Halted(Halt::Stopped)) => None,
        (Some(Verdict::Error(..)), _) | (_, CheckStatus::TooLong | CheckStatus::Halted(_)) => {
            Some("error")
        }
        _ => None,
    };
    let [board, expected, got] = match judged {
        Some(Verdict::Wrong { case, got, .. }) => {
            [export::json(&case.board), case.expected.to_string(), got.clone()].map(Some)
        }
        _ => [None, None, None],
    };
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
            data-line={judged.and_then(Verdict::line).map(|line| line.to_string())}
            data-cause={judged.and_then(Verdict::cause)}
        >
            { when(is_out_of_date, || paragraph("advice", say.out_of_date())) }
            { parts }
            { watch }
        </section>
    }
}

pub fn halt(say: Language, halt: &Halt) -> Html {
    let (text, detail) = say.halt(halt);
    [paragraph("", text), when(!detail.is_empty(), || code_block(detail.to_owned()))]
        .into_iter()
        .collect()
}

fn progress(say: Language, progress: Progress) -> Vec<Html> {
    let (share, seconds_left) = match progress {
        Progress::Downloading { percent: percent @ ..100 } => (Some((percent, 100)), None),
        Progress::Searching { done, total, seconds_left } => (Some((done, total)), seconds_left),
        _ => (None, None),
    };
    let (value, max) = share.map(|(done, total)| (done.to_string(), total.to_string())).unzip();
    let text = say.progress(progress);
    vec![
        paragraph("", text.clone()),
        html! { <progress aria-label={text} {value} {max} /> },
        paragraph("quiet", seconds_left.map(|seconds| say.time_left(seconds)).unwrap_or_default()),
    ]
}
