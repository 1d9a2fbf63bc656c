//! What `bot` and `match` give to someone who compares bots.

use serde_json::json;

use crate::{PROGRAM, Scratch};

#[test]
fn each_game_has_its_figures_and_a_replay_that_agrees() {
    let scratch = Scratch::with(&[]);
    let all = scratch.json("bot --mode sprint --games 3 --seed 7 --record runs/first --json", "");
    let results = all["results"].as_array().unwrap();
    assert_eq!(
        Vec::from_iter(results.iter().map(|game| game["seed"].as_u64().unwrap())),
        [7, 8, 9]
    );
    for game in results {
        let replayed =
            scratch.json(&format!("replay runs/first/seed-{}.ron --json", game["seed"]), "");
        for key in ["lines", "score", "elapsed_ms", "pieces", "ending"] {
            assert!(!game[key].is_null() && game[key] == replayed[key], "{key}: {game} {replayed}");
        }
    }
}

#[test]
fn both_sides_take_weights_and_every_game_is_recorded() {
    let reckless = "(version: 1, weights: {holes: 5.0, height: 1.0})";
    let scratch = Scratch::with(&[("reckless.ron", reckless)]);
    let play = |bots| {
        scratch.json(
            &format!("match --mode marathon --games 2 --record games --force --json {bots}"),
            "",
        )
    };
    assert_eq!(play("hard:reckless.ron hard:dt10")["wins"], json!([0, 2]));
    assert_eq!(play("hard:dt10 hard:reckless.ron")["wins"], json!([2, 0]));
    assert_ne!(scratch.file("games/game-1.ron"), scratch.file("games/game-2.ron"));
    assert!(scratch.error("match hard hard:nosuch", "").contains("nosuch"));
}

#[test]
fn an_endless_game_in_which_no_row_can_be_cleared_is_stopped() {
    let squares = r###"(version: 2, base: "zen", name: "odd", board: (width: 5, height: 6, hidden: 4),
        pieces: [drawn([["##", "##"]])])"###;
    let scratch = Scratch::with(&[("odd.ron", squares)]);
    let played = scratch.json("bot --mode odd.ron --nodes 1 --json", "");
    assert_eq!([&played["lines"][0], &played["capped"]], [0, 1]);
    if cfg!(feature = "tune") {
        let tune =
            "tune --mode odd.ron --generations 1 --population 4 --games 1 --out out.ron --json";
        assert_eq!(scratch.json(tune, "")["mean_score"], 0.0);
    }
}

#[test]
fn several_games_are_not_written_over_one_file() {
    let scratch = Scratch::with(&[("notes", "mine")]);
    for file in ["notes", "game.ron"] {
        let error = scratch.error(&format!("bot --games 2 --record {file}"), "");
        assert!(error.contains("needs a folder"), "{error}");
    }
    assert_eq!(scratch.file("notes"), "mine");
}

#[test]
fn an_outside_bot_plays_solo_by_any_rules_that_the_protocol_fits() {
    for mode in ["sprint", "league"] {
        let bot = format!("tbp:'{PROGRAM}' tbp --mode {mode}");
        let arguments = format!("bot|--mode|{mode}|--max-lines|20|--think-ms|1|--json|{bot}");
        let game = &Scratch::with(&[]).json(&arguments, "")["results"][0];
        assert!(game["lines"].as_u64() >= Some(20) && game["forfeit"].is_null(), "{game}");
    }
}

#[test]
#[cfg(unix)]
fn an_outside_bot_that_fails_ends_its_game_with_the_reason() {
    let all = Scratch::with(&[]).json("bot|--mode|sprint|--json|tbp:echo hello", "");
    assert!(all["results"][0]["forfeit"].is_string() && all["capped"] == 0, "{all}");
}

/// The search is so long that the bot would never answer if it finished that first.
#[test]
fn the_protocol_is_answered_before_the_search_ends() {
    let start = json!({
        "type": "start", "hold": null, "queue": ["T", "I", "O", "L", "J", "S", "Z"], "combo": 0,
        "back_to_back": false, "board": vec![[None::<char>; 10]; 40],
    });
    let scratch = Scratch::with(&[]);
    let asked = format!("{start}\n{}\n", json!({"type": "suggest"})).repeat(10);
    let output = scratch.run("tbp --nodes 100000000", &asked);
    assert_eq!(String::from_utf8_lossy(&output.stdout).matches("\"moves\":[{").count(), 10);
}

#[test]
fn looking_ahead_lasts_longer_and_does_not_depend_on_the_threads() {
    let scratch = Scratch::with(&[("ahead.ron", include_str!("../samples/weights-2.ron"))]);
    let play = |flags| scratch.json(&format!("bench-ai --height 6 --games 300 --json {flags}"), "");
    let (plain, ahead) = (play("--weights dellacherie"), play("--weights ahead.ron --threads 1"));
    assert!(ahead["mean_lines"].as_f64().unwrap() > 1.3 * plain["mean_lines"].as_f64().unwrap());
    assert_eq!(play("--weights ahead.ron --threads 7")["lines"], ahead["lines"]);
}
