//! The solver beside its peers, as Markdown tables. Every contender's answer is compared.
//!
//! `cargo bench --bench solver -- 1024` runs one size only.

mod peers;

use std::error::Error;
use std::hint::black_box;
use std::time::{Duration, Instant};

use peers::Grid;
use racetrack::{Board, Cell, CostField, Options, Search, solve};
use racetrack_solver::generate::{Random, maze, scatter};

#[global_allocator]
static MEMORY: peak_alloc::PeakAlloc = peak_alloc::PeakAlloc;

const SIDES: [usize; 4] = [25, 256, 1024, 2048];
/// The hashing peers take too long beyond this.
const MAX_SLOW_SIDE: usize = 1024;
const PRICES: [(u32, u32); 5] =
    [(1, 1000), (1, 0), (0, 1), (1_000_000, 1_000_000), (999_999, 1_000_000)];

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
    println!(
        "\n| Board | Whole search | Toggle, median | Toggle, worst | 20 across | `astar` | Kept, bytes a cell |"
    );
    println!("| --- | ---: | ---: | ---: | ---: | ---: | ---: |");
    for (name, board) in boards(only.unwrap_or(1024))? {
        println!(
            "| {name} | {} | {} | {} |",
            toggles(&board)?,
            near_queries(&board),
            kept_bytes(&board)
        );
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

    Ok(vec![
        shown(whole),
        peer(Grid::heap, whole, false),
        peer(Grid::dijkstra_all, whole, true),
        shown(route_only),
        peer(Grid::astar, route_only, true),
        shown(table),
        peak_bytes_a_cell(board, || drop(black_box(solve(board, &options)))),
    ])
}

/// A toggle with the new total, beside a whole search: the median of 1,000 random cells, and the
/// worst of those and the cells near the start.
fn toggles(board: &Board) -> Result<String, racetrack::Error> {
    let (options, side, mut random) = (Options::default(), board.rows(), Random::new(2));
    let goal = Cell::new(side - 1, side - 1);
    let whole_search = || timed(|| CostField::new(board, &options).ok()?.cost_to(goal));
    let mut search = Search::new(board, &options)?;
    let mut toggle = |cell| {
        let time = timed(|| {
            _ = search.set_wall(cell, board.is_open(cell));
            search.cost_to(goal, None)
        });
        _ = search.set_wall(cell, !board.is_open(cell));
        time
    };
    let cells = (0..1000).map(|_| Cell::new(random.below(side), random.below(side)));
    let mut times: Vec<(f64, Cell)> = cells.map(|cell| (toggle(cell), cell)).collect();
    times.sort_by(|one, other| other.0.total_cmp(&one.0));

    // Each try has a whole search of its own beside it, since the machine's pace drifts.
    let slowest = times.iter().take(10).map(|&(_, cell)| cell);
    let near_start = (1..16).map(|index| Cell::new(index / 4, index % 4));
    let ratio = |cell| middle((0..9).map(|_| toggle(cell) / whole_search()).collect());
    let worst = slowest.chain(near_start).map(ratio).fold(0.0, f64::max);
    let (whole, usual) = (middle((0..21).map(|_| whole_search()).collect()), times[500].0);
    assert_eq!(search.route(), solve(board, &options)?);
    Ok(format!("{} | {usual:.4} (1/{:.0}) | {worst:.2}×", shown(whole), whole / usual))
}

/// In milliseconds.
fn timed<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    black_box(work());
    start.elapsed().as_secs_f64() * 1000.0
}

fn middle(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// The median over 101 pairs of cells with a route, ten rows and ten columns apart.
fn near_queries(board: &Board) -> String {
    let (mut grid, mut random, mut times) =
        (Grid::new(board), Random::new(3), [Vec::new(), Vec::new()]);
    while times[0].len() < 101 {
        let start = Cell::new(random.below(board.rows() - 10), random.below(board.rows() - 10));
        let goal = Cell::new(start.row + 10, start.column + 10);
        let options = Options::default().start(start).goal(goal);
        let ours = || Some(solve(board, &options).ok()??.cost());
        let Some(cost) = ours() else { continue };
        grid.set_ends(start, goal);
        let contenders: [&dyn Fn() -> Option<u64>; 2] = [&ours, &|| grid.astar()];
        for (times, contender) in times.iter_mut().zip(contenders) {
            assert_eq!(contender(), Some(cost));
            times.push(timed(contender));
        }
    }
    let [ours, theirs] = times.map(middle);
    format!("{ours:.4} | {theirs:.4} ({:.1}×)", theirs / ours)
}

/// With a toggle that changes most of the board.
fn kept_bytes(board: &Board) -> String {
    let (options, cell) = (Options::default(), Cell::new(0, 1));
    peak_bytes_a_cell(board, || {
        _ = Search::new(board, &options)
            .map(|mut search| search.set_wall(cell, board.is_open(cell)));
    })
}

fn peak_bytes_a_cell(board: &Board, work: impl FnOnce()) -> String {
    let before = MEMORY.current_usage();
    MEMORY.reset_peak_usage();
    work();
    let tenths = (MEMORY.peak_usage() - before) * 10 / (board.rows() * board.columns());
    format!("{}.{}", tenths / 10, tenths % 10)
}

/// The median in milliseconds of at least five runs that fill half a second, and the result.
fn median<T>(work: impl Fn() -> T) -> (f64, T) {
    let (result, began, mut times) = (work(), Instant::now(), Vec::new());
    while times.len() < 5 || began.elapsed() < Duration::from_millis(500) {
        times.push(timed(&work));
    }
    (middle(times), result)
}

fn shown(milliseconds: f64) -> String {
    let decimals = [100.0, 1.0, 0.1].iter().filter(|&&bound| milliseconds < bound).count();
    format!("{milliseconds:.decimals$}")
}
