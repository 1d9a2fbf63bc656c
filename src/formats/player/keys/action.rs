//! What a key can be bound to.

use serde::{Deserialize, Serialize};

use crate::{Command, Mode};

/// An operation that keys can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Left,
    Right,
    Cw,
    Ccw,
    Flip,
    Fall,
    Drop,
    Hold,
    Undo,
    Redo,
    Hint,
    Pause,
    NewGame,
}

impl Action {
    pub const ALL: [Self; 13] = {
        use Action::*;
        [Left, Right, Cw, Ccw, Flip, Fall, Drop, Hold, Undo, Redo, Hint, Pause, NewGame]
    };

    /// The operations that a mode has, alone or in versus.
    pub fn of(mode: &Mode, versus: bool) -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(move |action| match action {
            Self::Undo | Self::Redo => mode.allows(Command::Undo) && !versus,
            // Hints are only for modes in which a piece never locks by itself.
            Self::Hint => mode.locks_only_on_drop() && !versus,
            _ => action.command().is_none_or(|command| mode.allows(command)),
        })
    }

    /// The command that it sends to the game, if it is one for the piece.
    pub fn command(self) -> Option<Command> {
        Some(match self {
            Self::Left => Command::Left,
            Self::Right => Command::Right,
            Self::Cw => Command::Cw,
            Self::Ccw => Command::Ccw,
            Self::Flip => Command::Flip,
            Self::Fall => Command::Fall,
            Self::Drop => Command::Drop,
            Self::Hold => Command::Hold,
            Self::Undo => Command::Undo,
            Self::Redo => Command::Redo,
            Self::Hint | Self::Pause | Self::NewGame => return None,
        })
    }

    pub fn moves_the_piece(self) -> bool {
        !matches!(self, Self::Undo | Self::Redo | Self::Hint | Self::Pause | Self::NewGame)
    }

    /// Whether a press should count. A piece moves even with Ctrl down, but Ctrl+R is the browser's
    /// and starts no new game.
    pub fn is_meant(self, change: super::Change) -> bool {
        self.moves_the_piece() || !change.is_shortcut
    }
}
