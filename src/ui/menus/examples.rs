//! The official examples and the traps.

use yew::prelude::*;

use crate::board::Puzzle;
use crate::generate::Example;
use crate::session::Action;
use crate::solver::cheapest_route;
use crate::text::Language;
use crate::ui::message::Message;
use crate::ui::widgets::{Button, heading, on_click, span};

pub const ID: &str = "examples-menu";

#[derive(Properties, PartialEq)]
pub struct Props {
    pub say: Language,
    pub send: Callback<Message>,
}

#[component]
pub fn Examples(&Props { say, ref send }: &Props) -> Html {
    let item = |example: Example| {
        let puzzle = Puzzle::standard(example.board());
        let (side, cost) =
            (puzzle.board().rows(), cheapest_route(&puzzle).map_or(0, |route| route.cost()));
        let body = [
            span("", say.example(example)),
            span("quiet", format!(" {side}×{side} · {}", say.amount(cost))),
        ];
        let open = on_click(send, Message::Act(Action::OpenExample(example)));
        Button::of_html(body.into_iter().collect()).class("item").toggles(ID).on(open)
    };
    let official =
        [heading(say.official_examples())].into_iter().chain(Example::OFFICIAL.map(item));
    official.chain([heading(say.traps())]).chain(Example::TRAPS.map(item)).collect()
}
