//! Keeps the autosave and the address bar in step with the session.

use gloo_timers::callback::Timeout;
use wasm_bindgen::JsValue;
use yew::Callback;

use super::{BrowserStorage, window};
use crate::format::link::{self, Bookmark};
use crate::session::{Notice, Session, Shelf, Storage};

/// Browsers refuse more than about three changes of address a second.
const INTERVAL_MS: u32 = 350;
/// Larger boards are written only after a pause, so that packing them does not delay the route.
const MAX_PROMPT_CELLS: usize = 256 * 256;
/// An address that the page was left with before it could be brought up to date.
const OUTDATED_ADDRESS: &str = "racetrack.outdated-address";

pub struct Keeper {
    pub shelf: Shelf<BrowserStorage>,
    /// As of the last write.
    pub fits_in_link: bool,
    /// The revision and the bookmark that the address shows.
    written: Option<(u64, Option<Bookmark>)>,
    waiting: Option<Timeout>,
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

impl Keeper {
    /// `on_due` must lead to a call of [`Self::catch_up`].
    pub fn begin(on_due: Callback<()>) -> (Self, Session) {
        let outdated = BrowserStorage::ThisTab.get(OUTDATED_ADDRESS).ok().flatten();
        _ = BrowserStorage::ThisTab.set(OUTDATED_ADDRESS, "");
        let address = Some(address())
            .filter(|address| Some(address) != outdated.as_ref())
            .unwrap_or_default();
        let (shelf, mut session) =
            Shelf::begin(BrowserStorage::Lasting, super::preferred_language(), &address);
        let mut keeper = Self { shelf, fits_in_link: true, written: None, waiting: None, on_due };
        if session.notices.iter().any(|notice| matches!(notice, Notice::BadLink(_))) {
            // The link stays in the address until the first edit, so that it can be looked at.
            keeper.written = Some(Self::state(&session));
        } else {
            keeper.write(&mut session);
        }
        (keeper, session)
    }

    /// The whole link, or `None` if the board is too large for one.
    pub fn link(session: &Session) -> Option<String> {
        Self::linked(session, &link::encode(session.puzzle()))
    }

    fn linked(session: &Session, board: &str) -> Option<String> {
        let bookmark = session.bookmark().map(|bookmark| bookmark.encode()).unwrap_or_default();
        (board.len() <= link::MAX_LENGTH).then(|| format!("{}#{board}{bookmark}", page_url()))
    }

    fn state(session: &Session) -> (u64, Option<Bookmark>) {
        (session.editor.revision(), session.bookmark())
    }

    fn is_behind(&self, session: &Session) -> bool {
        self.written != Some(Self::state(session))
    }

    /// Call after every change. A quiet page is written at once, and a busy one at intervals.
    pub fn notice(&mut self, session: &mut Session) {
        // The shelf must see the revision at which a link was opened, even if nothing is written.
        self.shelf.is_behind(session);
        if !self.is_behind(session) || session.editor.is_in_stroke() {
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

    pub fn catch_up(&mut self, session: &mut Session) {
        self.waiting = None;
        if !is_prompt(session) && self.is_behind(session) && !session.editor.is_in_stroke() {
            self.write(session);
        }
    }

    /// Call when the page is left. A reload has chosen its address by then.
    pub fn leave(&mut self, session: &mut Session) {
        if self.shelf.is_behind(session) {
            _ = BrowserStorage::ThisTab.set(OUTDATED_ADDRESS, &address());
            self.write(session);
        }
    }

    fn write(&mut self, session: &mut Session) {
        let board = link::encode(session.puzzle());
        if let Some(error) = self.shelf.save(session, &board) {
            session.notices.push(Notice::Storage(error));
        }
        let link = Self::linked(session, &board);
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
