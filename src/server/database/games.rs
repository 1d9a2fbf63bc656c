//! The results of ranked games, and their replays.

use serde::Serialize;

use super::{Board, Connection, DAY_MS, Player, copies::fingerprints, ranks::sort_key, row::Row};
use crate::{
    MoveKind, Replay,
    protocol::{ApiResult, Cause, Receipt, replay_path},
    server::identity::hash,
};

const COLUMNS: &str =
    "id, player, mode, difficulty, daily, bot, issued_at, handed_in_at, value, sort_key";

/// A game that the server has verified by replaying it.
pub(crate) struct Verified {
    pub replay: Replay,
    pub value: u64,
    pub is_daily: bool,
}

/// A row of `results`.
#[derive(Clone, Serialize)]
pub(crate) struct GameResult {
    pub id: u64,
    #[serde(skip)]
    pub(super) player: u64,
    pub mode: String,
    pub difficulty: String,
    pub daily: bool,
    pub bot: bool,
    #[serde(skip)]
    pub(super) issued_at: u64,
    #[serde(skip)]
    pub(super) handed_in_at: u64,
    pub at: u64,
    pub value: u64,
    #[serde(skip)]
    pub(super) sort_key: u64,
}

impl GameResult {
    fn of(row: Row) -> ApiResult<Self> {
        Ok(Self {
            id: row.number(0)?,
            player: row.number(1)?,
            mode: row.text(2)?,
            difficulty: row.text(3)?,
            daily: row.flag(4)?,
            bot: row.flag(5)?,
            issued_at: row.number(6)?,
            handed_in_at: row.number(7)?,
            at: row.number(7)? / 1000,
            value: row.number(8)?,
            sort_key: row.number(9)?,
        })
    }
}

/// A hash that is the same for two copies of a game, even if pauses were added.
fn digest(replay: &Replay) -> String {
    let setup = replay.setup();
    let mut text = format!(
        "{} {} {} {}",
        setup.mode().name(),
        setup.difficulty(),
        setup.seed(),
        replay.duration_ms()
    );
    text.extend(replay.moves().filter_map(|made| match made.kind {
        MoveKind::Command(command) if command.is_for_the_piece() => {
            Some(format!(" {}{}", made.at_ms, crate::Step::Command(command)))
        }
        _ => None,
    }));
    hash(&text)
}

impl Verified {
    /// Computes the replay's text and hashes ahead of the transaction, to keep that short.
    pub(crate) fn prepare(self) -> PreparedResult {
        let ranking = self.replay.setup().mode().ranked_by();
        PreparedResult {
            text: self.replay.to_string(),
            digest: digest(&self.replay),
            // Only daily games share a seed, so only they can be copied.
            fingerprints: if self.is_daily { fingerprints(&self.replay) } else { Vec::new() },
            sort_key: sort_key(ranking, self.value),
            value: self.value,
        }
    }
}

pub(crate) struct PreparedResult {
    text: String,
    digest: String,
    fingerprints: Vec<String>,
    value: u64,
    sort_key: u64,
}

impl Connection {
    /// Turns a ticket into a result.
    pub(crate) fn store_result(
        &mut self,
        player: &Player,
        id: u64,
        game: &PreparedResult,
    ) -> ApiResult<Receipt> {
        if self.row("SELECT id FROM tickets WHERE id = $1", &[&id])?.is_none() {
            return self.receipt_for(player, id, &game.digest);
        } else if self.row("SELECT id FROM results WHERE digest = $1", &[&game.digest])?.is_some() {
            return Err(Cause::Reused.because("this very game has been handed in before"));
        }
        self.check_original(player, &game.fingerprints)?;
        let now = self.now()?;
        self.run(
            "INSERT INTO results SELECT id, player, mode, difficulty, daily, bot, issued_at, $2, $3, $4, $5
                FROM tickets WHERE id = $1",
            &[&id, &now, &game.value, &game.sort_key, &game.digest],
        )?;
        self.run("INSERT INTO replays VALUES ($1, $2)", &[&id, &game.text])?;
        self.store_fingerprints(id, &game.fingerprints)?;
        self.run("DELETE FROM tickets WHERE id = $1", &[&id])?;
        let result = self.result(id)?;
        Board::all_of(&result).iter().try_for_each(|board| self.enter(board, &result))?;
        self.receipt(&result)
    }

    /// Answers a game that is submitted again, since the first response may have been lost.
    pub(crate) fn repeat_receipt(
        &mut self,
        player: &Player,
        id: u64,
        replay: &Replay,
    ) -> ApiResult<Receipt> {
        self.receipt_for(player, id, &digest(replay))
    }

    fn receipt_for(&mut self, player: &Player, id: u64, digest: &str) -> ApiResult<Receipt> {
        let sql = "SELECT digest FROM results WHERE id = $1 AND player = $2";
        match self.row(sql, &[&id, &player.id])? {
            Some(row) if row.text(0)? == digest => {
                self.result(id).and_then(|result| self.receipt(&result))
            }
            Some(_) => Err(Cause::Reused.because("another game has been handed in on this ticket")),
            None => self
                .check_known(id)
                .and(Err(Cause::NotYours.because("that game was handed out to another player"))),
        }
    }

    fn receipt(&mut self, result: &GameResult) -> ApiResult<Receipt> {
        let (boards, mut entries) = (Board::all_of(result), Vec::new());
        for board in &boards {
            entries.extend(self.entry_of(board, result.player)?);
        }
        let main = entries.first().ok_or_else(|| Cause::Banned.because("you are in no table"))?;
        Ok(Receipt {
            value: result.value,
            best: main.value,
            rank: main.rank,
            players: self.players_on(&boards[0])?,
            weekly_rank: entries.get(1).map(|weekly| weekly.rank),
            replay: replay_path(result.id),
        })
    }

    fn result(&mut self, id: u64) -> ApiResult<GameResult> {
        let row = self.row(&format!("SELECT {COLUMNS} FROM results WHERE id = $1"), &[&id])?;
        GameResult::of(
            row.ok_or_else(|| Cause::NotFound.because(format!("there is no result {id}")))?,
        )
    }

    /// Returns a player's results, oldest first.
    pub(crate) fn results_of(&mut self, player: u64) -> ApiResult<Vec<GameResult>> {
        let sql =
            format!("SELECT {COLUMNS} FROM results WHERE player = $1 ORDER BY handed_in_at, id");
        self.rows(&sql, &[&player])?.into_iter().map(GameResult::of).collect()
    }

    /// Removes a result. The player's next best result takes its place.
    pub(crate) fn remove_result(&mut self, id: u64) -> ApiResult<()> {
        let player = self.result(id)?.player;
        self.run("DELETE FROM results WHERE id = $1", &[&id])?;
        self.run("DELETE FROM replays WHERE id = $1", &[&id])?;
        self.rebuild_bests(player)
    }

    /// Until its day ends, only its own player may fetch a daily game's replay.
    pub(crate) fn check_visible(&mut self, id: u64, secret: Option<&str>) -> ApiResult<()> {
        let today = self.now()? / DAY_MS * DAY_MS;
        let sql = "SELECT secret_hash FROM results JOIN players ON players.id = player
            WHERE results.id = $1 AND daily = 1 AND issued_at >= $2";
        match self.row(sql, &[&id, &today])? {
            Some(row) if Some(row.text(0)?) != secret.map(hash) => {
                Err(Cause::Private.because("today's replays can be watched after midnight UTC"))
            }
            _ => Ok(()),
        }
    }

    /// Returns a replay's text. Matches are stored without names, so the current ones are filled
    /// in.
    pub(crate) fn replay(&mut self, id: u64) -> ApiResult<String> {
        let row = self.row("SELECT body FROM replays WHERE id = $1", &[&id])?;
        let text =
            row.ok_or_else(|| Cause::NotFound.because("there is no such replay"))?.text(0)?;
        if let Some(names) = self.names_in_tournament_game(id)? {
            return Ok(text.parse::<Replay>()?.with_names(names).to_string());
        }
        let players = self.rows(
            "SELECT seat, name FROM matches JOIN players ON players.id = player WHERE matches.id = $1 AND banned = 0",
            &[&id],
        )?;
        if players.is_empty() {
            return Ok(text);
        }
        let mut names = vec![String::from("?"); 2];
        for row in players {
            if let Some(name) = names.get_mut(row.number(0)? as usize) {
                *name = row.text(1)?;
            }
        }
        Ok(text.parse::<Replay>()?.with_names(names).to_string())
    }
}
