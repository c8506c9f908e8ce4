//! The header's menus. They are native popovers, which close on Escape and give the focus back.

mod examples;
mod help;
mod open;
mod rules;
mod share;
mod size;

use racetrack_solver::board::Rules;
use racetrack_workbench::text::Language;
use yew::prelude::*;

use super::dispatch::Dispatch;
use super::icons::Icon;
use super::widgets::{Button, group};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub say: Language,
    pub send: Dispatch,
    pub rows: usize,
    pub columns: usize,
    pub rules: Rules,
    pub has_earlier_board: bool,
    pub fits_in_link: bool,
}

#[component]
pub fn Menus(props: &Props) -> Html {
    let &Props { say, ref send, rows, columns, rules, has_earlier_board, fits_in_link } = props;
    let size_button =
        Button::new(format!("{rows}×{columns}")).label(format!("{} {rows}×{columns}", say.size()));
    let rules_button = match Button::new(say.rules()) {
        plain if rules == Rules::default() => plain,
        plain => plain.class("changed").label(format!("{} ({})", say.rules(), say.custom_rules())),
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
            html! { <open::OpenMenu {say} {send} {has_earlier_board} /> },
        ),
        menu(
            share::ID,
            say.share(),
            Button::new(say.share()),
            html! { <share::Share {say} {send} {fits_in_link} /> },
        ),
        menu(help::ID, say.help(), Button::of_icon(Icon::Help, say.help()), help::help(say)),
    ];
    group("menus", say.menus(), menus)
}

fn menu(id: &'static str, label: &'static str, button: Button, content: Html) -> Html {
    html! {
        <>
            { button.toggles(id).on(Callback::noop()) }
            <div {id} class="menu" popover="auto" role="dialog" aria-label={label} tabindex="0">{ content }</div>
        </>
    }
}
