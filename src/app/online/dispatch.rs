//! Carries out what the user asks for online, and keeps the connection going.

use std::time::Duration;

use egui::Context;

use super::{Milestone, Online};
use crate::{
    app::{
        App, Screen,
        dialogs::Dialog,
        panels::Effects,
        platform,
        ranked::explain,
        stored::{Outcome, Settings},
    },
    net::{self, ClientMessage, Link, RoomCode, Status},
    replay::Session,
    text::checksum,
};

pub(in crate::app) enum OnlineIntent {
    Connect {
        name: String,
        link: Link,
    },
    #[cfg(not(target_arch = "wasm32"))]
    Host {
        name: String,
        is_for_network: bool,
    },
    #[cfg(not(target_arch = "wasm32"))]
    StopHosting,
    /// Leave any match, stop any server, and close the window.
    #[cfg(not(target_arch = "wasm32"))]
    Quit,
    /// Back to the game on this machine.
    Close,
    MakeRoom,
    Join(RoomCode),
    LeaveRoom,
    Send(ClientMessage),
    ShowRoom(bool),
    Rematch,
    GiveUp,
    /// Show this seat large.
    Feature(usize),
    WatchReplay,
}

impl App {
    pub(in crate::app) fn carry_out_online(&mut self, ctx: &Context, intent: OnlineIntent) {
        match intent {
            OnlineIntent::Connect { link: Link { server, replay: Some(id), .. }, .. } => {
                self.open_server_replay(ctx, server, id)
            }
            OnlineIntent::Connect { name, link } => {
                self.remember(ctx, &name, Some(link.server.to_string()));
                self.go_online(ctx, link, name);
            }
            #[cfg(not(target_arch = "wasm32"))]
            OnlineIntent::Host { name, is_for_network } => {
                self.remember(ctx, &name, None);
                match self
                    .hosting
                    .take()
                    .map_or_else(|| super::Hosting::start(is_for_network, &self.stored.store), Ok)
                {
                    Ok(mut hosting) => {
                        hosting
                            .trouble
                            .take()
                            .into_iter()
                            .for_each(|error| self.notify(error.to_string()));
                        let room = (hosting.server.people() == 0)
                            .then(|| RoomCode::random(net::entropy()));
                        self.go_online(ctx, Link::to(hosting.server.own_address(), room), name);
                        self.hosting = Some(hosting);
                    }
                    Err(error) => self.notify(error.to_string()),
                }
            }
            #[cfg(not(target_arch = "wasm32"))]
            OnlineIntent::StopHosting | OnlineIntent::Quit => {
                self.screen.go_home();
                (self.hosting, self.dialog) = (None, None);
                if matches!(intent, OnlineIntent::Quit) {
                    ctx.send_viewport_cmd(egui::ViewportCommand::Close);
                }
            }
            OnlineIntent::Close => self.go_offline(),
            OnlineIntent::WatchReplay => {
                let replay = self.screen.online().and_then(Online::play).map(|play| play.replay());
                match replay.map(Session::watch) {
                    Some(Ok(session)) => self.watch(session),
                    Some(Err(error)) => self.notify(error.to_string()),
                    None => {}
                }
            }
            other => self
                .screen
                .online_mut()
                .into_iter()
                .zip([other])
                .for_each(|(online, intent)| online.carry_out(intent)),
        }
    }

    fn remember(&mut self, ctx: &Context, name: &str, server: Option<String>) {
        let mut settings: Settings = self.stored.settings.clone();
        settings.name = name.into();
        settings.server = server.unwrap_or(settings.server);
        self.change_settings(ctx, settings);
        self.stored.save_settings();
    }

    pub(in crate::app) fn go_online(&mut self, ctx: &Context, link: Link, name: String) {
        self.screen
            .put_in_front(|local| Screen::Online(Box::new(Online::new(ctx, link, name)), local));
        (self.dialog, self.effects) = (None, Effects::default());
        self.ranked.shelved.clear();
        self.ranked.uploads.try_now();
        self.keep_only_warnings();
    }

    fn go_offline(&mut self) {
        #[cfg(not(target_arch = "wasm32"))]
        match self.guests() {
            0 => self.hosting = None,
            _ => self.inform(tr!("server-goes-for").into()),
        }
        self.screen.go_home();
    }

    /// How many other people are on the server that this window hosts.
    #[cfg(not(target_arch = "wasm32"))]
    fn guests(&self) -> usize {
        let Some(hosting) = &self.hosting else { return 0 };
        let is_there = |online: &Online| {
            online.connection.server == hosting.server.own_address()
                && online.client().status == Status::Online
        };
        hosting.server.people().saturating_sub(self.screen.online().is_some_and(is_there).into())
    }

    /// Asks before the window closes on other people's games, or on a rated one.
    #[cfg(not(target_arch = "wasm32"))]
    pub(in crate::app) fn guard_closing(&mut self, ctx: &Context) {
        if !ctx.input(|input| input.viewport().close_requested()) {
            return;
        }
        let question = match self.guests() {
            0 if self.screen.online().is_some_and(Online::has_rating_at_stake) => Dialog::Forfeit,
            0 => return,
            guests => Dialog::StopHosting(guests),
        };
        ctx.send_viewport_cmd(egui::ViewportCommand::CancelClose);
        self.pause_for_people();
        self.dialog = Some(question);
    }

    /// Takes in what the server has sent, and plays up to now.
    pub(in crate::app) fn advance_online(&mut self, elapsed_ms: u64) {
        let Some(online) = self.screen.online_mut() else { return };
        let milestones = online.advance(elapsed_ms);
        let notices = std::mem::take(&mut online.connection.client.notices);
        let refusal = online.advance_search(&self.stored.store);
        refusal.iter().for_each(|refusal| self.inform(explain(refusal)));
        for milestone in milestones {
            match milestone {
                Milestone::MatchBegan => self.clear_the_way(),
                Milestone::MatchEnded => {
                    #[cfg(not(target_arch = "wasm32"))]
                    self.dialog.take_if(|dialog| matches!(dialog, Dialog::Forfeit));
                    self.file_online_match();
                }
            }
        }
        notices.into_iter().for_each(|notice| self.inform(notice));
    }

    /// Sends what this frame has made, and says when the next is needed.
    pub(in crate::app) fn send_online(&mut self) -> Option<Duration> {
        platform::show_link(self.watched_link().or(self.screen.online().map(Online::link)));
        let online = self.screen.online_mut()?;
        online.connection.send();
        let is_playing = online.play().is_some_and(|play| play.running_game().is_some());
        let has_ended = matches!(online.client().status, Status::Ended(_));
        (!has_ended).then(|| Duration::from_millis(if is_playing { 100 } else { 500 }))
    }

    /// Uncovers a match that the person is in. Keys that are being edited are theirs to save.
    fn clear_the_way(&mut self) {
        if self.screen.online().is_some_and(Online::is_playing) {
            self.screen.close_replay();
            self.dialog.take_if(|dialog| {
                matches!(
                    dialog,
                    Dialog::Settings(_)
                        | Dialog::Leaderboard(_)
                        | Dialog::Profile(_)
                        | Dialog::Waiting(_)
                )
            });
            self.ranked.shelved.clear();
            self.keep_only_warnings();
        }
        if matches!(self.screen, Screen::Online(..)) {
            self.effects = Effects::default();
        }
    }

    fn file_online_match(&mut self) {
        let Some(play) = self.screen.online().and_then(Online::play) else { return };
        let (Some(seat), replay) = (play.own_seat(), play.replay()) else { return };
        // Named after the match, so that a reloaded page does not file it twice.
        let id = checksum(&replay.to_string()).wrapping_add(seat as u64);
        let outcome =
            Outcome { id, counts: false, ..Outcome::of(&play.played.games()[seat], false) };
        self.finish(Some((outcome, replay)));
    }
}

impl Online {
    pub(in crate::app) fn carry_out(&mut self, intent: OnlineIntent) {
        let (now, client) = (self.connection.now(), &mut self.connection.client);
        match intent {
            OnlineIntent::MakeRoom => client.join(RoomCode::random(net::entropy()), true),
            OnlineIntent::Join(room) => client.join(room, false),
            OnlineIntent::LeaveRoom => {
                client.leave();
                self.seen = None;
            }
            OnlineIntent::Send(message) => {
                // The host's next click must build on this one, however slow the line.
                if let (ClientMessage::Settings(settings), Some(room)) =
                    (&message, &mut client.room)
                {
                    room.state.settings = settings.clone();
                }
                client.send(&message);
            }
            OnlineIntent::ShowRoom(shows_room) => self.shows_room = shows_room,
            OnlineIntent::Rematch => {
                client.send(&ClientMessage::Ready(true));
                self.shows_room = true;
            }
            OnlineIntent::GiveUp => {
                client.play_mut().into_iter().for_each(|play| play.give_up(now));
                self.shows_room = false;
            }
            OnlineIntent::Feature(seat) => self.featured = seat,
            _ => {}
        }
    }
}
