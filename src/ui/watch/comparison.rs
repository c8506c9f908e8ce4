//! All ten algorithms on the present board.

use yew::prelude::*;

use crate::lessons::{Algorithm, Refusal, Tally};
use crate::session::Playback;
use crate::text::Grouped;
use crate::ui::page::Page;
use crate::ui::widgets::{Button, element};

impl Page<'_> {
    pub(super) fn comparison(self) -> Html {
        let (say, watch) = (self.say, &self.session.watch);
        let right = self.session.solving.latest.as_ref().and_then(|solution| solution.total());
        let cell = |tag, class, text: String| element(tag, class, vec![text.into()]);
        let figures = |outcome: Result<Option<Tally>, Refusal>| match outcome {
            Ok(Some(Tally { answer, taken, peak_waiting })) => {
                let (class, mark) = if answer == right { ("good", '✓') } else { ("bad", '✗') };
                let answer = answer.map_or("–".into(), |answer| Grouped(answer).to_string());
                let counts = [taken, peak_waiting]
                    .map(|count| cell("td", "", Grouped::from(count).to_string()));
                [cell("td", class, format!("{answer} {mark}"))].into_iter().chain(counts).collect()
            }
            unfinished => {
                let reason = match unfinished {
                    Err(Refusal::NeedsDefaultRules) => say.default_rules_only(),
                    _ => say.run_too_long(),
                };
                html! { <td class="quiet" colspan="3">{ reason }</td> }
            }
        };
        let row = |(algorithm, &outcome): (Algorithm, _)| {
            let name =
                Button::new(say.algorithm_name(algorithm)).pressed(algorithm == watch.algorithm);
            element(
                "tr",
                "",
                vec![
                    element("th", "", vec![name.on(self.on_play(Playback::Choose(algorithm)))]),
                    figures(outcome),
                ],
            )
        };
        let titles = [say.algorithm(), say.answer(), say.states_taken(), say.peak_queue()]
            .map(|title| cell("th", "", title.into()));
        let body = element("tbody", "", Algorithm::all().zip(&watch.comparison).map(row).collect());
        element(
            "table",
            "comparison",
            vec![element("thead", "", vec![element("tr", "", titles.into())]), body],
        )
    }
}
