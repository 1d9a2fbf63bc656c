//! Callouts and meters say what has happened, and keep off the stack.

use egui::Key::*;
use egui_kittest::kittest::Queryable as _;
use polyfall::Setup;

use crate::window::{Window, setup};

/// Four rows that an upright I completes in the column where it spawns, over one that it does not.
fn before_a_quad(mode: &str) -> Setup {
    let rows = "#####.####\n".repeat(4) + "#.########";
    setup(mode, "I O O").with_stack(rows.parse().unwrap()).unwrap()
}

#[test]
fn a_quad_is_called_out_clear_of_the_board_at_every_size() {
    for size in [[1180.0, 700.0], [844.0, 390.0], [390.0, 844.0]] {
        let mut window = Window::open(before_a_quad("marathon"));
        window.harness.set_size(size.into());
        window.start();
        window.tap(&[ArrowUp, Space]);
        let board = window.harness.get_by_label_contains("Playground").rect();
        assert!(!window.harness.get_by_label("Quad").rect().intersects(board), "{size:?}");
    }
}

#[test]
fn in_versus_it_says_the_rows_sent_which_rise_only_after_their_delay() {
    let mut window = Window::open(before_a_quad("league").versus());
    window.start();
    window.tap(&[W, Space]);
    assert!(window.shows("5 sent") && window.shows("Waiting rows: 5"));
    assert!(window.shows("Rising with the next piece: 0"));
    window.wait(400);
    assert!(window.shows("Rising with the next piece: 5"));
    assert_eq!(window.game().statistics().garbage_cleared, 4);
}

#[test]
fn only_super_counts_squares_in_play() {
    assert!(Window::playing("super", "").shows_part("Total squares"));
    assert!(!Window::playing("sprint", "").shows_part("Total squares"));
    let mut window = Window::at_home();
    window.press("Lesson");
    assert!(window.shows("Step: 1/5") && !window.shows_part("Total squares"));
}
