//! One file that checks a Java or C++ solution on the user's own machine.
//!
//! It cannot shrink, so it tries its boards from the smallest up, and has many more small ones
//! than a check in the page. The two files in `templates` do the rest.

mod cpp;
mod java;
#[cfg(test)]
mod tests;

use racetrack_formats::syntax::Syntax;
use racetrack_solver::board::Board;
use racetrack_solver::generate::Random;
use racetrack_solver::prelude::*;
use serde::{Deserialize, Serialize};

use super::plan::{Plan, random_board};
use super::right_answer;

const EXTRA_BOARDS_A_SIDE: usize = 100;
const EXTRA_SIDES: std::ops::RangeInclusive<usize> = 5..=8;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Harness {
    pub file_name: String,
    pub command: String,
    pub source: String,
    pub boards: usize,
}

/// `None` for the languages that run in the page.
pub fn harness(code: &str, syntax: Syntax, seed: u64) -> Option<Harness> {
    let (file_name, command, template, wrap): (_, _, _, fn(&str, &str, &str) -> String) =
        match syntax {
            Syntax::Java => (
                "Check.java",
                "java Check.java",
                include_str!("../../templates/Check.java"),
                java::wrap,
            ),
            Syntax::Cpp => (
                "check.cpp",
                "g++ -std=c++17 -O2 -pthread check.cpp -o check && ./check",
                include_str!("../../templates/check.cpp"),
                cpp::wrap,
            ),
            Syntax::Python | Syntax::JavaScript => return None,
        };
    // Blogs paste spaces that compilers refuse.
    let code = code.replace("\r\n", "\n").replace('\u{a0}', " ").replace('\u{feff}', "");
    let lines = pack(seed);
    let source = wrap(template, &code, &lines.join(",\n"));
    Some(Harness {
        file_name: file_name.into(),
        command: command.into(),
        source,
        boards: lines.len(),
    })
}

/// A string literal for each board, `"side answer walls"`, with four cells to a hexadecimal digit.
fn pack(seed: u64) -> Vec<String> {
    let mut random = Random::new(!seed);
    let extra = EXTRA_SIDES.flat_map(|side| [side; EXTRA_BOARDS_A_SIDE]);
    let mut by_side: Vec<Vec<Board>> = Vec::new();
    for board in Plan::new(seed).chain(extra.filter_map(|side| random_board(side, &mut random))) {
        by_side.resize(by_side.len().max(board.rows() + 1), Vec::new());
        by_side[board.rows()].push(board);
    }
    let line = |board: &Board| {
        let digit =
            |four: &[bool]| four.iter().rev().fold(0, |bits, &wall| bits << 1 | u32::from(wall));
        let walls: String =
            board.walls().chunks(4).filter_map(|four| char::from_digit(digit(four), 16)).collect();
        format!("        \"{} {} {walls}\"", board.rows(), right_answer(board))
    };
    by_side.iter().flatten().map(line).collect()
}

/// Fills the template's `/*NAME*/` marks in order. What is filled in is never searched for marks.
fn fill(template: &str, values: &[(&str, &str)]) -> String {
    let (mut filled, mut rest) = (String::new(), template);
    for (name, value) in values {
        if let Some((before, after)) = rest.split_once(&format!("/*{name}*/")) {
            filled.extend([before, value]);
            rest = after;
        }
    }
    filled + rest
}
