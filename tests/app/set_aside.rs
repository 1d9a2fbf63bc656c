//! Whatever replaces an unfinished game sets it aside, and only a new game ends it.

use egui::Key::*;

use crate::window::{Window, setup};

fn paused() -> Window {
    let mut window = Window::playing("marathon", "");
    window.tap(&[ArrowLeft, Space, Space]);
    window.wait(1200);
    window.tap(&[P]);
    window
}

fn press_all(window: &mut Window, names: &[&str]) {
    window.click("Menu");
    names.iter().for_each(|name| window.press(name));
}

fn open_file(window: &mut Window, text: &str) {
    window.drop_file(text);
    window.eventually(|window| !window.shows("Paused"));
    window.settle();
}

#[test]
fn every_way_to_another_game_leaves_the_paused_one_to_be_resumed() {
    type Way = fn(&mut Window);
    let ways: [(&str, Way); 9] = [
        ("lesson", |window| press_all(window, &["Home", "Lesson"])),
        ("puzzle", |window| press_all(window, &["Home", "Study", "Spins 1 · Easy"])),
        ("stage", |window| {
            press_all(window, &["Home", "Journey"]);
            window.click_part("Stage 1. ");
        }),
        ("mode", |window| press_all(window, &["Mode", "Races", "Sprint"])),
        ("review", |window| {
            press_all(window, &["Study this game", "Review"]);
            window.eventually(|window| window.shows("Try again from here"));
            window.press("Try again from here");
        }),
        ("replay", |window| {
            open_file(window, include_str!("../samples/replay-1.ron"));
            window.press("Play on from here");
        }),
        ("board file", |window| open_file(window, "LLL_____SS\n")),
        ("piece file", |window| open_file(window, "TIO\n")),
        ("mode file", |window| open_file(window, include_str!("../samples/mode-1.ron"))),
    ];
    for (name, way) in ways {
        let mut window = paused();
        let left = window.game().clone();
        way(&mut window);
        assert!(
            window.game() != &left && window.shows("Your paused game waits under Records."),
            "{name}"
        );
        let mut window = window.restart();
        assert_eq!(window.in_records("marathon"), 0, "{name}");
        // The latest is listed first, so this is the oldest.
        window.press("Resume game");
        assert_eq!(window.game(), &left, "{name}");
    }
}

#[test]
fn the_home_screen_leads_back_to_a_game_that_was_set_aside() {
    let mut window = paused();
    let left = window.game().clone();
    press_all(&mut window, &["Home", "Lesson"]);
    window.click("Home");
    window.eventually(|window| window.shows("Resume: Unfinished: 1"));
    ["Resume", "Resume game"].iter().for_each(|name| window.press(name));
    assert_eq!(window.game(), &left);
}

#[test]
fn a_new_game_ends_the_one_before() {
    let mut window = paused();
    window.click("New game");
    let window = window.restart();
    assert!(window.in_records("ending: None") == 1 && !window.shows("Resume game"));
}

#[test]
fn a_game_that_is_set_aside_while_the_disk_fails_is_written_once_it_can_be() {
    let scratch = tempfile::tempdir().unwrap();
    let obstacle = scratch.path().join("obstacle");
    std::fs::write(&obstacle, "").unwrap();
    let mut window = Window::in_folder(setup("marathon", ""), obstacle.join("folder"));
    window.start();
    window.tap(&[Space]);
    window.wait(1200);
    window.tap(&[P]);
    let left = window.game().clone();
    press_all(&mut window, &["Home", "Lesson"]);
    window.eventually(|window| {
        window.shows_part("Your paused game") || window.shows_part("Not saved.")
    });
    window.wait(5000);
    window.eventually(|window| window.shows_part("Not saved."));
    std::fs::remove_file(obstacle).unwrap();
    window.eventually(|window| !window.shows_part("Not saved."));
    let mut window = window.restart();
    window.press("Resume game");
    assert_eq!(window.game(), &left);
}

#[test]
fn importing_an_export_again_does_not_bring_back_a_game_that_has_been_finished() {
    let export = include_str!("../samples/data-1.ron");
    let mut window = Window::open(setup("super", ""));
    for is_first in [true, false] {
        window.drop_file(export);
        window.eventually(|window| {
            window.shows_part("imported") || window.shows_part("Next warning")
        });
        window = window.restart();
        assert_eq!(window.shows("Resume game"), is_first);
        if is_first {
            window.click("Resume game");
            window.tap(&[P]);
            window.lose();
            window = window.restart();
        }
    }
    assert_eq!(window.in_records("counts: true"), 2);
}

#[test]
fn a_copy_of_a_finished_game_sets_no_second_record_and_leaves_the_first() {
    let window = paused().restart();
    let copy = window.file("resume.ron");
    let mut window = window.restart();
    for _ in 0..2 {
        window.click("Resume game");
        window.tap(&[P]);
        window.lose();
        window = window.restart();
        std::fs::write(window.folder.join("resume.ron"), &copy).unwrap();
        window = window.restart();
    }
    assert_eq!((window.in_records("counts: true"), window.in_records("(assisted)")), (1, 1));
}

#[test]
fn a_resumed_race_has_its_ghost() {
    let mut window = Window::at_home();
    window.drop_file(include_str!("../samples/replay-1.ron"));
    window.eventually(|window| window.shows("Save replay"));
    ["Study this game", "Race its ghost"].iter().for_each(|name| window.press(name));
    window.start();
    window.wait(900);
    window.tap(&[P]);
    let figures = |window: &Window| {
        use egui_kittest::kittest::{NodeT as _, Queryable as _};
        let boards = window.harness.query_all_by_label_contains("Playground");
        Vec::from_iter(boards.map(|node| node.accesskit_node().label()))
    };
    let before = figures(&window);
    let mut window = window.restart();
    window.press("Resume game");
    assert_eq!((before.len(), figures(&window)), (2, before));
}
