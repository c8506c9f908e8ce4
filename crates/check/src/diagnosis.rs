//! Names a mistake only when one of Watch mode's wrong algorithms gives the very same answers.

use racetrack_lessons::{Algorithm, Recipe, Search};
use racetrack_solver::board::{Board, Heading, Puzzle, Rules};
use racetrack_solver::generate::Random;

use super::plan::{random_board, right_answer, traps};
use super::verdict::Diagnosis;

/// Larger boards cost more than they tell.
const TELLING_SIDE: usize = 14;
const TELLING_BOARDS: usize = 40;
/// The latest answers come from shrinking and the telling boards, so they tell the most.
const MAX_EVIDENCE: usize = 200;

/// Boards on which the wrong algorithms differ from each other.
pub fn telling_boards(random: &mut Random) -> Vec<Board> {
    traps().chain((0..TELLING_BOARDS).filter_map(|_| random_board(TELLING_SIDE, random))).collect()
}

pub fn diagnose(answers: &[(Board, Option<u64>)]) -> Option<Diagnosis> {
    let is_wrong = |(board, answer): &&(Board, Option<u64>)| *answer != Some(right_answer(board));
    let recent =
        answers.iter().rev().filter(|(board, _)| board.rows() <= TELLING_SIDE).take(MAX_EVIDENCE);
    // The first failure always counts, however large, and rules most suspects out at once.
    let evidence: Vec<_> = answers.iter().find(is_wrong).into_iter().chain(recent).collect();
    let explains = |recipe: Recipe| {
        evidence.iter().all(|(board, answer)| {
            let tally = Search::new(&Puzzle::standard(board.clone()), recipe).finish();
            tally.is_some_and(|tally| tally.answer == *answer)
        })
    };
    neighbour_orders().find_map(|neighbours| {
        let recipe =
            |algorithm: Algorithm| Recipe { neighbours, ..algorithm.recipe(Rules::default()) };
        let algorithm =
            Algorithm::WRONG.into_iter().find(|&algorithm| explains(recipe(algorithm)))?;
        Some(Diagnosis {
            algorithm,
            is_reordered: neighbours != Heading::ALL,
            boards: evidence.len(),
        })
    })
}

/// All 24, beginning with Watch mode's own.
fn neighbour_orders() -> impl Iterator<Item = [Heading; 4]> {
    let orders = (0..256).map(|code| [6, 4, 2, 0].map(|shift| Heading::ALL[code >> shift & 3]));
    orders.filter(|order| Heading::ALL.iter().all(|heading| order.contains(heading)))
}
