use serde_json::{Value, json};

use crate::{
    Database, Server,
    api::{ask, cause, lasting},
    start,
};

on_both!(
    a_name_is_its_secrets_alone_and_the_server_keeps_no_secret,
    a_code_carries_a_name_to_another_folder_which_can_export_and_delete_it,
    the_operator_renames_bans_and_removes_while_the_server_runs,
);

fn a_name_is_its_secrets_alone_and_the_server_keeps_no_secret(database: &mut Database) {
    let server = Server::on(database);
    let zoe = server.claim("Zoé B");
    let other = "another-secret-of-20-or-more";
    for name in ["Zoé B", "ZOÉ  b ", "Zoe\u{301}\u{200b}B", "Ｚoé B"] {
        let body = json!({ "name": name }).to_string();
        assert_eq!(
            cause(ask(&server.address, "POST /api/players", other, &body)),
            "taken",
            "{name}"
        );
    }
    assert_eq!(zoe.ask("POST /api/players", json!({ "name": "Zed" })).unwrap()["name"], "Zoé B");
    for secret in [other, "short", ""] {
        assert_eq!(cause(ask(&server.address, "GET /api/me", secret, "")), "unknown_secret");
    }
    let holding = format!("SELECT COUNT(*) FROM players WHERE secret_hash LIKE '%{}%'", zoe.secret);
    assert_eq!(
        (database.number("SELECT COUNT(*) FROM players"), database.number(&holding)),
        (1, 0)
    );
}

fn a_code_carries_a_name_to_another_folder_which_can_export_and_delete_it(database: &mut Database) {
    let (server, [home, away]) =
        (Server::on(database), [(); 2].map(|()| tempfile::tempdir().unwrap()));
    server.claim("bo").survive(1);
    let play = |folder, address: &str| {
        start(
            folder,
            &format!("ranked {address} --name al --bot best --mode survival --max-pieces 2 --json"),
        )
        .finish()
    };
    play(&home, &server.address).unwrap();
    assert!(play(&away, &server.address).unwrap_err().contains("is taken"));

    // The server is recognised even on another port.
    drop(server);
    let server = Server::on(database);
    let player =
        |folder, flags: &str| start(folder, &format!("player {} {flags}", server.address)).finish();
    let code = player(&home, "--name AL --json").unwrap()["code"]
        .as_str()
        .unwrap()
        .to_lowercase()
        .replace('-', "");
    assert!(
        player(&away, &format!("--code {}", "2".repeat(25))).unwrap_err().contains("no player")
    );
    assert!(player(&away, "--json").unwrap_err().contains("has no name on that server"));
    assert_eq!(player(&away, &format!("--code {code} --json")).unwrap()["name"], "al");
    assert_eq!(player(&away, "--json").unwrap()["name"], "al");
    let receipt = play(&away, &server.address).unwrap();
    let export = player(&away, "--name al --export").unwrap();
    let path = receipt["replay"].as_str().unwrap();
    assert_eq!(
        (&export["results"][1]["replay"], &export["replays"][path]),
        (&json!(path), &server.api(path))
    );

    assert!(player(&away, "--name al --delete").unwrap_err().contains("add --yes"));
    player(&away, "--name al --delete --yes --json").unwrap();
    assert!(player(&home, "--name al").unwrap_err().contains("no player"));
    assert_eq!(server.api("/api/leaderboard/survival?bots=true")["players"], 0);
    let left = ["players", "results", "replays", "bests"]
        .map(|table| database.number(&format!("SELECT COUNT(*) FROM {table}")));
    assert_eq!(left, [1, 1, 1, 2]);
    server.claim("al");
}

fn the_operator_renames_bans_and_removes_while_the_server_runs(database: &mut Database) {
    let server = Server::on(database);
    let admin =
        |task: &str| server.run(&format!("admin {task} {} --json", database.flag())).finish();
    let table = || {
        ["", "?period=week"]
            .map(|query| server.table(&format!("/api/leaderboard/survival{query}")).join(", "))
    };
    let [al, bo] = ["al", "bo"].map(|name| server.claim(name));
    let best = [al.survive(100), al.survive(900), bo.survive(500)][1].clone();
    let open = al.ticket("survival");

    assert!(admin("rename al BO").unwrap_err().contains("is taken"));
    admin("rename al cy").unwrap();
    assert_eq!(table(), ["1 cy 900, 2 bo 500"; 2]);
    admin("ban cy").unwrap();
    assert_eq!(table(), ["1 bo 500"; 2]);
    assert_eq!(cause(al.submit(&open, &lasting(&open, 950))), "banned");
    assert_eq!(cause(al.ask("POST /api/queue", json!({ "id": 1, "key": "k" }))), "banned");
    assert_eq!(admin("players").unwrap()["players"][1]["banned"], true);
    admin("unban cy").unwrap();
    assert_eq!(table(), ["1 cy 900, 2 bo 500"; 2]);

    admin(&format!("remove {}", best["replay"].as_str().unwrap())).unwrap();
    assert_eq!(table(), ["1 bo 500, 2 cy 100"; 2]);
    assert_eq!(admin("results cy").unwrap()["results"].as_array().unwrap().len(), 1);
    assert!(admin("delete bo").unwrap_err().contains("add --yes"));
    admin("delete bo --yes").unwrap();
    assert_eq!(table(), ["1 cy 100"; 2]);
    assert_eq!(cause(bo.ask("GET /api/me", Value::Null)), "unknown_secret");
    admin("ban cy").unwrap();
    al.ask("DELETE /api/me", Value::Null).unwrap();
    assert_eq!(admin("results cy").unwrap()["results"], json!([]));
    assert_eq!(cause(al.ask("POST /api/players", json!({ "name": "cy" }))), "taken");
    assert!(admin("ban nobody").unwrap_err().contains("no player"));
}
