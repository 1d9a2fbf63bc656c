//! A visit to a server: the connection, the person's keys, and which of its pages shows.

mod dispatch;
#[cfg(not(target_arch = "wasm32"))]
mod hosting;
mod quick_match;
mod status;

pub(super) use dispatch::OnlineIntent;
use egui::Context;
#[cfg(not(target_arch = "wasm32"))]
pub(super) use hosting::Hosting;

use super::{
    local::News,
    person::{Person, by_finger},
    platform,
    ranked::{QuickSearch, Remote},
    sound::Effect,
};
use crate::{
    client::{Client, Connection, Play, Room, Status},
    command::Command,
    control::KeyCount,
    input::{Action, Bindings, Change, KeyProfile, Trigger},
    protocol::{About, Address, Link, RoomCode},
    rules::Mode,
};

pub(super) struct Online {
    pub connection: Connection,
    /// The server for which the seat's key was last stored.
    key_kept_for: Address,
    pub name: String,
    pub person: Person,
    pub news: News,
    /// Whether the room's page covers a match.
    pub shows_room: bool,
    /// The seat that is shown large.
    pub featured: usize,
    /// Of the person's own game.
    pub key_count: KeyCount,
    pub search: Option<QuickSearch>,
    /// The room of the bot that was last taken in place of a quick match.
    bot_room: Option<RoomCode>,
    /// With how often the line had dropped when it was asked for.
    about: Option<(u32, Remote<About>)>,
    /// The match that has been seen to start, by its seed, and whether it has been seen to end.
    seen: Option<(u64, bool)>,
    /// The second that the countdown last showed.
    count: u64,
}

/// What the app has to see to.
pub(super) enum Milestone {
    MatchBegan,
    MatchEnded,
}

impl Online {
    pub(super) fn new(ctx: &Context, link: Link, name: String, key: String) -> Self {
        let mut client = Client::new(key, &name);
        // A link works even after its room has closed, or before its maker has come back.
        link.room.into_iter().for_each(|room| client.join(room, true));
        Self {
            key_kept_for: link.server.clone(),
            connection: Connection::new(link.server, client, platform::waker(ctx)),
            name,
            person: Person::new(KeyProfile::Solo),
            news: News::default(),
            shows_room: false,
            featured: 0,
            key_count: KeyCount::default(),
            search: None,
            bot_room: None,
            about: None,
            seen: None,
            count: 0,
        }
    }

    pub(super) fn client(&self) -> &Client {
        &self.connection.client
    }

    /// Where it is, or is going.
    pub(super) fn link(&self) -> Link {
        Link::to(self.connection.server.clone(), self.client().wanted_room().cloned())
    }

    /// The room, once all about it is known and for as long as the server is not lost.
    pub(super) fn room(&self) -> Option<&Room> {
        let room = self.client().room.as_ref().filter(|room| room.own_member().is_some());
        room.filter(|_| !matches!(self.client().status, Status::Ended(_)))
    }

    pub(super) fn play(&self) -> Option<&Play> {
        self.room()?.play.as_ref()
    }

    pub(super) fn shown_play(&self) -> Option<&Play> {
        self.play().filter(|_| !self.shows_room)
    }

    /// Whether the person has a game that is on, and in sight.
    pub(super) fn is_playing(&self) -> bool {
        self.shown_play().is_some_and(|play| play.running_game().is_some())
    }

    /// Not to a spectator, nor after a quick match whose other player has gone.
    pub(super) fn offers_rematch(&self) -> bool {
        let Some(room) = self.room() else { return false };
        let present = room.state.members.iter().filter(|member| member.connected).count();
        room.own_member().is_some_and(|own| own.plays && (own.rating.is_none() || present > 1))
    }

    /// Whether leaving now would lose a game or a series. Before the first piece of either, it does not.
    pub(super) fn has_loss_at_stake(&self) -> bool {
        let Some(room) = self.room().filter(|room| room.state.playing) else { return false };
        let has_score = room.state.members.iter().any(|member| member.wins > 0);
        // A match that was called off leaves its series waiting.
        let Some(play) = &room.play else {
            return has_score && room.own_member().is_some_and(|own| own.plays);
        };
        let Some(game) = play.own_seat().map(|seat| &play.played.games()[seat]) else {
            return false;
        };
        let has_played = game.statistics().locked > 0;
        match room.state.settings.first_to {
            1 => has_played && game.is_running(),
            _ => has_played || has_score,
        }
    }

    /// What somebody has just said, for one who cannot see the chat.
    pub(super) fn fresh_remark(&self) -> Option<String> {
        let room = self.room().filter(|room| self.connection.now() < room.chat_at + 6000)?;
        room.chat.back().and_then(|line| Some(format!("{}: {}", line.name.as_ref()?, line.text)))
    }

    pub(super) fn mode(&self) -> Option<&Mode> {
        self.room().map(|room| &room.mode)
    }

    /// Takes in what has arrived, and plays up to now.
    pub(super) fn advance(&mut self, elapsed_ms: u64) -> Vec<Milestone> {
        self.connection.receive();
        let milestones = self.note_milestones();
        self.record_keys();
        let now = self.connection.now();
        if let Some(play) = self.connection.client.play_mut() {
            play.catch_up(now);
        }
        self.follow_events();
        while self.connection.client.play_mut().is_some_and(|play| play.advance(now, 1)) {
            self.follow_events();
            self.repeat_held_keys(now);
        }
        self.follow_events();
        self.count_down(now, elapsed_ms);
        milestones
    }

    fn note_milestones(&mut self) -> Vec<Milestone> {
        let Some(play) = self.play() else { return Vec::new() };
        let (seed, has_ended, own_seat) =
            (play.setup().seed(), play.result.is_some(), play.own_seat());
        let before = self.seen.replace((seed, has_ended)).filter(|&(seen, _)| seen == seed);
        let mut milestones = Vec::new();
        if before.is_none() {
            let key_count =
                own_seat.and_then(|seat| Some(KeyCount::of(&self.play()?.replay(), seat)));
            (self.shows_room, self.featured) = (has_ended, own_seat.unwrap_or(0));
            self.key_count = key_count.unwrap_or_default();
            self.news = News::default();
            milestones.push(Milestone::MatchBegan);
        }
        milestones
            .extend((has_ended && before != Some((seed, true))).then_some(Milestone::MatchEnded));
        milestones
    }

    fn repeat_held_keys(&mut self, now: u64) {
        let Some(game) = self.connection.client.play().and_then(Play::running_game) else { return };
        self.person.keys.tick(game);
        while let Some(play) = self.connection.client.play().filter(|play| play.takes_commands(now))
            && let Some(command) =
                play.running_game().and_then(|game| self.person.keys.next_repeat(game))
        {
            self.send_at(now, command);
        }
    }

    fn count_down(&mut self, now: u64, elapsed_ms: u64) {
        let Some(play) = self.connection.client.play() else { return };
        let count = play.countdown_ms(now).div_ceil(1000);
        if std::mem::replace(&mut self.count, count) != count && count <= 3 {
            self.news.beeps.push(if count > 0 { Effect::Count } else { Effect::Go });
        }
        // A key that is held through it charges DAS.
        if let Some(game) = play.running_game().filter(|_| count > 0) {
            (0..elapsed_ms).for_each(|_| self.person.keys.tick(game));
        }
    }

    fn follow_events(&mut self) {
        let Some(play) = self.connection.client.play_mut() else { return };
        let own_seat = play.own_seat();
        for (seat, event) in play.events.drain(..) {
            if Some(seat) == own_seat {
                self.person.keys.observe(&event, &play.played.games()[seat]);
                self.key_count.observe(&event, &play.played.games()[seat]);
            }
            self.news.events.push((seat, event));
        }
    }

    /// They stay on this machine, for the review, and must be recorded before the game next changes.
    fn record_keys(&mut self) {
        let mut play = self.connection.client.play_mut();
        for event in self.person.take_key_events() {
            if let Some(play) = &mut play
                && let Some(seat) = play.own_seat()
            {
                self.key_count.key(&event);
                play.played.record_key(seat, event);
            }
        }
    }

    fn send_at(&mut self, now: u64, command: Command) {
        self.record_keys();
        if let Some(play) = self.connection.client.play_mut()
            && let (true, Some(seat)) = (play.apply(now, command), play.own_seat())
        {
            self.key_count.command(command, &play.played.games()[seat]);
        }
        self.follow_events();
    }

    pub(super) fn action(&self, change: Change, bindings: &Bindings) -> Option<Action> {
        let mode = self.mode()?;
        let (_, action) = bindings.action(&[KeyProfile::Solo], mode, change)?;
        Some(action).filter(|action| {
            action.is_meant(change) && Action::of(mode, true).any(|offered| offered == *action)
        })
    }

    pub(super) fn key(&mut self, change: Change, bindings: &Bindings) {
        let now = self.connection.now();
        let is_heard = self.shown_play().is_some_and(|play| play.takes_commands(now));
        let command = self.action(change, bindings).and_then(Action::command);
        if let Some(command) =
            command.and_then(|command| self.person.key(change, command, is_heard, bindings))
        {
            self.send_at(now, command);
        }
    }

    pub(super) fn hold_keys(&mut self, down: &[Trigger], bindings: &Bindings) {
        let command = |&trigger: &Trigger| {
            Some((trigger, self.action(Change::new(trigger, true), bindings)?.command()?))
        };
        let down = Vec::from_iter(down.iter().filter_map(command));
        self.person.hold_keys(&down, bindings);
    }

    pub(super) fn touch(&mut self, command: Command) {
        let game = self.shown_play().and_then(Play::running_game);
        if let Some(command) = game.and_then(|game| by_finger(command, game)) {
            self.send_at(self.connection.now(), command);
        }
    }
}
