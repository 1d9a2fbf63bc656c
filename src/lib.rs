#![doc = include_str!("../README.md")]
//!
//! # Coordinates
//!
//! Columns count from 0 at the left, and rows from 0 at the top visible row. Hidden rows are negative.

// What only the program uses is judged in the build that has all of it.
#![cfg_attr(any(not(feature = "app"), target_arch = "wasm32"), allow(dead_code, unused_imports))]

#[cfg(feature = "app")]
pub mod app;
mod board;
pub mod bot;
#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
pub mod cli;
mod command;
pub mod control;
#[cfg(feature = "cli")]
mod document;
mod game;
#[cfg(feature = "app")]
mod input;
#[cfg(feature = "cli")]
mod json;
mod key_log;
#[cfg(feature = "cli")]
mod net;
mod piece;
mod position;
mod random;
mod replay;
mod rules;
mod sort;
#[cfg(feature = "cli")]
mod store;
pub mod study;
#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
mod tbp;
mod text;
mod versus;
#[cfg(feature = "widget")]
pub mod widget;

pub use board::{Board, Placement, Spin, Square, Stack};
pub use command::{Command, Step};
pub use game::{Ending, Event, Game, Phase, Setup, Statistics, Surrogate};
#[cfg(all(fuzzing, feature = "cli"))]
pub use net::fuzzing::fuzz_protocol;
pub use piece::{PieceList, Shape, polyominoes};
pub use position::{Garbage, Lock, Position};
pub use replay::{Move, MoveKind, Replay, Session};
pub use rules::{Goal, MatchRules, Mode, RandomizerKind, RotationSystem, Targeting};
#[cfg(all(fuzzing, feature = "cli"))]
pub use study::fuzzing::fuzz_study;
pub use text::{Error, ErrorKind, decode};
pub use versus::{Match, Series, Standings};
