//! A worker that takes bytes and answers with bytes.
//!
//! It runs the page's own compiled module, which it is handed, so there is no second download and
//! the two cannot differ in version.

use gloo_events::EventListener;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent, Worker};
use yew::Callback;

use super::browser::module_worker;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_namespace = ["import", "meta"], js_name = url)]
    static GLUE_URL: JsValue;
}

pub enum Event {
    Ready,
    Answered(Vec<u8>),
    Failed,
}

/// Dropping it ends the worker.
pub struct Thread {
    worker: Worker,
    _listeners: [EventListener; 2],
}

impl Thread {
    /// The `first` request is sent as soon as the worker is ready.
    pub fn start(
        name: &str,
        mut first: Option<Vec<u8>>,
        report: Callback<Event>,
    ) -> Result<Self, JsValue> {
        let worker = module_worker("solver-worker.js", name)?;
        worker
            .post_message(&Array::of2(&GLUE_URL.with(JsValue::clone), &wasm_bindgen::module()))?;
        let (asked, failed) = (worker.clone(), report.clone());
        let on_message = move |event: &web_sys::Event| {
            if let Some(request) = first.take() {
                _ = post(&asked, &request);
            }
            report.emit(bytes_in(event).map_or(Event::Ready, Event::Answered));
        };
        let listeners = [
            EventListener::new(&worker, "message", on_message),
            EventListener::new(&worker, "error", move |_| failed.emit(Event::Failed)),
        ];
        Ok(Self { worker, _listeners: listeners })
    }

    pub fn ask(&self, request: &[u8]) -> Result<(), JsValue> {
        post(&self.worker, request)
    }
}

impl Drop for Thread {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

/// The worker's side. `answer` is given the thread's name and each request.
pub fn serve(mut answer: impl FnMut(&str, &[u8]) -> Option<Vec<u8>> + 'static) {
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    _ = scope.post_message(&JsValue::NULL);
    EventListener::new(&scope.clone(), "message", move |event| {
        match bytes_in(event).and_then(|request| answer(&scope.name(), &request)) {
            // A worker and its scope post in the same way.
            Some(reply) => _ = post(scope.unchecked_ref(), &reply),
            None => wasm_bindgen::throw_str("The worker cannot read its request."),
        }
    })
    .forget();
}

fn post(target: &Worker, bytes: &[u8]) -> Result<(), JsValue> {
    let bytes = Uint8Array::from(bytes);
    target.post_message_with_transfer(&bytes, &Array::of1(&bytes.buffer()))
}

fn bytes_in(event: &web_sys::Event) -> Option<Vec<u8>> {
    Some(event.unchecked_ref::<MessageEvent>().data().dyn_ref::<Uint8Array>()?.to_vec())
}
