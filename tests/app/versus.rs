//! Opponents with a pace, the ladder, and the records of matches.

use polyfall::bot::{Bot as _, SearchBot, View};

use crate::{
    training::play,
    window::{Window, setup},
};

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

fn on_the_first_rung() -> Window {
    let mut window = Window::open(setup("marathon", ""));
    ["Home", "Versus: Bots, or a friend", "Ladder"].iter().for_each(|label| window.click(label));
    window.click_part("1. Easy bot");
    window.start();
    window
}

/// Opens the ladder in a new window, where no mode has been chosen.
fn ladder_after(window: Window) -> Window {
    let window = window.restart();
    let mut home = Window::in_folder(None, window.folder.clone());
    ["Versus: Bots, or a friend", "Ladder"].iter().for_each(|label| home.click(label));
    home
}

#[test]
fn a_win_leads_to_the_next_opponent_and_is_remembered() {
    let mut window = on_the_first_rung();
    while let Some(view) = View::of(window.game()) {
        let choice = SearchBot::new().with_nodes(300).choose(&view).unwrap();
        play(&mut window, choice);
        window.frame(300, &[]);
    }
    window.wait(900);
    window.click("Next opponent");
    assert!(window.shows_part("Easy bot (0.7/s)") && ladder_after(window).shows("1 of 10 beaten"));
}

#[test]
fn a_win_by_the_demo_or_a_partner_climbs_nothing() {
    let mut demo = on_the_first_rung();
    demo.click("Demo");
    let files = [(
        "records.ron",
        &*TWO_MATCHES[0].1.replace("is_online: false", "partners: 1, is_online: false"),
    )];
    demo.wait_until(|window| window.game().ending().is_some());
    demo.wait(900);
    assert!(demo.shows("Sets no record") && !demo.shows("Next opponent"));
    for window in [demo, Window::with_files(None, &files)] {
        assert!(ladder_after(window).shows("0 of 10 beaten"));
    }
}
