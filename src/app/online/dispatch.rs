//! Carries out what the user asks for online, and keeps the connection going.

use std::time::Duration;

use egui::Context;

use super::{Milestone, Online, status::notice_text};
use crate::{
    app::{
        App, Screen,
        dialogs::Dialog,
        notices::Topic,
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

impl OnlineIntent {
    pub(in crate::app) fn leaves_room(&self) -> bool {
        match self {
            Self::Connect { link, .. } => link.replay.is_none(),
            Self::Close | Self::MakeRoom | Self::Join(_) | Self::LeaveRoom => true,
            #[cfg(not(target_arch = "wasm32"))]
            Self::Host { .. } | Self::StopHosting => true,
            _ => false,
        }
    }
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
                            .for_each(|error| self.report(error.to_string()));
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
        let key = self.stored.seat_key(&link.server);
        let online = Box::new(Online::new(ctx, link, name, key));
        self.screen.put_in_front(|local| Screen::Online(online, local));
        (self.dialog, self.effects) = (None, Effects::default());
        self.ranked.shelved.clear();
        self.ranked.uploads.try_now();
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

    /// Asks before the window closes on other people's games, or on a match that it would lose.
    #[cfg(not(target_arch = "wasm32"))]
    pub(in crate::app) fn guard_closing(&mut self, ctx: &Context) {
        if !ctx.input(|input| input.viewport().close_requested()) {
            return;
        }
        let question = match self.guests() {
            0 if self.has_loss_at_stake() => crate::app::dialogs::Question::LeaveMatch,
            0 => return,
            guests => crate::app::dialogs::Question::StopHosting(guests),
        };
        ctx.send_viewport_cmd(egui::ViewportCommand::CancelClose);
        self.ask(question, OnlineIntent::Quit.into());
    }

    /// Takes in what the server has sent, and plays up to now.
    pub(in crate::app) fn advance_online(&mut self, elapsed_ms: u64) {
        let Some(online) = self.screen.online_mut() else { return };
        let milestones = online.advance(elapsed_ms);
        let notices = std::mem::take(&mut online.connection.client.notices);
        let refusal = online.advance_search(&self.stored.store);
        // Servers that share a database hand a client on, and the room's link then leads to the new one.
        if online.client().has_entered && online.key_kept_for != online.connection.server {
            online.key_kept_for = online.connection.server.clone();
            self.stored.keep_seat_key(&online.key_kept_for, online.client().key());
        }
        self.withdraw_stale_question();
        for milestone in milestones {
            match milestone {
                Milestone::MatchBegan => self.clear_the_way(),
                Milestone::MatchEnded => self.file_online_match(),
            }
        }
        let refusal = refusal.as_ref().map(explain);
        notices.into_iter().map(notice_text).chain(refusal).for_each(|text| self.notify(text));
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
            self.notices.clear(Topic::Confirmation);
            self.notices.clear(Topic::Request);
        }
        if matches!(self.screen, Screen::Online(..)) {
            self.effects = Effects::default();
        }
    }

    fn file_online_match(&mut self) {
        let Some(play) = self.screen.online().and_then(Online::play) else { return };
        // Without the keys, it is the same replay as everybody's.
        let (Some(seat), replay) = (play.own_seat(), play.replay().without_keys()) else { return };
        // Named after the match, so that a reloaded page does not file it twice.
        let id = checksum(&replay.text_to_hash()).wrapping_add(seat as u64);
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
