//! Check mode: the user's code, and how far its check has come.

use std::rc::Rc;

use racetrack_check::harness::{Harness, harness};
use racetrack_check::{MAX_SOURCE, Progress, Verdict, detect_syntax, without_prose};
use racetrack_formats::syntax::Syntax;

use crate::effect::Effect;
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
    Stop,
    DownloadHarness,
    /// News from the check with this number.
    Progressed(u32, CheckStage),
    Finished(u32, Result<Verdict, Halt>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum CheckStatus {
    Idle,
    Running(CheckStage, Syntax),
    Judged(Shared<Verdict>, Syntax),
    /// The language cannot run in a page, so the user gets a file to run.
    Harness(Shared<Harness>, Syntax),
    TooLong,
    Halted(Halt),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CheckStage {
    Starting,
    Downloading { percent: u32 },
    Trying(Progress),
}

/// Why a check ended without a verdict.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Halt {
    Stopped,
    /// This build of the page has no Pyodide.
    NoPython,
    SandboxFailed(String),
}

pub struct Check {
    code: Rc<str>,
    detected: Syntax,
    chosen: Option<Syntax>,
    status: CheckStatus,
    /// Counts the checks, so that late news from an earlier one is ignored.
    number: u32,
    /// The code and the language that the status is about.
    checked: Option<(Rc<str>, Syntax)>,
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
        has_result && self.checked != Some((self.code.clone(), self.syntax()))
    }

    fn syntax(&self) -> Syntax {
        self.chosen.unwrap_or(self.detected)
    }

    pub(crate) fn apply(&mut self, action: CheckAction, effects: &mut Vec<Effect>) {
        match action {
            CheckAction::Type(code) => self.set_code(code.into()),
            CheckAction::Open(code) => self.open(code.into(), effects),
            CheckAction::UseSample => self.open(SAMPLE.into(), effects),
            CheckAction::SetSyntax(syntax) => self.chosen = syntax,
            CheckAction::Run { seed } => self.run(seed, effects),
            // It waits for no answer, since the sandbox's script may still be loading.
            CheckAction::Stop => {
                if self.status.is_running() {
                    self.status = CheckStatus::Halted(Halt::Stopped);
                    effects.push(Effect::StopCheck);
                }
            }
            CheckAction::DownloadHarness => {
                if let CheckStatus::Harness(harness, _) = &self.status {
                    effects.push(Effect::DownloadHarness(harness.clone()));
                }
            }
            CheckAction::Progressed(number, stage) => {
                if let Some(syntax) = self.running_syntax(number) {
                    self.status = CheckStatus::Running(stage, syntax);
                }
            }
            CheckAction::Finished(number, result) => {
                if let Some(syntax) = self.running_syntax(number) {
                    self.status = match result {
                        Ok(verdict) => CheckStatus::Judged(Shared::new(verdict), syntax),
                        Err(halt) => CheckStatus::Halted(halt),
                    };
                }
            }
        }
    }

    /// `None` unless the check with this number is the one running.
    fn running_syntax(&self, number: u32) -> Option<Syntax> {
        match self.status {
            CheckStatus::Running(_, syntax) if number == self.number => Some(syntax),
            _ => None,
        }
    }

    /// Nothing that was found out about the last solution holds for this one.
    pub(crate) fn open(&mut self, code: Rc<str>, effects: &mut Vec<Effect>) {
        if self.status.is_running() {
            effects.push(Effect::StopCheck);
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

    fn run(&mut self, seed: u64, effects: &mut Vec<Effect>) {
        if self.status.is_running() {
            return;
        }
        let syntax = self.syntax();
        self.checked = Some((self.code.clone(), syntax));
        if self.code.len() > MAX_SOURCE {
            self.status = CheckStatus::TooLong;
            return;
        }
        let code = without_prose(&self.code);
        if let Some(harness) = harness(&code, syntax, seed) {
            self.status = CheckStatus::Harness(Shared::new(harness), syntax);
        } else {
            self.number += 1;
            self.status = CheckStatus::Running(CheckStage::Starting, syntax);
            effects.push(Effect::RunCheck { number: self.number, code: code.into(), syntax, seed });
        }
    }
}
