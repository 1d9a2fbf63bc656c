//! `--record` destroys nothing, and fails before any play.

use crate::Scratch;

#[test]
fn it_refuses_to_replace_a_file_that_the_command_reads() {
    let scratch = Scratch::with(&[("script", "drop"), ("pieces", "T")]);
    for arguments in ["run --commands script --record ./script", "bot -f pieces --record pieces"] {
        assert!(
            scratch.refusal(arguments, "").contains("would replace a file that this command reads")
        );
    }
    assert_eq!([scratch.file("script"), scratch.file("pieces")], ["drop", "T"]);
}

/// The game would never end.
#[test]
fn a_path_that_cannot_be_written_is_refused_before_the_game() {
    let refusal = Scratch::with(&[]).refusal("bot --mode basic --record nope/x", "");
    assert!(refusal.contains("nope/x: cannot write it"), "{refusal}");
}

#[test]
#[cfg(unix)]
fn standard_output_is_appended_to() {
    let scratch = Scratch::with(&[("script", "drop"), ("log", "earlier\n")]);
    let log = std::fs::File::options().append(true).open(scratch.0.path().join("log")).unwrap();
    let mut command = scratch.command("run --commands script --record /dev/stdout");
    assert!(command.stdout(log).status().unwrap().success());
    let log = scratch.file("log");
    assert!(log.starts_with("earlier\n") && log.contains("moves:"), "{log}");
}

#[test]
fn a_replay_past_100_hours_is_refused_and_not_cut() {
    let replay = include_str!("../samples/replay-1.ron")
        .replace("moves: [", "moves: [\"300000000l300000000r\",");
    assert!(
        Scratch::with(&[("long.ron", &replay)])
            .refusal("replay long.ron", "")
            .contains("at most 100 hours")
    );
}
