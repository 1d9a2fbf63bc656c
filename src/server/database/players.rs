//! Players' names, and the secrets that prove them.

use std::collections::BTreeSet;

use serde::Serialize;

use super::{Connection, new_id, row::Row};
use crate::{
    protocol::{ApiResult, Cause, check_name},
    server::identity::{folded, hash},
    text::quoted,
};

const COLUMNS: &str = "id, name, created_at, banned";

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Player {
    #[serde(skip)]
    pub id: u64,
    pub name: String,
    /// When the name was claimed, in seconds.
    pub at: u64,
    pub banned: bool,
}

impl Player {
    fn of(row: Row) -> ApiResult<Self> {
        Ok(Self {
            id: row.number(0)?,
            name: row.text(1)?,
            at: row.number(2)? / 1000,
            banned: row.flag(3)?,
        })
    }

    pub(crate) fn unless_banned(self) -> ApiResult<Self> {
        if self.banned {
            return Err(Cause::Banned.because("the operator of this server has banned you"));
        }
        Ok(self)
    }
}

impl Connection {
    fn player_where(&mut self, column: &str, value: &str) -> ApiResult<Option<Player>> {
        let sql = format!("SELECT {COLUMNS} FROM players WHERE {column} = $1");
        self.row(&sql, &[&value])?.map(Player::of).transpose()
    }

    pub(crate) fn player_with(&mut self, secret: &str) -> ApiResult<Player> {
        self.player_where("secret_hash", &hash(secret))?
            .ok_or_else(|| Cause::UnknownSecret.because("no player on this server has that code"))
    }

    pub(crate) fn player_named(&mut self, name: &str) -> ApiResult<Player> {
        self.player_where("folded_name", &folded(name))?
            .ok_or_else(|| Cause::NotFound.because(format!("there is no player {}", quoted(name))))
    }

    pub(crate) fn players(&mut self) -> ApiResult<Vec<Player>> {
        let rows =
            self.rows(&format!("SELECT {COLUMNS} FROM players ORDER BY folded_name"), &[])?;
        rows.into_iter().map(Player::of).collect()
    }

    /// Claims a name. A secret that already has a name keeps it, so repeating a claim is harmless.
    pub(crate) fn claim(&mut self, name: &str, secret: &str) -> ApiResult<Player> {
        if let Some(player) = self.player_where("secret_hash", &hash(secret))? {
            return Ok(player);
        }
        self.check_free(name, None)?;
        let now = self.now()?;
        self.run(
            "INSERT INTO players VALUES ($1, $2, $3, $4, $5, 0)",
            &[&new_id(), &name.trim(), &folded(name), &hash(secret), &now],
        )?;
        self.player_with(secret)
    }

    fn check_free(&mut self, name: &str, asker: Option<&Player>) -> ApiResult<()> {
        check_name(name)?;
        if folded(name).is_empty() {
            return Err(Cause::Malformed.because("a name needs a character that can be seen"));
        }
        match self.player_where("folded_name", &folded(name))? {
            Some(holder) if asker.is_none_or(|asker| asker.id != holder.id) => {
                Err(Cause::Taken.because(format!("the name {} is taken", quoted(&holder.name))))
            }
            _ => Ok(()),
        }
    }

    pub(crate) fn rename(&mut self, player: &Player, name: &str) -> ApiResult<()> {
        self.check_free(name, Some(player))?;
        self.run(
            "UPDATE players SET name = $1, folded_name = $2 WHERE id = $3",
            &[&name.trim(), &folded(name), &player.id],
        )
    }

    /// A banned player's results are kept, but appear in no leaderboard.
    pub(crate) fn set_banned(&mut self, player: &Player, banned: bool) -> ApiResult<()> {
        self.run("UPDATE players SET banned = $1 WHERE id = $2", &[&banned, &player.id])?;
        self.leave_queue(player)?;
        self.rebuild_bests(player.id)
    }

    /// The banned players' names, as [`folded`] gives them.
    pub(crate) fn banned_names(&mut self) -> ApiResult<BTreeSet<String>> {
        let rows = self.rows("SELECT folded_name FROM players WHERE banned = 1", &[])?;
        rows.iter().map(|row| row.text(0)).collect()
    }

    /// A banned player's name stays taken, under a secret that nobody has.
    pub(crate) fn delete_own_account(&mut self, player: &Player) -> ApiResult<()> {
        self.delete_player(player)?;
        if player.banned {
            let holder = self.claim(&player.name, &format!("{}-{}", new_id(), new_id()))?;
            self.set_banned(&holder, true)?;
        }
        Ok(())
    }

    /// A match's replay holds no names, so it is kept until the opponent is deleted too.
    pub(crate) fn delete_player(&mut self, player: &Player) -> ApiResult<()> {
        self.set_banned(player, true)?;
        self.run(
            "DELETE FROM replays WHERE id IN (
                SELECT id FROM results WHERE player = $1 UNION ALL
                SELECT id FROM matches own WHERE player = $1
                    AND NOT EXISTS (SELECT id FROM matches WHERE id = own.id AND player <> $1))",
            &[&player.id],
        )?;
        self.run("DELETE FROM players WHERE id = $1", &[&player.id])
    }
}
