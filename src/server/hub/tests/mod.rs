//! Tests of the hub through the protocol's JSON, with a simulated clock.

mod host;
mod matches;
mod rated;
mod rooms;
mod tournament_outages;
mod tournaments;

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::{Hub, Output, PeerId, Request, Save};
use crate::{Random, Replay};

/// Every piece is a flat I on a board that it just fills, so each drop is a perfect clear and attacks.
pub(crate) const BARS: &str = r#####"(version: 1, name: "bars", board: (width: 4, height: 8), pieces: [drawn([["####"]])],
    commands: [left, cw, drop], gravity: off, lock: on_drop, goal: lines(3), versus: attacks)"#####;

struct Bench {
    hub: Hub,
    now: u64,
    inboxes: BTreeMap<PeerId, Vec<Value>>,
    closed: Vec<PeerId>,
    replays: Vec<Replay>,
    /// The players of each match that was to be rated, and the winner.
    rated: Vec<([u64; 2], Option<usize>)>,
    /// The version of the protocol that new peers speak.
    version: u32,
    /// The last tournament that the database has, and the writes that wait while it is down.
    stored: Option<String>,
    unwritten: Vec<Save>,
    is_database_down: bool,
    /// The key of each bot that was to be started.
    bot_keys: Vec<String>,
}

impl Bench {
    fn new() -> Self {
        let mut random = Random::new(1);
        let hub = Hub::new(move || random.below(usize::MAX) as u64);
        Self {
            hub,
            now: 0,
            inboxes: BTreeMap::new(),
            closed: Vec::new(),
            replays: Vec::new(),
            rated: Vec::new(),
            version: 1,
            stored: None,
            unwritten: Vec::new(),
            is_database_down: false,
            bot_keys: Vec::new(),
        }
    }

    /// Makes a room with this many members, the first of whom sets these settings.
    fn room<const N: usize>(settings: Value) -> (Self, [PeerId; N]) {
        let mut bench = Self::new();
        let peers = std::array::from_fn(|index| bench.enter(&format!("p{index}"), "r"));
        bench.send(peers[0], json!({ "mode": BARS }));
        bench.send(peers[0], json!({ "settings": settings }));
        (bench, peers)
    }

    /// Makes such a room, and runs it to the end of its first countdown.
    fn playing<const N: usize>(settings: Value) -> (Self, [PeerId; N]) {
        let (mut bench, peers) = Self::room(settings);
        bench.start(&peers);
        (bench, peers)
    }

    fn start(&mut self, peers: &[PeerId]) {
        peers.iter().for_each(|&peer| self.send(peer, json!({ "ready": true })));
        self.wait(3000, peers);
    }

    fn enter(&mut self, name: &str, room: &str) -> PeerId {
        self.enter_with(&format!("{name:>16}"), name, json!({ "room": room, "make": true }))
    }

    fn enter_with(&mut self, key: &str, name: &str, join: Value) -> PeerId {
        let peer = self.hub.open();
        self.send(peer, json!({ "hello": { "version": self.version, "key": key, "name": name } }));
        self.send(peer, json!({ "join": join }));
        peer
    }

    /// Ends a running game of two. The loser gives up, and the winner takes what is offered.
    fn win(&mut self, winner: PeerId, loser: PeerId) {
        self.play(loser, "q");
        self.play(winner, "1");
        self.play(winner, "g");
    }

    fn send(&mut self, peer: PeerId, message: Value) {
        self.send_text(peer, &message.to_string());
    }

    fn send_text(&mut self, peer: PeerId, text: &str) {
        self.hub.receive(peer, Request::decode(text).map(Request::of));
        self.collect();
    }

    fn play(&mut self, peer: PeerId, moves: &str) {
        let id = self.last(peer, "match")["id"].clone();
        self.send(peer, json!({ "play": [id, moves] }));
    }

    fn drop_line(&mut self, peer: PeerId) {
        self.hub.close(peer);
        self.collect();
    }

    /// Advances the clock. Only the peers in `alive` answer pings.
    fn wait(&mut self, ms: u64, alive: &[PeerId]) {
        for _ in 0..ms / 500 {
            self.now += 500;
            self.hub.at(self.now).tick();
            alive.iter().for_each(|&peer| self.send(peer, json!({ "pong": self.now - 40 })));
            self.collect();
        }
    }

    fn collect(&mut self) {
        for output in self.hub.take_outputs() {
            match output {
                Output::Send(peer, text) => {
                    self.inboxes.entry(peer).or_default().push(text.parse().unwrap())
                }
                Output::Close(peer) => self.closed.push(peer),
                Output::Finished(replay) => self.replays.push(*replay),
                Output::Rate { played, .. } => self.rated.push((played.players, played.winner)),
                Output::StartBot { key, .. } => self.bot_keys.push(key),
                Output::Save(save) => self.unwritten.push(*save),
                Output::FindRatings { .. } => {}
            }
        }
        if !self.is_database_down && !self.unwritten.is_empty() {
            let save = self.unwritten.remove(0);
            self.stored = save.is_open.then(|| crate::protocol::encode(&save.tournament));
            self.hub.note_saved(&save, true);
            self.collect();
        }
    }

    fn all(&self, peer: PeerId, kind: &str) -> Vec<Value> {
        self.inboxes[&peer].iter().filter_map(|message| message.get(kind).cloned()).collect()
    }

    /// The last message of this kind, or null if there has been none.
    fn last(&self, peer: PeerId, kind: &str) -> Value {
        self.all(peer, kind).pop().unwrap_or_default()
    }

    fn id(&self, peer: PeerId) -> Value {
        self.last(peer, "entered")["you"].clone()
    }

    /// One field of each member, as `peer` last heard.
    fn members(&self, peer: PeerId, field: &str) -> Value {
        let room = self.last(peer, "room");
        room["members"].as_array().unwrap().iter().map(|member| member[field].clone()).collect()
    }
}
