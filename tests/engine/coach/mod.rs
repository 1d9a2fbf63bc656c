//! The review's reasons, its turning point, and the profile over many games.
//!
//! Set `GAMES` to play more games and `SEED` to play others. Pass `--nocapture` to see the figures.

mod boards;
mod habits;
mod meaning;
mod reasons;
mod report;
mod turning_point;
mod verdicts;

use polyfall::{Replay, study::Review};

fn seeds(usual_games: u64) -> std::ops::Range<u64> {
    let number = |name, usual| std::env::var(name).map_or(usual, |text| text.parse().unwrap());
    let first = number("SEED", 100);
    first..first + number("GAMES", usual_games)
}

fn reviewed(replay: &Replay) -> Review {
    let mut review = Review::new(replay).unwrap();
    review.finish();
    review
}
