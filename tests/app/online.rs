//! Two real windows on a server that one of them hosts.

use egui::{Event, Key};
use egui_kittest::kittest::{NodeT as _, Queryable as _};

use crate::window::{Window, setup};

impl Window {
    pub fn type_in(&mut self, field: &str, text: &str) {
        self.click(field);
        self.frame(0, &[Event::Text(text.into())]);
    }

    pub fn link(&self) -> String {
        let node = self.harness.get_by_label_contains("?room=").accesskit_node();
        node.value().or(node.label()).unwrap()
    }
}

/// Runs both windows until one shows this.
pub fn until(windows: &mut [Window; 2], which: usize, part: &str) {
    let has_come = (0..6000).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(5));
        windows.iter_mut().for_each(|window| window.frame(5, &[]));
        windows[which].shows_part(part)
    });
    assert!(has_come, "{part} never showed:\n{:?}", windows[which].harness.root());
    windows[which].wait(50);
}

pub fn host_and_guest() -> [Window; 2] {
    let mut windows = [(); 2].map(|()| Window::open(setup("sprint", "")).with_more_figures());
    windows[0].click("Online");
    windows[0].type_in("Your name", "Ada");
    windows[0].click("Let other devices on my network join");
    windows[0].click("Host");
    until(&mut windows, 0, "Only this computer can reach your server.");

    let link = windows[0].link();
    windows[1].click("Online");
    windows[1].click("Join");
    assert!(windows[1].shows("Type a name first."));
    windows[1].type_in("Your name", "Bo");
    windows[1].type_in("Link or address", &link);
    windows[1].tap(&[Key::Enter]);
    until(&mut windows, 1, "Ada is not ready");
    until(&mut windows, 0, "Bo is not ready");
    windows
}

fn own_game(window: &Window, seat: usize) -> polyfall::Game {
    window.harness.state().games()[seat].clone()
}

#[test]
fn a_link_leads_to_a_match_whose_keys_answer_at_once_and_whose_replay_both_keep() {
    let mut windows = host_and_guest();
    windows[1].type_in("Say something", "<b>hi</b>");
    windows[1].tap(&[Key::Enter]);
    until(&mut windows, 0, "Bo: <b>hi</b>");
    windows.iter_mut().for_each(|window| window.click("Ready"));
    until(&mut windows, 1, "Starting in");
    windows[1].tap(&[Key::Space]);
    until(&mut windows, 1, "Pieces: 1");
    assert_eq!(own_game(&windows[1], 1).statistics().locked, 0, "a key counted in the countdown");
    windows[1].down(Key::Space);
    assert_eq!(own_game(&windows[1], 1).statistics().locked, 1);
    windows[1].up(Key::Space);

    // Behind a dialog the clock runs, and the piece hears no keys.
    windows[1].click("Settings");
    let before = own_game(&windows[1], 1);
    windows[1].down(Key::ArrowLeft);
    let column = |game: &polyfall::Game| game.piece().unwrap().squares().min().unwrap().0;
    windows[1].eventually(|window| {
        own_game(window, 1).statistics().elapsed_ms > before.statistics().elapsed_ms + 500
    });
    assert_eq!(column(&own_game(&windows[1], 1)), column(&before));
    windows[1].up(Key::ArrowLeft);
    windows[1].click("Close");

    windows[1].tap(&[Key::Escape]);
    windows[1].click("Give up");
    windows[1].click("Give it up");
    until(&mut windows, 1, "Ada won the match");
    until(&mut windows, 0, "You won the match");
    let replays = windows.each_mut().map(|window| {
        window.eventually(|window| window.in_records("has_replay: true") == 1);
        let file = std::fs::read_dir(window.folder.join("replays")).unwrap().next().unwrap();
        std::fs::read_to_string(file.unwrap().path()).unwrap()
    });
    assert_eq!(replays[0], replays[1]);
    assert!(windows[0].shows("Ada: Winner") && windows[1].shows("Bo: Out"));
    assert_eq!(windows[0].in_records(r#"opponents: ["Bo"], is_online: true, outcome: won"#), 1);
    assert_eq!(windows[1].in_records(r#"opponents: ["Ada"], is_online: true, outcome: lost"#), 1);
    assert!(windows[1].file("settings.ron").contains(r#"name: "Bo""#));

    windows[1].click("Watch replay");
    windows[1].click("Close");
    windows[1].tap(&[Key::R]);
    until(&mut windows, 0, "Bo wants a rematch.");
    windows[0].click("Back to room");
    until(&mut windows, 0, "Bo is ready");
}

#[test]
fn the_room_outlasts_its_host_leaving_and_is_told_when_the_server_stops() {
    let mut windows = host_and_guest();
    windows[0].click("Leave room");
    windows[0].click("Leave server");
    until(&mut windows, 1, "Bo is now the host.");
    windows[1].click("Add a bot");
    windows[1].click("Easy bot");
    until(&mut windows, 1, "Easy bot is ready");
    windows[0].press("Online");
    windows[0].click("Stop hosting");
    until(&mut windows, 1, "The server has shut down");
    windows[1].click("Leave server");
    assert!(windows[1].shows("Play Super: Press Space"));
}

#[test]
fn the_host_hands_out_a_mode_of_their_own_and_removes_a_guest() {
    let mut windows = host_and_guest();
    windows[0].drop_file(include_str!("../online/brief.ron"));
    until(&mut windows, 1, "brief");
    windows[0].click("Options for Bo");
    windows[0].click("Handicap 2");
    until(&mut windows, 1, "handicap 2");
    windows[0].click("Options for Bo");
    windows[0].click("Remove from room");
    until(&mut windows, 1, "The host has removed you");
    until(&mut windows, 1, "Make a room");
}

#[test]
fn the_name_and_the_server_in_the_settings_are_offered_again() {
    let files = [("settings.ron", include_str!("../samples/settings-2.ron"))];
    let mut window = Window::with_files(setup("super", ""), &files);
    window.click("Online");
    let value = |label| window.harness.get_by_label(label).accesskit_node().value().unwrap();
    assert_eq!([value("Your name"), value("Link or address")], ["Bo", "http://127.0.0.1:7700/"]);
}
