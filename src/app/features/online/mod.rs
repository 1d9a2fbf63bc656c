//! Online play: joining or hosting a server, its lobby and rooms, and matches there.

mod boards;
pub mod cards;
mod dialog;
mod intent;
mod nearby;
pub mod pages;
pub mod projector;
mod quick_match;
mod rename;
mod search;
mod session;
pub mod status;
mod tournament;

use std::time::Duration;

use egui::Ui;
use nearby::NearbyGames;
use pages::{Drafts, Network};
use search::QuickSearch;
use session::MatchEvent;
use status::notice_text;

use crate::{
    Session,
    app::{
        model::{Effects, Intent, Login, Model, Page, Route, Topic, ViewContext, Visit, explain},
        platform::{self, Hosting},
    },
    client::{Play, Status},
    formats::{GameRecord, MatchRecord},
    lan::Lan,
    protocol::{Link, RoomCode, new_key},
    text::{Error, checksum},
};

pub use self::{dialog::OnlineDialog, intent::OnlineIntent, session::OnlineSession};

#[derive(Default)]
pub struct Online {
    pub session: Option<OnlineSession>,
    /// After `session`, so that this window has left its own server before that stops.
    hosting: Option<Hosting>,
    drafts: Drafts,
    /// `None` keeps the game off the local network, as inside another program.
    lan: Option<Lan>,
    /// Whether the host has taken their game off other players' lists.
    is_unannounced: bool,
    /// For the lobby, while that shows.
    nearby: Option<NearbyGames>,
}

impl Online {
    pub fn new(lan: Option<Lan>) -> Self {
        Self { lan, ..Self::default() }
    }

    pub fn handle(&mut self, intent: OnlineIntent, model: &mut Model) {
        match intent {
            OnlineIntent::Connect { link: Link { server, replay: Some(id), .. }, .. } => {
                model.send(Intent::CloseDialog);
                model.send(Intent::OpenServerReplay(server, id));
            }
            OnlineIntent::Connect { name, link } => {
                remember(model, &name, Some(link.server.to_string()));
                self.connect(model, link, name);
            }
            OnlineIntent::Host { name, is_for_network } => {
                remember(model, &name, None);
                self.host(model, name, is_for_network)
                    .unwrap_or_else(|error| model.notices.fail(error));
            }
            OnlineIntent::StopHosting => self.stop_hosting(model),
            OnlineIntent::Announce(is_wanted) => self.is_unannounced = !is_wanted,
            OnlineIntent::MapPort(is_wanted) => {
                if let Some(hosting) = &mut self.hosting {
                    hosting.server.map_port(&model.ctx, is_wanted);
                }
            }
            OnlineIntent::Close if self.guests() == 0 => self.stop_hosting(model),
            OnlineIntent::Close => {
                model.notices.confirm(tr!("server-goes-for"));
                model.send(Intent::Show(Route::Home));
            }
            OnlineIntent::WatchReplay => {
                let play = self.session.as_ref().and_then(OnlineSession::play);
                match play.map(|play| Session::watch(play.replay())) {
                    Some(Ok(session)) => model.send(Intent::Watch(Box::new(session), None)),
                    Some(Err(error)) => model.notices.fail(error),
                    None => {}
                }
            }
            other => {
                if let Some(session) = &mut self.session {
                    session.handle(other);
                }
            }
        }
    }

    pub fn dialog(&self, model: &Model) -> OnlineDialog {
        OnlineDialog::new(model.view(), self.hosting.is_some(), self.look_nearby(model))
    }

    fn look_nearby(&self, model: &Model) -> NearbyGames {
        let own = self.hosting.iter().flat_map(|hosting| &hosting.addresses);
        let current = self.session.as_ref().map(|session| &session.connection.server);
        NearbyGames::new(&model.ctx, self.lan, own.chain(current).cloned().collect())
    }

    /// Listens for other games while the lobby shows, and announces the room that the host is in.
    fn follow_lan(&mut self, model: &Model) {
        let is_in_lobby = |session: &OnlineSession| session.client().wanted_room().is_none();
        if !self.session.as_ref().is_some_and(is_in_lobby) {
            self.nearby = None;
        } else if self.nearby.is_none() {
            self.nearby = Some(self.look_nearby(model));
        }
        let Some(hosting) = &mut self.hosting else { return };
        let at_home = self
            .session
            .as_ref()
            .filter(|session| session.connection.server == hosting.own_address);
        let in_room =
            at_home.filter(|session| session.room().is_some_and(|room| !room.state.rated));
        let room = in_room.and_then(|session| session.client().wanted_room());
        let game = (model.profile.settings.name.as_str(), room);
        hosting.server.announce((!self.is_unannounced).then_some(game));
    }

    pub fn connect(&mut self, model: &mut Model, link: Link, name: String) {
        // A projector has a key of its own, or it would take the seat of a host at the same computer.
        let key = match link.view {
            Some(_) => new_key(crate::entropy::random_u64),
            None => model.profile.seat_key(&link.server),
        };
        self.session = Some(OnlineSession::new(&model.ctx, link, name, key));
        self.nearby = None;
        self.publish(model);
        model.send(Intent::Show(Route::Online));
    }

    /// Goes to this server's lobby, unless the player is online already.
    pub fn reach_lobby(&mut self, model: &mut Model, login: Login) {
        if self.session.is_none() {
            self.connect(model, Link::to(login.api.server, None), login.name);
        }
    }

    pub fn reconnect_as(&mut self, model: &mut Model, name: String) {
        let of_game = || model.login().map(|login| Link::to(login.api.server, None));
        if let Some(link) = self.session.as_ref().map(OnlineSession::link).or_else(of_game) {
            self.handle(OnlineIntent::Connect { name, link }, model);
        }
    }

    pub fn quick_match(&mut self, model: &mut Model) {
        let Some(login) = model.login() else { return model.send(Intent::Page(Page::Online)) };
        self.reach_lobby(model, login);
        if let Some(session) = &mut self.session {
            session.search = None;
            session.handle(OnlineIntent::LeaveRoom);
            session.search = Some(QuickSearch::new(&model.ctx, session.client().key()));
        }
        model.send(Intent::CloseAllDialogs);
    }

    /// A server that this window hosts goes on.
    pub fn disconnect(&mut self, model: &mut Model) {
        (self.session, model.visit) = (None, None);
    }

    pub fn stop_hosting(&mut self, model: &mut Model) {
        self.disconnect(model);
        self.hosting = None;
        model.send(Intent::Show(Route::Home));
    }

    fn host(&mut self, model: &mut Model, name: String, is_for_network: bool) -> Result<(), Error> {
        let mut hosting = match (self.hosting.take(), platform::START_SERVER) {
            (Some(running), _) => running,
            (None, Some(start)) => start(is_for_network, self.lan, &model.profile.store)?,
            (None, None) => return Ok(()),
        };
        if let Some(error) = hosting.database_error.take() {
            model.notices.report(error);
        }
        let key = model.profile.seat_key(&hosting.own_address);
        let fresh = || RoomCode::random(crate::entropy::random_u64());
        let room = hosting.server.tournament_hosted_by(&key);
        let room = room.or_else(|| (hosting.server.people() == 0).then(fresh));
        self.connect(model, Link::to(hosting.own_address.clone(), room), name);
        self.hosting = Some(hosting);
        Ok(())
    }

    /// How many other people are on the server that this window hosts.
    fn guests(&self) -> usize {
        let Some(hosting) = &self.hosting else { return 0 };
        let is_there = |session: &OnlineSession| {
            session.connection.server == hosting.own_address
                && session.client().status == Status::Online
        };
        hosting.server.people().saturating_sub(self.session.as_ref().is_some_and(is_there).into())
    }

    /// Tells the other features which server and mode the player is at.
    fn publish(&self, model: &mut Model) {
        model.visit = self.session.as_ref().map(|session| Visit {
            login: session.login(&model.profile.store),
            mode: session.mode().cloned(),
        });
    }

    /// Takes in what the server has sent, and plays up to now.
    pub fn advance(&mut self, model: &mut Model, elapsed_ms: u64) {
        self.follow_lan(model);
        let Some(session) = &mut self.session else { return };
        let match_events = session.advance(elapsed_ms);
        let notices = std::mem::take(&mut session.connection.client.notices);
        let search_error = session.advance_search(&model.profile.store);
        session.ask_about(&model.ctx, &model.profile.store);
        // Servers that share a database may hand a client on, and the seat's key must follow.
        let has_seat = session.client().has_entered && session.view.is_none();
        if has_seat && session.key_kept_for != session.connection.server {
            session.key_kept_for = session.connection.server.clone();
            model.profile.keep_seat_key(&session.key_kept_for, session.client().key());
        }
        for event in match_events {
            match event {
                MatchEvent::Began => begin_match(session, model),
                MatchEvent::Called => platform::request_attention(&model.ctx),
                MatchEvent::Ended => {
                    session.play().into_iter().for_each(|play| file_match(play, model))
                }
            }
        }
        let errors = notices.into_iter().map(notice_text).chain(search_error.as_ref().map(explain));
        errors.for_each(|text| model.notices.fail(text));
        self.publish(model);
    }

    /// Sends what this frame has made, and says when the next frame is needed.
    pub fn flush(&mut self) -> Option<Duration> {
        let session = self.session.as_mut()?;
        session.connection.send();
        let is_playing = session.play().is_some_and(|play| play.running_game().is_some());
        let has_ended = matches!(session.client().status, Status::Ended(_));
        (!has_ended).then(|| Duration::from_millis(if is_playing { 100 } else { 500 }))
    }

    /// Draws the lobby or the room.
    pub fn show_page(&mut self, ui: &mut Ui, view: ViewContext) -> Option<Intent> {
        let (hosting, nearby) = (self.hosting.as_ref(), self.nearby.as_ref());
        let network = Network { hosting, is_announced: !self.is_unannounced, nearby };
        pages::show(ui, view, self.session.as_ref()?, network, &mut self.drafts)
    }
}

fn remember(model: &mut Model, name: &str, server: Option<String>) {
    let mut settings = model.profile.settings.clone();
    settings.name = name.into();
    settings.server = server.unwrap_or(settings.server);
    model.change_settings(settings);
    model.profile.save_settings();
}

fn begin_match(session: &OnlineSession, model: &mut Model) {
    if session.is_playing() {
        model.notices.clear(Topic::Confirmation);
        model.notices.clear(Topic::Request);
        model.send(Intent::UncoverMatch);
    }
    if model.screen.route == Route::Online {
        model.effects = Effects::default();
    }
}

fn file_match(play: &Play, model: &mut Model) {
    // Without the keys, every player has the same replay.
    let (Some(seat), replay) = (play.own_seat(), play.replay().without_keys()) else { return };
    // The id comes from the replay, so that a reloaded page does not file the match twice.
    let id = checksum(&replay.text_to_hash()).wrapping_add(seat as u64);
    let games = play.played.games();
    let versus = MatchRecord::of(games, seat, &|other| play.seats[other].name.clone());
    let versus = versus.map(|versus| MatchRecord { is_online: true, ..versus });
    let record = GameRecord { id, counts: false, versus, ..GameRecord::of(&games[seat], false) };
    model.send(Intent::FileResult(Box::new((record, replay))));
}
