//! The user's code, its language, and the buttons that run it.

use racetrack_formats::syntax::Syntax;
use racetrack_workbench::saving::Listing;
use racetrack_workbench::state::CheckAction;
use racetrack_workbench::text::Language;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::platform::browser::fresh_seed;
use crate::ui::dispatch::Dispatch;
use crate::ui::library::EntryList;
use crate::ui::widgets::{Button, Select, block, heading, menu, option, section, when};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub say: Language,
    pub send: Dispatch,
    pub code: AttrValue,
    /// Another solution gets another box, or the browser's undo would mix the two.
    pub opened: u32,
    pub detected: Syntax,
    pub chosen: Option<Syntax>,
    pub solutions: Listing,
    pub is_running: bool,
}

#[component]
pub fn CodeBox(props: &Props) -> Html {
    let &Props { say, ref send, ref code, opened, detected, chosen, ref solutions, is_running } =
        props;
    let automatic =
        if code.trim().is_empty() { say.detect().into() } else { say.detected(detected.name()) };
    let choices: Vec<Option<Syntax>> = [None].into_iter().chain(Syntax::ALL.map(Some)).collect();
    let name =
        |choice: &Option<Syntax>| choice.map_or(automatic.clone(), |syntax| syntax.name().into());
    let languages: Html = choices.iter().map(|choice| option(name(choice), None)).collect();
    let chosen = choices.iter().position(|&choice| choice == chosen).unwrap_or(0);
    let on_choose = send
        .with(move |index: usize| CheckAction::SetSyntax(choices.get(index).copied().flatten()));
    let run = || CheckAction::Run { seed: fresh_seed() };
    let controls = vec![
        heading(say.your_solution()),
        solutions_menu(say, send, solutions),
        html! { <Select label={say.code_language()} {chosen} {on_choose}>{ languages }</Select> },
        when(is_running, || {
            Button::new(say.stop()).class("outlined").on(send.on(CheckAction::Stop))
        }),
        Button::new(say.run_check())
            .class("primary")
            .test_id("check-run")
            .idle(is_running)
            .on(send.with(move |_| run())),
    ];
    let oninput = send.with(|event: InputEvent| {
        CheckAction::Type(event.target_unchecked_into::<HtmlTextAreaElement>().value())
    });
    let onkeydown = send.sometimes(move |event: KeyboardEvent| {
        (event.key() == "Enter" && (event.ctrl_key() || event.meta_key())).then(|| run().into())
    });
    let editor = html! {
        <textarea
            key={opened}
            data-testid="check-code"
            aria-label={say.your_solution()}
            placeholder={say.code_placeholder()}
            spellcheck="false"
            autocapitalize="off"
            wrap="off"
            value={code.clone()}
            {oninput}
            {onkeydown}
        />
    };
    section("code", say.your_solution(), vec![block("controls", controls), editor])
}

/// It is offered once there is a solution other than the one on screen.
fn solutions_menu(say: Language, send: &Dispatch, solutions: &Listing) -> Html {
    const ID: &str = "solutions-menu";
    let has_others =
        solutions.deleted.is_some() || solutions.rows().any(|row| !solutions.is_on_screen(row));
    let list = html! { <EntryList {say} {send} listing={solutions.clone()} menu={ID} hint="" /> };
    when(has_others, || {
        menu(ID, say.my_solutions(), Button::new(say.my_solutions()).class("outlined"), list)
    })
}
