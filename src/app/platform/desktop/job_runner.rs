use std::sync::mpsc::{self, Receiver, TryRecvError};

use egui::Context;

use crate::jobs::{Job, Outcome};

/// Runs one job at a time, each on a thread of its own.
#[derive(Default)]
pub struct JobRunner(Option<Receiver<Outcome>>);

impl JobRunner {
    /// The outcome of any earlier job must have been taken.
    pub fn start(&mut self, ctx: &Context, job: Job) {
        let ((sender, outcome), ctx) = (mpsc::channel(), ctx.clone());
        _ = std::thread::Builder::new().name("coach".into()).spawn(move || {
            _ = sender.send(job.run());
            ctx.request_repaint();
        });
        self.0 = Some(outcome);
    }

    pub fn take_outcome(&mut self) -> Option<Outcome> {
        let outcome = match self.0.as_ref()?.try_recv() {
            Err(TryRecvError::Empty) => return None,
            received => received.unwrap_or(Outcome::NoWorker),
        };
        self.0 = None;
        Some(outcome)
    }
}
