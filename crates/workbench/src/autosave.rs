//! The autosave, and the rule that someone's link never costs visitors their own board.

use std::rc::Rc;

use racetrack_formats::link;

use crate::action::{Action, Open};
use crate::effect::Effect;
use crate::notice::{Notice, StorageError};
use crate::session::Session;
use crate::text::Language;

const LAST: &str = "racetrack.board";
pub const CODE: &str = "racetrack.code";
const EARLIER: &str = "racetrack.earlier-board";

pub trait Storage {
    fn get(&self, key: &str) -> Result<Option<String>, StorageError>;
    fn set(&mut self, key: &str, value: &str) -> Result<(), StorageError>;
}

pub struct Autosave<S> {
    storage: S,
    saved_revision: u64,
    /// The stored board is not where the present one came from, so it is set aside, not overwritten.
    guards_last: bool,
    has_complained: bool,
    /// The board that was set aside.
    pub earlier: Option<Rc<str>>,
}

impl<S: Storage> Autosave<S> {
    /// Begins a visit with the stored board, and then with the link in the address, if any.
    pub fn begin(
        storage: S,
        language: Language,
        address: &str,
        page_url: String,
    ) -> (Self, Session, Vec<Effect>) {
        let code = storage.get(CODE).ok().flatten().unwrap_or_default();
        let stored = storage.get(LAST);
        let own = stored.clone().ok().flatten().map(|text| link::decode(&text));
        let puzzle = own.clone().and_then(Result::ok).map(|link| link.puzzle);
        let has_own = puzzle.is_some();
        let mut session = Session::new(
            language,
            puzzle.or_else(|| Some(link::decode(address).ok()?.puzzle)),
            &code,
            page_url,
        );
        let mut effects = session.apply(Action::SetMode(crate::action::Mode::Edit));
        if !address.is_empty() {
            effects.extend(session.apply(Action::Open(Open::Link(address.to_owned()))));
        }
        let complaint = own
            .clone()
            .and_then(Result::err)
            .map(Notice::BadAutosave)
            .or(stored.err().map(Notice::Storage));
        let autosave = Self {
            earlier: storage.get(EARLIER).ok().flatten().map(Into::into),
            storage,
            saved_revision: session.editor().revision(),
            guards_last: own.is_some() && (!has_own || session.borrowed().is_some()),
            has_complained: matches!(complaint, Some(Notice::Storage(_))),
        };
        if let Some(complaint) = complaint {
            effects.extend(session.apply(Action::Notify(complaint)));
        }
        (autosave, session, effects)
    }

    /// Whether there is work of the visitor's own that is not stored yet.
    pub fn is_behind(&mut self, session: &Session) -> bool {
        let revision = session.editor().revision();
        if let Some((opened_at, borrowed)) =
            session.borrowed().filter(|_| self.saved_revision != revision)
            && (*opened_at == revision || (self.guards_last && borrowed == session.puzzle()))
        {
            (self.saved_revision, self.guards_last) = (revision, true);
        }
        self.saved_revision != revision
    }

    /// Stores `board`, the session's link. A failure is reported once, until a save works again.
    pub fn save(&mut self, session: &Session, board: &str) -> Option<StorageError> {
        if !self.is_behind(session) {
            return None;
        }
        self.saved_revision = session.editor().revision();
        let failure = self.store(board).err();
        failure.filter(|_| !std::mem::replace(&mut self.has_complained, true))
    }

    fn store(&mut self, board: &str) -> Result<(), StorageError> {
        if self.guards_last {
            match self.storage.get(LAST)? {
                // Back on the own board, which an undo could still replace with the link's.
                Some(last) if last == board => {}
                Some(last) => {
                    self.storage.set(EARLIER, &last)?;
                    (self.earlier, self.guards_last) = (Some(last.into()), false);
                }
                None => self.guards_last = false,
            }
        }
        self.storage.set(LAST, board)?;
        self.has_complained = false;
        Ok(())
    }

    /// The visitor's own board, while they look at someone else's.
    pub fn recall_own(&mut self) -> Option<String> {
        if self.guards_last { self.storage.get(LAST).ok()? } else { self.recall_earlier() }
    }

    /// Opening it swaps it with the last board, so neither is lost.
    pub fn recall_earlier(&mut self) -> Option<String> {
        self.guards_last = true;
        self.earlier.as_deref().map(Into::into)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;
    use crate::editor::Edit;
    use racetrack_formats::link::LinkError;
    use racetrack_solver::board::Cell;
    use racetrack_testing::puzzle;

    type Memory = HashMap<String, String>;

    impl Storage for Memory {
        fn get(&self, key: &str) -> Result<Option<String>, StorageError> {
            Ok(self.get(key).cloned())
        }

        fn set(&mut self, key: &str, value: &str) -> Result<(), StorageError> {
            if self.contains_key("full") {
                return Err(StorageError::Full);
            }
            self.insert(key.into(), value.into());
            Ok(())
        }
    }

    /// Version 1 of the stored state. Users hold it, so it stays.
    const STORED_V1: (&str, &str) = ("racetrack.board", "v=1&board=AgAABAMH6AcCAwUASAnmAk44");

    fn visit(stored: (&str, &str), address: &str) -> (Autosave<Memory>, Session) {
        let storage = Memory::from([(stored.0.into(), stored.1.into())]);
        let (autosave, session, _) =
            Autosave::begin(storage, Language::English, address, String::new());
        (autosave, session)
    }

    fn edit(autosave: &mut Autosave<Memory>, session: &mut Session) -> Option<StorageError> {
        act(autosave, session, Action::Edit(Edit::Toggle(Cell::new(0, 1))))
    }

    fn act(
        autosave: &mut Autosave<Memory>,
        session: &mut Session,
        action: Action,
    ) -> Option<StorageError> {
        session.apply(action);
        autosave.save(session, &link::encode(session.puzzle()))
    }

    #[test]
    fn version_1_of_the_stored_state_is_pinned() {
        let (mut autosave, mut session) = visit(STORED_V1, "");
        assert_eq!(format!("{:?}", session.puzzle().board()), "00010/01010/01000");
        assert_eq!(
            (session.puzzle().start(), session.puzzle().rules().corner),
            (Cell::new(2, 0), 1000)
        );
        assert_eq!(
            [edit(&mut autosave, &mut session), edit(&mut autosave, &mut session)],
            [None; 2]
        );
        assert_eq!(autosave.storage, visit(STORED_V1, "").0.storage);
    }

    #[test]
    fn a_link_leaves_the_own_board_alone_and_editing_it_sets_that_aside() {
        let (mut autosave, mut session) = visit(STORED_V1, &link::encode(&puzzle("00/00")));
        assert_eq!((session.puzzle(), autosave.is_behind(&session)), (&puzzle("00/00"), false));
        edit(&mut autosave, &mut session);
        edit(&mut autosave, &mut session);
        assert_eq!(autosave.storage["racetrack.earlier-board"], STORED_V1.1);
        let edited = link::encode(session.puzzle());
        let own = autosave.recall_own().unwrap();
        act(&mut autosave, &mut session, Action::Open(Open::Stored(own)));
        assert_eq!([&autosave.storage[LAST], &autosave.storage[EARLIER]], [STORED_V1.1, &edited]);
    }

    #[test]
    fn neither_undo_nor_an_aborted_stroke_makes_a_link_the_own_board() {
        let (mut autosave, mut session) = visit(STORED_V1, &link::encode(&puzzle("00/00")));
        session.apply(Action::Edit(Edit::BeginPainting(Cell::new(0, 1))));
        for edit in [Edit::Abort, Edit::Undo, Edit::Redo] {
            act(&mut autosave, &mut session, Action::Edit(edit));
            assert_eq!(autosave.storage, visit(STORED_V1, "").0.storage);
        }
    }

    #[test]
    fn a_board_stored_by_a_newer_version_is_reported_and_kept() {
        let (mut autosave, mut session) = visit((LAST, "v=2&future"), "");
        assert_eq!(
            session.notices().shown(),
            [Notice::BadAutosave(LinkError::Newer { version: 2 })]
        );
        edit(&mut autosave, &mut session);
        assert_eq!(autosave.storage[EARLIER], "v=2&future");
    }

    #[test]
    fn full_storage_is_reported_once() {
        let (mut autosave, mut session) = visit(("full", ""), "");
        assert_eq!(
            [edit(&mut autosave, &mut session), edit(&mut autosave, &mut session)],
            [Some(StorageError::Full), None]
        );
    }
}
