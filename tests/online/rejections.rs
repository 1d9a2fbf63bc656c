use std::io::{Read as _, Write as _};

use serde_json::json;

use crate::{
    Database, Server,
    api::{ask, cause, lasting, with_moves},
};

on_both!(
    a_dishonest_game_is_refused_with_its_reason_and_does_not_use_the_ticket_up,
    bad_requests_are_refused_and_names_stay_text,
    a_room_goes_on_while_long_replays_are_checked,
);

fn a_dishonest_game_is_refused_with_its_reason_and_does_not_use_the_ticket_up(
    database: &mut Database,
) {
    let server = Server::on(database);
    let [al, bo] = ["al", "bo"].map(|name| server.claim(name));
    let (ticket, sprint) = (al.ticket("practice"), al.ticket("sprint"));
    let honest = with_moves(&ticket, "100d100dq");
    let edited = |from: &str, to: &str| {
        Some(honest.replacen(from, to, 1)).filter(|text| *text != honest).unwrap()
    };
    let seed = format!("seed: {}", ticket["seed"]);
    for (replay, expected, reason) in [
        (edited(&seed, "seed: 1"), "tampered", "seed"),
        (edited("width: 10", "width: 8"), "tampered", "rules"),
        (edited(&seed, &format!(r#"{seed}, board: [".########."]"#)), "tampered", "start"),
        (edited(&seed, &format!(r#"{seed}, pieces: ["I", "I"]"#)), "tampered", "start"),
        (with_moves(&ticket, "100d[1]q"), "tampered", "difficulty"),
        (with_moves(&ticket, "100d<0:1:3>q"), "tampered", "match"),
        (with_moves(&ticket, "100dw"), "tampered", "match"),
        (with_moves(&ticket, "100dqd"), "tampered", "move 3"),
        (with_moves(&ticket, "100dq50"), "tampered", "goes on"),
        (with_moves(&ticket, "100dp50pq"), "tampered", "move 3"),
        (with_moves(&ticket, "100dudq"), "undone", "undo"),
        (with_moves(&ticket, "100d"), "unfinished", "not ended"),
        (with_moves(&ticket, &format!("{}q", "lr".repeat(2000))), "too_fast", "commands"),
        (with_moves(&ticket, "3000000dq"), "ahead", "3000.0 s"),
        ("(version: 1".into(), "malformed", "line 1"),
    ] {
        let error = al.submit(&ticket, &replay).unwrap_err();
        assert!(
            error["cause"] == expected && error["error"].as_str().unwrap().contains(reason),
            "{reason}: {error}"
        );
    }
    assert_eq!(cause(al.submit(&sprint, &lasting(&sprint, 10))), "unfinished");
    assert_eq!(cause(bo.submit(&ticket, &honest)), "not_yours");
    assert_eq!(cause(al.submit(&json!({ "id": 1 }), &honest)), "not_found");
    assert_eq!(database.number("SELECT COUNT(*) FROM results"), 0);

    let receipt = al.submit(&ticket, &honest).unwrap();
    assert_eq!(
        al.submit(&ticket, &format!("\u{feff}{}", honest.replace('\n', "\r\n"))),
        Ok(receipt)
    );
    assert_eq!(cause(al.submit(&ticket, &with_moves(&ticket, "100dq"))), "reused");
    assert_eq!(cause(al.submit(&al.ticket("practice"), &honest)), "tampered");
    assert_eq!(database.number("SELECT COUNT(*) FROM results"), 1);
}

fn bad_requests_are_refused_and_names_stay_text(database: &mut Database) {
    let server = Server::on(database);
    let name = "'); --<b>$1 %s\\é\"";
    let al = server.claim(name);
    al.survive(5);
    assert_eq!(server.table("/api/leaderboard/Survival"), [format!("1 {name} 5")]);
    for (request, body, expected) in [
        ("GET /api/leaderboard/sprnt", "", "not_found"),
        ("GET /api/leaderboard/sprint?bots=perhaps", "", "malformed"),
        ("GET /api/leaderboard/sprint?limit=201", "", "malformed"),
        ("GET /api/leaderboard/sprint?after=1%27", "", "malformed"),
        ("GET /api/leaderboard/sprint?difficulty=%00", "", "malformed"),
        ("GET /api/ratings?after=18446744073709551615", "", "malformed"),
        ("GET /api/daily?day=2027-02-30", "", "malformed"),
        ("GET /api/profile?name=%00", "", "not_found"),
        ("GET /api/replays/18446744073709551615", "", "not_found"),
        ("GET /api/nothing", "", "not_found"),
        ("POST /api/games", r#"{"mode": "../brief.ron"}"#, "malformed"),
        ("POST /api/games", r#"{"mode": "sprint", "seed": 1}"#, "malformed"),
        ("POST /api/games", r#"{"mode": "sprint", "daily": true}"#, "malformed"),
        ("POST /api/queue", r#"{"id": 1, "key": "\u0000"}"#, "malformed"),
        ("POST /api/games", &" ".repeat(5000), "oversized"),
    ] {
        assert_eq!(
            cause(ask(&server.address, request, &al.secret, body)),
            expected,
            "{request} {body}"
        );
    }
    for name in ["", "\u{200b}", "a\nb", &"n".repeat(21)] {
        let body = json!({ "name": name }).to_string();
        assert_eq!(
            cause(ask(&server.address, "POST /api/players", &"s".repeat(20), &body)),
            "malformed"
        );
    }
    let mut answer = String::new();
    begin_put(&server, &al.secret, &al.ticket("zen"), 17 << 20)
        .take(12)
        .read_to_string(&mut answer)
        .unwrap();
    assert_eq!(answer, "HTTP/1.1 413");
}

/// The headers of a request that submits a game.
fn begin_put(
    server: &Server,
    secret: &str,
    ticket: &serde_json::Value,
    length: usize,
) -> std::net::TcpStream {
    let mut stream = std::net::TcpStream::connect(&server.address).unwrap();
    let headers = format!(
        "Host: test\r\nConnection: close\r\nAuthorization: Bearer {secret}\r\nContent-Length: {length}"
    );
    write!(stream, "PUT /api/games/{} HTTP/1.1\r\n{headers}\r\n\r\n", ticket["id"]).unwrap();
    stream
}

fn a_room_goes_on_while_long_replays_are_checked(database: &mut Database) {
    let server = Server::on(database);
    let (al, mut member) = (server.claim("al"), server.enter("member", "a"));
    // Send as many as the server has threads for its rooms.
    let tickets = [(); 4].map(|()| al.ticket("zen"));
    database.age_tickets(100 * 3_600_000);
    let streams = tickets.each_ref().map(|ticket| {
        let replay = with_moves(ticket, &format!("{}q", "100d".repeat(300_000)));
        let mut stream = begin_put(&server, &al.secret, ticket, replay.len());
        stream.write_all(replay.as_bytes()).map(|()| stream).unwrap()
    });
    for line in 0..20 {
        member.send(json!({ "chat": line.to_string() }));
        member.wait_for("chat", |said| said["name"] == "member");
        assert_eq!(server.api("/api/leaderboard/zen")["players"], 0);
    }
    for mut stream in streams {
        let mut answer = String::new();
        stream.read_to_string(&mut answer).unwrap();
        assert!(answer.starts_with("HTTP/1.1 200"), "{answer}");
    }
}
