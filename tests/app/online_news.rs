//! What an online match asks before a loss, and what it says has happened.

use egui::Key;

use crate::{
    online::{host_and_guest, until},
    window::Window,
};

fn start(windows: &mut [Window; 2]) {
    windows.iter_mut().for_each(|window| window.click("Ready"));
    (0..2).for_each(|which| until(windows, which, "Pieces: 1"));
}

#[test]
fn leaving_asks_only_once_it_costs_a_loss_and_a_double_click_on_the_menu_does_not_leave() {
    let mut windows = host_and_guest();
    start(&mut windows);
    let guest = &mut windows[1];
    assert!(guest.would_close());
    guest.tap(&[Key::Space]);
    assert!(!guest.would_close() && guest.shows("Leave the match?"));
    guest.click("Keep playing");
    let menu = guest.place_of("Menu");
    guest.wait(600);
    (0..2).for_each(|_| guest.click_at(menu));
    assert!(guest.shows("Back to game") && guest.place_of("Leave room").distance(menu) > 200.0);
    assert!(!guest.shows("Close"), "the second click opened a dialog");
    guest.click("Leave room");
    guest.click("Keep playing");
    guest.drop_file(include_str!("../samples/replay-1.ron"));
    guest.eventually(|window| window.shows("Play on from here"));
    guest.click("Play on from here");
    assert!(guest.shows("Leave the match?"));
    guest.click("Leave");
    until(&mut windows, 0, "You won the match");
    until(&mut windows, 0, "Bo has left the room.");
}

#[test]
fn a_spectator_is_told_that_they_only_watch() {
    let mut windows = host_and_guest();
    ["Options for Bo", "Watch instead"].iter().for_each(|label| windows[1].click(label));
    until(&mut windows, 1, "You are only watching.");
    ["Add a bot", "Easy bot"].iter().for_each(|label| windows[0].click(label));
    until(&mut windows, 0, "Easy bot is ready");
    windows[0].click("Ready");
    until(&mut windows, 1, "Playground");
    assert!(windows[1].shows("You are only watching.") && windows[1].would_close());
}

#[test]
fn a_race_says_who_has_finished_and_when_it_closes() {
    let bars = r#####"(version: 1, name: "bars", board: (width: 4, height: 8), pieces: [drawn([["####"]])],
        commands: [left, cw, drop], gravity: off, lock: on_drop, goal: lines(1))"#####;
    let mut windows = host_and_guest();
    windows[0].drop_file(bars);
    until(&mut windows, 1, "bars");
    windows[0].eventually(|window| window.shows_part("Big clears") || !window.shows_part("281"));
    windows[0].click("Race");
    until(&mut windows, 1, "Nobody attacks.");
    start(&mut windows);
    windows[0].tap(&[Key::Space]);
    until(&mut windows, 0, "You finished in 0:0");
    until(&mut windows, 1, "Ada has finished. The race closes in 2");
}

#[test]
fn a_removal_outlasts_the_window() {
    let mut windows = host_and_guest();
    let link = windows[0].link();
    ["Options for Bo", "Remove from room"].iter().for_each(|label| windows[0].click(label));
    until(&mut windows, 1, "The host has removed you");
    let [host, guest] = windows;
    let mut windows = [host, guest.restart()];
    windows[1].click("Online");
    windows[1].click("Join");
    until(&mut windows, 1, "Make a room");
    windows[1].type_in("Room code", &link);
    windows[1].tap(&[Key::Enter]);
    until(&mut windows, 1, "The host has removed you from this room.");
}

#[test]
fn the_review_of_an_online_game_has_its_keys() {
    let mut windows = host_and_guest();
    windows[0].drop_file(include_str!("../../config/modes/marathon.ron"));
    until(&mut windows, 1, "Marathon");
    start(&mut windows);
    windows[0].tap(&[Key::ArrowLeft, Key::ArrowRight, Key::ArrowLeft, Key::Space, Key::Escape]);
    ["Give up", "Give it up"].iter().for_each(|label| windows[0].click(label));
    until(&mut windows, 0, "Bo won the match");
    windows[0].click("Review");
    until(&mut windows, 0, "Pressed: Move left, Move right, Move left");
}
