use crate::Server;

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
