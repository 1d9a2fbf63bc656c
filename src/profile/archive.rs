//! The records and their replays. Each function is called under the folder's lock.

use std::collections::HashSet;

use super::{RECORDS, files::read_for_rewrite};
use crate::{
    Replay, Session,
    formats::{GameRecord, Records},
    store::{Limit, Store},
    text::Error,
};

const LATEST_KEPT_WHEN_FULL: usize = 2;

pub fn read(store: &Store, problems: &mut Vec<String>) -> Result<Records, Error> {
    Ok(read_for_rewrite(store, RECORDS, problems)?.unwrap_or_default())
}

/// Writes the records, and only then removes the replays that they no longer list.
pub fn write(store: &Store, records: &mut Records) -> Result<(), Error> {
    let dropped = records.drop_old_replays(Store::REPLAYS_KEPT);
    store.write(RECORDS, &records.to_ron())?;
    dropped.iter().for_each(|name| store.remove(name));
    Ok(())
}

/// Runs a write. If a browser's storage is full, deletes old replays and tries once more, since the
/// player cannot free it.
pub fn with_room(store: &Store, mut write: impl FnMut() -> Result<(), Error>) -> Result<(), Error> {
    write().or_else(|error| {
        let records = (!Store::IS_ON_DISK).then(|| read(store, &mut Vec::new()).ok());
        let mut records = records.flatten().ok_or(error.clone())?;
        let dropped = records.drop_old_replays(LATEST_KEPT_WHEN_FULL);
        if dropped.is_empty() {
            return Err(error);
        }
        dropped.iter().for_each(|name| store.remove(name));
        store.write(RECORDS, &records.to_ron()).and_then(|()| write())
    })
}

/// Frees space for a player's code or an unsent ranked game, which matter more than any replay.
/// Returns false if no replay can go, or if deleting them all would not free enough.
pub fn make_room_for_secrets(store: &Store, bytes: usize) -> bool {
    let Ok(mut records) = read(store, &mut Vec::new()) else { return false };
    let mut dropped = records.drop_old_replays(LATEST_KEPT_WHEN_FULL);
    if dropped.is_empty() {
        let size = |name: &String| Some(store.read(name, Limit::Large).ok()??.len());
        let is_worth_it = store.list("replays").iter().filter_map(size).sum::<usize>() >= bytes;
        dropped.extend(is_worth_it.then(|| records.drop_oldest_replay()).flatten());
    }
    dropped.iter().for_each(|name| store.remove(name));
    !dropped.is_empty() && store.write(RECORDS, &records.to_ron()).is_ok()
}

/// Adds replays that a crash left out of the records, and sorts an older release's games by their
/// rules. Returns the records if they changed.
pub fn repair(store: &Store) -> Option<Records> {
    let before: Records = store.load(RECORDS, Limit::Large, str::parse).ok()?.unwrap_or_default();
    let replay = |name: &str| store.load(name, Limit::Large, str::parse::<Replay>).ok()?;
    let (mut records, listed) =
        (before.clone(), HashSet::<u64>::from_iter(before.games().iter().map(|game| game.id)));
    for name in store.list("replays") {
        let id = name
            .strip_prefix("replays/")
            .and_then(|name| u64::from_str_radix(name.get(..16)?, 16).ok());
        if let Some(id) = id.filter(|id| !listed.contains(id))
            && let Some(session) = replay(&name).and_then(|replay| Session::watch(replay).ok())
        {
            let found = GameRecord {
                id,
                counts: false,
                has_replay: true,
                ..GameRecord::of(session.game(), false)
            };
            if found.replay_name() == name {
                records.add(found);
            }
        }
    }
    records.refile_by_rules(|game| Some(replay(&game.replay_name())?.setup().mode().clone()));
    (records != before && write(store, &mut records).is_ok()).then_some(records)
}
