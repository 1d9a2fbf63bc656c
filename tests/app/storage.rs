//! Nothing that the user has stored is lost.

use std::{
    io::{BufRead as _, BufReader, Write as _},
    process::{Command, Stdio},
    time::Duration,
};

use egui::Key::*;

use crate::window::{Window, setup};

fn set_a_record(window: &mut Window) {
    window.start();
    window.lose();
    window.click("OK");
}

fn games_in(window: &Window) -> usize {
    window.file("records.ron").matches("counts: true").count()
}

#[test]
fn a_broken_file_gives_a_warning_with_its_line_is_kept_and_the_defaults_apply() {
    for (broken, warning) in [
        (
            "(version: 1, layouts: {\"super\": {\n\nleft: [\"Lefft\"]}})",
            "keys.ron, line 3: unknown key `Lefft`; did you mean `Left`?",
        ),
        (
            "(version: 1, layouts: {\"super\": {left: [\"A\"],\nright: [\"a\"]}})",
            "keys.ron, line 2: `A` is bound to both `left` and `right`",
        ),
        (
            "(version: 1, layouts: {\"Left Player\": {left: [\"G\"]},\n\"RIGHT player\": {drop: [\"G\"]}})",
            "keys.ron, line 2: `G` is bound to both",
        ),
        ("(version: 1,\nlayouts: {", "keys.ron, line 2"),
    ] {
        let mut window = Window::with_files(setup("super", ""), &[("keys.ron", broken)]);
        assert!(window.shows_part(warning) && window.shows("Move left: Left"), "{warning}");
        ["Configure keys", "Save"].iter().for_each(|label| window.click(label));
        assert_eq!(window.file("keys.ron.broken-1"), broken);
    }
}

#[test]
fn a_file_from_a_newer_release_is_never_overwritten() {
    let newer = "(version: 99, novelty: true)";
    let names = ["keys.ron", "settings.ron", "records.ron", "resume.ron"];
    let mut window = Window::with_files(setup("marathon", ""), &names.map(|name| (name, newer)));
    assert!(window.shows_part("from a newer Polyfall"));
    ["Configure keys", "Save", "Settings", "Paper", "Close"]
        .iter()
        .for_each(|label| window.click(label));
    window.start();
    window.wait(2500);
    set_a_record(&mut window);
    let window = window.restart();
    assert!(names.iter().all(|name| window.file(name) == newer));
}

#[test]
fn a_folder_that_cannot_be_written_gives_a_warning_and_the_game_goes_on() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut window = Window::in_folder(setup("super", "T"), file.path().join("inside a file"));
    ["Configure keys", "W A S D", "Save"].iter().for_each(|label| window.click(label));
    assert!(window.shows_part("Not saved."));
    window.tap(&[Space, A]);
    assert_eq!(window.column(), 7);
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
fn without_a_clean_exit_the_saved_game_is_at_most_two_seconds_behind() {
    let mut window = Window::playing("super", "");
    window.wait(5000);
    let has_caught_up = (0..500).any(|_| {
        std::thread::sleep(Duration::from_millis(10));
        window.twin().shows_part("unfinished after 0:04")
    });
    assert!(has_caught_up);
}

#[test]
fn two_windows_keep_both_sets_of_records_each_with_its_replay() {
    let mut first = Window::open(setup("marathon", ""));
    let mut second = first.twin();
    set_a_record(&mut first);
    set_a_record(&mut second);
    set_a_record(&mut first);
    drop(second);
    let mut first = first.restart();
    assert_eq!(games_in(&first), 3);
    first.click("Records");
    first.click("History");
    assert!(first.shows_part("Plot of Score"));
    first.click("Best");
    first.click_part("Watch 3.");
    first.tap(&[End]);
    assert!(first.game().ending().is_some());
}

#[test]
fn closing_keeps_a_paused_game_that_another_window_has_saved_over() {
    let mut first = Window::open(setup("marathon", ""));
    let mut second = first.twin();
    first.start();
    first.wait(1200);
    first.tap(&[P]);
    second.start();
    second.wait(100);
    second.lose();
    drop(second);
    assert!(first.restart().shows_part("unfinished after 0:01"));
}

#[test]
fn a_versus_series_is_resumed_between_its_games() {
    let mut window = Window::open(setup("marathon", "").versus());
    window.start();
    window.lose();
    let mut window = window.restart();
    window.click("Resume game");
    assert!(window.shows("Wins: 1 of 2") && !window.shows("Paused"));
    window.start();
    window.lose();
    assert!(window.shows("Wins: 2 of 2"));
}

#[test]
fn the_demo_leaves_a_resumed_series_its_score() {
    let mut window = Window::open(setup("marathon", "").versus());
    window.start();
    window.lose();
    let mut window = window.restart();
    ["Resume game", "Demo"].iter().for_each(|label| window.click(label));
    assert!(window.shows("Wins: 1 of 2"));
}

#[test]
fn a_series_saved_by_either_version_resumes_with_its_players_and_score() {
    for (sample, labels) in [
        (include_str!("../samples/resume-1-versus.ron"), ["Wins: 2 of 3", "Wins: 1 of 3"]),
        (include_str!("../samples/resume-2.ron"), ["Wins: 0 of 2", "Hard bot, team 2 (1)"]),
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
fn a_reworded_mode_keeps_its_table_and_other_rules_get_their_own() {
    for (from, to, table) in [
        ("The modern game", "Ours", "marathon"),
        ("previews: 5", "previews: 4", "marathon (changed"),
    ] {
        let mode =
            include_str!("../../config/modes/marathon.ron").replace(from, to).parse().unwrap();
        let mut window = Window::open(polyfall::Setup::new(&mode, 1));
        set_a_record(&mut window);
        let records = window.restart().file("records.ron");
        assert!(
            records.contains(&format!("mode: \"{table}"))
                && records.contains("changed") == table.contains("changed"),
            "{records}"
        );
    }
}

#[test]
fn a_name_inside_a_mode_cannot_steer_where_files_go() {
    let text = include_str!("../../config/modes/marathon.ron")
        .replace("\"marathon\"", "\"../../x\\\", (\"")
        .replace("\"modern\"", "\"../y\"");
    let mut window = Window::open(polyfall::Setup::new(&text.parse().unwrap(), 1));
    ["Configure keys", "Arrows", "Save"].iter().for_each(|label| window.click(label));
    set_a_record(&mut window);
    let window = window.restart();
    let mut names: Vec<_> = std::fs::read_dir(&window.folder)
        .unwrap()
        .map(|entry| entry.unwrap().file_name())
        .collect();
    names.sort();
    assert_eq!(names, [".lock", "keys.ron", "records.ron", "replays"]);
    assert!(window.shows_part("Best: ") && !window.shows("Dismiss"));
}

#[test]
fn the_first_version_of_every_stored_format_opens_whole() {
    let files = [
        ("keys.ron", include_str!("../samples/keys-1.ron")),
        ("settings.ron", include_str!("../samples/settings-1.ron")),
        ("records.ron", include_str!("../samples/records-1.ron")),
        ("resume.ron", include_str!("../samples/resume-1.ron")),
        ("themes/own.ron", include_str!("../samples/theme-1.ron")),
        ("modes/own.ron", include_str!("../samples/mode-1.ron")),
    ];
    let mut window = Window::with_files(setup("super", ""), &files);
    window.click("Resume game");
    assert!(!window.shows("Dismiss") && !window.shows_part("Next warning"));
    for label in ["Move left: A or Left", "Best: 1,234", "Pieces: 3", "Finesse faults: 2"] {
        assert!(window.shows(label), "{label}");
    }
    assert_eq!(
        window.harness.ctx.global_style().visuals.panel_fill,
        egui::Color32::from_rgb(0x10, 0x20, 0x10)
    );
    window.click("Mode: Marathon");
    assert!(window.shows_part("Pentominoes"));
}

const SAVING_FOLDER: &str = "POLYFALL_TEST_SAVING_FOLDER";

/// Run with that variable set, this is the process to be killed: it saves everything, over and over.
#[test]
fn killed_while_saving_200_times_every_file_still_opens() {
    if let Some(folder) = std::env::var_os(SAVING_FOLDER) {
        let mut window = Window::in_folder(setup("super", "T T"), folder.into());
        assert!(!window.shows("Dismiss") && !window.shows_part("Next warning"));
        window.tap(&[Escape]);
        for round in 0..1000 {
            window.click("Configure keys");
            if round == 0 {
                // Drawing the dialog's letters for the first time is slow, and saves nothing.
                writeln!(std::io::stdout(), "\nall files opened").unwrap();
            }
            ["Save", "New game"].iter().for_each(|label| window.click(label));
            window.frame(5, &[]);
            window.tap(&[Space, Space]);
            window.tap(&[R]);
        }
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    for round in 0..=200 {
        let mut command = Command::new(std::env::current_exe().unwrap());
        command
            .args(["--exact", "storage::killed_while_saving_200_times_every_file_still_opens"])
            .env(SAVING_FOLDER, folder.path());
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        assert!(lines.any(|line| line.unwrap() == "all files opened"), "after {round} kills");
        while round == 0 && !folder.path().join("records.ron").exists() {
            assert!(child.try_wait().unwrap().is_none(), "it stopped without saving a game");
            std::thread::sleep(Duration::from_millis(5));
        }
        std::thread::sleep(Duration::from_micros(round * 7919 % 60_000));
        child.kill().unwrap();
        child.wait().unwrap();
    }
    let replays = std::fs::read_dir(folder.path().join("replays"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let replays: Vec<_> = replays
        .filter(|path| path.extension().is_some_and(|extension| extension == "ron"))
        .collect();
    assert!(
        !replays.is_empty()
            && replays.iter().all(|path| std::fs::read_to_string(path)
                .unwrap()
                .parse::<polyfall::Replay>()
                .is_ok())
    );
}
