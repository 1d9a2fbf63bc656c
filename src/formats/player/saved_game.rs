//! An unfinished game, as it waits to be resumed.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::{
    Replay, ReplayFile,
    formats::RankedGame,
    text::{
        Error, checksum,
        ron_file::{self, FieldError, check_range},
    },
};

/// An unfinished game: its replay so far, and what a replay does not tell.
#[derive(Clone, Debug, PartialEq)]
pub struct SavedGame {
    /// The id that its record will have, by which an imported copy is recognised.
    pub id: u64,
    pub replay: Replay,
    /// Whether it has had help, and so can set no record.
    pub assisted: bool,
    pub faults: u32,
    pub series: Option<SavedSeries>,
    pub ranked: Option<Box<RankedGame>>,
    pub ghost: Option<Box<SavedGhost>>,
}

/// The replay that a game races, and whose it is.
#[derive(Clone, Debug, PartialEq)]
pub struct SavedGhost {
    pub player: Option<String>,
    pub replay: Replay,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct GhostFile {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    player: Option<String>,
    replay: ReplayFile,
}

/// Who plays a match, and how their series stands.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedSeries {
    pub players: Vec<String>,
    /// For each player, the wins of their team.
    pub wins: Vec<u32>,
    pub first_to: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedGameFile {
    version: u32,
    /// Before version 6 there was none, and a checksum of the file is used.
    #[serde(default)]
    id: Option<u64>,
    assisted: bool,
    faults: u32,
    /// Version 1's form of `seats`, which was for two players.
    #[serde(default, skip_serializing)]
    series: Option<([String; 2], [u32; 2], u32)>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    seats: Option<SavedSeries>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    ranked: Option<Box<RankedGame>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    ghost: Option<GhostFile>,
    replay: ReplayFile,
}

impl SavedGame {
    const VERSION: u32 = 6;

    pub fn to_ron(&self) -> String {
        let replay = ReplayFile::of(&self.replay);
        let depth = replay.depth() + 1;
        let file = SavedGameFile {
            version: Self::VERSION,
            id: Some(self.id),
            assisted: self.assisted,
            faults: self.faults,
            series: None,
            seats: self.series.clone(),
            ranked: self.ranked.clone(),
            ghost: self.ghost.as_ref().map(|ghost| GhostFile {
                player: ghost.player.clone(),
                replay: ReplayFile::of(&ghost.replay),
            }),
            replay,
        };
        ron_file::write(&file, depth)
    }

    fn checked(file: SavedGameFile, text: &str) -> Result<Self, FieldError> {
        check_range("version", file.version, 1..=Self::VERSION)?;
        let path = if file.seats.is_some() { "seats" } else { "series" };
        let of_two = |(players, wins, first_to): ([String; 2], [u32; 2], u32)| SavedSeries {
            players: players.into(),
            wins: wins.into(),
            first_to,
        };
        let series = file.seats.or(file.series.map(of_two));
        (series.iter().flat_map(|series| series.wins.iter().chain([&series.first_to])))
            .try_for_each(|&wins| check_range(path, wins, 0..=99))?;
        let replay = file.replay.check().map_err(|error| error.within("replay"))?;
        let ghost = file.ghost.map(|GhostFile { player, replay }| {
            Ok(Box::new(SavedGhost { player, replay: replay.check()? }))
        });
        Ok(Self {
            id: file.id.unwrap_or_else(|| checksum(text)),
            ghost: ghost.transpose().map_err(|error: FieldError| error.within("ghost.replay"))?,
            replay,
            assisted: file.assisted,
            faults: file.faults,
            series,
            ranked: file.ranked,
        })
    }
}

impl FromStr for SavedGame {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        ron_file::read(text, Self::VERSION, |file| Self::checked(file, text))
    }
}
