//! Waiting for a quick match. Dropping it leaves the queue.

use std::time::Duration;

use egui::Context;
use web_time::Instant;

use super::{Remote, Visitor};
use crate::{
    client::SignedIn,
    entropy::random_u64,
    protocol::{ApiError, RoomCode, Search, Searching},
};

const ASK_EVERY: Duration = Duration::from_millis(700);
const BOT_OFFERED_AFTER: Duration = Duration::from_secs(15);

pub(in crate::app) struct QuickSearch {
    ctx: Context,
    search: Search,
    player: Option<SignedIn>,
    request: Option<Remote<(SignedIn, Searching)>>,
    asked_at: Option<Instant>,
    began: Instant,
    pub latest: Option<Result<Searching, ApiError>>,
}

impl QuickSearch {
    /// `key` is that of the connection which is to have the seat.
    pub(in crate::app) fn new(ctx: &Context, key: &str) -> Self {
        let search = Search { id: random_u64() as u32, key: key.into() };
        Self {
            ctx: ctx.clone(),
            search,
            player: None,
            request: None,
            asked_at: None,
            began: Instant::now(),
            latest: None,
        }
    }

    pub(in crate::app) fn waited(&self) -> Duration {
        self.began.elapsed()
    }

    pub(in crate::app) fn offers_a_bot(&self) -> bool {
        self.waited() >= BOT_OFFERED_AFTER
    }

    /// The strength that should give this player a game.
    pub(in crate::app) fn fitting_bot(&self) -> &'static str {
        match self.latest.iter().flatten().next().map_or(0, |searching| searching.rating) {
            ..1550 => "easy",
            1550..1800 => "normal",
            1800..2100 => "hard",
            _ => "best",
        }
    }

    /// Returns the room once there is one, or why there never will be.
    pub(in crate::app) fn advance(
        &mut self,
        visitor: Visitor,
    ) -> Option<Result<RoomCode, ApiError>> {
        if let Some(outcome) =
            self.request.take_if(|request| request.get().is_some()).as_ref().and_then(Remote::get)
        {
            self.player = outcome.as_ref().ok().map(|(player, _)| player.clone());
            self.latest = Some(outcome.clone().map(|(_, searching)| searching));
        }
        match &self.latest {
            Some(Ok(Searching { room: Some(room), .. })) => {
                self.player = None;
                #[cfg(not(target_arch = "wasm32"))]
                self.ctx.send_viewport_cmd(egui::ViewportCommand::RequestUserAttention(
                    egui::UserAttentionType::Informational,
                ));
                return Some(Ok(room.clone()));
            }
            Some(Err(refusal)) if !refusal.cause.is_temporary() => {
                return Some(Err(refusal.clone()));
            }
            _ => {}
        }
        if self.request.is_none() && self.asked_at.is_none_or(|at| at.elapsed() >= ASK_EVERY) {
            let (player, search) = (self.player.clone(), self.search.clone());
            self.asked_at = Some(Instant::now());
            self.request = Some(Remote::ask(&self.ctx, async move {
                let player = match player {
                    Some(player) => player,
                    None => visitor.api.sign_in(&visitor.name).await?,
                };
                player.search(&search).await.map(|searching| (player, searching))
            }));
        }
        self.ctx.request_repaint_after(ASK_EVERY / 4);
        None
    }
}

impl Drop for QuickSearch {
    fn drop(&mut self) {
        if let Some(player) = self.player.take() {
            Remote::ask(&self.ctx, async move { player.leave_queue().await });
        }
    }
}
