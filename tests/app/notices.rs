//! Confirmations pass, the newest error is in front and goes with its cause, and none covers a control.

use egui::{Event, Role};
use egui_kittest::kittest::{NodeT as _, Queryable as _};

use crate::{
    editor::{OPENER, editor},
    window::{Window, setup},
};

const BROKEN_KEYS: (&str, &str) = ("keys.ron", "(version: 1,\nlayouts: {");

#[test]
fn a_confirmation_passes_and_hides_no_error_that_follows_it() {
    let mut window = editor();
    window.press("Copy link");
    assert!(window.shows("Copied"));
    window.wait(3000);
    assert!(!window.shows("Copied"));
    window.press("Copy link");
    window.paste("hello");
    assert!(window.shows_part("neither a fumen"));
    window.wait(10_000);
    assert!(window.shows_part("neither a fumen"));
    window.paste(OPENER);
    assert!(!window.shows("Dismiss"));
}

#[test]
fn the_newest_error_is_in_front_and_a_dismissed_one_stays_away() {
    let mut window = Window::with_files(None, &[BROKEN_KEYS]);
    window.paste("v115@!");
    assert!(window.shows_part("a fumen has no"));
    window.click("Next warning (1 more)");
    assert!(window.shows_part("keys.ron, line 2"));
    window.click("Dismiss");
    window.wait(100);
    assert!(!window.shows_part("keys.ron"));
}

#[test]
fn a_file_that_is_mended_in_another_program_is_read_on_coming_back() {
    let mut window = Window::with_files(setup("super", ""), &[BROKEN_KEYS]);
    window.frame(0, &[Event::WindowFocused(false)]);
    std::fs::write(
        window.folder.join("keys.ron"),
        r#"(version: 1, layouts: {"super": {left: ["G"]}})"#,
    )
    .unwrap();
    window.frame(0, &[Event::WindowFocused(true)]);
    window.settle();
    assert!(!window.shows("Dismiss") && window.shows("Move left: G"));
}

#[test]
fn on_no_screen_and_at_no_size_does_a_notice_cover_a_control_or_a_board() {
    let screens: [&[&str]; 6] = [
        &[],
        &["Settings"],
        &["Keys"],
        &["Study", "Editor"],
        &["Play Super"],
        &["Versus", "Play versus"],
    ];
    for size in [[360.0, 640.0], [844.0, 390.0], [1180.0, 700.0]] {
        for buttons in screens {
            let mut window = Window::with_files(None, &[BROKEN_KEYS]);
            window.harness.set_size(size.into());
            window.wait(50);
            buttons.iter().for_each(|name| window.press(name));
            window.wait(200);
            let notice = window.harness.get_by_label_contains("keys.ron, line 2").rect();
            let notice = notice.union(window.harness.get_by_label("Dismiss").rect());
            assert!(window.harness.ctx.viewport_rect().contains_rect(notice));
            // What is scrolled out of sight is not among these.
            let controls = window.harness.ctx.interactive_rects_last_pass().into_iter();
            let is_around = |rect: &egui::Rect| rect.expand(1.0).contains_rect(notice);
            let covered = controls.filter(|rect| rect.intersects(notice) && !is_around(rect));
            assert_eq!(covered.count(), 1, "besides its own button, in {buttons:?} at {size:?}");
            let boards = window.harness.query_all_by_role(Role::Image);
            let is_clear = |board: egui_kittest::Node| {
                !board.rect().intersects(notice) || board.accesskit_node().is_hidden()
            };
            assert!(boards.into_iter().all(is_clear), "{buttons:?} at {size:?}");
        }
    }
}
