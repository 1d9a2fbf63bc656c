//! Tournaments of `polyfall join --bot` players. `TOURNAMENT_PLAYERS` sets how many there are.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::{Database, RawClient, Server, api::ask, eventually, proxy::Proxy};

on_both!(
    a_double_elimination_ends_through_cuts_and_a_killed_server_with_every_result_counted_once,
    names_stay_text_on_the_page_and_in_the_csv_and_the_seeds_follow_the_ratings,
    a_ban_closes_the_players_room,
);

fn enter(address: &str, name: &str) -> RawClient {
    let mut client = RawClient::speaking(2, address, name);
    client.send(json!({ "join": { "room": "club", "make": true } }));
    client.wait_for("room", |_| true);
    client
}

/// Opens a tournament whose host only watches. Returns the host, and the tournament's id.
fn open(server: &Server, rules: Value) -> (RawClient, u64) {
    let mut host = enter(&server.address, "host");
    host.send(json!({ "mode": include_str!("sudden.ron") }));
    host.send(json!({ "seat_all": false }));
    host.send(json!({ "tournament": rules }));
    let id = host.wait_for("tournament", Value::is_object)["id"].as_u64().unwrap();
    (host, id)
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

/// On PostgreSQL the killed server stays dead, and another takes the tournament over.
fn a_double_elimination_ends_through_cuts_and_a_killed_server_with_every_result_counted_once(
    database: &mut Database,
) {
    let count = std::env::var("TOURNAMENT_PLAYERS").map_or(4, |count| count.parse().unwrap());
    let mut first = Server::on(database);
    let second = database.url().map(|_| Server::on(database));
    if second.is_some() {
        eventually(|| first.api("/api/server")["servers"].get(1).map(drop));
    }
    let (mut host, id) = open(&first, json!({ "format": "double_elimination", "first_to": [1] }));
    let proxy = Proxy::to(&first.address);
    let bots = Vec::from_iter((0..count).map(|index| {
        // Half of them come by the connection that is cut, and some by the other server.
        let door = second.as_ref().filter(|_| index % 4 == 1).map(|second| &second.address);
        let address = door.unwrap_or(if index % 2 == 0 { &proxy.address } else { &first.address });
        let strength = ["hard", "normal", "normal"][index % 3];
        first.run(&format!("join {address} --room club --name bot{index} --bot {strength} --json"))
    }));
    host.wait_for("tournament", |update| update["player_count"] == count);
    host.send(json!("start"));
    host.send(json!({ "watch": "closest" }));
    host.wait_for("moves", |moves| moves[1].as_str().unwrap().contains('d'));
    proxy.cut();

    // The results that anybody has seen must survive.
    let mut seen = Vec::new();
    while seen.len() < count / 2 {
        let update = host.wait_for("tournament", |_| true);
        seen.extend(
            list(&update["matches"]).iter().filter(|own| own["status"] == "played").cloned(),
        );
    }
    eventually(|| (!first.get("/metrics", "").contains("polyfall_matches 0")).then_some(()));
    first.process.0.kill().and_then(|()| first.process.0.wait()).unwrap();
    let restarted =
        || Server::at(&first.address, tempfile::tempdir().unwrap(), &database.flag(), None);
    let server = second.unwrap_or_else(restarted);
    let path = format!("/api/tournaments/{id}");
    let mut games = 0;
    while server.api(&path)["phase"] != "finished" {
        games = eventually(|| {
            std::thread::sleep(std::time::Duration::from_millis(200));
            let now = server.api(&path);
            let so_far = list(&now["games"]).len();
            (so_far > games + count / 4 || now["phase"] == "finished").then_some(so_far)
        });
        proxy.cut();
    }

    let end = server.api(&path);
    let (players, games) = (list(&end["players"]), list(&end["games"]));
    for before in seen {
        let after = &end["matches"][before["id"].as_u64().unwrap() as usize];
        assert_eq!([&after["wins"], &after["winner"]], [&before["wins"], &before["winner"]]);
    }
    check_games(&server, &end);
    assert_eq!(database.number("SELECT COUNT(*) FROM tournament_games"), games.len() as i64);
    let champion = players.iter().find(|own| own["place"] == 1).unwrap();
    assert_eq!(players.iter().filter(|own| own["losses"] == 2).count(), count - 1);
    let reports = Vec::from_iter(bots.into_iter().map(|bot| bot.finish().unwrap()));
    for report in &reports {
        assert_eq!(
            (&report["standings"], &report["standings"][0]),
            (&reports[0]["standings"], &champion["name"])
        );
    }
    assert!(reports.iter().all(|report| report["reconnects"].as_u64() > Some(0)));
}

/// Each match's score is that of its games, and each game's winner is that of its replay.
fn check_games(server: &Server, end: &Value) {
    let games = list(&end["games"]);
    assert_eq!(
        BTreeSet::from_iter(games.iter().map(|game| game["replay"].as_str())).len(),
        games.len()
    );
    for summary in list(&end["matches"]).iter().filter(|own| own["status"] != "bye") {
        let own =
            games.iter().filter(|game| game["match"] == summary["id"] && game["counts"] == true);
        let wins = list(&summary["players"])
            .iter()
            .map(|player| own.clone().filter(|game| game["winner"] == *player).count());
        assert_eq!(Value::from_iter(wins), summary["wins"], "{summary}");
        assert!(summary["status"] == "played" || own.count() == 3, "it was not played: {summary}");
    }
    for game in games {
        let replay: polyfall::Replay =
            server.api(game["replay"].as_str().unwrap()).as_str().unwrap().parse().unwrap();
        let name =
            |player: &Value| end["players"][player.as_u64().unwrap() as usize]["name"].clone();
        assert_eq!(
            json!(replay.names()),
            Value::from_iter(list(&game["players"]).iter().map(name))
        );
        let mut session = polyfall::Session::watch(replay).unwrap();
        session.seek(u64::MAX);
        let winner = session.standings().winner().map(|seat| &game["players"][seat]);
        assert_eq!(winner.unwrap_or(&Value::Null), &game["winner"]);
    }
}

fn names_stay_text_on_the_page_and_in_the_csv_and_the_seeds_follow_the_ratings(
    database: &mut Database,
) {
    let server = Server::on(database);
    server.claim("<img src=x>");
    database.run("INSERT INTO ratings SELECT id, 1900.5, 50.5, 0.06, created_at FROM players");
    let (mut host, id) = open(&server, json!({ "seeding": "rating", "first_to": [1] }));
    let _players = ["=1+1", "<img src=x>", "a\",b;@c"].map(|name| enter(&server.address, name));
    host.send(json!("start"));
    let drawn = host.wait_for("tournament", |update| update["phase"] == "playing");
    assert_eq!(drawn["match_count"], 3);
    [1, 2].into_iter().for_each(|id| host.send(json!({ "correct": { "id": id, "wins": [1, 0] } })));
    host.wait_for("tournament", |update| update["phase"] == "finished");

    let csv = server.api(&format!("/tournaments/{id}/standings.csv"));
    let lines = Vec::from_iter(csv.as_str().unwrap().lines());
    assert_eq!(lines[1], "1,'<img src=x>,1,1,0,1,0,false,false");
    assert!(
        [",'=1+1,", r#","a"",b;'@c","#].iter().all(|name| lines[2..].concat().contains(name)),
        "{csv}"
    );
    let page = server.get(&format!("/tournaments/{id}"), "Accept-Language: nl, de-AT;q=0.8\r\n");
    assert!(
        page.contains("&lt;img src=x&gt;")
            && !page.contains("<img")
            && page.contains("<h1>Turnier")
    );

    let admin =
        |task: &str| server.run(&format!("admin {task} {} --json", database.flag())).finish();
    assert_eq!(admin("tournaments").unwrap()["tournaments"][0]["id"], id);
    admin(&format!("remove-tournament {id}")).unwrap();
    let gone = ask(&server.address, &format!("GET /tournaments/{id}"), "", "");
    assert_eq!(crate::api::cause(gone), "not_found");
}

fn a_ban_closes_the_players_room(database: &mut Database) {
    let server = Server::on(database);
    server.claim("Rude");
    let (_host, mut guest) = (enter(&server.address, "rude"), enter(&server.address, "guest"));
    server.run(&format!("admin ban Rude {} --json", database.flag())).finish().unwrap();
    assert_eq!(guest.wait_for("left", |_| true)["reason"]["cause"], "host-banned");
}
