//! From the lobby to a room with a stranger, or with a bot.

use egui::Context;

use super::OnlineSession;
use crate::{
    app::{model::Login, platform::Pending},
    client::{Api, Status},
    protocol::{About, ApiError, ClientMessage, RoomCode},
    store::Store,
};

impl OnlineSession {
    /// The server's description of itself. It is `None` until that arrives, and for a server
    /// without leaderboards.
    pub fn about(&self) -> Option<&About> {
        self.about.as_ref()?.1.value()
    }

    /// Asks once for each connection, because a reconnect may reach another server.
    pub fn ask_about(&mut self, ctx: &Context, store: &Store) {
        let (reconnects, is_online) =
            (self.client().reconnects, self.client().status == Status::Online);
        if is_online
            && self.about.as_ref().is_none_or(|(asked_after, _)| *asked_after != reconnects)
        {
            let api = self.login(store).api;
            self.about = Some((reconnects, Pending::start(ctx, async move { api.about().await })));
        }
    }

    pub fn login(&self, store: &Store) -> Login {
        let api = Api { server: self.connection.server.clone(), store: store.clone() };
        Login { api, name: self.name.clone() }
    }

    /// Polls the search for a quick match. Returns the error if the search has failed for good.
    pub fn advance_search(&mut self, store: &Store) -> Option<ApiError> {
        let (login, client) =
            (self.search.as_ref().map(|_| self.login(store))?, &mut self.connection.client);
        self.search.take_if(|_| {
            client.wanted_room().is_some() || matches!(client.status, Status::Ended(_))
        });
        let found =
            self.search.as_mut().filter(|_| client.status == Status::Online)?.advance(login)?;
        self.search = None;
        found.map(|room| client.join(room, false)).err()
    }

    pub fn is_in_bot_room(&self) -> bool {
        self.bot_room.is_some() && self.bot_room.as_ref() == self.client().wanted_room()
    }

    pub fn play_bot(&mut self, strength: &str) {
        let mode = self.about().map(|about| ClientMessage::Mode(about.quick_mode.clone()));
        let client = &mut self.connection.client;
        client.join(
            self.bot_room.insert(RoomCode::random(crate::entropy::random_u64())).clone(),
            true,
        );
        let requests = [ClientMessage::AddBot(strength.into()), ClientMessage::Ready(true)];
        mode.into_iter().chain(requests).for_each(|request| client.send(&request));
    }
}
