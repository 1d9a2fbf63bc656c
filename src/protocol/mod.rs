//! Online play. `docs/protocol.md` has the messages, and `docs/online.md` the limits.
//!
//! The client and the hub are state machines that take messages and the time. Sockets stay in
//! `socket` and `server`.

mod address;
#[cfg(not(target_arch = "wasm32"))]
mod bot;
mod client;
mod connection;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod database;
#[cfg(fuzzing)]
pub(crate) mod fuzzing;
#[cfg(not(target_arch = "wasm32"))]
mod hub;
mod message;
pub(crate) mod ranked;
mod room;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod server;
#[cfg(test)]
mod simulation;
mod socket;
#[cfg(not(target_arch = "wasm32"))]
mod tls;

pub(crate) use address::{Address, Link};
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use bot::BotPlayer;
pub(crate) use client::{Client, Notice, Play, Room, Status};
pub(crate) use connection::Connection;
pub(crate) use message::{ClientMessage, MatchResult};
pub(crate) use room::{
    Handicap, Kind, Listing, MAX_CHAT, MAX_NAME, MAX_PLAYERS, MAX_TEAMS, Member, Obstacle,
    RoomCode, RoomState, Settings, check_name, mode_text, plain_line,
};

/// The version of the protocol.
const VERSION: u32 = 1;
/// How far a client plays past the last time that it heard from the server, and so the longest
/// that it may leave an offer untaken.
const HORIZON_MS: u64 = 4000;
/// How long a silent player keeps their seat: a drop of 30 s, and time to dial again on a slow line.
const GRACE_MS: u64 = 40_000;
/// The most bytes in a client's message.
const MAX_MESSAGE: usize = 64 << 10;
/// How many of HTTP's redirects a request follows.
#[cfg(not(target_arch = "wasm32"))]
const MAX_REDIRECTS: u32 = 5;
/// For commands and for pieces: how many a game may have had at its start, and more in each second.
const COMMAND_RATE: (u64, u64) = (3000, 300);
const PIECE_RATE: (u64, u64) = (40, 30);

/// Fails if a command may not come yet: the game's `commands`th, after so many `pieces` were dropped.
pub(crate) fn check_pace(commands: u64, pieces: u64, clock_ms: u64) -> Result<(), String> {
    let allowed = |(at_once, each_second): (u64, u64)| at_once + each_second * clock_ms / 1000;
    if commands > allowed(COMMAND_RATE) || pieces >= allowed(PIECE_RATE) {
        let (commands, pieces) = (COMMAND_RATE.1, PIECE_RATE.1);
        return Err(format!("a game may have {commands} commands and {pieces} pieces a second"));
    }
    Ok(())
}

/// Short enough to read out, and for any language's numbers.
fn new_seed(entropy: u64) -> u64 {
    entropy % 1_000_000_000
}

/// Bits from the system that nobody can guess.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn entropy() -> u64 {
    getrandom::u64().expect("every desktop has a source of random numbers")
}

/// Bits from the browser that nobody can guess.
#[cfg(target_arch = "wasm32")]
pub(crate) fn entropy() -> u64 {
    let (mut bytes, crypto) = ([0; 8], web_sys::window().and_then(|window| window.crypto().ok()));
    let filled = crypto.and_then(|crypto| crypto.get_random_values_with_u8_array(&mut bytes).ok());
    filled.expect("every browser has a source of random numbers");
    u64::from_le_bytes(bytes)
}

/// A secret by which a client is known again after a drop.
pub(crate) fn new_key(mut entropy: impl FnMut() -> u64) -> String {
    format!("{:016x}{:016x}", entropy(), entropy())
}
