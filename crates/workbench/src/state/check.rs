//! Check mode: the user's code, and how far its check has come.

use std::rc::Rc;

use racetrack_check::harness::Harness;
use racetrack_check::wire::{Halt, News, Task, Ticket};
use racetrack_check::{MAX_SOURCE, Progress, Verdict, detect_syntax, without_prose};
use racetrack_formats::syntax::Syntax;

use crate::code::Code;
use crate::effect::Effect;
use crate::own_run::OwnRun;
use crate::shared::Shared;

const SAMPLE: &str = include_str!("sample.js.txt");

#[derive(Clone)]
pub enum CheckAction {
    Type(String),
    /// Another solution, pasted or dropped beside the box.
    Open(String),
    UseSample,
    /// `None` leaves it to detection.
    SetSyntax(Option<Syntax>),
    Run {
        seed: u64,
    },
    /// Goes on with a check that stopped to ask.
    GoOn,
    Stop,
    DownloadHarness,
}

#[derive(Clone, Debug, PartialEq)]
pub enum CheckStatus {
    Idle,
    Running(Progress),
    Judged(Shared<Judged>),
    /// The language cannot run in a page, so the user gets a file to run.
    Harness(Shared<Harness>, Syntax),
    TooLong,
    Halted(Halt),
}

pub struct Judged {
    pub verdict: Verdict,
    pub code: Code,
    /// What ran the code, such as `Python 3.14.2`.
    pub runtime: String,
    /// The run behind a wrong answer.
    pub run: Option<Shared<OwnRun>>,
}

pub struct Check {
    code: Rc<str>,
    detected: Syntax,
    chosen: Option<Syntax>,
    status: CheckStatus,
    /// Counts the checks, so that late news from an earlier one is ignored.
    number: u32,
    /// The code that the status is about.
    checked: Option<Code>,
    seed: u64,
    /// Counts the solutions opened, so that each gets a box with its own undo history.
    opened: u32,
}

impl CheckStatus {
    pub fn is_running(&self) -> bool {
        matches!(self, Self::Running(..))
    }
}

impl Check {
    pub(crate) fn new(code: &str) -> Self {
        Self {
            code: code.into(),
            detected: detect_syntax(code),
            chosen: None,
            status: CheckStatus::Idle,
            number: 0,
            checked: None,
            seed: 0,
            opened: 0,
        }
    }

    pub fn code(&self) -> &Rc<str> {
        &self.code
    }

    pub fn detected(&self) -> Syntax {
        self.detected
    }

    pub fn chosen(&self) -> Option<Syntax> {
        self.chosen
    }

    pub fn status(&self) -> &CheckStatus {
        &self.status
    }

    pub fn opened(&self) -> u32 {
        self.opened
    }

    /// Whether the code or its language has changed since the result on show was made.
    pub fn is_out_of_date(&self) -> bool {
        let has_result = matches!(self.status, CheckStatus::Judged(..) | CheckStatus::Harness(..));
        has_result && self.checked != Some(self.current())
    }

    pub fn current(&self) -> Code {
        Code { text: self.code.clone(), syntax: self.chosen.unwrap_or(self.detected) }
    }

    pub fn judged(&self) -> Option<&Shared<Judged>> {
        if let CheckStatus::Judged(judged) = &self.status { Some(judged) } else { None }
    }

    /// The line that the verdict points at, while the code is as it was.
    pub fn marked_line(&self) -> Option<usize> {
        self.judged().filter(|_| !self.is_out_of_date())?.verdict.line()
    }

    pub(crate) fn apply(&mut self, action: CheckAction, effects: &mut Vec<Effect>) {
        match action {
            CheckAction::Type(code) => self.set_code(code.into()),
            CheckAction::Open(code) => self.open(code.into(), effects),
            CheckAction::UseSample => self.open(SAMPLE.into(), effects),
            CheckAction::SetSyntax(syntax) => self.chosen = syntax,
            CheckAction::Run { seed } => self.run(seed, 0, effects),
            CheckAction::GoOn => {
                if let Some(&Verdict::Unfinished { done, .. }) =
                    self.judged().map(|judged| &judged.verdict)
                {
                    // What was found for other code does not count.
                    self.run(self.seed, if self.is_out_of_date() { 0 } else { done }, effects);
                }
            }
            // It waits for no answer, since the checker may still be loading.
            CheckAction::Stop => {
                if self.status.is_running() {
                    self.status = CheckStatus::Halted(Halt::Stopped);
                    effects.push(Effect::StopChecker);
                }
            }
            CheckAction::DownloadHarness => {
                if let CheckStatus::Harness(harness, _) = &self.status {
                    effects.push(Effect::Download {
                        file_name: harness.file_name.clone(),
                        media_type: "text/plain",
                        text: harness.source.clone(),
                    });
                }
            }
        }
    }

    /// `None` stands for whichever request is out.
    pub(crate) fn receive(&mut self, number: Option<u32>, news: News) {
        let is_awaited =
            self.status.is_running() && number.is_none_or(|number| number == self.number);
        let Some(code) = self.checked.clone().filter(|_| is_awaited) else { return };
        self.status = match news {
            News::Progressed(progress) => CheckStatus::Running(progress),
            News::Judged { verdict, runtime } => {
                let run = match &verdict {
                    Verdict::Wrong { replay: Some(replay), .. } => {
                        OwnRun::new(code.clone(), replay.clone())
                    }
                    _ => None,
                };
                CheckStatus::Judged(Shared::new(Judged { verdict, code, runtime, run }))
            }
            News::Packed(harness) => CheckStatus::Harness(Shared::new(harness), code.syntax),
            News::Halted(halt) => CheckStatus::Halted(halt),
            News::Recorded(_) => CheckStatus::Halted(Halt::OtherVersion),
        };
    }

    /// Nothing that was found out about the last solution holds for this one.
    pub(crate) fn open(&mut self, code: Rc<str>, effects: &mut Vec<Effect>) {
        if self.status.is_running() {
            effects.push(Effect::StopChecker);
        }
        self.status = CheckStatus::Idle;
        self.chosen = None;
        self.opened += 1;
        self.set_code(code);
    }

    fn set_code(&mut self, code: Rc<str>) {
        // Longer code is refused when it is run.
        if code.len() <= MAX_SOURCE {
            self.detected = detect_syntax(&without_prose(&code));
        }
        self.code = code;
    }

    fn run(&mut self, seed: u64, from: usize, effects: &mut Vec<Effect>) {
        if self.status.is_running() {
            return;
        }
        let code = self.current();
        if self.code.len() > MAX_SOURCE {
            self.status = CheckStatus::TooLong;
        } else {
            self.number += 1;
            self.seed = seed;
            self.status = CheckStatus::Running(Progress::Starting);
            effects.push(code.request(Ticket::Check(self.number), Task::Check { seed, from }));
        }
        self.checked = Some(code);
    }
}
