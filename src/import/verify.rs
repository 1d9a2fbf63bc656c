//! Checks a replay against the totals of the file that it came from.

use super::Problem;
use crate::{Replay, Session};

/// What a file says of one player's game.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Totals {
    pub pieces: u64,
    pub lines: u64,
    pub attack: u64,
    pub garbage_cleared: u64,
}

impl Totals {
    /// Checks that these totals, of `player`'s game, are those that the file states.
    pub(super) fn check(&self, stated: &[Self], player: &str) -> Result<(), Problem> {
        let pairs = stated.iter().flat_map(|stated| {
            [
                ("pieces", self.pieces, stated.pieces),
                ("lines", self.lines, stated.lines),
                ("attack", self.attack, stated.attack),
                ("garbage cleared", self.garbage_cleared, stated.garbage_cleared),
            ]
        });
        match pairs.into_iter().find(|(_, found, stated)| found != stated) {
            None => Ok(()),
            Some((total, found, stated)) => Err(Problem::Differs {
                player: player.into(),
                detail: format!("{total} {found}, but the file says {stated}"),
            }),
        }
    }
}

/// Plays the replay back, and compares each player's game with every copy of its totals.
pub(super) fn verify<'a>(
    replay: &Replay,
    stated: impl Iterator<Item = &'a [Totals]>,
) -> Result<(), Problem> {
    let session =
        Session::watch(replay.clone()).map_err(|error| Problem::Damaged(error.cause().into()))?;
    for ((game, stated), player) in session.games().iter().zip(stated).zip(replay.names()) {
        let statistics = game.statistics();
        let found = Totals {
            pieces: statistics.locked,
            lines: statistics.lines,
            attack: statistics.rows_sent,
            garbage_cleared: statistics.garbage_cleared,
        };
        found.check(stated, player)?;
    }
    Ok(())
}
