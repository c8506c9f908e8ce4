//! The browser's side of the reducer: events come in as actions, and effects are carried out.

mod address;
pub mod api;
pub mod browser;
mod check;
mod counterexample;
mod database;
mod effects;
pub mod files;
mod language;
mod listeners;
mod runtime;
mod sandbox;
pub mod storage;
pub mod theme;
pub mod worker;

pub use runtime::Runtime;
