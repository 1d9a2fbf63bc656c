use serde_json::json;

use crate::{SAMPLES, Scratch};

const OPENER: &str = "v115@9gE8DeG8CeH8BeG8CeA8JeAgH";

#[test]
fn a_game_becomes_a_fumen_whose_pages_start_games() {
    let scratch = Scratch::with(&[]);
    scratch.json(
        "run --mode practice --queue TIO --hold L --commands - --record game.ron --json",
        "drop hold left drop",
    );
    let fumen =
        scratch.json("fumen --from game.ron --json", "")["fumen"].as_str().unwrap().to_owned();
    let pages = &scratch.json(&format!("fumen {fumen} --json"), "")["pages"];
    assert_eq!(
        pages[0]["piece"],
        json!({ "type": "T", "cells": [[3, 0], [4, 0], [4, 1], [5, 0]] })
    );
    assert_eq!(
        (&pages[1]["field"], &pages[1]["garbage"]),
        (&json!(["____T_____", "___TTT____"]), &json!("__________"))
    );
    assert_eq!(pages[1]["piece"]["type"], "L");
    let second = scratch.json(&format!("run --position {fumen} --page 2 --commands - --json"), "");
    assert_eq!(second["board"][19], "...###....");
}

#[test]
fn the_commands_of_a_solution_empty_the_board() {
    let scratch = Scratch::with(&[
        ("big", "##.....#############\n###..###############\n"),
        ("saved.txt", OPENER),
    ]);
    for (game, queue) in [
        ("--position saved.txt", "TIJ"),
        ("--mode practice", "TIOLJSZTIOL"),
        ("--mode practice --hold I", "OOOOIIIII"),
        ("--mode retro", "OOOOO"),
        ("--mode super --board big", "1111101100000000000000000"),
    ] {
        let solved = scratch.json(&format!("solve {game} --pattern {queue} --json"), "");
        let script = solved["commands"].as_str().unwrap_or_else(|| panic!("{game}: {solved}"));
        let played =
            scratch.json(&format!("run {game} --queue {queue} --commands - --json"), script);
        assert_eq!(played["lines"], solved["lines"], "{game}");
        assert!(!played["board"].to_string().contains('#'), "{game}");
    }
    assert_eq!(scratch.json("solve --lines 2 --pattern SSSSS --json", "")["commands"], json!(null));
}

#[test]
fn a_chance_is_the_same_on_any_number_of_threads() {
    for (flags, counts) in [
        ("*p4 --threads 1", [514, 840]),
        ("*p4 --threads 3", [514, 840]),
        ("*p3 --no-hold", [36, 210]),
    ] {
        let chance = Scratch::with(&[]).json(
            &format!("solve --position {OPENER} --lines 4 --no-flip --pattern {flags} --json"),
            "",
        );
        assert_eq!([&chance["solved"], &chance["total"]], counts, "{flags}");
    }
}

#[test]
fn at_a_high_level_every_script_that_solve_gives_works_in_run() {
    let (scratch, mut solved) = (Scratch::with(&[]), 0);
    let game = format!("--mode master --level 500 --position {OPENER}");
    for queue in
        ["ILT", "TIJ", "JTS", "LIO", "TLZ", "OJI", "ITJ", "SLT", "TSI", "ZIL", "TJI", "LTI"]
    {
        let answer = scratch.json(&format!("solve {game} --pattern {queue} --lines 4 --json"), "");
        if let Some(script) = answer["commands"].as_str() {
            let played =
                scratch.json(&format!("run {game} --queue {queue} --commands - --json"), script);
            assert_eq!(played["lines"], 4, "{queue}");
            solved += 1;
        }
    }
    assert!(solved > 0);
    let help = String::from_utf8(scratch.run("solve --help", "").stdout).unwrap();
    assert!(help.contains("default: practice") && !help.contains("default: super"), "{help}");
}

#[test]
fn the_files_and_fumens_of_solution_finder_give_its_counts() {
    let rows = "XXXXX____X\nXXXXXX___X\nXXXXXXX__X\nXXXXXX___X\n";
    let scratch = Scratch::with(&[
        ("field.txt", &format!("# An opener\r\n4\r\n{rows}# v115@vhAVQJ\r\n")),
        (
            "fumen.txt",
            &format!("# v115@vhAVQJ\n#v115@vhAVQJ\nhttps://example.org/#?d={OPENER} # this\n"),
        ),
        ("two.txt", "2\n"),
        ("none.txt", "# v115@vhAVQJ\n"),
        ("patterns.txt", "# One bag\n*p4 # of four\n"),
        ("wrong.txt", "*p4\nT,Q\n"),
    ]);
    for (flags, counts) in [
        ("--board field.txt --pattern patterns.txt", [514, 840, 4]),
        ("--position field.txt --pattern patterns.txt", [514, 840, 4]),
        ("--position fumen.txt --pattern patterns.txt", [514, 840, 4]),
        ("--board two.txt --pattern OOOOOOOOOO", [1, 1, 2]),
        ("--position two.txt --pattern OOOOOOOOOO --lines 4", [1, 1, 4]),
        ("--position v115@9gE8EeF8DeG8CeF8NexHJ --pattern *p3 --lines 4", [54, 210, 4]),
        // With the comment `4 -p *p3 -H avoid`.
        (
            "--position v115@9gE8DeG8CeH8BeG8CeA8JeAgWZA0no2ANI98AQP8CBFbcsAIoo2AByL5DEBAAA",
            [36, 210, 4],
        ),
    ] {
        let chance = scratch.json(&format!("solve {flags} --no-flip --json"), "");
        assert_eq!([&chance["solved"], &chance["total"], &chance["lines"]], counts, "{flags}");
    }
    // The page's piece fills one of the four rows, which is gone as the game starts.
    let game = "--position v115@9gE8EeF8DeG8CeF8NexHJ --queue JTS --json";
    let script = scratch.json(&format!("solve {game}"), "")["commands"].clone();
    let played = scratch.json(&format!("run {game} --commands -"), script.as_str().unwrap());
    assert!(played["lines"] == 3 && !played["board"].to_string().contains('#'), "{played}");
    assert!(scratch.error("fumen none.txt", "").contains("neither a fumen"));
    assert!(scratch.error("solve --pattern wrong.txt", "").contains("wrong.txt, line 2"));
    assert!(scratch.error("solve --pattern lost.txt", "").contains("lost.txt: cannot read"));
}

#[test]
fn a_review_has_a_move_for_each_piece_and_faults_only_where_there_are_keys() {
    let scratch = Scratch::with(&[]);
    scratch.json(
        "run --mode practice --queue OOI --commands - --record game.ron --json",
        "drop left wait:90 right drop cw drop",
    );
    let moves = scratch.json("review game.ron --json", "")["moves"].as_array().unwrap().clone();
    assert_eq!(Vec::from_iter(moves.iter().map(|at| &at["finesse_fault"])), [&json!(null); 3]);
    assert!(moves[2]["rank"].as_u64().unwrap() > 1 && moves[2]["loss"].as_f64().unwrap() > 0.0);
    assert_eq!(moves[2]["best"].as_array().unwrap().len(), 4);

    let review = scratch.json(&format!("review|{SAMPLES}/replay-6.ron|--json"), "");
    let faults = review["moves"].as_array().unwrap().iter().map(|at| &at["finesse_fault"]);
    assert_eq!(Vec::from_iter(faults), [false, true, true]);
    assert_eq!([&review["finesse_faults"], &review["handling"]["interval_ms"]], [2, 67]);
}

#[test]
fn links_and_diagrams_of_the_first_version_open() {
    let scratch = Scratch::with(&[]);
    for file in ["diagram-1.ron", "link-1-position.txt"] {
        let solved = scratch.json(&format!("solve|--position|{SAMPLES}/{file}|--json"), "");
        assert_eq!([&solved["solved"], &solved["lines"]], [1, 2], "{file}");
    }
    let replay = scratch.json(&format!("replay|{SAMPLES}/link-1-replay.txt|--json"), "");
    assert_eq!(replay["pieces"], 4);
}

#[test]
fn what_cannot_be_studied_is_refused_with_its_cause() {
    let link = std::fs::read_to_string(format!("{SAMPLES}/link-1-position.txt")).unwrap();
    let scratch = Scratch::with(&[("cut.txt", &link[..link.len() - 20])]);
    scratch.json("run --commands - --record super.ron --json", "drop");
    for (arguments, cause) in [
        ("fumen v115@9gE8De!G8", "character 7 after the `@`"),
        ("fumen nowhere.txt", "nowhere.txt"),
        ("fumen --from super.ron", "super.ron: a fumen is 10 wide"),
        ("solve --position cut.txt", "cut short"),
        ("solve --position super.ron", "this is a replay"),
        ("solve --pattern T,[SZ", "--pattern: character 3"),
        ("solve --lines 4", "no pieces"),
        ("solve --pattern T --lines 0", "lines"),
        ("run --commands - --position v115@vhAVQJ --page 2", "no page 2"),
        ("run --commands - --hold T", "no hold"),
        ("run --commands - --mode sprint --hold TI", "one piece"),
    ] {
        let error = scratch.error(arguments, "");
        assert!(error.contains(cause), "{arguments}: {error}");
    }
}
