//! Finds a room that this server does not have in memory: on another server, or in the database.

use std::{sync::Arc, time::Duration};

use tokio::{task::spawn_blocking, time::timeout};

use super::{Keeper, ServerState};
use crate::protocol::{Address, ApiResult, Reason, RoomCode, ServerMessage};

/// The client receives nothing during the lookup, and disconnects after 5 s of silence.
const JOIN_TIMEOUT: Duration = Duration::from_secs(2);

enum Found {
    /// The room is on this server now, or nowhere.
    Here,
    Elsewhere(Address),
    Refused(Reason),
}

impl ServerState {
    /// Returns the answer to a `join`, unless the hub can give it.
    ///
    /// If the database is down, a new room is made here, and any conflict is resolved when it is
    /// back. A client that `expects_tournament` is told to try again instead.
    pub(crate) async fn locate(
        self: &Arc<Self>,
        room: &RoomCode,
        make: bool,
        expects_tournament: bool,
    ) -> Option<ServerMessage> {
        let is_here = self.with_hub(|hub| {
            if expects_tournament { hub.has_tournament(room) } else { hub.has_room(room) }
        });
        if is_here || self.keeper.is_none() {
            return None;
        }
        let (state, code) = (self.clone(), room.clone());
        let asked =
            spawn_blocking(move || state.keeper.as_ref().map(|own| state.find(own, &code, make)));
        let reason = match timeout(JOIN_TIMEOUT, asked).await {
            Ok(Ok(Some(Ok(Found::Here)))) => return None,
            Ok(Ok(Some(Ok(Found::Elsewhere(server))))) => {
                return Some(ServerMessage::redirect(room, server));
            }
            Ok(Ok(Some(Ok(Found::Refused(reason))))) => reason,
            _ if make && !expects_tournament => return None,
            _ => Reason::of("no-database"),
        };
        Some(ServerMessage::left(room, reason))
    }

    fn find(&self, keeper: &Keeper, room: &RoomCode, make: bool) -> ApiResult<Found> {
        let (tournament, owner) = keeper.database.read(|db| {
            let tournament = db.open_tournament_in(room)?;
            let claim = make || tournament.is_some();
            let owner = self.membership.as_ref().map(|own| db.other_owner(own.id, room, claim));
            Ok((tournament, owner.transpose()?.flatten()))
        })?;
        let id = match (owner, tournament) {
            (Some(server), _) => return Ok(Found::Elsewhere(server)),
            (None, Some(id)) if !self.with_hub(|hub| hub.has_tournament(room)) => id,
            _ => return Ok(Found::Here),
        };
        let saved = keeper.database.write(|db| db.take_tournament(id, keeper.owner));
        let read = saved.and_then(|saved| Ok((saved.mode()?, saved)));
        let restored = match read {
            Ok((mode, saved)) => self.with_hub(|hub| hub.restore(saved, mode)),
            Err(error) => {
                tracing::error!(%error, id, "tournament not restored");
                Err(Reason::of("no-database"))
            }
        };
        Ok(restored.map_or_else(Found::Refused, |()| Found::Here))
    }
}
