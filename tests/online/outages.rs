//! A PostgreSQL that is frozen or gone.

use rustix::process::{Pid, Signal, kill_process};
use serde_json::{Value, json};

use crate::{
    Database, RawClient, Server,
    api::cause,
    eventually,
    quick_match::{begin, finish, pair},
};

/// Freezes all of a database's processes until it is dropped.
struct Frozen(Vec<Pid>);

impl Frozen {
    fn new(database: &Database) -> Self {
        let mut client = database.client().unwrap();
        let sql = "SELECT pid FROM pg_stat_activity WHERE pid <> pg_backend_pid()";
        let mut all =
            Vec::from_iter(client.query(sql, &[]).unwrap().iter().map(|row| row.get::<_, i32>(0)));
        let lock_file =
            std::fs::read_to_string(database.folder.path().join("postmaster.pid")).unwrap();
        all.push(lock_file.lines().next().unwrap().parse().unwrap());
        let frozen = Self(all.into_iter().filter_map(Pid::from_raw).collect());
        frozen.0.iter().for_each(|&process| _ = kill_process(process, Signal::STOP));
        frozen
    }
}

impl Drop for Frozen {
    fn drop(&mut self) {
        self.0.iter().for_each(|&process| _ = kill_process(process, Signal::CONT));
    }
}

#[test]
#[ignore = "needs PostgreSQL's programs, in the folder POSTGRES_BIN"]
fn while_the_database_is_frozen_every_request_is_answered_and_rooms_are_made() {
    let database = Database::postgres();
    let server = Server::on(&database);
    let al = server.claim("al");
    let frozen = Frozen::new(&database);
    std::thread::scope(|scope| {
        for _ in 0..20 {
            scope.spawn(|| {
                assert_eq!(
                    cause(al.ask("POST /api/games", json!({ "mode": "zen" }))),
                    "unavailable"
                )
            });
        }
        let mut seeker = RawClient::greet(&server.address, "seeker");
        seeker.send(json!({ "join": { "room": "nowhere" } }));
        assert!(
            seeker.wait_for("left", |_| true)["reason"].as_str().unwrap().contains("cannot look")
        );
        let mut host = server.enter("host", "a");
        let _guest = server.enter("guest", "a");
        host.wait_for("chat", |line| line["text"] == "guest has joined.");
    });
    let error = server.run(&format!("admin players {}", database.flag())).error();
    assert!(error.contains("did not answer"), "{error}");
    drop(frozen);
    eventually(|| al.ask("GET /api/me", Value::Null).ok());
    assert_eq!(al.survive(5)["rank"], 1);
}

#[test]
#[ignore = "needs PostgreSQL's programs, in the folder POSTGRES_BIN"]
fn a_match_that_ends_while_the_database_is_down_is_rated_though_the_server_is_killed() {
    let (mut database, folder) = (Database::postgres(), tempfile::tempdir().unwrap());
    let flags = format!("{} --data {}", database.flag(), folder.path().display());
    let server = Server::with(&flags, None);
    let (al, bo) = (server.claim("al"), server.claim("bo"));
    let (mut clients, id) = begin(&server.address, [&al, &bo], &pair([&al, &bo], 1));
    database.crash();
    finish(&mut clients, &id);
    let unrated = || {
        let files =
            std::fs::read_dir(folder.path().join("unrated")).into_iter().flatten().flatten();
        files.filter(|file| file.path().extension().is_some()).count()
    };
    eventually(|| (unrated() == 1).then_some(()));
    drop(server);
    database.start(None);
    let server = Server::with(&flags, None);
    eventually(|| (unrated() == 0).then_some(()));
    assert_eq!(server.table("/api/ratings"), ["1 al 1662", "2 bo 1338"]);
}
