//! How fast a game may be played, in a room and in a ranked game alike.

/// For commands and for pieces: how many a game may have had at its start, and more in each second.
const COMMAND_RATE: (u64, u64) = (3000, 300);
const PIECE_RATE: (u64, u64) = (40, 30);

/// Fails if a command may not come yet: the game's `commands`th, after so many `pieces` were dropped.
pub(crate) fn check_pace(commands: u64, pieces: u64, clock_ms: u64) -> Result<(), String> {
    let allowed = |(at_once, each_second): (u64, u64)| at_once + each_second * clock_ms / 1000;
    if commands > allowed(COMMAND_RATE) || pieces >= allowed(PIECE_RATE) {
        let (commands, pieces) = (COMMAND_RATE.1, PIECE_RATE.1);
        return Err(format!("a game may have {commands} commands and {pieces} pieces a second"));
    }
    Ok(())
}
