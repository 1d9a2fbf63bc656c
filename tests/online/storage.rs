//! A database that is missing, damaged or in use, and what its files hold.

use serde_json::{Value, json};

use crate::{
    Database, Server,
    api::{ask, cause},
    eventually, start,
};

on_both!(
    a_column_of_the_wrong_type_is_an_error_and_no_figure,
    a_match_that_an_earlier_run_left_is_rated
);

fn serve(database: &Database) -> String {
    let folder = tempfile::tempdir().unwrap();
    start(&folder, &format!("serve --listen 127.0.0.1:0 {}", database.flag())).error()
}

fn a_column_of_the_wrong_type_is_an_error_and_no_figure(database: &mut Database) {
    let server = Server::on(database);
    server.claim("al").survive(5);
    database.run(match database.url() {
        Some(_) => "ALTER TABLE results ALTER value TYPE TEXT",
        None => "UPDATE results SET value = 'five'",
    });
    assert_eq!(cause(ask(&server.address, "GET /api/leaderboard/survival", "", "")), "unavailable");
    let error =
        server.run(&format!("admin results al --json {}", database.flag())).finish().unwrap_err();
    assert!(error.contains("the column `value` holds text"), "{error}");
}

fn a_match_that_an_earlier_run_left_is_rated(database: &mut Database) {
    let server = Server::on(database);
    ["al", "bo"].into_iter().for_each(|name| _ = server.claim(name));
    drop(server);
    database.run("UPDATE polyfall SET id = 'sample'; UPDATE players SET id = CASE name WHEN 'al' THEN 1 ELSE 2 END");
    let (sample, folder) = (include_str!("../samples/unrated-1.ron"), database.folder.path());
    let file = |name: &str| folder.join("unrated").join(name);
    std::fs::create_dir(folder.join("unrated")).unwrap();
    std::fs::write(file("1.ron"), "damaged").unwrap();
    std::fs::write(file("2.ron"), sample.replace(r#""sample""#, r#""other""#)).unwrap();
    std::fs::write(file("3.ron"), sample).unwrap();
    let url = database.url().map(|url| format!(" --database {url}")).unwrap_or_default();
    let server = Server::with(&format!("--data {}{url}", folder.display()), None);
    eventually(|| (!file("3.ron").exists()).then_some(()));
    assert_eq!(server.table("/api/ratings"), ["1 al 1662", "2 bo 1338"]);
    assert!(file("1.ron").exists() && file("2.ron").exists());
}

#[test]
fn a_server_without_its_database_has_rooms_and_acknowledges_nothing() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("server"), "not a folder").unwrap();
    let server = Server::in_folder(folder, "--quick-mode super", None);
    server.enter("al", "a");
    let name = json!({ "name": "al" }).to_string();
    assert_eq!(
        cause(ask(&server.address, "POST /api/players", &"s".repeat(20), &name)),
        "unavailable"
    );
}

#[test]
fn a_second_server_on_one_sqlite_folder_is_refused() {
    let server = Server::with("--quick-mode super", None);
    for arguments in ["serve --listen 127.0.0.1:0", "serve --listen 127.0.0.1:0 --data server"] {
        let error = server.run(arguments).error();
        assert!(error.contains("another server is using this folder"), "{error}");
    }
    assert_eq!(server.claim("al").survive(5)["rank"], 1);
}

#[test]
fn a_log_that_is_left_beside_a_restored_backup_is_named_and_harms_nothing() {
    let database = Database::sqlite();
    let (server, copy) = (Server::on(&database), database.folder.path().join("copy"));
    let al = server.claim("al");
    server
        .run(&format!("admin backup {} {} --json", copy.display(), database.flag()))
        .finish()
        .unwrap();
    al.survive(5);
    drop(server);
    std::fs::copy(&copy, database.file()).unwrap();
    let error = serve(&database);
    assert!(error.contains("polyfall.sqlite-wal is left from another database"), "{error}");
    assert_eq!(std::fs::read(database.file()).unwrap(), std::fs::read(copy).unwrap());
    std::fs::remove_file(database.file().with_extension("sqlite-wal")).unwrap();
    assert_eq!(al.at(&Server::on(&database)).profile()["bests"], json!([]));
}

#[test]
fn an_empty_database_beside_kept_matches_is_refused() {
    let database = Database::sqlite();
    std::fs::write(database.file(), "").unwrap();
    std::fs::create_dir(database.folder.path().join("matches")).unwrap();
    std::fs::write(database.folder.path().join("matches/1.ron"), "").unwrap();
    assert!(serve(&database).contains("the file is empty, though matches are kept"));
    std::fs::remove_file(database.file()).unwrap();
    Server::on(&database).claim("al");
}

#[cfg(unix)]
#[test]
fn a_disk_that_takes_no_more_is_named_in_the_systems_words() {
    let folder = tempfile::tempdir().unwrap();
    let error =
        crate::start_within(&folder, "serve --listen 127.0.0.1:0 --data .", Some(4096)).error();
    assert!(error.contains("its folder cannot be written: File too large"), "{error}");
}

#[test]
fn a_name_that_is_deleted_or_changed_is_in_none_of_a_running_servers_files() {
    let server = Server::start();
    let is_kept = |name: &str| {
        let read = |file| std::fs::read(server.folder.path().join("data").join(file)).unwrap();
        let bytes =
            ["polyfall.sqlite", "polyfall.sqlite-wal"].map(read).concat().to_ascii_lowercase();
        bytes.windows(name.len()).any(|text| text == name.as_bytes())
    };
    let [first, ..] = ["Wilhelmina", "Bartholomew", "Maximilian"].map(|name| server.claim(name));
    first.survive(5);
    assert!(is_kept("wilhelmina"));
    first.ask("DELETE /api/me", Value::Null).unwrap();
    assert!(!is_kept("wilhelmina"));
    for (task, name) in
        [("delete Bartholomew --yes", "bartholomew"), ("rename Maximilian Max", "maximilian")]
    {
        assert!(is_kept(name));
        server.run(&format!("admin {task} --data data --json")).finish().unwrap();
        assert!(!is_kept(name));
    }
}
