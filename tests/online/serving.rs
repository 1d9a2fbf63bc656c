use std::{
    io::{BufRead as _, BufReader, Write as _},
    net::TcpStream,
};

use serde_json::json;
use tokio_tungstenite::tungstenite::{self, client::IntoClientRequest as _};

use crate::{
    RawClient, Server,
    api::{Player, cause},
};

#[test]
fn it_serves_its_health_its_figures_and_the_site_but_nothing_beside_the_site() {
    let server = Server::start();
    let _member = server.enter("al", "a");
    assert!(server.get("/health", "").starts_with("HTTP/1.1 200"));
    assert!(server.get("/metrics", "").contains("# TYPE polyfall_rooms gauge\npolyfall_rooms 1\n"));
    assert!(server.get("/?room=A", "").contains("the game"));
    assert!(server.get("/", "Accept-Encoding: gzip\r\n").contains("content-encoding: gzip"));
    for path in ["/../brief.ron", "/%2e%2e/brief.ron"] {
        assert!(server.get(path, "").starts_with("HTTP/1.1 404"), "{path}");
    }
}

#[cfg(unix)]
#[test]
fn a_shutdown_tells_the_players_and_is_logged() {
    use std::io::Read as _;

    use rustix::process::{Pid, Signal, kill_process};

    let mut server = Server::start();
    let mut member = server.enter("al", "a");
    let bot = server.run(&format!("join {} --room a --bot easy", server.address));
    member.wait_for("chat", |line| line["text"] == "Easy bot has joined.");
    kill_process(Pid::from_child(&server.process.0), Signal::TERM).unwrap();
    assert_eq!(member.wait_for("bye", |_| true)["cause"], "shutdown");
    assert!(bot.finish().unwrap_err().contains("the server has shut down"));
    let mut log = String::new();
    server.process.0.stderr.take().unwrap().read_to_string(&mut log).unwrap();
    assert!(server.process.0.wait().unwrap().success());
    assert!(log.contains(r#"room=A name="al""#) && log.contains("shutting down"), "{log}");
}

#[cfg(unix)]
#[test]
fn a_server_that_is_off_the_terminal_outlives_a_hangup() {
    use rustix::process::{Pid, Signal, kill_process};

    let server = Server::start();
    let mut member = server.enter("al", "a");
    kill_process(Pid::from_child(&server.process.0), Signal::HUP).unwrap();
    (0..2).for_each(|_| _ = member.wait_for("ping", |_| true));
    server.enter("bo", "a");
}

#[test]
fn a_websockets_close_is_answered() {
    let server = Server::start();
    let mut member = server.enter("al", "a");
    member.0.close(None).unwrap();
    while !member.0.read().unwrap().is_close() {}
}

#[test]
fn players_behind_a_trusted_proxy_are_told_apart() {
    let last_answer = |server: &Server| {
        let mut sockets = Vec::from_iter((0..=350).map(|client| {
            let mut request = format!("ws://{}/ws", server.address).into_client_request().unwrap();
            let chain = format!("192.0.{}.{}, 10.1.2.3", 2 + client / 200, client % 200);
            request.headers_mut().insert("x-forwarded-for", chain.parse().unwrap());
            let stream = TcpStream::connect(&server.address).unwrap();
            let mut socket = RawClient(tungstenite::client(request, stream).unwrap().0);
            socket.send(
                json!({ "hello": { "version": 1, "key": format!("{client:>16}"), "name": "al" } }),
            );
            (socket.0.read().unwrap().to_string(), socket)
        }));
        sockets.pop().unwrap().0
    };
    assert!(last_answer(&Server::start()).contains("one address may have 350"));
    assert!(
        last_answer(&Server::with("--data data --trusted-proxy 192.0.2.255,10.0.0.0/8", None))
            .contains("welcome")
    );
}

#[test]
fn a_connection_that_a_proxy_has_left_idle_can_be_used_again() {
    let server = Server::start();
    let mut stream = BufReader::new(TcpStream::connect(&server.address).unwrap());
    for pause in [0, 12] {
        std::thread::sleep(std::time::Duration::from_secs(pause));
        write!(stream.get_mut(), "GET /health HTTP/1.1\r\nHost: test\r\n\r\n").unwrap();
        assert!((&mut stream).lines().any(|line| line.unwrap() == "ok"));
    }
}

#[test]
fn an_upload_that_is_refused_unread_gets_its_reason() {
    let server = Server::start();
    let (al, replay) = (server.claim("al"), " ".repeat(17 << 20));
    let ticket = al.ticket("zen");
    assert_eq!(cause(al.submit(&ticket, &replay)), "oversized");
    let stranger = Player { secret: "s".repeat(20), ..al };
    assert_eq!(cause(stranger.submit(&ticket, &replay)), "unknown_secret");
}
