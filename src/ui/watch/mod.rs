//! Watch mode's own bands.

mod comparison;
mod history;
mod lesson;
mod own_code;
mod panel;
mod player;
mod reasons;
mod search;

pub use lesson::JudgementCard;
pub use own_code::own_code_bands;
pub use panel::SearchPanel;
pub use player::Player;
pub use reasons::Reasons;
