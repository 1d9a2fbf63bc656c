//! A room on the server, and what it tells its members.

use std::collections::{BTreeMap, VecDeque};

use super::{
    moderation::Roll,
    outbox::{Outbox, PeerId},
    rated::Rated,
    series::Matches,
    tournament::{Audience, Tournament},
};
use crate::{
    Mode,
    bot::Strength,
    protocol::{
        ChatLine, GRACE_MS, Listing, MAX_ENTRANTS, Member, Reason, RoomCode, RoomState,
        ServerMessage,
    },
};

/// A running match is driven by its moves, and its timeouts are seconds long. Ticking thousands of
/// them any more often would hold the moves up.
const MATCH_TICK_MS: u64 = 250;
const CHAT_KEPT: usize = 50;
/// A room stays open this long after everyone disconnects, as its host may be away sharing the
/// link.
pub(super) const LINGER_MS: u64 = 600_000;

/// What only the server knows of a member.
#[derive(Default)]
pub(super) struct Presence {
    /// The hash of their key.
    pub key: String,
    /// The name that they came with, which the room or the host may have changed since.
    pub given_name: String,
    pub bot: Option<&'static Strength>,
    /// False once they, or the host, have chosen that they watch.
    pub wants_seat: bool,
    pub peer: Option<PeerId>,
    /// When the member's last message arrived. It is used only while they are disconnected.
    pub silent_since: u64,
    pub ping_ms: Option<u64>,
    pub audience: Audience,
}

pub(super) struct Room {
    pub code: RoomCode,
    pub state: RoomState,
    pub mode: Mode,
    pub presences: BTreeMap<u32, Presence>,
    pub matches: Matches,
    pub rated: Option<Rated>,
    /// While there is one, it runs the matches, and `matches` has none.
    pub tournament: Option<Box<Tournament>>,
    pub roll: Roll,
    /// The key of a host whose leaving emptied the room. They become the host again if they return.
    pub absent_host: Option<String>,
    pub chat: VecDeque<ChatLine>,
    /// When the room closes. It is set only while the room is empty.
    pub closes_at: Option<u64>,
    /// The state as it was last sent.
    pub told: Option<RoomState>,
    pub ticked_at: Option<u64>,
    pub next_tick_at: u64,
}

/// Why a member leaves.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Exit {
    Left,
    Dropped,
    Removed,
    /// The server's operator has banned them.
    Banned,
}

impl Room {
    pub(super) fn new(code: RoomCode) -> Self {
        Self {
            code,
            state: RoomState::default(),
            mode: Mode::default(),
            presences: BTreeMap::new(),
            matches: Matches::default(),
            rated: None,
            tournament: None,
            roll: Roll::default(),
            absent_host: None,
            chat: VecDeque::new(),
            closes_at: None,
            told: None,
            ticked_at: None,
            next_tick_at: 0,
        }
    }

    pub(super) fn peers(&self) -> impl Iterator<Item = PeerId> + use<'_> {
        self.presences.values().filter_map(|presence| presence.peer)
    }

    pub(super) fn peer_of(&self, member: u32) -> Option<PeerId> {
        self.presences.get(&member)?.peer
    }

    pub(super) fn member_at(&self, peer: PeerId) -> Option<u32> {
        self.presences.iter().find(|(_, at)| at.peer == Some(peer)).map(|(&id, _)| id)
    }

    pub(super) fn member_with(&self, key: &str) -> Option<u32> {
        self.presences.iter().find(|(_, at)| at.key == key).map(|(&id, _)| id)
    }

    /// Whether the player with this key is in the running series, but disconnected.
    pub(super) fn waits_for(&self, key: &str) -> bool {
        let is_expected = |id| match &self.tournament {
            Some(tournament) => tournament.expects(id),
            None => self.matches.includes(id),
        };
        let is_away = |id| self.peer_of(id).is_none() && is_expected(id);
        self.state.playing && self.member_with(key).is_some_and(is_away)
    }

    pub(super) fn member_mut(&mut self, id: u32) -> Option<&mut Member> {
        self.state.members.iter_mut().find(|member| member.id == id)
    }

    pub(super) fn has_free_seat(&self) -> bool {
        self.state.players().count() < self.state.settings.max_players
    }

    pub(super) fn running_matches(&self) -> usize {
        let of_tournament = self.tournament.as_ref().map(|tournament| tournament.running_games());
        of_tournament.unwrap_or(self.matches.is_running().into())
    }

    /// The round-trip times of the members that this peer is shown.
    pub(super) fn pings_for(&self, peer: PeerId) -> Vec<(u32, u64)> {
        let Some(own) = self.member_at(peer) else { return Vec::new() };
        let shown = self.state_for(own).members.iter();
        shown
            .filter_map(|member| Some((member.id, self.presences.get(&member.id)?.ping_ms?)))
            .collect()
    }

    /// In a tournament, each member is sent only a part of the room's state.
    fn state_for(&self, id: u32) -> &RoomState {
        self.presences.get(&id).and_then(|at| at.audience.told.as_ref()).unwrap_or(&self.state)
    }

    pub(super) fn listing(&self) -> Option<Listing> {
        let host = self.state.member(self.state.host).filter(|_| self.state.settings.listed)?;
        Some(Listing {
            room: self.code.clone(),
            host: host.name.clone(),
            mode: self.mode.title().into(),
            players: self.state.players().count(),
            max_players: match self.tournament {
                Some(_) => MAX_ENTRANTS,
                None => self.state.settings.max_players,
            },
            playing: self.state.playing,
        })
    }

    pub(super) fn say(&mut self, line: ChatLine, out: &mut Outbox) {
        self.chat.drain(..(self.chat.len() + 1).saturating_sub(CHAT_KEPT));
        self.chat.push_back(line.clone());
        let readers = self.state.members.iter().filter(|member| !member.projector);
        out.send(readers.filter_map(|member| self.peer_of(member.id)), &ServerMessage::Chat(line));
    }

    pub(super) fn announce(&mut self, reason: Reason, out: &mut Outbox) {
        self.say(ChatLine { name: None, text: reason.text.clone(), reason: Some(reason) }, out);
    }

    pub(super) fn tick(&mut self, out: &mut Outbox) {
        if out.now < self.next_tick_at {
            return;
        }
        let elapsed_ms = self.ticked_at.replace(out.now).map_or(0, |then| out.now - then);
        let is_gone = |&(&id, at): &(&u32, &Presence)| {
            at.peer.is_none() && out.now > at.silent_since + GRACE_MS && !self.keeps(id)
        };
        let mut lost = Vec::from_iter(self.presences.iter().filter(is_gone).map(|(&id, _)| id));
        lost.extend(self.tick_match(elapsed_ms, out));
        lost.into_iter().for_each(|id| self.remove(id, Exit::Dropped, out));
        self.settle(out);
        self.with_tournament(|tournament, room| tournament.tick(room, elapsed_ms, out));
        self.next_tick_at = out.now + if self.is_in_plain_match() { MATCH_TICK_MS } else { 0 };
    }

    fn is_in_plain_match(&self) -> bool {
        self.tournament.is_none() && self.matches.is_running()
    }

    /// A quicker [`Self::settle`] for after a player's moves, which change nothing else unless they
    /// end the match.
    pub(super) fn settle_moves(&mut self, out: &mut Outbox) {
        if self.is_in_plain_match() {
            self.follow_match(out);
        }
        if !self.is_in_plain_match() {
            self.next_tick_at = 0;
            self.settle(out);
        }
    }

    /// Advances the match and the series after a change, and tells the members.
    pub(super) fn settle(&mut self, out: &mut Outbox) {
        if self.with_tournament(|tournament, room| tournament.follow_games(room, out)).is_none() {
            self.follow_match(out);
            self.call_off_if_unplayable(out);
            self.seat_the_queue();
            self.show_handicaps();
            self.start_if_due(out);
        }
        self.tell_state(out);
    }

    pub(super) fn tell_state(&mut self, out: &mut Outbox) {
        if self.told.as_ref() != Some(&self.state) {
            self.told = Some(self.state.clone());
            match &mut self.tournament {
                Some(tournament) => tournament.is_stale = true,
                None => out.send(self.peers(), &ServerMessage::Room(self.state.clone())),
            }
        }
    }

    /// Refuses a request, and resends the state so that the client drops its own change.
    pub(super) fn refuse(&self, id: u32, reason: Reason, out: &mut Outbox) {
        out.send(self.peer_of(id), &ServerMessage::Refused(reason));
        out.send(self.peer_of(id), &self.tournament_message());
        out.send(self.peer_of(id), &ServerMessage::Room(self.state_for(id).clone()));
    }
}
