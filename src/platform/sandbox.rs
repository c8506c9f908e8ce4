//! Runs pasted code through `js/sandbox`, which is fetched only when a check begins.

use js_sys::{Promise, Reflect};
use racetrack_check::{MAX_OUTPUT, Outcome, Trial, time_limit_ms};
use racetrack_formats::export;
use racetrack_formats::syntax::Syntax;
use racetrack_solver::board::Board;
use racetrack_workbench::state::Halt;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use yew::Callback;

use super::browser::document;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = "import")]
    fn import(url: &str) -> Promise;

    type Host;
    #[wasm_bindgen(method, js_name = sandboxFor)]
    fn sandbox_for(this: &Host, language: &str) -> Sandbox;

    #[derive(Clone)]
    pub type Sandbox;
    #[wasm_bindgen(method, js_name = boot)]
    fn start_booting(this: &Sandbox, on_progress: &JsValue) -> Promise;
    #[wasm_bindgen(method, js_name = run)]
    fn start_running(
        this: &Sandbox,
        code: &JsValue,
        board: &str,
        limit_ms: u32,
        max_output: usize,
    ) -> Promise;
    /// Ends whatever is running. The next check boots afresh.
    #[wasm_bindgen(method)]
    pub fn stop(this: &Sandbox);
}

fn text(object: &JsValue, name: &str) -> String {
    Reflect::get(object, &name.into()).ok().and_then(|value| value.as_string()).unwrap_or_default()
}

impl Sandbox {
    pub async fn of(syntax: Syntax) -> Result<Self, Halt> {
        let base = document().base_uri().ok().flatten().unwrap_or_default();
        let load = async {
            JsFuture::from(import(&web_sys::Url::new_with_base("sandbox/host.js", &base)?.href()))
                .await
        };
        let host: Host = load
            .await
            .map_err(|error| Halt::SandboxFailed(text(&error, "message")))?
            .unchecked_into();
        Ok(host.sandbox_for(if syntax == Syntax::Python { "python" } else { "javascript" }))
    }

    /// `on_progress` hears the percentage downloaded.
    pub async fn boot(&self, on_progress: Callback<u32>) -> Result<(), Halt> {
        let on_progress =
            Closure::<dyn Fn(u32)>::new(move |percent| on_progress.emit(percent)).into_js_value();
        let reply = JsFuture::from(self.start_booting(&on_progress)).await.unwrap_or_default();
        match text(&reply, "kind").as_str() {
            "ready" => Ok(()),
            "stopped" => Err(Halt::Stopped),
            "missing" => Err(Halt::NoPython),
            _ => Err(Halt::SandboxFailed(text(&reply, "detail"))),
        }
    }

    /// `None` if it was stopped.
    pub async fn run(&self, code: &JsValue, syntax: Syntax, board: &Board) -> Option<Trial> {
        let running =
            self.start_running(code, &export::json(board), time_limit_ms(syntax)?, MAX_OUTPUT);
        let reply = JsFuture::from(running).await.ok()?;
        let outcome = match text(&reply, "kind").as_str() {
            "stopped" => return None,
            "timeout" => Outcome::Timeout,
            kind => Outcome::from_reply(
                kind,
                &text(&reply, "detail"),
                text(&reply, "line").parse().ok(),
            ),
        };
        Some(Trial { outcome, output: text(&reply, "output") })
    }
}
