use crate::position::Lock;

/// Something that happened in a game, for a front end to animate or play a sound for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A piece spawned, from the queue or from the hold.
    #[doc(alias = "spawned")]
    Appeared,
    /// The piece moved one column.
    Shifted,
    /// The piece rotated.
    #[doc(alias = "rotated")]
    Turned,
    /// A `fall` command moved the piece one row. Forced falls raise no event.
    Fell,
    /// An input was stored: a move for the next forced fall, or a rotation or hold for the next
    /// piece.
    Buffered,
    /// The piece went into the hold.
    Held,
    /// The piece locked.
    Locked(Lock),
    /// The level rose. In a mode with sections, a new section began.
    LevelRose,
    /// This many rows of garbage rose from the floor.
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
    /// The grade rose.
    GradeRose,
    /// The stack reached the top in an endless mode, and the board was emptied.
    Wiped,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Ending {
    /// The stack reached the top.
    #[doc(alias("block out", "lock out"))]
    ToppedOut,
    /// The last piece of a piece file locked.
    OutOfPieces,
    /// The mode's goal was reached, or the match was won.
    Goal,
    /// The player gave up the match, or broke its rules.
    Forfeited,
}

/// What a game is doing. In a mode without delays it is only ever falling or ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Phase {
    /// The spawn delay is running.
    #[doc(alias("ARE", "entry delay"))]
    Spawning,
    /// A piece is in play.
    Falling,
    /// Rows have just been removed.
    #[doc(alias = "line clear delay")]
    Clearing,
    /// It is over, and [`Game::ending`](crate::Game::ending) says how.
    Ended,
}
