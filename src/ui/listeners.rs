//! Events that belong to the whole page: paste, drop, shortcuts, and the address.

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DataTransfer, DragEvent, Element, EventTarget, File};
use yew::prelude::*;

use super::message::Message;
use crate::api;
use crate::editor::Edit;
use crate::platform::{self, files};
use crate::session::{Action, Playback};

const TEXT_FIELDS: &str = "textarea, input:not([type=range], [type=file])";
const USES_ARROWS: &str = "input, select, [role=grid]";

type Handler = fn(&Event, &Callback<Message>);

pub fn attach(send: &Callback<Message>) -> Vec<EventListener> {
    let (window, document) = (platform::window(), platform::document());
    let listen = |target: &EventTarget, name: &'static str, handler: Handler| {
        let (send, options) = (send.clone(), EventListenerOptions::enable_prevent_default());
        EventListener::new_with_options(target, name, options, move |event| handler(event, &send))
    };
    let mut listeners = vec![
        listen(&document, "paste", |event, send| {
            receive(event, event.unchecked_ref::<ClipboardEvent>().clipboard_data(), send);
        }),
        listen(&document, "drop", |event, send| {
            receive(event, event.unchecked_ref::<DragEvent>().data_transfer(), send);
        }),
        listen(&document, "dragover", |event, _| event.prevent_default()),
        listen(&document, "keydown", shortcut),
        listen(&document, "visibilitychange", |_, send| send.emit(Message::Leaving)),
        listen(&window, "pagehide", |_, send| send.emit(Message::Leaving)),
        listen(&window, "hashchange", |_, send| {
            if let Some(address) = Some(platform::address()).filter(|address| !address.is_empty()) {
                send.emit(Message::Act(Action::OpenLink(address)));
            }
        }),
    ];
    if let Ok(Some(dark)) = window.match_media("(prefers-color-scheme: dark)") {
        listeners.push(listen(&dark, "change", |_, send| send.emit(Message::ThemeChanged)));
    }
    listeners
}

fn is_in(event: &Event, selector: &str) -> bool {
    event
        .target_dyn_into::<Element>()
        .is_some_and(|target| matches!(target.closest(selector), Ok(Some(_))))
}

/// A spreadsheet puts a picture on the clipboard beside its text, so a paste prefers the text.
fn receive(event: &Event, data: Option<DataTransfer>, send: &Callback<Message>) {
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
        Some(file) => open_file(file, send),
        None => open_text(&text, send),
    }
}

pub fn open_file(file: File, send: &Callback<Message>) {
    let send = send.clone();
    wasm_bindgen_futures::spawn_local(
        async move { send.emit(Message::Act(files::open(file).await)) },
    );
}

pub fn open_text(text: &str, send: &Callback<Message>) {
    send.emit(Message::Act(Action::OpenRead { name: None, read: api::read_text(text) }));
}

fn shortcut(event: &Event, send: &Callback<Message>) {
    // A form's autofill sends a `keydown` that is no `KeyboardEvent`.
    let Some(key) =
        event.dyn_ref::<KeyboardEvent>().filter(|key| !key.alt_key() && !is_in(event, TEXT_FIELDS))
    else {
        return;
    };
    let edit = |edit| Message::Act(Action::Edit(edit));
    if key.ctrl_key() || key.meta_key() {
        // The letter, where the layout has letters, and otherwise the key's place.
        let letter = Some(key.key())
            .filter(|letter| letter.is_ascii())
            .unwrap_or_else(|| key.code().replace("Key", ""));
        let message = match (letter.to_ascii_lowercase().as_str(), key.shift_key()) {
            ("z", false) => edit(Edit::Undo),
            ("z", true) | ("y", false) => edit(Edit::Redo),
            _ => return,
        };
        event.prevent_default();
        send.emit(message);
    } else if !is_in(event, "[popover]") {
        let spare = Playback::from_spare_key(&key.key()).filter(|_| !is_in(event, USES_ARROWS));
        if let Some(playback) = Playback::from_code(&key.code()).or(spare) {
            send.emit(Message::PlayerKey(playback));
        }
    }
}
