//! Exporting the whole folder as one file, and adding such a file's contents to it.

use std::{collections::BTreeMap, str::FromStr, sync::Arc};

use super::{
    BINDINGS, COACHING, GALLERY, RECORDS, SETTINGS, Slot, TRAINING, archive,
    coaching::{self, IMPORTED},
    files::{add_to_gallery, rewrite},
    name_aside,
    slot::is_slot,
};
use crate::{
    formats::{
        Backup, Bindings, Coaching, Gallery, IDENTITY, Identity, Records, SavedGame, Settings,
        ThemeFile, Training, UNSENT, Unsent, language_file,
    },
    store::{Limit, Store},
    text::{Error, checksum},
};

pub fn export(store: &Store) -> Result<String, Error> {
    let mut names = store.list("");
    names.retain(|name| {
        is_slot(name)
            || [BINDINGS, SETTINGS, RECORDS, GALLERY, TRAINING, COACHING, IDENTITY]
                .contains(&name.as_str())
    });
    let mut files = BTreeMap::new();
    for name in names
        .into_iter()
        .chain(
            ["modes", "themes", "replays", IMPORTED, UNSENT]
                .map(|folder| store.list(folder))
                .concat(),
        )
        .chain(store.list_of("languages", "ftl"))
    {
        files.extend(store.read(&name, Limit::Large)?.map(|text| (name, text)));
    }
    let text = Backup::new(files).to_ron();
    Limit::Large.check(text.len() as u64).map(|()| text)
}

/// Adds the backup's contents to those in `store`, and reports whatever cannot be added in
/// `problems`.
pub fn import(backup: &Backup, store: &Store, problems: &mut Vec<String>) {
    for (name, text) in &backup.files {
        let taken = match name.split_once('/') {
            Some(("modes", _)) => {
                Limit::Small.check(text.len() as u64).and_then(|()| store.keep_mode(text)).map(drop)
            }
            Some(("themes", _)) => add_theme(store, text),
            Some(("languages", _)) => add_language(store, name, text),
            Some((UNSENT, _)) => text.parse().and_then(|unsent: Unsent| unsent.keep(store)),
            None if name == IDENTITY => {
                text.parse().and_then(|theirs: Identity| theirs.merge_into(store))
            }
            None if name == BINDINGS => replace::<Bindings>(store, BINDINGS, text, problems),
            None if name == SETTINGS => replace::<Settings>(store, SETTINGS, text, problems),
            None if name == RECORDS => {
                store.exclusively(|| merge_records(backup, store, text, problems))
            }
            None if name == GALLERY => text
                .parse::<Gallery>()
                .and_then(|gallery| add_to_gallery(store, &gallery, problems)),
            None if name == TRAINING => text.parse().and_then(|theirs| {
                rewrite(store, TRAINING, problems, |ours: Option<Training>| {
                    ours.unwrap_or_default().merged(theirs).to_ron()
                })
            }),
            None if name == COACHING => merge_coaching(backup, store, text, problems),
            None if is_slot(name) => add_unfinished(store, text),
            _ => Ok(()),
        };
        problems.extend(taken.err().map(|error| format!("Not imported. {}", error.in_file(name))));
    }
}

fn merge_records(
    backup: &Backup,
    store: &Store,
    text: &str,
    problems: &mut Vec<String>,
) -> Result<(), Error> {
    let (theirs, mut records) = (text.parse::<Records>()?, archive::read(store, problems)?);
    let with_replay = records.games().iter().filter(|game| game.has_replay);
    let ours = crate::sort::distinct(with_replay.map(|game| game.id));
    let is_new = |id| ours.binary_search(&id).is_err();
    theirs.games().iter().filter(|game| is_new(game.id)).for_each(|game| records.add(game.clone()));
    // Only the replays that would be kept are written, which matters where space is short.
    let dropped = records.drop_old_replays(Store::REPLAYS_KEPT);
    store.write(RECORDS, &records.to_ron())?;
    dropped.iter().for_each(|name| store.remove(name));
    let mut written = Ok(());
    for mut game in
        records.games().to_vec().into_iter().rev().filter(|game| game.has_replay && is_new(game.id))
    {
        let replay = backup.files.get(&game.replay_name());
        let stored = replay.map(|text| store.write(&game.replay_name(), text));
        game.has_replay = stored == Some(Ok(()));
        written = written.and(stored.unwrap_or(Ok(())));
        records.add(game);
    }
    archive::write(store, &mut records).and(written)
}

fn merge_coaching(
    backup: &Backup,
    store: &Store,
    text: &str,
    problems: &mut Vec<String>,
) -> Result<(), Error> {
    let theirs: Coaching = text.parse()?;
    let replays = Vec::from_iter(theirs.imported.iter().filter_map(|round| {
        let name = round.replay_name();
        backup.files.get(&name).map(|text| (name, text[..].into()))
    }));
    let merge = Arc::new(move |ours: &mut Coaching| ours.merge(theirs.clone()));
    coaching::Unsaved { changes: vec![merge], replays }.write(store, problems)
}

fn add_theme(store: &Store, text: &str) -> Result<(), Error> {
    Limit::Small.check(text.len() as u64)?;
    let theirs: ThemeFile = text.parse()?;
    let load = |name: String| store.load(&name, Limit::Small, ThemeFile::from_str).ok()?;
    let mut ours = store.list("themes").into_iter().filter_map(load);
    match ours.find(|ours| ours.name.eq_ignore_ascii_case(&theirs.name)) {
        Some(ours) if ours == theirs => Ok(()),
        Some(_) => Err(Error::new("you have another of the same name, which stays")),
        None => {
            let name = format!("themes/{:016x}.ron", checksum(&theirs.name.to_lowercase()));
            store.write(&name, text)
        }
    }
}

fn replace<T: FromStr<Err = Error>>(
    store: &Store,
    name: &str,
    text: &str,
    problems: &mut Vec<String>,
) -> Result<(), Error> {
    Limit::Small.check(text.len() as u64)?;
    text.parse::<T>()?;
    if let Some(ours) = store.read(name, Limit::Small)?.filter(|ours| ours != text) {
        let aside = name_aside(store, name, "before-import");
        store.write(&aside, &ours)?;
        problems.push(format!("The {name} that you had is kept as {}.", store.describe(&aside)));
    }
    store.write(name, text)
}

fn add_language(store: &Store, name: &str, text: &str) -> Result<(), Error> {
    Limit::Small.check(text.len() as u64)?;
    let name = language_file::file_for(&language_file::tag_of(name)?);
    match store.read(&name, Limit::Small)? {
        Some(ours) if ours != text => {
            Err(Error::new("you have another of the same name, which stays"))
        }
        _ => store.write(&name, text),
    }
}

/// Adds an unfinished game, unless it has been finished since or a copy that is as far along is
/// here already.
fn add_unfinished(store: &Store, text: &str) -> Result<(), Error> {
    let theirs: SavedGame = text.parse()?;
    let records = store.load(RECORDS, Limit::Large, Records::from_str).ok().flatten();
    let load = |name: String| store.load(&name, Limit::Large, SavedGame::from_str).ok()?;
    let mut ours = store.list("").into_iter().filter(|name| is_slot(name)).filter_map(load);
    let is_known = records.is_some_and(|records| records.has_game(theirs.id))
        || ours.any(|ours| {
            ours.id == theirs.id && ours.replay.duration_ms() >= theirs.replay.duration_ms()
        });
    if is_known { Ok(()) } else { Slot::free(store).write(store, text) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_imported_is_exported_again_whole() {
        let folder = tempfile::tempdir().unwrap();
        let (store, mut problems) = (Store::new(Some(folder.path().into())), Vec::new());
        let sample: Backup = include_str!("../../tests/samples/data-1.ron").parse().unwrap();
        import(&sample, &store, &mut problems);
        let exported: Backup = export(&store).unwrap().parse().unwrap();
        // The records are merged, and so written again in the current version.
        let texts = |backup: Backup| {
            let current = |text: String| {
                text.parse().map_or(text.clone(), |records: Records| records.to_ron())
            };
            std::collections::BTreeSet::from_iter(backup.files.into_values().map(current))
        };
        assert_eq!((texts(exported), problems), (texts(sample), Vec::new()));
    }
}
