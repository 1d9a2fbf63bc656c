#![doc = include_str!("../README.md")]
//!
//! # Coordinates
//!
//! Columns count from 0 at the left, and rows from 0 at the top visible row. Hidden rows are negative.

// What only the program uses is judged in the build that has all of it.
#![cfg_attr(any(not(feature = "app"), target_arch = "wasm32"), allow(dead_code, unused_imports))]

#[cfg(feature = "app")]
pub mod app;
#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
pub mod cli;
#[cfg(feature = "cli")]
mod formats;
#[cfg(feature = "app")]
mod input;
#[cfg(feature = "cli")]
mod json;
#[cfg(feature = "cli")]
mod net;
#[cfg(feature = "cli")]
mod store;
#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
mod tbp;
#[cfg(feature = "widget")]
pub mod widget;

#[cfg(all(fuzzing, feature = "cli"))]
pub use formats::fuzzing::fuzz_study;
#[cfg(all(fuzzing, feature = "cli"))]
pub use net::fuzzing::fuzz_protocol;
pub use polyfall_engine::{
    Board, Command, Ending, Error, ErrorKind, Event, Exchange, Game, Garbage, Goal, GravityChoice,
    Lock, Match, MatchRules, Mode, ModeBuilder, ModeDraft, ModeFile, Move, MoveKind, Phase,
    PieceList, Placement, Position, Random, RandomizerKind, Ranking, Replay, ReplayFile,
    RotationSystem, Series, Session, Setup, Shape, Spin, Square, Stack, Standings, Start,
    Statistics, Step, Surrogate, Targeting, Tetromino, bot, control, polyominoes, relay, sort,
    study, text,
};
use polyfall_engine::{board, command, game, piece, position, random, replay, rules, versus};
