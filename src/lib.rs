#![doc = include_str!("../README.md")]
//!
//! # Coordinates
//!
//! Columns count from 0 at the left, and rows from 0 at the top visible row. Hidden rows are negative.

#[cfg(feature = "app")]
pub mod app;
#[cfg(all(feature = "app", not(target_arch = "wasm32")))]
mod associations;
#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
pub mod cli;
#[cfg(feature = "cli")]
mod client;
#[cfg(feature = "app")]
mod clock;
#[cfg(feature = "cli")]
mod entropy;
#[cfg(any(feature = "cli", feature = "widget"))]
mod formats;
#[cfg(feature = "import")]
pub mod import;
// Public only because the site's worker is a program of its own.
#[cfg(any(feature = "app", feature = "worker"))]
#[doc(hidden)]
pub mod jobs;
#[cfg(feature = "cli")]
mod json;
#[cfg(any(feature = "app", all(feature = "cli", not(target_arch = "wasm32"))))]
mod lan;
#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
mod online_bot;
#[cfg(all(fuzzing, feature = "cli"))]
mod online_fuzzing;
#[cfg(test)]
#[cfg(feature = "cli")]
mod online_tests;
#[cfg(feature = "app")]
mod profile;
#[cfg(feature = "cli")]
mod protocol;
#[cfg(feature = "render")]
pub mod render;
#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
mod server;
#[cfg(feature = "cli")]
mod store;
#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
mod tbp;
#[cfg(feature = "widget")]
pub mod widget;

#[cfg(all(fuzzing, feature = "cli"))]
pub use formats::fuzzing::fuzz_study;
#[cfg(all(fuzzing, feature = "cli"))]
pub use online_fuzzing::fuzz_protocol;
pub use polyfall_engine::{
    Board, Command, Ending, Error, ErrorKind, Event, Exchange, Game, Garbage, Goal, GravityChoice,
    Lock, Match, MatchRules, Mode, ModeBuilder, ModeDraft, ModeFile, Move, MoveKind, Phase,
    PieceList, Placement, Position, Random, RandomizerKind, Ranking, Replay, ReplayFile,
    RotationSystem, Series, Session, Setup, Shape, Spin, Square, Stack, Standings, Start,
    Statistics, Step, Surrogate, Targeting, Tetromino, bot, control, polyominoes, relay, sort,
    study, text,
};

/// Runs the examples in the library guide as doctests.
#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct LibraryGuide;
