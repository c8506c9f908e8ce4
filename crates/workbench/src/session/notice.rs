//! What the page has to tell the user. These are values, so a change of language rewords them.

use super::{Session, StorageError};
use crate::board::{End, Error};
use crate::format::link::LinkError;
use crate::format::read::{ParseError, ParsedBoard};

/// It stays until it is dismissed or no longer holds.
#[derive(Clone, Debug, PartialEq, Eq)]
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
    BadAutosave(LinkError),
    /// The visitor's own board is safe while they look at someone's link.
    Visiting,
    Storage(StorageError),
}

/// The boards of a paste or a file, and which of them is open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opened {
    pub name: Option<String>,
    pub boards: Vec<ParsedBoard>,
    pub chosen: usize,
    /// Only a saved file or a link does that.
    pub has_changed_rules: bool,
}

/// It goes by itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Toast {
    /// There is nothing to choose or to warn of.
    Opened(Opened),
    Refused(Error),
    EndStaysOpen(End),
    RulesWereReset,
    Copied,
    CannotCopy,
    TooLargeForCsv,
    TooLargeForLink,
    NoRoute,
    CannotSave,
}

impl Notice {
    pub fn is_error(&self) -> bool {
        !matches!(self, Self::Opened(_) | Self::Visiting)
    }

    pub(super) fn outlasts_the_board(&self) -> bool {
        matches!(self, Self::Storage(_))
    }
}

impl Session {
    pub(super) fn dismiss(&mut self, index: usize) {
        if index < self.notices.len() {
            self.notices.remove(index);
        }
    }

    /// One of each kind is enough.
    pub(super) fn notify(&mut self, notice: Notice) {
        self.notices
            .retain(|shown| std::mem::discriminant(shown) != std::mem::discriminant(&notice));
        self.notices.push(notice);
    }
}
