//! What a host can do in any room.

use serde_json::{Value, json};

use super::Bench;

#[test]
fn a_pair_takes_three_requests_and_nothing_starts_until_the_host_says_so() {
    let (mut bench, peers @ [host, a, b, c]) = Bench::room(json!({ "host_starts": true }));
    bench.start(&peers);
    assert_eq!(bench.last(a, "match"), Value::Null);
    bench.send(host, json!({ "seat_all": false }));
    bench.send(host, json!("start"));
    assert_eq!(bench.last(host, "refused"), "It takes at least 2 players to start.");
    for peer in [a, c] {
        bench.send(host, json!({ "plays": { "member": bench.id(peer), "plays": true } }));
    }
    [host, host].into_iter().for_each(|peer| bench.send(peer, json!("start")));
    let seats = bench.last(b, "match")["seats"].clone();
    assert_eq!(
        (bench.all(b, "match").len(), &seats[0]["name"], &seats[1]["name"]),
        (1, &json!("p1"), &json!("p3"))
    );
}

#[test]
fn benching_the_last_player_who_is_not_ready_does_not_start_the_match() {
    let (mut bench, [host, a, b]) = Bench::room(json!({}));
    bench.start(&[host, a]);
    bench.send(host, json!({ "plays": { "member": bench.id(b), "plays": false } }));
    assert_eq!(bench.last(a, "match"), Value::Null);
    bench.send(host, json!({ "seat_all": true }));
    assert_eq!(bench.members(a, "plays"), json!([true, true, true]));
}

#[test]
fn the_winner_stays_on_and_the_loser_joins_the_end_of_the_queue() {
    let (mut bench, [a, b, c]) = Bench::room(json!({ "winner_stays": true, "max_players": 2 }));
    let d = bench.enter("p3", "r");
    for (winner, loser, queue) in [(a, b, [d, b]), (c, a, [b, a]), (c, d, [a, d])] {
        bench.send(a, json!("start"));
        bench.wait(3000, &[a, b, c, d]);
        bench.win(winner, loser);
        assert_eq!(bench.last(a, "room")["queue"], json!(queue.map(|peer| bench.id(peer))));
    }
    assert_eq!(bench.members(a, "plays"), json!([false, true, true, false]));
}

#[test]
fn a_lock_a_mute_and_a_new_name_outlast_leaving_and_joining_again() {
    let (mut bench, [host, a, b]) = Bench::room(json!({}));
    bench.send(host, json!({ "rename": { "member": bench.id(a), "name": "p2" } }));
    assert_eq!(bench.last(host, "refused"), "Somebody here is already called p2.");
    bench.send(host, json!({ "rename": { "member": bench.id(a), "name": "Polite" } }));
    bench.send(host, json!({ "mute": { "member": bench.id(a), "muted": true } }));
    bench.send(host, json!({ "lock": true }));
    bench.send(a, json!("leave"));
    let (a, stranger) = (bench.enter("p1", "r"), bench.enter("stranger", "r"));
    assert_eq!(bench.last(stranger, "left")["reason"], "The host has locked this room.");
    assert_eq!(bench.members(a, "name"), json!(["p0", "p2", "Polite"]));
    assert!(!json!(bench.all(a, "chat")).to_string().contains("p1"));

    let talk = |bench: &mut Bench| {
        let before = bench.all(host, "chat").len();
        [host, a, b].into_iter().for_each(|peer| bench.send(peer, json!({ "chat": "hi" })));
        Value::from_iter(bench.all(host, "chat")[before..].iter().map(|line| line["name"].clone()))
    };
    assert_eq!(talk(&mut bench), json!(["p0", "p2"]));
    bench.send(host, json!({ "mute_all": true }));
    assert_eq!(talk(&mut bench), json!(["p0"]));
}

#[test]
fn only_the_host_has_these_controls_and_a_refusal_can_be_translated() {
    let (mut bench, [_]) = Bench::room(json!({}));
    bench.version = 2;
    let guest = bench.enter("guest", "r");
    let requests = json!([
        "start", { "seat_all": false }, { "lock": true }, { "mute_all": true }, { "host": 2 },
        { "mute": { "member": 1, "muted": true } }, { "rename": { "member": 2, "name": "x" } },
        { "tournament": {} }, "end_tournament", { "pause": true }, { "replay_match": 0 },
        { "correct": { "id": 0, "wins": [1, 0] } }, { "substitute": { "player": 0, "member": 2 } },
        { "substitute_bot": { "player": 0, "bot": "easy" } },
    ]);
    requests.as_array().unwrap().iter().for_each(|request| bench.send(guest, request.clone()));
    let refusal =
        json!({ "cause": "only-host", "detail": "", "text": "Only the host can do that." });
    assert_eq!(bench.all(guest, "refused"), vec![refusal; 14]);
}

#[test]
fn a_ban_closes_the_rooms_that_the_player_hosts_and_keeps_them_out_of_all_others() {
    let (mut bench, [_, guest]) = Bench::room(json!({ "listed": true }));
    let (other_host, namesake) = (bench.enter("Al", "other"), bench.enter("P 0", "other"));
    bench.hub.set_banned_names(["p0".into()].into());
    bench.wait(500, &[guest, other_host]);
    assert_eq!(
        bench.last(guest, "left")["reason"],
        "The room is closed, because its host has been banned."
    );
    assert_eq!((bench.hub.rooms().len(), bench.members(other_host, "name")), (1, json!(["Al"])));
    for peer in [namesake, bench.enter("p0", "new")] {
        assert_eq!(
            bench.last(peer, "left")["reason"],
            "The operator of this server has banned you."
        );
    }
}

#[test]
fn a_projector_makes_no_room_takes_no_seat_reads_no_chat_and_is_never_the_host() {
    let (mut bench, [host]) = Bench::room(json!({}));
    let join = |room| json!({ "room": room, "make": true, "projector": true });
    let early = bench.enter_with(&"e".repeat(16), "wall", join("elsewhere"));
    assert_eq!(bench.last(early, "left")["reason"], "There is no room ELSEWHERE on this server.");
    let wall = bench.enter_with(&"w".repeat(16), "wall", join("r"));
    for request in
        [json!({ "chat": "hi" }), json!({ "seat_all": true }), json!({ "host": bench.id(wall) })]
    {
        bench.send(host, request);
    }
    assert_eq!(
        (bench.members(wall, "plays"), bench.all(wall, "chat").len()),
        (json!([true, false]), 0)
    );
    bench.send(host, json!("leave"));
    assert_eq!(bench.last(wall, "left")["reason"], "The room is empty.");
}

#[test]
fn a_handicap_grows_with_a_streak_stops_at_its_largest_and_comes_back_down() {
    let (mut bench, [a, b]) = Bench::room(json!({ "auto_handicap": true }));
    let handicaps = [a, a, a, a, a, a, b, b].map(|winner| {
        bench.start(&[a, b]);
        bench.win(winner, a + b - winner);
        bench.members(a, "handicap")
    });
    assert_eq!(json!(handicaps), json!([1, 3, 6, 9, 10, 10, 9, 7].map(|steps| [steps, 0])));
    bench.start(&[a, b]);
    bench.wait(4000, &[a, b]);
    let offers = bench.all(a, "offer").len();
    [a, b].into_iter().for_each(|peer| bench.play(peer, "4000"));
    bench.wait(500, &[a, b]);
    assert_eq!(bench.all(a, "offer").len(), offers + 1, "at 7 steps, a row arrives every 4 s");
}
