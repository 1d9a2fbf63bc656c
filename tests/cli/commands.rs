use serde_json::json;

use crate::{SAMPLES, Scratch};

#[test]
fn run_prints_the_game_and_its_replay_prints_the_same() {
    let scratch =
        Scratch::with(&[("mes pièces.txt", "I\nT\n111101110\nO"), ("board.txt", "###....###")]);
    let state = scratch.json("run|--mode|classic|-f|mes pièces.txt|--board|board.txt|--commands|-|--record|game.ron|--json", "drop hold wait:500 pause");
    let expected = json!({
        "board": vec![".........."; 20], "piece": [[3, 3], [3, 2], [3, 1], [4, 3], [4, 1], [5, 2], [5, 1]], "next": ["1100110000000000"],
        "hold": "0100111000000000", "lines": 1, "pieces": 3, "by_size": {"4": 2, "7": 1}, "squares": 15, "score": 100, "level": 1,
        "elapsed_ms": 500, "paused": true, "ending": null, "attack": 0, "grade": null,
    });
    assert_eq!(state, expected);
    assert_eq!(scratch.json("replay game.ron --json", ""), expected);
}

#[test]
fn a_replay_outlives_an_edit_of_its_mode() {
    let mode = include_str!("../../examples/pentominoes.ron");
    let scratch = Scratch::with(&[("modes/own.ron", mode)]);
    let state = scratch.json(
        "run --mode pentominoes --seed 5 --commands - --record game.ron --json",
        "cw drop wait:9000",
    );
    std::fs::write(scratch.0.path().join("modes/own.ron"), mode.replace("width: 12", "width: 20"))
        .unwrap();
    assert_eq!(scratch.json("replay game.ron --json", ""), state);
    assert_eq!(scratch.json("modes --json", "")["modes"].as_array().unwrap().len(), 21);
}

#[test]
fn frozen_replays_still_give_their_results() {
    for name in [
        "replay-1",
        "replay-1-super",
        "replay-1-ascent",
        "replay-1-versus",
        "replay-2-match",
        "replay-3-race",
        "replay-2-position",
        "replay-4",
        "replay-6",
    ] {
        let expected: serde_json::Value = serde_json::from_str(
            &std::fs::read_to_string(format!("{SAMPLES}/{name}.json")).unwrap(),
        )
        .unwrap();
        let found = Scratch::with(&[]).json(&format!("replay|{SAMPLES}/{name}.ron|--json"), "");
        assert_eq!(with_keys_of(&expected, found), expected, "{name}");
    }
}

/// Leaves out the keys that were added since `expected` was written.
fn with_keys_of(expected: &serde_json::Value, found: serde_json::Value) -> serde_json::Value {
    use serde_json::Value::{Array, Object};
    match found {
        Object(found) => Object(Iterator::collect(found.into_iter().filter_map(|(key, value)| {
            Some((key.clone(), with_keys_of(expected.get(key)?, value)))
        }))),
        Array(found) => found
            .into_iter()
            .zip(0..)
            .map(|(value, at)| with_keys_of(&expected[at], value))
            .collect(),
        other => other,
    }
}

#[test]
fn bad_input_is_refused_with_its_file_line_and_cause() {
    let scratch = Scratch::with(&[
        ("bad.txt", "T\n\n1001\n"),
        ("narrow.txt", "##.#"),
        ("hard.txt", "drop\ndifficulty:9"),
        ("bad.ron", "(\nversion: 1,\nnme: \"x\")"),
    ]);
    std::fs::File::create(scratch.0.path().join("huge.txt")).unwrap().set_len(1 << 33).unwrap();
    for (arguments, message) in [
        ("-f bad.txt", "bad.txt, line 3: the piece is in two or more parts"),
        ("check bad.txt", "bad.txt, line 3"),
        ("run --commands hard.txt", "hard.txt, line 2: there is no difficulty 9"),
        ("match --mode sprint easy tbp:nosuchbot", "`tbp:nosuchbot` could not"),
        ("bot -f missing.txt", "missing.txt: cannot read it"),
        ("bot -f huge.txt", "huge.txt: the file is over the limit of 128 MiB"),
        (
            "bot --board narrow.txt",
            "narrow.txt, line 1: the rows are 4 wide, but this mode's board is 20",
        ),
        ("bot --mode bad.ron", "bad.ron, line 3: unknown field `nme`; did you mean `name`?"),
        ("bot --mode marthon", "did you mean `marathon`?"),
        ("bot --difficulty insane", "the choices are easy, normal, hard, chaos"),
        (
            "run --commands -",
            "standard input, line 2: unknown command `dorp`; did you mean `drop`?",
        ),
        ("--mode sprint bot", "go after the command's name"),
        ("pieces --size 11", "11 is not in 1..=10"),
        ("perft --queue IX", "letters of IOTSZJL"),
        ("match easy", "a match takes 2 to 8 players, not 1"),
        ("match easy easy easy --teams 1,2", "--teams lists 2 players, but there are 3"),
        ("match easy easy --targeting randm", "did you mean `random`?"),
        ("--versus human --versus human", "at most two people"),
        ("tbp --mode super", "cannot play `super`: the plain protocol knows only tetrominoes"),
    ] {
        let error = scratch.error(arguments, "left\ndorp");
        assert!(error.contains(message), "{error}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn without_a_display_or_with_a_full_disk_it_says_so() {
    let error = Scratch::with(&[]).error("--demo", "");
    assert!(
        ["no display", "polyfall run", "polyfall pieces", "polyfall bot"]
            .iter()
            .all(|part| error.contains(part)),
        "{error}"
    );
    assert!(
        Scratch::with(&[])
            .error("run --commands - --record /dev/full", "")
            .contains("/dev/full: cannot write it")
    );
}

#[test]
fn a_closed_output_pipe_is_no_failure() {
    let scratch = Scratch::with(&[]);
    let mut child = scratch.command("pieces --size 10").spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[test]
fn the_list_of_pieces_is_a_piece_file_that_the_bot_can_play() {
    let listed = String::from_utf8(Scratch::with(&[]).run("pieces --size 5", "").stdout).unwrap();
    let scratch = Scratch::with(&[("five.txt", &listed)]);
    assert_eq!(
        scratch.json("bot -f five.txt --nodes 1 --record game.ron --json", "")["pieces"],
        18
    );
    assert_eq!(scratch.json("replay game.ron --json", "")["ending"], "out_of_pieces");
}

#[test]
fn results_do_not_depend_on_threads_or_on_how_the_seeds_are_split() {
    for command in ["bot --difficulty hard --nodes 1", "bench-ai --height 6 --weights dt10"] {
        let lines = |rest: &str| {
            Scratch::with(&[]).json(&format!("{command} {rest} --json"), "")["lines"]
                .as_array()
                .unwrap()
                .clone()
        };
        let whole = lines("--games 30 --threads 1");
        assert_eq!(whole, lines("--games 30 --threads 3"));
        assert_eq!(whole, [lines("--games 11"), lines("--games 19 --seed 11")].concat());
        assert!(whole.iter().any(|lines| *lines != whole[0]));
    }
}

#[test]
fn the_bot_averages_over_100_lines_on_normal_without_even_a_preview() {
    let result = Scratch::with(&[])
        .json("bot --games 100 --previews 0 --nodes 1 --max-lines 120 --json", "");
    assert!(
        result["mean_lines"].as_f64().unwrap() >= 100.0 && result["capped"].as_u64().unwrap() > 80,
        "{result}"
    );
}

#[cfg(not(feature = "tune"))]
#[test]
fn a_build_without_tune_names_the_feature() {
    for arguments in ["tune", "tune --help", "tune --mode classic --out out.ron --json"] {
        let error = Scratch::with(&[]).error(arguments, "");
        assert!(error.contains("`polyfall tune` needs the feature `tune`"), "{error}");
        assert!(error.contains("cargo build --release --features tune"), "{error}");
    }
}

#[cfg(feature = "tune")]
#[test]
fn tuning_that_is_interrupted_resumes_to_the_same_weights() {
    let (scratch, tune) = (
        Scratch::with(&[]),
        "tune --mode classic --research --height 6 --from dellacherie --population 8 --games 30 --generations 40",
    );
    scratch.json(&format!("{tune} --out whole.ron --threads 1 --json"), "");
    let mut child = scratch.command(&format!("{tune} --out parts.ron")).spawn().unwrap();
    std::io::BufRead::lines(std::io::BufReader::new(child.stderr.take().unwrap())).nth(2);
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(
        scratch.error(&format!("{tune} --out parts.ron --step 7"), "").contains("other settings")
    );
    scratch.json(&format!("{tune} --out parts.ron --json"), "");
    assert_eq!(scratch.file("parts.ron"), scratch.file("whole.ron"));

    let mean = |weights| {
        scratch.json(&format!("bench-ai --height 6 --games 2000 --weights {weights} --json"), "")["mean_lines"].as_f64().unwrap()
    };
    assert!(mean("whole.ron") > mean("dellacherie"));
}

#[test]
fn training_refuses_an_aim_that_it_cannot_learn() {
    for (aim, reason) in [
        ("--rewards 1,1,1,1,1,1,1,1,1,1,1", "has 11 values"),
        ("--rewards 1,40", "has 40, but each value"),
        ("--rewards 0,0", "above 0"),
        ("--attack", "a mode with a hold"),
    ] {
        let train = format!("train --mode retro --from scorer-features --out o.ron {aim}");
        let error = Scratch::with(&[]).error(&train, "");
        assert!(error.contains(reason), "{error}");
    }
}

#[test]
fn training_resumes_to_the_same_network_on_any_number_of_threads() {
    let (scratch, train) =
        (Scratch::with(&[]), "train --mode classic --from dt10 --rounds 3 --steps 2 --rate 10000");
    scratch.json(&format!("{train} --out whole.ron --threads 1 --json"), "");
    let mut child = scratch.command(&format!("{train} --out parts.ron")).spawn().unwrap();
    std::io::BufRead::lines(std::io::BufReader::new(child.stderr.take().unwrap())).next();
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(scratch.file("parts.ron") != scratch.file("whole.ron"));
    scratch.json(&format!("{train} --out parts.ron --threads 3 --json"), "");
    assert!(scratch.file("parts.ron") == scratch.file("whole.ron"));
    assert_eq!(scratch.json("check whole.ron --json", "")["kind"], "weights file");
}

#[cfg(feature = "tune")]
#[test]
fn frozen_tuning_progress_is_still_taken_for_the_same_run() {
    let scratch =
        Scratch::with(&[("tuned.ron.progress", include_str!("../samples/progress-1-tune.ron"))]);
    let tune = "tune --mode classic --research --height 6 --from dellacherie --population 4 --games 10 --generations 3 --json";
    scratch.json(&format!("{tune} --out tuned.ron"), "");
    scratch.json(&format!("{tune} --out whole.ron"), "");
    assert_eq!(scratch.file("tuned.ron"), scratch.file("whole.ron"));
    assert!(!scratch.0.path().join("tuned.ron.progress").exists());
}

#[test]
fn frozen_training_progress_is_still_taken_for_the_same_run() {
    let scratch =
        Scratch::with(&[("trained.ron.progress", include_str!("../samples/progress-1-train.ron"))]);
    // This error shows that the file was parsed and recognised as this run's.
    let train = "train --mode classic --from dt10 --rounds 3 --steps 2 --rate 10000";
    let error = scratch.error(&format!("{train} --out trained.ron"), "");
    assert!(error.contains("trained.ron.progress: it is incomplete"), "{error}");
}

#[test]
fn tuning_and_training_refuse_to_write_over_the_weights_that_they_start_from() {
    let weights = "(version: 1, weights: {holes: -1, height: -1})";
    let scratch = Scratch::with(&[("mine.ron", weights)]);
    let tune = cfg!(feature = "tune").then_some("tune --generations 1");
    for command in tune.into_iter().chain(["train --rounds 1 --steps 1"]) {
        let error = scratch.error(&format!("{command} --from mine.ron --out ./mine.ron"), "");
        assert!(error.contains("mine.ron: --out would replace"), "{error}");
        assert_eq!(scratch.file("mine.ron"), weights);
    }
}

#[test]
fn a_stronger_bot_wins_its_match() {
    for (mode, stronger, weaker) in
        [("marathon", "hard", "normal"), ("marathon", "normal", "easy"), ("super", "hard", "easy")]
    {
        let result = Scratch::with(&[])
            .json(&format!("match --mode {mode} --games 4 {weaker} {stronger} --json"), "");
        assert_eq!(
            (&result["wins"], &result["draws"]),
            (&json!([0, 4]), &json!(0)),
            "{mode}: {stronger}"
        );
    }
}

#[test]
fn teams_of_bots_play_a_match_whose_boards_each_replay_alone() {
    let scratch = Scratch::with(&[]);
    let teams =
        "match --mode marathon --teams 1,2,1,2 --targeting random --json easy hard easy normal";
    let result = scratch.json(&format!("{teams} --games 4"), "");
    assert_eq!(
        (&result["wins"], &result["mean_place"]),
        (&json!([0, 4, 0, 4]), &json!([2.0, 1.0, 2.0, 1.0]))
    );

    scratch.json(&format!("{teams} --games 1 --record game.ron"), "");
    let whole = scratch.json("replay game.ron --json", "");
    assert_eq!(whole["places"], json!([2, 1, 2, 1]));
    for player in 0..4 {
        let alone = scratch.json(&format!("replay game.ron --player {} --json", player + 1), "");
        assert_eq!(alone, whole["players"][player]);
    }
    assert!(scratch.error("replay game.ron --player 5 --json", "").contains("no player 5"));
}

#[test]
fn in_a_mode_without_drop_one_bots_waiting_leaves_the_others_piece_alone() {
    let mode = include_str!("../../config/modes/marathon.ron").replace("fall, drop, ", "");
    let result = Scratch::with(&[("slow.ron", &mode)])
        .json("match --mode slow.ron --games 1 --max-pieces 60 --json hard hard", "");
    assert_eq!(result["pieces"], json!([60, 60]));
}
