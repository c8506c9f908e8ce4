//! Watch mode's own bands.

mod comparison;
mod lesson;
mod player;
mod step;

use yew::prelude::*;

use super::page::Page;
use super::widgets::{Button, group, section};
use crate::session::{Action, Playback};

impl Page<'_> {
    fn on_play(self, playback: Playback) -> Callback<MouseEvent> {
        self.on(Action::Playback(playback))
    }

    /// The panel beside the table.
    pub fn search_panel(self) -> Html {
        let (say, compares) = (self.say, self.session.watch.compares);
        let tab = |name: &'static str, shows| {
            Button::new(name)
                .pressed(compares == shows)
                .on(self.on_play(Playback::ShowComparison(shows)))
        };
        let tabs = group(
            "segments",
            say.details(),
            vec![tab(say.this_step(), false), tab(say.compare(), true)],
        );
        let content = if compares { self.comparison() } else { self.step().unwrap_or_default() };
        section(
            "search",
            say.details(),
            vec![tabs, html! { <div class="scroller" tabindex="0">{ content }</div> }],
        )
    }
}
