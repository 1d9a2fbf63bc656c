//! Stores the key by which each server recognises this player, so that a seat outlasts its window.

use std::str::FromStr;

use super::{Profile, files::read_for_rewrite};
use crate::{
    formats::Seats,
    protocol::Address,
    store::{Limit, Store},
};

const SEATS: &str = "seats.ron";

impl Profile {
    /// All of a browser's tabs are one player. A second window on the desktop is another.
    fn may_use_seats(&mut self) -> bool {
        if Store::HAS_FILE_LOCKS && self.seats_claim.is_none() {
            self.seats_claim = self.store.claim(SEATS);
        }
        !Store::HAS_FILE_LOCKS || self.seats_claim.is_some()
    }

    pub fn seat_key(&mut self, server: &Address) -> String {
        let kept =
            self.may_use_seats().then(|| self.store.load(SEATS, Limit::Small, Seats::from_str));
        let key = kept.and_then(Result::ok).flatten().and_then(|seats| seats.key_for(server));
        let key = key.unwrap_or_else(|| crate::protocol::new_key(crate::entropy::random_u64));
        self.keep_seat_key(server, &key);
        key
    }

    /// A failed write is ignored: play goes on, and a later window would merely join as a new
    /// member.
    pub fn keep_seat_key(&mut self, server: &Address, key: &str) {
        if !self.may_use_seats() {
            return;
        }
        let (store, problems) = (&self.store, &mut self.problems);
        _ = store.exclusively(|| {
            let seats = read_for_rewrite::<Seats>(store, SEATS, problems)?.unwrap_or_default();
            store.write_private(SEATS, &seats.to_ron_with(server, key))
        });
    }
}
