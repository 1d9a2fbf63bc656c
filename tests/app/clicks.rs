//! Clicks, taps and keys that come just as a button appears, and what a screen reader hears of it.

use egui::{Key, output::OutputEvent};
use egui_kittest::kittest::{NodeT as _, Queryable as _};

use crate::window::{Window, setup};

#[test]
fn taps_that_go_on_after_a_top_out_press_nothing_and_ending_the_series_asks() {
    let mut window = Window::open(setup("marathon", "").versus());
    window.start();
    while window.game().ending().is_none() {
        window.tap(&[Key::Space]);
    }
    window.wait(50);
    let end_match = window.place_of("End match");
    for _ in 0..6 {
        window.wait(300);
        window.tap_at(end_match);
        assert!(window.shows("End match"));
    }
    window.wait(900);
    window.tap_at(end_match);
    assert!(window.shows("Give up the series?"));
    window.click("Keep the series");
    window.click("Next game");
    assert!(window.shows("Wins: 1 of 2"));
}

#[test]
fn the_second_half_of_a_double_click_does_not_press_what_the_first_has_opened() {
    let mut window = Window::playing("marathon", "");
    window.tap(&[Key::Space]);
    window.click("Menu");
    let (home, seed) = (window.place_of("Configure keys"), window.game().setup().seed());
    window.tap(&[Key::Escape]);
    window.wait(600);
    // The pause card's button opens the menu, and some button of the menu is then under the pointer.
    let more = window.place_of("More…");
    window.click_at(more);
    let buttons = window.harness.query_all_by_role(egui::Role::Button);
    let covering = buttons.rev().find(|node| node.rect().expand(8.0).contains(more)).unwrap();
    let second = covering.rect().shrink(2.0).clamp(more);
    window.wait(150);
    window.click_at(second);
    assert!(window.place_of("Configure keys") == home && window.game().setup().seed() == seed);
    window.wait(600);
    window.click_at(second);
    assert!(!window.shows("Study this game") || !window.shows("Configure keys"));
}

#[test]
fn enter_or_space_goes_on_from_a_pause_and_drops_nothing() {
    for key in [Key::Enter, Key::Space] {
        let mut window = Window::playing("marathon", "");
        window.tap(&[Key::P, key]);
        assert!(!window.game().is_paused() && window.game().statistics().locked == 0, "{key:?}");
    }
}

#[test]
fn the_demo_says_how_to_take_over_and_the_next_game_is_the_players() {
    let mut window = Window::playing("marathon", "");
    window.click("Demo");
    assert!(window.shows("Take over (Enter)"));
    window.tap(&[Key::Enter, Key::Space]);
    assert!(!window.shows_part("Take over") && window.game().statistics().locked == 1);

    let mut window = Window::playing("marathon", "T T");
    window.click("Demo");
    window.eventually(|window| window.shows_part("Take over"));
    window.wait_until(|window| window.shows("Play again"));
    window.wait(900);
    window.click("Play again");
    window.wait(600);
    assert!(!window.shows_part("Take over") && window.game().statistics().locked == 0);
}

#[test]
fn focus_that_the_app_sets_is_reported_and_so_is_a_key_clash() {
    let mut window = Window::playing("super", "");
    window.down(Key::P);
    let focused = (0..4).flat_map(|_| {
        window.frame(0, &[]);
        window.harness.output().platform_output.events.clone()
    });
    let is_continue = |event| matches!(event, OutputEvent::FocusGained(info) if info.label.as_deref() == Some("Continue (P)"));
    assert!(Vec::from_iter(focused).into_iter().any(is_continue));
    window.up(Key::P);
    ["Configure keys", "New game"].iter().for_each(|label| window.click(label));
    window.tap(&[Key::Space]);
    let clash = window.harness.get_by_label("Space already does Drop.");
    assert_eq!(clash.accesskit_node().live(), egui::accesskit::Live::Polite);
}
