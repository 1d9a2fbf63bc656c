//! Ranked games, from their tickets to their results.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{
    Board, Connection, DAY_MS, Outcome, Player, connection::Row, new_id, players::hash,
    ranks::sort_key,
};
use crate::{
    game::Setup,
    net::{
        entropy, new_seed,
        ranked::{Cause, GameRequest, Receipt, Ticket, replay_path},
    },
    replay::{MoveKind, Replay},
    rules::Mode,
    text::ron_file,
};

/// A player's older tickets are forgotten.
const OPEN_TICKETS: u64 = 1000;
const COLUMNS: &str =
    "id, player, mode, difficulty, daily, bot, issued_at, handed_in_at, value, sort_key";

pub(crate) struct Issued {
    pub ticket: Ticket,
    /// How long ago it was handed out.
    pub age_ms: u64,
}

/// A game that the server has played again.
pub(crate) struct Verified {
    pub replay: Replay,
    pub value: u64,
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
    fn of(row: Row) -> Self {
        Self {
            id: row.number(0),
            player: row.number(1),
            mode: row.text(2),
            difficulty: row.text(3),
            daily: row.flag(4),
            bot: row.flag(5),
            issued_at: row.number(6),
            handed_in_at: row.number(7),
            at: row.number(7) / 1000,
            value: row.number(8),
            sort_key: row.number(9),
        }
    }
}

/// For a day counted from the first of 1970, a Thursday.
pub(crate) fn daily_mode(day: u64) -> &'static str {
    #[derive(Deserialize)]
    struct Week {
        modes: Vec<String>,
    }
    static MODES: LazyLock<Vec<String>> = LazyLock::new(|| {
        let text = include_str!("../../../config/daily.ron");
        ron_file::read(text, 1, |week: Week| Ok(week.modes)).expect("the daily modes are tested")
    });
    &MODES[(day + 3) as usize % MODES.len()]
}

/// What two copies of one game share, whatever pauses have been added.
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
            Some(format!(" {}{}", made.at_ms, crate::command::Step::Command(command)))
        }
        _ => None,
    }));
    hash(&text)
}

impl Verified {
    /// The work that need not wait for the database: the replay's text, and its digest.
    pub(crate) fn sealed(self) -> Sealed {
        let ranking = self.replay.setup().mode().rules().ranked_by;
        Sealed {
            text: self.replay.to_string(),
            digest: digest(&self.replay),
            sort_key: sort_key(ranking, self.value),
            value: self.value,
        }
    }
}

pub(crate) struct Sealed {
    text: String,
    digest: String,
    value: u64,
    sort_key: u64,
}

impl Connection {
    pub(crate) fn issue(&mut self, player: &Player, request: &GameRequest) -> Outcome<Ticket> {
        let now = self.now()?;
        let setup = match request {
            GameRequest { daily: true, mode: None, difficulty: None, .. } => {
                self.daily(now / DAY_MS)?
            }
            GameRequest { daily: false, mode: Some(mode), difficulty, .. } => {
                let usual = Setup::new(&Mode::named(mode)?, new_seed(entropy()));
                difficulty.iter().try_fold(usual, |setup, name| setup.with_difficulty(name))?
            }
            _ => return Err(Cause::Malformed.because("ask for a `mode`, or for the `daily` alone")),
        };
        let ticket = Ticket {
            id: new_id(),
            mode: setup.mode().name().into(),
            rules: Ticket::rules_of(setup.mode()),
            difficulty: setup.difficulty().into(),
            seed: setup.seed(),
            daily: request.daily,
            bot: request.bot,
        };
        let Ticket { id, mode, difficulty, seed, daily, bot, .. } = &ticket;
        self.run(
            "INSERT INTO tickets VALUES ($1, $2, $3, $4, $5, $6, $7, $8)",
            &[id, &player.id, mode, difficulty, seed, daily, bot, &now],
        )?;
        self.run(
            "DELETE FROM tickets WHERE player = $1 AND issued_at <=
                (SELECT issued_at FROM tickets WHERE player = $1 ORDER BY issued_at DESC LIMIT 1 OFFSET $2)",
            &[&player.id, &OPEN_TICKETS],
        )?;
        Ok(ticket)
    }

    /// Its seed is drawn when the first player asks, so nobody can practise ahead.
    fn daily(&mut self, day: u64) -> Outcome<Setup> {
        self.run(
            "INSERT INTO dailies VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
            &[&day, &daily_mode(day), &new_seed(entropy())],
        )?;
        let seed = self.number("SELECT seed FROM dailies WHERE day = $1", &[&day])?;
        Ok(Setup::new(&Mode::named(&self.mode_of_daily(day)?)?, seed))
    }

    pub(crate) fn mode_of_daily(&mut self, day: u64) -> Outcome<String> {
        let row = self.row("SELECT mode FROM dailies WHERE day = $1", &[&day])?;
        Ok(row.map_or_else(|| daily_mode(day).into(), |row| row.text(0)))
    }

    /// `None` if the player has no such ticket, or has used it.
    pub(crate) fn ticket(&mut self, player: &Player, id: u64) -> Outcome<Option<Issued>> {
        let sql = "SELECT mode, difficulty, seed, daily, bot, issued_at FROM tickets WHERE id = $1 AND player = $2";
        let Some(row) = self.row(sql, &[&id, &player.id])? else { return Ok(None) };
        let ticket = Ticket {
            id,
            mode: row.text(0),
            rules: Ticket::rules_of(&Mode::named(&row.text(0))?),
            difficulty: row.text(1),
            seed: row.number(2),
            daily: row.flag(3),
            bot: row.flag(4),
        };
        Ok(Some(Issued { ticket, age_ms: self.now()?.saturating_sub(row.number(5)) }))
    }

    /// Turns a ticket into a result.
    pub(crate) fn store_result(
        &mut self,
        player: &Player,
        id: u64,
        game: &Sealed,
    ) -> Outcome<Receipt> {
        if self.row("SELECT id FROM tickets WHERE id = $1", &[&id])?.is_none() {
            return self.receipt_for(player, id, &game.digest);
        } else if self.row("SELECT id FROM results WHERE digest = $1", &[&game.digest])?.is_some() {
            return Err(Cause::Reused.because("this very game has been handed in before"));
        }
        let now = self.now()?;
        self.run(
            "INSERT INTO results SELECT id, player, mode, difficulty, daily, bot, issued_at, $2, $3, $4, $5
                FROM tickets WHERE id = $1",
            &[&id, &now, &game.value, &game.sort_key, &game.digest],
        )?;
        self.run("INSERT INTO replays VALUES ($1, $2)", &[&id, &game.text])?;
        self.run("DELETE FROM tickets WHERE id = $1", &[&id])?;
        let result = self.result(id)?;
        Board::all_of(&result).iter().try_for_each(|board| self.enter(board, &result))?;
        self.receipt(&result)
    }

    /// Answers a game whose ticket is used up. Its first answer may have been lost on the way.
    pub(crate) fn repeat_receipt(
        &mut self,
        player: &Player,
        id: u64,
        replay: &Replay,
    ) -> Outcome<Receipt> {
        self.receipt_for(player, id, &digest(replay))
    }

    fn receipt_for(&mut self, player: &Player, id: u64, digest: &str) -> Outcome<Receipt> {
        let sql = "SELECT digest FROM results WHERE id = $1 AND player = $2";
        match self.row(sql, &[&id, &player.id])? {
            Some(row) if row.text(0) == digest => {
                self.result(id).and_then(|result| self.receipt(&result))
            }
            Some(_) => Err(Cause::Reused.because("another game has been handed in on this ticket")),
            None => Err(Cause::NotFound.because("this server has not handed that game out to you")),
        }
    }

    fn receipt(&mut self, result: &GameResult) -> Outcome<Receipt> {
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

    fn result(&mut self, id: u64) -> Outcome<GameResult> {
        let row = self.row(&format!("SELECT {COLUMNS} FROM results WHERE id = $1"), &[&id])?;
        row.map(GameResult::of)
            .ok_or_else(|| Cause::NotFound.because(format!("there is no result {id}")))
    }

    /// The oldest first.
    pub(crate) fn results_of(&mut self, player: u64) -> Outcome<Vec<GameResult>> {
        let sql =
            format!("SELECT {COLUMNS} FROM results WHERE player = $1 ORDER BY handed_in_at, id");
        Ok(self.rows(&sql, &[&player])?.into_iter().map(GameResult::of).collect())
    }

    /// The player's next best takes its place.
    pub(crate) fn remove_result(&mut self, id: u64) -> Outcome<()> {
        let player = self.result(id)?.player;
        self.run("DELETE FROM results WHERE id = $1", &[&id])?;
        self.run("DELETE FROM replays WHERE id = $1", &[&id])?;
        self.rebuild_bests(player)
    }

    /// A match is stored without names, and gets those that its players have now.
    pub(crate) fn replay(&mut self, id: u64) -> Outcome<String> {
        let row = self.row("SELECT body FROM replays WHERE id = $1", &[&id])?;
        let text = row.ok_or_else(|| Cause::NotFound.because("there is no such replay"))?.text(0);
        let players = self.rows(
            "SELECT seat, name FROM matches JOIN players ON players.id = player WHERE matches.id = $1 AND banned = 0",
            &[&id],
        )?;
        if players.is_empty() {
            return Ok(text);
        }
        let name = |seat| {
            players.iter().find(|row| row.number(0) == seat).map_or("?".into(), |row| row.text(1))
        };
        Ok(text.parse::<Replay>()?.with_names([0, 1].map(name).into()).to_string())
    }
}
