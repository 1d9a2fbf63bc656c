//! What a small touch screen needs.

use egui::{Event, Modifiers, PointerButton};
use egui_kittest::kittest::Queryable as _;

use crate::window::{Window, setup};

const UPRIGHT: [f32; 2] = [390.0, 844.0];
const SIDEWAYS: [f32; 2] = [844.0, 390.0];

#[test]
fn a_first_game_shows_the_gestures_before_it_starts() {
    let mut window = Window::at_home().on_phone(UPRIGHT);
    window.press("Play Super");
    assert!(window.shows_part("Drag to move, tap to turn") && window.shows("Tap to start"));
}

#[test]
fn the_start_card_stands_clear_of_the_panels() {
    for mode in ["super", "marathon", "line", "combo"] {
        let window = Window::open(setup(mode, "")).on_phone(SIDEWAYS);
        let card = window.harness.get_by_label_contains("Mode: ").rect().expand(19.0);
        let board = window.harness.get_by_label_contains("Playground").rect();
        let half_width = board.center().x - card.left();
        let first = match mode {
            "line" => "Pieces dropped: ",
            "combo" => "Longest combo: ",
            _ => "Score: ",
        };
        let figure = window.harness.get_by_label_contains(first).rect();
        assert!(figure.right() < board.center().x - half_width, "{mode}");
    }
}

#[test]
fn an_on_screen_button_cannot_be_put_on_close_or_the_menu() {
    for size in [UPRIGHT, SIDEWAYS] {
        let files = [("settings.ron", "(version: 2, touch_buttons: true)")];
        let mut window = Window::with_files(setup("marathon", ""), &files).on_phone(size);
        let menu = window.harness.get_by_label("Menu").rect();
        ["Menu", "Settings", "Controls", "Move the buttons"]
            .iter()
            .for_each(|name| window.press(name));
        let close = window.harness.get_by_label("Close").rect();
        for target in [close, menu] {
            let (from, to) = (window.place_of("Drop"), target.center());
            let button = |pos, pressed| Event::PointerButton {
                pos,
                button: PointerButton::Primary,
                pressed,
                modifiers: Modifiers::NONE,
            };
            for event in [
                Event::PointerMoved(from),
                button(from, true),
                Event::PointerMoved(from.lerp(to, 0.5)),
                Event::PointerMoved(to),
                Event::PointerMoved(to),
                button(to, false),
            ] {
                window.frame(100, &[event]);
            }
            window.settle();
            let dragged = window.harness.get_by_label("Drop").rect();
            assert!(
                dragged.center() != from && !dragged.intersects(target),
                "{size:?}: {dragged} from {from} on {target}"
            );
        }
        window.press("Close");
        assert!(!window.harness.get_by_label("Drop").rect().intersects(menu), "{size:?}");
    }
}
