//! Events that belong to the whole page: paste, drop, shortcuts, and the life of the tab.

use gloo_events::{EventListener, EventListenerOptions};
use racetrack_workbench::action::{Action, Mode};
use racetrack_workbench::editor::Edit;
use racetrack_workbench::opening::Open;
use racetrack_workbench::saving::StoreAction;
use racetrack_workbench::state::Playback;
use wasm_bindgen::JsCast;
use web_sys::{
    ClipboardEvent, DataTransfer, DragEvent, Element, Event, EventTarget, KeyboardEvent,
};
use yew::{Callback, TargetCast};

use super::browser::{document, window};
use super::{address, files, storage};

const TEXT_FIELDS: &str = "textarea, input:not([type=range], [type=file])";
const USES_ARROWS: &str = "input, select, [role=grid]";

/// The listener lasts as long as the page.
fn listen(
    target: &EventTarget,
    name: &'static str,
    send: &Callback<Action>,
    handler: impl Fn(&Event, &Callback<Action>) + 'static,
) {
    let (send, options) = (send.clone(), EventListenerOptions::enable_prevent_default());
    EventListener::new_with_options(target, name, options, move |event| handler(event, &send))
        .forget();
}

pub fn follow_the_tab(send: &Callback<Action>) {
    let window = window();
    listen(&window, "popstate", send, |_, send| {
        send.emit(StoreAction::Navigated(address::location()).into());
    });
    listen(&window, "pagehide", send, |_, send| send.emit(StoreAction::Leaving.into()));
    listen(&document(), "visibilitychange", send, |_, send| {
        let action = if document().hidden() {
            StoreAction::Leaving
        } else {
            StoreAction::Refresh(storage::local_work())
        };
        send.emit(action.into());
    });
}

pub fn take_input(send: &Callback<Action>, mode: impl Fn() -> Mode + 'static) {
    let document = document();
    listen(&document, "paste", send, |event, send| {
        receive(event, event.unchecked_ref::<ClipboardEvent>().clipboard_data(), send);
    });
    listen(&document, "drop", send, |event, send| {
        receive(event, event.unchecked_ref::<DragEvent>().data_transfer(), send);
    });
    listen(&document, "dragover", send, |event, _| event.prevent_default());
    listen(&document, "keydown", send, move |event, send| shortcut(event, send, mode()));
}

fn is_in(event: &Event, selector: &str) -> bool {
    event
        .target_dyn_into::<Element>()
        .is_some_and(|target| matches!(target.closest(selector), Ok(Some(_))))
}

/// A spreadsheet puts a picture on the clipboard beside its text, so a paste prefers the text.
fn receive(event: &Event, data: Option<DataTransfer>, send: &Callback<Action>) {
    let Some(data) = data else { return };
    let text = data.get_data("text/plain").unwrap_or_default();
    let file = data
        .files()
        .and_then(|files| files.get(0))
        .filter(|_| text.is_empty() || event.type_() == "drop");
    if is_in(event, TEXT_FIELDS) && (file.is_none() || event.type_() == "paste") {
        return;
    }
    event.prevent_default();
    match file {
        Some(file) => files::open(file, send.clone()),
        None => send.emit(Action::Open(Open::Text(text))),
    }
}

fn shortcut(event: &Event, send: &Callback<Action>, mode: Mode) {
    // A form's autofill sends a `keydown` that is no `KeyboardEvent`.
    let Some(key) =
        event.dyn_ref::<KeyboardEvent>().filter(|key| !key.alt_key() && !is_in(event, TEXT_FIELDS))
    else {
        return;
    };
    if key.ctrl_key() || key.meta_key() {
        // The letter, where the layout has letters, and otherwise the key's place.
        let letter = Some(key.key())
            .filter(|letter| letter.is_ascii())
            .unwrap_or_else(|| key.code().replace("Key", ""));
        let edit = match (letter.to_ascii_lowercase().as_str(), key.shift_key()) {
            ("z", false) => Edit::Undo,
            ("z", true) | ("y", false) => Edit::Redo,
            _ => return,
        };
        event.prevent_default();
        send.emit(Action::Edit(edit));
    } else if mode == Mode::Watch && !is_in(event, "[popover]") {
        let spare = Playback::from_spare_key(&key.key()).filter(|_| !is_in(event, USES_ARROWS));
        if let Some(playback) = Playback::from_code(&key.code()).or(spare) {
            event.prevent_default();
            send.emit(Action::Playback(playback));
        }
    }
}
