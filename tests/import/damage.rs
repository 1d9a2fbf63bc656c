//! Files that are damaged, too large, or something else altogether.

use polyfall::{
    ErrorKind, Random, Replay,
    import::{self, Problem},
};
use serde_json::{Value, json};

use crate::{
    first_round, games,
    tetrio_files::{solo, versus},
};

#[test]
fn what_is_no_tetrio_replay_is_refused_with_the_cause() {
    let pretty = format!("{:#}", solo(19, 1, 1));
    let cut = Vec::from_iter(pretty.lines().take(30)).join("\n");
    assert_eq!(import::read(&cut).unwrap_err().line(), Some(30));
    for (text, cause) in [
        ("{}", "not a TETR.IO replay"),
        (r#"{"data": [], "replay": {"rounds": []}}"#, "no rounds"),
        ("N4IgxiBcoG5QzAOn", "Jstris"),
        ("", "column"),
    ] {
        let error = import::read(text).unwrap_err();
        assert!(error.cause().contains(cause), "{error}");
    }
}

#[test]
fn a_file_over_a_limit_is_refused() {
    let seat = |frame: u64, events: usize| {
        let key = json!({ "frame": frame, "type": "keyup", "data": { "key": "hold" } }).to_string();
        format!(r#"{{"username": "a", "replay": {{"events": [{}]}}}}"#, vec![key; events].join(","))
    };
    let file = |seat: String, players: usize, rounds: usize| {
        let round = format!("[{}]", vec![seat; players].join(","));
        format!(r#"{{"replay": {{"rounds": [{}]}}}}"#, vec![round; rounds].join(","))
    };
    for (text, limit) in [
        (" ".repeat(import::MAX_BYTES + 1), "32 MB"),
        (file(seat(1, 1), 1, 201), "200 rounds"),
        (file(seat(1, 1), 9, 1), "8 players"),
        (file(seat(216_001, 1), 1, 1), "216000 frames"),
        (file(seat(216_000, 1), 1, 13), "12 hours"),
        (file(seat(1, 500_001), 1, 1), "500000 events"),
        (file(seat(1, 1001), 1, 1), "1000 events in one frame"),
    ] {
        let error = import::read(&text).unwrap_err();
        assert!(error.kind() == ErrorKind::OverLimit && error.cause().contains(limit), "{error}");
    }
}

#[test]
fn a_round_that_lacks_something_is_damaged() {
    for (pointer, value, cause) in [
        ("/replay/results", json!({}), "no totals"),
        ("/replay/options/seed", Value::Null, "no seed"),
        ("/replay/events/0/frame", json!(30), "out of order"),
    ] {
        let mut file = solo(19, 1, 1);
        *file.pointer_mut(pointer).unwrap() = value;
        assert!(matches!(first_round(&file), Err(Problem::Damaged(text)) if text.contains(cause)));
    }
}

#[test]
fn any_name_becomes_one_that_a_replay_can_hold() {
    let mut file = versus(19, 1, 1, 0);
    file["replay"]["rounds"][0][0]["username"] = json!(format!("\u{1b}[2J{}", "é".repeat(99)));
    file["replay"]["rounds"][0][1]["username"] = json!(" ");
    let replay: Replay = first_round(&file).unwrap().to_string().parse().unwrap();
    assert_eq!(replay.names(), [format!("\u{fffd}[2J{}", "é".repeat(36)), "Player 2".into()]);
}

fn pointers(value: &Value, path: &str, found: &mut Vec<String>) {
    found.push(path.into());
    for (name, inner) in value.as_object().into_iter().flatten() {
        pointers(inner, &format!("{path}/{name}"), found);
    }
    for (index, inner) in value.as_array().into_iter().flatten().enumerate() {
        pointers(inner, &format!("{path}/{index}"), found);
    }
}

#[test]
fn a_file_with_odd_values_never_panics_and_what_it_gives_can_be_saved() {
    let odd =
        json!([null, true, -1, 0, 1, 0.5, 4, 31, 4096, 1e300, u64::MAX, "", "7", "timer", [], {}]);
    let options = "g gincrease locktime lockresets boardwidth boardheight levels startinglevel \
        garbagecap garbagespeed garbageincrease nextcount allow_harddrop display_hold no_szo clutch \
        survivalmode survival_timer_itv messiness_inner messiness_nosame openerphase nolockout";
    let (odd, options) = (odd.as_array().unwrap(), Vec::from_iter(options.split(' ')));
    let (mut random, mut imported) = (Random::new(1), 0);
    for original in [versus(15, 3, 1, 22), versus(19, 3, 1, 22), solo(15, 1, 2), solo(19, 1, 2)] {
        let mut places = Vec::new();
        pointers(&original, "", &mut places);
        for _ in 0..games(100) {
            let mut file = original.clone();
            let [value, other] = [(); 2].map(|()| &odd[random.below(odd.len())]);
            let option = options[random.below(options.len())];
            for place in places.iter().filter(|place| place.ends_with("/options")) {
                file.pointer_mut(place).unwrap()[option] = value.clone();
            }
            if random.below(2) == 0 {
                *file.pointer_mut(&places[random.below(places.len())]).unwrap() = other.clone();
            }
            let Ok(import) = import::read(&file.to_string()) else { continue };
            for replay in import.rounds.iter().flat_map(|round| &round.replay) {
                assert_eq!(replay.to_string().parse::<Replay>().as_ref(), Ok(replay));
                imported += 1;
            }
        }
    }
    assert!(imported > 20, "{imported}");
}
