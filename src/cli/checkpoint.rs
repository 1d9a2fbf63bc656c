//! Saves a long run's progress, so that the same command can resume it.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::overwrite::{Overwrite, check_not_read};
use crate::{
    store::{Limit, disk},
    text::{
        Error, ErrorKind, checksum,
        ron_file::{self, FieldError},
    },
};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Checkpoint<T> {
    version: u32,
    /// A hash of everything that decides the run's result.
    run: u64,
    pub progress: T,
    #[serde(skip)]
    path: PathBuf,
}

impl<T: Serialize + DeserializeOwned> Checkpoint<T> {
    const VERSION: u32 = 2;

    /// Loads this run's checkpoint from beside `out`, or else saves a new one at `start`.
    ///
    /// Only a run that resumes may write over `out` without `--force`, since it wrote that file itself.
    pub(super) fn open<'a>(
        out: &Path,
        inputs: impl IntoIterator<Item = &'a Path>,
        overwrite: Overwrite,
        description: &str,
        start: T,
    ) -> Result<Self, Error> {
        check_not_read("--out", out, inputs)?;
        let (run, path) = (checksum(description), out.with_added_extension("progress"));
        let is_ours = |checkpoint: Self| match checkpoint.run == run {
            true => Ok(Self { path: path.clone(), ..checkpoint }),
            false => Err(FieldError::new(
                "run",
                "it is the progress of a run with other settings; repeat those, or start again with --force",
            )),
        };
        if path.exists() {
            let read = |text: &str| ron_file::read(text, Self::VERSION, is_ours);
            match disk::load(&path, Limit::Large, read) {
                Err(error) if overwrite.force && error.kind() != ErrorKind::Io => {}
                resumed => return resumed,
            }
        }
        overwrite.check(out)?;
        let checkpoint = Self { version: Self::VERSION, run, progress: start, path };
        checkpoint.save().map(|()| checkpoint)
    }

    pub(super) fn check(text: &str) -> Result<(), Error> {
        ron_file::read(text, Self::VERSION, |_: Self| Ok(()))
    }

    /// The error for a checkpoint that parses but is incomplete.
    pub(super) fn damaged(&self) -> Error {
        Error::new("it is incomplete; delete it to start again").in_file(self.path.display())
    }

    pub(super) fn save(&self) -> Result<(), Error> {
        disk::write(&self.path, ron_file::write(self, 1))
    }

    pub(super) fn finish(&self) {
        _ = std::fs::remove_file(&self.path);
    }
}
