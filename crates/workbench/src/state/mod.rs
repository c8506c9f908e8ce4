//! The parts of a session. Each owns its fields, and none knows the session.

mod awaited;
mod check;
mod command;
mod cursor;
mod exercise;
mod focus;
mod gesture;
mod grids;
mod keys;
mod notices;
mod own_code;
mod pricing;
mod share;
mod solving;
mod table_part;
mod watch;
mod way;
mod worker;

pub(crate) use awaited::Awaited;
pub use check::{Check, CheckAction, CheckStatus};
pub use command::{Intent, Pane, Tool};
pub use cursor::Cursor;
pub use exercise::Exercise;
pub use focus::{Focus, TrailingFocus};
pub use gesture::{Phase, Pointer};
pub use grids::{GridAction, Grids};
pub use keys::Key;
pub use notices::Notices;
pub use own_code::{OwnCode, OwnStatus};
pub use pricing::Interest;
pub use share::{Delivery, Export};
pub use solving::Solving;
pub use watch::{Comparison, CounterexampleSearch, Playback, SPEEDS, Watch};
pub use way::Way;
pub use worker::WorkerEvent;
