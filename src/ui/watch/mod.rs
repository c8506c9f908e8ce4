//! Watch mode's own bands.

mod comparison;
mod history;
mod lesson;
mod panel;
mod player;
mod step;

pub use history::CellHistory;
pub use lesson::JudgementCard;
pub use panel::SearchPanel;
pub use player::Player;
