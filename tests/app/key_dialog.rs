use egui::Key::*;

use crate::window::{Window, setup};

fn configuring(mode: &str) -> Window {
    let mut window = Window::open(setup(mode, ""));
    window.click("Configure keys");
    window
}

#[test]
fn after_a_restart_the_new_key_moves_the_piece_and_the_old_one_does_not() {
    for (mode, old) in [("super", ArrowLeft), ("homerow", J), ("sprint", ArrowLeft)] {
        let mut window = configuring(mode);
        window.click("Move left");
        window.tap(&[G]);
        window.click("Save");
        assert!(window.file("keys.ron").contains("left: [\"G\""));
        let mut window = window.restart();
        window.start();
        let start = window.column();
        window.tap(&[old]);
        assert_eq!(window.column(), start);
        window.tap(&[G]);
        assert_eq!(window.column(), start - 1);
    }
}

#[test]
fn it_stops_the_game_and_cancel_changes_nothing() {
    let mut window = Window::playing("super", "");
    ["Configure keys", "W A S D"].iter().for_each(|label| window.click(label));
    window.wait(900);
    window.click("Cancel");
    assert!(
        window.row() == 0
            && window.shows("Move left: Left")
            && !window.folder.join("keys.ron").exists()
    );
}

#[test]
fn keys_are_added_removed_preset_and_restored() {
    let mut window = configuring("classic");
    assert!(window.shows("Turn left") && window.shows("Hold") && !window.shows("Turn right"));
    ["J K L", "Add a key for Drop"].iter().for_each(|label| window.click(label));
    window.tap(&[Enter]);
    ["Remove Esc from Pause", "Save"].iter().for_each(|label| window.click(label));
    assert!(
        ["Move left: J", "Turn left: K", "Drop: Space or Enter", "Pause: P"]
            .iter()
            .all(|label| window.shows(label))
    );
    ["Configure keys", "Restore defaults", "Save"].iter().for_each(|label| window.click(label));
    assert!(window.shows("Move left: Left") && window.shows("Pause: P or Esc"));
}

#[test]
fn a_key_in_use_is_pointed_out_and_moves_only_if_asked() {
    let mut window = configuring("super");
    for (answer, keeps) in [("Leave it", true), ("Use it for New game", false)] {
        window.click("New game");
        window.tap(&[Space]);
        assert!(window.shows("Space already does Drop."));
        window.click(answer);
        assert_eq!(
            (window.shows("Change Space for Drop"), window.shows("Change Space for New game")),
            (keeps, !keeps)
        );
    }
}

#[test]
fn a_clash_between_two_players_is_caught() {
    let mut window = configuring("super");
    ["Versus: right player", "Drop"].iter().for_each(|label| window.click(label));
    window.tap(&[W]);
    assert!(window.shows("W already does Turn right for the other player."));
    ["Leave it", "W A S D"].iter().for_each(|label| window.click(label));
    assert!(window.shows_part("The other player no longer has A, D"));
    window.click("Save");
    assert!(!window.restart().shows("Dismiss"));
}

#[test]
fn it_works_without_a_mouse() {
    let mut window = Window::open(setup("super", ""));
    window.tab_to("Menu");
    window.tap(&[Enter]);
    window.tab_to("Configure keys");
    window.tap(&[Enter, Enter, Escape, Space, ArrowUp, Enter]);
    window.tab_to("Save");
    window.tap(&[Enter]);
    assert!(window.shows("Move left: Up") && !window.shows_part("Turn right:"));
}

#[test]
fn handling_is_tried_where_it_is_set_and_then_applies() {
    let mut window = configuring("sprint");
    window.tab_to("Repeat rate");
    window.tap(&[ArrowLeft; 40]);
    assert!(window.shows("Repeat rate: at once to the wall"));
    window.tab_to("Soft drop");
    window.tap(&[ArrowRight; 50]);
    window.click("Try it with your keys");
    window.down(ArrowLeft);
    window.wait(170);
    assert!(window.shows("Trial piece in column 1"));
    window.up(ArrowLeft);
    window.tap(&[Escape]);
    window.click("Save");
    window.start();
    [ArrowLeft, ArrowDown].into_iter().for_each(|key| window.down(key));
    window.wait(167);
    assert!(window.column() == 0 && window.game().surrogate().unwrap().is_resting());
}

#[test]
fn escape_asks_before_it_drops_an_edit() {
    let mut window = configuring("super");
    window.click("W A S D");
    window.tap(&[Escape]);
    assert!(window.shows("Save your changes, or cancel to drop them?"));
    window.tap(&[Enter]);
    assert!(window.shows("Move left: A"));
    window.click("Configure keys");
    window.tap(&[Escape]);
    assert!(!window.shows("Restore defaults"));
}

#[test]
fn from_home_it_opens_on_the_game_that_home_plays_and_has_every_layout() {
    let mut window = Window::open(setup("homerow", ""));
    window.tap(&[Escape]);
    window.press("Keys");
    assert!(
        window.shows_part("These keys are for: Super") && window.shows("Change Left for Move left")
    );
    window.click("Home row");
    assert!(window.shows("Change J for Move left"));
    window.click("Modern");
    assert!(
        window.shows_part("Marathon, ") && window.shows_part("Sprint, ") && window.shows("Hint")
    );
    window.click("Move left");
    window.tap(&[G]);
    window.click("Save");
    let window = Window::in_folder(setup("sprint", ""), window.folder.clone());
    assert!(window.shows("Move left: G"));
}

#[test]
fn restoring_the_defaults_includes_the_handling() {
    let mut window = configuring("super");
    window.tab_to("Repeat rate");
    window.tap(&[ArrowLeft; 40]);
    assert!(window.shows("Repeat rate: at once to the wall"));
    window.click("Restore defaults");
    assert!(!window.shows("Repeat rate: at once to the wall"));
}
