//! A quick match that has ended is kept as a file until the database has it.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::{
    net::database::RatedMatch,
    replay::ReplayFile,
    store::{Limit, Store},
    text::{
        Error,
        ron_file::{self, check_range},
    },
};

const FOLDER: &str = "unrated";
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct UnratedFile {
    version: u32,
    /// The id of the database that the players are in.
    database: String,
    id: u64,
    ended_at: u64,
    players: [u64; 2],
    winner: Option<usize>,
    replay: ReplayFile,
}

/// The matches of one database.
pub(super) struct Unrated {
    store: Option<Store>,
    database: String,
}

impl Unrated {
    pub(super) fn new(folder: Option<PathBuf>, database: &str) -> Self {
        Self { store: folder.map(|folder| Store::new(Some(folder))), database: database.into() }
    }

    /// Returns the file's name.
    pub(super) fn keep(&self, played: &RatedMatch, ended_at: u64) -> Result<String, Error> {
        let store =
            self.store.as_ref().ok_or_else(|| Error::new("there is no folder; give --data"))?;
        let &RatedMatch { id, players, winner, .. } = played;
        let (database, replay) = (self.database.clone(), ReplayFile::of(&played.replay));
        let depth = replay.depth() + 1;
        let file =
            UnratedFile { version: VERSION, database, id, ended_at, players, winner, replay };
        let name = format!("{FOLDER}/{ended_at}-{id}.ron");
        store.write(&name, &ron_file::write(&file, depth)).map(|()| name)
    }

    pub(super) fn remove(&self, name: &str) {
        self.store.iter().for_each(|store| store.remove(name));
    }

    /// Those that earlier runs have left, the oldest first, each with its file's name and when it ended.
    pub(super) fn all(&self) -> Vec<(String, RatedMatch, u64)> {
        let Some(store) = &self.store else { return Vec::new() };
        let read = |text: &str| {
            ron_file::read(text, VERSION, |file: UnratedFile| {
                check_range("version", file.version, 1..=VERSION)?;
                check_range("winner", file.winner.unwrap_or(0), 0..=1)?;
                let UnratedFile { id, players, winner, .. } = file;
                let replay = file.replay.check().map_err(|error| error.within("replay"))?;
                Ok((file.database, RatedMatch { id, players, winner, replay }, file.ended_at))
            })
        };
        let load = |name: String| {
            let loaded = store.load(&name, Limit::Large, read);
            let (database, played, ended_at) =
                loaded.inspect_err(|error| tracing::error!(%error, "match not rated")).ok()??;
            (database == self.database).then_some((name, played, ended_at))
        };
        store.list(FOLDER).into_iter().filter_map(load).collect()
    }
}
