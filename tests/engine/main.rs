//! The library, through its public API alone.

mod bots;
mod cases;
mod control;
mod fumen;
mod generator;
mod history;
mod inputs;
mod keys;
mod matches;
mod mode_files;
mod modes;
mod patterns;
mod pieces;
mod pinned;
mod positions;
mod properties;
mod review;
mod rule_sets;
mod seeds;
mod solver;
mod strategies;
mod versus;

use polyfall::{Game, Mode, Setup, Step};

/// A game of a built-in mode with these pieces, separated by spaces, and rows on the floor.
fn setup(mode: &str, pieces: &str, rows: &[&str]) -> Setup {
    let mut setup = Setup::new(&Mode::named(mode).unwrap(), 0);
    if !pieces.is_empty() {
        setup = setup.with_pieces(words(pieces).join("\n").parse().unwrap()).unwrap();
    }
    if rows.is_empty() {
        setup
    } else {
        setup.with_stack(rows.join("\n").parse().unwrap()).unwrap()
    }
}

/// The words of `text`, with `left*3` written out.
fn words(text: &str) -> Vec<&str> {
    let repeated = |word| {
        let (word, times) = str::split_once(word, '*').unwrap_or((word, "1"));
        std::iter::repeat_n(word, times.parse().unwrap())
    };
    text.split_whitespace().flat_map(repeated).collect()
}

fn steps(script: &str) -> Vec<Step> {
    Step::script(&words(script).join(" ")).unwrap()
}

fn play(game: &mut Game, script: &str) {
    steps(script).into_iter().for_each(|step| _ = game.step(step));
}

fn played(setup: &Setup, script: &str) -> Game {
    let mut game = Game::start(setup);
    play(&mut game, script);
    game
}

/// The lowest `count` rows, top first.
fn floor(game: &Game, count: usize) -> Vec<String> {
    game.board()
        .to_string()
        .lines()
        .skip(game.board().height() as usize - count)
        .map(String::from)
        .collect()
}
