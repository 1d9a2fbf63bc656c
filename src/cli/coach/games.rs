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
    text::{Error, checksum, printable, ron_file},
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
/// If a path does not exist, or a folder has no replay.
pub(super) fn find(paths: &[PathBuf]) -> Result<(Vec<Found>, Vec<Error>), Error> {
    let (mut files, mut games, mut left_out) = (BTreeMap::new(), Vec::new(), Vec::new());
    for path in paths {
        let metadata = fs::metadata(path).map_err(|error| disk::failure("read", path, &error))?;
        let found =
            if metadata.is_dir() { disk::files_in(path, &ENDINGS)? } else { vec![path.clone()] };
        // Files are keyed by their real path, so that one that is named twice counts once.
        for file in found {
            files.entry(file.canonicalize().unwrap_or(file.clone())).or_insert(file);
        }
    }
    let mut seen = BTreeMap::new();
    for game in map_in_parallel(files.values(), |file| read(file)).into_iter().flatten() {
        match game.and_then(|game| unless_seen(game, &mut seen)) {
            Ok(game) => games.push(game),
            Err(error) => left_out.push(error),
        }
    }
    games.sort_by_key(|game| game.played_at_ms);
    Ok((games, left_out))
}

/// Refuses a copy, such as a file that was downloaded twice. `seen` has the place of each game so far.
fn unless_seen(game: Found, seen: &mut BTreeMap<u64, String>) -> Result<Found, Error> {
    let first = seen.entry(checksum(&game.replay.text_to_hash())).or_insert(game.place());
    if *first != game.place() {
        return Err(Error::new(format!("it is the same game as {first}")).in_file(game.place()));
    }
    Ok(game)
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
        if ron_file::is_ron(text) {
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
