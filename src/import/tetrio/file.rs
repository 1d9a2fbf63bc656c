//! The JSON of a `.ttr` or `.ttrm` file, in both of its layouts, and the limits on it.

use std::{fmt, marker::PhantomData};

use serde::{
    Deserialize, Deserializer,
    de::{self, value::MapAccessDeserializer, value::SeqAccessDeserializer},
};
use serde_json::Value;

use super::recording::{Recording, Seat, Stream};
use crate::{
    Error, ErrorKind, MatchRules,
    import::{MAX_BYTES, parse_json},
};

const MAX_ROUNDS: usize = 200;
const HOUR_FRAMES: u64 = 60 * 60 * 60;
/// The limit for all players and rounds together.
const MAX_HOURS: u64 = 12;
const MAX_EVENTS: usize = 500_000;
const MAX_EVENTS_IN_FRAME: usize = 1000;

#[derive(Deserialize)]
struct File {
    #[serde(default)]
    ts: Value,
    /// The newer layout.
    replay: Option<Stream>,
    #[serde(default)]
    users: Value,
    /// The older layout.
    data: Option<OneOrMany<Stream>>,
    #[serde(default)]
    user: Value,
    #[serde(default)]
    endcontext: Value,
}

enum OneOrMany<T> {
    One(Box<T>),
    Many(Vec<T>),
}

// An untagged enum would copy the whole file first, and lose the position of an error.
impl<'de, T: Deserialize<'de>> Deserialize<'de> for OneOrMany<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Visitor<T>(PhantomData<T>);

        impl<'de, T: Deserialize<'de>> de::Visitor<'de> for Visitor<T> {
            type Value = OneOrMany<T>;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a game or a list of rounds")
            }

            fn visit_map<A: de::MapAccess<'de>>(self, map: A) -> Result<Self::Value, A::Error> {
                Box::deserialize(MapAccessDeserializer::new(map)).map(OneOrMany::One)
            }

            fn visit_seq<A: de::SeqAccess<'de>>(self, list: A) -> Result<Self::Value, A::Error> {
                Vec::deserialize(SeqAccessDeserializer::new(list)).map(OneOrMany::Many)
            }
        }

        deserializer.deserialize_any(Visitor(PhantomData))
    }
}

/// When the file was played, and the players of each round.
pub(super) fn read(text: &str) -> Result<(Option<u64>, Vec<Vec<Recording>>), Error> {
    let file: File = parse_json(text, MAX_BYTES)?;
    let played_at_ms = file.ts.as_str().and_then(milliseconds_since_1970);
    let rounds = file.into_rounds();
    if rounds.is_empty() {
        return Err(Error::new("this is not a TETR.IO replay, or it has no rounds"));
    }
    check_limits(&rounds)?;
    Ok((played_at_ms, rounds))
}

impl File {
    fn into_rounds(self) -> Vec<Vec<Recording>> {
        match (self.replay, self.data) {
            (Some(Stream { rounds: Some(rounds), .. }), _) => {
                let round = |players: Vec<Seat>| {
                    let seats = players.into_iter().enumerate();
                    seats.map(|(seat, it)| Recording::new(it.replay, &it.username, seat)).collect()
                };
                rounds.into_iter().map(round).collect()
            }
            (Some(stream), _) if !stream.events.is_empty() => {
                vec![vec![Recording::new(stream, &self.users[0]["username"], 0)]]
            }
            (_, Some(OneOrMany::One(stream))) if !stream.events.is_empty() => {
                let mut recording = Recording::new(*stream, &self.user["username"], 0);
                recording.add_totals(&self.endcontext);
                vec![vec![recording]]
            }
            (_, Some(OneOrMany::Many(rounds)))
                if rounds.iter().any(|it| !it.replays.is_empty()) =>
            {
                // A round's `board` also has names, but not always in the order of its replays.
                let round = |round: Stream| {
                    let seats = round.replays.into_iter().enumerate();
                    seats.map(|(seat, stream)| Recording::new(stream, &Value::Null, seat)).collect()
                };
                rounds.into_iter().map(round).collect()
            }
            _ => Vec::new(),
        }
    }
}

fn check_limits(rounds: &[Vec<Recording>]) -> Result<(), Error> {
    let games = || rounds.iter().flatten();
    let crowds_a_frame = |game: &Recording| {
        game.events.chunk_by(|a, b| a.0 == b.0).any(|frame| frame.len() > MAX_EVENTS_IN_FRAME)
    };
    let limit = if rounds.len() > MAX_ROUNDS {
        format!("{MAX_ROUNDS} rounds")
    } else if rounds.iter().any(|players| players.len() > MatchRules::MAX_SEATS) {
        format!("{} players in a round", MatchRules::MAX_SEATS)
    } else if games().any(|game| game.last_frame > HOUR_FRAMES) {
        format!("{HOUR_FRAMES} frames in a round, which is an hour")
    } else if games().map(|game| game.last_frame).sum::<u64>() > MAX_HOURS * HOUR_FRAMES {
        format!("{MAX_HOURS} hours of play, adding up all players")
    } else if games().map(|game| game.events.len()).sum::<usize>() > MAX_EVENTS {
        format!("{MAX_EVENTS} events")
    } else if games().any(crowds_a_frame) {
        format!("{MAX_EVENTS_IN_FRAME} events in one frame")
    } else {
        return Ok(());
    };
    Err(ErrorKind::OverLimit.because(format!("an imported file may have at most {limit}")))
}

/// Reads a time in UTC, such as `2026-03-27T14:11:37.321Z`.
fn milliseconds_since_1970(time: &str) -> Option<u64> {
    let number = |from: usize, to: usize| time.get(from..to)?.parse::<u64>().ok();
    let (year, month, day) = (number(0, 4)?, number(5, 7)?, number(8, 10)?);
    if year < 1970 || !(1..=12).contains(&month) || day == 0 {
        return None;
    }
    // Years that start in March have their leap day last.
    let (year, month) = if month > 2 { (year, month - 3) } else { (year - 1, month + 9) };
    let days = 365 * year + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5 + day;
    let minutes = ((days - 719_469) * 24 + number(11, 13)?) * 60 + number(14, 16)?;
    Some((minutes * 60 + number(17, 19)?) * 1000 + number(20, 23).unwrap_or(0))
}
