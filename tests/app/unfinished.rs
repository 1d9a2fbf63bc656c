//! An unfinished game or series outlasts a restart, a second window and a disk that fails.

use std::fs;

use egui::Key::*;

use crate::window::{Window, setup};

fn play_and_pause(window: &mut Window, ms: u64) {
    window.start();
    window.tap(&[Space]);
    window.wait(ms);
    window.tap(&[P]);
}

/// A series between two people that the right player leads, at its first result.
fn led_series() -> Window {
    let mut window = Window::open(setup("marathon", "").versus());
    window.start();
    window.wait(500);
    window.lose();
    window
}

#[test]
fn an_unfinished_game_is_offered_again_and_can_still_set_a_record() {
    let mut window = Window::playing("marathon", "");
    window.tap(&[ArrowLeft, Space, C]);
    window.wait(730);
    let mut expected = window.game().clone();
    expected.apply(polyfall::Command::Pause);
    let mut window = window.restart();
    window.click("Resume game");
    assert_eq!(window.game(), &expected);
    window.tap(&[P]);
    window.lose();
    assert!(window.shows("A new personal best") && !window.restart().shows("Resume game"));
}

#[test]
fn a_versus_series_is_resumed_between_its_games() {
    let mut window = led_series().restart();
    window.click("Resume game");
    assert!(window.shows("Wins: 1 of 2") && !window.shows("Paused"));
    window.start();
    window.lose();
    assert!(window.shows_part("won the match"));
}

#[test]
fn the_demo_leaves_a_resumed_series_its_score() {
    let mut window = led_series().restart();
    ["Resume game", "Demo"].iter().for_each(|label| window.click(label));
    assert!(window.shows("Wins: 1 of 2"));
}

#[test]
fn a_series_saved_by_any_version_resumes_with_its_players_and_score() {
    for (sample, labels) in [
        (include_str!("../samples/resume-1-versus.ron"), ["Wins: 2 of 3", "Wins: 1 of 3"]),
        (include_str!("../samples/resume-2.ron"), ["Wins: 0 of 2", "Hard bot, team 2 (1)"]),
        (include_str!("../samples/resume-3.ron"), ["Easy bot 2: 3/40", "Easy bot 3: 1/40"]),
    ] {
        let mut window = Window::with_files(setup("super", ""), &[("resume.ron", sample)]);
        window.click("Resume game");
        assert!(
            labels.iter().all(|label| window.shows(label)) && window.shows("Paused"),
            "{labels:?}"
        );
    }
}

#[test]
fn without_a_clean_exit_the_saved_game_is_at_most_two_seconds_behind() {
    let mut window = Window::playing("super", "");
    window.wait(5000);
    window.eventually(|window| {
        let saved = fs::read_to_string(window.folder.join("resume.ron")).unwrap_or_default();
        Window::with_files(setup("super", ""), &[("resume.ron", &saved)])
            .shows_part("unfinished after 0:04")
    });
}

#[test]
fn the_games_of_two_windows_are_both_kept() {
    let mut first = Window::open(setup("marathon", ""));
    let mut second = first.twin();
    play_and_pause(&mut first, 1200);
    play_and_pause(&mut second, 3200);
    drop(second);
    let window = first.restart();
    assert!(
        window.shows_part("unfinished after 0:01") && window.shows_part("unfinished after 0:03")
    );
}

#[test]
fn a_game_that_one_window_has_is_neither_offered_nor_discarded_by_another() {
    let mut window = Window::open(setup("marathon", ""));
    play_and_pause(&mut window, 1200);
    let mut window = window.restart();
    assert!(!window.twin().shows("Resume game"));
    window.click("Resume game");
    let mut other = window.twin();
    assert!(!other.shows("Resume game"));
    play_and_pause(&mut other, 3200);
    other.restart().click("Start afresh");
    let window = window.restart();
    assert!(window.shows_part("unfinished after 0:01") && !window.shows_part("after 0:03"));
}

#[test]
fn escape_on_the_offer_keeps_the_game_for_later() {
    let mut window = Window::open(setup("marathon", ""));
    play_and_pause(&mut window, 1200);
    let left = window.game().clone();
    let mut window = window.restart();
    window.tap(&[Escape]);
    window.set_a_record();
    ["Records", "Unfinished games", "Resume game"].iter().for_each(|label| window.click(label));
    assert_eq!(window.game(), &left);
}

#[test]
fn a_game_that_cannot_be_archived_is_not_deleted() {
    let saved = include_str!("../samples/resume-1.ron");
    let files = [("resume.ron", saved), ("replays", "a file, so that no replay can be written")];
    let mut window = Window::with_files(setup("super", ""), &files);
    window.click("Start afresh");
    window.eventually(|window| window.shows_part("Not saved."));
    let mut window = window.restart();
    assert_eq!(window.file("resume.ron"), saved);
    fs::remove_file(window.folder.join("replays")).unwrap();
    window.click("Start afresh");
    let window = window.restart();
    assert!(window.in_records("has_replay: true") == 1 && !window.shows("Resume game"));
}

#[test]
fn a_result_that_could_not_be_written_is_written_on_the_way_out() {
    let scratch = tempfile::tempdir().unwrap();
    let obstacle = scratch.path().join("obstacle");
    fs::write(&obstacle, "").unwrap();
    let mut window = Window::in_folder(setup("marathon", ""), obstacle.join("folder"));
    window.start();
    window.lose();
    window.eventually(|window| window.shows_part("Not saved."));
    fs::remove_file(obstacle).unwrap();
    let window = window.restart();
    assert_eq!((window.in_records("counts: true"), window.in_records("has_replay: true")), (1, 1));
    assert!(!window.shows("Resume game"));
}

#[test]
fn escape_between_games_keeps_the_series_and_the_offer_gives_its_score() {
    let mut window = led_series();
    window.tap(&[Escape]);
    assert!(window.shows("Wins: 1 of 2"));
    assert!(
        window.restart().shows_part("first to 2, stood at 0 for Left player, 1 for Right player.")
    );
}

#[test]
fn a_series_is_given_up_only_when_asked() {
    let mut window = led_series();
    window.click("End match");
    assert!(window.shows("Give up the series?"));
    window.click("Keep the series");
    let mut window = window.restart();
    window.click("Resume game");
    window.start();
    for (answer, is_kept) in [("Keep the series", true), ("Give it up", false)] {
        window.tap(&[F2]);
        window.click(answer);
        assert_eq!(window.shows("Wins: 1 of 2"), is_kept);
    }
}
