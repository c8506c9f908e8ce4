//! Jobs and answers as typed arrays, which move between threads without being copied.

use gloo_timers::future::TimeoutFuture;
use js_sys::{Array, Uint8Array};
use racetrack_formats::link;
use racetrack_solver::board::{Board, Heading, Puzzle};
use racetrack_solver::prelude::*;
use racetrack_solver::solver::{CheapestRoutes, CostField, Labels, Route, Toggles};
use racetrack_workbench::shared::Shared;
use racetrack_workbench::solution::{Answer, Extra, Job, Solution, Task};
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

/// Stands for no route, and for a count that is too high.
const NONE: u64 = u64::MAX;

fn numbers(numbers: impl IntoIterator<Item = u64>) -> JsValue {
    bytes(bytemuck::cast_slice(&numbers.into_iter().collect::<Vec<_>>()))
}

fn numbers_at(message: &JsValue, index: u32) -> Option<Vec<u64>> {
    Some(bytes_at(message, index)?.as_chunks().0.iter().copied().map(u64::from_ne_bytes).collect())
}

fn index(number: u64) -> usize {
    usize::try_from(number).unwrap_or(0)
}

/// The header of a link, the walls, the columns, and the task.
pub fn write_job(job: &Job) -> Message {
    let (board, mut header) = (job.puzzle.board(), Vec::new());
    link::write_header(&job.puzzle, &mut header);
    let task = match &job.task {
        Task::Solve(Extra::Nothing) => "solve".into(),
        Task::Solve(Extra::CheapestRoutes) => "count".into(),
        Task::Solve(Extra::Toggles) => "toggle".into(),
        Task::Price(cells) => numbers(cells.iter().map(|&cell| cell as u64)),
    };
    message(&[
        bytes(&header),
        bytes(bytemuck::cast_slice(board.walls())),
        board.columns().into(),
        task,
    ])
}

pub fn read_job(message: &JsValue) -> Option<Job> {
    let (walls, parts) = (bytes_at(message, 1)?, message.dyn_ref::<Array>()?);
    let columns = usize::try_from_js_value(parts.get(2)).ok()?;
    let board = Board::from_flat(walls.len().checked_div(columns)?, columns, &walls).ok()?;
    let (start, goal, rules) = link::read_header(&mut bytes_at(message, 0)?.as_slice())?;
    let task = match parts.get(3).as_string().as_deref() {
        Some("count") => Task::Solve(Extra::CheapestRoutes),
        Some("toggle") => Task::Solve(Extra::Toggles),
        Some(_) => Task::Solve(Extra::Nothing),
        None => Task::Price(numbers_at(message, 3)?.into_iter().map(index).collect()),
    };
    Some(Job { puzzle: Puzzle::new(board, start, goal, rules).ok()?, revision: 0, task })
}

/// Prices are one list. A solution is its labels, their width, its route, its cost bound, and
/// whichever lists the task asked for.
pub fn write_answer(answer: &Answer) -> Message {
    let solution = match answer {
        Answer::Priced { totals, .. } => {
            return message(&[numbers(totals.iter().map(|(_, total)| total.unwrap_or(NONE)))]);
        }
        Answer::Solved(solution) => solution,
    };
    let (labels, is_wide) = match solution.field.labels() {
        Labels::Narrow(labels) => (bytemuck::cast_slice(labels), false),
        Labels::Wide(labels) => (bytemuck::cast_slice(labels), true),
    };
    let route = solution.route.as_ref().map_or(JsValue::NULL, |route| {
        bytes(
            &route
                .headings()
                .iter()
                .map(|heading| heading.index().to_le_bytes()[0])
                .collect::<Vec<_>>(),
        )
    });
    let mut parts = vec![bytes(labels), is_wide.into(), route, numbers([solution.cost_bound])];
    if let Some(CheapestRoutes { count, cells }) = &solution.cheapest_routes {
        parts.push(numbers([count.unwrap_or(NONE)]));
        parts.push(numbers(cells.iter().map(|&cell| cell as u64)));
    }
    if let Some(Toggles { removals, bottlenecks }) = &solution.toggles {
        parts.push(numbers(removals.iter().flat_map(|&(wall, total)| [wall as u64, total])));
        parts.push(numbers(
            bottlenecks.iter().flat_map(|&(cell, priced_by)| [cell as u64, priced_by as u64]),
        ));
    }
    message(&parts)
}

pub async fn read_answer(message: &JsValue, job: &Job) -> Option<Answer> {
    Some(match &job.task {
        Task::Solve(extra) => {
            Answer::Solved(Shared::new(read_solution(message, job, *extra).await?))
        }
        Task::Price(cells) => {
            let totals =
                numbers_at(message, 0)?.into_iter().map(|total| (total != NONE).then_some(total));
            Answer::Priced {
                revision: job.revision,
                totals: cells.iter().copied().zip(totals).collect(),
            }
        }
    })
}

async fn read_solution(message: &JsValue, job: &Job, extra: Extra) -> Option<Solution> {
    let parts = message.dyn_ref::<Array>()?;
    let labels = parts.get(0).dyn_into().ok()?;
    let labels = if parts.get(1).is_truthy() {
        Labels::Wide(copied(&labels).await)
    } else {
        Labels::Narrow(copied(&labels).await)
    };
    let route = bytes_at(message, 2).map(|moves| {
        let moves = moves.into_iter().map(|index| Heading::ALL[usize::from(index & 3)]);
        Shared::new(Route::from_moves(&job.puzzle, moves.collect()))
    });
    let mut solution = Solution {
        revision: job.revision,
        field: CostField::from_labels(&job.puzzle, labels),
        route,
        cost_bound: *numbers_at(message, 3)?.first()?,
        cheapest_routes: None,
        toggles: None,
    };
    match extra {
        Extra::Nothing => {}
        Extra::CheapestRoutes => {
            let count = numbers_at(message, 4)?.first().copied().filter(|&count| count != NONE);
            let cells = numbers_at(message, 5)?.into_iter().map(index).collect();
            solution.cheapest_routes = Some(CheapestRoutes { count, cells });
        }
        Extra::Toggles => {
            let removals = numbers_at(message, 4)?
                .as_chunks()
                .0
                .iter()
                .map(|&[wall, total]| (index(wall), total))
                .collect();
            let bottlenecks = numbers_at(message, 5)?
                .as_chunks()
                .0
                .iter()
                .map(|&[cell, priced_by]| (index(cell), index(priced_by)))
                .collect();
            solution.toggles = Some(Toggles { removals, bottlenecks });
        }
    }
    Some(solution)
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
