//! No result that the server has acknowledged is lost, or counted twice.

use std::{
    collections::BTreeMap,
    sync::{
        Mutex,
        atomic::{AtomicBool, AtomicU64, Ordering::SeqCst},
    },
    time::Duration,
};

use serde_json::{Value, json};

use crate::{
    Database, Server,
    api::{Answer, Player, lasting},
    eventually, start,
};

on_both!(
    in_a_hundred_kills_under_load,
    with_a_full_disk,
    when_the_server_is_away_as_a_bots_game_ends
);

/// The values of a player's results, by their tickets.
type Results = BTreeMap<u64, u64>;

fn check(server: &Server, database: &Database, acknowledged: &[(Player, Results)]) {
    let mut bests = Vec::new();
    for (player, results) in acknowledged {
        let export = player.at(server).ask("GET /api/me/export", Value::Null).unwrap();
        let stored = export["results"].as_array().unwrap().iter();
        let mut stored = Vec::from_iter(
            stored
                .map(|result| (result["id"].as_u64().unwrap(), result["value"].as_u64().unwrap())),
        );
        stored.sort();
        assert_eq!(stored, Vec::from_iter(results.clone()));
        assert_eq!(export["replays"].as_object().unwrap().len(), results.len());
        bests.push(*results.values().max().unwrap());
    }
    bests.sort_by(|a, b| b.cmp(a));
    let page = server.api("/api/leaderboard/survival");
    let values =
        page["entries"].as_array().unwrap().iter().map(|entry| entry["value"].as_u64().unwrap());
    assert_eq!((Vec::from_iter(values), &page["players"]), (bests, &json!(acknowledged.len())));
    let tallied = database.number("SELECT CAST(SUM(tally) AS BIGINT) FROM tallies");
    assert_eq!(tallied, 8 * database.number("SELECT COUNT(*) FROM bests"));
}

fn in_a_hundred_kills_under_load(database: &mut Database) {
    let mut server = Server::on(database);
    // Each thread rotates among many players, since a player's tickets are rate-limited.
    let teams = ["al", "bo", "cy", "di"]
        .map(|name| Vec::from_iter((0..12).map(|number| server.claim(&format!("{name}{number}")))));
    let (address, is_over) = (Mutex::new(server.address.clone()), AtomicBool::new(false));
    let (stored, cut_short) = (AtomicU64::new(0), AtomicU64::new(0));
    let play_once = |player: &Player, results: &mut Results| {
        let persist = |request: &dyn Fn(Player) -> Answer| {
            eventually(|| {
                let address = address.lock().unwrap().clone();
                let answer = request(Player { address, ..player.clone() });
                let may_pass = |why: &Value| why.is_string() || why["cause"] == "busy";
                assert!(answer.as_ref().err().is_none_or(may_pass), "{answer:?}");
                answer.ok()
            })
        };
        let ticket =
            persist(&|player| player.ask("POST /api/games", json!({ "mode": "survival" })));
        // Nearly every result is a new best, which changes the most rows.
        let ms = 1 + results.len() as u64 % 900;
        let receipt = persist(&|player| {
            player
                .submit(&ticket, &lasting(&ticket, ms))
                .inspect_err(|_| _ = cut_short.fetch_add(1, SeqCst))
        });
        assert_eq!(receipt["value"], ms);
        results.insert(ticket["id"].as_u64().unwrap(), ms);
        stored.fetch_add(1, SeqCst);
    };
    let play = |team: &[Player]| {
        let mut played = Vec::from_iter(team.iter().map(|player| (player.clone(), Results::new())));
        while !is_over.load(SeqCst) || played[0].1.is_empty() {
            played.iter_mut().for_each(|(player, results)| play_once(player, results));
        }
        played
    };
    let acknowledged = std::thread::scope(|scope| {
        let threads = teams.each_ref().map(|team| scope.spawn(|| play(team)));
        for kill in 0..100 {
            let before = stored.load(SeqCst);
            eventually(|| (stored.load(SeqCst) > before + 3).then_some(()));
            std::thread::sleep(Duration::from_micros(kill * 173));
            // The lock keeps clients away from the old port, which another test may be given.
            let mut address = address.lock().unwrap();
            server.process.0.kill().unwrap();
            server = Server::on(database);
            address.clone_from(&server.address);
        }
        is_over.store(true, SeqCst);
        threads.map(|thread| thread.join().unwrap()).concat()
    });
    assert!(cut_short.load(SeqCst) >= 20, "too few kills came in the middle of a result");
    check(&server, database, &acknowledged);
}

fn with_a_full_disk(database: &mut Database) {
    let al = Server::on(database).claim("al");
    let server = match database.url() {
        #[cfg(feature = "postgres")]
        Some(_) => {
            let logged = database.number("SELECT CAST(file_offset AS BIGINT) FROM pg_walfile_name_offset(pg_current_wal_lsn())");
            database.crash();
            database.start(Some(logged as u64 + 200_000));
            Server::on(database)
        }
        _ => Server::with(&database.flag(), Some(800_000)),
    };
    let (al, mut results) = (al.at(&server), Results::new());
    let ticket = |lasts_ms: u64| {
        let ticket = eventually(|| al.ask("POST /api/games", json!({ "mode": "survival" })).ok());
        // The server refuses a game that is longer than its ticket was held.
        std::thread::sleep(Duration::from_millis(lasts_ms + 1));
        ticket
    };
    let count = if database.url().is_some() { 100 } else { 20 };
    let mut tickets = Vec::from_iter((1..=count).rev().map(ticket));
    let error = loop {
        let (ticket, ms) =
            (tickets.last().expect("the disk never filled"), 1 + results.len() as u64);
        match al.submit(ticket, &lasting(ticket, ms)) {
            Ok(_) => results.insert(tickets.pop().unwrap()["id"].as_u64().unwrap(), ms),
            Err(error) => break error,
        };
    };
    assert!(error["cause"] == "unavailable" && !results.is_empty(), "{error} after {results:?}");
    server.enter("rooms go on", "a");
    drop(server);

    #[cfg(feature = "postgres")]
    if database.url().is_some() {
        database.crash();
        database.start(None);
    }
    let (server, ticket, ms) =
        (Server::on(database), tickets.last().unwrap(), 1 + results.len() as u64);
    al.at(&server).submit(ticket, &lasting(ticket, ms)).unwrap();
    results.insert(ticket["id"].as_u64().unwrap(), ms);
    check(&server, database, &[(al, results)]);
}

fn when_the_server_is_away_as_a_bots_game_ends(database: &mut Database) {
    let (server, home) = (Server::on(database), tempfile::tempdir().unwrap());
    let play = |server: &Server, pieces: u32| {
        start(
            &home,
            &format!(
                "ranked {} --name al --bot easy --mode zen --max-pieces {pieces} --json",
                server.address
            ),
        )
    };
    let unsent = || {
        std::fs::read_dir(home.path().join("unsent"))
            .into_iter()
            .flatten()
            .flatten()
            .filter(|file| file.path().extension().is_some())
            .count()
    };
    let bot = play(&server, 100);
    eventually(|| (unsent() == 1).then_some(()));
    drop((server, bot));

    let server = Server::on(database);
    database.age_tickets(3_600_000);
    play(&server, 1).finish().unwrap();
    assert_eq!((database.number("SELECT COUNT(*) FROM results"), unsent()), (2, 0));
}
