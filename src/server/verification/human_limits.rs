//! Keeps play that is beyond any person out of the human leaderboards. `docs/ranked.md` gives the
//! reasons.

use crate::{
    Game, Ranking,
    protocol::{ApiResult, Cause},
    server::database::Issued,
};

/// The least time that a piece may take on average.
const PIECE_MS: u64 = 100;
/// The most pieces in any one second.
const BURST: usize = 20;
/// Setting a game aside and asking for another takes a person longer than this.
const SET_ASIDE_MS: u64 = 3000;

pub(super) fn check_speed(game: &Game, drops_ms: &[u64]) -> ApiResult<()> {
    // Anybody can top out very fast by hammering the drop key, so one burst is free, except in a
    // race.
    let uncounted = if game.mode().ranked_by() == Ranking::Time { 0 } else { BURST };
    let (pieces, elapsed_ms) = (drops_ms.len(), game.statistics().elapsed_ms);
    let why = if pieces.saturating_sub(uncounted) as u64 * PIECE_MS > elapsed_ms {
        let (seconds, rate) = (elapsed_ms as f64 / 1000.0, 1000 / PIECE_MS);
        format!(
            "it has {pieces} pieces in {seconds:.3} s, and no person keeps up over {rate} a second"
        )
    } else if drops_ms.windows(BURST + 1).any(|run| run[BURST] - run[0] < 1000) {
        format!("it has over {BURST} pieces in one second, which no person can drop")
    } else {
        return Ok(());
    };
    Err(Cause::TooFast.because(why))
}

/// Rejects a game whose ticket was replaced at once, since that is how a script searches for easy
/// seeds.
pub(super) fn check_not_abandoned(issued: &Issued, duration_ms: u64) -> ApiResult<()> {
    match issued.replaced_after_ms {
        // A daily challenge has only one seed, so there is nothing to search for.
        Some(held_ms) if !issued.ticket.daily && held_ms < SET_ASIDE_MS.min(duration_ms) => {
            Err(Cause::Abandoned
                .because(format!("you restarted {held_ms} ms after this game was handed out")))
        }
        _ => Ok(()),
    }
}
