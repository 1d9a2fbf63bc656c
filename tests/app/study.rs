//! Reviews and statistics.

use egui::Key;
use egui_kittest::kittest::Queryable as _;
use polyfall::{
    Command, Mode, Setup,
    bot::{Bot as _, SearchBot, View},
};

use crate::{
    coach::{blunder, find_best_move},
    training::play,
    window::Window,
};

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
    let row = window.row();
    window.wait(5000);
    assert_eq!((window.game().position(), window.row()), (second.clone(), row), "it has no clock");
    for main_button in ["Try again", "Show the answer"] {
        blunder(&mut window);
        assert!(window.shows_part("This covers "));
        assert!(window.harness.get_by_label(main_button).is_focused());
        window.wait(900);
        window.tap(&[Key::Enter]);
        assert_eq!(window.game().position(), second);
    }
    assert!(window.shows_part("outline"));
    find_best_move(&mut window);
    window.press("Play on from here");
    while window.game().position().current() != fourth.current() {
        window.tap(&[Key::Space]);
    }
    assert!(window.game().position().queue().eq(fourth.queue()));
    window.press("Review");
    assert!(window.shows("Piece 2"));
}

/// Three squares in Practice: one held to the wall with a slow repeat, one tapped there, and one
/// that goes to the wall and most of the way back.
fn three_squares() -> Window {
    let keys = "(version: 1, handling: {solo: (delay_ms: 167, interval_ms: 67, soft_drop: times(20), misdrop_guard: true)})";
    let squares = ["O"; 40].join(" ");
    let mut window =
        Window::with_files(crate::window::setup("practice", &squares), &[("keys.ron", keys)])
            .with_more_figures();
    let hold_left = |window: &mut Window| {
        window.down(Key::ArrowLeft);
        window.wait(400);
        window.up(Key::ArrowLeft);
    };
    window.start();
    hold_left(&mut window);
    window.tap(&[Key::Space]);
    window.tap(&[Key::ArrowLeft; 4]);
    window.tap(&[Key::Space]);
    hold_left(&mut window);
    window.tap(&[Key::ArrowRight; 3]);
    window.tap(&[Key::Space]);
    window
}

/// Opens the review, which must have as many faults as the game shows.
fn review_with(window: &mut Window, faults: u32) {
    let label = format!("Finesse faults: {faults}");
    assert!(window.shows(&label), "in play");
    window.click("Study this game");
    window.press("Review");
    window.wait_until(|window| window.shows_part("the bot's choice"));
    assert!(
        (0..10).all(|other| window.shows(&format!("Finesse faults: {other}")) == (other == faults))
    );
}

#[test]
fn the_review_tells_held_keys_from_taps_as_they_were_pressed() {
    let mut window = three_squares();
    review_with(&mut window, 2);
    window.press("#2");
    assert!(window.shows("Pressed: Move left, Move left, Move left, Move left, Drop"));
    assert!(window.shows("Shorter: Left to the wall, Drop"));
    window.press("#3");
    assert!(window.shows("Pressed: Left to the wall, Move right, Move right, Move right, Drop"));
}

#[test]
fn faults_and_keys_outlast_a_restart_and_go_with_a_piece_that_is_undone() {
    let mut window = three_squares();
    assert!(window.shows("Keys a piece: 4.00"));
    // The piece in play has two presses so far.
    window.tap(&[Key::ArrowLeft, Key::ArrowRight]);
    let mut window = window.restart();
    window.click("Resume game");
    assert!(window.shows("Keys a piece: 4.00") && window.shows("Finesse faults: 2"));
    window.tap(&[Key::P, Key::Space]);
    assert!(window.shows("Keys a piece: 3.75") && window.shows("Finesse faults: 3"));
    window.tap(&[Key::U, Key::U]);
    assert!(window.shows("Keys a piece: 3.50"));
    review_with(&mut window, 1);
}

#[test]
fn taking_over_a_replay_counts_the_pieces_whose_keys_are_known() {
    let mut script = polyfall::Session::new(&crate::window::setup("practice", ""));
    for command in [Command::Left, Command::Right, Command::Drop].repeat(3) {
        script.apply(command);
        script.advance(100);
    }
    // Its fourth piece has had two presses.
    let with_keys = include_str!("../samples/replay-6.ron");
    for (replay, keys, faults) in
        [(&*script.replay().to_string(), "3.00", 1), (with_keys, "4.25", 3)]
    {
        let mut window = Window::at_home().with_more_figures();
        window.drop_file(replay);
        window.wait_until(|window| window.shows("Play on from here"));
        window.tap(&[Key::End]);
        window.click("Play on from here");
        window.tap(&[Key::P, Key::ArrowLeft, Key::ArrowRight, Key::Space]);
        assert!(window.shows(&format!("Keys a piece: {keys}")), "{keys}");
        review_with(&mut window, faults);
    }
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
    assert_eq!((window.in_records("version: 4"), window.in_records("keys: ")), (1, 1));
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
