//! The solver beside its peers, as Markdown tables. Every contender's answer is compared.
//!
//! `cargo bench --bench solver -- 1024` runs one size only.

mod peers;

use std::error::Error;
use std::hint::black_box;
use std::time::{Duration, Instant};

use peers::Grid;
use racetrack::{Board, CostField, Options, solve};
use racetrack_solver::generate::{Random, maze, scatter};

#[global_allocator]
static MEMORY: peak_alloc::PeakAlloc = peak_alloc::PeakAlloc;

const SIDES: [usize; 4] = [25, 256, 1024, 2048];
/// The hashing peers take too long beyond this.
const MAX_SLOW_SIDE: usize = 1024;
const PRICES: [(u32, u32); 6] =
    [(100, 500), (1, 1000), (1, 0), (0, 1), (1_000_000, 1_000_000), (999_999, 1_000_000)];

fn main() -> Result<(), Box<dyn Error>> {
    let only: Option<usize> = std::env::args().find_map(|argument| argument.parse().ok());
    println!(
        "| Board | Field and route | Heap | `dijkstra_all` | Route only | `astar` | Table | Bytes a cell |"
    );
    println!("| --- | ---: | ---: | ---: | ---: | ---: | ---: | ---: |");
    for side in SIDES.into_iter().filter(|&side| only.is_none_or(|only| only == side)) {
        for (name, board) in boards(side)? {
            println!("| {side}, {name} | {} |", against_peers(&board)?.join(" | "));
        }
    }
    println!("\n| Straight, corner | Open | 25% walls | Maze |\n| --- | ---: | ---: | ---: |");
    let boards = boards(only.unwrap_or(1024))?;
    for (straight, corner) in PRICES {
        let options = Options::default().straight(straight).corner(corner);
        let times = boards
            .each_ref()
            .map(|(_, board)| shown(median(|| field_and_route(board, &options)).0));
        println!("| {straight}, {corner} | {} |", times.join(" | "));
    }
    Ok(())
}

fn boards(side: usize) -> Result<[(&'static str, Board); 3], racetrack::Error> {
    let open = Board::new(side, side)?;
    let (walls, maze) = (scatter(&open, 25, &mut Random::new(1)), maze(&open, &mut Random::new(1)));
    Ok([("open", open), ("25% walls", walls), ("maze", maze)])
}

fn field_and_route(board: &Board, options: &Options) -> Option<u64> {
    Some(CostField::new(board, options).ok()?.route()?.cost())
}

fn against_peers(board: &Board) -> Result<Vec<String>, racetrack::Error> {
    let (options, grid) = (Options::default(), Grid::new(board));
    let (whole, answer) = median(|| field_and_route(board, &options));
    let (route_only, same) = median(|| Some(solve(board, &options).ok()??.cost()));
    assert!(answer.is_some() && same == answer);
    let peer = |solver: fn(&Grid) -> Option<u64>, ours: f64, is_slow: bool| {
        if is_slow && board.rows() > MAX_SLOW_SIDE {
            return "–".to_owned();
        }
        let (time, theirs) = median(|| solver(&grid));
        assert_eq!(theirs, answer);
        format!("{} ({:.1}×)", shown(time), time / ours)
    };
    let field = CostField::new(board, &options)?;
    let table = median(|| drop(black_box(field.table()))).0;

    let before = MEMORY.current_usage();
    MEMORY.reset_peak_usage();
    black_box(solve(board, &options)?);
    let tenths = (MEMORY.peak_usage() - before) * 10 / (board.rows() * board.columns());

    Ok(vec![
        shown(whole),
        peer(Grid::heap, whole, false),
        peer(Grid::dijkstra_all, whole, true),
        shown(route_only),
        peer(Grid::astar, route_only, true),
        shown(table),
        format!("{}.{}", tenths / 10, tenths % 10),
    ])
}

/// The median in milliseconds of at least five runs that fill half a second, and the result.
fn median<T>(work: impl Fn() -> T) -> (f64, T) {
    let (result, began, mut times) = (work(), Instant::now(), Vec::new());
    while times.len() < 5 || began.elapsed() < Duration::from_millis(500) {
        let start = Instant::now();
        black_box(work());
        times.push(start.elapsed());
    }
    times.sort();
    (times[times.len() / 2].as_secs_f64() * 1000.0, result)
}

fn shown(milliseconds: f64) -> String {
    let decimals = [100.0, 1.0, 0.1].iter().filter(|&&bound| milliseconds < bound).count();
    format!("{milliseconds:.decimals$}")
}
