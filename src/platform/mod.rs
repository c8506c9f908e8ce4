//! The browser's side of the reducer: events come in as actions, and effects are carried out.

mod address;
pub mod api;
pub mod browser;
mod checker;
mod counterexample;
mod database;
pub mod editor;
mod effects;
mod errand;
pub mod files;
mod frame;
mod language;
mod listeners;
mod reader;
mod runtime;
pub mod storage;
pub mod theme;
mod thread;
pub mod worker;

pub use runtime::Runtime;
