//! A connection to a server, with the player's keys and which page shows.

use egui::Context;

use super::search::QuickSearch;
use crate::{
    Command, Mode,
    app::{
        model::{Events, Human, adapt_gesture},
        platform::{self, Pending},
        sound::Effect,
    },
    client::{Client, Connection, Play, Room, Status},
    control::KeyCount,
    formats::{Action, Bindings, Change, KeyProfile, Trigger},
    protocol::{About, Address, Link, ProjectorView, RoomCode, Watch},
};

pub struct OnlineSession {
    pub connection: Connection,
    /// The server for which the seat's key was last stored.
    pub key_kept_for: Address,
    pub name: String,
    pub human: Human,
    pub unseen: Events,
    /// Whether the room's page covers a match.
    pub shows_room: bool,
    /// The seat that is shown large.
    pub featured: usize,
    /// Counts the keys and finesse faults of the player's own game.
    pub key_count: KeyCount,
    pub search: Option<QuickSearch>,
    /// The room that was last made to play a bot in place of a quick match.
    pub bot_room: Option<RoomCode>,
    /// The server's description of itself, and the number of reconnects when it was asked for.
    pub about: Option<(u32, Pending<About>)>,
    /// The seed of the latest match, and whether its end has been handled.
    pub seen: Option<(u64, bool)>,
    /// The second that the countdown last showed.
    count: u64,
    /// Set if this window is a projector.
    pub view: Option<ProjectorView>,
    /// Which of a tournament's games the player has asked to watch.
    pub watch: Watch,
    /// When the latest match ended.
    pub ended_at: u64,
    /// The tournament's match that the player was last called to.
    pub called_to: Option<usize>,
}

/// A change in the match that the rest of the app must react to.
pub enum MatchEvent {
    /// The player's next match in a tournament is about to start.
    Called,
    Began,
    Ended,
}

impl OnlineSession {
    pub fn new(ctx: &Context, link: Link, name: String, key: String) -> Self {
        let name = if link.view.is_some() { "Projector".into() } else { name };
        let mut client = Client::new(key, &name);
        client.is_projector = link.view.is_some();
        // Create the room if it is missing, so that a link works after the room has closed.
        link.room.into_iter().for_each(|room| client.join(room, true));
        Self {
            key_kept_for: link.server.clone(),
            connection: Connection::new(link.server, client, platform::waker(ctx)),
            name,
            human: Human::new(KeyProfile::Solo),
            unseen: Events::default(),
            shows_room: false,
            featured: 0,
            key_count: KeyCount::default(),
            search: None,
            bot_room: None,
            about: None,
            seen: None,
            count: 0,
            view: link.view,
            watch: Watch::Nothing,
            ended_at: 0,
            called_to: None,
        }
    }

    pub fn client(&self) -> &Client {
        &self.connection.client
    }

    /// The link to the room that the player is in or is joining.
    pub fn link(&self) -> Link {
        let room = self.client().wanted_room().cloned();
        Link { view: self.view, ..Link::to(self.connection.server.clone(), room) }
    }

    /// The room, once its state has arrived and until the connection has failed for good.
    pub fn room(&self) -> Option<&Room> {
        let room = self.client().room.as_ref().filter(|room| room.own_member().is_some());
        room.filter(|_| !matches!(self.client().status, Status::Ended(_)))
    }

    pub fn play(&self) -> Option<&Play> {
        self.room()?.play.as_ref()
    }

    pub fn shown_play(&self) -> Option<&Play> {
        self.play().filter(|_| !self.shows_room)
    }

    /// Whether the player has a running game that is on screen.
    pub fn is_playing(&self) -> bool {
        self.shown_play().is_some_and(|play| play.running_game().is_some())
    }

    /// A spectator gets no rematch, and neither does a player whose quick-match opponent has left.
    pub fn offers_rematch(&self) -> bool {
        let Some(room) = self.room().filter(|room| room.tournament.is_none()) else { return false };
        let present = room.state.members.iter().filter(|member| member.connected).count();
        room.own_member().is_some_and(|own| own.plays && (own.rating.is_none() || present > 1))
    }

    /// Whether leaving now would count as a loss. Leaving before the first piece does not.
    pub fn has_loss_at_stake(&self) -> bool {
        let Some(room) = self.room().filter(|room| room.state.playing) else { return false };
        if let Some(tournament) = &room.tournament {
            let own = tournament.player_of(room.you);
            return tournament.is_under_way() && own.is_some_and(|own| own.is_still_in());
        }
        let has_score = room.state.members.iter().any(|member| member.wins > 0);
        // A series is still at stake between its games, or after one was called off.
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

    /// The latest chat message, for a few seconds, to show while the chat is hidden.
    pub fn latest_chat(&self) -> Option<String> {
        let room = self.room().filter(|room| self.connection.now() < room.chat_at + 6000)?;
        room.chat.back().and_then(|line| Some(format!("{}: {}", line.name.as_ref()?, line.text)))
    }

    pub fn mode(&self) -> Option<&Mode> {
        self.room().map(|room| &room.mode)
    }

    /// Takes in what has arrived, and plays up to now.
    pub fn advance(&mut self, elapsed_ms: u64) -> Vec<MatchEvent> {
        self.connection.receive();
        let mut match_events = self.note_match_events();
        match_events.extend(self.follow_tournament());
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
        match_events
    }

    fn note_match_events(&mut self) -> Vec<MatchEvent> {
        let Some(play) = self.play() else { return Vec::new() };
        // The heats of a qualifying run share a seed, so the match's number is added to it.
        let seed = play.setup().seed().wrapping_add(u64::from(play.id) << 32);
        let (has_ended, own_seat) = (play.result.is_some(), play.own_seat());
        let before = self.seen.replace((seed, has_ended)).filter(|&(seen, _)| seen == seed);
        let mut match_events = Vec::new();
        if before.is_none() {
            let key_count =
                own_seat.and_then(|seat| Some(KeyCount::of(&self.play()?.replay(), seat)));
            (self.shows_room, self.featured) = (has_ended, own_seat.unwrap_or(0));
            self.key_count = key_count.unwrap_or_default();
            self.unseen = Events::default();
            self.watch = if own_seat.is_some() { Watch::Nothing } else { self.watch };
            match_events.push(MatchEvent::Began);
        }
        if has_ended && before != Some((seed, true)) {
            self.ended_at = self.connection.now();
            match_events.push(MatchEvent::Ended);
        }
        match_events
    }

    fn repeat_held_keys(&mut self, now: u64) {
        let Some(game) = self.connection.client.play().and_then(Play::running_game) else { return };
        self.human.keys.tick(game);
        while let Some(play) = self.connection.client.play().filter(|play| play.takes_commands(now))
            && let Some(command) =
                play.running_game().and_then(|game| self.human.keys.next_repeat(game))
        {
            self.send_at(now, command);
        }
    }

    fn count_down(&mut self, now: u64, elapsed_ms: u64) {
        let Some(play) = self.connection.client.play() else { return };
        let count = play.countdown_ms(now).div_ceil(1000);
        if std::mem::replace(&mut self.count, count) != count && count <= 3 {
            self.unseen.sounds.push(if count > 0 { Effect::Count } else { Effect::Go });
        }
        // A key that is held during the countdown charges DAS.
        if let Some(game) = play.running_game().filter(|_| count > 0) {
            (0..elapsed_ms).for_each(|_| self.human.keys.tick(game));
        }
    }

    fn follow_events(&mut self) {
        let Some(play) = self.connection.client.play_mut() else { return };
        let own_seat = play.own_seat();
        for (seat, event) in play.events.drain(..) {
            if Some(seat) == own_seat {
                self.human.keys.observe(&event, &play.played.games()[seat]);
                self.key_count.observe(&event, &play.played.games()[seat]);
            }
            self.unseen.events.push((seat, event));
        }
    }

    /// Records the keys in this machine's replay, for the review. Call it before the game next
    /// changes.
    fn record_keys(&mut self) {
        let mut play = self.connection.client.play_mut();
        for event in self.human.take_key_events() {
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

    pub fn action(&self, change: Change, bindings: &Bindings) -> Option<Action> {
        let mode = self.mode()?;
        let (_, action) = bindings.action(&[KeyProfile::Solo], mode, change)?;
        Some(action).filter(|action| {
            action.is_meant(change) && Action::of(mode, true).any(|offered| offered == *action)
        })
    }

    pub fn key(&mut self, change: Change, bindings: &Bindings) {
        let now = self.connection.now();
        let is_accepted = self.shown_play().is_some_and(|play| play.takes_commands(now));
        let command = self.action(change, bindings).and_then(Action::command);
        if let Some(command) =
            command.and_then(|command| self.human.key(change, command, is_accepted, bindings))
        {
            self.send_at(now, command);
        }
    }

    pub fn hold_keys(&mut self, down: &[Trigger], bindings: &Bindings) {
        let command = |&trigger: &Trigger| {
            Some((trigger, self.action(Change::new(trigger, true), bindings)?.command()?))
        };
        let down = Vec::from_iter(down.iter().filter_map(command));
        self.human.hold_keys(&down, bindings);
    }

    pub fn touch(&mut self, command: Command) {
        let game = self.shown_play().and_then(Play::running_game);
        if let Some(command) = game.and_then(|game| adapt_gesture(command, game)) {
            self.send_at(self.connection.now(), command);
        }
    }
}
