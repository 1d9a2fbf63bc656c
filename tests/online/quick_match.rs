use serde_json::{Value, json};

use crate::{Database, RawClient, Server, api::Player, eventually};

on_both!(a_quick_match_is_rated_and_the_next_pairing_waits_for_the_range_to_widen);

impl Player {
    pub fn search(&self, id: u32) -> Value {
        self.ask("POST /api/queue", json!({ "id": id, "key": format!("{:>16}", self.name) }))
            .unwrap_or_default()
    }
}

/// Searches as both players until they are paired, and returns their room.
pub fn pair(players: [&Player; 2], id: u32) -> Value {
    eventually(|| {
        let [first, second] = players.map(|player| player.search(id)["room"].clone());
        Some(first).filter(|room| room.is_string() && *room == second)
    })
}

/// Takes both into the room, which is at `address`, and waits for the countdown to end.
pub fn begin(address: &str, players: [&Player; 2], room: &Value) -> ([RawClient; 2], Value) {
    let mut clients = players.map(|player| RawClient::greet(address, &player.name));
    clients.iter_mut().for_each(|client| client.send(json!({ "join": { "room": room } })));
    let [_, snapshot] = clients.each_mut().map(|client| client.wait_for("match", |_| true));
    clients[0].wait_for("ping", |ping| ping["now"].as_u64() > snapshot["starts_at"].as_u64());
    (clients, snapshot["id"].clone())
}

/// The second player drops a piece and gives up.
pub fn finish([winner, loser]: &mut [RawClient; 2], id: &Value) {
    loser.send(json!({ "play": [id, "dq"] }));
    winner.send(json!({ "play": [id, "d5"] }));
    winner.wait_for("offer", |offer| offer["gives"] == "win");
    winner.send(json!({ "play": [id, "g"] }));
    winner.wait_for("result", |_| true);
}

fn a_quick_match_is_rated_and_the_next_pairing_waits_for_the_range_to_widen(
    database: &mut Database,
) {
    let server = Server::on(database);
    let [al, bo, cy] = ["al", "bo", "cy"].map(|name| server.claim(name));
    cy.search(1);
    cy.ask("DELETE /api/queue", Value::Null).unwrap();
    assert_eq!(al.search(1), json!({ "room": null, "rating": 1500, "range": 150 }));
    let (mut clients, id) = begin(&server.address, [&al, &bo], &pair([&al, &bo], 1));
    finish(&mut clients, &id);
    let room = clients[1].wait_for("room", |room| room["members"][0]["rating_change"].is_number());
    let changes = room["members"]
        .as_array()
        .unwrap()
        .iter()
        .map(|member| format!("{} {}", member["name"], member["rating_change"]));
    assert_eq!(
        changes.collect::<std::collections::BTreeSet<_>>(),
        [r#""al" 162"#, r#""bo" -162"#].map(String::from).into()
    );
    assert_eq!(server.table("/api/ratings"), ["1 al 1662", "2 bo 1338"]);
    let profile = server.api("/api/profile?name=bo");
    let played = &profile["matches"][0];
    assert_eq!(
        json!([
            profile["losses"],
            played["opponent"],
            played["won"],
            played["before"],
            played["after"]
        ]),
        json!([1, "al", false, 1500, 1338])
    );
    let replay = played["replay"].as_str().unwrap();
    let names = |server: &Server| {
        let text = server.api(replay).as_str().unwrap().to_owned();
        assert_eq!(text.parse::<polyfall::Replay>().unwrap().setup().players(), 2);
        ["al", "bo", "?"].map(|name| text.contains(&format!("{name:?}")))
    };
    assert_eq!(names(&server), [true, true, false]);

    assert_eq!([al.search(2), bo.search(2)].map(|answer| answer["room"].is_null()), [true; 2]);
    database.run("UPDATE queue SET since = since - 6000");
    let (_clients, _) = begin(&server.address, [&al, &bo], &pair([&al, &bo], 2));
    // The server is killed during that match.
    drop(server);
    let server = Server::on(database);
    assert_eq!(server.table("/api/ratings"), ["1 al 1662", "2 bo 1338"]);

    al.at(&server).ask("DELETE /api/me", Value::Null).unwrap();
    assert_eq!(bo.at(&server).profile()["matches"][0]["opponent"], Value::Null);
    assert_eq!(names(&server), [false, true, true]);
    bo.at(&server).ask("DELETE /api/me", Value::Null).unwrap();
    assert_eq!(database.number("SELECT COUNT(*) FROM replays"), 0);
}
