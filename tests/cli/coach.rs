//! `polyfall coach`, and the reasons of `polyfall review`.

use std::fs;

use serde_json::{Value, json};

use crate::{
    Scratch,
    import::tetrio_files::{NAMES, solo, versus},
};

/// Drops every piece where it spawns, until the game is lost.
fn record_careless_game(scratch: &Scratch, file: &str) {
    let arguments = format!("run --mode sprint --seed 1 --commands - --record {file} --json");
    scratch.json(&arguments, &"drop ".repeat(20));
}

fn stdout(scratch: &Scratch, arguments: &str) -> String {
    String::from_utf8(scratch.run(arguments, "").stdout).unwrap()
}

#[test]
fn a_review_gives_grades_reasons_and_the_turning_point() {
    let scratch = Scratch::with(&[]);
    record_careless_game(&scratch, "game.polyfall");
    let review = scratch.json("review game.polyfall --json", "");
    let (moves, point) =
        (review["moves"].as_array().unwrap(), review["turning_point"].as_u64().unwrap());
    assert!(review["accuracy"].as_f64().unwrap() < 50.0);
    assert_eq!(moves[point as usize]["grade"], "blunder");
    let hole = moves.iter().find(|at| at["reason"]["kind"] == "covers_hole").unwrap();
    assert!(hole["reason"]["text"].as_str().unwrap().starts_with("This covers "));
    assert_eq!(hole["reason"]["count"], hole["reason"]["played_marks"].as_array().unwrap().len());

    let (text, reason) =
        (stdout(&scratch, "review game.polyfall"), &moves[point as usize]["reason"]);
    assert!(text.contains(&format!(
        "piece {}, blunder: {}",
        point + 1,
        reason["text"].as_str().unwrap()
    )));
    assert!(text.contains(&format!("last be saved at piece {}", point + 1)), "{text}");
}

#[test]
fn a_folder_is_searched_and_what_cannot_be_read_is_named() {
    let scratch = Scratch::with(&[]);
    let folder = scratch.0.path().join("games");
    fs::create_dir_all(folder.join("old")).unwrap();
    record_careless_game(&scratch, "games/old/a.polyfall");
    let text = scratch.file("games/old/a.polyfall").replace('\n', "\r\n");
    fs::write(folder.join("b.RON"), format!("\u{feff}{text}")).unwrap();
    fs::write(folder.join("cut.ttrm"), "{\"replay\": ").unwrap();
    fs::write(folder.join("notes.txt"), "no replay").unwrap();

    let report = scratch.json("coach games games/old/a.polyfall --json", "");
    assert_eq!((&report["games"], &report["player"]), (&json!(1), &Value::Null));
    assert_eq!(report["left_out"].as_array().unwrap().len(), 2);
    let copy = report["left_out"][1].as_str().unwrap();
    assert!(
        copy.contains("a.polyfall: it is the same game as") && copy.ends_with("b.RON"),
        "{copy}"
    );
    assert!(report["left_out"][0].as_str().unwrap().contains("cut.ttrm, line 1"));
    let (worst, example) = (&report["weaknesses"][0], &report["weaknesses"][0]["examples"][0]);
    assert_eq!(worst["kind"], "covers_hole");
    let review = scratch.json(&format!("review|{}|--json", example["file"].as_str().unwrap()), "");
    let at = &review["moves"][example["piece"].as_u64().unwrap() as usize - 1];
    assert_eq!(at["reason"]["text"], example["text"]);

    assert_eq!(scratch.json("coach games --threads 1 --json", ""), report);
    assert!(stdout(&scratch, "coach games").contains("1. Covering holes"));
    assert!(scratch.error("coach games nowhere", "").contains("nowhere: cannot read it"));
    let error = scratch.error("coach games/cut.ttrm", "");
    assert!(error.contains("cut.ttrm") && error.contains("no game to review"), "{error}");
}

#[test]
fn imported_rounds_are_reviewed_for_one_player() {
    let mut rounds = versus(19, 3, 2, 8);
    rounds["replay"]["rounds"][1][0]["replay"]["options"]["version"] = json!(23);
    let scratch =
        Scratch::with(&[("a.ttrm", &rounds.to_string()), ("b.ttr", &solo(19, 1, 2).to_string())]);
    let usual = scratch.json("coach . --json", "");
    assert_eq!((&usual["player"], &usual["games"]), (&json!(NAMES[0]), &json!(2)));
    assert!(usual["left_out"][0].as_str().unwrap().contains("a.ttrm, round 2: unknown version"));
    let notes = String::from_utf8(scratch.run("coach .", "").stderr).unwrap();
    assert!(notes.contains(&format!("`{}` is in most games", NAMES[0])), "{notes}");

    // The second player gave up the first round, and is not in the solo game.
    let other = scratch.json(&format!("coach . --player {} --json", NAMES[1].to_uppercase()), "");
    assert_eq!(other["games"], 1);
    assert!(other["left_out"][1].as_str().unwrap().contains("did not play"));
    assert!(other["accuracy"].as_f64() < usual["accuracy"].as_f64());
    let example = &other["weaknesses"][0]["examples"][0];
    assert_eq!([&example["round"], &example["seat"]], [1, 2]);
    assert!(scratch.error("coach . --player nobody", "").contains("unknown player `nobody`"));
}
