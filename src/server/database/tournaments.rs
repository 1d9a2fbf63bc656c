//! Tournaments, and the replays of their games.

use serde::Serialize;

use super::{Connection, DAY_MS, ratings::shown};
use crate::{
    protocol::{ApiResult, Cause, RoomCode, TournamentPhase, encode},
    server::hub::{Save, SavedTournament},
};

/// How long after its last change a tournament can be continued.
const OPEN_MS: u64 = 30 * DAY_MS;
/// The same before its start and after its end, when a club's room should soon be free again.
const IDLE_OPEN_MS: u64 = DAY_MS;

/// A line of `polyfall admin tournaments`.
#[derive(Serialize)]
pub(crate) struct TournamentListing {
    pub id: u64,
    pub room: String,
    /// When it was opened, in seconds.
    pub at: u64,
    pub finished: bool,
}

fn read(text: &str) -> ApiResult<SavedTournament> {
    SavedTournament::read(text)
        .map_err(|error| Cause::Unavailable.because(format!("a tournament is damaged: {error}")))
}

impl Connection {
    /// Returns false, and changes nothing, if the tournament is no longer this `owner`'s. Writing the
    /// same again does no harm.
    pub(crate) fn save_tournament(&mut self, save: &Save, owner: u64) -> ApiResult<bool> {
        let (saved, now) = (&save.tournament, self.now()?);
        let (id, room, phase) = (saved.id, saved.room.to_string(), saved.bracket.phase);
        let open_until = match phase {
            _ if !save.is_open => 0,
            TournamentPhase::Entry | TournamentPhase::Finished => now + IDLE_OPEN_MS,
            TournamentPhase::Seeding | TournamentPhase::Playing => now + OPEN_MS,
        };
        if save.is_new {
            self.run(
                "INSERT INTO tournaments VALUES ($1, $2, '', $3, 0, 0, $4, 0, '') ON CONFLICT DO NOTHING",
                &[&id, &room, &owner, &now],
            )?;
        }
        let (started, finished) =
            (phase != TournamentPhase::Entry, phase == TournamentPhase::Finished);
        let written = self.row(
            "UPDATE tournaments SET host = $3, started = $4, finished = $5, open_until = $6, state = $7
                WHERE id = $1 AND owner = $2 RETURNING id",
            &[&id, &owner, &saved.host_key, &started, &finished, &open_until, &encode(saved)],
        )?;
        if written.is_none() {
            return Ok(false);
        }
        for (game, replay) in &save.replays {
            let sql = "INSERT INTO replays VALUES ($1, $2) ON CONFLICT DO NOTHING";
            self.run(sql, &[game, &replay.to_string()])?;
            let sql = "INSERT INTO tournament_games VALUES ($1, $2) ON CONFLICT DO NOTHING";
            self.run(sql, &[game, &id])?;
        }
        if save.is_new || !save.is_open {
            self.run("DELETE FROM tournaments WHERE started = 0 AND open_until < $1", &[&now])?;
        }
        Ok(true)
    }

    /// The id of the tournament that joining this room brings back, if there is one.
    pub(crate) fn open_tournament_in(&mut self, room: &RoomCode) -> ApiResult<Option<u64>> {
        let sql = "SELECT id FROM tournaments WHERE room = $1 AND open_until > $2
            ORDER BY created_at DESC LIMIT 1";
        let now = self.now()?;
        self.row(sql, &[&room.to_string(), &now])?.map(|row| row.number(0)).transpose()
    }

    /// Makes this server the only one that can write the tournament, and reads it.
    pub(crate) fn take_tournament(&mut self, id: u64, owner: u64) -> ApiResult<SavedTournament> {
        self.run("UPDATE tournaments SET owner = $2 WHERE id = $1", &[&id, &owner])?;
        self.tournament(id)
    }

    pub(crate) fn tournament(&mut self, id: u64) -> ApiResult<SavedTournament> {
        let row = self.row("SELECT state FROM tournaments WHERE id = $1", &[&id])?;
        read(&row.ok_or_else(|| Cause::NotFound.because("there is no such tournament"))?.text(0)?)
    }

    /// The room of the latest unfinished tournament that the player with this key hosts.
    #[cfg(feature = "app")]
    pub(crate) fn tournament_hosted_by(&mut self, key: &str) -> ApiResult<Option<RoomCode>> {
        let sql =
            "SELECT room FROM tournaments WHERE host = $1 AND finished = 0 AND open_until > $2
            ORDER BY created_at DESC LIMIT 1";
        let (host, now) = (crate::server::identity::hash(key), self.now()?);
        self.row(sql, &[&host, &now])?.map(|row| Ok(row.text(0)?.parse()?)).transpose()
    }

    /// The current names of a tournament game's players, or `None` if it is another kind of game.
    pub(super) fn names_in_tournament_game(&mut self, id: u64) -> ApiResult<Option<Vec<String>>> {
        let sql =
            "SELECT state FROM tournament_games JOIN tournaments ON tournaments.id = tournament
            WHERE tournament_games.id = $1";
        let Some(row) = self.row(sql, &[&id])? else { return Ok(None) };
        let bracket = read(&row.text(0)?)?.bracket;
        let game = bracket.games.iter().find(|game| game.replay == id);
        Ok(game.map(|game| {
            game.players.iter().map(|&one| bracket.players[one].name.clone()).collect()
        }))
    }

    /// The rating of each name. One that nobody has claimed has a newcomer's rating.
    pub(crate) fn ratings_of_names(&mut self, names: &[String]) -> ApiResult<Vec<u64>> {
        let now = self.now()?;
        let rating = |name: &String| {
            let player = match self.player_named(name) {
                Err(error) if error.cause == Cause::NotFound => 0,
                found => found?.id,
            };
            Ok(shown(self.glicko(player, now)?.rating))
        };
        names.iter().map(rating).collect()
    }

    /// Oldest first.
    pub(crate) fn tournaments(&mut self) -> ApiResult<Vec<TournamentListing>> {
        let sql = "SELECT id, room, created_at, finished FROM tournaments ORDER BY created_at, id";
        let listings = self.rows(sql, &[])?.into_iter().map(|row| {
            let (id, room, at) = (row.number(0)?, row.text(1)?, row.number(2)? / 1000);
            Ok(TournamentListing { id, room, at, finished: row.flag(3)? })
        });
        listings.collect()
    }

    pub(crate) fn remove_tournament(&mut self, id: u64) -> ApiResult<()> {
        let sql = "DELETE FROM replays WHERE id IN (SELECT id FROM tournament_games WHERE tournament = $1)";
        self.run(sql, &[&id])?;
        let removed = self.row("DELETE FROM tournaments WHERE id = $1 RETURNING id", &[&id])?;
        removed
            .map(drop)
            .ok_or_else(|| Cause::NotFound.because(format!("there is no tournament {id}")))
    }
}
