use std::sync::mpsc::{self, Receiver, TryRecvError, TrySendError};

use egui::Context;

use crate::jobs::{Job, Outcome};

/// Runs one job at a time, each on a thread of its own.
#[derive(Default)]
pub struct JobRunner(Option<Receiver<Outcome>>);

impl JobRunner {
    /// Any earlier job is cancelled.
    pub fn start(&mut self, ctx: &Context, job: Job) {
        let ((sender, outcome), ctx) = (mpsc::sync_channel(1), ctx.clone());
        _ = std::thread::Builder::new().name("job".into()).spawn(move || {
            // Progress is dropped while the window takes none, as when it is minimised.
            let outcome = job.run(&mut |progress| {
                let sent = sender.try_send(progress);
                ctx.request_repaint();
                !matches!(sent, Err(TrySendError::Disconnected(_)))
            });
            _ = sender.send(outcome);
            ctx.request_repaint();
        });
        self.0 = Some(outcome);
    }

    /// The job's outcome is dropped, and a search stops.
    pub fn cancel(&mut self) {
        self.0 = None;
    }

    pub fn is_busy(&self) -> bool {
        self.0.is_some()
    }

    pub fn take_outcome(&mut self) -> Option<Outcome> {
        let outcome = match self.0.as_ref()?.try_recv() {
            Err(TryRecvError::Empty) => return None,
            received => received.unwrap_or(Outcome::NoWorker),
        };
        self.0.take_if(|_| !matches!(outcome, Outcome::Solving(..)));
        Some(outcome)
    }
}
