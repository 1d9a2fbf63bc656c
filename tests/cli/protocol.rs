//! The bot protocol, checked against the `tbp` crate's own types.

use serde_json::json;
use tbp::{
    BotMessage,
    data::{Orientation, Spin},
};

use crate::{PROGRAM, Scratch};

#[test]
fn our_bot_answers_in_the_protocols_terms_and_follows_the_game() {
    let row =
        |text: &str| text.chars().map(|square| (square == '#').then_some('G')).collect::<Vec<_>>();
    let mut board = ["####.#####", "###...####", "####......"].map(row).to_vec();
    board.resize(40, row(".........."));
    let spin =
        json!({"location": {"type": "T", "orientation": "south", "x": 4, "y": 1}, "spin": "full"});
    let messages = [
        json!({"type": "rules", "randomizer": "of the future"}),
        json!({"type": "of the future"}),
        json!({"type": "start", "hold": null, "queue": ["T"], "combo": 0, "back_to_back": false, "board": board, "novelty": 1}),
        json!({"type": "suggest"}),
        json!({"type": "play", "move": spin}),
        json!({"type": "new_piece", "piece": "O"}),
        json!({"type": "suggest"}),
        json!({"type": "quit"}),
    ];
    let output =
        Scratch::with(&[]).run("tbp", &messages.map(|message| format!("{message}\n")).concat());
    let replies: Vec<BotMessage> = String::from_utf8(output.stdout)
        .unwrap()
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    let [
        BotMessage::Info(_),
        BotMessage::Ready(_),
        BotMessage::Suggestion(first),
        BotMessage::Suggestion(second),
    ] = &replies[..]
    else {
        panic!("{replies:?}")
    };
    let (first, location) = (&first.moves[0], &first.moves[0].location);
    assert_eq!((location.x, location.y), (4, 1));
    assert!(matches!(
        (location.orientation.clone().known(), first.spin.clone().known()),
        (Some(Orientation::South), Some(Spin::Full))
    ));
    assert!(
        serde_json::to_value(&second.moves[0]).unwrap()["location"]["type"] == "O"
            && second.moves[0].location.y <= 1
    );
}

fn suggestions(rows: &str, queue: &str, hold: &str) -> Vec<serde_json::Value> {
    let row =
        |text: &str| Vec::from_iter(text.chars().map(|square| (square == '#').then_some('G')));
    let mut board = Vec::from_iter(rows.split_whitespace().rev().map(row));
    board.resize(40, row(".........."));
    let start = json!({"type": "start", "hold": hold, "queue": Vec::from_iter(queue.chars()), "combo": 0, "back_to_back": false, "board": board});
    let output =
        Scratch::with(&[]).run("tbp", &format!("{start}\n{}\n", json!({"type": "suggest"})));
    let reply = String::from_utf8(output.stdout).unwrap();
    let reply: serde_json::Value = serde_json::from_str(reply.lines().last().unwrap()).unwrap();
    reply["moves"].as_array().unwrap().iter().map(|each| each["location"].clone()).collect()
}

#[test]
fn our_bot_suggests_several_moves_and_none_that_needs_a_half_turn() {
    let rows = "##........ ####...... ###..###.. #######... ########.# ########.# #########. ##.####### ########.#";
    let moves = suggestions(rows, "JLSTJZ", "I");
    let by_half_turn = json!({"type": "J", "orientation": "west", "x": 4, "y": 7});
    assert!(moves.len() > 1 && !moves.contains(&by_half_turn), "{moves:?}");
}

#[test]
fn with_an_empty_queue_our_bot_plays_the_held_piece() {
    let moves = suggestions("######....", "", "I");
    assert!(!moves.is_empty() && moves.iter().all(|each| each["type"] == "I"), "{moves:?}");
}

#[test]
fn nonsense_ends_our_bot_with_a_message() {
    let output = Scratch::with(&[]).run("tbp", "{\"type\": \"rules\"}\nhello\n");
    assert!(
        output.status.code() == Some(1)
            && String::from_utf8_lossy(&output.stderr)
                .contains("standard input, line 2: not a message")
    );
}

#[test]
#[cfg(unix)]
fn a_match_against_our_own_bot_sends_only_what_the_protocol_allows() {
    let scratch = Scratch::with(&[(
        "spy.sh",
        &format!("tee heard.txt | '{PROGRAM}' tbp --plain --nodes 2000"),
    )]);
    let result = scratch.json(
        "match|--mode|sprint|--games|1|--think-ms|1|--max-pieces|150|--json|tbp:sh spy.sh|hard",
        "",
    );
    assert!(
        result["forfeits"] == json!([]) && result["rows_per_piece"][0].as_f64().unwrap() > 0.3,
        "{result}"
    );
    let heard = scratch.file("heard.txt");
    assert!(heard.lines().all(|line| serde_json::from_str::<tbp::FrontendMessage>(line).is_ok()));
    for kind in ["rules", "start", "suggest", "play", "new_piece", "stop", "quit", "seven_bag"] {
        assert!(heard.contains(&format!("\"type\":\"{kind}\"")), "{kind}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_bot_that_misbehaves_loses_with_a_reason_and_leaves_no_process() {
    let greeting = r#"sleep 60 >/dev/null & echo $! > helper; echo '{"type":"info","name":"","version":"","author":"","features":[]}'; echo '{"type":"ready"}'"#;
    let floating = r#"echo '{"type":"suggestion","moves":[{"location":{"type":"T","orientation":"north","x":4,"y":9},"spin":"none"}]}'; wait"#;
    for (behaviour, reason) in [
        ("wait", "hung"),
        ("exit", "died"),
        (r#"yes '{"type":"chat"}'"#, "flooded"),
        ("yes | tr -d '\\n'", "flooded"),
        ("echo hello; wait", "sent `hello`, which is not a message"),
        (r#"yes '{"type":"suggestion","moves":[]}'"#, "gave up"),
        (floating, "cheated"),
        // A bot may answer at first that it has no move.
        (&format!(r#"echo '{{"type":"suggestion","moves":[]}}'; {floating}"#), "cheated"),
    ] {
        let scratch = Scratch::with(&[("bot.sh", &format!("{greeting}; {behaviour}"))]);
        let result = scratch.json("match|--mode|sprint|--games|1|--json|easy|tbp:sh bot.sh", "");
        assert!(
            result["wins"] == json!([1, 0])
                && result["forfeits"][0]
                    .as_str()
                    .unwrap()
                    .starts_with(&format!("game 1: B {reason}")),
            "{result}"
        );
        assert_eq!(result["played_out"], json!({ "games": 0, "wins": [0, 0] }));
        let has_gone = (0..200).any(|_| {
            std::thread::sleep(std::time::Duration::from_millis(10));
            std::fs::read_to_string(format!("/proc/{}/stat", scratch.file("helper").trim()))
                .map_or(true, |status| status.contains(") Z "))
        });
        assert!(has_gone, "{behaviour}");
    }
}

#[test]
#[cfg(unix)]
fn a_bot_that_speaks_the_extension_plays_any_mode_by_picking_from_the_moves() {
    let bot = |features: &str, index: usize| {
        format!(
            r#"echo '{{"type":"info","name":" Ada ","version":"","author":"","features":[{features}]}}'
            read -r rules; printf '%s\n' "$rules" > heard.txt; echo '{{"type":"ready"}}'
            while read -r turn; do printf '%s\n' "$turn" >> heard.txt; echo '{{"type":"choice","index":{index}}}'; done"#
        )
    };
    let scratch = Scratch::with(&[
        ("fourth.sh", &bot(r#""any_mode""#, 3)),
        ("wild.sh", &bot(r#""any_mode""#, 9999)),
        ("plain.sh", &bot("", 0)),
    ]);
    let result = scratch.json("match|--games|1|--json|--record|game.ron|tbp:sh fourth.sh|easy", "");
    assert_eq!((&result["wins"], &result["forfeits"]), (&json!([0, 1]), &json!([])));
    let heard = scratch.file("heard.txt");
    let heard: Vec<serde_json::Value> =
        heard.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let (rules, first, second) = (&heard[0], &heard[1], &heard[2]);
    assert_eq!((&rules["width"], &rules["versus"]), (&json!(20), &json!(true)));
    assert_eq!(rules["file"].as_str().unwrap().parse(), Ok(polyfall::Mode::default()));
    assert_eq!(first["queue"][0], second["current"]);
    assert_eq!(result["names"], json!(["Ada", "easy"]));
    let replay: polyfall::Replay = scratch.file("game.ron").parse().unwrap();
    assert_eq!(replay.names(), ["Ada", "easy"]);
    let rival = &second["rivals"][0];
    assert_eq!((&first["rivals"][0]["board"], &rival["current"]), (&json!([]), &second["current"]));
    assert!(rival["board"] != json!([]) && rival["board"] != second["board"], "{second}");
    let rows = second["board"].as_array().unwrap();
    for cell in first["moves"][3]["cells"].as_array().unwrap() {
        let [x, y] = [0, 1].map(|axis| cell[axis].as_u64().unwrap() as usize);
        assert_ne!(rows[rows.len() - 1 - y].as_str().unwrap().as_bytes()[x], b'.');
    }

    let result = scratch.json("match|--games|1|--json|tbp:sh wild.sh|easy", "");
    assert!(result["forfeits"][0].as_str().unwrap().contains("cheated: it chose move 9999"));
    let error = scratch.error("match|--games|1|tbp:sh plain.sh|easy", "");
    assert!(error.contains("`tbp:sh plain.sh` cannot play `super`"), "{error}");
}

#[test]
#[cfg(unix)]
fn a_bot_that_asks_is_told_of_waiting_garbage() {
    let scratch =
        Scratch::with(&[("spy.sh", &format!("tee heard.txt | '{PROGRAM}' tbp --nodes 200"))]);
    let result =
        scratch.json("match|--mode|marathon|--games|1|--think-ms|1|--json|tbp:sh spy.sh|hard", "");
    assert_eq!(
        (&result["names"][0], &result["played_out"]["games"]),
        (&json!("Polyfall"), &json!(1))
    );
    assert!(scratch.file("heard.txt").contains(r#"{"type":"waiting_rows","rows":4}"#));
}

#[test]
fn our_bot_burns_a_row_when_it_is_told_that_garbage_would_top_it_out() {
    let mut board = vec![Vec::from_iter((0..10).map(|x| (x < 9).then_some('G'))); 8];
    board.resize(40, vec![None; 10]);
    let clears = |rows: usize| {
        let messages = [
            json!({"type": "start", "hold": null, "queue": ["J"], "combo": 0, "back_to_back": false, "board": board}),
            json!({"type": "waiting_rows", "rows": rows}),
            json!({"type": "suggest"}),
        ];
        let output = Scratch::with(&[])
            .run("tbp --nodes 2000", &messages.map(|message| format!("{message}\n")).concat());
        let answer: serde_json::Value =
            String::from_utf8(output.stdout).unwrap().lines().last().unwrap().parse().unwrap();
        let location = &answer["moves"][0]["location"];
        location["x"].as_i64() >= Some(8)
            && ["south", "east"].contains(&location["orientation"].as_str().unwrap())
    };
    assert_eq!((clears(0), clears(11)), (false, true));
}
