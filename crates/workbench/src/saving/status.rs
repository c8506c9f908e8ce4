//! What the page has to say about saving, for as long as it is true.

use super::board::Origin;
use crate::store::{SaveState, StorageError};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SaveStatus {
    pub board: SaveState,
    pub code: SaveState,
    /// How many boards other than the one on screen could not be saved, and why.
    pub others: Option<(usize, StorageError)>,
    /// Where the board came from, if it could be taken for one of the user's own.
    pub visiting: Option<Origin>,
    pub has_own_board: bool,
}

impl Default for SaveStatus {
    fn default() -> Self {
        Self {
            board: SaveState::NothingToReport,
            code: SaveState::NothingToReport,
            others: None,
            visiting: None,
            has_own_board: false,
        }
    }
}
