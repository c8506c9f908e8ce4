//! What the checker's worker does with a request. It runs code through a [`Sandbox`], so it is
//! tested natively, with the real runners.

use std::rc::Rc;

use racetrack_check::harness::harness;
use racetrack_check::replay::Replay;
use racetrack_check::wire::{Halt, News, Solution, Task};
use racetrack_check::{
    Case, Failure, Fault, Outcome, Progress, Trial, Verdict, check, time_limit_ms,
};
use racetrack_formats::syntax::Syntax;
use racetrack_solver::board::Board;
use racetrack_solver::generate::Example;
use racetrack_trace::{REFERENCE_ROOM, ROOM, Run, explain, reference_board};

/// The recorder slows the code, so a recorded run gets this many times as long.
const RECORDING_FACTOR: u32 = 5;

#[expect(async_fn_in_trait, reason = "nothing here crosses threads")]
pub trait Sandbox {
    /// Gives the name of the runtime. It does nothing if that is still running.
    async fn boot(&self, syntax: Syntax) -> Result<String, Halt>;
    /// Gives the trial, and up to `room` recorded events.
    async fn run(
        &self,
        syntax: Syntax,
        code: &str,
        board: &Board,
        room: usize,
        limit_ms: u32,
    ) -> (Trial, String);
    fn report(&self, progress: Progress);
    /// In milliseconds.
    fn now(&self) -> u64;
}

pub async fn answer(sandbox: &impl Sandbox, solution: &Solution, task: &Task) -> News {
    if let Task::Check { seed, .. } = task
        && let Some(harness) = harness(&solution.code, solution.syntax, *seed)
    {
        return News::Packed(harness);
    }
    let program = match Program::new(sandbox, solution) {
        Ok(program) => program,
        Err(failure) => {
            let verdict =
                Verdict::Error(Case::new(Example::Official1.board(), String::new()), failure);
            return News::Judged { verdict, runtime: solution.syntax.name().into() };
        }
    };
    let runtime = match sandbox.boot(solution.syntax).await {
        Ok(runtime) => runtime,
        Err(halt) => return News::Halted(halt),
    };
    let mut verdict = match task {
        Task::Check { seed, from } => program.check(*seed, *from).await,
        Task::Record(board) => match program.run(board).await {
            Trial { outcome: Outcome::Number(answer), .. } => {
                return News::Recorded(program.replay(board, &answer).await);
            }
            Trial { outcome: Outcome::Timeout, output, .. } => {
                Verdict::Timeout(Case::new(board.clone(), output))
            }
            Trial { outcome: Outcome::Failure(failure), output, .. } => {
                Verdict::Error(Case::new(board.clone(), output), failure)
            }
        },
    };
    if let Verdict::Error(case, failure @ Failure { fault: Fault::Exception, line: None, .. }) =
        &mut verdict
        && let (Outcome::Failure(again), _) = program.record(&case.board, 1).await
    {
        failure.line = again.line;
    }
    News::Judged { verdict, runtime }
}

/// A solution that is ready to run.
struct Program<'a, S> {
    sandbox: &'a S,
    solution: &'a Solution,
    plain: String,
    recorded: String,
    limit_ms: u32,
}

impl<'a, S: Sandbox> Program<'a, S> {
    /// Python is rewritten by its own runner.
    fn new(sandbox: &'a S, solution: &'a Solution) -> Result<Self, Failure> {
        let (mut plain, mut recorded) = (solution.code.clone(), solution.code.clone());
        if solution.syntax == Syntax::JavaScript {
            let script = racetrack_script::prepare(&solution.code).map_err(|error| Failure {
                fault: Fault::Syntax,
                detail: format!("SyntaxError: {}", error.message),
                line: Some(error.line),
            })?;
            plain = script.plain;
            recorded = script.recorded;
        }
        Ok(Self {
            sandbox,
            solution,
            plain,
            recorded,
            limit_ms: time_limit_ms(solution.syntax).unwrap_or(0),
        })
    }

    async fn run(&self, board: &Board) -> Trial {
        self.sandbox.run(self.solution.syntax, &self.plain, board, 0, self.limit_ms).await.0
    }

    async fn record(&self, board: &Board, room: usize) -> (Outcome, String) {
        // A timeout before this has ended the runtime. If it does not start, the run says so.
        _ = self.sandbox.boot(self.solution.syntax).await;
        let (trial, events) = self
            .sandbox
            .run(
                self.solution.syntax,
                &self.recorded,
                board,
                room,
                self.limit_ms * RECORDING_FACTOR,
            )
            .await;
        (trial.outcome, events)
    }

    async fn check(&self, seed: u64, from: usize) -> Verdict {
        let run = async |board: &Board, progress| {
            self.sandbox.report(progress);
            self.run(board).await
        };
        let mut verdict = check(seed, from, || self.sandbox.now(), run).await;
        if let Verdict::Wrong { case, got, replay, .. } = &mut verdict {
            *replay = Some(Rc::new(self.replay(&case.board, got).await));
        }
        verdict
    }

    async fn replay(&self, board: &Board, answer: &str) -> Replay {
        self.sandbox.report(Progress::Diagnosing);
        let (outcome, mut events) = self.record(board, ROOM).await;
        let mut reference = String::new();
        if outcome == Outcome::Number(answer.into()) {
            reference = self.record(&reference_board(), REFERENCE_ROOM).await.1;
        } else {
            // It is not the run that gave the answer, so it explains nothing.
            events.clear();
        }
        explain(&self.solution.code, &Run { board, answer, events: &events }, &reference)
    }
}
