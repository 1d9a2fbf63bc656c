//! `unsent/*.ron`: a finished ranked game that its server has not accepted or rejected yet.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{
    Replay, ReplayFile,
    protocol::Ticket,
    text::{
        Error,
        ron_file::{self, check_range},
    },
};

const VERSION: u32 = 1;
pub(crate) const UNSENT: &str = "unsent";

/// A ticket, with the server and the player that it is for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RankedGame {
    /// The server's id.
    pub server: String,
    pub name: String,
    pub ticket: Ticket,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Unsent {
    pub game: RankedGame,
    pub replay: Replay,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct UnsentFile {
    version: u32,
    unsent: RankedGame,
    replay: ReplayFile,
}

impl fmt::Display for Unsent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (unsent, replay) = (self.game.clone(), ReplayFile::of(&self.replay));
        let depth = replay.depth() + 1;
        f.write_str(&ron_file::write(&UnsentFile { version: VERSION, unsent, replay }, depth))
    }
}

impl FromStr for Unsent {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        ron_file::read(text, VERSION, |file: UnsentFile| {
            check_range("version", file.version, 1..=VERSION)?;
            let replay = file.replay.check().map_err(|error| error.within("replay"))?;
            Ok(Self { game: file.unsent, replay })
        })
    }
}
