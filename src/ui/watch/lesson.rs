//! Whether the answer is right, and why.

use racetrack_lessons::{Judgement, Refusal};
use racetrack_solver::board::Rules;
use racetrack_workbench::editor::Edit;
use racetrack_workbench::run::Run;
use racetrack_workbench::shared::Shared;
use racetrack_workbench::state::{CounterexampleSearch, Playback};
use racetrack_workbench::text::Language;
use yew::prelude::*;

use crate::ui::dispatch::Dispatch;
use crate::ui::widgets::{Button, block, heading, paragraph, section};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub say: Language,
    pub send: Dispatch,
    pub run: Option<Shared<Run>>,
    /// Why there is no run.
    pub refusal: Option<Refusal>,
    pub search: CounterexampleSearch,
}

#[component]
pub fn JudgementCard(props: &Props) -> Html {
    let &Props { say, ref send, .. } = props;
    let (class, parts) = match (&props.run, props.refusal) {
        (Some(run), _) => judgement(props, run),
        (None, Some(Refusal::NeedsDefaultRules)) => {
            let reset = Button::new(say.use_default_rules())
                .class("primary")
                .on(send.on(Edit::SetRules(Rules::default())));
            ("judgement warning", vec![paragraph("", say.needs_default_rules()), reset])
        }
        (None, _) => ("judgement warning", vec![paragraph("", say.too_large_to_watch())]),
    };
    section(class, say.result(), parts)
}

fn judgement(&Props { say, ref send, search, .. }: &Props, run: &Run) -> (&'static str, Vec<Html>) {
    let button =
        |name: String, playback: Playback| Button::new(name).class("primary").on(send.on(playback));
    let mut notes = vec![paragraph("quiet", say.algorithm_idea(run.algorithm))];
    let (class, title, button) = match &run.judgement {
        Judgement::Unfinished => {
            return ("judgement warning", vec![paragraph("", say.too_long_to_watch())]);
        }
        Judgement::Right if run.algorithm.is_exact() => {
            ("judgement good", say.is_exact().into(), Html::default())
        }
        Judgement::Right => {
            if search == CounterexampleSearch::Failed {
                notes.push(paragraph("", say.no_counterexample()));
            }
            let (name, next) = if search == CounterexampleSearch::Running {
                (say.searching_counterexample(), CounterexampleSearch::Idle)
            } else {
                (say.find_counterexample(), CounterexampleSearch::Running)
            };
            (
                "judgement warning",
                say.was_lucky().into(),
                button(name.into(), Playback::SetCounterexampleSearch(next)),
            )
        }
        Judgement::Wrong(mistake) => {
            let mut jump = Html::default();
            if let Some(mistake) = mistake {
                notes.insert(0, paragraph("", say.mistake(mistake)));
                jump = button(say.go_to_step(mistake.step.into()), Playback::Mistake);
            }
            let right =
                run.best.as_ref().map_or(say.no_route().into(), |best| say.amount(best.cost()));
            ("judgement bad", say.is_too_high(&right), jump)
        }
    };
    let answer = run.recording.tally.and_then(|tally| tally.answer);
    let (cost, shown) = answer.map_or(("none".into(), say.no_route().into()), |answer| {
        (answer.to_string(), say.amount(answer))
    });
    notes.insert(
        0,
        block(
            "title",
            vec![
                html! { <strong data-testid="watch-result" data-cost={cost}>{ shown }</strong> },
                heading(title),
            ],
        ),
    );
    (class, vec![block("words", notes), button])
}
