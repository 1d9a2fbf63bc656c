use polyfall::{
    Command, Mode, Session,
    bot::SearchBot,
    control::{BotAction, BotController, Pace},
};
use serde_json::{Value, json};

use crate::{
    Database, Server,
    api::{lasting, line, setup},
};

on_both!(
    pages_and_ranks_agree_with_a_plain_sort,
    every_built_in_mode_has_a_table,
    the_shortest_sprint_leads_and_a_game_counts_in_the_week_that_it_was_handed_out,
    the_daily_has_one_seed_and_a_table_of_its_own,
    a_bot_plays_from_the_command_line_into_the_bots_table_and_its_replay_opens,
);

fn pages_and_ranks_agree_with_a_plain_sort(database: &mut Database) {
    let server = Server::on(database);
    let players = Vec::from_iter((0..23).map(|number| server.claim(&format!("p{number}"))));
    // Each player's best, and the turn in which they set it.
    let mut bests = vec![(0, 0); players.len()];
    for turn in 0..70 {
        let (who, ms) = (turn * 7 % players.len(), 1 + (turn * turn * 37 % 13) as u64 * 61);
        let receipt = players[who].survive(ms);
        bests[who] = if ms > bests[who].0 { (ms, turn) } else { bests[who] };
        let ahead = bests.iter().filter(|(best, _)| *best > bests[who].0).count();
        assert_eq!(
            [&receipt["value"], &receipt["best"], &receipt["rank"]],
            [&json!(ms), &json!(bests[who].0), &json!(ahead + 1)]
        );
    }
    let mut order = Vec::from_iter(0..players.len());
    order.sort_by_key(|&who| (std::cmp::Reverse(bests[who].0), bests[who].1));
    let rank = |who: usize| 1 + bests.iter().filter(|(best, _)| *best > bests[who].0).count();
    let expected =
        Vec::from_iter(order.iter().map(|&who| format!("{} p{who} {}", rank(who), bests[who].0)));
    for limit in [1, 4, 50] {
        let (mut lines, mut after) = (Vec::new(), String::new());
        loop {
            let page =
                server.api(&format!("/api/leaderboard/survival?limit={limit}&player=P5{after}"));
            lines.extend(page["entries"].as_array().unwrap().iter().map(line));
            assert_eq!(
                (line(&page["player"]), &page["players"]),
                (format!("{} p5 {}", rank(5), bests[5].0), &json!(23))
            );
            let Some(next) = page["next"].as_str() else { break };
            after = format!("&after={next}");
        }
        assert_eq!(lines, expected);
    }
    assert_eq!(server.table("/api/leaderboard/survival?bots=true"), [""; 0]);
}

fn every_built_in_mode_has_a_table(database: &mut Database) {
    let server = Server::on(database);
    let al = server.claim("al");
    for mode in Mode::built_in() {
        let attempt = |_| {
            let ticket = al.ticket(mode.name());
            database.age_tickets(3_600_000);
            let mut session = played(&ticket, 12);
            session.forfeit(0);
            let session = al
                .submit(&ticket, &session.replay().to_string())
                .map_or_else(|_| played(&ticket, 5000), |_| session);
            let has_lost = session.game().ending() == Some(polyfall::Ending::ToppedOut);
            match al.submit(&ticket, &session.replay().to_string()) {
                Err(error) if has_lost && error["cause"] == "unfinished" => None,
                answer => Some((session, answer.unwrap())),
            }
        };
        // A race must be finished, and on some of the server's seeds this weak bot loses one.
        let (session, receipt) = (0..6).find_map(attempt).unwrap();
        let table = server.table(&format!("/api/leaderboard/{}", mode.name()));
        assert_eq!(table, [format!("1 al {}", receipt["value"])]);
        assert_eq!(server.api(receipt["replay"].as_str().unwrap()), session.replay().to_string());
    }
    assert_eq!(al.profile()["bests"].as_array().unwrap().len(), Mode::built_in().len());
}

/// A game that the bot plays, with a pause in it, to its end or for this many pieces.
fn played(ticket: &Value, pieces: u64) -> Session {
    paced(ticket, pieces, 100)
}

pub fn paced(ticket: &Value, pieces: u64, piece_ms: u64) -> Session {
    let (mut session, mut bot) = (Session::new(&setup(ticket)), SearchBot::new().with_nodes(300));
    let mut controller = BotController::new(Pace::new(piece_ms, 10));
    (0..2).for_each(|_| _ = session.apply(Command::Pause));
    while session.game().statistics().locked < pieces
        && let BotAction::Step(step) = controller.poll(&mut bot, session.game(), &|| true)
    {
        session.step(step);
    }
    session
}

fn the_shortest_sprint_leads_and_a_game_counts_in_the_week_that_it_was_handed_out(
    database: &mut Database,
) {
    let server = Server::on(database);
    let [al, bo] = ["al", "bo"].map(|name| server.claim(name));
    let times = [(&al, 100, 8 * 86_400_000), (&bo, 300, 0)].map(|(player, piece_ms, age_ms)| {
        let ticket = player.ticket("sprint");
        let session = paced(&ticket, 5000, piece_ms);
        database.age_tickets(age_ms + session.now_ms());
        player.submit(&ticket, &session.replay().to_string()).unwrap();
        session.game().statistics().elapsed_ms
    });
    assert_eq!(
        server.table("/api/leaderboard/sprint"),
        [format!("1 al {}", times[0]), format!("2 bo {}", times[1])]
    );
    for (name, ms) in ["al", "bo"].into_iter().zip(times) {
        let issued = database.number(&format!("SELECT issued_at FROM results WHERE value = {ms}"));
        let date = humantime::format_rfc3339(
            std::time::UNIX_EPOCH + std::time::Duration::from_millis(issued as u64),
        );
        let week = format!("/api/leaderboard/sprint?period=week&day={}", &date.to_string()[..10]);
        assert_eq!(server.table(&week), [format!("1 {name} {ms}")]);
    }
}

fn the_daily_has_one_seed_and_a_table_of_its_own(database: &mut Database) {
    let server = Server::on(database);
    let [al, bo] = ["al", "bo"].map(|name| server.claim(name));
    let daily = |player: &crate::api::Player| {
        player.ask("POST /api/games", json!({ "daily": true })).unwrap()
    };
    let (first, second) = (daily(&al), daily(&bo));
    assert_eq!(
        (&first["seed"], &first["mode"]),
        (&second["seed"], &server.api("/api/server")["daily_mode"])
    );
    database.run("UPDATE dailies SET mode = 'survival'");
    let [first, second] = [daily(&al), daily(&bo)];
    al.submit(&first, &lasting(&first, 500)).unwrap();
    assert_eq!(bo.submit(&second, &lasting(&second, 600)).unwrap()["rank"], 1);
    assert_eq!(server.table("/api/daily"), ["1 bo 600", "2 al 500"]);
    assert_eq!(
        [server.table("/api/leaderboard/survival"), server.table("/api/daily?day=2020-01-01")],
        [[""; 0]; 2]
    );

    let [first, second] = [daily(&al), daily(&bo)];
    let copied = crate::api::with_moves(&first, "100l600q");
    al.submit(&first, &copied).unwrap();
    assert_eq!(crate::api::cause(bo.submit(&second, &copied.replace("100l", "100ppl"))), "reused");
}

fn a_bot_plays_from_the_command_line_into_the_bots_table_and_its_replay_opens(
    database: &mut Database,
) {
    let server = Server::on(database);
    let url = format!("http://{}", server.address);
    let receipt = server
        .run(&format!("ranked {url} --name hal --bot best --mode dig --json"))
        .finish()
        .unwrap();
    assert_eq!(receipt["rank"], 1);
    assert_eq!(server.table("/api/leaderboard/dig"), [""; 0]);
    let entry = server.api("/api/leaderboard/dig?bots=true")["entries"][0].clone();
    let path = entry["replay"].as_str().unwrap();
    std::fs::write(server.folder.path().join("best.ron"), server.api(path).as_str().unwrap())
        .unwrap();
    let id = path.rsplit('/').next().unwrap();
    for source in ["best.ron".into(), format!("{url}{path}"), format!("{url}/?replay={id}")] {
        let end = server.run(&format!("replay {source} --json")).finish().unwrap();
        assert_eq!((&entry["name"], &entry["value"]), (&json!("hal"), &end["elapsed_ms"]));
    }
}
