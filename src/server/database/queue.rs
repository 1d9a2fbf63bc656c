//! The queue for quick matches, which pairs players by rating.

use super::{Connection, Player, ratings::shown};
use crate::{
    protocol::{ApiResult, Cause, RoomCode, Search, Searching},
    server::hub::Contender,
};

/// A player who has not repeated their search for this long is not paired.
const PRESENT_MS: u64 = 2500;
const FORGOTTEN_MS: u64 = 600_000;

/// How far apart two ratings may be after waiting this long.
fn range(waited_ms: u64) -> u64 {
    150 + 30 * waited_ms / 1000
}

impl Connection {
    /// Joins the queue or stays in it, and pairs the player with the nearest rating that suits both.
    pub(crate) fn search(
        &mut self,
        player: &Player,
        search: &Search,
        now: u64,
        make_room: impl FnOnce(&mut Self, [Contender; 2]) -> ApiResult<RoomCode>,
    ) -> ApiResult<Searching> {
        let (id, rating) = (u64::from(search.id), shown(self.glicko(player.id, now)?.rating));
        self.run("DELETE FROM queue WHERE seen_at < $1", &[&(now - FORGOTTEN_MS)])?;
        let sql = "SELECT search, since, seen_at, room FROM queue WHERE player = $1";
        let since = match self.row(sql, &[&player.id])? {
            Some(row) if row.number(0)? == id => match row.text(3)?.parse() {
                Ok(room) => return Ok(Searching { room: Some(room), rating, range: 0 }),
                Err(_) => row.number(1)?,
            },
            Some(row) if row.text(3)?.is_empty() && row.number(2)? + PRESENT_MS > now => {
                return Err(Cause::Busy.because("you are already searching in another window"));
            }
            _ => now,
        };
        let waited_ms = now.saturating_sub(since);
        let others = self.rows(
            "SELECT player, name, seat_key, rating, since FROM queue JOIN players ON id = player
                WHERE player <> $1 AND seat_key <> $2 AND room = '' AND seen_at > $3 ORDER BY ABS(rating - $4), since",
            &[&player.id, &search.key, &(now - PRESENT_MS), &rating],
        )?;
        let mut opponent = None;
        for row in others {
            let both_waited_ms = waited_ms.min(now.saturating_sub(row.number(4)?));
            if row.number(3)?.abs_diff(rating) <= range(both_waited_ms) {
                opponent = Some(row);
                break;
            }
        }
        let mut room = None;
        if let Some(row) = opponent {
            let (key, name) = (search.key.clone(), player.name.clone());
            let other = Contender {
                player: row.number(0)?,
                name: row.text(1)?,
                key: row.text(2)?,
                rating: row.number(3)?,
            };
            let code =
                make_room(self, [other, Contender { player: player.id, name, key, rating }])?;
            self.run(
                "UPDATE queue SET room = $1 WHERE player = $2",
                &[&code.to_string(), &row.number(0)?],
            )?;
            room = Some(code);
        }
        let code = room.as_ref().map(RoomCode::to_string).unwrap_or_default();
        self.run(
            "INSERT INTO queue VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT (player)
                DO UPDATE SET search = $2, seat_key = $3, rating = $4, since = $5, seen_at = $6, room = $7",
            &[&player.id, &id, &search.key, &rating, &since, &now, &code],
        )?;
        Ok(Searching { room, rating, range: range(waited_ms) })
    }

    pub(crate) fn leave_queue(&mut self, player: &Player) -> ApiResult<()> {
        self.run("DELETE FROM queue WHERE player = $1", &[&player.id])
    }
}
