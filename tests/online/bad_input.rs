use serde_json::json;
use tokio_tungstenite::tungstenite::Message;

use crate::{RawClient, Server};

#[test]
fn a_bad_client_is_ended_with_its_reason_and_the_room_goes_on() {
    let server = Server::start();
    let mut good = server.enter("good", "a");
    type Misdeed = fn(&mut RawClient);
    let misdeeds: [(Misdeed, &str); 6] = [
        (|bad| bad.send(json!({ "chat": "x".repeat(70_000) })), "oversized"),
        (|bad| bad.send(json!({ "dance": 1 })), "malformed"),
        (|bad| bad.0.send(Message::binary(vec![1])).unwrap(), "malformed"),
        (|bad| std::io::Write::write_all(bad.0.get_mut(), &[0xff; 16]).unwrap(), "malformed"),
        (|bad| (0..1000).for_each(|_| bad.send(json!("list"))), "too_fast"),
        (|bad| (0..30_000).for_each(|_| bad.send(json!({ "pong": 1 }))), "too_fast"),
    ];
    for (misdeed, cause) in misdeeds {
        let mut bad = server.enter("bad", "a");
        misdeed(&mut bad);
        assert_eq!(bad.wait_for("bye", |_| true)["cause"], cause);
        good.wait_for("chat", |line| line["text"] == "bad has left.");
    }
    let text = r#"<script>"=1+1" {0} %s</script>"#;
    good.send(json!({ "chat": text }));
    assert_eq!(good.wait_for("chat", |_| true), json!({ "name": "good", "text": text }));
    assert!(
        server.get("/metrics", "").contains(r#"polyfall_dismissals_total{cause="malformed"} 3"#)
    );
}

#[test]
fn bad_flags_are_refused_with_their_cause() {
    let server = Server::start();
    let (address, closed) = (
        &server.address,
        std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap(),
    );
    for (arguments, cause) in [
        (format!("serve --listen {address}"), "cannot listen on"),
        ("serve --listen 127.0.0.1:0 --site data".into(), "no index.html"),
        ("serve --listen 127.0.0.1:0 --data brief.ron".into(), "cannot write"),
        ("join ftp://x --bot easy".into(), "not a server's address"),
        (format!("join {address} --bot easy"), "needs a room"),
        (format!("join {address} --room a --bot tbp:true"), "unknown bot"),
        (
            format!("join {address} --room a --bot easy --name {}", "n".repeat(21)),
            "1 to 20 characters",
        ),
        (format!("join {address}/elsewhere --room a --bot easy"), "404"),
        (format!("join {closed} --room a --bot easy"), "cannot be reached"),
    ] {
        let error = server.run(&arguments).finish().unwrap_err();
        assert!(error.contains(cause), "{arguments}: {error}");
    }
}
