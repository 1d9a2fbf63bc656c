use egui::Key::*;
use polyfall::Setup;

use crate::window::{Window, setup};

const MARATHON: &str = include_str!("../../config/modes/marathon.ron");

fn latest(window: Window) -> Window {
    let mut window = window.restart();
    window.tap(&[Escape]);
    ["Records", "Latest games"].iter().for_each(|label| window.click(label));
    window
}

#[test]
fn two_windows_keep_both_sets_of_records_each_with_its_replay() {
    let mut first = Window::open(setup("marathon", ""));
    let mut second = first.twin();
    first.set_a_record();
    second.set_a_record();
    first.set_a_record();
    drop(second);
    let mut first = first.restart();
    assert_eq!(first.in_records("counts: true"), 3);
    first.click("Records");
    first.click("History");
    assert!(first.shows_part("Plot of Score"));
    first.click("Best");
    first.click_part("Watch 3.");
    first.tap(&[End]);
    assert!(first.game().ending().is_some());
}

#[test]
fn each_game_says_how_it_ended_and_a_race_that_was_not_won_has_no_time() {
    let mut abandoned = Window::playing("dig", "");
    abandoned.wait(369);
    abandoned.tap(&[Space, R]);
    let mut lost = Window::open(setup("sprint", "").versus());
    lost.start();
    lost.lose();
    let mut assisted = Window::playing("marathon", "T T T");
    assisted.lose();
    for (window, remark, watch) in [
        (abandoned, "Abandoned", "Watch Dig"),
        (lost, "Versus, topped out", "Watch Sprint"),
        (assisted, "Out of pieces, assisted", "Watch Marathon, normal"),
    ] {
        let window = latest(window);
        assert!(window.shows(remark) && window.shows_part(watch), "{remark}");
        assert!(!window.shows_part(&format!("{watch} 0:")), "{remark}");
    }
}

#[test]
fn a_reworded_mode_keeps_its_table_and_other_rules_get_their_own() {
    let own = MARATHON.replace("\"marathon\"", "\"own\"");
    for (before, from, to, shares_table) in [
        (MARATHON, "The modern game", "Ours", true),
        (MARATHON, "previews: 5", "previews: 4", false),
        (&own, "The modern game", "Ours", true),
        (&own, "100, 300", "100, 9300", false),
    ] {
        assert!(before.contains(from));
        let mut window = Window::open(Setup::new(&before.parse().unwrap(), 1));
        window.set_a_record();
        let window = window.restart();
        let edited = Setup::new(&before.replace(from, to).parse().unwrap(), 1);
        let edited = Window::in_folder(edited, window.folder.clone());
        assert_eq!(edited.shows_part("Best: "), shares_table, "{to}");
    }
}

#[test]
fn an_older_releases_records_of_an_own_mode_stay_with_its_rules() {
    let mut window =
        Window::open(Setup::new(&MARATHON.replace("\"marathon\"", "\"own\"").parse().unwrap(), 1));
    window.set_a_record();
    let window = window.restart();
    let filed = window.file("records.ron");
    let fingerprint = &filed[filed.find(" #").unwrap()..][..8];
    std::fs::write(window.folder.join("records.ron"), filed.replace(fingerprint, "")).unwrap();
    let mut window = window.restart();
    window.eventually(|window| window.shows_part("Best: "));
    assert_eq!(window.file("records.ron"), filed);
}

#[test]
fn replays_that_nothing_lists_are_found_and_the_oldest_can_be_watched() {
    let names = Vec::from_iter((0..65).map(|id| format!("replays/{id:016x}.ron")));
    let replay = include_str!("../samples/replay-1.ron");
    let files = Vec::from_iter(names.iter().map(|name| (name.as_str(), replay)));
    let mut window = latest(Window::with_files(setup("super", ""), &files));
    ["Older", "Older"].iter().for_each(|label| window.click(label));
    assert!(window.shows("Page 3 of 3"));
    window.click_part("Watch ");
    assert!(window.shows("Save replay"));
}

#[test]
fn it_opens_on_a_table_that_has_a_result() {
    let mut window = Window::open(setup("marathon", ""));
    window.set_a_record();
    let window = window.restart();
    let mut home = Window::in_folder(None, window.folder.clone());
    home.press("Records");
    assert!(home.shows_part("Watch 1."));
}

#[test]
fn a_zen_game_that_is_ended_was_finished() {
    let mut window = Window::playing("zen", "");
    window.tap(&[Space, Escape]);
    window.press("End this game");
    assert!(latest(window).shows("Finished, no record"));
}

#[test]
fn a_result_highlights_the_winners_name() {
    let mut window = Window::open(setup("marathon", "").versus());
    window.start();
    window.lose();
    let accent = window.harness.ctx.global_style().visuals.selection.bg_fill;
    let highlighted =
        window.harness.output().shapes.iter().filter_map(|clipped| match &clipped.shape {
            egui::Shape::Text(text) if text.fallback_color == accent => Some(text.galley.text()),
            _ => None,
        });
    assert_eq!(
        Vec::from_iter(highlighted.filter(|text| text.contains("player"))),
        ["Right player (1)"]
    );
}
