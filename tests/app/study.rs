//! Reviews and statistics.

use egui::Key;
use polyfall::{
    Mode, Setup,
    bot::{Bot as _, SearchBot, View},
};

use crate::{training::play, window::Window};

#[test]
fn one_click_reviews_a_game_and_another_tries_a_move_again_with_the_same_pieces() {
    let mut window = Window::playing("sprint", "");
    window.tap(&[Key::Space]);
    let second = window.game().position();
    window.tap(&[Key::ArrowLeft]);
    window.wait(100);
    window.tap(&[Key::ArrowRight, Key::Space, Key::Space]);
    let fourth = window.game().position();
    window.lose();
    window.click("Review");
    window.wait_until(|window| window.shows_part("were the bot's choice"));
    assert!(
        window.shows("Worst moves")
            && window.shows_part("The bot")
            && window.shows("Finesse faults: 1")
    );
    window.press("#2");
    assert!(window.shows("Pressed: Move left, Move right, Drop") && window.shows("Shorter: Drop"));
    window.press("Try again from here");
    window.wait(1600);
    assert_eq!(window.game().position(), second);
    window.tap(&[Key::Space, Key::Space]);
    assert_eq!(window.game().position(), fourth);
    window.press("Review");
    assert!(window.shows("Piece 2"));
}

#[test]
fn a_game_that_is_studied_half_way_sets_no_record() {
    let mut window = Window::playing("marathon", "");
    window.tap(&[Key::Space]);
    window.click("Study this game");
    window.press("Open in the editor");
    window.tap(&[Key::Escape, Key::Escape]);
    window.lose();
    assert!(window.shows("Sets no record"));
}

#[test]
fn a_race_shows_its_splits_against_the_best_and_records_its_keys() {
    let mode: Mode =
        r#"(version: 1, base: "sprint", name: "short", goal: lines(4))"#.parse().unwrap();
    let mut window = Window::open(Setup::new(&mode, 1));
    let race = |window: &mut Window, dawdle_ms: u64| {
        window.wait(1500 + dawdle_ms);
        while let Some(view) = View::of(window.game()) {
            let choice = SearchBot::new().with_nodes(1).choose(&view).unwrap();
            play(window, choice);
        }
        window.wait(900);
    };
    window.tap(&[Key::Space]);
    race(&mut window, 500);
    assert!(window.shows_part("4 lines: 0:0") && window.shows_part("Keys a piece: "));
    window.eventually(|window| window.in_records("has_replay: true") == 1);
    assert_eq!((window.in_records("version: 3"), window.in_records("keys: ")), (1, 1));
    window.tap(&[Key::R]);
    race(&mut window, 200);
    assert!(window.shows("2 lines: −0.30") && window.shows("4 lines: −0.30"));
}

#[test]
fn the_history_has_a_trend_for_each_figure() {
    let game = |id: u32| {
        format!(
            r#"(id: {id}, at: {id}, mode: "sprint", difficulty: "normal", ranked_by: time, counts: true, ending: goal,
            score: 1, lines: 40, pieces: 100, ms: {id}0000, has_replay: false, keys: {id}00, faults: 0),"#
        )
    };
    let records = format!("(version: 3, games: [{}])", String::from_iter((1..=6).map(game)));
    let mut window =
        Window::with_files(crate::window::setup("sprint", ""), &[("records.ron", &records)]);
    window.click("Records");
    window.press("History");
    assert!(window.shows_part("mean of 5 games, now 0:40.000"));
    window.press("Keys a piece");
    assert!(window.shows_part("mean of 5 games, now 4.00") && window.shows("Export as CSV"));
}
