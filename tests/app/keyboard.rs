//! Keyboards that differ from the usual one, and keys that are held at awkward moments.

use egui::{Key::*, Modifiers};

use crate::window::{Window, event, setup};

#[test]
fn on_dvorak_the_letters_in_the_legend_pause_and_restart() {
    let mut window = Window::playing("super", "");
    let tap = |window: &mut Window, printed, place| {
        window.frame(
            0,
            &[true, false].map(|down| event(printed, Some(place), down, Modifiers::NONE)),
        );
        window.wait(20);
    };
    window.tap(&[Space]);
    tap(&mut window, P, R);
    assert!(window.shows("Paused") && window.game().statistics().locked == 1);
    assert!(window.shows("Pause: P or Esc") && window.shows("New game: R"));
    tap(&mut window, R, O);
    assert_eq!(window.game().statistics().locked, 0);
}

#[test]
fn ctrl_r_is_left_to_the_browser() {
    let mut window = Window::playing("super", "");
    window.tap(&[Space]);
    window.frame(0, &[event(R, Some(R), true, Modifiers::CTRL)]);
    assert_eq!(window.game().statistics().locked, 1);
}

/// The platform sends the numpad's 4 and 6 as F30 and F32.
#[test]
fn the_numpad_has_keys_of_its_own_and_otherwise_acts_as_the_top_row() {
    let mut window = Window::with_files(
        setup("super", "T"),
        &[("keys.ron", include_str!("../samples/keys-2.ron"))],
    );
    assert!(window.shows("Move left: Numpad 4") && window.shows("Move right: 4 or 6"));
    window.start();
    for (key, column) in [(F30, 7), (Num4, 8), (F32, 9)] {
        window.tap(&[key]);
        assert_eq!(window.column(), column);
    }
}

#[test]
fn a_direction_held_through_the_countdown_or_a_pause_is_charged() {
    let mut window = Window::open(setup("sprint", "T"));
    window.tap(&[Space]);
    window.down(ArrowLeft);
    window.wait(1500 + 100);
    assert_eq!(window.column(), 0);
    window.up(ArrowLeft);
    window.tap(&[P]);
    window.down(ArrowRight);
    window.tap(&[P]);
    window.wait_until(|window| !window.shows_part("Starting in"));
    window.wait(300);
    assert_eq!(window.column(), 7);
}

#[test]
fn one_release_for_both_shifts_strands_neither() {
    let mut window = Window::open(setup("marathon", "").versus());
    window.start();
    let shift =
        |key, down| event(key, Some(key), down, Modifiers { shift: down, ..Modifiers::NONE });
    window.frame(0, &[shift(ShiftLeft, true), shift(ShiftRight, true), shift(ShiftRight, false)]);
    window.tap(&[Space]);
    let held = window.game().held();
    window.frame(0, &[shift(ShiftLeft, true)]);
    assert!(held.is_some() && window.game().held() != held);
}

#[test]
fn with_drop_on_no_key_the_game_starts_with_enter() {
    let keys = "(version: 1, layouts: {\"super\": {drop: [\"Pad1Up\"]}})";
    let mut window = Window::with_files(setup("super", ""), &[("keys.ron", keys)]);
    assert!(window.shows("Press Enter to start"));
    window.tap(&[Enter]);
    assert!(!window.shows_part("to start"));
}
