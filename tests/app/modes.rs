//! The mode menu, the form that makes a mode, and what the later modes store.

use egui::Key::*;
use polyfall::Mode;

use crate::window::{Window, setup};

#[test]
fn every_built_in_mode_is_in_one_group_of_the_menu() {
    let mut window = Window::at_home();
    window.press("Play");
    let mut found = Vec::new();
    for group in ["Big pieces", "Modern", "Races", "Challenges", "Old school"] {
        window.press(group);
        let is_listed =
            |mode: &&Mode| window.shows_part(&format!("{}: {}", mode.title(), mode.summary()));
        found.extend(Mode::built_in().iter().filter(is_listed).map(Mode::name));
    }
    assert!(found.len() == Mode::built_in().len() && !window.shows("Yours"), "{found:?}");
}

#[test]
fn the_form_tries_a_mode_without_keeping_it_and_then_saves_it() {
    let mut window = Window::open(setup("league", ""));
    window.press("Mode");
    window.press("Make a mode…");
    window.press("5 squares");
    window.press("Try it");
    assert_eq!(window.game().mode().shapes().len(), 7 + 18);
    assert!(!window.folder.join("modes/own-my-mode-1.ron").exists());

    let tried = window.game().mode().clone();
    window.press("Change or save…");
    window.press("Save");
    assert!(window.file("modes/own-my-mode-1.ron").parse::<Mode>().unwrap().has_same_rules(&tried));
    assert!(!window.shows("Change or save…"));
}

#[test]
fn escape_keeps_the_forms_changes_and_cancel_drops_them() {
    for (escapes, pieces) in [(true, 7 + 18), (false, 7)] {
        let mut window = Window::open(setup("league", ""));
        window.press("Mode");
        window.press("Make a mode…");
        window.press("5 squares");
        if escapes {
            window.tap(&[Escape])
        } else {
            window.press("Cancel")
        }
        window.press("Make a mode…");
        window.press("Try it");
        assert_eq!(window.game().mode().shapes().len(), pieces);
    }
}

#[test]
fn space_starts_a_mode_without_a_drop_and_escape_goes_home() {
    let mut window = Window::open(setup("retro", ""));
    window.tap(&[Escape]);
    assert!(window.shows_part("Play Super"));
    let mut window = Window::open(setup("retro", ""));
    assert!(window.shows("Press Space to start"));
    window.tap(&[Space]);
    assert!(!window.shows_part("to start"));
}

#[test]
fn zen_is_ended_from_its_pause() {
    let mut window = Window::playing("zen", "");
    window.tap(&[Space, Escape]);
    window.press("End this game");
    assert!(window.shows("Play again") && !window.shows_part("Continue"));
}

#[test]
fn a_players_mode_keeps_a_name_that_a_later_mode_has_too() {
    let own = include_str!("../samples/mode-2.ron").replace("wide-league", "zen");
    let mut window = Window::with_files(None, &[("modes/zen.ron", &own)]);
    for (group, title, width) in [("Yours", "zen", 12), ("Modern", "Zen", 10)] {
        window.press(if window.shows("Menu") { "Mode" } else { "Play" });
        window.press(group);
        window.click_part(&format!("{title}:"));
        assert_eq!(window.game().mode().width(), width);
    }
}

#[test]
fn a_game_of_a_later_mode_is_resumed() {
    let mut window = Window::playing("league", "");
    window.tap(&[ArrowLeft, Space]);
    window.wait(100);
    let board = window.game().board().clone();
    let mut window = window.restart();
    window.press("Resume game");
    assert!(window.game().board() == &board && board.stack_height() > 0);
}

#[test]
fn stored_handling_turns_a_piece_as_it_appears() {
    let files = [("keys.ron", include_str!("../samples/keys-3.ron"))];
    let mut window = Window::with_files(setup("practice", "O I"), &files);
    window.start();
    window.down(ArrowUp);
    window.tap(&[Space]);
    window.wait(20);
    assert_eq!(window.game().piece().unwrap().shape().height(), 4);
}

#[test]
fn stored_combos_and_grades_are_listed() {
    let files = [("records.ron", include_str!("../samples/records-2.ron"))];
    let mut window = Window::with_files(None, &files);
    window.press("Records");
    window.press("Latest games");
    assert!(window.shows("17") && window.shows("Grade 4, Topped out"));
}
