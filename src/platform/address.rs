//! Keeps the autosave and the address bar in step with the session.

use gloo_timers::callback::Timeout;
use racetrack_formats::link::{self, Bookmark};
use racetrack_solver::prelude::*;
use racetrack_workbench::action::Action;
use racetrack_workbench::autosave::{Autosave, Storage};
use racetrack_workbench::effect::Effect;
use racetrack_workbench::notice::Notice;
use racetrack_workbench::session::Session;
use wasm_bindgen::JsValue;
use yew::Callback;

use super::browser::window;
use super::storage::BrowserStorage;

/// Browsers refuse more than about three changes of address a second.
const INTERVAL_MS: u32 = 350;
/// Larger boards are written only after a pause, so that packing them does not delay the route.
const MAX_PROMPT_CELLS: usize = 256 * 256;
/// An address that the page was left with before it could be brought up to date.
const OUTDATED_ADDRESS: &str = "racetrack.outdated-address";

pub struct AddressSync {
    pub autosave: Autosave<BrowserStorage>,
    /// As of the last write.
    pub fits_in_link: bool,
    /// The revision and the bookmark that the address shows.
    written: Option<(u64, Option<Bookmark>)>,
    waiting: Option<Timeout>,
    send: Callback<Action>,
    on_due: Callback<()>,
}

/// What follows the `#`.
pub fn address() -> String {
    let hash = window().location().hash().unwrap_or_default();
    // Some chat programs escape `&` and `=`.
    let plain = js_sys::decode_uri_component(&hash).map_or(hash, String::from);
    plain.trim_start_matches('#').to_owned()
}

fn is_prompt(session: &Session) -> bool {
    session.puzzle().board().area() <= MAX_PROMPT_CELLS
}

fn page_url() -> String {
    let href = window().location().href().unwrap_or_default();
    href.split('#').next().unwrap_or_default().to_owned()
}

impl AddressSync {
    /// `on_due` must lead to a call of [`Self::catch_up`].
    pub fn begin(send: Callback<Action>, on_due: Callback<()>) -> (Self, Session, Vec<Effect>) {
        let outdated = BrowserStorage::ThisTab.get(OUTDATED_ADDRESS).ok().flatten();
        _ = BrowserStorage::ThisTab.set(OUTDATED_ADDRESS, "");
        let address = Some(address())
            .filter(|address| Some(address) != outdated.as_ref())
            .unwrap_or_default();
        let (autosave, session, effects) = Autosave::begin(
            BrowserStorage::Lasting,
            super::language::preferred(),
            &address,
            page_url(),
        );
        let mut sync =
            Self { autosave, fits_in_link: true, written: None, waiting: None, send, on_due };
        if session.notices().shown().iter().any(|notice| matches!(notice, Notice::BadLink(_))) {
            // The link stays in the address until the first edit, so that it can be looked at.
            sync.written = Some(Self::state(&session));
        } else {
            sync.write(&session);
        }
        (sync, session, effects)
    }

    fn state(session: &Session) -> (u64, Option<Bookmark>) {
        (session.editor().revision(), session.bookmark())
    }

    fn is_behind(&self, session: &Session) -> bool {
        self.written != Some(Self::state(session))
    }

    /// Call after every change. A quiet page is written at once, and a busy one at intervals.
    pub fn changed(&mut self, session: &Session) {
        // The autosave must see the revision at which a link was opened, even if nothing is written.
        self.autosave.is_behind(session);
        if !self.is_behind(session) || session.editor().is_in_stroke() {
            return;
        }
        let is_prompt = is_prompt(session);
        if is_prompt && self.waiting.is_some() {
            return;
        }
        if is_prompt {
            self.write(session);
        }
        let on_due = self.on_due.clone();
        self.waiting = Some(Timeout::new(INTERVAL_MS, move || on_due.emit(())));
    }

    pub fn catch_up(&mut self, session: &Session) {
        self.waiting = None;
        if self.is_behind(session) && !session.editor().is_in_stroke() {
            self.write(session);
        }
    }

    /// Call when the page is left. A reload has chosen its address by then.
    pub fn leave(&mut self, session: &Session) {
        if self.autosave.is_behind(session) {
            _ = BrowserStorage::ThisTab.set(OUTDATED_ADDRESS, &address());
            self.write(session);
        }
    }

    fn write(&mut self, session: &Session) {
        let board = link::encode(session.puzzle());
        if let Some(error) = self.autosave.save(session, &board) {
            let send = self.send.clone();
            wasm_bindgen_futures::spawn_local(async move {
                send.emit(Action::Notify(Notice::Storage(error)));
            });
        }
        let link = session.link(&board);
        self.fits_in_link = link.is_some();
        let url = link.unwrap_or_else(page_url);
        if window()
            .history()
            .and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(&url)))
            .is_ok()
        {
            self.written = Some(Self::state(session));
        }
    }
}
