//! Two servers on one PostgreSQL.

use rustix::process::{Pid, Signal, kill_process};
use serde_json::{Value, json};

use crate::{
    Database, RawClient, Server, eventually,
    quick_match::{begin, finish, pair},
};

fn two_servers(database: &Database) -> [Server; 2] {
    let servers = [Server::on(database), Server::on(database)];
    servers
        .iter()
        .for_each(|server| eventually(|| server.api("/api/server")["servers"].get(1).map(drop)));
    servers
}

fn bot(server: &Server, name: &str, room: &str) -> crate::Running {
    server.run(&format!(
        "join {} --room {room} --name {name} --bot easy --mode brief.ron --record {name}.ron --json",
        server.address
    ))
}

fn has(server: &Server, metric: &str) -> bool {
    server.get("/metrics", "").contains(&format!("\npolyfall_{metric}\n"))
}

#[test]
#[ignore = "needs PostgreSQL's programs, in the folder POSTGRES_BIN"]
fn players_who_come_by_different_doors_finish_a_match_through_a_restart_of_the_database() {
    let mut database = Database::postgres();
    let [first, second] = two_servers(&database);
    let mut host = first.enter("host", "listed");
    host.send(json!({ "settings": { "listed": true } }));
    let bots = [bot(&first, "al", "a"), bot(&second, "bo", "a")];
    eventually(|| (has(&first, "matches 1") || has(&second, "matches 1")).then_some(()));
    database.crash();
    let [al, bo] = bots.map(|bot| bot.finish().unwrap());
    assert_eq!(
        (&al["standings"], &al["reconnects"], &bo["reconnects"]),
        (&bo["standings"], &json!(0), &json!(0))
    );
    assert_eq!(al["standings"].as_array().unwrap().len(), 2);

    // Every lease has expired by now, which must not cost any server its rooms.
    database.start(None);
    let mut visitor = RawClient::greet(&second.address, "visitor");
    eventually(|| {
        visitor.send(json!({ "join": { "room": "listed" } }));
        std::thread::sleep(std::time::Duration::from_millis(100));
        Some(()).filter(|()| {
            visitor.wait_for("left", |_| true)["server"] == format!("http://{}/", first.address)
        })
    });
    eventually(|| {
        visitor.send(json!("list"));
        std::thread::sleep(std::time::Duration::from_millis(100));
        Some(()).filter(|()| visitor.wait_for("rooms", |_| true)[0]["host"] == "host")
    });
    first.claim("cy").at(&second).survive(7);
    assert_eq!(first.table("/api/leaderboard/survival"), ["1 cy 7"]);
}

#[test]
#[ignore = "needs PostgreSQL's programs, in the folder POSTGRES_BIN"]
fn the_queue_is_shared_and_a_match_that_ends_while_the_database_is_down_is_rated_once_it_is_back() {
    let mut database = Database::postgres();
    let [first, second] = two_servers(&database);
    let (al, bo) = (first.claim("al"), second.claim("bo"));
    let room = pair([&al, &bo], 1);
    let owner = if has(&first, "rooms 1") { &first } else { &second };
    let (mut clients, id) = begin(&owner.address, [&al, &bo], &room);
    database.crash();
    finish(&mut clients, &id);
    assert_eq!(crate::api::cause(al.ask("GET /api/me", Value::Null)), "unavailable");
    clients[1].wait_for("room", |room| room["members"][0]["rating_pending"] == true);
    database.start(None);
    let room = clients[0].wait_for("room", |room| room["members"][0]["rating_change"].is_number());
    assert_eq!(room["members"][0]["rating_pending"], Value::Null);
    for server in [&first, &second] {
        eventually(|| crate::api::ask(&server.address, "GET /api/ratings", "", "").ok());
        assert_eq!(server.table("/api/ratings"), ["1 al 1662", "2 bo 1338"]);
    }
}

#[test]
#[ignore = "needs PostgreSQL's programs, in the folder POSTGRES_BIN"]
fn when_a_server_dies_its_rooms_are_void_the_rest_play_on_and_its_players_meet_again() {
    let database = Database::postgres();
    let [mut doomed, other] = two_servers(&database);
    let (al, bo) = (doomed.claim("al"), doomed.claim("bo"));
    let _rated = begin(&doomed.address, [&al, &bo], &pair([&al, &bo], 1));
    let stranded = [bot(&doomed, "cy", "a"), bot(&doomed, "di", "a")];
    let spared = [bot(&other, "ed", "b"), bot(&other, "flo", "b")];
    eventually(|| (has(&doomed, "matches 2") && has(&other, "matches 1")).then_some(()));
    doomed.process.0.kill().unwrap();

    for (bots, reconnects) in [(spared, false), (stranded, true)] {
        let [one, another] = bots.map(|bot| bot.finish().unwrap());
        assert_eq!(
            (&one["standings"], one["reconnects"] != 0),
            (&another["standings"], reconnects)
        );
    }
    assert!(has(&other, "matches_finished_total 2"));
    assert!(doomed.file("cy.ron").contains(r#"name: "brief""#));
    assert_eq!(other.table("/api/ratings"), [""; 0]);
    pair([&al.at(&other), &bo.at(&other)], 2);
}

#[test]
#[ignore = "needs PostgreSQL's programs, in the folder POSTGRES_BIN"]
fn the_players_of_a_server_that_is_stopped_move_on_to_one_that_began_after_they_came() {
    let database = Database::postgres();
    let stopped = Server::on(&database);
    let waiting = bot(&stopped, "al", "a");
    eventually(|| has(&stopped, "rooms 1").then_some(()));
    let mut witness = RawClient::greet(&stopped.address, "witness");
    let other = Server::on(&database);
    // Once the witness gets its next ping, the bot has had one too.
    witness.wait_for("ping", |ping| ping["servers"].get(1).is_some());
    witness.wait_for("ping", |_| true);
    kill_process(Pid::from_child(&stopped.process.0), Signal::TERM).unwrap();
    eventually(|| has(&other, "rooms 1").then_some(()));
    assert_eq!(
        bot(&other, "bo", "a").finish().unwrap()["standings"],
        waiting.finish().unwrap()["standings"]
    );
}

#[test]
#[ignore = "needs PostgreSQL's programs, in the folder POSTGRES_BIN"]
fn a_server_that_was_frozen_past_its_lease_gives_its_room_up_to_the_new_owner() {
    let database = Database::postgres();
    let [frozen, other] = two_servers(&database);
    let mut member = frozen.enter("al", "a");
    kill_process(Pid::from_child(&frozen.process.0), Signal::STOP).unwrap();
    eventually(|| (database.number("SELECT COUNT(*) FROM rooms") == 0).then_some(()));
    let _newcomer = other.enter("bo", "a");
    kill_process(Pid::from_child(&frozen.process.0), Signal::CONT).unwrap();
    assert_eq!(member.wait_for("left", |_| true)["server"], format!("http://{}/", other.address));
}

#[test]
#[ignore = "needs PostgreSQL's programs, in the folder POSTGRES_BIN"]
fn a_server_that_is_alone_names_no_address_but_one_that_it_was_given() {
    for (flag, named) in
        [("", json!([])), (" --public-url https://a.example", json!(["https://a.example/"]))]
    {
        let database = Database::postgres();
        let server = Server::with(&(database.flag() + flag), None);
        assert_eq!(server.api("/api/server")["servers"], named);
        let welcome = RawClient::greet(&server.address, "al").wait_for("welcome", |_| true);
        assert!(!welcome.to_string().contains("127.0.0.1"), "{welcome}");
    }
}
