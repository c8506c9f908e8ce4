//! One check in the sandbox, from its start to its verdict.

use std::cell::{Cell, OnceCell};
use std::rc::Rc;

use js_sys::Date;
use racetrack_check::{Verdict, check};
use racetrack_formats::syntax::Syntax;
use racetrack_solver::board::Board;
use racetrack_workbench::state::{CheckAction, CheckStage, Halt};
use wasm_bindgen::JsValue;
use yew::Callback;

use super::sandbox::Sandbox;

/// Drawing the progress for every board would take longer than running it.
const REPORT_EVERY_MS: f64 = 80.0;

#[derive(Clone, Default)]
pub struct CheckTask {
    sandbox: Rc<OnceCell<Sandbox>>,
    is_stopped: Rc<Cell<bool>>,
}

impl CheckTask {
    pub fn start(
        number: u32,
        code: Rc<str>,
        syntax: Syntax,
        seed: u64,
        dispatch: Callback<CheckAction>,
    ) -> Self {
        let task = Self::default();
        let running = task.clone();
        wasm_bindgen_futures::spawn_local(async move {
            let report = dispatch.reform(move |stage| CheckAction::Progressed(number, stage));
            let result = running.run(&code, syntax, seed, &report).await;
            dispatch.emit(CheckAction::Finished(number, result));
        });
        task
    }

    pub fn stop(&self) {
        self.is_stopped.set(true);
        if let Some(sandbox) = self.sandbox.get() {
            sandbox.stop();
        }
    }

    async fn run(
        &self,
        code: &str,
        syntax: Syntax,
        seed: u64,
        report: &Callback<CheckStage>,
    ) -> Result<Verdict, Halt> {
        let sandbox = Sandbox::of(syntax).await?;
        let sandbox = self.sandbox.get_or_init(|| sandbox);
        if self.is_stopped.get() {
            return Err(Halt::Stopped);
        }
        sandbox.boot(report.reform(|percent| CheckStage::Downloading { percent })).await?;

        let code = JsValue::from_str(code);
        let mut last_report = 0.0;
        let run = async |board: &Board, progress| {
            if Date::now() - last_report > REPORT_EVERY_MS {
                last_report = Date::now();
                report.emit(CheckStage::Trying(progress));
            }
            sandbox.run(&code, syntax, board).await
        };
        let verdict = check(seed, run).await;
        // Python takes seconds to boot, so it is kept. JavaScript's stray timers are not.
        if syntax != Syntax::Python {
            sandbox.stop();
        }
        verdict.ok_or(Halt::Stopped)
    }
}
