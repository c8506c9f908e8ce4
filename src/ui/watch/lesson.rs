//! The bottom band: whether the answer is right and why, and the selected cell's steps.

use yew::prelude::*;

use crate::board::{Heading, Rules};
use crate::editor::Edit;
use crate::lessons::{Judgement, Recording, Refusal};
use crate::session::{Action, Hunt, Playback, Run};
use crate::text::Grouped;
use crate::ui::page::Page;
use crate::ui::widgets::{Button, block, element, group, heading, paragraph, section, span};

const MAX_LISTED_STEPS: usize = 40;

impl Page<'_> {
    pub fn lesson(self) -> Html {
        let say = self.say;
        let (class, parts) = match &self.session.watch.run {
            Some(Ok(run)) => self.judgement(run),
            Some(Err(Refusal::NeedsDefaultRules)) => {
                let reset = Button::new(say.use_default_rules())
                    .class("primary")
                    .on(self.on(Action::Edit(Edit::SetRules(Rules::default()))));
                ("judgement warning", vec![paragraph("", say.needs_default_rules()), reset])
            }
            Some(Err(Refusal::BoardTooLarge)) | None => {
                ("judgement warning", vec![paragraph("", say.too_large_to_watch())])
            }
        };
        let history = self.session.watched().map(|run| self.cell_history(&run.recording));
        block("lesson-band", vec![section(class, say.result(), parts), history.unwrap_or_default()])
    }

    fn judgement(self, run: &Run) -> (&'static str, Vec<Html>) {
        let (say, watch) = (self.say, &self.session.watch);
        let mut notes = vec![paragraph("quiet", say.algorithm_idea(watch.algorithm))];
        let (class, title, button) = match &run.judgement {
            Judgement::Unfinished => {
                return ("judgement warning", vec![paragraph("", say.too_long_to_watch())]);
            }
            Judgement::Right if watch.algorithm.is_exact() => {
                ("judgement good", say.is_exact().into(), Html::default())
            }
            Judgement::Right => {
                let (name, next) = if watch.hunt == Hunt::Running {
                    (say.hunting(), Hunt::Idle)
                } else {
                    (say.find_counterexample(), Hunt::Running)
                };
                notes
                    .extend((watch.hunt == Hunt::Failed).then(|| paragraph("", say.hunt_failed())));
                (
                    "judgement warning",
                    say.was_lucky().into(),
                    Button::new(name).class("primary").on(self.on_play(Playback::SetHunt(next))),
                )
            }
            Judgement::Wrong(mistake) => {
                notes.insert(0, paragraph("", say.mistake(mistake)));
                let jump = Button::new(say.go_to_step(mistake.step.into()))
                    .class("primary")
                    .on(self.on_play(Playback::Mistake));
                ("judgement bad", say.is_too_high(&say.amount(mistake.lost.total)), jump)
            }
        };
        let answer = run.recording.tally.and_then(|tally| tally.answer);
        let (cost, shown) = answer.map_or(("none".into(), say.no_route().into()), |answer| {
            (answer.to_string(), say.amount(answer))
        });
        notes.insert(0, block("title", vec![html! { <strong data-testid="watch-result" data-cost={cost}>{ shown }</strong> }, heading(title)]));
        (class, vec![block("words", notes), button])
    }

    fn cell_history(self, recording: &Recording) -> Html {
        let (say, cell) = (self.say, self.session.inspected());
        let entries = self.session.source().entries(cell);
        let entry = |heading: Heading| {
            let cost =
                entries[heading.index()].map_or("–".into(), |cost| Grouped(cost).to_string());
            span("", format!("{} {cost} ", heading.arrow()))
        };
        let jump = |step: usize| {
            let button = Button::new(Grouped::from(step).to_string());
            button
                .class("outlined")
                .pressed(step == self.session.watch.step)
                .on(self.on_play(Playback::Seek(step)))
        };
        let mut steps = recording.steps_touching(cell);
        let mut listed: Vec<Html> = steps.by_ref().take(MAX_LISTED_STEPS).map(jump).collect();
        listed.extend(match steps.count() {
            0 => listed.is_empty().then(|| span("quiet", say.no_steps_here())),
            more => Some(span("quiet", say.and_more(more.into()))),
        });
        let title = block(
            "title",
            vec![
                heading(cell.to_string()),
                element("span", "entries", Heading::CLOCKWISE.map(entry).into()),
            ],
        );
        section(
            "history",
            say.inspector(),
            vec![
                title,
                paragraph("quiet", say.steps_here()),
                group("steps", say.steps_here(), listed),
            ],
        )
    }
}
