//! Detects a copy of another player's daily game by its placements, whatever its keys and timing.

use std::fmt::Write as _;

use super::{Connection, DAY_MS, Player, row::Parameter};
use crate::{
    Command, Event, Game, MoveKind, Replay,
    protocol::{ApiResult, Cause},
    server::identity::hash,
};

/// A fingerprint is the digest of this many placements in a row.
const RUN: usize = 10;
/// A game is a copy if it shares this many fingerprints with another, or all that it has.
const SHARED_RUNS: usize = 5;
const PIECES_COMPARED: usize = 500;
/// A game that clears no row and moves fewer pieces than this could match another by chance.
const STEERED_PIECES: usize = 5;

/// Returns no fingerprints for a game so short that it could match another by chance.
pub(super) fn fingerprints(replay: &Replay) -> Vec<String> {
    let (setup, mut placements) = (replay.setup(), Vec::new());
    let (mut game, mut now_ms) = (Game::start(setup), 0);
    let (mut steered, mut is_steered) = (0, false);
    let commands = replay.moves().map(|made| match made.kind {
        MoveKind::Command(command) => (made.at_ms, Some(command)),
        _ => (made.at_ms, None),
    });
    for (at_ms, command) in commands.chain([(replay.duration_ms(), None)]) {
        let locks = |events: &[Event]| {
            Vec::from_iter(events.iter().filter_map(|event| match event {
                Event::Locked(lock) => Some(lock.placement()),
                _ => None,
            }))
        };
        let before = placements.len();
        placements.extend(locks(game.advance(at_ms - now_ms)));
        if let Some(command) = command {
            is_steered |=
                command.is_for_the_piece() && !matches!(command, Command::Drop | Command::Fall);
            placements.extend(locks(game.apply(command)));
        }
        if placements.len() > before {
            steered += usize::from(std::mem::take(&mut is_steered));
        }
        if placements.len() >= PIECES_COMPARED {
            break;
        }
        now_ms = at_ms;
    }
    if game.statistics().lines == 0 && steered < STEERED_PIECES {
        return Vec::new();
    }
    placements.truncate(PIECES_COMPARED);
    let runs = placements.chunks(RUN).enumerate().map(|(index, run)| {
        let mut text = format!("{} {} {index}", setup.mode().name(), setup.seed());
        for placement in run {
            let mut squares = Vec::from_iter(placement.squares());
            squares.sort_unstable();
            squares.iter().for_each(|(column, row)| _ = write!(text, " {column},{row}"));
        }
        hash(&text)
    });
    runs.collect()
}

impl Connection {
    /// Fails if another player's game matches. Players may repeat their own placements, since some
    /// learn the daily game by heart.
    pub(super) fn check_original(
        &mut self,
        player: &Player,
        fingerprints: &[String],
    ) -> ApiResult<()> {
        if fingerprints.is_empty() {
            return Ok(());
        }
        let list = Vec::from_iter((0..fingerprints.len()).map(|index| format!("${}", index + 3)));
        let sql = format!(
            "SELECT result FROM fingerprints JOIN results ON id = result
                WHERE player <> $1 AND fingerprints.digest IN ({}) GROUP BY result HAVING COUNT(*) >= $2 LIMIT 1",
            list.join(", ")
        );
        let enough = fingerprints.len().min(SHARED_RUNS) as u64;
        let mut parameters: Vec<&dyn Parameter> = vec![&player.id, &enough];
        parameters.extend(fingerprints.iter().map(|digest| digest as &dyn Parameter));
        match self.row(&sql, &parameters)? {
            Some(_) => {
                Err(Cause::Reused.because("its pieces are placed as in another player's game"))
            }
            None => Ok(()),
        }
    }

    pub(super) fn store_fingerprints(
        &mut self,
        result: u64,
        fingerprints: &[String],
    ) -> ApiResult<()> {
        let sql = "INSERT INTO fingerprints VALUES ($1, $2) ON CONFLICT DO NOTHING";
        fingerprints.iter().try_for_each(|digest| self.run(sql, &[digest, &result]))
    }

    /// Adds fingerprints to a database from before they existed. Only days that can still receive
    /// games need them: today, and days with an unused ticket.
    pub(super) fn fingerprint_open_dailies(&mut self) -> ApiResult<()> {
        let today = self.now()? / DAY_MS;
        let sql = "SELECT id FROM results WHERE daily = 1 AND
            (issued_at / $1 = $2 OR issued_at / $1 IN (SELECT issued_at / $1 FROM tickets WHERE daily = 1))";
        for row in self.rows(sql, &[&DAY_MS, &today])? {
            let id = row.number(0)?;
            let replay = self.replay(id)?.parse()?;
            self.store_fingerprints(id, &fingerprints(&replay))?;
        }
        Ok(())
    }
}
