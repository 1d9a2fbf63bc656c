//! All of a player's data in one file, to keep or to carry to another browser or machine.

use std::{collections::BTreeMap, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::text::{
    Error,
    ron_file::{self, check_range},
};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Backup {
    version: u32,
    /// The text of each file. Its name says what it is, and is never used as a path.
    pub files: BTreeMap<String, String>,
}

impl Backup {
    const VERSION: u32 = 1;

    pub fn new(files: BTreeMap<String, String>) -> Self {
        Self { version: Self::VERSION, files }
    }

    pub fn to_ron(&self) -> String {
        ron_file::write(self, 2)
    }
}

impl FromStr for Backup {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        ron_file::read(text, Self::VERSION, |backup: Self| {
            check_range("version", backup.version, 1..=Self::VERSION).map(|()| backup)
        })
    }
}
