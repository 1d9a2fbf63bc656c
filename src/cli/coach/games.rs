//! Finds the games in the files and folders that `coach` is given.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
    time::UNIX_EPOCH,
};

use crate::{
    Replay,
    cli::batch::map_in_parallel,
    import,
    store::{Limit, disk},
    text::{Error, printable},
};

/// The files that are read from a folder.
const ENDINGS: [&str; 4] = ["polyfall", "ron", "ttr", "ttrm"];

/// A replay, or one round of an imported file.
pub(super) struct Found {
    pub file: PathBuf,
    /// Counted from 1, in a file that has several.
    pub round: Option<usize>,
    pub replay: Replay,
    played_at_ms: u64,
}

impl Found {
    pub(super) fn place(&self) -> String {
        place(&self.file, self.round)
    }

    /// A replay without names is the user's own, and they have its first seat.
    pub(super) fn seat_of(&self, player: Option<&str>) -> Option<usize> {
        let Some(player) = player.filter(|_| self.names().next().is_some()) else { return Some(0) };
        self.replay.names().iter().position(|name| name.to_lowercase() == player.to_lowercase())
    }

    fn names(&self) -> impl Iterator<Item = &str> {
        self.replay.names().iter().map(String::as_str).filter(|name| !name.is_empty())
    }
}

fn place(file: &Path, round: Option<usize>) -> String {
    let round = round.map(|round| format!(", round {round}")).unwrap_or_default();
    printable(&format!("{}{round}", file.display()))
}

/// Every game, oldest first, and why each of the others was left out.
///
/// # Errors
/// If a path does not exist.
pub(super) fn find(paths: &[PathBuf]) -> Result<(Vec<Found>, Vec<Error>), Error> {
    let (mut files, mut games, mut left_out) = (BTreeMap::new(), Vec::new(), Vec::new());
    for path in paths {
        fs::metadata(path).map_err(|error| unreadable(path, &error))?;
        list(path, &mut files, &mut left_out);
    }
    for game in map_in_parallel(files.values(), |file| read(file)).into_iter().flatten() {
        match game {
            Ok(game) => games.push(game),
            Err(error) => left_out.push(error),
        }
    }
    games.sort_by_key(|game| game.played_at_ms);
    Ok((games, left_out))
}

/// Every name, with the one in most games first. Of equals, the first to appear comes first.
pub(super) fn players(games: &[Found]) -> Vec<&str> {
    let mut counts = BTreeMap::new();
    for (order, name) in games.iter().flat_map(Found::names).enumerate() {
        counts.entry(name.to_lowercase()).or_insert((0, order, name)).0 += 1;
    }
    let mut counts = Vec::from_iter(counts.into_values());
    counts.sort_by_key(|&(count, order, _)| (std::cmp::Reverse(count), order));
    counts.into_iter().map(|(_, _, name)| name).collect()
}

fn unreadable(path: &Path, error: &std::io::Error) -> Error {
    Error::new(format!("cannot read {}: {error}", place(path, None)))
}

/// Files are keyed by their real path, so that one that is named twice counts once.
fn list(path: &Path, files: &mut BTreeMap<PathBuf, PathBuf>, left_out: &mut Vec<Error>) {
    if !path.is_dir() {
        files.entry(path.canonicalize().unwrap_or(path.into())).or_insert(path.into());
        return;
    }
    let entries = match fs::read_dir(path) {
        Ok(entries) => entries,
        Err(error) => return left_out.push(unreadable(path, &error)),
    };
    for entry in entries.flatten() {
        let path = entry.path();
        let is_replay = ENDINGS.iter().any(|ending| has_ending(&path, ending)) && path.is_file();
        // A link to a folder is not followed, since it may lead in a circle.
        if is_replay || entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            list(&path, files, left_out);
        }
    }
}

fn has_ending(path: &Path, ending: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(ending))
}

fn read(file: &Path) -> Vec<Result<Found, Error>> {
    let modified = fs::metadata(file).and_then(|metadata| metadata.modified()).ok();
    let age = modified.and_then(|time| time.duration_since(UNIX_EPOCH).ok());
    let modified_ms = age.map_or(0, |age| age.as_millis() as u64);
    let found = |round, replay, at_ms: Option<u64>| Found {
        file: file.into(),
        round,
        replay,
        played_at_ms: at_ms.unwrap_or(modified_ms),
    };
    let games = disk::load(file, Limit::Large, |text| {
        if !text.trim_start().starts_with('{') {
            return Ok(vec![Ok(found(None, text.parse()?, None))]);
        }
        let import::Import { played_at_ms, rounds, .. } = import::read(text)?;
        let has_several = rounds.len() > 1;
        let game = |(round, number): (import::Round, usize)| {
            let number = has_several.then_some(number);
            let replay = round
                .replay
                .map_err(|problem| Error::new(problem.to_string()).in_file(place(file, number)))?;
            Ok(found(number, replay.with_names(round.players), played_at_ms))
        };
        Ok(rounds.into_iter().zip(1..).map(game).collect())
    });
    games.unwrap_or_else(|error| vec![Err(error)])
}
