//! The key by which each server knows this folder or browser, so that a seat outlasts its window.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Stored, make_way};
use crate::{
    protocol::Address,
    store::Limit,
    text::{
        Error,
        ron_file::{self, check_range},
    },
};

pub(super) const SEATS: &str = "seats.ron";
const SERVERS_KEPT: usize = 32;

/// Each server has a key of its own, so that none can take the player's seat on another.
#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(in crate::app) struct Seats {
    version: u32,
    /// The latest first.
    servers: Vec<(Address, String)>,
}

impl Seats {
    const VERSION: u32 = 1;
}

impl Stored {
    /// All of a browser's tabs are one player. A second window on the desktop is another.
    fn may_use_seats(&mut self) -> bool {
        if cfg!(not(target_arch = "wasm32")) && self.seats_claim.is_none() {
            self.seats_claim = self.store.claim(SEATS);
        }
        cfg!(target_arch = "wasm32") || self.seats_claim.is_some()
    }

    pub(in crate::app) fn seat_key(&mut self, server: &Address) -> String {
        let kept =
            self.may_use_seats().then(|| self.store.load(SEATS, Limit::Small, Seats::from_str));
        let mut seats = kept.and_then(Result::ok).flatten().unwrap_or_default().servers.into_iter();
        let key = seats.find(|(known, _)| known == server).map(|(_, key)| key);
        let key = key.unwrap_or_else(|| crate::protocol::new_key(crate::entropy::random_u64));
        self.keep_seat_key(server, &key);
        key
    }

    /// If it cannot be written, play goes on, and only a new window would be a new member.
    pub(in crate::app) fn keep_seat_key(&mut self, server: &Address, key: &str) {
        if !self.may_use_seats() {
            return;
        }
        let (store, problems) = (&self.store, &mut self.problems);
        _ = store.exclusively(|| {
            let others = make_way::<Seats>(store, SEATS, problems)?.unwrap_or_default().servers;
            let others = others.into_iter().filter(|(known, _)| known != server);
            let seats = [(server.clone(), key.into())].into_iter().chain(others);
            let file =
                Seats { version: Seats::VERSION, servers: seats.take(SERVERS_KEPT).collect() };
            store.write_private(SEATS, &ron_file::write(&file, 2))
        });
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
