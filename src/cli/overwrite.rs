//! The one rule for `--record` and `--out`: a file is replaced only with `--force`.

use std::{io, path::Path};

use same_file::Handle;

use crate::text::Error;

#[derive(clap::Args, Clone, Copy)]
pub(super) struct Overwrite {
    /// Replace the file to be written, if it exists
    #[arg(long)]
    pub force: bool,
}

impl Overwrite {
    /// Fails if writing to `path` would destroy data. An empty file, a pipe or a device has none to
    /// lose.
    pub(super) fn check(self, path: &Path) -> Result<(), Error> {
        if !self.force && path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0) {
            let cause = "it already exists; name another file, or replace it with --force";
            return Err(Error::new(cause).in_file(path.display()));
        }
        Ok(())
    }
}

/// Whether `path` is the regular file that `other` opens.
pub(super) fn is_same_file(path: &Path, other: impl FnOnce() -> io::Result<Handle>) -> bool {
    // Opening a pipe to compare it would wait for its other end.
    path.is_file() && Handle::from_path(path).is_ok_and(|own| other().is_ok_and(|it| it == own))
}

/// Fails if `path`, the value of `flag`, is one of the command's `inputs`, even with `--force`.
pub(super) fn check_not_read<'a>(
    flag: &str,
    path: &Path,
    inputs: impl IntoIterator<Item = &'a Path>,
) -> Result<(), Error> {
    let is_input = |input: &Path| match input == Path::new("-") {
        true => is_same_file(path, Handle::stdin),
        false => input.is_file() && is_same_file(path, || Handle::from_path(input)),
    };
    if inputs.into_iter().any(is_input) {
        let cause = format!("{flag} would replace a file that this command reads; name another");
        return Err(Error::new(cause).in_file(path.display()));
    }
    Ok(())
}
