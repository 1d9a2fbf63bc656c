use serde_json::{Value, json};

use super::{BARS, Bench};

fn offered_rows(bench: &Bench, peer: u64) -> Vec<usize> {
    let offers = bench.all(peer, "offer");
    offers
        .iter()
        .filter_map(|offer| Some(offer["gives"]["garbage"]["gaps"].as_array()?.len()))
        .collect()
}

#[test]
fn attacks_that_cross_cancel_and_only_the_rest_is_sent() {
    let (mut bench, [a, b]) = Bench::playing(json!({}));
    bench.play(a, "d");
    bench.play(b, "dd");
    let (first, rest) = (offered_rows(&bench, b), offered_rows(&bench, a));
    assert_eq!((first, rest.len()), (vec![10], 1));
    bench.play(b, "g");
    bench.play(a, "g");
    let waiting = bench.hub.games_in(&"r".parse().unwrap()).iter().map(|game| game.waiting_rows());
    assert_eq!(Vec::from_iter(waiting), [rest[0], 0]);
}

#[test]
fn a_handicap_starts_under_rows_and_sends_fewer() {
    let (mut bench, [a, b]) = Bench::room(json!({}));
    bench.send(a, json!({ "handicap": { "member": bench.id(a), "handicap": 2 } }));
    bench.start(&[a, b]);
    assert_eq!(bench.last(b, "match")["logs"][1], "");
    bench.play(a, "d");
    // Ten rows, less the four that wait, at 70%.
    assert_eq!(offered_rows(&bench, b), [4]);
}

#[test]
fn the_result_waits_for_the_slower_clock_so_the_later_loser_wins() {
    let (mut bench, [a, b]) = Bench::playing(json!({}));
    bench.play(a, "d900q");
    bench.play(b, "500");
    assert_eq!(bench.all(b, "offer").len(), 1);
    bench.play(b, "q");
    assert_eq!(
        bench.last(b, "result"),
        json!({ "places": [1, 2], "winner": 0, "absent": [], "series_over": true })
    );
}

#[test]
fn a_series_goes_on_by_itself_and_a_rematch_needs_new_ready_marks() {
    let (mut bench, [a, b]) = Bench::playing(json!({ "first_to": 2 }));
    for wins in [1, 2] {
        bench.play(b, "q");
        bench.play(a, "1");
        bench.play(a, "g");
        assert_eq!(
            (bench.members(b, "wins"), &bench.last(b, "result")["series_over"]),
            (json!([wins, 0]), &json!(wins == 2))
        );
        bench.wait(7000, &[a, b]);
    }
    assert_eq!(
        (bench.all(a, "match").len(), bench.members(a, "ready")),
        (2, json!([false, false]))
    );
    bench.start(&[a, b]);
    assert_eq!((bench.all(a, "match").len(), bench.members(a, "wins")), (3, json!([0, 0])));
}

#[test]
fn a_race_has_no_attacks_and_ends_for_the_slow_half_a_minute_after_the_first() {
    let (mut bench, [a, b, c]) = Bench::playing(json!({ "kind": "race" }));
    bench.play(a, "900ddd");
    bench.play(b, "800ddd");
    bench.play(c, "dd");
    bench.wait(31_000, &[a, b, c]);
    assert_eq!(
        (bench.all(a, "offer").len(), &bench.last(c, "offer")["gives"]),
        (0, &json!("forfeit"))
    );
    bench.play(c, "31000g");
    assert_eq!(bench.last(a, "result")["places"], json!([2, 1, 3]));
}

#[test]
fn a_drop_before_the_first_piece_is_no_loss_and_the_match_begins_again() {
    let (mut bench, [a, b]) = Bench::playing(json!({}));
    bench.drop_line(b);
    assert!(bench.last(a, "called_off").as_str().unwrap().contains("p1 dropped out"));
    bench.wait(5000, &[a]);
    let back = bench.enter("p1", "r");
    assert_eq!(
        (bench.all(back, "match").len(), bench.all(a, "match").len(), bench.replays.len()),
        (1, 2, 0)
    );
}

#[test]
fn among_many_one_who_never_played_is_absent_and_the_rest_play_on() {
    let (mut bench, [a, b, c]) = Bench::playing(json!({}));
    bench.send(c, json!("leave"));
    bench.play(a, "1q");
    bench.play(b, "2q");
    assert_eq!(bench.last(a, "result")["absent"], json!([2]));
}

#[test]
fn a_seat_is_kept_through_a_drop_but_not_for_ever_even_by_a_client_that_answers() {
    let (mut bench, [a, b]) = Bench::playing(json!({}));
    bench.play(b, "d");
    bench.play(a, "g");
    bench.drop_line(b);
    bench.wait(30_000, &[a]);
    bench.play(a, "30000");
    let back = bench.enter("p1", "r");
    assert_eq!(
        bench.last(back, "match")["you"],
        json!({ "seat": 1, "received": 1, "attacked": 10, "offers": [] })
    );
    bench.wait(16_000, &[a, back]);
    assert!(bench.last(back, "left")["reason"].as_str().unwrap().contains("behind"));
    bench.play(a, "g");
    assert_eq!(bench.last(a, "result")["winner"], 0);
}

#[test]
fn each_kind_of_bad_message_ends_that_client_with_its_reason_and_no_other() {
    let play = |moves: &str| json!({ "play": [1, moves] }).to_string();
    for (text, cause) in [
        ("{".into(), "malformed"),
        (json!({ "chat": "a\nb" }).to_string(), "malformed"),
        (json!({ "team": { "member": 1, "team": 99 } }).to_string(), "malformed"),
        (json!({ "hello": { "version": 1 } }).to_string(), "illegal"),
        (play("é"), "malformed"),
        (play("p"), "illegal"),
        (play("h"), "illegal"),
        (play("[1]"), "illegal"),
        (play("w"), "illegal"),
        (play("gg"), "illegal"),
        (play("<0:1:1>"), "illegal"),
        (play("4600"), "illegal"),
        (play("g99999"), "ahead"),
        (play("g99999999999999999999999"), "ahead"),
        (play(&"d".repeat(100)), "too_fast"),
        (play(&"l".repeat(4000)), "too_fast"),
    ] {
        let (mut bench, [a, b, c]) = Bench::playing(json!({ "targeting": "all" }));
        bench.play(a, "d");
        bench.wait(5000, &[a, b, c]);
        bench.send_text(b, &text);
        assert_eq!(
            (&bench.last(b, "bye")["cause"], &bench.closed[..]),
            (&json!(cause), &[b][..]),
            "{text}"
        );
        bench.play(a, "2q");
        bench.play(c, "1q");
        assert_eq!(bench.last(c, "result")["winner"], 0, "{text}");
    }
}

#[test]
fn whatever_a_client_sends_the_hub_stands_and_the_others_stay() {
    let words = [
        json!("list"),
        json!("leave"),
        json!("stop"),
        json!({ "ready": true }),
        json!({ "remove": 1 }),
        json!({ "add_bot": "easy" }),
        json!({ "join": { "room": "r" } }),
        json!({ "mode": BARS }),
        json!({ "plays": { "member": 3, "plays": false } }),
        json!({ "play": [1, "12d3cl"] }),
        json!({ "play": [1, "g"] }),
        json!({ "pong": u64::MAX }),
        json!({ "settings": { "first_to": 3 } }),
    ]
    .map(|word: Value| word.to_string());
    let mut random = crate::Random::new(7);
    for _ in 0..2000 {
        let (mut bench, [a, b, c]) = Bench::playing(json!({}));
        for _ in 0..12 {
            let mut bytes = words[random.below(words.len())].clone().into_bytes();
            if random.below(6) == 0 {
                let at = random.below(bytes.len());
                bytes[at] = b"0919qgd[]{}-\"\\"[random.below(14)];
            }
            bench.send_text(c, std::str::from_utf8(&bytes).unwrap());
        }
        assert!(!bench.closed.contains(&a) && !bench.closed.contains(&b));
        assert_eq!(
            [bench.last(a, "left"), bench.last(a, "called_off")],
            [Value::Null, Value::Null]
        );
    }
}

#[test]
fn a_player_who_drops_out_of_a_series_comes_back_to_it_with_their_wins() {
    let (mut bench, [a, b, c]) = Bench::playing(json!({ "first_to": 3 }));
    [(a, "q"), (b, "q"), (c, "1"), (c, "g")]
        .into_iter()
        .for_each(|(peer, moves)| bench.play(peer, moves));
    bench.drop_line(c);
    bench.wait(44_000, &[a, b]);
    assert_eq!(bench.members(a, "wins"), json!([0, 0]));
    let back = bench.enter("p2", "r");
    assert_eq!(bench.members(a, "wins"), json!([0, 0, 1]));
    [(a, "q"), (b, "1"), (b, "g")].into_iter().for_each(|(peer, moves)| bench.play(peer, moves));
    bench.wait(5000, &[a, b, back]);
    let next = bench.last(back, "match");
    let wins =
        Value::from_iter(next["seats"].as_array().unwrap().iter().map(|seat| seat["wins"].clone()));
    assert_eq!((wins, &next["you"]["seat"]), (json!([0, 1, 1]), &json!(2)));
}
