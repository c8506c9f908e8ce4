//! Watch mode's own bands.

mod comparison;
mod history;
mod lesson;
mod panel;
mod player;
mod reasons;
mod search;

pub use lesson::JudgementCard;
pub use panel::SearchPanel;
pub use player::Player;
pub use reasons::Reasons;
