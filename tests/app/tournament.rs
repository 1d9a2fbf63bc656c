//! A host's controls and a tournament, in real windows.

use egui::Key;

use crate::{
    online::{host_and_guest, until},
    window::Window,
};

/// Hosts from a window that starts at the home screen.
fn host(window: &mut Window) {
    window.press("Online");
    window.click("Let other devices on my network join");
    window.click("Host");
    window.eventually(|window| window.shows("Leave room"));
}

#[test]
fn the_host_renames_mutes_and_starts_and_hands_the_role_on() {
    let mut windows = host_and_guest();
    windows[0].click("Options for Bo");
    windows[0].click("Rename…");
    windows[0].frame(0, &[egui::Event::Text("ada".into())]);
    windows[0].settle();
    assert!(windows[0].shows("Somebody here is already called ada."));
    windows[0].tap(&[Key::Backspace; 3]);
    windows[0].frame(0, &[egui::Event::Text("Bob".into())]);
    windows[0].tap(&[Key::Enter]);
    until(&mut windows, 1, "Bob is not ready");
    windows[0].click("Options for Bob");
    windows[0].click("Mute");
    until(&mut windows, 1, "The host has muted you.");
    windows[0].press("Bench everyone");
    until(&mut windows, 0, "Seat Bob");
    ["Seat Ada", "Seat Bob"].into_iter().for_each(|button| windows[0].press(button));
    until(&mut windows, 0, "Bob is not ready");
    windows[0].click("Options for Bob");
    windows[0].click("Make host");
    until(&mut windows, 1, "Bob is now the host.");
    windows[1].click("Start");
    until(&mut windows, 0, "Starting in");
}

#[test]
fn a_tournament_takes_a_player_from_a_warm_up_to_their_match_and_ends_on_a_podium() {
    let mut windows = host_and_guest();
    windows[0].press("Run a tournament");
    until(&mut windows, 1, "Players entered: 2");
    windows[0].press("Add a bot");
    windows[0].press("Easy bot");
    until(&mut windows, 0, "Players entered: 3");
    windows[0].press("Round robin");
    windows[1].click("Warm up");
    windows[1].wait(50);
    windows[1].tap(&[Key::Space]);
    assert_eq!(windows[1].game().statistics().locked, 1);
    windows[0].click("Start");
    until(&mut windows, 1, "Next: you play");
    until(&mut windows, 0, "Round 1: ");

    // The host awards the bot's matches, which leaves the one between the two windows.
    for name in ["Ada", "Bo"] {
        let labels = [format!("{name} 0–0 Easy bot"), format!("Easy bot 0–0 {name}")];
        let label = labels.iter().find(|label| windows[0].shows_part(label)).unwrap();
        windows[0].click_part(label);
        windows[0].click(&format!("{name} 1"));
        windows[0].click("Save");
        windows[0].eventually(|window| !window.shows_part(label));
    }
    // A result that is there is not undone without a question.
    let labels = ["Ada 1–0 Easy bot", "Easy bot 0–1 Ada"];
    let label = labels.iter().find(|label| windows[0].shows_part(label)).unwrap();
    windows[0].click_part(label);
    windows[0].click("Play this match again");
    assert!(windows[0].shows("Undo this result?"));
    windows[0].click("Cancel");
    until(&mut windows, 0, "Next: you play Bo in");
    until(&mut windows, 1, "Next: you play Ada in");
    windows[1].tap(&[Key::Escape]);
    windows.iter_mut().for_each(|window| window.press("Ready"));
    until(&mut windows, 1, "Starting in");
    windows[1].eventually(|window| !window.shows_part("Starting in"));
    windows[1].tap(&[Key::Escape]);
    windows[1].click("Give up");
    windows[1].click("Give it up");
    until(&mut windows, 1, "1st: Ada");
    assert!(windows[1].shows("2nd: Bo") && windows[1].shows("Ada wins the tournament"));
    assert!(windows[1].copied_by("Copy link to results").contains("/tournaments/"));
}

#[test]
fn a_projectors_link_shows_who_has_entered_and_no_controls() {
    let mut window = Window::with_files(None, &[("settings.ron", r#"(version: 2, name: "Ada")"#)]);
    host(&mut window);
    window.press("Run a tournament");
    window.eventually(|window| window.shows("Players entered: 1"));
    let link = window.copied_by("Copy projector link");
    let mut wall = window.twin();
    wall.press("Online");
    wall.type_in("Link or address", &link);
    wall.tap(&[Key::Enter]);
    wall.eventually(|wall| wall.shows("Scan to join") && wall.shows("Ada"));
    window.eventually(|window| window.shows("Options for Projector"));
    assert!(wall.shows("QR code of the link") && !wall.shows("Leave room"));
}
