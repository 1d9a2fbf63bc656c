//! Importing other games' files, which these tests generate.

mod controls;
mod damage;
mod keys;
mod matches;
mod tetrio_files;

use polyfall::{
    Replay,
    import::{self, Problem},
};
use serde_json::Value;

/// How many times to repeat a test on other seeds. `GAMES` raises it.
fn games(usual: u64) -> u64 {
    std::env::var("GAMES").map_or(usual, |games| games.parse().unwrap())
}

fn first_round(file: &Value) -> Result<Replay, Problem> {
    import::read(&file.to_string()).unwrap().rounds.remove(0).replay
}
