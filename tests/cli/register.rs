//! Making links and replays open the program.

use crate::{PROGRAM, Scratch};

#[test]
fn registering_writes_a_desktop_entry_for_this_program_and_can_be_undone() {
    let scratch = Scratch::with(&[]);
    let (home, entry) = (scratch.0.path(), "data/applications/polyfall.desktop");
    let run = |arguments| {
        let mut command = scratch.command(arguments);
        let output =
            command.env("HOME", home).env("XDG_DATA_HOME", home.join("data")).output().unwrap();
        assert!(output.status.success(), "{output:?}");
    };
    ["register --remove", "register", "register"].into_iter().for_each(run);
    let text = scratch.file(entry);
    let exec = text.lines().find(|line| line.starts_with("Exec=")).unwrap();
    assert!(exec.contains(PROGRAM) && exec.ends_with(" open %u"), "{exec}");
    run("register --remove");
    assert!(!home.join(entry).exists());
}

#[test]
fn a_lone_file_is_opened_in_the_window_and_a_mistyped_command_is_not() {
    let scratch = Scratch::with(&[("game.polyfall", ""), ("sovle", "")]);
    let error = |argument| {
        let mut command = std::process::Command::new(PROGRAM);
        command
            .arg(argument)
            .current_dir(scratch.0.path())
            .env_clear()
            .env("HOME", scratch.0.path());
        String::from_utf8(command.output().unwrap().stderr).unwrap()
    };
    assert!(error("game.polyfall").contains("there is no display"));
    assert!(error("sovle").contains("'solve'"));
}
