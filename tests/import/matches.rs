//! Whole games, played by bots.

use polyfall::{
    Ending, Goal, MoveKind, Replay, Session,
    bot::{SearchBot, play_piece},
    control::KeyCount,
    import::{self, Problem},
};
use serde_json::{Value, json};

use crate::{
    first_round, games,
    tetrio_files::{NAMES, solo, versus},
};

fn stated_totals(file: &Value, round: usize, seat: usize) -> [u64; 4] {
    let stats = match file["data"][round]["replays"][seat]["events"].as_array() {
        Some(events) => &events.last().unwrap()["data"]["export"]["stats"],
        None => &file["replay"]["rounds"][round][seat]["replay"]["results"]["stats"],
    };
    [
        &stats["piecesplaced"],
        &stats["lines"],
        &stats["garbage"]["attack"],
        &stats["garbage"]["cleared"],
    ]
    .map(|total| total.as_u64().unwrap())
}

#[test]
fn each_round_replays_to_the_files_totals_and_has_its_winner() {
    for version in [15, 19] {
        let file = versus(version, 1, games(4), 70);
        let (rounds, mut garbage_cleared) = (import::read(&file.to_string()).unwrap().rounds, 0);
        assert_eq!(rounds.len() as u64, games(4));
        for (number, round) in rounds.into_iter().enumerate() {
            assert_eq!(round.players, NAMES);
            let replay: Replay = round.replay.unwrap().to_string().parse().unwrap();
            assert_eq!(replay.names(), NAMES);
            for seat in 0..2 {
                let alone = Session::watch(replay.alone(seat).unwrap()).unwrap();
                let found = alone.game().statistics();
                assert_eq!(
                    [found.locked, found.lines, found.rows_sent, found.garbage_cleared],
                    stated_totals(&file, number, seat)
                );
                garbage_cleared += found.garbage_cleared;
                assert!(KeyCount::of(&replay, seat).presses() >= Some(found.locked as u32));
                assert_eq!(replay.handling(seat).map(|it| (it.das_ms, it.arr_ms)), Some((133, 17)));
            }
            let session = Session::watch(replay).unwrap();
            let loser = 1 - session.standings().winner().unwrap();
            assert_eq!(session.games()[loser].ending(), Some(Ending::ToppedOut));
        }
        assert!(garbage_cleared > 20, "{garbage_cleared}");
    }
}

#[test]
fn a_game_alone_has_its_name_and_reaches_its_goal() {
    for version in [15, 19] {
        let replay = first_round(&solo(version, 5, 12)).unwrap();
        assert_eq!(
            (replay.names(), replay.setup().goal()),
            (&["ada".into()][..], Some(Goal::Lines(12)))
        );
        assert_eq!(Session::watch(replay).unwrap().game().ending(), Some(Ending::Goal));
    }
}

#[test]
fn the_date_is_read() {
    let played_at = |file: Value| import::read(&file.to_string()).unwrap().played_at_ms;
    assert_eq!(played_at(versus(15, 1, 1, 0)), Some(1_660_965_094_356));
    assert_eq!(played_at(versus(19, 1, 1, 0)), Some(1_772_323_200_250));
    assert_eq!(played_at(solo(19, 1, 1)), None);
}

#[test]
fn garbage_comes_from_the_opponent_close_to_when_it_was_announced() {
    let file = versus(19, 3, 1, 70);
    let events = file["replay"]["rounds"][0][0]["replay"]["events"].as_array().unwrap();
    let attacks = events.iter().filter(|event| event["data"]["type"] == "interaction");
    let announced = Vec::from_iter(attacks.flat_map(|event| {
        let rows = event["data"]["data"]["amt"].as_u64().unwrap() as usize;
        std::iter::repeat_n(event["frame"].as_u64().unwrap(), rows)
    }));
    let replay = first_round(&file).unwrap();
    let mut arrived = Vec::new();
    for entry in replay.moves().filter(|entry| entry.player == 0) {
        if let MoveKind::Garbage(sender, garbage) = entry.kind {
            assert_eq!(sender, 1);
            arrived.extend(std::iter::repeat_n(entry.at_ms * 60 / 1000, garbage.rows()));
        }
    }
    assert!(arrived.len() > 10 && arrived.len() == announced.len());
    // No row is later than the server's confirmation, and only some need to be late at all.
    let delays = Vec::from_iter(arrived.iter().zip(announced).map(|(ours, real)| ours - real));
    assert!(delays.iter().all(|&frames| frames <= 9) && delays.contains(&0), "{delays:?}");
}

#[test]
fn play_can_go_on_past_the_end_of_the_file() {
    let replay = first_round(&versus(19, 2, 1, 10)).unwrap();
    let mut session = Session::watch(replay).unwrap();
    session.seek(2000);
    let (mut game, mut bot) = (session.games()[0].clone(), SearchBot::new().with_nodes(50));
    assert!((0..100).all(|_| play_piece(&mut bot, &mut game)));
}

#[test]
fn a_round_that_misses_any_total_is_named_and_the_others_are_kept() {
    let file = versus(19, 1, 2, 10);
    for (pointer, total) in [
        ("piecesplaced", "pieces"),
        ("lines", "lines"),
        ("garbage/attack", "attack"),
        ("garbage/cleared", "garbage cleared"),
    ] {
        let mut file = file.clone();
        *file.pointer_mut(&format!("/replay/rounds/0/1/replay/results/stats/{pointer}")).unwrap() =
            json!(777);
        let rounds = import::read(&file.to_string()).unwrap().rounds;
        let Err(Problem::Differs { player, detail }) = &rounds[0].replay else { panic!("{total}") };
        assert!(player == "bo" && detail.starts_with(total) && detail.ends_with("777"), "{detail}");
        assert!(rounds[1].replay.is_ok());
    }
}

#[test]
fn an_unknown_version_or_rule_is_named() {
    let with = |options: Value| {
        let mut file = solo(19, 1, 4);
        let own = file["replay"]["options"].as_object_mut().unwrap();
        own.extend(options.as_object().unwrap().clone());
        first_round(&file).err()
    };
    assert_eq!(with(json!({ "version": 20 })), Some(Problem::UnknownVersion(20)));
    for (name, value) in [
        ("kickset", json!("ARS")),
        ("bagtype", json!("zenith")),
        ("usebombs", json!(true)),
        ("are", json!(12)),
        ("garbagemultiplier", json!(2)),
        ("b2bcharge_base", json!(1)),
        ("boardwidth", json!(40)),
        ("spinbonuses", json!("stupid")),
    ] {
        assert_eq!(with(json!({ name: value })), Some(Problem::UnsupportedRule(name.into())));
    }
    // An option that nobody has heard of matters only if the game then differs.
    assert_eq!(with(json!({ "sparkles": true })), None);
    let problem = with(json!({ "sparkles": true, "seed": 2 }));
    assert_eq!(problem, Some(Problem::UnsupportedRule("sparkles".into())));
    assert!(matches!(with(json!({ "song": "calm", "seed": 2 })), Some(Problem::Differs { .. })));
}
