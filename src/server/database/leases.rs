//! Records which server owns each room. A server keeps its rooms while it renews its lease.

use std::collections::BTreeMap;

use super::{Connection, row::Row};
use crate::{
    protocol::{Address, ApiResult, Listing, RoomCode, decode, encode},
    server::hub::Neighbours,
};

pub(crate) const LEASE_MS: u64 = 3000;
/// A room is claimed just before it is created, so a claim this recent is not removed.
const UNMADE_MS: u64 = 2000;
const MAX_LISTED: u64 = 100;

impl Connection {
    pub(crate) fn renew_lease(&mut self, server: u64, url: &Address) -> ApiResult<()> {
        let expires_at = self.now()? + LEASE_MS;
        self.run(
            "INSERT INTO servers VALUES ($1, $2, $3) ON CONFLICT (id) DO UPDATE SET expires_at = $3",
            &[&server, &url.to_string(), &expires_at],
        )
    }

    /// Frees the rooms of the server that has, or had, this address.
    pub(crate) fn end_lease(&mut self, url: &Address) -> ApiResult<()> {
        self.run("DELETE FROM servers WHERE url = $1", &[&url.to_string()])
    }

    pub(crate) fn end_expired_leases(&mut self) -> ApiResult<()> {
        let now = self.now()?;
        for row in self.rows("DELETE FROM servers WHERE expires_at < $1 RETURNING url", &[&now])? {
            let server = row.text(0)?;
            tracing::warn!(server, "lease expired");
        }
        Ok(())
    }

    /// Returns the room's owner, if that is another server. With `claim`, this server takes a room
    /// that has no owner.
    pub(crate) fn other_owner(
        &mut self,
        server: u64,
        room: &RoomCode,
        claim: bool,
    ) -> ApiResult<Option<Address>> {
        let code = room.to_string();
        if claim {
            let now = self.now()?;
            self.run(
                "INSERT INTO rooms VALUES ($1, $2, $3, '') ON CONFLICT (code) DO UPDATE SET claimed_at = $3",
                &[&code, &server, &now],
            )?;
        }
        let sql = "SELECT url FROM rooms JOIN servers ON id = server WHERE code = $1 AND id <> $2";
        self.row(sql, &[&code, &server])?.map(|row| Ok(row.text(0)?.parse()?)).transpose()
    }

    /// Publishes this server's rooms, and returns the other servers and their rooms.
    pub(crate) fn share_rooms(
        &mut self,
        server: u64,
        rooms: Vec<(RoomCode, Option<Listing>)>,
    ) -> ApiResult<Neighbours> {
        let (now, mut lost) = (self.now()?, Vec::new());
        let rows = self.rows("SELECT code, listing FROM rooms WHERE server = $1", &[&server])?;
        let stored = rows.iter().map(|row| Ok((row.text(0)?, row.text(1)?)));
        let mut stored = stored.collect::<ApiResult<BTreeMap<_, _>>>()?;
        for (room, listing) in rooms {
            let (code, listing) = (room.to_string(), listing.as_ref().map(encode));
            let known = stored.remove(&code);
            if known.is_none()
                && let Some(owner) = self.other_owner(server, &room, true)?
            {
                lost.push((room, owner));
            } else if known.filter(|known| !known.is_empty()) != listing {
                let sql = "UPDATE rooms SET listing = $3 WHERE code = $1 AND server = $2";
                self.run(sql, &[&code, &server, &listing.unwrap_or_default()])?;
            }
        }
        for code in stored.keys() {
            let sql = "DELETE FROM rooms WHERE code = $1 AND server = $2 AND claimed_at < $3";
            self.run(sql, &[code, &server, &(now - UNMADE_MS)])?;
        }
        let servers =
            self.rows("SELECT url FROM servers WHERE expires_at > $1 ORDER BY url", &[&now])?;
        let listings = self.rows(
            "SELECT listing FROM rooms JOIN servers ON id = server
                WHERE id <> $1 AND expires_at > $2 AND listing <> '' ORDER BY code LIMIT $3",
            &[&server, &now, &MAX_LISTED],
        )?;
        let texts =
            |rows: Vec<Row>| rows.iter().map(|row| row.text(0)).collect::<ApiResult<Vec<_>>>();
        Ok(Neighbours {
            servers: texts(servers)?.iter().filter_map(|url| url.parse().ok()).collect(),
            listings: texts(listings)?.iter().filter_map(|json| decode(json).ok()).collect(),
            lost,
        })
    }
}
