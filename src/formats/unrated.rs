//! `unrated/*.ron`, in a server's folder: a finished quick match that the database does not have yet.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{
    Replay, ReplayFile,
    text::{
        Error,
        ron_file::{self, check_range},
    },
};

const VERSION: u32 = 1;

/// A quick match that was played to its end.
pub(crate) struct RatedMatch {
    pub id: u64,
    /// The players' ids, in the order of the replay's seats.
    pub players: [u64; 2],
    pub winner: Option<usize>,
    pub replay: Replay,
}

pub(crate) struct Unrated {
    /// The id of the database that the players are in.
    pub database: String,
    pub played: RatedMatch,
    pub ended_at: u64,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct UnratedFile {
    version: u32,
    database: String,
    id: u64,
    ended_at: u64,
    players: [u64; 2],
    winner: Option<usize>,
    replay: ReplayFile,
}

impl fmt::Display for Unrated {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let RatedMatch { id, players, winner, ref replay } = self.played;
        let (database, ended_at) = (self.database.clone(), self.ended_at);
        let replay = ReplayFile::of(replay);
        let depth = replay.depth() + 1;
        let file =
            UnratedFile { version: VERSION, database, id, ended_at, players, winner, replay };
        f.write_str(&ron_file::write(&file, depth))
    }
}

impl FromStr for Unrated {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        ron_file::read(text, VERSION, |file: UnratedFile| {
            check_range("version", file.version, 1..=VERSION)?;
            check_range("winner", file.winner.unwrap_or(0), 0..=1)?;
            let UnratedFile { database, id, ended_at, players, winner, replay, .. } = file;
            let replay = replay.check().map_err(|error| error.within("replay"))?;
            Ok(Self { database, played: RatedMatch { id, players, winner, replay }, ended_at })
        })
    }
}
