//! Solves large boards off the main thread.
//!
//! The worker runs the page's own compiled module, which it is handed, so there is no second
//! download and the two cannot differ in version. One job is out at a time, and whatever is
//! newest when it returns goes next, so a burst of edits never queues up.

mod wire;

use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, Event, MessageEvent, Worker, WorkerOptions, WorkerType};
use yew::Callback;

use crate::session::{Job, Solution};

/// A worker that is killed says nothing, so silence counts as death. It doubles with each failure.
const PATIENCE_MS: u32 = 3000;
/// After this many in a row, a slow page is better than no answer.
const MAX_FAILURES: u32 = 3;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_namespace = ["import", "meta"], js_name = url)]
    static GLUE_URL: JsValue;
}

/// The worker's side.
pub fn serve() {
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    _ = scope.post_message(&JsValue::NULL);
    EventListener::new(&scope.clone(), "message", move |event| {
        if let Some(job) = wire::read_job(&data(event)) {
            let (message, buffers) = wire::write_solution(&job.solve());
            _ = scope.post_message_with_transfer(&message, &buffers);
        }
    })
    .forget();
}

fn data(event: &Event) -> JsValue {
    event.unchecked_ref::<MessageEvent>().data()
}

#[derive(Clone)]
pub enum Signal {
    Ready,
    Answer(JsValue),
    /// The answer has been copied in.
    Solved(Rc<Solution>),
    Died,
}

/// The page's side.
pub struct Solver {
    on_signal: Callback<Signal>,
    thread: Option<Thread>,
    out: Option<Job>,
    watchdog: Option<Timeout>,
    failures: u32,
}

struct Thread {
    worker: Worker,
    is_ready: bool,
    _listeners: [EventListener; 2],
}

impl Solver {
    /// `on_signal` must lead to a call of [`Self::receive`].
    pub fn new(on_signal: Callback<Signal>) -> Self {
        Self { on_signal, thread: None, out: None, watchdog: None, failures: 0 }
    }

    /// Sends the job if the worker is free. Otherwise offer it again after the next signal.
    /// Only when workers keep failing is it solved here and now.
    pub fn offer(&mut self, job: &Job) -> Option<Rc<Solution>> {
        if self.failures >= MAX_FAILURES {
            return Some(Rc::new(job.solve()));
        }
        let sent = match &self.thread {
            None => Thread::start(&self.on_signal).map(|thread| self.thread = Some(thread)),
            Some(thread) if thread.is_ready && self.out.is_none() => {
                self.out = Some(job.clone());
                let (message, buffers) = wire::write_job(job);
                thread.worker.post_message_with_transfer(&message, &buffers)
            }
            Some(_) => return None,
        };
        let (on_signal, wait) =
            (self.on_signal.clone(), if sent.is_ok() { PATIENCE_MS << self.failures } else { 0 });
        self.watchdog = Some(Timeout::new(wait, move || on_signal.emit(Signal::Died)));
        None
    }

    pub fn receive(&mut self, signal: Signal) -> Option<Rc<Solution>> {
        self.watchdog.take_if(|_| !matches!(signal, Signal::Solved(_)));
        match signal {
            Signal::Ready => self.thread.as_mut()?.is_ready = true,
            Signal::Answer(message) => {
                let (job, on_signal) = (self.out.clone()?, self.on_signal.clone());
                wasm_bindgen_futures::spawn_local(async move {
                    on_signal.emit(
                        wire::read_solution(&message, &job)
                            .await
                            .map(Rc::new)
                            .map_or(Signal::Died, Signal::Solved),
                    );
                });
            }
            Signal::Solved(solution) => {
                self.out.take_if(|job| job.revision == solution.revision);
                self.failures = 0;
                return Some(solution);
            }
            Signal::Died => {
                (self.thread, self.out, self.failures) = (None, None, self.failures + 1);
            }
        }
        None
    }
}

impl Thread {
    fn start(on_signal: &Callback<Signal>) -> Result<Self, JsValue> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let worker = Worker::new_with_options("solver-worker.js", &options)?;
        worker
            .post_message(&Array::of2(&GLUE_URL.with(JsValue::clone), &wasm_bindgen::module()))?;
        let listen = |name, signal: fn(&Event) -> Signal| {
            let on_signal = on_signal.clone();
            EventListener::new(&worker, name, move |event| on_signal.emit(signal(event)))
        };
        let on_message = |event: &Event| {
            if data(event).is_null() { Signal::Ready } else { Signal::Answer(data(event)) }
        };
        let listeners = [listen("message", on_message), listen("error", |_| Signal::Died)];
        Ok(Self { worker, is_ready: false, _listeners: listeners })
    }
}

impl Drop for Thread {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}
