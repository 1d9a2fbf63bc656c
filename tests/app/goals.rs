//! What Super gives to play for: goals, rewards, the best game's pace, and the way on from a result.

use egui::Key::*;

use crate::window::{Window, setup};

const NEARLY_FOUR: [(&str, &str); 1] = [("gallery.ron", include_str!("../samples/gallery-2.ron"))];

#[test]
fn goals_count_pieces_are_announced_and_carry_over_to_the_next_start() {
    let mut window = Window::playing("super", "");
    assert!(window.shows("Place 5 pieces: 0 of 5"));
    window.tap(&[Space; 5]);
    assert!(window.shows("Goal done: Place 5 pieces") && window.shows_part("Fullest row: "));
    window.tap(&[Space, Space]);
    window.wait(3100);
    assert!(!window.shows_part("Goal done"));
    let mut window = window.restart();
    window.click("Start afresh");
    assert!(window.shows_part(" pieces: 2 of "), "{:?}", window.harness.root());
}

#[test]
fn neither_the_demo_nor_a_piece_file_brings_a_goal_nearer() {
    let mut window = Window::playing("super", "");
    window.click("Demo");
    window.wait_until(|window| window.game().statistics().locked > 6);
    window.tap(&[Enter]);
    assert!(window.shows("Place 5 pieces: 0 of 5"));
    assert!(!Window::playing("super", "O O O").shows_part("Place 5 pieces"));
}

#[test]
fn the_fourth_goal_opens_a_backdrop_that_settings_then_offers() {
    let mut window = Window::with_files(setup("super", ""), &NEARLY_FOUR);
    let offers_aurora = |window: &mut Window| {
        ["Settings", "Looks"].iter().for_each(|label| window.click(label));
        assert!(window.shows("Waves") && !window.shows("Studs"));
        let is_offered = window.shows("Aurora");
        window.tap(&[Escape]);
        is_offered
    };
    assert!(window.shows("Lay 60 squares: 30 of 60") && !offers_aurora(&mut window));
    window.start();
    while !window.shows("Unlocked: Backdrop “Aurora”") {
        assert!(window.game().statistics().locked < 8);
        window.tap(&[Space]);
    }
    assert!(offers_aurora(&mut window));
}

#[test]
fn a_first_result_names_no_faults_and_leads_to_an_easier_mix_or_the_journey() {
    for (button, mode, difficulty) in
        [("Try an easier mix", "super", "easy"), ("Start the journey", "stage-1", "normal")]
    {
        let mut window = Window::playing("super", "");
        window.lose();
        assert!(window.shows_part("Goals done in this game") && !window.shows_part("Finesse"));
        window.click(button);
        let setup = window.game().setup();
        assert_eq!((setup.mode().name(), setup.difficulty()), (mode, difficulty));
    }
}

#[test]
fn the_best_games_pace_is_the_line_to_beat() {
    let mut window = Window::playing("marathon", "");
    assert!(!window.shows_part("Against your best"));
    window.lose();
    let best = window.game().statistics().score;
    let mut window = window.restart();
    window.start();
    window.wait(100);
    assert!(window.shows(&format!("Against your best: −{best}")), "{:?}", window.harness.root());
}

#[test]
fn only_a_first_modern_game_offers_colours_and_handling_and_both_are_kept() {
    assert!(!Window::open(setup("super", "")).shows("Expert"));
    let mut window = Window::open(setup("sprint", ""));
    ["Standard", "Expert"].iter().for_each(|label| window.click(label));
    window.start();
    window.down(ArrowLeft);
    window.wait(110);
    assert_eq!(window.column(), 0);
    window.up(ArrowLeft);
    window.lose();
    let window = window.restart();
    assert!(window.shows_part("to start") && !window.shows("Expert"));
    assert!(window.file("settings.ron").contains("standard_colours: true"));
    assert!(window.file("keys.ron").contains("interval_ms: 0"));
}

#[test]
fn the_goals_show_during_play_or_where_the_board_fills_a_phone_in_a_pause() {
    for mode in ["super", "super-plus"] {
        for size in [[1180.0, 700.0], [1000.0, 700.0], [390.0, 760.0], [844.0, 390.0]] {
            let mut window = Window::playing(mode, "");
            window.harness.set_size(size.into());
            window.wait(50);
            let is_full = mode == "super-plus" && size[0] < 400.0;
            assert_eq!(window.shows_part("Place 5 pieces"), !is_full, "{mode} at {size:?}");
            window.tap(&[Escape]);
            assert!(window.shows_part("Place 5 pieces"), "{mode} at {size:?}, paused");
        }
    }
}
