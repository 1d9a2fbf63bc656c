//! Opponents with a pace, the ladder, and the records of matches.

use egui::Key::*;

use crate::window::{Window, setup};

const TWO_MATCHES: [(&str, &str); 1] = [("records.ron", include_str!("../samples/records-4.ron"))];

#[test]
fn the_records_give_each_match_its_opponent_result_and_figures_and_plot_them() {
    let mut window = Window::with_files(None, &TWO_MATCHES);
    window.click("Records");
    assert!(window.shows("Won 1, lost 1") && window.shows("Won against Easy bot (0.3/s)"));
    // Online it is somebody's name, whatever it looks like.
    assert!(window.shows("Lost to easy@0.7"));
    assert!(window.shows_part("Attack 20.0 a minute, 0.25 a piece · VS 40.0"));
    window.click("VS score");
    assert!(window.shows_part("Plot of VS score"));
}

#[test]
fn the_ladder_remembers_a_win_in_its_mode_and_a_loss_is_recorded_but_climbs_nothing() {
    let mut window = Window::with_files(setup("marathon", ""), &TWO_MATCHES);
    ["Home", "Versus: Bots, or a friend"].iter().for_each(|label| window.click(label));
    window.eventually(|window| window.shows_part("Sends about "));
    window.click("Ladder");
    assert!(window.shows("1 of 10 beaten") && window.shows_part("0.3 pieces a second: Beaten"));
    window.click_part("2. Easy bot");
    window.start();
    window.lose();
    assert!(window.shows("Easy bot (0.7/s): Winner") && !window.shows("Next opponent"));
    let mut window = window.restart();
    assert_eq!(window.in_records(r#"["easy@0.7"], is_online: false, outcome: lost"#), 1);
    ["Home", "Versus: Bots, or a friend", "Ladder"].iter().for_each(|label| window.click(label));
    assert!(window.shows("1 of 10 beaten"));
}

#[test]
fn a_win_by_the_demo_leads_on_but_is_not_the_players() {
    let mut window = Window::open(setup("marathon", ""));
    ["Home", "Versus: Bots, or a friend", "Ladder"].iter().for_each(|label| window.click(label));
    window.click_part("1. Easy bot");
    window.start();
    window.click("Demo");
    window.wait_until(|window| window.game().ending().is_some());
    window.wait(900);
    window.click("Next opponent");
    assert!(window.shows_part("Easy bot (0.7/s)"));
    window.tap(&[Escape]);
    let mut window = window.restart();
    ["Home", "Versus: Bots, or a friend", "Ladder"].iter().for_each(|label| window.click(label));
    assert!(window.shows("0 of 10 beaten"));
}
