//! Solves large boards off the main thread.
//!
//! The worker runs the page's own compiled module, which it is handed, so there is no second
//! download and the two cannot differ in version.

mod wire;

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::EventListener;
use js_sys::Array;
use racetrack_workbench::solution::Job;
use racetrack_workbench::state::WorkerEvent;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{DedicatedWorkerGlobalScope, Event, MessageEvent, Worker};
use yew::Callback;

use super::browser::module_worker;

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
            let (message, buffers) = wire::write_answer(&job.run());
            _ = scope.post_message_with_transfer(&message, &buffers);
        }
    })
    .forget();
}

fn data(event: &Event) -> JsValue {
    event.unchecked_ref::<MessageEvent>().data()
}

/// The page's side.
pub struct SolverWorker {
    report: Callback<WorkerEvent>,
    thread: Option<Thread>,
}

struct Thread {
    worker: Worker,
    /// The job that is out. Its answer is read against it.
    job: Rc<RefCell<Option<Job>>>,
    _listeners: [EventListener; 2],
}

impl SolverWorker {
    pub fn new(report: Callback<WorkerEvent>) -> Self {
        Self { report, thread: None }
    }

    pub fn start(&mut self) {
        match Thread::start(&self.report) {
            Ok(thread) => self.thread = Some(thread),
            Err(_) => self.report_failure(),
        }
    }

    pub fn send(&self, job: Job) {
        let Some(thread) = &self.thread else { return self.report_failure() };
        let (message, buffers) = wire::write_job(&job);
        thread.job.replace(Some(job));
        if thread.worker.post_message_with_transfer(&message, &buffers).is_err() {
            self.report_failure();
        }
    }

    pub fn stop(&mut self) {
        self.thread = None;
    }

    fn report_failure(&self) {
        let report = self.report.clone();
        spawn_local(async move { report.emit(WorkerEvent::Failed) });
    }
}

impl Thread {
    fn start(report: &Callback<WorkerEvent>) -> Result<Self, JsValue> {
        let worker = module_worker("solver-worker.js")?;
        worker
            .post_message(&Array::of2(&GLUE_URL.with(JsValue::clone), &wasm_bindgen::module()))?;

        let job = Rc::new(RefCell::new(None));
        let on_message = {
            let (job, report) = (job.clone(), report.clone());
            // The only message that answers no job says that the worker has started.
            move |event: &Event| match job.take() {
                Some(job) => spawn_local(receive(data(event), job, report.clone())),
                None => report.emit(WorkerEvent::Ready),
            }
        };
        let report = report.clone();
        let listeners = [
            EventListener::new(&worker, "message", on_message),
            EventListener::new(&worker, "error", move |_| report.emit(WorkerEvent::Failed)),
        ];
        Ok(Self { worker, job, _listeners: listeners })
    }
}

async fn receive(answer: JsValue, job: Job, report: Callback<WorkerEvent>) {
    report.emit(WorkerEvent::Answered);
    report.emit(match wire::read_answer(&answer, &job).await {
        Some(answer) => WorkerEvent::Finished(answer),
        None => WorkerEvent::Failed,
    });
}

impl Drop for Thread {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}
