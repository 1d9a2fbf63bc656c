//! Nothing that the user has stored is lost.

use std::{
    io::{BufRead as _, BufReader, Write as _},
    process::{Command, Stdio},
    time::Duration,
};

use egui::Key::*;

use crate::window::{Window, setup};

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
    ["Configure keys", "Save", "Settings", "Looks", "Paper", "Close"]
        .iter()
        .for_each(|label| window.click(label));
    window.start();
    window.wait(2500);
    window.set_a_record();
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
fn a_name_inside_a_mode_cannot_steer_where_files_go() {
    let text = include_str!("../../config/modes/marathon.ron")
        .replace("\"marathon\"", "\"../../x\\\", (\"")
        .replace("\"modern\"", "\"../y\"");
    let mut window = Window::open(polyfall::Setup::new(&text.parse().unwrap(), 1));
    ["Configure keys", "Arrows", "Save"].iter().for_each(|label| window.click(label));
    window.set_a_record();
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
    let mut window = window.with_more_figures();
    for label in ["Move left: A or Left", "Best: 1,234", "Pieces: 3", "Finesse faults: 2"] {
        assert!(window.shows(label), "{label}");
    }
    assert_eq!(
        window.harness.ctx.global_style().visuals.panel_fill,
        egui::Color32::from_rgb(0x10, 0x20, 0x10)
    );
    window.click("Mode: Marathon");
    window.press("Yours");
    assert!(window.shows_part("Pentominoes"));
}

#[test]
fn keys_and_settings_saved_in_two_windows_are_both_kept() {
    let mut first = Window::open(setup("super", ""));
    let mut second = first.twin();
    for (window, action, key, setting) in [
        (&mut first, "Move left", G, ["Looks", "Paper"]),
        (&mut second, "Move right", H, ["Sound", "Mute"]),
    ] {
        ["Configure keys", action].iter().for_each(|label| window.click(label));
        window.tap(&[key]);
        ["Save", "Settings", setting[0], setting[1], "Close"]
            .iter()
            .for_each(|label| window.click(label));
        window.wait(500);
    }
    drop(second);
    let window = first.restart();
    assert!(window.shows("Move left: G") && window.shows("Move right: H"));
    let settings = window.file("settings.ron");
    assert!(settings.contains("\"Paper\"") && settings.contains("muted: true"), "{settings}");
}

#[test]
fn a_key_that_another_window_has_bound_is_pointed_out() {
    let mut first = Window::open(setup("super", ""));
    let mut second = first.twin();
    ["Configure keys", "Turn right"].iter().for_each(|label| first.click(label));
    first.tap(&[X]);
    first.click("Save");
    ["Configure keys", "Move left"].iter().for_each(|label| second.click(label));
    second.tap(&[X]);
    assert!(second.shows("X already does Turn right."));
    ["Leave it", "Restore defaults", "Save"].iter().for_each(|label| second.click(label));
    assert!(second.restart().shows("Turn right: Up"));
}

#[test]
fn exported_data_is_added_to_what_is_there_and_importing_it_twice_adds_nothing() {
    let own_keys = "(version: 1, layouts: {\"super\": {left: [\"G\"]}})";
    let mut window = Window::with_files(setup("marathon", ""), &[("keys.ron", own_keys)]);
    window.set_a_record();
    for _ in 0..2 {
        window.drop_file(include_str!("../samples/data-1.ron"));
        window.eventually(|window| {
            window.shows_part("Your data is imported") || window.shows_part("Next warning")
        });
        window = window.restart();
        assert_eq!(
            (window.in_records("counts: true"), window.in_records("has_replay: true")),
            (2, 2)
        );
    }
    assert!(
        window.file("keys.ron.before-import-1") == own_keys
            && !window.folder.join("resume-2.ron").exists()
    );
    assert!(window.file("settings.ron").contains("Moss"));
    ["Resume game", "Records"].iter().for_each(|label| window.click(label));
    window.click_part("Watch 1.");
    assert!(window.shows("Save replay"));
}

const SAVING_FOLDER: &str = "POLYFALL_TEST_SAVING_FOLDER";

/// Run with that variable set, this is the process to be killed: it saves everything, over and over.
#[test]
fn killed_while_saving_200_times_every_file_still_opens() {
    if let Some(folder) = std::env::var_os(SAVING_FOLDER) {
        let mut window = Window::in_folder(setup("super", "T T"), folder.into());
        assert!(!window.shows("Dismiss") && !window.shows_part("Next warning"));
        if let Some(label) =
            ["Start afresh", "Abandon them all"].into_iter().find(|label| window.shows(label))
        {
            window.click(label);
        }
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
