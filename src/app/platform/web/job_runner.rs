use std::{cell::Cell, rc::Rc};

use egui::Context;
use wasm_bindgen::{JsCast as _, closure::Closure};
use web_sys::{Event, Worker};

use super::worker_message;
use crate::jobs::{Job, Outcome};

/// Runs one job at a time in a web worker of its own, so that no bot waits for it.
#[derive(Default)]
pub struct JobRunner {
    worker: Option<Worker>,
    outcome: Rc<Cell<Option<Outcome>>>,
    is_busy: bool,
}

impl JobRunner {
    /// Any earlier job is cancelled.
    pub fn start(&mut self, ctx: &Context, job: Job) {
        self.cancel();
        self.is_busy = true;
        self.worker = self.worker.take().or_else(|| self.new_worker(ctx));
        let posted = self.worker.as_ref().and_then(|worker| {
            worker.post_message(&js_sys::Array::of1(&worker_message::write(&job)?)).ok()
        });
        if posted.is_none() {
            self.outcome.set(Some(Outcome::NoWorker));
        }
    }

    /// A worker that is searching reads no message, so it has to be ended.
    pub fn cancel(&mut self) {
        if self.is_busy {
            self.worker.iter().for_each(Worker::terminate);
            *self = Self::default();
        }
    }

    pub fn is_busy(&self) -> bool {
        self.is_busy
    }

    pub fn take_outcome(&mut self) -> Option<Outcome> {
        let outcome = self.outcome.take()?;
        self.is_busy = matches!(outcome, Outcome::Solving(..));
        // The next job gets a new worker, which may load once there is a connection.
        if let Some(failed) = self.worker.take_if(|_| matches!(outcome, Outcome::NoWorker)) {
            failed.terminate();
        }
        Some(outcome)
    }

    fn new_worker(&self, ctx: &Context) -> Option<Worker> {
        let (worker, outcome, ctx) =
            (Worker::new("bot.js").ok()?, self.outcome.clone(), ctx.clone());
        let receive = move |event: Event| {
            let (new, unread) =
                (worker_message::read(&event).unwrap_or(Outcome::NoWorker), outcome.take());
            // A mere fraction must not replace solutions that no frame has taken yet.
            outcome.set(unread.filter(|_| matches!(new, Outcome::Solving(_, None))).or(Some(new)));
            ctx.request_repaint();
        };
        let receive = Closure::<dyn Fn(Event)>::new(receive).into_js_value();
        worker.set_onmessage(Some(receive.unchecked_ref()));
        worker.set_onerror(Some(receive.unchecked_ref()));
        Some(worker)
    }
}
