//! A leaderboard's answers with 100,000 and 1,000,000 results, and a room's while long replays are checked.
//!
//! It fills SQLite. With `--features postgres`, `DATABASE` may name an empty PostgreSQL database
//! instead.
#![allow(clippy::print_stdout, reason = "it is a report")]

use std::{
    io::{BufRead as _, BufReader},
    process::{Command, Stdio},
    time::{Duration, Instant},
};

use polyfall::{Mode, Session, Setup};
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::{self, Message};

const SAMPLES: u64 = 1000;
const SECRET: &str = "the-secret-of-the-benchmark";

enum Database {
    Sqlite(rusqlite::Connection),
    #[cfg(feature = "postgres")]
    Postgres(Box<postgres::Client>),
}

impl Database {
    fn run(&mut self, sql: &str) {
        match self {
            Self::Sqlite(sqlite) => sqlite.execute_batch(sql).unwrap(),
            #[cfg(feature = "postgres")]
            Self::Postgres(client) => client.batch_execute(sql).unwrap(),
        }
    }

    /// The hardest case: each result is another player's best, and all are in one table.
    fn fill(&mut self, from: u64, to: u64) {
        let board = "'all/0/sprint/normal'";
        self.run(&format!(
            "BEGIN;
            CREATE TEMPORARY TABLE fresh AS WITH RECURSIVE numbers (n) AS
                (SELECT CAST({from} AS BIGINT) UNION ALL SELECT n + 1 FROM numbers WHERE n + 1 < {to})
                SELECT n, n * 2654435761 % 4294967311 AS id, 20000 + n * 48271 % 400009 AS ms FROM numbers;
            INSERT INTO players SELECT id, 'p' || n, 'p' || n, 'hash' || n, 0, 0 FROM fresh;
            INSERT INTO results SELECT id, id, 'sprint', 'normal', 0, 0, n, n, ms, ms, 'digest' || n FROM fresh;
            INSERT INTO bests SELECT id, {board}, ms, n, id FROM fresh;
            DROP TABLE fresh;
            DELETE FROM tallies;"
        ));
        for level in 0..8_u64 {
            let node = format!("{} + (sort_key >> {})", level << 48, 6 * level);
            self.run(&format!(
                "INSERT INTO tallies SELECT {board}, {node}, COUNT(*) FROM bests GROUP BY {node}"
            ));
        }
        self.run("COMMIT");
        #[cfg(feature = "postgres")]
        if matches!(self, Self::Postgres(_)) {
            self.run("VACUUM ANALYZE");
        }
    }

    /// The baseline: a rank by counting through the index.
    fn count_ahead_of(&mut self, ms: u64) {
        let count = format!(
            "SELECT COUNT(*) FROM bests WHERE board = 'all/0/sprint/normal' AND sort_key < {ms}"
        );
        match self {
            Self::Sqlite(sqlite) => sqlite.query_row(&count, [], |_| Ok(())).unwrap(),
            #[cfg(feature = "postgres")]
            Self::Postgres(_) => self.run(&count),
        }
    }
}

fn ask(agent: &ureq::Agent, method: &str, url: &str, body: &str) -> Value {
    let request = ureq::http::Request::builder()
        .method(method)
        .uri(url)
        .header("authorization", format!("Bearer {SECRET}"));
    agent
        .run(request.body(body).unwrap())
        .unwrap()
        .body_mut()
        .read_to_string()
        .unwrap()
        .parse()
        .unwrap()
}

fn timed(work: impl FnOnce()) -> Duration {
    let began = Instant::now();
    work();
    began.elapsed()
}

fn report(what: &str, mut times: Vec<Duration>) {
    times.sort();
    let ms = |share: f64| times[((times.len() - 1) as f64 * share) as usize].as_secs_f64() * 1000.0;
    println!(
        "  {what:<44} median {:7.2} ms, 99% {:7.2} ms, worst {:7.2} ms",
        ms(0.5),
        ms(0.99),
        ms(1.0)
    );
}

fn tables(agent: &ureq::Agent, url: &str, database: &mut Database, results: u64) {
    println!("{results} results");
    let page =
        |query: String| ask(agent, "GET", &format!("{url}/api/leaderboard/sprint?{query}"), "");
    let (player, ms) =
        (|sample| 1 + sample * 7919 * 7919 % results, |sample| 20_000 + sample * 7919 % 399_000);
    let each = |query: &dyn Fn(u64) -> String| {
        let check = |page: Value| {
            assert!(
                page["entries"][49].is_object()
                    && page["players"] == results
                    && page["player"]["rank"].is_u64()
            )
        };
        Vec::from_iter((0..SAMPLES).map(|sample| timed(|| check(page(query(sample))))))
    };
    report(
        "the first page and any player's rank",
        each(&|sample| format!("player=p{}", player(sample))),
    );
    report(
        "any page and any player's rank",
        each(&|sample| format!("player=p{}&after={}-0-0", player(sample), ms(sample))),
    );
    report(
        "baseline: a rank alone by COUNT, without HTTP",
        (0..100).map(|sample| timed(|| database.count_ahead_of(ms(sample)))).collect(),
    );
}

fn rooms(agent: &ureq::Agent, url: &str, database: &mut Database) {
    let mut socket =
        tungstenite::connect(format!("{}/ws", url.replacen("http", "ws", 1))).unwrap().0;
    let mut exchange = |message: Value, answer: &str| {
        socket.send(Message::text(message.to_string())).unwrap();
        while !socket.read().unwrap().to_text().unwrap().contains(answer) {}
    };
    exchange(json!({ "hello": { "version": 1, "key": SECRET, "name": "member" } }), "welcome");
    exchange(json!({ "join": { "room": "a", "make": true } }), "has joined");
    let mut chat = || {
        // Stay within the rate limit on requests.
        std::thread::sleep(Duration::from_millis(100));
        timed(|| exchange(json!({ "chat": "marco" }), "marco"))
    };
    println!("A line of chat, there and back");
    report("on an idle server", (0..100).map(|_| chat()).collect());

    ask(agent, "POST", &format!("{url}/api/players"), r#"{"name": "long"}"#);
    let tickets = [(); 16].map(|()| {
        let ticket = ask(agent, "POST", &format!("{url}/api/games"), r#"{"mode": "zen"}"#);
        database.run("UPDATE tickets SET issued_at = issued_at - 360000000");
        ticket
    });
    let replays = tickets.each_ref().map(|ticket| {
        let mut session = Session::new(&Setup::new(
            &Mode::named("zen").unwrap(),
            ticket["seed"].as_u64().unwrap(),
        ));
        session.forfeit(0);
        session
            .replay()
            .to_string()
            .replace(r#""q""#, &format!(r#""{}q""#, "100d".repeat(1_000_000)))
    });
    std::thread::scope(|scope| {
        let submit = |(ticket, replay): (&Value, &String)| {
            let (url, replay) = (format!("{url}/api/games/{}", ticket["id"]), replay.clone());
            scope.spawn(move || ask(agent, "PUT", &url, &replay))
        };
        let (uploads, mut times) =
            (Vec::from_iter(tickets.iter().zip(&replays).map(submit)), Vec::new());
        while !uploads.iter().all(|upload| upload.is_finished()) {
            times.push(chat());
        }
        report(&format!("{} times beside 16 games of a million pieces", times.len()), times);
    });
}

fn main() {
    let (folder, postgres) = (tempfile::tempdir().unwrap(), std::env::var("DATABASE").ok());
    assert!(postgres.is_none() || cfg!(feature = "postgres"), "DATABASE needs --features postgres");
    let mut command = Command::new(env!("CARGO_BIN_EXE_polyfall"));
    command.args(["serve", "--listen", "127.0.0.1:0", "--data"]).arg(folder.path());
    command.args(postgres.iter().flat_map(|url| ["--database", url]));
    let mut server = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let line = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let url = line.rsplit(' ').next().unwrap();
    let mut database = match postgres {
        #[cfg(feature = "postgres")]
        Some(url) => {
            Database::Postgres(postgres::Client::connect(&url, postgres::NoTls).unwrap().into())
        }
        _ => Database::Sqlite(
            rusqlite::Connection::open(folder.path().join("polyfall.sqlite")).unwrap(),
        ),
    };
    let agent = ureq::Agent::config_builder().proxy(None).build().new_agent();
    for (before, results) in [(0, 100_000), (100_000, 1_000_000)] {
        database.fill(before + 1, results + 1);
        tables(&agent, url, &mut database, results);
    }
    rooms(&agent, url, &mut database);
    server.kill().and_then(|()| server.wait()).unwrap();
}
