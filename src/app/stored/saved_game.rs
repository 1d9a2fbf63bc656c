use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::{
    replay::{Replay, ReplayFile},
    text::{
        Error,
        ron_file::{self, check_range},
    },
};

/// An unfinished game: its replay so far, and what a replay does not tell.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::app) struct SavedGame {
    pub replay: Replay,
    /// Whether it has had help, and so can set no record.
    pub assisted: bool,
    pub faults: u32,
    /// In versus: each side's player, its wins, and the wins needed.
    pub series: Option<([String; 2], [u32; 2], u32)>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedGameFile {
    version: u32,
    assisted: bool,
    faults: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    series: Option<([String; 2], [u32; 2], u32)>,
    replay: ReplayFile,
}

impl SavedGame {
    const VERSION: u32 = 1;

    pub(super) fn to_ron(&self) -> String {
        let Self { replay, assisted, faults, series } = self;
        let file = SavedGameFile {
            version: Self::VERSION,
            assisted: *assisted,
            faults: *faults,
            series: series.clone(),
            replay: ReplayFile::of(replay),
        };
        ron_file::write(&file, 3)
    }
}

impl FromStr for SavedGame {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        ron_file::read(
            text,
            Self::VERSION,
            |SavedGameFile { version, assisted, faults, series, replay }| {
                check_range("version", version, 1..=Self::VERSION)?;
                series
                    .iter()
                    .flat_map(|(_, wins, needed)| wins.iter().chain([needed]))
                    .try_for_each(|&wins| check_range("series", wins, 0..=99))?;
                Ok(Self {
                    replay: replay.check().map_err(|error| error.within("replay"))?,
                    assisted,
                    faults,
                    series,
                })
            },
        )
    }
}
