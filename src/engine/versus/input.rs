use crate::{
    command::Command,
    game::{Ending, Event, Game},
    position::Garbage,
};

/// One input to a game. The inputs and their times are enough to replay it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// A player's command.
    Command(Command),
    /// A change of difficulty that was read from a version 1 replay.
    Version1Difficulty(u8),
    /// Rows with the same gaps. The gaps are stored as bytes to keep an entry small.
    Garbage {
        /// The player who sent the rows.
        from: u8,
        /// How many rows there are.
        rows: u8,
        /// A bit for each gap column, as a little-endian `u32`.
        gaps: [u8; 4],
    },
    /// The player forfeits.
    Forfeit,
    /// The player's team is the last one left.
    Win,
}

/// An input in a log.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub at_ms: u32,
    pub player: u8,
    pub input: Input,
}

impl Input {
    /// Splits an attack into one input for each run of identical rows.
    pub fn runs(from: usize, attack: &Garbage) -> Vec<Self> {
        let rows = Vec::from_iter(attack.gaps());
        let runs = rows.chunk_by(|a, b| a == b).flat_map(|run| run.chunks(u8::MAX.into()));
        runs.map(|run| Self::Garbage {
            from: from as u8,
            rows: run.len() as u8,
            gaps: run[0].to_le_bytes(),
        })
        .collect()
    }

    pub(crate) fn command(self) -> Option<Command> {
        match self {
            Self::Command(command) => Some(command),
            Self::Version1Difficulty(index) => Some(Command::Difficulty(index)),
            Self::Garbage { .. } | Self::Forfeit | Self::Win => None,
        }
    }

    pub(crate) fn garbage(self) -> Option<Garbage> {
        let Self::Garbage { rows, gaps, .. } = self else { return None };
        Some(Garbage::with_gaps(std::iter::repeat_n(u32::from_le_bytes(gaps), rows.into())))
    }

    /// Gives it to a game. Returns the events, or `None` if it changed nothing.
    #[inline]
    pub(super) fn give_to(self, game: &mut Game) -> Option<&[Event]> {
        let Self::Command(command) = self else { return self.give_other_to(game) };
        Some(game.apply(command)).filter(|events| !events.is_empty())
    }

    #[cold]
    fn give_other_to(self, game: &mut Game) -> Option<&[Event]> {
        let events = match (self, game.ending()) {
            (Self::Version1Difficulty(index), _) => game.change_difficulty_as_version_1(index),
            (Self::Garbage { .. }, None) => {
                return game.receive(&self.garbage()?).ok().map(|()| &[][..]);
            }
            (Self::Forfeit, None) => game.end(Ending::Forfeited),
            (Self::Win, None | Some(Ending::OutOfPieces)) => game.end(Ending::Goal),
            _ => &[],
        };
        Some(events).filter(|events| !events.is_empty())
    }
}
