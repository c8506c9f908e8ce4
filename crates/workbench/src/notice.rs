//! What the page has to tell the user. These are values, so a change of language rewords them.

use std::rc::Rc;

use derive_more::From;
use racetrack_formats::link::LinkError;
use racetrack_formats::read::{ParseError, ParsedBoard, ParsedBoardExt};
use racetrack_solver::board::{End, Error, Preset, Rules};

use crate::shared::Shared;
use crate::store::{LocalItem, StorageError};

#[derive(From)]
pub enum Message {
    Notice(Notice),
    Toast(Toast),
}

/// It stays until it is dismissed or no longer holds.
#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    Opened(Opened),
    Unreadable {
        name: Option<String>,
        error: ParseError,
    },
    UnopenableFile {
        name: String,
    },
    BadLink(LinkError),
    /// Work in `localStorage` that is damaged or from a newer version. It stays where it is.
    UnreadableStored(LocalItem),
    /// The text of an entry that is no board.
    UnreadableEntry(Rc<str>),
    ListUnavailable(StorageError),
}

/// The boards of a paste or a file, and which of them is open.
#[derive(Clone, Debug, PartialEq)]
pub struct Opened {
    pub name: Option<String>,
    pub boards: Shared<Vec<ParsedBoard>>,
    pub chosen: usize,
    /// Only a saved file or a link does that.
    pub has_changed_rules: bool,
}

/// It goes by itself.
#[derive(Clone, Debug, PartialEq)]
pub enum Toast {
    /// There is nothing to choose or to warn of.
    Opened(Opened),
    Refused(Error),
    EndStaysOpen(End),
    CannotGoThere,
    RulesWereReset,
    Copied,
    CannotCopy,
    TooLargeForCsv,
    TooLargeForLink,
    NoRoute,
    CannotSave,
    Storage(StorageError),
    EntryIsGone,
}

impl Notice {
    pub fn is_error(&self) -> bool {
        !matches!(self, Self::Opened(_))
    }

    pub(crate) fn outlasts_the_board(&self) -> bool {
        matches!(self, Self::UnreadableStored(_))
    }
}

impl Opened {
    pub fn board(&self) -> &ParsedBoard {
        &self.boards[self.chosen]
    }

    /// The rules that this format is usually solved under, unless they are in force.
    pub fn suggestion(&self, rules: Rules) -> Option<Preset> {
        self.board().suggested().filter(|preset| preset.rules() != rules)
    }
}
