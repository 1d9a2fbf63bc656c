//! The records and their replays. Each function is called under the folder's lock.

use std::collections::HashSet;

use super::{Outcome, RECORDS, Records, make_way};
use crate::{
    replay::{Replay, Session},
    store::{Limit, Store},
    text::Error,
};

/// How many of the latest games keep their replays. A browser allows a few megabytes in all.
pub(super) const LATEST_KEPT: usize = if cfg!(target_arch = "wasm32") { 30 } else { 1000 };
const LATEST_KEPT_WHEN_FULL: usize = 2;

pub(super) fn read(store: &Store, problems: &mut Vec<String>) -> Result<Records, Error> {
    Ok(make_way(store, RECORDS, problems)?.unwrap_or_default())
}

/// Writes the records, and only then removes the replays that they no longer list.
pub(super) fn write(store: &Store, records: &mut Records) -> Result<(), Error> {
    let dropped = records.drop_old_replays(LATEST_KEPT);
    store.write(RECORDS, &records.to_ron())?;
    dropped.iter().for_each(|name| store.remove(name));
    Ok(())
}

/// Nobody else can free a browser's storage, so there older replays make room for a second try.
pub(super) fn with_room(
    store: &Store,
    mut write: impl FnMut() -> Result<(), Error>,
) -> Result<(), Error> {
    write().or_else(|error| {
        let records = cfg!(target_arch = "wasm32").then(|| read(store, &mut Vec::new()).ok());
        let mut records = records.flatten().ok_or(error.clone())?;
        let dropped = records.drop_old_replays(LATEST_KEPT_WHEN_FULL);
        if dropped.is_empty() {
            return Err(error);
        }
        dropped.iter().for_each(|name| store.remove(name));
        store.write(RECORDS, &records.to_ron()).and_then(|()| write())
    })
}

/// Frees space for a player's code or an unsent ranked game, which outweigh any replay.
///
/// Returns false if no replay can go, or if losing them all would not free that many bytes.
#[cfg(target_arch = "wasm32")]
pub(super) fn make_room_for_secrets(store: &Store, bytes: usize) -> bool {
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

/// Lists replays that a kill left unlisted, and files an older release's games by their rules.
///
/// Returns the records if they changed.
pub(super) fn repair(store: &Store) -> Option<Records> {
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
            let found = Outcome {
                id,
                counts: false,
                has_replay: true,
                ..Outcome::of(session.game(), false)
            };
            if found.replay_name() == name {
                records.add(found);
            }
        }
    }
    records.refile_by_rules(|game| Some(replay(&game.replay_name())?.setup().mode().clone()));
    (records != before && write(store, &mut records).is_ok()).then_some(records)
}
