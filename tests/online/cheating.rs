//! Games that follow the rules, but that the leaderboards reject as cheating.

use polyfall::{Command, MoveKind, Session, Step};
use serde_json::{Value, json};

use crate::{
    Database, Server,
    api::{Player, ask, cause, lasting, setup},
    leaderboards::paced,
};

on_both!(
    a_race_that_no_person_could_play_is_refused_and_one_at_the_records_pace_is_not,
    a_dailys_replay_is_private_for_its_day_and_a_copy_is_known_by_its_placements,
    tickets_come_no_faster_than_by_hand_and_one_that_was_passed_over_is_no_good,
    a_game_that_is_sent_after_any_number_of_restarts_counts,
);

/// The keys of the bot's game, for this many pieces or to its end.
fn keys(ticket: &Value, pieces: u64) -> Vec<Command> {
    let session = paced(ticket, pieces, 0);
    let keys = session.replay().moves().filter_map(|made| match made.kind {
        MoveKind::Command(command) if command != Command::Pause => Some(command),
        _ => None,
    });
    keys.collect()
}

/// Each piece is moved at once, and dropped after the wait that is given for its number.
fn timed(ticket: &Value, keys: &[Command], wait_ms: impl Fn(u64) -> u64) -> Session {
    let mut session = Session::new(&setup(ticket));
    for &key in keys {
        if key == Command::Drop {
            session.step(Step::Wait(wait_ms(session.game().statistics().locked)));
        }
        session.apply(key);
    }
    session.forfeit(0);
    session
}

/// Returns an hour-old ticket, with a seed on which the bot finishes both races.
fn ticket(database: &Database, player: &Player, request: Value) -> Value {
    let mut ticket = player.ask("POST /api/games", request).unwrap();
    database.run("UPDATE tickets SET seed = 1");
    database.age_tickets(3_600_000);
    ticket["seed"] = 1.into();
    ticket
}

fn a_race_that_no_person_could_play_is_refused_and_one_at_the_records_pace_is_not(
    database: &mut Database,
) {
    let server = Server::on(database);
    let al = server.claim("al");
    for mode in ["dig", "sprint"] {
        let own = ticket(database, &al, json!({ "mode": mode }));
        let keys = keys(&own, 5000);
        let submit = |wait_ms: &dyn Fn(u64) -> u64| {
            al.submit(&own, &timed(&own, &keys, wait_ms).replay().to_string())
        };
        for piece_ms in [0, 20, 99] {
            assert_eq!(cause(submit(&|_| piece_ms)), "too_fast", "{mode} at {piece_ms} ms");
        }
        if mode == "sprint" {
            assert_eq!(cause(submit(&|piece| if piece < 30 { 0 } else { 200 })), "too_fast");
        }
        // Eight pieces a second, in bursts of fourteen.
        assert_eq!(submit(&|piece| if piece % 10 < 5 { 180 } else { 70 }).unwrap()["rank"], 1);
    }
    let bots = ticket(database, &al, json!({ "mode": "sprint", "bot": true }));
    let fast = timed(&bots, &keys(&bots, 5000), |_| 40);
    assert_eq!(al.submit(&bots, &fast.replay().to_string()).unwrap()["rank"], 1);
}

fn a_dailys_replay_is_private_for_its_day_and_a_copy_is_known_by_its_placements(
    database: &mut Database,
) {
    let server = Server::on(database);
    let [al, bo] = ["al", "bo"].map(|name| server.claim(name));
    let daily = |player: &Player| player.ask("POST /api/games", json!({ "daily": true })).unwrap();
    daily(&al);
    database.run("UPDATE dailies SET mode = 'marathon', seed = 1");
    let [first, again, copiers] = [&al, &al, &bo].map(daily);
    database.age_tickets(10_000);
    let keys = keys(&first, 60);
    let game = |keys: &[Command], late_ms: u64| {
        timed(&first, keys, |piece| 110 + late_ms * u64::from(piece == 3)).replay().to_string()
    };
    let path = al.submit(&first, &game(&keys, 0)).unwrap()["replay"].as_str().unwrap().to_owned();
    let watch = |secret: &str| ask(&server.address, &format!("GET {path}"), secret, "");
    assert_eq!(server.api("/api/daily")["entries"][0]["replay"], Value::Null);
    assert_eq!([cause(watch("")), cause(watch(&bo.secret))], ["private"; 2]);
    assert_eq!(watch(&al.secret).unwrap(), game(&keys, 0));
    assert_eq!(al.profile()["dailies"], 1);

    let refuses_copies = |server: &Server| {
        let other_keys = [&[Command::Left, Command::Right], &keys[..]].concat();
        for copy in [game(&keys, 1), game(&other_keys, 0), game(&keys[..keys.len() - 1], 0)] {
            assert_eq!(cause(bo.at(server).submit(&copiers, &copy)), "reused");
        }
    };
    refuses_copies(&server);
    al.submit(&again, &game(&keys, 2)).unwrap();

    // Make the database look as if the games had been submitted under the first schema.
    drop(server);
    database.run(
        "DROP TABLE fingerprints; DROP TABLE tournament_games; DROP TABLE tournaments;
        DROP INDEX banned_players; UPDATE polyfall SET version = 1",
    );
    let server = Server::on(database);
    refuses_copies(&server);
    let opening = keys.split_inclusive(|&key| key == Command::Drop).take(25).flatten();
    let same_opening = Vec::from_iter(opening.copied().chain([Command::Drop; 8]));
    bo.at(&server).submit(&copiers, &game(&same_opening, 0)).unwrap();

    database.run("UPDATE results SET issued_at = issued_at - 86400000");
    assert_eq!(server.api(&path), game(&keys, 0));
}

fn tickets_come_no_faster_than_by_hand_and_one_that_was_passed_over_is_no_good(
    database: &mut Database,
) {
    let server = Server::on(database);
    let al = server.claim("al");
    let restart = || al.ask("POST /api/games", json!({ "mode": "survival" }));
    let mut tickets = Vec::new();
    // Five restarts a second, which a person could do.
    for _ in 0..240 {
        tickets.push(restart().unwrap());
        database.age_tickets(200);
    }
    // However slow this machine is, they all fall within the last minute.
    let latest = database.number("SELECT MAX(issued_at) FROM tickets");
    database.run(&format!(
        "UPDATE tickets SET issued_at = {latest} - 1000 - ({latest} - issued_at) / 20"
    ));
    assert_eq!(cause(restart()), "busy");
    database.age_tickets(60_000);
    let submit = |index: usize| al.submit(&tickets[index], &lasting(&tickets[index], 9000));
    assert_eq!([cause(submit(0)), cause(submit(229))], ["abandoned"; 2]);
    submit(230).unwrap();

    let error = (0..1000).find_map(|_| restart().err()).unwrap();
    assert_eq!(error["cause"], "busy");
    let mut window =
        "SELECT MAX((SELECT COUNT(*) FROM tickets WHERE issued_at > first.issued_at - 1000"
            .to_owned();
    window += " AND issued_at <= first.issued_at)) FROM tickets first WHERE issued_at > ";
    assert!(database.number(&format!("{window}{latest}")) <= 10);
}

fn a_game_that_is_sent_after_any_number_of_restarts_counts(database: &mut Database) {
    let server = Server::on(database);
    let al = server.claim("al");
    let set_aside = al.ticket("survival");
    database.age_tickets(4000);
    let brief = al.ticket("survival");
    database.age_tickets(800);
    let restarted = al.ticket("survival")["id"].clone();
    database.run(&format!(
        "WITH RECURSIVE turns (turn) AS (SELECT 1 UNION ALL SELECT turn + 1 FROM turns WHERE turn < 2000)
        INSERT INTO tickets SELECT turn, player, mode, difficulty, seed, daily, bot, issued_at + 500 * turn
            FROM tickets, turns WHERE id = {restarted}"
    ));
    database.age_tickets(30 * 86_400_000);
    al.ticket("survival");
    assert_eq!(al.submit(&set_aside, &lasting(&set_aside, 9000)).unwrap()["value"], 9000);
    assert_eq!(al.submit(&brief, &lasting(&brief, 700)).unwrap()["value"], 700);
}
