//! Where `--record` saves a replay. It is checked before play begins.

use std::{
    io::{self, Write as _},
    path::{Path, PathBuf},
};

use same_file::Handle;

use super::overwrite::{Overwrite, check_not_read, is_same_file};
use crate::{Replay, store::disk, text::Error};

pub(super) enum Recording {
    File(PathBuf, Overwrite),
    /// These write to the stream, since replacing the file behind it would lose earlier output.
    Stdout,
    Stderr,
}

impl Recording {
    /// Fails if nothing can or may be written at `path`, or it is one of the command's `inputs`.
    pub(super) fn to<'a>(
        path: &Path,
        inputs: impl IntoIterator<Item = &'a Path>,
        overwrite: Overwrite,
    ) -> Result<Self, Error> {
        check_not_read("--record", path, inputs)?;
        if is_same_file(path, Handle::stdout) {
            return Ok(Self::Stdout);
        } else if is_same_file(path, Handle::stderr) {
            return Ok(Self::Stderr);
        }
        overwrite.check(path)?;
        disk::check_writable(path).map(|()| Self::File(path.into(), overwrite))
    }

    pub(super) fn save(&self, replay: &Replay) -> Result<(), Error> {
        let (name, written) = match self {
            Self::File(path, overwrite) => {
                // Another run may have written there during the game.
                return overwrite.check(path).and_then(|()| disk::write(path, replay.to_string()));
            }
            Self::Stdout => ("standard output", write!(io::stdout(), "{replay}")),
            Self::Stderr => ("standard error", write!(io::stderr(), "{replay}")),
        };
        written.map_err(|error| disk::failure("write", Path::new(name), &error))
    }
}

/// Where `--record` saves the replays of a command that plays several games.
pub(super) enum Recordings<'a> {
    Single(Recording),
    Folder(&'a Path, Overwrite),
}

impl<'a> Recordings<'a> {
    /// Checks `path`, and creates it if it is to be a folder. `names` are those later given to
    /// [`Self::save`].
    pub(super) fn to(
        path: &'a Path,
        names: impl ExactSizeIterator<Item = String>,
        inputs: Vec<&Path>,
        overwrite: Overwrite,
    ) -> Result<Self, Error> {
        let is_folder = path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator);
        if !is_folder && names.len() == 1 {
            return Recording::to(path, inputs, overwrite).map(Self::Single);
        } else if !is_folder && (path.exists() || path.extension() == Some("ron".as_ref())) {
            let cause = "a file holds one game, so --record needs a folder, or --games must be 1";
            return Err(Error::new(cause).in_file(path.display()));
        }
        for file in names.map(|name| file_in(path, &name)).filter(|file| file.exists()) {
            check_not_read("--record", &file, inputs.iter().copied())?;
            overwrite.check(&file)?;
        }
        std::fs::create_dir_all(path).map_err(|error| disk::failure("write", path, &error))?;
        disk::check_writable(&file_in(path, "game")).map(|()| Self::Folder(path, overwrite))
    }

    /// `name` is the file's name without its extension. It is used only in a folder.
    pub(super) fn save(&self, name: &str, replay: &Replay) -> Result<(), Error> {
        match self {
            Self::Single(recording) => recording.save(replay),
            Self::Folder(folder, overwrite) => {
                Recording::File(file_in(folder, name), *overwrite).save(replay)
            }
        }
    }
}

fn file_in(folder: &Path, name: &str) -> PathBuf {
    folder.join(format!("{name}.ron"))
}
