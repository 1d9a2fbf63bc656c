//! Uploads ranked games, and retries for as long as their server is unreachable.

use std::{sync::Arc, time::Duration};

use egui::Context;
use web_time::Instant;

use crate::{
    app::{
        model::{DialogRole, Model, UploadStatus, explain},
        platform::Pending,
    },
    formats::Unsent,
    protocol::{ApiError, Receipt},
    store::Store,
};

const FIRST_PAUSE: Duration = Duration::from_secs(1);
const LONGEST_PAUSE: Duration = Duration::from_secs(60);

#[derive(Default)]
pub struct Uploads(Vec<Upload>);

struct Upload {
    unsent: Arc<Unsent>,
    attempt: Option<Pending<Receipt>>,
    /// The result of the latest finished attempt.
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

    /// Whether the server rejected the player and not the game, so that only entering their code
    /// can help.
    fn awaits_its_player(&self) -> bool {
        self.is_settled() && matches!(&self.outcome, Some(Err(why)) if !why.cause.is_verdict())
    }
}

impl Uploads {
    /// Takes up the games that earlier runs have left unsent.
    pub fn load(&mut self, model: &mut Model) {
        for unsent in Unsent::all(&model.profile.store) {
            match unsent {
                Ok(unsent) => self.push(unsent, true),
                Err(error) => model.notices.report(format!("{error}. The file is kept.")),
            }
        }
    }

    /// Adds the game that has just ended, if it is ranked. It is sent even if it cannot be saved.
    pub fn add_result(&mut self, model: &Model) {
        let round = &model.local.round;
        if let Some(game) = model.local.ranked().filter(|_| round.game().ranked_figure().is_some())
        {
            let unsent = Unsent {
                game: game.clone(),
                replay: round.session.replay().clone().without_keys(),
            };
            let is_kept = unsent.keep(&model.profile.store).is_ok();
            self.push(unsent, is_kept);
        }
    }

    /// Keeps the uploads going, and says how they went once that disturbs no game.
    pub fn update(&mut self, model: &mut Model, is_playing: bool) {
        self.advance(&model.ctx, &model.profile.store);
        let shows_result = model.screen.dialog == Some(DialogRole::Result);
        let shown = model.local.ranked().filter(|_| shows_result).map(|game| game.ticket.id);
        model.upload = shown.and_then(|ticket| self.status(ticket));
        let verdicts = if is_playing { Vec::new() } else { self.take_verdicts() };
        for (_, verdict) in verdicts.into_iter().filter(|(ticket, _)| Some(*ticket) != shown) {
            match verdict {
                Ok(Receipt { rank, players, .. }) => {
                    model.notices.confirm(tr!("earlier-game-ranked", rank = rank, all = players))
                }
                Err(error) => {
                    model.notices.report(format!("{} {}", tr!("game-was-refused"), explain(&error)))
                }
            }
        }
    }

    fn status(&self, ticket: u64) -> Option<UploadStatus> {
        let upload = self.0.iter().find(|upload| upload.unsent.game.ticket.id == ticket)?;
        Some(UploadStatus { answer: upload.outcome.clone()?, is_saved: upload.is_kept })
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

    /// Retries every upload now, including those that lacked their player's code, which may have
    /// been entered since.
    pub fn try_now(&mut self) {
        for upload in &mut self.0 {
            (upload.next_at, upload.pause) = (Instant::now(), FIRST_PAUSE);
            if upload.awaits_its_player() {
                (upload.outcome, upload.is_told) = (None, false);
            }
        }
    }

    fn advance(&mut self, ctx: &Context, store: &Store) {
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
                        Some(Pending::start(
                            ctx,
                            async move { Ok(unsent.submit(&store).await?.0) },
                        ));
                }
            }
        }
    }

    /// The server's final answers that have not been reported yet, each with its ticket.
    fn take_verdicts(&mut self) -> Vec<(u64, Result<Receipt, ApiError>)> {
        let untold = self.0.iter_mut().filter(|upload| upload.is_settled() && !upload.is_told);
        let verdicts = untold.filter_map(|upload| {
            upload.is_told = true;
            Some((upload.unsent.game.ticket.id, upload.outcome.clone()?))
        });
        verdicts.collect()
    }
}
