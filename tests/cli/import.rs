//! `polyfall import`.

#[path = "../import/tetrio_files.rs"]
pub mod tetrio_files;

use std::fs;

use serde_json::{Value, json};

use self::tetrio_files::{NAMES, settings, solo, versus};
use crate::Scratch;

#[test]
fn each_round_becomes_a_replay_or_a_problem() {
    let mut file = versus(19, 3, 2, 30);
    file["replay"]["rounds"][1][0]["replay"]["options"]["version"] = json!(23);
    let scratch = Scratch::with(&[("a.ttrm", &file.to_string())]);
    let rounds = &scratch.json("import a.ttrm --out new/games --json", "")["rounds"];
    assert_eq!((&rounds[0]["players"], &rounds[0]["problem"]), (&json!(NAMES), &Value::Null));
    for seat in 0..2 {
        let path = rounds[0]["replay"].as_str().unwrap();
        let end = scratch.json(&format!("replay {path} --json --player {}", seat + 1), "");
        let stats = &file["replay"]["rounds"][0][seat]["replay"]["results"]["stats"];
        assert_eq!((&end["lines"], &end["attack"]), (&stats["lines"], &stats["garbage"]["attack"]));
    }
    assert!(rounds[1]["replay"].is_null());
    assert!(rounds[1]["problem"].as_str().unwrap().contains("version 23"));
    assert_eq!(fs::read_dir(scratch.0.path().join("new/games")).unwrap().count(), 1);
    assert!(scratch.error("check a.ttrm", "").contains("round 2: unknown version 23"));
}

#[test]
fn another_replay_is_replaced_only_with_force() {
    let file = versus(15, 1, 2, 0).to_string();
    let scratch = Scratch::with(&[("a.ttrm", &file), ("a-02.polyfall", "mine")]);
    assert!(scratch.error("import a.ttrm --out .", "").contains("--force"));
    assert_eq!(scratch.file("a-02.polyfall"), "mine");
    assert!(!scratch.0.path().join("a-01.polyfall").exists());
    let first = scratch.json("import a.ttrm --out . --force --json", "");
    assert_eq!(scratch.json("check a-02.polyfall --json", "")["kind"], "replay");
    assert_eq!(scratch.json("import a.ttrm --out . --json", ""), first);
}

#[test]
fn a_folder_is_imported_past_a_broken_file_and_equal_names_stay_apart() {
    let scratch = Scratch::with(&[("a.ttr", &solo(19, 1, 1).to_string()), ("notes.txt", "hello")]);
    let text = format!("\u{feff}{:#}", solo(15, 2, 1)).replace('\n', "\r\n");
    let utf16 = Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    fs::write(scratch.0.path().join("modes/a.TTR"), utf16).unwrap();
    fs::write(scratch.0.path().join("b.ttrm"), "{\"replay\":\n[").unwrap();
    let output = scratch.run("import . --out out --json", "");
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(report["failed"][0]["problem"].as_str().unwrap().contains("b.ttrm"));
    assert_eq!(report["rounds"].as_array().unwrap().len(), 2);
    assert_ne!(scratch.file("out/a-01.polyfall"), scratch.file("out/a_2-01.polyfall"));
}

#[test]
fn settings_become_the_keys_of_the_modern_modes() {
    let own = r#"(version: 3, layouts: {"classic": {hold: ["V"]}})"#;
    let scratch = Scratch::with(&[("a.ttc", &settings().to_string()), ("keys.ron", own)]);
    assert_eq!(scratch.json("check a.ttc --json", "")["kind"], "TETR.IO settings file");
    assert_eq!(
        scratch.json("import a.ttc --json", "")["settings"]["skipped"],
        json!(["BUTTON_15"])
    );
    assert_eq!(scratch.json("check keys.ron --json", "")["kind"], "bindings file");
    let saved = String::from_iter(scratch.file("keys.ron").split_whitespace());
    let modern = saved.split("\"modern\"").nth(1).unwrap().split('}').next().unwrap();
    for keys in [
        r#"left:["J","Pad1Left"]"#,
        r#"cw:["I","Up","Pad1South"]"#,
        r#"flip:["A","Pad1North"]"#,
        r#"hold:["R","Pad1LeftShoulder"]"#,
        r#"new_game:["F4","Pad1Select"]"#,
    ] {
        assert!(modern.contains(keys), "{keys} is not in {modern}");
    }
    assert!(saved.contains(r#"hold:["V"]"#) && saved.contains("solo:(delay_ms:100,interval_ms:0,"));
}

#[test]
fn what_cannot_be_imported_is_named_and_nothing_is_lost() {
    let scratch = Scratch::with(&[
        ("a.ttr", &solo(19, 1, 1).to_string()),
        ("a.ttc", &settings().to_string()),
        ("jstris.txt", "N4IgxiBcoG5QzAOn"),
        ("keys.ron", "(version: 99)"),
    ]);
    assert_eq!(scratch.json("check a.ttr --json", "")["kind"], "TETR.IO replay");
    for (arguments, cause) in [
        ("import a.ttr", "--out"),
        ("import a.ttr --out a.ttc", "a.ttc"),
        ("import jstris.txt --out out", "Jstris"),
        ("import keys.ron --out out", "not a TETR.IO"),
        ("import modes --out out", "no .ttr"),
        ("import missing.ttr --out out", "missing.ttr"),
        ("import a.ttc", "keys.ron"),
    ] {
        let error = scratch.error(arguments, "");
        assert!(error.contains(cause), "{arguments}: {error}");
    }
    assert_eq!(scratch.file("keys.ron"), "(version: 99)");
}
