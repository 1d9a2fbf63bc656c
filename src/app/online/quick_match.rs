//! From the lobby to a room with a stranger, or with a bot.

use egui::Context;

use super::Online;
use crate::{
    app::ranked::{Remote, Visitor},
    client::{Api, Status},
    protocol::{About, ApiError, ClientMessage, RoomCode},
    store::Store,
};

impl Online {
    /// `None` until the server has said, and for one too old to have leaderboards.
    pub(in crate::app) fn about(&self) -> Option<&About> {
        self.about.as_ref()?.1.value()
    }

    /// Once for each connection, since the server may be another by then.
    pub(in crate::app) fn ask_about(&mut self, ctx: &Context, store: &Store) {
        let (reconnects, is_online) =
            (self.client().reconnects, self.client().status == Status::Online);
        if is_online
            && self.about.as_ref().is_none_or(|(asked_after, _)| *asked_after != reconnects)
        {
            let api = self.visitor(store).api;
            self.about = Some((reconnects, Remote::ask(ctx, async move { api.about().await })));
        }
    }

    pub(in crate::app) fn visitor(&self, store: &Store) -> Visitor {
        let api = Api { server: self.connection.server.clone(), store: store.clone() };
        Visitor { api, name: self.name.clone() }
    }

    /// Returns why a search has had to stop.
    pub(super) fn advance_search(&mut self, store: &Store) -> Option<ApiError> {
        let (visitor, client) =
            (self.search.as_ref().map(|_| self.visitor(store))?, &mut self.connection.client);
        self.search.take_if(|_| {
            client.wanted_room().is_some() || matches!(client.status, Status::Ended(_))
        });
        let found =
            self.search.as_mut().filter(|_| client.status == Status::Online)?.advance(visitor)?;
        self.search = None;
        found.map(|room| client.join(room, false)).err()
    }

    pub(in crate::app) fn is_in_bot_room(&self) -> bool {
        self.bot_room.is_some() && self.bot_room.as_ref() == self.client().wanted_room()
    }

    pub(in crate::app) fn play_bot(&mut self, strength: &str) {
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
