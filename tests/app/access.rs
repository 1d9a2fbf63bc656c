//! The harness also fails any test in which a control lacks a label, or a font lacks a character.

use egui::Key::*;
use egui_kittest::kittest::{NodeT as _, Queryable as _};

use crate::window::{Window, setup};

const DIALOGS: [(&str, &str); 5] = [
    ("Mode: ", "Make a mode…"),
    ("Versus", "Right side: Hard"),
    ("Records", "Latest games"),
    ("Configure keys", "Restore defaults"),
    ("Settings", "Reduced motion"),
];

#[test]
fn every_dialog_opens_is_worked_and_closes_by_keyboard_alone() {
    let mut window = Window::open(setup("super", ""));
    for (button, control) in DIALOGS {
        window.tab_to("Menu");
        window.tap(&[Enter]);
        window.tab_to(button);
        window.tap(&[Enter]);
        window.tab_to(control);
        window.tap(&[Escape]);
        assert!(!window.shows_part(control), "{button}");
    }
    window.tab_to("Difficulty");
    window.tap(&[Enter]);
    window.tab_to("Chaos");
    window.tap(&[Enter, Space]);
    assert!(window.game().difficulty() == 3 && window.shows("Pieces: 1"));
}

#[test]
fn settings_apply_at_once_and_are_kept() {
    let mut window = Window::open(setup("super", ""));
    [
        "Menu",
        "Settings",
        "Looks",
        "Paper",
        "Sound",
        "Mute",
        "General",
        "Show where the piece will land",
        "Colour-blind palette and patterns",
        "Larger",
    ]
    .iter()
    .for_each(|label| window.click(label));
    let window = window.restart();
    assert!(
        !window.harness.ctx.global_style().visuals.dark_mode
            && window.harness.ctx.zoom_factor() > 1.05
    );
    assert!(
        ["ghost: false", "colour_blind: true", "muted: true"]
            .iter()
            .all(|setting| window.file("settings.ron").contains(setting))
    );
}

#[test]
fn on_a_phone_no_control_of_any_dialog_sticks_out_at_the_sides() {
    for size in [[360.0, 740.0], [844.0, 390.0]] {
        let mut window = Window::open(setup("marathon", ""));
        window.harness.set_size(size.into());
        window.wait(50);
        for (button, control) in DIALOGS {
            window.click("Menu");
            window.tab_to(button);
            window.tap(&[Enter]);
            window.tab_to(control);
            window.wait(500);
            let screen = window.harness.ctx.content_rect();
            for node in window.harness.get_all_by_role(egui::Role::Button) {
                let is_inside = if node.is_focused() {
                    screen.contains_rect(node.rect())
                } else {
                    screen.x_range().contains(node.rect().right())
                };
                assert!(is_inside, "{:?} at {size:?}", node.accesskit_node().label());
            }
            window.tap(&[Escape]);
        }
    }
}
