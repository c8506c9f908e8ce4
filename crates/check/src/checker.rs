//! Runs a plan, shrinks the first failure, and asks for its cause.

use racetrack_solver::board::Board;
use racetrack_solver::generate::Random;
use racetrack_solver::prelude::*;

use super::diagnosis;
use super::plan::{Plan, right_answer};
use super::shrink::{SMALL_SIDE, shrink};
use super::verdict::{Outcome, Trial, Verdict};

/// How often to shrink afresh when the result is not small.
const RESTARTS: usize = 5;
/// The cells of all the boards that shrinking may try. Some failures cannot be made small.
const SHRINKING_BUDGET: usize = 400 * 25 * 25;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Searching { done: usize, total: usize },
    Shrinking { side: usize },
    Diagnosing,
}

/// Tries boards until one fails. `run` gives `None` when the user stops the check.
pub async fn check(
    seed: u64,
    run: impl AsyncFnMut(&Board, Progress) -> Option<Trial>,
) -> Option<Verdict> {
    let mut checker = Checker { run, answers: Vec::new(), smallest: None, is_over: false };
    let plan = Plan::new(seed);
    let total = plan.len();
    for (done, board) in plan.enumerate() {
        let Trial { outcome, output } =
            checker.trial(&board, Progress::Searching { done, total }).await?;
        match outcome {
            Outcome::Number(_) if checker.smallest.is_none() => {}
            Outcome::Number(_) => {
                return checker.shrink_and_diagnose(board, &mut Random::new(seed)).await;
            }
            Outcome::Timeout => return Some(Verdict::Timeout { board, output }),
            Outcome::Failure(failure) => return Some(Verdict::Error { board, failure, output }),
        }
    }
    Some(Verdict::Passed { boards: total })
}

fn is_wrong(board: &Board, got: &str) -> bool {
    got.parse() != Ok(right_answer(board))
}

struct Checker<F> {
    run: F,
    /// Every answer so far, as evidence for the diagnosis.
    answers: Vec<(Board, Option<u64>)>,
    /// The wrong answer on the smallest board, with its output.
    smallest: Option<(Board, String, String)>,
    /// After a stop or a timeout, what has been found is reported as it is.
    is_over: bool,
}

impl<F: AsyncFnMut(&Board, Progress) -> Option<Trial>> Checker<F> {
    async fn trial(&mut self, board: &Board, progress: Progress) -> Option<Trial> {
        let trial = if self.is_over { None } else { (self.run)(board, progress).await };
        self.is_over = trial.as_ref().is_none_or(|trial| trial.outcome == Outcome::Timeout);
        if let Some(Trial { outcome: Outcome::Number(got), output }) = &trial {
            self.answers.push((board.clone(), got.parse().ok()));
            let size =
                |board: &Board| (board.rows(), board.walls().iter().filter(|&&wall| wall).count());
            let is_smallest =
                self.smallest.as_ref().is_none_or(|(smallest, ..)| size(board) < size(smallest));
            if is_smallest && is_wrong(board, got) {
                self.smallest = Some((board.clone(), got.clone(), output.clone()));
            }
        }
        trial
    }

    fn smallest_side(&self) -> usize {
        self.smallest.as_ref().map_or(0, |(board, ..)| board.rows())
    }

    /// Shrinks a wrong answer, and looks for its cause.
    async fn shrink_and_diagnose(mut self, failing: Board, random: &mut Random) -> Option<Verdict> {
        let mut budget = SHRINKING_BUDGET;
        for _ in 0..RESTARTS {
            let mut fails = async |board: &Board| {
                // Small boards cost next to nothing.
                budget =
                    budget.checked_sub(if board.rows() > SMALL_SIDE { board.area() } else { 0 })?;
                let trial =
                    self.trial(board, Progress::Shrinking { side: self.smallest_side() }).await?;
                Some(matches!(trial.outcome, Outcome::Number(got) if is_wrong(board, &got)))
            };
            shrink(failing.clone(), random, &mut fails).await;
            if self.smallest_side() <= SMALL_SIDE {
                break;
            }
        }
        for board in diagnosis::telling_boards(random) {
            self.trial(&board, Progress::Diagnosing).await;
        }
        let (board, got, output) = self.smallest?;
        let diagnosis = if self.is_over { None } else { diagnosis::diagnose(&self.answers) };
        Some(Verdict::Wrong { expected: right_answer(&board), board, got, output, diagnosis })
    }
}
