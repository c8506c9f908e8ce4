//! The header's menus. They are native popovers, which close on Escape and give the focus back.

mod examples;
mod help;
mod open;
mod rules;
mod share;
mod size;

use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::icons::Icon;
use super::page::Page;
use super::widgets::{Button, group};
use crate::board::Rules;

impl Page<'_> {
    pub fn menus(self) -> Html {
        let (say, send, puzzle) = (self.say, self.send, self.session.puzzle());
        let (rows, columns, rules) =
            (puzzle.board().rows(), puzzle.board().columns(), puzzle.rules());
        let size_button = Button::new(format!("{rows}×{columns}"))
            .label(format!("{} {rows}×{columns}", say.size()));
        let rules_button = match Button::new(say.rules()) {
            plain if rules == Rules::default() => plain,
            plain => {
                plain.class("changed").label(format!("{} ({})", say.rules(), say.custom_rules()))
            }
        };
        let menus = vec![
            menu(
                examples::ID,
                say.examples(),
                Button::new(say.examples()),
                html! { <examples::Examples {say} {send} /> },
            ),
            menu(
                size::ID,
                say.size(),
                size_button.class("size"),
                html! { <size::Size {say} {send} {rows} {columns} /> },
            ),
            menu(
                rules::ID,
                say.rules(),
                rules_button,
                html! { <rules::RulesPanel {say} {send} {rules} /> },
            ),
            menu(
                open::ID,
                say.open(),
                Button::new(say.open()),
                html! { <open::Open {say} {send} has_earlier_board={self.has_earlier_board} /> },
            ),
            menu(share::ID, say.share(), Button::new(say.share()), self.share()),
            menu(help::ID, say.help(), Button::of_icon(Icon::Help, say.help()), self.help()),
        ];
        group("menus", say.menus(), menus)
    }
}

fn menu(id: &'static str, label: &'static str, button: Button, content: Html) -> Html {
    html! {
        <>
            { button.toggles(id).on(Callback::noop()) }
            <div {id} class="menu" popover="auto" role="dialog" aria-label={label} tabindex="0">{ content }</div>
        </>
    }
}

/// For a menu that closes on something other than a press of one of its buttons.
fn close(id: &str) {
    let menu = crate::platform::document().get_element_by_id(id);
    menu.inspect(|menu| _ = menu.unchecked_ref::<web_sys::HtmlElement>().hide_popover());
}
