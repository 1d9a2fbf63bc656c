//! What happened in one player's game, as the simulation of the other game found it.

use crate::{
    Command, Spin,
    control::{Handling, KeyEvent},
};

/// The first millisecond of a frame, at 60 frames a second.
pub(super) fn start_of_frame(frame: u64) -> u64 {
    (frame * 1000).div_ceil(60)
}

/// The frame that a millisecond is in.
pub(super) fn frame_at(ms: u64) -> u64 {
    ms * 60 / 1000
}

pub(super) struct Trace {
    pub handling: Handling,
    pub turns: Vec<Turn>,
    /// In the order in which they were cancelled or rose, and then those that were left waiting.
    pub garbage: Vec<GarbageRow>,
    pub has_won: bool,
    /// Whether the game ended because a piece locked above the board.
    pub is_locked_out: bool,
}

/// A piece's time in play.
pub(super) struct Turn {
    pub steps: Vec<(u64, Action)>,
    pub end_ms: u64,
    pub end: TurnEnd,
}

/// `bottom` is the number of rows under the piece.
pub(super) enum Action {
    Key(KeyEvent),
    /// A shift or a rotation that succeeded, with the height that it started from.
    Move {
        command: Command,
        bottom: i32,
    },
    /// A soft drop, with the height that it reached.
    SoftDrop {
        bottom: i32,
    },
}

pub(super) enum TurnEnd {
    Hold,
    Lock(Locked),
    GameOver,
}

pub(super) struct Locked {
    /// Columns, and heights above the floor.
    pub squares: [(i32, i32); 4],
    pub spin: Option<Spin>,
    pub lines: u32,
    /// Whether waiting garbage could rise after it, and stayed under the cap.
    pub takes_all_garbage: bool,
}

#[derive(Clone, Copy)]
pub(super) struct GarbageRow {
    pub sender: usize,
    pub hole: i32,
    pub arrived_ms: u64,
    /// How many pieces had locked when it arrived.
    pub arrived_after: usize,
    /// How many pieces had locked once it had been cancelled or had risen. With 0, the game starts
    /// with it.
    pub gone_after: Option<usize>,
}

impl Trace {
    /// Each lock, with its time.
    pub(super) fn locks(&self) -> impl Iterator<Item = (u64, &Locked)> {
        self.turns.iter().filter_map(|turn| match &turn.end {
            TurnEnd::Lock(locked) => Some((turn.end_ms, locked)),
            TurnEnd::Hold | TurnEnd::GameOver => None,
        })
    }
}
