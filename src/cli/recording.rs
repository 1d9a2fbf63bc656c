//! Where `--record` saves a replay. It is checked before play begins.

use std::{
    io::{self, Write as _},
    path::{Path, PathBuf},
};

use same_file::Handle;

use crate::{replay::Replay, store::disk, text::Error};

pub(super) enum Recording {
    File(PathBuf),
    /// Replacing the file behind a stream would lose what is already in it.
    Stdout,
    Stderr,
}

impl Recording {
    /// Fails if nothing can be written at `path`, or it is one of the command's `inputs`.
    pub(super) fn to<'a>(
        path: &Path,
        inputs: impl IntoIterator<Item = &'a Path>,
    ) -> Result<Self, Error> {
        // Opening a pipe to compare it would wait for its other end.
        if let Some(existing) = path.is_file().then(|| Handle::from_path(path).ok()).flatten() {
            let is_same = |other: io::Result<Handle>| other.is_ok_and(|other| other == existing);
            let is_input = |input: &Path| match input == Path::new("-") {
                true => is_same(Handle::stdin()),
                false => input.is_file() && is_same(Handle::from_path(input)),
            };
            if inputs.into_iter().any(is_input) {
                let cause = "--record would replace a file that this command reads; name another";
                return Err(Error::new(cause).in_file(path.display()));
            } else if is_same(Handle::stdout()) {
                return Ok(Self::Stdout);
            } else if is_same(Handle::stderr()) {
                return Ok(Self::Stderr);
            }
        }
        disk::check_writable(path).map(|()| Self::File(path.into()))
    }

    pub(super) fn save(&self, replay: &Replay) -> Result<(), Error> {
        let (name, written) = match self {
            Self::File(path) => return disk::write(path, replay.to_string()),
            Self::Stdout => ("standard output", write!(io::stdout(), "{replay}")),
            Self::Stderr => ("standard error", write!(io::stderr(), "{replay}")),
        };
        written.map_err(|error| disk::failure("write", Path::new(name), &error))
    }
}

/// The same for a command that plays several games.
pub(super) enum Recordings<'a> {
    Single(Recording),
    /// With the files that the command reads.
    Folder(&'a Path, Vec<&'a Path>),
}

impl<'a> Recordings<'a> {
    /// Makes the folder, if `path` is to be one.
    pub(super) fn to(path: &'a Path, games: u32, inputs: Vec<&'a Path>) -> Result<Self, Error> {
        let is_folder = path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator);
        if !is_folder && games == 1 {
            return Recording::to(path, inputs).map(Self::Single);
        } else if !is_folder && (path.exists() || path.extension() == Some("ron".as_ref())) {
            let cause = "a file holds one game, so --record needs a folder, or --games must be 1";
            return Err(Error::new(cause).in_file(path.display()));
        }
        std::fs::create_dir_all(path).map_err(|error| disk::failure("write", path, &error))?;
        disk::check_writable(&path.join("game.ron")).map(|()| Self::Folder(path, inputs))
    }

    /// `name` is the file's in a folder, without its extension.
    pub(super) fn save(&self, name: &str, replay: &Replay) -> Result<(), Error> {
        match self {
            Self::Single(recording) => recording.save(replay),
            Self::Folder(folder, inputs) => {
                Recording::to(&folder.join(format!("{name}.ron")), inputs.clone())?.save(replay)
            }
        }
    }
}
