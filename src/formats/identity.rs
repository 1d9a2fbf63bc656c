//! `identity.ron`: the secret codes that prove a player's names, one for each name on each server.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{
    protocol::Address,
    text::{
        Error,
        ron_file::{self, check_range},
    },
};

const VERSION: u32 = 1;
pub(crate) const IDENTITY: &str = "identity.ron";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Identity {
    version: u32,
    pub accounts: Vec<Account>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Account {
    /// The server's id, which stays the same when its address changes.
    pub server: String,
    /// The server's addresses, newest first.
    pub addresses: Vec<Address>,
    pub name: String,
    /// The secret that proves the name.
    pub code: String,
}

impl Default for Identity {
    fn default() -> Self {
        Self { version: VERSION, accounts: Vec::new() }
    }
}

impl fmt::Display for Identity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&ron_file::write(self, 3))
    }
}

impl FromStr for Identity {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        ron_file::read(text, VERSION, |identity: Self| {
            check_range("version", identity.version, 1..=VERSION).map(|()| identity)
        })
    }
}
