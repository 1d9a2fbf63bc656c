//! The rooms, as a state machine without sockets: messages and the time go in, and `Output`s come
//! out.

mod handicap;
mod joining;
mod members;
mod messages;
mod metrics;
mod moderation;
mod neighbours;
mod outbox;
mod pace;
mod rated;
mod referee;
mod requests;
mod room;
mod seating;
mod series;
#[cfg(test)]
pub(crate) mod tests;
mod tournament;

use std::collections::{BTreeMap, BTreeSet};

use outbox::Outbox;
use room::{Exit, Room};

use crate::{
    Mode,
    protocol::{Bye, ByeCause, ClientMessage, Reason, RoomCode, ServerMessage, decode, read_mode},
    text::Error,
};

pub(crate) use neighbours::Neighbours;
pub(crate) use outbox::{Output, PeerId};
pub(crate) use pace::check_pace;
pub(crate) use rated::Contender;
pub(crate) use tournament::{Save, SavedTournament};

const MAX_BOTS: usize = 64;
const MAX_LISTED: usize = 100;
const PING_EVERY_MS: u64 = 1000;
/// A connection that is silent for this long is closed. Its seat is kept for longer.
const SILENCE_TIMEOUT_MS: u64 = 15_000;

struct Peer {
    /// The hash of the client's key, and its name, once it has sent `hello`.
    identity: Option<(String, String)>,
    /// The room that the client last entered. It may since have been removed from it.
    room: Option<RoomCode>,
    heard_at: u64,
    next_ping_at: u64,
    /// Whether the list of servers has changed since the client was sent it.
    has_old_servers: bool,
}

pub(crate) struct Hub {
    /// Whether the server has no site for browsers, which every client is told.
    pub no_site: bool,
    instance: u32,
    peers: BTreeMap<PeerId, Peer>,
    rooms: BTreeMap<RoomCode, Room>,
    neighbours: Neighbours,
    /// The names that the operator has banned, folded.
    banned_names: BTreeSet<String>,
    out: Outbox,
    last_peer: PeerId,
    messages: u64,
    byes: BTreeMap<ByeCause, u64>,
}

/// A client's message, parsed as far as possible before the hub's lock is taken.
pub(crate) enum Request {
    Plain(ClientMessage),
    Mode(Result<Mode, Error>),
    /// The answer to a `join` for a room that this server does not own.
    NotHere(Box<ServerMessage>),
}

impl Request {
    pub(crate) fn decode(text: &str) -> Result<ClientMessage, Bye> {
        decode(text).map_err(|error| ByeCause::Malformed.because(error))
    }

    /// This can be slow for a mode file, so call it outside the hub's lock.
    pub(crate) fn of(message: ClientMessage) -> Self {
        match message {
            ClientMessage::Mode(text) => Self::Mode(read_mode(&text)),
            other => Self::Plain(other),
        }
    }
}

impl Hub {
    pub(crate) fn new(mut entropy: impl FnMut() -> u64 + Send + 'static) -> Self {
        let instance = entropy() as u32;
        let out = Outbox {
            now: 0,
            entropy: Box::new(entropy),
            outputs: Vec::new(),
            members_admitted: 0,
            matches_started: 0,
            matches_finished: 0,
            resumes: 0,
            on_version_1: BTreeSet::new(),
        };
        let (peers, rooms, neighbours, byes) = Default::default();
        Self {
            no_site: false,
            instance,
            peers,
            rooms,
            neighbours,
            banned_names: BTreeSet::new(),
            out,
            last_peer: 0,
            messages: 0,
            byes,
        }
    }

    /// Sets the time for the calls that follow. It must never decrease.
    pub(crate) fn at(&mut self, now: u64) -> &mut Self {
        self.out.now = now;
        self
    }

    pub(crate) fn take_outputs(&mut self) -> std::vec::Drain<'_, Output> {
        self.out.outputs.drain(..)
    }

    pub(crate) fn open(&mut self) -> PeerId {
        let now = self.out.now;
        self.last_peer += 1;
        self.peers.insert(
            self.last_peer,
            Peer {
                identity: None,
                room: None,
                heard_at: now,
                next_ping_at: now,
                has_old_servers: false,
            },
        );
        self.last_peer
    }

    /// Handles a dropped connection. The player keeps their seat for a while.
    pub(crate) fn close(&mut self, peer: PeerId) {
        let heard_at = self.peers.get(&peer).map_or(0, |peer| peer.heard_at);
        self.in_room(peer, |room, member, out| room.disconnect(member, heard_at, out));
        self.forget(peer);
    }

    /// Closes a connection with a reason, and removes its player from their room.
    pub(crate) fn dismiss(&mut self, peer: PeerId, bye: Bye) {
        if self.peers.contains_key(&peer) {
            tracing::warn!(peer, cause = ?bye.cause, text = bye.text, "client dismissed");
            self.in_room(peer, |room, member, out| room.remove(member, Exit::Left, out));
            self.say_bye(peer, bye);
        }
    }

    pub(crate) fn shut_down(&mut self) {
        self.rooms.clear();
        for peer in Vec::from_iter(self.peers.keys().copied()) {
            self.say_bye(
                peer,
                ByeCause::Shutdown
                    .because("the server has shut down; a match that was on counts for nobody"),
            );
        }
    }

    fn say_bye(&mut self, peer: PeerId, bye: Bye) {
        *self.byes.entry(bye.cause).or_default() += 1;
        self.out.send([peer], &ServerMessage::Bye(bye));
        self.forget(peer);
    }

    fn forget(&mut self, peer: PeerId) {
        self.out.on_version_1.remove(&peer);
        self.out.outputs.extend(self.peers.remove(&peer).map(|_| Output::Close(peer)));
    }

    pub(crate) fn receive(&mut self, peer: PeerId, request: Result<Request, Bye>) {
        self.messages += 1;
        if let Err(bye) = request.and_then(|request| self.carry_out(peer, request)) {
            self.dismiss(peer, bye);
        }
    }

    fn carry_out(&mut self, id: PeerId, request: Request) -> Result<(), Bye> {
        let Some(peer) = self.peers.get_mut(&id) else { return Ok(()) };
        peer.heard_at = self.out.now;
        let message = match (request, peer.identity.is_some()) {
            (Request::Plain(ClientMessage::Hello { version, key, name }), false) => {
                let (key, _) = peer.identity.insert(requests::check_hello(version, key, &name)?);
                self.out.on_version_1.extend((version == 1).then_some(id));
                let waiting = self.rooms.values().find(|room| room.waits_for(key));
                let welcome = ServerMessage::Welcome {
                    version,
                    instance: self.instance,
                    servers: self.neighbours.servers.clone(),
                    no_site: self.no_site,
                    seat_in: waiting.map(|room| room.code.clone()),
                };
                self.out.send([id], &welcome);
                return Ok(());
            }
            (Request::Plain(ClientMessage::Hello { .. }), true) | (_, false) => {
                return Err(ByeCause::Illegal.because("`hello` comes first, and only once"));
            }
            (Request::Mode(mode), true) => {
                self.ask(id, |room, member, out| room.change_mode(member, mode, out));
                return Ok(());
            }
            (Request::NotHere(answer), true) => {
                self.leave(id);
                self.out.send([id], &answer);
                return Ok(());
            }
            (Request::Plain(message), true) => message,
        };
        requests::check(&message)?;
        match message {
            ClientMessage::Play(number, moves) => {
                let Some((room, member)) = seat_of(peer, id, &mut self.rooms) else {
                    return Ok(());
                };
                let outcome = room.play(member, number, &moves, &mut self.out);
                room.settle_moves(&mut self.out);
                return outcome;
            }
            ClientMessage::Pong(sent_at) => {
                if let Some((room, member)) = seat_of(peer, id, &mut self.rooms) {
                    let ping_ms = self.out.now.checked_sub(sent_at);
                    room.presences.entry(member).and_modify(|presence| presence.ping_ms = ping_ms);
                }
            }
            ClientMessage::List => {
                let listed = self.rooms.values().filter_map(Room::listing);
                let listed =
                    listed.chain(self.neighbours.listings.iter().cloned()).take(MAX_LISTED);
                self.out.send([id], &ServerMessage::Rooms(listed.collect()));
            }
            ClientMessage::Join { room, make, projector, .. } => {
                if let Err(reason) = self.join(id, &room, make, projector) {
                    self.out.send([id], &ServerMessage::left(&room, reason));
                }
            }
            ClientMessage::Leave => self.leave(id),
            ClientMessage::AddBot(_) | ClientMessage::SubstituteBot { .. }
                if self.bots() >= MAX_BOTS =>
            {
                self.ask(id, |_, _, _| Err(Reason::about("too-many-bots", MAX_BOTS)));
            }
            other => self.ask(id, |room, member, out| room.request(member, other, out)),
        }
        Ok(())
    }

    /// Runs `act` in the peer's room, if it is in one, and then settles the room.
    fn in_room<T>(
        &mut self,
        peer: PeerId,
        act: impl FnOnce(&mut Room, u32, &mut Outbox) -> T,
    ) -> Option<T> {
        let (room, member) = seat_of(self.peers.get(&peer)?, peer, &mut self.rooms)?;
        let outcome = act(room, member, &mut self.out);
        room.settle(&mut self.out);
        Some(outcome)
    }

    fn ask(
        &mut self,
        peer: PeerId,
        request: impl FnOnce(&mut Room, u32, &mut Outbox) -> Result<(), Reason>,
    ) {
        self.in_room(peer, |room, member, out| {
            request(room, member, out).unwrap_or_else(|reason| room.refuse(member, reason, out));
        });
    }

    fn leave(&mut self, peer: PeerId) {
        self.in_room(peer, |room, member, out| room.remove(member, Exit::Left, out));
    }

    pub(crate) fn tell_ratings(&mut self, room: &RoomCode, ratings: [(u32, Option<u64>); 2]) {
        self.rooms
            .get_mut(room)
            .into_iter()
            .for_each(|room| room.tell_ratings(ratings, &mut self.out));
    }

    /// Handles pings, timeouts, countdowns and empty rooms. Call it about every 50 ms.
    pub(crate) fn tick(&mut self) {
        let now = self.out.now;
        let mut silent = Vec::new();
        for (&id, peer) in &mut self.peers {
            if now > peer.heard_at + SILENCE_TIMEOUT_MS {
                silent.push(id);
            } else if now >= peer.next_ping_at && peer.identity.is_some() {
                // Each peer keeps the rhythm of its first ping, so that all are not pinged at once.
                peer.next_ping_at +=
                    PING_EVERY_MS * (1 + (now - peer.next_ping_at) / PING_EVERY_MS);
                let room = peer.room.as_ref().and_then(|code| self.rooms.get(code));
                let pings = room.map(|room| room.pings_for(id)).unwrap_or_default();
                let has_changed = std::mem::take(&mut peer.has_old_servers);
                let servers =
                    if has_changed { self.neighbours.servers.clone() } else { Vec::new() };
                self.out.send([id], &ServerMessage::Ping { now, pings, servers });
            }
        }
        silent.into_iter().for_each(|peer| self.close(peer));
        self.rooms.values_mut().for_each(|room| room.tick(&mut self.out));
        self.rooms.retain(|_, room| room.closes_at.is_none_or(|at| now < at));
    }

    #[cfg(test)]
    pub(crate) fn games_in(&self, room: &RoomCode) -> &[crate::Game] {
        self.rooms[room].matches.games()
    }

    fn bots(&self) -> usize {
        self.rooms.values().flat_map(|room| &room.state.members).filter(|member| member.bot).count()
    }

    /// How many people are connected.
    #[cfg(feature = "app")]
    pub(crate) fn people(&self) -> usize {
        self.peers.len().saturating_sub(self.bots())
    }
}

/// The room that a peer is in, and their number there.
fn seat_of<'a>(
    peer: &Peer,
    id: PeerId,
    rooms: &'a mut BTreeMap<RoomCode, Room>,
) -> Option<(&'a mut Room, u32)> {
    let room = rooms.get_mut(peer.room.as_ref()?)?;
    room.member_at(id).map(|member| (room, member))
}

/// A game's seed, short enough to read aloud and exact in any language's number type.
pub(crate) fn new_seed(entropy: u64) -> u64 {
    entropy % 1_000_000_000
}
