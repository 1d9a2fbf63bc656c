//! The home screen, and the lesson, the journey and the gallery that it leads to.

use egui::Key::*;
use polyfall::Setup;

use crate::window::Window;

#[test]
fn space_starts_super_at_once_and_the_game_waits_behind_the_home_screen() {
    let mut window = Window::at_home();
    assert!(window.shows("Play Super: Press Space"));
    window.tap(&[Space]);
    assert!(window.game().mode().name() == "super" && window.shows("Pieces: 1"));
    window.tap(&[Space]);
    window.wait(100);
    window.click("Home");
    let left = window.game().statistics().elapsed_ms;
    window.wait(3000);
    window.press("Continue Super");
    let statistics = window.game().statistics();
    assert_eq!((statistics.locked, statistics.elapsed_ms), (1, left));
}

#[test]
fn the_arrows_lead_from_the_home_screen_to_a_mode() {
    let mut window = Window::at_home();
    window.tap(&[ArrowDown]);
    window.tab_to("Play: Every mode");
    window.tap(&[Enter]);
    window.tab_to("Races");
    window.tap(&[Enter]);
    window.tab_to("Sprint: ");
    window.tap(&[Enter]);
    assert!(window.game().mode().name() == "sprint" && window.shows("Press Space to start"));
}

#[test]
fn the_lesson_repeats_a_missed_step_and_leads_on_to_the_journey() {
    let mut window = Window::at_home();
    window.press("Lesson");
    let steps: [&[_]; 6] = [
        &[],
        &[],
        &[ArrowRight, ArrowRight, ArrowRight],
        &[ArrowUp, ArrowUp],
        &[C, ArrowUp, ArrowRight, ArrowRight, ArrowRight, ArrowRight],
        &[ArrowUp, ArrowUp, ArrowLeft],
    ];
    for (keys, number) in steps.into_iter().zip([1, 2, 2, 3, 4, 5]) {
        assert!(
            window.shows(&format!("Step {number} of 5")),
            "{number}\n{}",
            window.game().board()
        );
        window.tap(keys);
        window.tap(&[Space]);
        window.wait(1500);
    }
    window.press("Start the journey");
    assert!(window.shows("Stage 1") && window.in_records("lesson") == 0);
}

#[test]
fn a_stage_that_is_won_keeps_its_stars_and_opens_another() {
    let mut window = Window::at_home();
    window.press("Journey");
    window.click_part("Stage 4. ");
    assert!(window.shows("0 of 90 stars"), "a closed stage opened");
    window.click_part("Stage 1. ");
    window.start();
    for keys in [[ArrowLeft; 2].as_slice(), &[], &[ArrowRight; 2]].repeat(3) {
        window.tap(keys);
        window.tap(&[Space]);
        window.wait(300);
    }
    window.wait(900);
    assert!(window.shows("Stars: 3 of 3"), "{}", window.game().board());
    window.tap(&[Enter]);
    assert!(window.shows("Stage 2"));
    let mut window = window.restart();
    window.click("Journey: 3 of 90 stars");
    window.click_part("Stage 4. ");
    assert_eq!(window.game().mode().name(), "stage-4");
}

/// A game of one bar, which is as long as the board is wide.
fn bars(size: usize) -> Setup {
    let bar = "#".repeat(size);
    let mode = format!(
        r#"(version: 1, name: "bars", board: (width: {size}, height: 12), pieces: [drawn([["{bar}"]])], commands: [drop], gravity: table([500]), scoring: (rows: [1]))"#
    );
    Setup::new(&mode.parse().unwrap(), 1)
}

#[test]
fn the_gallery_takes_a_piece_that_clears_a_row_and_two_windows_lose_none() {
    let sample = [("gallery.ron", include_str!("../samples/gallery-1.ron"))];
    let home = Window::with_files(None, &sample);
    assert!(home.shows("Gallery: 4 of 281 pieces"));
    for mut window in [5, 6].map(|size| Window::in_folder(bars(size), home.folder.clone())) {
        window.tap(&[Space, Space]);
        assert_eq!(window.game().statistics().lines, 1);
    }
    let mut home = home.restart();
    home.click("Gallery: 6 of 281 pieces");
    assert!(home.shows("5 squares: 2 of 18") && home.shows("6 squares: 1 of 60"));
}
