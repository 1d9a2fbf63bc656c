//! Leaderboards and quick matches, on a server in another process.

use std::{
    io::{BufRead as _, BufReader},
    process::{Child, Command, Stdio},
};

use egui::Key;
use tempfile::TempDir;

use crate::{
    online::until,
    window::{Window, setup},
};

struct Server {
    process: Child,
    address: String,
}

impl Server {
    fn start(data: &TempDir, address: &str) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_polyfall"));
        command
            .args(["serve", "--listen", address, "--quick-mode", "marathon", "--config-dir"])
            .arg(data.path());
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let line = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { process, address: line.rsplit_once("http://").unwrap().1.into() }
    }

    fn fresh() -> (Self, TempDir) {
        let data = tempfile::tempdir().unwrap();
        (Self::start(&data, "127.0.0.1:0"), data)
    }

    /// A window in its lobby, whose last game was of this mode.
    fn visit(&self, name: &str, mode: &str) -> Window {
        let settings = format!(
            r#"(version: 3, more_figures: true, name: "{name}", server: "{}")"#,
            self.address
        );
        let mut window = Window::with_files(setup(mode, ""), &[("settings.ron", &settings)]);
        window.click("Online");
        window.press("Join");
        window.sees("Quick match");
        window
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

impl Window {
    fn sees(&mut self, part: &str) {
        self.eventually(|window| window.shows_part(part));
    }

    fn begin_ranked(&mut self) {
        self.press("Leaderboards");
        self.press("Play ranked");
        self.sees("Ranked game, as");
        self.start();
        self.wait(100);
    }

    fn unsent(&self) -> usize {
        std::fs::read_dir(self.folder.join("unsent")).map_or(0, Iterator::count)
    }
}

#[test]
fn a_ranked_game_has_no_undo_and_its_entry_is_watched_by_link_and_raced() {
    let (server, _data) = Server::fresh();
    let mut ada = server.visit("Ada", "basic");
    ada.begin_ranked();
    ada.tap(&[Key::Space]);
    ada.click("Menu");
    assert!(ada.shows("New game") && !ada.shows("Undo"));
    ada.press("Leaderboards");
    ada.sees("Nobody is in this table");
    ada.press("Close");
    assert!(ada.shows("Ranked game, as Ada") && ada.game().statistics().locked == 1);
    ada.tap(&[Key::Escape]);
    ada.wait(100);
    ada.lose();
    ada.sees("Your rank: 1 of 1 · this week: 1");
    let played = ada.game().clone();
    ada.press("Play again");
    ada.eventually(|window| window.game().setup().seed() != played.setup().seed());

    let mut bo = server.visit("Bo", "basic");
    bo.press("Leaderboards");
    bo.sees("Watch Ada");
    bo.press("Options for Ada");
    let link = bo.copied_by("Copy link");
    bo.press("Watch Ada");
    bo.sees("Save replay");
    bo.press("Close");
    bo.sees("Race Ada");
    bo.press("Race Ada");
    bo.sees("Ghost of Ada: ");
    assert_eq!(bo.game().setup(), played.setup());
    bo.start();
    bo.lose();
    bo.press("Leaderboards");
    bo.sees("Race Ada");

    let mut stranger = Window::at_home();
    stranger.paste(&link);
    stranger.sees("Save replay");
    stranger.tap(&[Key::End]);
    assert_eq!(stranger.game().board(), played.board());
    assert!(!stranger.folder.join("identity.ron").exists());
}

#[test]
fn a_ranked_game_outlasts_a_restart_of_the_window_and_of_a_server_that_was_away_at_its_end() {
    let (server, data) = Server::fresh();
    let (mut ada, address) = (server.visit("Ada", "marathon"), server.address.clone());
    ada.begin_ranked();
    ada.tap(&[Key::Space]);
    drop(server);
    let mut ada = ada.restart();
    ada.press("Resume game");
    ada.tap(&[Key::Escape]);
    ada.lose();
    ada.sees("The game is kept");
    ada.press("Play again");
    ada.sees("cannot be reached");
    ada.press("Play unranked");
    assert_eq!(ada.unsent(), 1);

    let (identity, elsewhere) = (ada.folder.join("identity.ron"), data.path().join("elsewhere"));
    std::fs::rename(&identity, &elsewhere).unwrap();
    let mut ada = ada.restart();
    ada.sees("the game is kept");
    assert_eq!(ada.unsent(), 1);

    let _server = Server::start(&data, &address);
    std::fs::rename(elsewhere, identity).unwrap();
    let mut ada = ada.restart();
    ada.sees("The server now has your earlier game. Your rank: 1 of 1");
    assert_eq!(ada.unsent(), 0);
}

#[test]
fn a_game_that_was_paused_behind_the_lobby_waits_while_a_ranked_one_is_played() {
    let (server, _data) = Server::fresh();
    let mut ada = server.visit("Ada", "marathon");
    ada.begin_ranked();
    ada.tap(&[Key::Space, Key::Space]);
    let paused = ada.game().board().clone();
    ada.click("Menu");
    ada.press("Online");
    ada.press("Join");
    ada.sees("Quick match");
    ada.press("Leaderboards");
    ada.press("Play ranked");
    ada.sees("Your paused game waits under Records.");
    ada.start();
    assert!(!ada.shows("Dismiss"));
    ada.lose();
    ada.sees("Your rank");

    let mut ada = ada.restart();
    ada.press("Resume game");
    assert!(ada.shows("Ranked game, as Ada") && *ada.game().board() == paused);
}

#[test]
fn closing_the_window_on_a_rated_match_asks_first_and_leaves_nobody_for_a_rematch() {
    let (server, _data) = Server::fresh();
    let mut windows = ["Ada", "Bo"].map(|name| server.visit(name, "marathon"));
    assert!(windows[1].would_close());
    windows.iter_mut().for_each(|window| window.press("Quick match"));
    until(&mut windows, 1, "Starting in");
    until(&mut windows, 1, "Pieces: 1");
    windows[1].tap(&[Key::Space]);
    assert!(!windows[1].would_close());
    windows[1].press("Keep playing");
    assert!(windows[1].game().is_running() && !windows[1].shows("Leave the rated match?"));

    assert!(!windows[1].would_close());
    windows[1].press("Leave");
    assert!(windows[1].would_close());
    until(&mut windows, 0, "Your rating: 1662 (+162)");
    windows[0].tap(&[Key::R]);
    assert!(windows[0].shows("Next opponent") && windows[0].shows("Back to room"));
    assert!(!windows[0].shows_part("rematch"));
}

#[test]
fn a_taken_name_is_had_by_its_code_and_deleted_only_when_that_is_confirmed() {
    let (server, _data) = Server::fresh();
    let mut home = server.visit("Ada", "marathon");
    home.begin_ranked();
    home.lose();
    home.sees("Your rank");
    home.press("Leaderboards");
    home.sees("Profile of Ada");
    home.press("Profile of Ada");
    home.sees("Code and data");
    home.press("Code and data");
    let code = home.copied_by("Copy code");

    let mut away = server.visit("ADA", "marathon");
    away.press("Daily challenge");
    away.sees("Somebody has this name");
    away.press("Enter a code");
    away.sees("Use code");
    away.type_in("Your code", &code.to_lowercase());
    away.press("Use code");
    away.sees("You are Ada on");
    away.sees("Daily challenge");
    away.press("Daily challenge");
    away.sees("Daily challenge, as Ada");

    home.press("Delete my data…");
    // As a double click would.
    home.press("Delete for good");
    assert!(home.shows("Delete for good") && home.file("identity.ron").contains(&code));
    home.wait(1000);
    home.press("Delete for good");
    home.sees("Your data is deleted");
    assert!(!home.file("identity.ron").contains(&code));
}

#[test]
fn two_who_search_are_paired_and_rated_and_one_who_waits_alone_is_offered_a_bot() {
    let (server, _data) = Server::fresh();
    let mut windows = ["Ada", "Bo"].map(|name| server.visit(name, "marathon"));
    windows.iter_mut().for_each(|window| window.press("Quick match"));
    until(&mut windows, 1, "Starting in");
    until(&mut windows, 1, "Pieces: 1");
    windows[1].tap(&[Key::Space, Key::Escape]);
    ["Give up", "Give it up"].iter().for_each(|label| windows[1].click(label));
    until(&mut windows, 0, "Your rating: 1662 (+162)");
    until(&mut windows, 1, "Your rating: 1338 (−162)");

    windows[0].press("Next opponent");
    until(&mut windows, 0, "Play a bot, unrated");
    windows[0].press("Profile");
    until(&mut windows, 0, "Won against Bo");
    windows[0].press("Close");
    windows[0].press("Play a bot, unrated");
    until(&mut windows, 0, "Starting in");
    assert_eq!(windows[0].game().mode().name(), "marathon");
    until(&mut windows, 0, "Pieces: 1");
    windows[0].tap(&[Key::Space, Key::Escape]);
    ["Give up", "Give it up"].iter().for_each(|label| windows[0].click(label));
    until(&mut windows, 0, "Next opponent");
}

#[test]
fn the_first_files_of_ranked_play_open_whole_and_are_imported() {
    // Their server is nowhere, so that no port that this test does not own is asked.
    let identity =
        include_str!("../samples/identity-1.ron").replace(r#""http://127.0.0.1:7700/""#, "");
    let files = [
        ("identity.ron", identity.as_str()),
        ("unsent/1.ron", include_str!("../samples/unsent-1.ron")),
        ("resume.ron", include_str!("../samples/resume-5.ron")),
    ];
    let mut window = Window::with_files(None, &files);
    window.press("Resume game");
    window.click("Menu");
    assert!(window.shows("Play unranked") && window.game().statistics().locked == 2);

    let listed = files.map(|(name, text)| format!("{name:?}: {text:?}")).join(",");
    let mut other = Window::at_home();
    other.drop_file(&format!("(version: 1, files: {{{listed}}})"));
    other.sees("Your data is imported");
    assert!(other.file("identity.ron").contains(r#"name: "Ada""#) && other.unsent() == 1);
}
