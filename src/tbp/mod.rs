//! The Tetris Bot Protocol in both directions: our bot for other front ends, and other bots for
//! ours.

mod any_mode;
mod guest;
mod messages;
mod position;
mod process;
#[cfg(feature = "app")]
mod remote;
mod server;
mod thinker;

pub(crate) use guest::Guest;
#[cfg(feature = "app")]
pub(crate) use remote::Remote;
pub(crate) use server::serve;

use crate::{
    Command, Mode, RotationSystem,
    text::{Error, quoted},
};

/// The prefix that marks a bot name as the command line of an external bot.
pub(crate) const PREFIX: &str = "tbp:";

/// Fails unless the plain protocol can describe games of this mode.
pub(crate) fn check_mode(mode: &Mode) -> Result<(), Error> {
    let has_the_board = (mode.width(), mode.height() + mode.hidden_rows()) == (10, 40);
    if has_the_board
        && matches!(mode.rotation_system(), RotationSystem::Srs | RotationSystem::SrsPlus)
        && mode.allows(Command::Hold)
        && !mode.has_custom_kicks()
    {
        return Ok(());
    }
    Err(Error::new(format!(
        "cannot play {}: the plain protocol knows only tetrominoes with SRS and hold, on 10 × 40",
        quoted(mode.name())
    )))
}
