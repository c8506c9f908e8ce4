//! What the unit tests of several modules share.

use crate::board::{Board, Cell, Heading, MAX_PRICE, Puzzle, Rules};
use crate::generate::Random;
use crate::solver::Route;

/// A board from rows of digits joined by `/`.
pub fn board(rows: &str) -> Board {
    crate::generate::drawn(rows).unwrap()
}

/// That board on the problem's own terms.
pub fn puzzle(rows: &str) -> Puzzle {
    Puzzle::standard(board(rows))
}

/// Small prices make ties, zeros make cycles, and the largest make overflows.
pub fn random_rules(random: &mut Random) -> Rules {
    let prices = [0, 1, 1, 2, 3, 5, 100, 500, 1000, MAX_PRICE - 1, MAX_PRICE];
    loop {
        let rules = Rules {
            straight: prices[random.below(prices.len())],
            corner: prices[random.below(prices.len())],
            start_heading: Heading::ALL.get(random.below(6)).copied(),
            u_turn_corners: [0, 1, 2][random.below(3)],
        };
        if let Ok(rules) = rules.validate() {
            return rules;
        }
    }
}

/// Any size up to `largest` a side, any ends, any rules, and not always a route.
pub fn random_puzzle(random: &mut Random, largest: usize) -> Puzzle {
    let blank = Board::new(1 + random.below(largest), 1 + random.below(largest)).unwrap();
    let percent = random.below(45);
    let mut board = blank.redrawn(|_| random.chance(percent));
    let (start, goal) = (random.cell(&board), random.cell(&board));
    board.set_wall(start, false);
    board.set_wall(goal, false);
    Puzzle::new(board, start, goal, random_rules(random)).unwrap()
}

/// The route joins the start to `end` over open cells, and its steps add up to its cost.
pub fn assert_legal(puzzle: &Puzzle, route: &Route, end: Cell) {
    let cells: Vec<Cell> = route.cells().collect();
    assert_eq!((cells[0], cells[route.steps()]), (puzzle.start(), end), "{puzzle:?}");
    assert!(cells.iter().all(|&cell| puzzle.board().is_open(cell)), "{puzzle:?}");
    assert!(cells.windows(2).all(|pair| pair[0].distance(pair[1]) == 1), "{puzzle:?}");
    let prices = route.walk().map(|step| puzzle.rules().step_cost(step.facing, step.heading));
    assert_eq!(prices.sum::<u64>(), route.cost(), "{puzzle:?}");
}

/// Runs a future that never has to wait.
pub fn at_once<T>(future: impl Future<Output = T>) -> T {
    let mut context = std::task::Context::from_waker(std::task::Waker::noop());
    match std::pin::pin!(future).poll(&mut context) {
        std::task::Poll::Ready(value) => value,
        std::task::Poll::Pending => panic!("the future had to wait"),
    }
}

/// `tests/cases/answers.json`.
pub fn answers() -> serde_json::Value {
    serde_json::from_str(include_str!("../../../tests/cases/answers.json")).unwrap()
}
