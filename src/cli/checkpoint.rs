//! How far a long run has come, so that the same command can resume it.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{
    store::{Limit, disk},
    text::{
        Error, checksum,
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
    const VERSION: u32 = 1;

    /// The checkpoint beside `out`, or a new one at `start`, which is saved at once.
    pub(super) fn open(
        from: &Path,
        out: &Path,
        description: &str,
        start: T,
    ) -> Result<Self, Error> {
        if from.canonicalize().is_ok_and(|from| out.canonicalize().is_ok_and(|out| out == from)) {
            let cause =
                "--out would replace the starting weights, which resuming needs; name another file";
            return Err(Error::new(cause).in_file(out.display()));
        }
        let run = checksum(description);
        let path = out.with_added_extension("progress");
        if !path.exists() {
            let checkpoint = Self { version: Self::VERSION, run, progress: start, path };
            return checkpoint.save().map(|()| checkpoint);
        }
        let is_ours = |checkpoint: Self| match checkpoint.run == run {
            true => Ok(Self { path: path.clone(), ..checkpoint }),
            false => Err(FieldError::new(
                "run",
                "it is the progress of a run with other settings; repeat those, or delete it",
            )),
        };
        disk::load(&path, Limit::Large, |text| ron_file::read(text, Self::VERSION, is_ours))
    }

    pub(super) fn check(text: &str) -> Result<(), Error> {
        ron_file::read(text, Self::VERSION, |_: Self| Ok(()))
    }

    /// For progress that can be read, but makes no sense.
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
