//! Jobs and solutions as typed arrays, which move between threads without being copied.

use gloo_timers::future::TimeoutFuture;
use js_sys::{Array, Uint8Array};
use racetrack_formats::link;
use racetrack_solver::board::{Board, Heading, Puzzle};
use racetrack_solver::prelude::*;
use racetrack_solver::solver::{CostField, Labels, Route};
use racetrack_workbench::shared::Shared;
use racetrack_workbench::solution::{Job, Solution};
use wasm_bindgen::convert::TryFromJsValue;
use wasm_bindgen::prelude::*;

use crate::platform::browser::TimeSlice;

/// A message, and the buffers to transfer with it.
type Message = (Array, Array);

fn message(parts: &[JsValue]) -> Message {
    let buffer =
        |part: &JsValue| part.is_object().then(|| part.unchecked_ref::<Uint8Array>().buffer());
    (parts.iter().collect(), parts.iter().filter_map(buffer).collect())
}

fn bytes(bytes: &[u8]) -> JsValue {
    Uint8Array::from(bytes).into()
}

fn bytes_at(message: &JsValue, index: u32) -> Option<Vec<u8>> {
    Some(message.dyn_ref::<Array>()?.get(index).dyn_ref::<Uint8Array>()?.to_vec())
}

pub fn write_job(job: &Job) -> Message {
    let (board, mut header) = (job.puzzle.board(), Vec::new());
    link::write_header(&job.puzzle, &mut header);
    message(&[
        bytes(&header),
        bytes(bytemuck::cast_slice(board.walls())),
        board.columns().into(),
        job.wants_cheapest_cells.into(),
    ])
}

pub fn read_job(message: &JsValue) -> Option<Job> {
    let (walls, parts) = (bytes_at(message, 1)?, message.dyn_ref::<Array>()?);
    let columns = usize::try_from_js_value(parts.get(2)).ok()?;
    let board = Board::from_flat(walls.len().checked_div(columns)?, columns, &walls).ok()?;
    let (start, goal, rules) = link::read_header(&mut bytes_at(message, 0)?.as_slice())?;
    let puzzle = Puzzle::new(board, start, goal, rules).ok()?;
    Some(Job { puzzle, revision: 0, wants_cheapest_cells: parts.get(3).is_truthy() })
}

pub fn write_solution(solution: &Solution) -> Message {
    let (labels, is_wide) = match solution.field.labels() {
        Labels::Narrow(labels) => (bytemuck::cast_slice(labels), false),
        Labels::Wide(labels) => (bytemuck::cast_slice(labels), true),
    };
    let moves = |route: &Shared<Route>| {
        route.headings().iter().map(|&heading| heading.index().to_le_bytes()[0]).collect::<Vec<_>>()
    };
    let route = solution.route.as_ref().map_or(JsValue::NULL, |route| bytes(&moves(route)));
    let cheapest = solution
        .cheapest_cells
        .as_ref()
        .map_or(JsValue::NULL, |flags| bytes(bytemuck::cast_slice(flags)));
    message(&[bytes(labels), is_wide.into(), route, cheapest])
}

pub async fn read_solution(message: &JsValue, job: &Job) -> Option<Solution> {
    let parts = message.dyn_ref::<Array>()?;
    let labels = parts.get(0).dyn_into().ok()?;
    let labels = if parts.get(1).is_truthy() {
        Labels::Wide(copied(&labels).await)
    } else {
        Labels::Narrow(copied(&labels).await)
    };
    let route = |moves: Vec<u8>| {
        Shared::new(Route::from_moves(
            &job.puzzle,
            moves.into_iter().map(|index| Heading::ALL[usize::from(index & 3)]).collect(),
        ))
    };
    Some(Solution {
        revision: job.revision,
        field: CostField::from_labels(&job.puzzle, labels),
        route: bytes_at(message, 2).map(route),
        cheapest_cells: bytes_at(message, 3)
            .map(|flags| flags.into_iter().map(|flag| flag != 0).collect()),
    })
}

/// The largest field is 67 MB, so it comes into wasm in pieces, with input handled between them.
async fn copied<T: bytemuck::Pod>(source: &Uint8Array) -> Vec<T> {
    const PIECE: u32 = 1 << 20;
    let (mut whole, mut slice) =
        (Vec::with_capacity(source.length() as usize / size_of::<T>()), TimeSlice::new());
    let mut piece = vec![T::zeroed(); PIECE as usize / size_of::<T>()];
    for start in (0..source.length()).step_by(PIECE as usize) {
        let part = source.subarray(start, start + PIECE);
        let piece = &mut piece[..part.length() as usize / size_of::<T>()];
        part.copy_to(bytemuck::cast_slice_mut(piece));
        whole.extend_from_slice(piece);
        slice.yield_if_spent().await;
    }
    // Drawing so large a result is enough work for a task of its own.
    if source.length() > 16 * PIECE {
        TimeoutFuture::new(0).await;
    }
    whole
}
