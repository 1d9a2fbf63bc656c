//! The scores so far. The search is seeded, so feeding it the same scores brings it back to where it was.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::{
    store::{Limit, disk},
    text::{
        Error,
        ron_file::{self, Fault},
    },
};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Checkpoint {
    version: u32,
    /// A hash of everything that decides the scores.
    run: u64,
    pub scores: Vec<f64>,
}

impl Checkpoint {
    const VERSION: u32 = 1;

    pub(super) fn path_for(out: &Path) -> PathBuf {
        out.with_added_extension("progress")
    }

    /// The checkpoint at `path`, or an empty one if there is none.
    pub(super) fn open(path: &Path, description: &str) -> Result<Self, Error> {
        let run = description.bytes().fold(0xcbf2_9ce4_8422_2325, |hash: u64, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
        });
        if !path.exists() {
            return Ok(Self { version: Self::VERSION, run, scores: Vec::new() });
        }
        let is_ours = |checkpoint: Self| match checkpoint.run == run {
            true => Ok(checkpoint),
            false => Err(Fault::new(
                "run",
                "it is the progress of a run with other settings; repeat those, or delete it",
            )),
        };
        disk::load(path, Limit::Large, |text| ron_file::read(text, Self::VERSION, is_ours))
    }

    pub(super) fn save(&self, path: &Path) -> Result<(), Error> {
        disk::write(path, &ron_file::write(self, 1))
    }
}
