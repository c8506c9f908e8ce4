//! The JavaScript API, shared by `window.racetrack` and the npm package.
//!
//! Every refusal is an `Error` in English that names the cause and the place.

mod cp949;
mod input;

pub use cp949::decode_cp949;

use js_sys::{JsString, Uint8Array};
use racetrack_formats::read::{self, ParseError, ParsedBoard};
use racetrack_solver::board::{Cell, Heading};
use racetrack_solver::prelude::*;
use racetrack_solver::solver::Route;
use serde::{Serialize, Serializer};
use wasm_bindgen::prelude::*;

/// `costTable` makes an object for each cell.
const MAX_TABLE_CELLS: usize = 1 << 20;

#[derive(Serialize)]
struct Solved<'a> {
    cost: u64,
    steps: usize,
    corners: usize,
    #[serde(serialize_with = "cells")]
    route: &'a Route,
}

#[derive(Serialize)]
struct Costs {
    up: Option<u64>,
    down: Option<u64>,
    left: Option<u64>,
    right: Option<u64>,
}

#[derive(Serialize)]
struct Found {
    board: Vec<Vec<u8>>,
    start: [usize; 2],
    goal: [usize; 2],
    expected: Option<u64>,
}

/// `solve(board, options)`
pub fn solve(board: &JsValue, options: &JsValue) -> Result<JsValue, JsError> {
    let route = racetrack_solver::solver::solve(&input::board(board)?, &input::options(options)?)?;
    plain(&route.as_ref().map(|route| Solved {
        cost: route.cost(),
        steps: route.steps(),
        corners: route.corners(),
        route,
    }))
}

/// `costTable(board, options)`
pub fn cost_table(board: &JsValue, options: &JsValue) -> Result<JsValue, JsError> {
    let (rows, columns) = input::size(board)?;
    if rows * columns > MAX_TABLE_CELLS {
        let limit = racetrack_solver::wording::Grouped::from(MAX_TABLE_CELLS);
        return Err(JsError::new(&format!(
            "costTable takes at most {limit} cells, but this board has {rows}×{columns}."
        )));
    }
    let table =
        racetrack_solver::solver::cost_table(&input::board(board)?, &input::options(options)?)?;
    let costs = |cell| {
        let [up, down, left, right] = Heading::ALL.map(|heading| table.get(cell, heading));
        Costs { up, down, left, right }
    };
    let row = |row| (0..columns).map(|column| costs(Cell::new(row, column))).collect::<Vec<_>>();
    plain(&(0..rows).map(row).collect::<Vec<_>>())
}

/// `parse(input)`
pub fn parse(input: &JsValue) -> Result<JsValue, JsError> {
    let boards = match (input.dyn_ref::<JsString>(), input.dyn_ref()) {
        (Some(text), _) => read::check_length(text.length() as usize)
            .and_then(|()| read::read_text(&String::from(text)))?,
        (_, Some(bytes)) => read_bytes(bytes)?,
        _ => return Err(input::refusal("The input of parse", "a string or a Uint8Array", input)),
    };
    let found = |parsed: &ParsedBoard| Found {
        board: parsed
            .board()
            .wall_rows()
            .map(|row| row.iter().map(|&wall| wall.into()).collect())
            .collect(),
        start: pair(parsed.start()),
        goal: pair(parsed.goal()),
        expected: parsed.expected(),
    };
    plain(&boards.iter().map(found).collect::<Vec<_>>())
}

/// Too long an input is refused before it is copied into wasm.
fn read_bytes(bytes: &Uint8Array) -> Result<Vec<ParsedBoard>, ParseError> {
    read::check_length(bytes.length() as usize)?;
    read::read(&bytes.to_vec(), decode_cp949)
}

fn pair(cell: Cell) -> [usize; 2] {
    [cell.row, cell.column]
}

fn cells<S: Serializer>(route: &Route, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(route.cells().map(pair))
}

fn plain(value: &impl Serialize) -> Result<JsValue, JsError> {
    let serializer = serde_wasm_bindgen::Serializer::new().serialize_missing_as_null(true);
    value
        .serialize(&serializer)
        .map_err(|_| JsError::new("The result does not fit in JavaScript values."))
}
