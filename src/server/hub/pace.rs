//! How fast a game may be played, in a room and in a ranked game alike.

/// The limits on commands and pieces, as (allowed at the start, added each second).
const COMMAND_RATE: (u64, u64) = (3000, 300);
const PIECE_RATE: (u64, u64) = (40, 30);

/// Fails if this many `commands`, after this many dropped `pieces`, are too many for `clock_ms`.
pub(crate) fn check_pace(commands: u64, pieces: u64, clock_ms: u64) -> Result<(), String> {
    let allowed = |(at_once, each_second): (u64, u64)| at_once + each_second * clock_ms / 1000;
    if commands > allowed(COMMAND_RATE) || pieces >= allowed(PIECE_RATE) {
        let (commands, pieces) = (COMMAND_RATE.1, PIECE_RATE.1);
        return Err(format!("a game may have {commands} commands and {pieces} pieces a second"));
    }
    Ok(())
}
