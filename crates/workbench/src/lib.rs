//! The page without a browser: its state, its one reducer, what it draws, and what it says.
//!
//! Start at [`session::Session::apply`].

pub mod action;
pub mod attempt;
pub mod code;
pub mod editor;
pub mod effect;
pub mod errand;
pub mod format;
pub mod moment;
pub mod notice;
pub mod offer;
pub mod opening;
pub mod own_run;
pub mod reason;
pub mod run;
pub mod saving;
pub mod scene;
pub mod session;
pub mod shades;
pub mod shared;
pub mod sight;
pub mod solution;
pub mod solver;
pub mod state;
pub mod stated;
pub mod store;
pub mod text;
pub mod what_if;
