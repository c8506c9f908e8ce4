//! One check, from the press of the button to its verdict.

use std::cell::{Cell, OnceCell};
use std::rc::Rc;

use wasm_bindgen::JsValue;
use yew::{AttrValue, Callback};

use crate::board::Board;
use crate::check::harness::{Harness, harness};
use crate::check::{MAX_SOURCE, Progress, Verdict, check};
use crate::format::export::Syntax;
use crate::platform::fresh_seed;
use crate::platform::sandbox::{BootError, Sandbox};

/// Drawing the progress for every board would take longer than running it.
const REPORT_EVERY_MS: f64 = 80.0;

pub enum Status {
    Idle,
    Starting,
    Downloading { percent: u32 },
    Running(Progress),
    Judged(Verdict, Syntax),
    Wrapped(Rc<Harness>, Syntax),
    TooLong,
    Halted(BootError),
}

impl Status {
    pub fn is_busy(&self) -> bool {
        matches!(self, Self::Starting | Self::Downloading { .. } | Self::Running(_))
    }
}

#[derive(Clone, Default)]
pub struct Task {
    sandbox: Rc<OnceCell<Sandbox>>,
    is_stopped: Rc<Cell<bool>>,
}

impl Task {
    pub fn start(code: AttrValue, syntax: Syntax, report: Callback<Status>) -> Self {
        let task = Self::default();
        let running = task.clone();
        wasm_bindgen_futures::spawn_local(async move {
            report.emit(running.run(&code, syntax, &report).await.unwrap_or_else(Status::Halted));
        });
        task
    }

    pub fn stop(&self) {
        self.is_stopped.set(true);
        self.sandbox.get().inspect(|sandbox| sandbox.stop());
    }

    async fn run(
        &self,
        code: &str,
        syntax: Syntax,
        report: &Callback<Status>,
    ) -> Result<Status, BootError> {
        if code.len() > MAX_SOURCE {
            return Ok(Status::TooLong);
        }
        if let Some(harness) = harness(code, syntax, fresh_seed()) {
            return Ok(Status::Wrapped(harness.into(), syntax));
        }
        let sandbox = Sandbox::of(syntax).await?;
        let sandbox = self.sandbox.get_or_init(|| sandbox);
        if self.is_stopped.get() {
            return Err(BootError::Stopped);
        }
        sandbox.boot(report.reform(|percent| Status::Downloading { percent })).await?;
        let (code, mut last_report) = (JsValue::from_str(code), 0.0);
        let run = async |board: &Board, progress| {
            if js_sys::Date::now() - last_report > REPORT_EVERY_MS {
                last_report = js_sys::Date::now();
                report.emit(Status::Running(progress));
            }
            sandbox.run(&code, syntax, board).await
        };
        let verdict = check(fresh_seed(), run).await;
        // Python takes seconds to boot, so it is kept. JavaScript's stray timers are not.
        if syntax != Syntax::Python {
            sandbox.stop();
        }
        Ok(Status::Judged(verdict.ok_or(BootError::Stopped)?, syntax))
    }
}
