//! Databases of earlier releases, of later ones, and from backups.

use crate::{Database, Server, api::Player, start};

on_both!(
    the_first_schema_opens_whole,
    the_second_schema_opens_whole,
    the_third_schema_opens_whole_and_its_tournament_goes_on,
    a_later_schema_is_refused_and_left_alone
);

fn the_first_schema_opens_whole(database: &mut Database) {
    match database.url() {
        Some(_) => database.run(include_str!("../samples/database-1.sql")),
        None => {
            std::fs::write(database.file(), include_bytes!("../samples/database-1.sqlite")).unwrap()
        }
    }
    holds_the_sample(database);
}

fn the_second_schema_opens_whole(database: &mut Database) {
    match database.url() {
        Some(_) => database.run(include_str!("../samples/database-2.sql")),
        None => {
            std::fs::write(database.file(), include_bytes!("../samples/database-2.sqlite")).unwrap()
        }
    }
    holds_the_sample(database);
    assert_eq!(database.number("SELECT COUNT(*) FROM fingerprints"), 1);
}

fn the_third_schema_opens_whole_and_its_tournament_goes_on(database: &mut Database) {
    match database.url() {
        Some(_) => database.run(include_str!("../samples/database-3.sql")),
        None => {
            std::fs::write(database.file(), include_bytes!("../samples/database-3.sqlite")).unwrap()
        }
    }
    holds_the_sample(database);
    database.run("UPDATE tournaments SET open_until = 9000000000000");
    let server = Server::on(database);
    let mut host = crate::RawClient::speaking(2, &server.address, "host");
    host.send(serde_json::json!({ "join": { "room": "club" } }));
    let (you, tournament) =
        (host.wait_for("entered", |_| true), host.wait_for("tournament", |_| true));
    assert_eq!(host.wait_for("room", |_| true)["host"], you["you"]);
    assert_eq!(
        (&tournament["player_count"], &tournament["matches"][1]["status"]),
        (&3.into(), &"played".into())
    );
    let games = server.api(&format!("/api/tournaments/{}", tournament["id"]))["games"].clone();
    let replay = server.api(games[0]["replay"].as_str().unwrap());
    assert_eq!(replay.as_str().unwrap().parse::<polyfall::Replay>().unwrap().names().len(), 2);
}

fn holds_the_sample(database: &Database) {
    let server = Server::on(database);
    let al = Player {
        address: server.address.clone(),
        name: "al".into(),
        secret: "the-secret-of-the-sample".into(),
    };
    assert_eq!(server.table("/api/leaderboard/survival"), ["1 bo 700", "2 al 500"]);
    assert_eq!(
        server.table("/api/leaderboard/survival?period=week&day=2026-12-29"),
        ["1 bo 700", "2 al 500"]
    );
    assert_eq!(server.table("/api/ratings"), ["1 al 1662", "2 bo 1338"]);
    let export = al.ask("GET /api/me/export", serde_json::Value::Null).unwrap();
    let replays = export["replays"].as_object().unwrap().values();
    assert_eq!(
        replays.filter(|text| text.as_str().unwrap().parse::<polyfall::Replay>().is_ok()).count(),
        3
    );
    assert_eq!(al.survive(800)["rank"], 1);
}

fn a_later_schema_is_refused_and_left_alone(database: &mut Database) {
    drop(Server::on(database));
    database.run("UPDATE polyfall SET version = 99");
    let folder = tempfile::tempdir().unwrap();
    let error = start(&folder, &format!("serve --listen 127.0.0.1:0 {}", database.flag())).error();
    assert!(error.contains("version 99, from a newer Polyfall"), "{error}");
    assert_eq!(database.number("SELECT version FROM polyfall"), 99);
}

#[test]
fn a_backup_of_a_running_server_is_a_database_and_replaces_no_file() {
    let (server, copy) = (Server::start(), Database::sqlite());
    let al = server.claim("al");
    al.survive(5);
    let back_up = || {
        server.run(&format!("admin backup {} --data data --json", copy.file().display())).finish()
    };
    back_up().unwrap();
    assert!(back_up().unwrap_err().contains("already"));
    assert_eq!(al.at(&Server::on(&copy)).profile(), al.profile());
}

#[test]
fn a_database_that_cannot_be_used_is_named_with_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("polyfall.sqlite"), "not a database ".repeat(100)).unwrap();
    for (arguments, cause) in [
        (
            "serve --listen 127.0.0.1:0 --data .",
            "polyfall.sqlite: cannot open it: file is not a database",
        ),
        ("admin players --data elsewhere", "no such database"),
    ] {
        let error = start(&folder, arguments).finish().unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[cfg(feature = "postgres")]
#[test]
fn a_bad_database_url_is_refused_with_the_cause_and_without_its_password() {
    let folder = tempfile::tempdir().unwrap();
    let closed = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    for (url, cause) in [
        ("mysql://me:hunter2@host/club".into(), "expected postgres://"),
        (format!("postgres://me:hunter2@{closed}/club"), "database club: cannot open it"),
    ] {
        let arguments = format!("serve --listen 127.0.0.1:0 --database {url}");
        let error = start(&folder, &arguments).finish().unwrap_err();
        assert!(error.contains(cause) && !error.contains("hunter2"), "{error}");
    }
}

#[cfg(not(feature = "postgres"))]
#[test]
fn a_build_without_postgres_names_the_feature_and_not_the_password() {
    let folder = tempfile::tempdir().unwrap();
    for command in ["serve --listen 127.0.0.1:0", "admin players"] {
        let arguments = format!("{command} --database postgres://me:hunter2@127.0.0.1/club");
        let error = start(&folder, &arguments).error();
        assert!(error.contains("--database needs the feature `postgres`"), "{error}");
        assert!(error.contains("cargo build --release --features postgres"), "{error}");
        assert!(!error.contains("hunter2"), "{error}");
    }
}
