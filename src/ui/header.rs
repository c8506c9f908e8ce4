//! The top band: name, modes, menus and language.

use yew::prelude::*;

use super::grid::focus_board;
use super::page::Page;
use super::widgets::{Button, element, group, span, when};
use crate::session::{Action, Mode};

impl Page<'_> {
    pub fn header(self) -> Html {
        let say = self.say;
        let modes = [
            (Mode::Edit, say.edit(), "mode-edit"),
            (Mode::Watch, say.watch(), "mode-watch"),
            (Mode::Check, say.check(), "mode-check"),
        ];
        let mode_button = |(mode, name, test_id): (Mode, &'static str, _)| {
            Button::new(name)
                .test_id(test_id)
                .pressed(self.session.mode == mode)
                .on(self.on(Action::SetMode(mode)))
        };
        let (other, skip) = (say.other(), Button::new(say.skip_to_board()).class("skip primary"));
        html! {
            <header>
                { when(self.session.mode != Mode::Check, || skip.on(Callback::noop().reform(focus_board))) }
                { element("h1", "", vec![span("name", "Racetrack"), span("tagline", say.tagline())]) }
                { group("segments modes", say.modes(), modes.map(mode_button).into()) }
                { self.menus() }
                <button type="button" class="language" lang={other.tag()} onclick={self.on(Action::SetLanguage(other))}>
                    { other.own_name() }
                </button>
            </header>
        }
    }
}
