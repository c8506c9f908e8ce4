//! The bands of the page, and what every part of it is drawn from.

use yew::prelude::*;

use super::check::Check;
use super::grid::Caches;
use super::message::Message;
use super::widgets::on_click;
use crate::session::{Action, Mode, Session};
use crate::text::Language;

/// The other files of `ui` add a method for each part.
#[derive(Clone, Copy)]
pub struct Page<'a> {
    pub session: &'a Session,
    pub say: Language,
    pub send: &'a Callback<Message>,
    pub caches: &'a Caches,
    pub has_earlier_board: bool,
    pub fits_in_link: bool,
}

impl Page<'_> {
    pub fn view(self) -> Html {
        let mode = self.session.mode;
        let (class, bar, aside, foot) = match mode {
            Mode::Watch => {
                ("workspace watching", self.player(), self.search_panel(), self.lesson())
            }
            Mode::Edit | Mode::Check => {
                ("workspace", self.result(), Html::default(), self.inspector())
            }
        };
        html! {
            <>
                { self.header() }
                <main>
                    { self.notices() }
                    if mode != Mode::Check {
                        <div {class}>
                            <div class="bar">{ bar }{ self.tools() }</div>
                            { self.panes() }
                            { aside }
                            { foot }
                        </div>
                    }
                    // It stays mounted, so that a verdict is still there after a visit to Watch.
                    <Check is_shown={mode == Mode::Check} say={self.say} send={self.send} />
                    { self.announcements() }
                </main>
            </>
        }
    }

    pub fn on(self, action: Action) -> Callback<MouseEvent> {
        on_click(self.send, Message::Act(action))
    }
}
