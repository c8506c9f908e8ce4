//! Messages: those that stay, those that pass, and those for screen readers alone.

use std::rc::Rc;

use racetrack_solver::board::Rules;
use racetrack_workbench::action::Action;
use racetrack_workbench::editor::Edit;
use racetrack_workbench::moment::Moment;
use racetrack_workbench::notice::{Notice, Opened, Toast};
use racetrack_workbench::opening::Open;
use racetrack_workbench::saving::StoreAction;
use racetrack_workbench::shared::Shared;
use racetrack_workbench::solution::Solution;
use racetrack_workbench::state::Export;
use racetrack_workbench::text::{Language, title_and_size};
use yew::prelude::*;

use super::dispatch::Dispatch;
use super::grid::focus_board;
use super::icons::Icon;
use super::widgets::{Button, Select, option, paragraph};

pub fn notice_list(say: Language, send: &Dispatch, notices: &[Notice], rules: Rules) -> Html {
    let view = |(index, notice): (usize, &Notice)| {
        let dismiss = send.on(Action::Dismiss(index));
        let controls = controls(say, send, notice, rules, index);
        banner(say, notice.is_error(), say.notice(notice, rules), controls, Some(dismiss))
    };
    notices.iter().enumerate().map(view).collect()
}

/// One that cannot be dismissed goes when it no longer holds.
pub fn banner(
    say: Language,
    is_error: bool,
    text: String,
    controls: Vec<Html>,
    dismiss: Option<Callback<MouseEvent>>,
) -> Html {
    let (class, role) = if is_error { ("notice error", Some("alert")) } else { ("notice", None) };
    let close = |dismiss: Callback<MouseEvent>| {
        Button::of_icon(Icon::Close, say.dismiss()).on(dismiss.reform(focus_board))
    };
    html! {
        <div {class} {role}>
            { paragraph("", text) }
            { controls }
            { dismiss.map(close) }
        </div>
    }
}

fn controls(
    say: Language,
    send: &Dispatch,
    notice: &Notice,
    rules: Rules,
    index: usize,
) -> Vec<Html> {
    let button = |name: &'static str| Button::new(name).class("outlined");
    let save = |text: &Rc<str>| {
        button(say.save_as_file())
            .on(send.on(Export::TextFile("racetrack-unreadable.txt", text.clone())))
    };
    let mut controls = Vec::new();
    match notice {
        Notice::Opened(opened) => {
            if opened.boards.len() > 1 {
                controls.push(board_chooser(say, send, opened));
            }
            if let Some(preset) = opened.suggestion(rules) {
                controls.push(
                    button(say.use_those_rules()).on(send.on(Edit::SetRules(preset.rules()))),
                );
            }
        }
        Notice::UnreadableEntry(text) => controls.push(save(text)),
        Notice::UnreadableStored(item) => {
            let (send, discarded) = (send.clone(), item.clone());
            let discard = Callback::from(move |_| {
                send.emit(StoreAction::DiscardUnreadable(discarded.clone()));
                send.emit(Action::Dismiss(index));
            });
            controls.extend([save(&item.value), button(say.discard()).on(discard)]);
        }
        _ => {}
    }
    controls
}

fn board_chooser(say: Language, send: &Dispatch, opened: &Opened) -> Html {
    let choice = |(index, found)| option(format!("{}. {}", index + 1, title_and_size(found)), None);
    html! {
        <Select label={say.choose_board()} chosen={opened.chosen} on_choose={send.with(Open::Choice)}>
            { opened.boards.iter().enumerate().map(choice).collect::<Html>() }
        </Select>
    }
}

#[derive(Properties, PartialEq)]
pub struct AnnouncerProps {
    pub say: Language,
    pub solution: Option<Shared<Solution>>,
    pub moment: Option<Moment>,
}

/// Tells a screen reader the total, or what a step of Watch did.
#[component]
pub fn Announcer(AnnouncerProps { say, solution, moment }: &AnnouncerProps) -> Html {
    let total = solution.as_ref().map(|solution| say.sum(solution.route.as_deref()));
    let sentence = moment.as_ref().map(|moment| match moment {
        Moment::Lesson(step) => say.sentence(step.recording(), step.number),
        Moment::Own(step) => say.own_sentence(step),
    });
    live_region("unseen", total.or(sentence))
}

pub fn toast_box(say: Language, toast: Option<&Toast>, rules: Rules) -> Html {
    live_region("toast", toast.map(|toast| say.toast(toast, rules)))
}

fn live_region(class: &'static str, text: Option<String>) -> Html {
    html! { <div {class} role="status" aria-live="polite">{ text.map(|text| paragraph("", text)) }</div> }
}
