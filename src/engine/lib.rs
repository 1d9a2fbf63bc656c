//! Polyfall's engine: pieces, rules, games, replays, bots and study tools.
//!
//! Depend on the `polyfall` crate, which re-exports this one. It is a crate of its own so that a
//! debug build can optimise the engine and leave the window and the server unoptimised.

pub mod board;
pub mod bot;
pub mod command;
pub mod control;
pub mod game;
mod key_log;
pub mod piece;
pub mod position;
pub mod random;
pub mod replay;
pub mod rules;
pub mod sort;
pub mod study;
pub mod text;
pub mod versus;

pub use board::{Board, Placement, Spin, Square, Stack};
pub use command::{Command, Step};
pub use game::{Ending, Event, Game, Phase, Setup, Start, Statistics, Surrogate};
pub use piece::{PieceList, Shape, Tetromino, polyominoes};
pub use position::{Garbage, Lock, Position};
pub use random::Random;
pub use replay::{Move, MoveKind, Replay, ReplayFile, Session};
pub use rules::{
    Exchange, Goal, GravityChoice, MatchRules, Mode, ModeBuilder, ModeDraft, ModeFile,
    RandomizerKind, Ranking, RotationSystem, Targeting,
};
pub use text::{Error, ErrorKind};
pub use versus::{Match, Series, Standings};

/// Parts for running a match over a network, where a server relays each player's inputs.
pub mod relay {
    pub use crate::{
        replay::log::{Token, first_token, write_input},
        versus::{Aim, Input, is_out, targets},
    };
}
