use serde_json::{Value, json};

use super::Bench;

#[test]
fn only_listed_rooms_are_listed_and_a_code_finds_any() {
    let (mut bench, [a]) = Bench::room(json!({ "listed": true }));
    let b = bench.enter("Bo", "secret");
    bench.send(a, json!("list"));
    assert_eq!(
        bench.last(a, "rooms"),
        json!([{ "room": "R", "host": "p0", "mode": "bars", "players": 1, "max_players": 16, "playing": false }])
    );
    bench.send(a, json!({ "join": { "room": "SECRET" } }));
    assert_eq!(bench.members(b, "name"), json!(["Bo", "p0"]));
    bench.wait(500, &[a, b]);
    bench.send(a, json!({ "join": { "room": "r" } }));
    assert_eq!(bench.last(a, "left")["reason"], "There is no room R on this server.");
}

#[test]
fn past_sixteen_they_watch_and_past_forty_eight_they_are_refused() {
    let (bench, peers) = Bench::room::<49>(json!({}));
    let plays = bench.members(peers[0], "plays");
    assert_eq!(plays, Value::from_iter((0..48).map(|index| index < 16)));
    assert!(bench.last(peers[48], "left")["reason"].as_str().unwrap().contains("full"));
}

#[test]
fn only_the_host_decides_and_when_the_host_leaves_the_match_goes_on() {
    let (mut bench, [a, b, c]) = Bench::playing(json!({}));
    for request in [
        json!("stop"),
        json!({ "remove": bench.id(c) }),
        json!({ "mode": "line" }),
        json!({ "add_bot": "easy" }),
    ] {
        bench.send(b, request);
    }
    assert_eq!(bench.all(b, "refused"), vec![json!("Only the host can do that."); 4]);
    bench.play(a, "d");
    bench.send(a, json!("leave"));
    assert_eq!(
        (&bench.last(c, "room")["host"], &bench.last(c, "room")["playing"]),
        (&bench.id(b), &json!(true))
    );
    bench.play(c, "1");
    bench.send(b, json!({ "remove": bench.id(c) }));
    let again = bench.enter("p2", "r");
    assert!(bench.last(again, "left")["reason"].as_str().unwrap().contains("removed"));
}

#[test]
fn a_name_is_never_a_file_or_a_program_and_a_huge_mode_is_refused() {
    let (mut bench, [a]) = Bench::room(json!({}));
    let huge = super::BARS.replace("drawn([[\"####\"]])", "every(10)");
    for (request, reason) in [
        (json!({ "mode": "config/modes/line.ron" }), "unknown mode"),
        (json!({ "add_bot": "tbp:true" }), "unknown bot"),
        (json!({ "mode": huge }), "at most 4000 pieces"),
    ] {
        bench.send(a, request);
        assert!(bench.last(a, "refused").as_str().unwrap().contains(reason));
    }
}

#[test]
fn the_server_plays_only_so_many_bots() {
    let mut bench = Bench::new();
    let hosts = [0, 1, 2, 3, 4].map(|room| bench.enter("Al", &room.to_string()));
    for host in hosts {
        (0..15).for_each(|_| bench.send(host, json!({ "add_bot": "easy" })));
    }
    assert_eq!(
        bench.members(hosts[4], "name"),
        json!(["Al", "Easy bot", "Easy bot 2", "Easy bot 3", "Easy bot 4"])
    );
}

#[test]
fn names_that_differ_only_in_case_are_told_apart() {
    let mut bench = Bench::new();
    let [host, _] = ["Ann", "ann"].map(|name| bench.enter(name, "club"));
    assert_eq!(bench.members(host, "name"), json!(["Ann", "ann 2"]));
    let guest = bench.members(host, "id")[1].clone();
    bench.send(host, json!({ "rename": { "member": guest, "name": "ANN" } }));
    assert_eq!(bench.members(host, "name"), json!(["Ann", "ann 2"]));
}

#[test]
fn a_room_waits_for_a_maker_who_is_off_sending_its_link() {
    let (mut bench, [a]) = Bench::room(json!({ "first_to": 3 }));
    bench.wait(120_000, &[]);
    assert_eq!(bench.closed, [a]);
    let (friend, back) = (bench.enter("Bo", "r"), bench.enter("p0", "r"));
    let room = bench.last(friend, "room");
    assert_eq!((&room["host"], &room["settings"]["first_to"]), (&bench.id(back), &json!(3)));
    bench.wait(700_000, &[]);
    assert!(bench.hub.rooms.is_empty() && bench.hub.peers.is_empty());
}

#[test]
fn a_second_window_takes_the_seat_and_the_first_is_told() {
    let (mut bench, [a]) = Bench::room(json!({}));
    let twin = bench.enter("p0", "r");
    assert_eq!((&bench.last(a, "bye")["cause"], bench.id(twin)), (&json!("replaced"), bench.id(a)));
}

#[test]
fn another_version_is_told_so_whatever_else_it_says() {
    let mut bench = Bench::new();
    let peer = bench.hub.open();
    bench.send(peer, json!({ "hello": { "version": 3, "passport": [] } }));
    assert!(
        bench.last(peer, "bye")["text"]
            .as_str()
            .unwrap()
            .contains("version 2 of the protocol, and you speak 3")
    );
}

#[test]
fn the_hosts_role_passes_to_a_player_before_a_spectator() {
    let (mut bench, [host, spectator, player]) = Bench::room(json!({}));
    bench.send(spectator, json!({ "plays": { "member": bench.id(spectator), "plays": false } }));
    bench.send(host, json!("leave"));
    assert_eq!(bench.last(player, "room")["host"], bench.id(player));
}
