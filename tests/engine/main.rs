//! The library, through its public API alone.

mod analysis;
mod bots;
mod cases;
mod coach;
mod control;
mod drills;
mod fumen;
mod generator;
mod hands;
mod history;
mod inputs;
mod keys;
mod matches;
mod mode_files;
mod modes;
mod patterns;
mod pieces;
mod pinned;
mod placements;
mod positions;
mod properties;
mod review;
mod rule_sets;
mod seeds;
mod solver;
mod strategies;
mod versus;

use polyfall::{Event, Game, Lock, Mode, Setup, Step};

/// A setup of a built-in mode. `pieces` are separated by spaces, and `rows` lie on the floor.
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

/// The words of `text`. A word such as `left*3` becomes `left` three times.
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

/// The first lock among these events.
fn locked(events: &[Event]) -> Option<Lock> {
    events.iter().find_map(|event| if let Event::Locked(lock) = event { Some(*lock) } else { None })
}

/// Whether the mode's timer raises a row of garbage during these steps.
fn meets_timed_row(game: &Game, steps: &[Step]) -> bool {
    let mut copy = game.clone();
    steps.iter().for_each(|&step| _ = copy.step(step));
    copy.timed_rows() > game.timed_rows()
}

/// The same setup, in a copy of its mode whose timer raises no garbage.
fn without_garbage_timer(setup: &Setup) -> Setup {
    let text = setup.mode().to_string();
    let Some((before, timer)) = text.split_once("timer: (") else { return setup.clone() };
    let mode = format!("{before}timer: None{}", timer.split_once(')').unwrap().1).parse().unwrap();
    let stack = Game::start(setup).board().stack();
    Setup::new(&mode, setup.seed()).with_stack(stack).unwrap()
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
