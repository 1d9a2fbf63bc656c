//! One player's part of a round: as the file has it, and as the simulation needs it.

use std::collections::BTreeSet;

use serde::Deserialize;
use serde_json::{Map, Value};

use super::options::Options;
use crate::{
    Command,
    import::{controls::command_named, verify::Totals},
    text::printable,
};

const LONGEST_NAME: usize = 40;

/// A game, or else what holds the games of a match or of a round.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Stream {
    pub events: Vec<WrittenEvent>,
    options: Map<String, Value>,
    results: Value,
    pub rounds: Option<Vec<Vec<Seat>>>,
    pub replays: Vec<Stream>,
}

#[derive(Deserialize)]
pub(super) struct Seat {
    pub username: Value,
    #[serde(default)]
    pub replay: Stream,
}

#[derive(Deserialize)]
pub(super) struct WrittenEvent {
    frame: u64,
    #[serde(rename = "type")]
    kind: String,
    #[serde(default)]
    data: EventData,
}

/// The fields of every kind of event.
#[derive(Default, Deserialize)]
#[serde(default)]
struct EventData {
    key: String,
    subframe: f64,
    hoisted: bool,
    id: Value,
    #[serde(rename = "type")]
    kind: Value,
    data: Value,
    options: Map<String, Value>,
    game: Option<Box<Snapshot>>,
    reason: Value,
    export: Option<Box<Snapshot>>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Snapshot {
    handling: Value,
    stats: Value,
}

pub(super) struct Recording {
    pub name: String,
    pub options: Options,
    pub events: Vec<(u64, Event)>,
    pub last_frame: u64,
    /// Each copy of the totals that the file has.
    pub totals: Vec<Totals>,
    /// Why the game ended, such as `winner` or `topout`.
    pub ending: String,
}

pub(super) enum Event {
    /// `is_hoisted` means that the key was down before the game began.
    Key { key: Command, is_down: bool, subframe: f64, is_hoisted: bool },
    /// Undo, which the simulation does not have.
    Undo,
    /// An attack is announced. It can be cancelled from now on.
    Attack(Packet),
    /// The server confirms an attack, which starts its delay.
    Confirm(Packet),
    /// The ids of the games that attacks go to.
    Targets(Vec<Value>),
}

pub(super) struct Packet {
    /// The id of the sender's game, or else the sender's name.
    pub sender: Value,
    /// Its number among the sender's attacks.
    pub id: Option<u64>,
    /// The number of the last of this player's attacks that the sender had seen.
    pub acknowledged: Option<u64>,
    pub rows: u64,
    pub column: Option<u64>,
}

impl Recording {
    pub(super) fn new(stream: Stream, name: &Value, seat: usize) -> Self {
        let mut recording = Self {
            name: String::new(),
            options: Options::new(stream.options),
            events: Vec::new(),
            last_frame: stream.events.iter().map(|event| event.frame).max().unwrap_or(0),
            totals: Vec::new(),
            ending: stream.results["gameoverreason"].as_str().unwrap_or_default().into(),
        };
        recording.add_totals(&stream.results["stats"]);
        let mut messages_seen = BTreeSet::new();
        for WrittenEvent { frame, kind, data } in stream.events {
            let event = match kind.as_str() {
                "keydown" | "keyup" => key_event(&data, kind == "keydown"),
                // The server may send a message twice.
                "ige" if data.id.as_u64().is_none_or(|id| messages_seen.insert(id)) => {
                    message(&data)
                }
                "full" | "end" => {
                    recording.add_snapshot(data);
                    None
                }
                _ => None,
            };
            recording.events.extend(event.map(|event| (frame, event)));
        }
        let name = name.as_str().or(recording.options.get("username").as_str()).unwrap_or_default();
        recording.name = match name.trim() {
            "" => format!("Player {}", seat + 1),
            name => printable(&String::from_iter(name.chars().take(LONGEST_NAME))),
        };
        recording
    }

    fn add_snapshot(&mut self, data: EventData) {
        // A room may replace the handling in the options. The game has the one that applied.
        if let Some(game) = data.game.filter(|game| game.handling.is_object()) {
            self.options.set_handling(game.handling);
        }
        self.options.add_missing(data.options);
        if let Some(reason) = data.reason.as_str() {
            self.ending = reason.into();
        }
        if let Some(export) = data.export {
            self.add_totals(&export.stats);
        }
    }

    pub(super) fn add_totals(&mut self, stats: &Value) {
        let totals = || {
            Some(Totals {
                pieces: stats["piecesplaced"].as_u64()?,
                lines: stats["lines"].as_u64()?,
                attack: stats["garbage"]["attack"].as_u64()?,
                garbage_cleared: stats["garbage"]["cleared"].as_u64()?,
            })
        };
        self.totals.extend(totals());
    }

    /// Whether an event means this player by `id`.
    pub(super) fn is_called(&self, id: &Value) -> bool {
        !id.is_null() && ["gameid", "username"].iter().any(|name| self.options.get(name) == id)
    }
}

fn key_event(data: &EventData, is_down: bool) -> Option<Event> {
    let key = match data.key.as_str() {
        "undo" => return Some(Event::Undo),
        name => command_named(name)?,
    };
    let subframe = data.subframe.clamp(0.0, 1.0);
    Some(Event::Key { key, is_down, subframe, is_hoisted: data.hoisted })
}

/// A message from the server. Version 15 wraps it once more than version 19.
fn message(data: &EventData) -> Option<Event> {
    let (kind, outer, body) = match data.kind.as_str()? {
        "ige" => (data.data["type"].as_str()?, &data.data, &data.data["data"]),
        kind => (kind, &data.data, &data.data),
    };
    let packet = || {
        let senders = [&outer["gameid"], &outer["sender"]];
        (body["type"] == "garbage").then(|| Packet {
            sender: senders.into_iter().find(|id| !id.is_null()).cloned().unwrap_or_default(),
            id: body["iid"].as_u64().or(outer["cid"].as_u64()),
            acknowledged: body["ackiid"].as_u64(),
            rows: body["amt"].as_u64().unwrap_or(0),
            column: body["column"].as_u64(),
        })
    };
    match kind {
        "interaction" => packet().map(Event::Attack),
        "interaction_confirm" => packet().map(Event::Confirm),
        "target" => outer["targets"].as_array().cloned().map(Event::Targets),
        _ => None,
    }
}
