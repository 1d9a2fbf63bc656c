//! How a room's members come and go.

use std::collections::BTreeSet;

use super::{
    outbox::{Outbox, Output, PeerId},
    room::{Exit, LINGER_MS, Presence, Room},
};
use crate::{
    bot::Strength,
    protocol::{Member, Reason, ServerMessage, new_key},
    server::identity::{folded, hash},
};

const MAX_MEMBERS: usize = 48;
const MAX_MEMBERS_OF_TOURNAMENT: usize = 320;

impl Room {
    /// Adds a person or a projector, who is not connected yet. The error is shown to them.
    pub(super) fn admit(
        &mut self,
        key: &str,
        name: &str,
        is_projector: bool,
        out: &mut Outbox,
    ) -> Result<u32, Reason> {
        if self.roll.is_removed(key) {
            return Err(Reason::of("removed"));
        } else if self.state.locked && !is_projector && self.roll.visitor(key).is_none() {
            return Err(Reason::of("room-locked"));
        }
        self.check_space()?;
        let is_first = self.state.members.is_empty();
        let member = self.add_member(key, name, out);
        let id = member.id;
        if is_projector {
            member.projector = true;
            return Ok(id);
        }
        self.roll.visitor_mut(key);
        if self.rated.is_none()
            && (is_first || self.absent_host.take_if(|host| host == key).is_some())
        {
            self.state.host = id;
        }
        self.seat_newcomer(id, out);
        Ok(id)
    }

    pub(super) fn check_space(&self) -> Result<(), Reason> {
        let most = if self.tournament.is_some() { MAX_MEMBERS_OF_TOURNAMENT } else { MAX_MEMBERS };
        if self.state.members.len() < most { Ok(()) } else { Err(Reason::about("room-full", most)) }
    }

    /// Adds a spectator, with whatever name and mute the host has given them before.
    pub(super) fn add_member(&mut self, key: &str, name: &str, out: &mut Outbox) -> &mut Member {
        let visitor = self.roll.visitor(key).cloned().unwrap_or_default();
        let wanted = visitor.name.unwrap_or(name.into());
        let numbered = (2..).map(|number| format!("{wanted} {number}"));
        let taken = BTreeSet::from_iter(self.state.members.iter().map(|own| folded(&own.name)));
        let mut names = [wanted.clone()].into_iter().chain(numbered);
        let free = names.find(|name| !taken.contains(&folded(name)));
        out.members_admitted = out.members_admitted.wrapping_add(1);
        let (id, silent_since) = (out.members_admitted, out.now);
        let (key, given_name) = (key.into(), name.into());
        self.presences
            .insert(id, Presence { key, given_name, silent_since, ..Presence::default() });
        self.closes_at = None;
        let (name, muted) = (free.unwrap_or_default(), visitor.muted);
        self.state.members.push_mut(Member { id, name, muted, ..Member::default() })
    }

    /// Adds one of the server's bots as a spectator, and has it started.
    pub(super) fn add_bot(
        &mut self,
        name: &str,
        strength: &'static Strength,
        out: &mut Outbox,
    ) -> u32 {
        let id = self.add_member("", name, out).id;
        self.start_bot(id, strength, out);
        id
    }

    /// Has a bot connect as this member, under a new key.
    pub(super) fn start_bot(&mut self, id: u32, strength: &'static Strength, out: &mut Outbox) {
        let (Some(presence), key) = (self.presences.get_mut(&id), new_key(&mut out.entropy)) else {
            return;
        };
        (presence.bot, presence.silent_since) = (Some(strength), out.now);
        let old = std::mem::replace(&mut presence.key, hash(&key));
        self.roll.change_key(&old, &presence.key);
        self.member_mut(id).into_iter().for_each(|bot| (bot.bot, bot.ready) = (true, true));
        out.outputs.push(Output::StartBot { room: self.code.clone(), key, strength });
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
        out.send([peer], &self.tournament_message());
        self.told = None;
        self.tell_state(out);
        self.with_tournament(|tournament, room| tournament.welcome(room, id, is_back, out));
        if self.state.member(id).is_some_and(|member| !member.projector) {
            self.chat.iter().for_each(|line| out.send([peer], &ServerMessage::Chat(line.clone())));
        }
        if self.tournament.is_none() {
            self.tell_match(id, is_back, out);
        }
    }

    /// Marks a member as disconnected. They keep their seat for now.
    pub(super) fn disconnect(&mut self, id: u32, last_heard: u64, out: &mut Outbox) {
        if let Some(presence) = self.presences.get_mut(&id) {
            (presence.peer, presence.silent_since, presence.ping_ms) = (None, last_heard, None);
        }
        self.member_mut(id).into_iter().for_each(|member| member.connected = false);
        self.call_off_without(id, out);
        self.with_tournament(|tournament, room| tournament.call_off_without(room, id, out));
    }

    pub(super) fn remove(&mut self, id: u32, exit: Exit, out: &mut Outbox) {
        if self.leave_tournament(id, exit, out) {
            return;
        }
        let Some((presence, member)) = self.presences.remove(&id).zip(self.state.member(id)) else {
            return;
        };
        let (news, reason) = match exit {
            Exit::Left => (Reason::about("player-left", &member.name), None),
            Exit::Dropped => {
                (Reason::about("player-dropped", &member.name), Some(Reason::of("fell-behind")))
            }
            Exit::Removed => {
                (Reason::about("player-removed", &member.name), Some(Reason::of("removed")))
            }
            Exit::Banned => {
                (Reason::about("player-removed", &member.name), Some(Reason::of("banned")))
            }
        };
        // A tournament has too many people to announce each one.
        if !member.projector && self.tournament.is_none() {
            self.announce(news, out);
        }
        if let Some(reason) = reason {
            out.send(presence.peer, &ServerMessage::left(&self.code, reason));
        }
        if exit == Exit::Removed {
            self.roll.note_removed(&presence.key);
        }
        self.rated.iter_mut().for_each(|rated| rated.note_exit(id, exit));
        if exit == Exit::Dropped {
            self.matches.keep_place(id, &presence.key);
        }
        self.withdraw(id, out);
        self.state.members.retain(|member| member.id != id);
        self.state.queue.retain(|&waiting| waiting != id);
        if id != self.state.host {
            return;
        }
        match self.next_host() {
            Some(next_host) => self.make_host(next_host, out),
            None => {
                self.close(Reason::of("room-empty"), out);
                self.absent_host = Some(presence.key);
                self.closes_at = Some(out.now + if exit == Exit::Dropped { LINGER_MS } else { 0 });
            }
        }
    }

    /// The members who are neither bots nor projectors.
    pub(super) fn people(&self) -> impl Iterator<Item = &Member> {
        self.state.members.iter().filter(|member| !member.bot && !member.projector)
    }

    /// Connected members come first, and then players.
    pub(super) fn next_host(&self) -> Option<u32> {
        self.people().min_by_key(|member| (!member.connected, !member.plays)).map(|next| next.id)
    }

    /// Does nothing unless the member is a person in the room.
    pub(super) fn make_host(&mut self, id: u32, out: &mut Outbox) {
        let name = self.people().find(|member| member.id == id).map(|host| host.name.clone());
        if let Some(name) = name {
            self.announce(Reason::about("new-host", name), out);
            self.state.host = id;
        }
    }

    /// Sends everybody away. The hub drops the room at its next tick.
    pub(super) fn close(&mut self, reason: Reason, out: &mut Outbox) {
        self.empty(&ServerMessage::left(&self.code, reason), out);
        self.closes_at = Some(out.now);
    }

    /// Removes all remaining members, and sends them `message`.
    pub(super) fn empty(&mut self, message: &ServerMessage, out: &mut Outbox) {
        out.send(self.peers(), message);
        self.presences.clear();
        self.state.members.clear();
        (self.matches, self.tournament, self.state.playing, self.state.queue) = Default::default();
    }
}
