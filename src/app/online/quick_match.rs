//! From the lobby to a room with a stranger, or with a bot.

use egui::Context;

use super::Online;
use crate::{
    app::ranked::{Remote, Visitor},
    net::{
        self, ClientMessage, RoomCode, Status,
        ranked::{About, Api, Refusal},
    },
};

impl Online {
    /// `None` until the server has said, and for one too old to have leaderboards.
    pub(in crate::app) fn about(&self) -> Option<&About> {
        self.about.as_ref()?.1.value()
    }

    /// Returns why a search has had to stop.
    pub(in crate::app) fn follow_ranked(&mut self, ctx: &Context, api: Api) -> Option<Refusal> {
        let client = &mut self.connection.client;
        self.search.take_if(|_| {
            client.wanted_room().is_some() || matches!(client.status, Status::Ended(_))
        });
        if client.status != Status::Online {
            return None;
        }
        if self.about.as_ref().is_none_or(|(reconnects, _)| *reconnects != client.reconnects) {
            let api = api.clone();
            self.about =
                Some((client.reconnects, Remote::ask(ctx, async move { api.about().await })));
        }
        let found = self.search.as_mut()?.advance(Visitor { api, name: self.name.clone() })?;
        self.search = None;
        found.map(|room| client.join(room, false)).err()
    }

    pub(in crate::app) fn play_bot(&mut self, strength: &str) {
        let mode = self.about().map(|about| ClientMessage::Mode(about.quick_mode.clone()));
        let client = &mut self.connection.client;
        client.join(RoomCode::random(net::entropy()), true);
        let requests = [ClientMessage::AddBot(strength.into()), ClientMessage::Ready(true)];
        mode.into_iter().chain(requests).for_each(|request| client.send(&request));
    }
}
