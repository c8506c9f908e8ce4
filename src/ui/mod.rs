//! Yew components. Each gets what it draws as props, and sends actions. None sees the session
//! except `app` and `bands`, which hand the props out.

mod app;
mod bands;
mod check;
mod dispatch;
mod edit;
mod grid;
mod header;
mod icons;
mod library;
mod menus;
mod notices;
mod question;
mod save_notices;
mod tools;
mod watch;
mod widgets;

pub use app::{App, Props};
