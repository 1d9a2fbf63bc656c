use crate::{
    board::{Placement, set_bits},
    rules::Clear,
};

/// Something that happened in a game, for a front end to show or sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A piece appeared, from the queue or from the hold.
    Appeared,
    /// The piece moved one column.
    Shifted,
    /// The piece turned.
    Turned,
    /// A `fall` command moved the piece one row. Forced falls raise no event.
    Fell,
    /// A shift or a turn now waits for the next forced fall.
    Buffered,
    /// The piece went into the hold.
    Held,
    /// The piece locked.
    Locked(Lock),
    /// The level rose.
    LevelRose,
    /// This many rows from the opponent rose from the floor.
    RowsRose(u32),
    /// The game paused.
    Paused,
    /// The game resumed.
    Resumed,
    /// A piece was taken back.
    Undone,
    /// An undo was taken back.
    Redone,
    /// The difficulty changed.
    DifficultyChanged,
    /// The game ended.
    Ended(Ending),
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Ending {
    /// The stack reached the top.
    ToppedOut,
    /// The last piece of a piece file locked.
    OutOfPieces,
    /// The mode's goal was reached, or the opponent topped out.
    Goal,
}

/// A piece that locked, and what it earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lock {
    pub(crate) placement: Placement,
    /// The removed rows as bits, counted from the floor.
    pub(crate) removed: u64,
    pub(crate) clear: Clear,
    pub(crate) points: u64,
    pub(crate) dropped: Option<u32>,
}

impl Lock {
    /// Where it locked, before any rows were removed.
    pub fn placement(&self) -> Placement {
        self.placement
    }

    /// The rows that it removed, as they were numbered before, lowest first.
    pub fn rows(&self) -> impl Iterator<Item = i32> + use<> {
        let floor = i32::from(self.placement.visible) - 1;
        set_bits(self.removed).map(move |y| floor - y)
    }

    /// The points for those rows and for any spin.
    pub fn points(&self) -> u64 {
        self.points
    }

    /// How many clearing pieces came directly before this one, if it cleared too.
    pub fn combo(&self) -> u32 {
        self.clear.combo
    }

    /// Whether this clear and the one before it were both four rows or more, or spins.
    pub fn is_back_to_back(&self) -> bool {
        self.clear.back_to_back
    }

    /// Whether it left the board empty.
    pub fn emptied_board(&self) -> bool {
        self.clear.perfect_clear
    }

    /// How many rows a `drop` carried it, or `None` if it locked in another way.
    pub fn dropped(&self) -> Option<u32> {
        self.dropped
    }
}
