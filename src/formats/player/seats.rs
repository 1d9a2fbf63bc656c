//! The secret key by which each server recognises this player after a reconnect.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::{
    protocol::Address,
    text::{
        Error,
        ron_file::{self, check_range},
    },
};

/// Each server has a key of its own, so that none can take the player's seat on another.
#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Seats {
    version: u32,
    /// The latest first.
    servers: Vec<(Address, String)>,
}

impl Seats {
    const VERSION: u32 = 1;
    const SERVERS_KEPT: usize = 32;

    pub fn key_for(self, server: &Address) -> Option<String> {
        self.servers.into_iter().find(|(known, _)| known == server).map(|(_, key)| key)
    }

    /// The text of the same file with this server first.
    pub fn to_ron_with(&self, server: &Address, key: &str) -> String {
        let others = self.servers.iter().filter(|(known, _)| known != server).cloned();
        let servers = [(server.clone(), key.into())].into_iter().chain(others);
        let servers = servers.take(Self::SERVERS_KEPT).collect();
        ron_file::write(&Self { version: Self::VERSION, servers }, 2)
    }
}

impl FromStr for Seats {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        ron_file::read(text, Self::VERSION, |file: Self| {
            check_range("version", file.version, 1..=Self::VERSION)?;
            file.servers
                .iter()
                .try_for_each(|(_, key)| check_range("servers", key.len(), 16..=128))?;
            Ok(file)
        })
    }
}
