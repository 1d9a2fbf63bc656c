//! `--record` and `--out` destroy nothing, and fail before any play.

use crate::Scratch;

#[test]
fn it_refuses_to_replace_a_file_that_the_command_reads() {
    let scratch = Scratch::with(&[("script", "drop"), ("pieces", "T")]);
    for arguments in
        ["run --commands script --record ./script", "bot -f pieces --record pieces --force"]
    {
        assert!(
            scratch.error(arguments, "").contains("would replace a file that this command reads")
        );
    }
    assert_eq!([scratch.file("script"), scratch.file("pieces")], ["drop", "T"]);
}

#[cfg(feature = "tune")]
const TUNE: &str =
    "tune --mode classic --research --height 6 --from dellacherie --population 4 --games 10";

#[test]
fn a_file_is_replaced_only_with_force() {
    for command in [
        "run --commands script --record",
        "bot --max-lines 1 --nodes 1 --record",
        "match easy easy --games 1 --max-pieces 2 --record",
        #[cfg(feature = "tune")]
        &format!("{TUNE} --generations 1 --out"),
        "train --mode classic --from dt10 --rounds 1 --steps 1 --out",
    ] {
        let scratch = Scratch::with(&[("script", "drop"), ("identity.ron", "mine"), ("empty", "")]);
        let error = scratch.error(&format!("{command} identity.ron"), "");
        assert!(error.contains("identity.ron: it already exists") && error.contains("--force"));
        assert_eq!(scratch.file("identity.ron"), "mine");
        assert!(!scratch.0.path().join("identity.ron.progress").exists());

        scratch.json(&format!("{command} identity.ron --force --json"), "");
        scratch.json(&format!("{command} empty --json"), "");
        assert_eq!(scratch.file("identity.ron"), scratch.file("empty"), "{command}");
        // A finished run does not start again.
        assert!(scratch.error(&format!("{command} empty"), "").contains("already exists"));
    }
}

/// The command fails before it makes any connection.
#[test]
fn online_games_keep_to_the_same_rule() {
    let scratch = Scratch::with(&[("old.ron", "mine")]);
    let server = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}", server.local_addr().unwrap());
    for command in [format!("join {url} --room a"), format!("ranked {url} --name a")] {
        let error = scratch.error(&format!("{command} --bot easy --record old.ron"), "");
        assert!(error.contains("old.ron: it already exists"), "{error}");
    }
}

#[test]
fn a_folder_takes_further_games_but_none_is_played_if_one_would_replace_a_file() {
    let (scratch, bot) =
        (Scratch::with(&[]), "bot --max-lines 1 --nodes 1 --games 2 --record runs --json");
    scratch.json(&format!("{bot} --seed 1"), "");
    assert!(scratch.error(bot, "").contains("seed-1.ron: it already exists"));
    assert!(!scratch.0.path().join("runs/seed-0.ron").exists());
    scratch.json(&format!("{bot} --seed 3"), "");
    scratch.json(&format!("{bot} --force"), "");
    assert_eq!(std::fs::read_dir(scratch.0.path().join("runs")).unwrap().count(), 5);
}

#[test]
fn not_even_force_replaces_the_mode_that_is_being_tuned_in() {
    let mode = r#"(version: 1, base: "classic", name: "mine")"#;
    let scratch = Scratch::with(&[("mine.ron", mode)]);
    let tune = cfg!(feature = "tune").then_some("tune");
    for command in tune.into_iter().chain(["train --from dt10"]) {
        let error = scratch.error(&format!("{command} --mode mine.ron --out mine.ron --force"), "");
        assert!(error.contains("--out would replace a file that this command reads"), "{error}");
    }
    assert_eq!(scratch.file("mine.ron"), mode);
}

#[cfg(feature = "tune")]
#[test]
fn an_interrupted_run_neither_goes_back_nor_gives_way_to_another_without_force() {
    let progress = include_str!("../samples/progress-1-tune.ron");
    let scratch = Scratch::with(&[("out.ron", "later weights"), ("out.ron.progress", progress)]);
    let other = format!("{TUNE} --generations 1 --step 7 --out out.ron --json");
    assert!(scratch.error(&other, "").contains("other settings"));
    let shorter = format!("{TUNE} --generations 1 --out out.ron");
    assert!(scratch.error(&shorter, "").contains("it is from generation 2"));
    assert_eq!(scratch.file("out.ron"), "later weights");
    scratch.json(&format!("{other} --force"), "");
    assert!(scratch.file("out.ron").contains("weights: {"));
}

/// The check must come before play, since this game would never end.
#[test]
fn a_path_that_cannot_be_written_is_refused_before_the_game() {
    let error = Scratch::with(&[]).error("bot --mode basic --record nope/x", "");
    assert!(error.contains("nope/x: cannot write it"), "{error}");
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
            .error("replay long.ron", "")
            .contains("at most 100 hours")
    );
}
