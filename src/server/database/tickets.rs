//! Issues tickets for ranked games, no faster than a person can restart.

use std::sync::LazyLock;

use serde::Deserialize;

use super::{Connection, DAY_MS, Player, new_id};
use crate::{
    Mode, Setup,
    entropy::random_u64,
    protocol::{ApiResult, Cause, GameRequest, Ticket},
    server::hub::new_seed,
    text::ron_file,
};

/// Limits on a player's new tickets, as (tickets, milliseconds).
const RATES: [(u64, u64); 2] = [(10, 1000), (240, 60_000)];
/// This many of a player's newest tickets for a leaderboard always stay valid, since they may be in
/// use in other windows.
const LATEST: u64 = 10;

pub(crate) struct Issued {
    pub ticket: Ticket,
    /// How long ago the ticket was issued.
    pub age_ms: u64,
    /// How soon the player asked for the next ticket for the same leaderboard. `None` if this
    /// ticket is among their newest.
    pub replaced_after_ms: Option<u64>,
}

/// The daily challenge's mode. Day 0 is 1 January 1970, a Thursday.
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

impl Connection {
    pub(crate) fn issue(&mut self, player: &Player, request: &GameRequest) -> ApiResult<Ticket> {
        let now = self.now()?;
        let setup = match request {
            GameRequest { daily: true, mode: None, difficulty: None, .. } => {
                self.daily(now / DAY_MS)?
            }
            GameRequest { daily: false, mode: Some(mode), difficulty, .. } => {
                let usual = Setup::new(&Mode::named(mode)?, new_seed(random_u64()));
                difficulty.iter().try_fold(usual, |setup, name| setup.with_difficulty(name))?
            }
            _ => return Err(Cause::Malformed.because("ask for a `mode`, or for the `daily` alone")),
        };
        self.check_rate(player, now)?;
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
        Ok(ticket)
    }

    /// The daily challenge's setup. Its seed is drawn at the first request, so nobody can practise
    /// ahead.
    fn daily(&mut self, day: u64) -> ApiResult<Setup> {
        self.run(
            "INSERT INTO dailies VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
            &[&day, &daily_mode(day), &new_seed(random_u64())],
        )?;
        let seed = self.number("SELECT seed FROM dailies WHERE day = $1", &[&day])?;
        Ok(Setup::new(&Mode::named(&self.mode_of_daily(day)?)?, seed))
    }

    pub(crate) fn mode_of_daily(&mut self, day: u64) -> ApiResult<String> {
        let row = self.row("SELECT mode FROM dailies WHERE day = $1", &[&day])?;
        row.map_or_else(|| Ok(daily_mode(day).into()), |row| row.text(0))
    }

    /// `None` if the player has no such ticket, or has used it.
    pub(crate) fn ticket(&mut self, player: &Player, id: u64) -> ApiResult<Option<Issued>> {
        let sql = "SELECT mode, difficulty, seed, daily, bot, issued_at FROM tickets WHERE id = $1 AND player = $2";
        let Some(row) = self.row(sql, &[&id, &player.id])? else { return Ok(None) };
        let ticket = Ticket {
            id,
            mode: row.text(0)?,
            rules: Ticket::rules_of(&Mode::named(&row.text(0)?)?),
            difficulty: row.text(1)?,
            seed: row.number(2)?,
            daily: row.flag(3)?,
            bot: row.flag(4)?,
        };
        let issued_at = row.number(5)?;
        let replaced_after_ms = self.replaced_after_ms(player, &ticket, issued_at)?;
        Ok(Some(Issued {
            ticket,
            age_ms: self.now()?.saturating_sub(issued_at),
            replaced_after_ms,
        }))
    }

    fn check_rate(&mut self, player: &Player, now: u64) -> ApiResult<()> {
        for (allowed, ms) in RATES {
            let issued = self.number(
                "SELECT (SELECT COUNT(*) FROM tickets WHERE player = $1 AND issued_at > $2 AND issued_at <= $3)
                    + (SELECT COUNT(*) FROM results WHERE player = $1 AND handed_in_at > $2 AND issued_at > $2 AND issued_at <= $3)",
                &[&player.id, &(now - ms), &now],
            )?;
            if issued >= allowed {
                let why = format!("you may start {allowed} ranked games in {} s", ms / 1000);
                return Err(Cause::Busy.because(why));
            }
        }
        Ok(())
    }

    fn replaced_after_ms(
        &mut self,
        player: &Player,
        ticket: &Ticket,
        issued_at: u64,
    ) -> ApiResult<Option<u64>> {
        let later = "player = $1 AND mode = $2 AND difficulty = $3 AND bot = $4 AND daily = 0 AND id <> $5 AND issued_at >= $6";
        let rows = self.rows(
            &format!(
                "SELECT issued_at FROM tickets WHERE {later} UNION ALL
                SELECT issued_at FROM results WHERE {later} AND handed_in_at >= $6 ORDER BY issued_at LIMIT $7"
            ),
            &[&player.id, &ticket.mode, &ticket.difficulty, &ticket.bot, &ticket.id, &issued_at, &LATEST],
        )?;
        (rows.len() as u64 == LATEST).then(|| Ok(rows[0].number(0)? - issued_at)).transpose()
    }

    /// Fails unless some player has a ticket or a result with this id.
    pub(crate) fn check_known(&mut self, id: u64) -> ApiResult<()> {
        let sql =
            "SELECT id FROM tickets WHERE id = $1 UNION ALL SELECT id FROM results WHERE id = $1";
        let unknown = || Cause::NotFound.because("this server knows of no such game");
        self.row(sql, &[&id])?.map(drop).ok_or_else(unknown)
    }
}
