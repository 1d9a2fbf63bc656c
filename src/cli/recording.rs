//! Where `--record` saves a replay. It is checked before play begins.

use std::{
    io::{self, Write as _},
    path::Path,
};

use same_file::Handle;

use crate::{replay::Replay, store::disk, text::Error};

pub(super) enum Recording<'a> {
    File(&'a Path),
    /// Replacing the file behind a stream would lose what is already in it.
    Stdout,
    Stderr,
}

impl<'a> Recording<'a> {
    /// Fails if nothing can be written at `path`, or it is one of the command's `inputs`.
    pub(super) fn to(
        path: &'a Path,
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
        disk::check_writable(path).map(|()| Self::File(path))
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
