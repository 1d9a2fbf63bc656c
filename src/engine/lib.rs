//! Polyfall's engine: pieces, rules, games, replays, bots and study tools.
//!
//! Depend on the `polyfall` crate, which re-exports this one. It is a crate of its own so that a
//! debug build can optimise the engine and leave the window and the server unoptimised.
#![allow(missing_docs, missing_debug_implementations, clippy::missing_errors_doc)]

pub mod board;
pub mod bot;
pub mod command;
pub mod control;
pub mod game;
pub mod key_log;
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
pub use game::{Ending, Event, Game, Phase, Setup, Statistics, Surrogate};
pub use piece::{PieceList, Shape, polyominoes};
pub use position::{Garbage, Lock, Position};
pub use replay::{Move, MoveKind, Replay, Session};
pub use rules::{Goal, MatchRules, Mode, RandomizerKind, RotationSystem, Targeting};
pub use text::{Error, ErrorKind};
pub use versus::{Match, Series, Standings};
