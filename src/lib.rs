//! Exact cheapest routes on a grid where corners cost extra.
//!
//! A route moves up, down, left or right between open cells, and costs
//! `steps × straight + corners × corner`. The defaults are those of Programmers 67259: 100 a
//! step and 500 more a corner, from the top left to the bottom right.
//!
//! ```
//! use racetrack::{Board, Options, solve};
//!
//! let board = Board::from_rows(&[
//!     [0, 0, 0],
//!     [0, 0, 1],
//!     [1, 0, 0],
//! ])?;
//! let route = solve(&board, &Options::default())?.expect("this board has a route");
//!
//! assert_eq!((route.cost(), route.steps(), route.corners()), (1400, 4, 2));
//! # Ok::<(), racetrack::Error>(())
//! ```
//!
//! [`solve`] finds one route, [`CostField`] prices every cell at once, and [`cost_table`] tells
//! the four headings of arrival apart. [`parse`] reads boards from text.

#![cfg_attr(
    not(feature = "page"),
    allow(dead_code, unused_imports, reason = "the page uses more of the core than the library")
)]

// Each module imports only from those before it.
#[path = "../crates/solver/src/board/mod.rs"]
mod board;

#[path = "../crates/solver/src/solver/mod.rs"]
mod solver;

#[path = "../crates/solver/src/generate/mod.rs"]
mod generate;

#[cfg(any(feature = "page", test))]
#[path = "../crates/formats/src/drawing.rs"]
mod drawing;

#[path = "../crates/formats/src/lib.rs"]
mod format;

#[cfg(any(feature = "page", test))]
#[path = "../crates/lessons/src/lib.rs"]
mod lessons;

#[cfg(any(feature = "page", test))]
#[path = "../crates/check/src/lib.rs"]
mod check;

#[cfg(any(feature = "page", test))]
#[path = "../crates/workbench/src/editor/mod.rs"]
mod editor;

#[path = "../crates/workbench/src/text/mod.rs"]
mod text;

#[cfg(any(feature = "page", test))]
#[path = "../crates/workbench/src/scene/mod.rs"]
mod scene;

#[cfg(any(feature = "page", test))]
#[path = "../crates/workbench/src/session/mod.rs"]
mod session;

#[cfg(feature = "javascript")]
#[path = "../crates/js/src/lib.rs"]
mod api;

#[cfg(feature = "page")]
mod platform;

#[cfg(feature = "page")]
mod ui;

#[cfg(test)]
#[path = "../crates/testing/src/lib.rs"]
mod testing;

pub use board::{Board, Cell, End, Error, Heading, Options};
pub use format::read::{ParseError, ParsedBoard, parse};
pub use solver::{CostField, CostTable, Route, cost_table, solve};

/// For this repository's own binaries and benchmarks. It is not part of the API, and may change.
#[cfg(any(feature = "javascript", feature = "benchmarks"))]
#[doc(hidden)]
pub mod internal {
    #[cfg(feature = "javascript")]
    pub use crate::api::{cost_table, parse, solve};
    #[cfg(feature = "benchmarks")]
    pub use crate::generate::{Random, maze, scatter};
    #[cfg(feature = "page")]
    pub use crate::ui::start_page;
}
