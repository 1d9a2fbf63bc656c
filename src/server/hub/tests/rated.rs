use serde_json::json;

use super::{BARS, Bench};
use crate::{Mode, server::hub::Contender};

/// A room that waits for `a`, who is player 1, and `b`.
fn paired() -> Bench {
    paired_in(&BARS.parse().unwrap())
}

fn paired_in(mode: &Mode) -> Bench {
    let contender = |(player, name): (u64, &str)| Contender {
        player,
        name: name.to_uppercase(),
        key: format!("{name:>16}"),
        rating: 1500,
    };
    let (mut bench, pair) = (Bench::new(), [(1, "a"), (2, "b")].map(contender));
    bench.hub.reserve(&"r".parse().unwrap(), mode, 7, pair).unwrap();
    bench
}

fn playing() -> (Bench, [u64; 2]) {
    let mut bench = paired();
    let peers = ["a", "b"].map(|name| bench.enter(name, "r"));
    bench.wait(3000, &peers);
    (bench, peers)
}

#[test]
fn only_the_pair_is_seated_nobody_can_change_the_match_and_then_it_is_a_room_like_any() {
    let mut bench = paired();
    let [stranger, b, a] = ["stranger", "b", "a"].map(|name| bench.enter(name, "r"));
    assert_eq!(bench.members(a, "name"), json!(["stranger", "B", "A"]));
    assert_eq!(bench.members(a, "plays"), json!([false, true, true]));
    for peer in [stranger, b] {
        let own = bench.id(peer);
        [
            json!("stop"),
            json!({ "remove": 3 }),
            json!({ "plays": { "member": own, "plays": false } }),
        ]
        .into_iter()
        .for_each(|request| bench.send(peer, request));
        assert_eq!(bench.all(peer, "refused").len(), 3);
    }
    bench.wait(3000, &[stranger, a, b]);
    bench.play(b, "dq");
    bench.play(a, "1");
    bench.play(a, "gg");
    assert_eq!(bench.rated, [([2, 1], Some(1))]);
    assert_eq!(bench.last(a, "room")["host"], bench.id(b));
    bench.start(&[a, b]);
    bench.play(b, "dq");
    bench.play(a, "1");
    bench.play(a, "gg");
    assert_eq!((bench.replays.len(), bench.rated.len()), (1, 1));
}

#[test]
fn leaving_or_dropping_after_the_first_piece_is_a_loss() {
    for leaves in [true, false] {
        let (mut bench, [a, b]) = playing();
        bench.play(a, "d");
        if leaves {
            bench.send(a, json!("leave"))
        } else {
            bench.drop_line(a)
        }
        bench.play(b, "g");
        while bench.last(b, "offer")["gives"] != "win" {
            bench.wait(500, &[b]);
            bench.play(b, "500");
        }
        bench.play(b, "g");
        assert_eq!(bench.rated, [([1, 2], Some(1))]);
    }
}

#[test]
fn a_match_that_never_began_or_that_the_server_lost_is_not_rated() {
    let mut bench = paired();
    let alone = bench.enter("a", "r");
    bench.wait(21_000, &[alone]);
    assert!(bench.last(alone, "left")["reason"].as_str().unwrap().contains("no rating changes"));
    assert!(bench.hub.rooms().is_empty());

    type Mishap = fn(&mut Bench, [u64; 2]);
    let mishaps: [Mishap; 5] = [
        |bench, [a, _]| bench.send(a, json!("leave")),
        |bench, [a, _]| bench.drop_line(a),
        |bench, [a, b]| {
            [(a, "q"), (b, "d1"), (b, "g")]
                .into_iter()
                .for_each(|(peer, moves)| bench.play(peer, moves))
        },
        |bench, peers| {
            peers.into_iter().for_each(|peer| (bench.play(peer, "d"), bench.drop_line(peer)).1)
        },
        |bench, peers| {
            (peers.into_iter().for_each(|peer| bench.play(peer, "d")), bench.hub.shut_down()).1
        },
    ];
    for (index, mishap) in mishaps.into_iter().enumerate() {
        let (mut bench, [a, b]) = playing();
        mishap(&mut bench, [a, b]);
        bench.wait(60_000, &[b]);
        assert_eq!(bench.rated, [], "mishap {index}");
        assert!(bench.hub.rooms.values().all(|room| !room.state.rated), "mishap {index}");
    }
}

#[test]
fn one_who_never_touches_a_key_loses_no_rating() {
    let mut bench = paired_in(&Mode::named("line").unwrap());
    let [a, b] = ["a", "b"].map(|name| bench.enter(name, "r"));
    bench.wait(3000, &[a, b]);
    while bench.hub.games_in(&"r".parse().unwrap())[0].statistics().locked == 0 {
        bench.wait(500, &[a, b]);
        [a, b].into_iter().for_each(|peer| bench.play(peer, "500"));
    }
    [(a, "q"), (b, "1"), (b, "g")].into_iter().for_each(|(peer, moves)| bench.play(peer, moves));
    assert_eq!((bench.all(b, "result").len(), bench.rated.len()), (1, 0));
}
