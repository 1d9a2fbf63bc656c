//! A room on the server: who is in it, and how they come and go.

use std::collections::{BTreeMap, VecDeque};

use super::{
    outbox::{Outbox, PeerId},
    rated::Rated,
    series::Matches,
};
use crate::{
    Mode,
    protocol::{ChatLine, GRACE_MS, Listing, Member, RoomCode, RoomState, ServerMessage},
};

pub(super) const MAX_MEMBERS: usize = 48;
const CHAT_KEPT: usize = 50;
const BANS_KEPT: usize = 200;
/// A room stays open this long after everyone disconnects, as its host may be away sharing the
/// link.
const LINGER_MS: u64 = 600_000;

/// What only the server knows of a member.
pub(super) struct Presence {
    pub key: String,
    pub peer: Option<PeerId>,
    /// When the member's last message arrived. It is used only while they are disconnected.
    pub silent_since: u64,
    pub ping_ms: Option<u64>,
}

pub(super) struct Room {
    pub code: RoomCode,
    pub state: RoomState,
    pub mode: Mode,
    pub presences: BTreeMap<u32, Presence>,
    pub matches: Matches,
    pub rated: Option<Rated>,
    /// The key of a host whose leaving emptied the room. They become the host again if they return.
    absent_host: Option<String>,
    banned: VecDeque<String>,
    chat: VecDeque<ChatLine>,
    /// When the room closes. It is set only while the room is empty.
    pub closes_at: Option<u64>,
    /// The state as it was last sent.
    told: Option<RoomState>,
}

/// Why a member leaves.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Exit {
    Left,
    Dropped,
    Removed,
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
            absent_host: None,
            banned: VecDeque::new(),
            chat: VecDeque::new(),
            closes_at: None,
            told: None,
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
        let is_away = |id| self.peer_of(id).is_none() && self.matches.includes(id);
        self.state.playing && self.member_with(key).is_some_and(is_away)
    }

    pub(super) fn member_mut(&mut self, id: u32) -> Option<&mut Member> {
        self.state.members.iter_mut().find(|member| member.id == id)
    }

    pub(super) fn has_free_seat(&self) -> bool {
        self.state.players().count() < self.state.settings.max_players
    }

    pub(super) fn listing(&self) -> Option<Listing> {
        let host = self.state.member(self.state.host).filter(|_| self.state.settings.listed)?;
        Some(Listing {
            room: self.code.clone(),
            host: host.name.clone(),
            mode: self.mode.title().into(),
            players: self.state.players().count(),
            max_players: self.state.settings.max_players,
            playing: self.state.playing,
        })
    }

    /// Adds a member, who is not connected yet. The error is shown to them.
    pub(super) fn admit(
        &mut self,
        key: &str,
        name: &str,
        bot: bool,
        out: &mut Outbox,
    ) -> Result<u32, String> {
        if self.banned.iter().any(|banned| banned == key) {
            return Err("The host has removed you from this room.".into());
        } else if self.state.members.len() >= MAX_MEMBERS {
            return Err(format!("This room is full: it holds {MAX_MEMBERS}, spectators included."));
        }
        let numbered = (2..).map(|number| format!("{name} {number}"));
        let is_free = |name: &String| self.state.members.iter().all(|other| other.name != *name);
        let name = [name.to_owned()].into_iter().chain(numbered).find(is_free).unwrap_or_default();
        let size =
            |team: &usize| self.state.players().filter(|player| player.team == *team).count();
        let team = (0..2).min_by_key(size).unwrap_or(0);
        out.members_admitted = out.members_admitted.wrapping_add(1);
        let (id, plays) = (out.members_admitted, self.has_free_seat());
        let mut member = Member { id, name, bot, plays, ready: bot, team, ..Member::default() };
        if let Some(rated) = &mut self.rated {
            rated.seat(key, &mut member);
        } else if self.state.members.is_empty()
            || self.absent_host.take_if(|host| host == key).is_some()
        {
            self.state.host = id;
        }
        self.matches.readmit(key, &mut member, self.state.settings.kind);
        self.announce(format!("{} has joined.", member.name), out);
        self.state.members.push(member);
        let presence =
            Presence { key: key.into(), peer: None, silent_since: out.now, ping_ms: None };
        self.presences.insert(id, presence);
        self.closes_at = None;
        Ok(id)
    }

    /// Attaches a connection to a member, and sends it the room's whole state.
    pub(super) fn connect(&mut self, id: u32, peer: PeerId, is_back: bool, out: &mut Outbox) {
        self.presences.entry(id).and_modify(|presence| presence.peer = Some(peer));
        self.member_mut(id).into_iter().for_each(|member| member.connected = true);
        out.send(
            [peer],
            &ServerMessage::Entered { room: self.code.clone(), you: id, resumed: is_back },
        );
        out.send([peer], &ServerMessage::Mode(self.mode.to_string()));
        self.told = None;
        self.tell_state(out);
        self.chat.iter().for_each(|line| out.send([peer], &ServerMessage::Chat(line.clone())));
        self.tell_match(id, is_back, out);
    }

    /// Marks a member as disconnected. They keep their seat for now.
    pub(super) fn disconnect(&mut self, id: u32, last_heard: u64, out: &mut Outbox) {
        if let Some(presence) = self.presences.get_mut(&id) {
            (presence.peer, presence.silent_since, presence.ping_ms) = (None, last_heard, None);
        }
        self.member_mut(id).into_iter().for_each(|member| member.connected = false);
        self.call_off_without(id, out);
    }

    pub(super) fn remove(&mut self, id: u32, exit: Exit, out: &mut Outbox) {
        let Some(presence) = self.presences.remove(&id) else { return };
        let name = self.state.member(id).map(|member| member.name.clone()).unwrap_or_default();
        let (what, reason) = match exit {
            Exit::Left => ("has left", None),
            Exit::Dropped => {
                ("has lost the connection", Some("Your game fell too far behind to go on."))
            }
            Exit::Removed => ("was removed", Some("The host has removed you from the room.")),
        };
        if let Some(reason) = reason {
            out.send(presence.peer, &ServerMessage::left(&self.code, reason));
        }
        if exit == Exit::Removed {
            self.banned.truncate(BANS_KEPT);
            self.banned.push_front(presence.key.clone());
        }
        self.announce(format!("{name} {what}."), out);
        self.rated.iter_mut().for_each(|rated| rated.note_exit(id, exit));
        if exit == Exit::Dropped {
            self.matches.keep_place(id, &presence.key);
        }
        self.withdraw(id, out);
        self.state.members.retain(|member| member.id != id);
        if id != self.state.host {
            return;
        }
        let people = self.state.members.iter().filter(|member| !member.bot);
        match people.min_by_key(|member| (!member.connected, !member.plays)) {
            Some(next_host) => self.make_host(next_host.id, out),
            None => {
                self.empty(&ServerMessage::left(&self.code, "The room is empty."), out);
                self.absent_host = Some(presence.key);
                self.closes_at = Some(out.now + if exit == Exit::Dropped { LINGER_MS } else { 0 });
            }
        }
    }

    /// Does nothing if the member is a bot or has left.
    pub(super) fn make_host(&mut self, id: u32, out: &mut Outbox) {
        if let Some(next_host) = self.state.member(id).filter(|member| !member.bot) {
            self.announce(format!("{} is now the host.", next_host.name), out);
            self.state.host = id;
        }
    }

    /// Removes all remaining members, and sends them `message`.
    pub(super) fn empty(&mut self, message: &ServerMessage, out: &mut Outbox) {
        out.send(self.peers(), message);
        self.presences.clear();
        self.state.members.clear();
        (self.matches, self.state.playing) = Default::default();
    }

    pub(super) fn say(&mut self, line: ChatLine, out: &mut Outbox) {
        self.chat.drain(..(self.chat.len() + 1).saturating_sub(CHAT_KEPT));
        self.chat.push_back(line.clone());
        out.send(self.peers(), &ServerMessage::Chat(line));
    }

    pub(super) fn announce(&mut self, text: String, out: &mut Outbox) {
        self.say(ChatLine { name: None, text }, out);
    }

    pub(super) fn tick(&mut self, elapsed_ms: u64, out: &mut Outbox) {
        let is_gone = |at: &Presence| at.peer.is_none() && out.now > at.silent_since + GRACE_MS;
        let mut lost =
            Vec::from_iter(self.presences.iter().filter(|(_, at)| is_gone(at)).map(|(&id, _)| id));
        lost.extend(self.tick_match(elapsed_ms, out));
        lost.into_iter().for_each(|id| self.remove(id, Exit::Dropped, out));
        self.settle(out);
    }

    /// Advances the match and the series after a change, and tells the members.
    pub(super) fn settle(&mut self, out: &mut Outbox) {
        self.follow_match(out);
        self.call_off_if_unplayable(out);
        self.start_if_due(out);
        self.tell_state(out);
    }

    pub(super) fn tell_state(&mut self, out: &mut Outbox) {
        if self.told.as_ref() != Some(&self.state) {
            self.told = Some(self.state.clone());
            out.send(self.peers(), &ServerMessage::Room(self.state.clone()));
        }
    }

    /// Refuses a request, and resends the state so that the client drops its own change.
    pub(super) fn refuse(&self, id: u32, reason: String, out: &mut Outbox) {
        out.send(self.peer_of(id), &ServerMessage::Refused(reason));
        out.send(self.peer_of(id), &ServerMessage::Room(self.state.clone()));
    }
}
