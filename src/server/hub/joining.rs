//! How rooms are made, and who may join them.

use std::collections::BTreeSet;

use super::{Contender, Hub, PeerId, room::Room};
use crate::{
    Mode,
    protocol::{ByeCause, Reason, RoomCode},
    server::identity::folded,
};

const MAX_ROOMS: usize = 5000;

impl Hub {
    pub(super) fn join(
        &mut self,
        peer: PeerId,
        code: &RoomCode,
        make: bool,
        is_projector: bool,
    ) -> Result<(), Reason> {
        let Some((key, name)) = self.peers[&peer].identity.clone() else { return Ok(()) };
        self.leave(peer);
        let room = self.rooms.get(code);
        // A projector never makes a room, since it could not be its host.
        if room.map_or(is_projector || !make, |room| is_projector && room.state.members.is_empty())
        {
            return Err(Reason::about("no-such-room", code));
        }
        let is_bot = room.and_then(|room| room.presences[&room.member_with(&key)?].bot).is_some();
        if !is_bot && !is_projector && self.banned_names.contains(&folded(&name)) {
            return Err(Reason::of("banned"));
        } else if room.is_none() {
            self.add_room(Room::new(code.clone()))?;
        }
        let Some(room) = self.rooms.get_mut(code) else { return Ok(()) };
        let known = room.member_with(&key);
        let rival = known.and_then(|member| room.peer_of(member));
        // The newer connection gets the seat, even if the older one's request arrives later.
        if rival < Some(peer) {
            let member =
                known.map_or_else(|| room.admit(&key, &name, is_projector, &mut self.out), Ok)?;
            let is_back = known.is_some();
            tracing::info!(peer, room = %code, name, is_back, "entered");
            self.out.resumes += u64::from(is_back && !is_bot);
            room.connect(member, peer, is_back && !is_bot, &mut self.out);
            room.settle(&mut self.out);
            self.peers.entry(peer).and_modify(|peer| peer.room = Some(code.clone()));
        }
        if let Some(rival) = rival {
            self.say_bye(
                rival.min(peer),
                ByeCause::Replaced.because("your seat has been taken up in another window"),
            );
        }
        Ok(())
    }

    pub(super) fn add_room(&mut self, room: Room) -> Result<(), Reason> {
        if self.rooms.len() >= MAX_ROOMS {
            self.rooms.retain(|_, room| room.closes_at.is_none());
        }
        if self.rooms.len() >= MAX_ROOMS {
            return Err(Reason::about("too-many-rooms", MAX_ROOMS));
        }
        self.rooms.insert(room.code.clone(), room);
        Ok(())
    }

    /// Creates the room for quick match `id`. The code must not be in use.
    pub(crate) fn reserve(
        &mut self,
        code: &RoomCode,
        mode: &Mode,
        id: u64,
        pair: [Contender; 2],
    ) -> Result<(), String> {
        let room = Room::reserved(code.clone(), mode.clone(), id, pair, self.out.now);
        self.add_room(room).map_err(|reason| reason.text)
    }

    /// Closes the rooms that banned players host, and removes those players from all others.
    pub(crate) fn set_banned_names(&mut self, names: BTreeSet<String>) {
        if names != self.banned_names {
            self.banned_names = names;
            let rooms = self.rooms.values_mut();
            rooms.for_each(|room| room.enforce_bans(&self.banned_names, &mut self.out));
        }
    }
}
