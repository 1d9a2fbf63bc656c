//! Hands in ranked games, and tries again for as long as their server is away.

use std::{sync::Arc, time::Duration};

use egui::Context;
use web_time::Instant;

use super::Remote;
use crate::{
    formats::Unsent,
    protocol::{ApiError, Receipt},
    store::Store,
    text::Error,
};

const FIRST_PAUSE: Duration = Duration::from_secs(1);
const LONGEST_PAUSE: Duration = Duration::from_secs(60);

#[derive(Default)]
pub(in crate::app) struct Uploads(Vec<Upload>);

struct Upload {
    unsent: Arc<Unsent>,
    attempt: Option<Remote<Receipt>>,
    /// Of the latest attempt that has ended.
    outcome: Option<Result<Receipt, ApiError>>,
    next_at: Instant,
    pause: Duration,
    is_kept: bool,
    is_told: bool,
}

impl Upload {
    fn is_settled(&self) -> bool {
        let is_final = |outcome: &Result<_, ApiError>| {
            !outcome.as_ref().is_err_and(|why| why.cause.is_temporary())
        };
        self.outcome.as_ref().is_some_and(is_final)
    }

    /// Whether its sender was refused, and not the game. Trying again by itself would not help.
    fn awaits_its_player(&self) -> bool {
        self.is_settled() && matches!(&self.outcome, Some(Err(why)) if !why.cause.is_verdict())
    }
}

impl Uploads {
    /// Takes up those that earlier runs have left. Returns what is wrong with the others.
    pub(in crate::app) fn load(&mut self, store: &Store) -> Vec<Error> {
        let mut problems = Vec::new();
        for unsent in Unsent::all(store) {
            unsent.map_or_else(|error| problems.push(error), |unsent| self.push(unsent, true));
        }
        problems
    }

    /// It is sent even if it cannot be written down.
    pub(in crate::app) fn add(&mut self, unsent: Unsent, store: &Store) {
        let is_kept = unsent.keep(store).is_ok();
        self.push(unsent, is_kept);
    }

    fn push(&mut self, unsent: Unsent, is_kept: bool) {
        self.0.retain(|upload| {
            upload.unsent.game != unsent.game
                && (!(upload.is_told && upload.is_settled()) || upload.awaits_its_player())
        });
        let (unsent, next_at) = (Arc::new(unsent), Instant::now());
        self.0.push(Upload {
            unsent,
            attempt: None,
            outcome: None,
            next_at,
            pause: FIRST_PAUSE,
            is_kept,
            is_told: false,
        });
    }

    /// Also those that were refused for want of their player's code, which may have been entered since.
    pub(in crate::app) fn try_now(&mut self) {
        for upload in &mut self.0 {
            (upload.next_at, upload.pause) = (Instant::now(), FIRST_PAUSE);
            if upload.awaits_its_player() {
                (upload.outcome, upload.is_told) = (None, false);
            }
        }
    }

    pub(in crate::app) fn advance(&mut self, ctx: &Context, store: &Store) {
        for upload in self.0.iter_mut().filter(|upload| !upload.is_settled()) {
            if let Some(attempt) = upload.attempt.take_if(|attempt| attempt.get().is_some()) {
                (upload.outcome, upload.next_at) =
                    (attempt.get().cloned(), Instant::now() + upload.pause);
                upload.pause = (2 * upload.pause).min(LONGEST_PAUSE);
                upload.is_kept =
                    upload.is_kept || upload.is_settled() || upload.unsent.keep(store).is_ok();
            }
            match upload.next_at.checked_duration_since(Instant::now()) {
                _ if upload.attempt.is_some() || upload.is_settled() => {}
                Some(left) => ctx.request_repaint_after(left),
                None => {
                    let (unsent, store) = (upload.unsent.clone(), store.clone());
                    upload.attempt =
                        Some(Remote::ask(ctx, async move { Ok(unsent.submit(&store).await?.0) }));
                }
            }
        }
    }

    /// How the game on this ticket has fared so far, and whether it would outlast the window.
    pub(in crate::app) fn outcome(
        &self,
        ticket: u64,
    ) -> Option<(&Result<Receipt, ApiError>, bool)> {
        let upload = self.0.iter().find(|upload| upload.unsent.game.ticket.id == ticket)?;
        Some((upload.outcome.as_ref()?, upload.is_kept))
    }

    /// The verdicts that have not been taken before, each with its ticket.
    pub(in crate::app) fn take_verdicts(&mut self) -> Vec<(u64, Result<Receipt, ApiError>)> {
        let untold = self.0.iter_mut().filter(|upload| upload.is_settled() && !upload.is_told);
        let verdicts = untold.filter_map(|upload| {
            upload.is_told = true;
            Some((upload.unsent.game.ticket.id, upload.outcome.clone()?))
        });
        verdicts.collect()
    }
}
