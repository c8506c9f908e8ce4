//! The parts of a session. Each owns its fields, and none knows the session.

mod check;
mod command;
mod cursor;
mod gesture;
mod grids;
mod inspection;
mod keys;
mod notices;
mod share;
mod solving;
mod watch;
mod worker;

pub use check::{Check, CheckAction, CheckStage, CheckStatus, Halt};
pub use command::{Pane, Tool};
pub use cursor::Cursor;
pub use gesture::{Phase, Pointer};
pub use grids::{GridAction, Grids};
pub use inspection::{Inspection, Preview};
pub use keys::Key;
pub use notices::Notices;
pub use share::{Export, Sharing};
pub use solving::Solving;
pub use watch::{Comparison, CounterexampleSearch, Playback, SPEEDS, Watch};
pub use worker::WorkerEvent;
