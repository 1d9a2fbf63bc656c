//! What the hub knows of the other servers on its database, and what it tells them.

use super::Hub;
use crate::protocol::{Address, Listing, RoomCode, ServerMessage};

/// What a server knows about the other servers on its database.
#[derive(Default)]
pub(crate) struct Neighbours {
    /// All servers, including this one.
    pub servers: Vec<Address>,
    pub listings: Vec<Listing>,
    /// Rooms that this hub has but another server owns, each with that owner.
    pub lost: Vec<(RoomCode, Address)>,
}

impl Hub {
    pub(crate) fn has_room(&self, code: &RoomCode) -> bool {
        self.rooms.contains_key(code)
    }

    pub(crate) fn rooms(&self) -> Vec<(RoomCode, Option<Listing>)> {
        self.rooms.values().map(|room| (room.code.clone(), room.listing())).collect()
    }

    pub(crate) fn servers(&self) -> Vec<Address> {
        self.neighbours.servers.clone()
    }

    /// Updates the list of servers, and redirects the members of lost rooms to their new owner.
    pub(crate) fn set_neighbours(&mut self, mut neighbours: Neighbours) {
        for (code, owner) in neighbours.lost.drain(..) {
            if let Some(mut room) = self.rooms.remove(&code) {
                tracing::warn!(room = %code, %owner, "room lost");
                room.empty(&ServerMessage::redirect(&code, owner), &mut self.out);
            }
        }
        if neighbours.servers != self.neighbours.servers {
            self.peers.values_mut().for_each(|peer| peer.has_old_servers = true);
        }
        self.neighbours = neighbours;
    }
}
