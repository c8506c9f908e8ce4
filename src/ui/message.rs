//! What components send to the root: an action for the session, or a job for the browser.

use crate::format::export::Syntax;
use crate::platform::worker::Signal;
use crate::session::{Action, Playback};

#[derive(Clone)]
pub enum Message {
    Act(Action),
    Export(Export),
    OpenOwnBoard,
    OpenEarlierBoard,
    /// A player's key, which means nothing outside Watch mode.
    PlayerKey(Playback),
    Worker(Signal),
    KeeperDue,
    Leaving,
    ThemeChanged,
}

#[derive(Clone)]
pub enum Export {
    Link,
    Literal(Syntax),
    AsciiMaze,
    Coordinates,
    Table,
    /// Any other text for the clipboard.
    Text(String),
    SavedFile,
    TableFile,
    Svg,
    Png,
}
