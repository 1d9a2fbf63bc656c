//! The search for a quick match. Dropping it leaves the server's queue.

use std::time::Duration;

use egui::Context;
use web_time::Instant;

use crate::{
    app::{
        model::Login,
        platform::{self, Pending},
    },
    client::SignedIn,
    entropy,
    protocol::{ApiError, RoomCode, Search, Searching},
};

const ASK_EVERY: Duration = Duration::from_millis(700);
const BOT_OFFERED_AFTER: Duration = Duration::from_secs(15);

pub struct QuickSearch {
    ctx: Context,
    search: Search,
    player: Option<SignedIn>,
    request: Option<Pending<(SignedIn, Searching)>>,
    asked_at: Option<Instant>,
    began: Instant,
    pub latest: Option<Result<Searching, ApiError>>,
}

impl QuickSearch {
    /// `key` identifies the connection that is to get the seat.
    pub fn new(ctx: &Context, key: &str) -> Self {
        let search = Search { id: entropy::random_u64() as u32, key: key.into() };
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

    pub fn waited(&self) -> Duration {
        self.began.elapsed()
    }

    pub fn offers_a_bot(&self) -> bool {
        self.waited() >= BOT_OFFERED_AFTER
    }

    /// The strength that should give this player a game.
    pub fn fitting_bot(&self) -> &'static str {
        match self.latest.iter().flatten().next().map_or(0, |searching| searching.rating) {
            ..1550 => "easy",
            1550..1800 => "normal",
            1800..2100 => "hard",
            _ => "best",
        }
    }

    /// Polls the server. Returns the room once one is found, or an error that retrying would not
    /// fix.
    pub fn advance(&mut self, login: Login) -> Option<Result<RoomCode, ApiError>> {
        if let Some(outcome) =
            self.request.take_if(|request| request.get().is_some()).as_ref().and_then(Pending::get)
        {
            self.player = outcome.as_ref().ok().map(|(player, _)| player.clone());
            self.latest = Some(outcome.clone().map(|(_, searching)| searching));
        }
        match &self.latest {
            Some(Ok(Searching { room: Some(room), .. })) => {
                self.player = None;
                platform::request_attention(&self.ctx);
                return Some(Ok(room.clone()));
            }
            Some(Err(error)) if !error.cause.is_temporary() => {
                return Some(Err(error.clone()));
            }
            _ => {}
        }
        if self.request.is_none() && self.asked_at.is_none_or(|at| at.elapsed() >= ASK_EVERY) {
            let (player, search) = (self.player.clone(), self.search.clone());
            self.asked_at = Some(Instant::now());
            self.request = Some(Pending::start(&self.ctx, async move {
                let player = match player {
                    Some(player) => player,
                    None => login.api.sign_in(&login.name).await?,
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
            Pending::start(&self.ctx, async move { player.leave_queue().await });
        }
    }
}
