//! The entry point for the protocol's fuzzer, since the client and the hub are private.

use crate::{
    client::Client,
    server::hub::{Hub, Output, Request},
};

/// Sends each line to a hub as one of two players in a match. Indented lines go to a client
/// instead.
///
/// # Panics
/// If a line from one player ends the other's connection, or makes the server send what a client cannot follow.
pub fn fuzz_protocol(text: &str) {
    let (mut hub, mut now) = (Hub::new(|| 7), 0);
    let peers = [hub.open(), hub.open()];
    let mut clients = [(); 2].map(|()| Client::new(String::new(), ""));
    clients.iter_mut().for_each(|client| client.join("R".parse().expect("a code"), true));
    let hello = |key| format!(r#"{{"hello":{{"version":1,"key":"{key:016}","name":"n"}}}}"#);
    let (join, ready) = (r#"{"join":{"room":"R","make":true}}"#, r#"{"ready":true}"#);
    let opening = [
        (1, &*hello(1)),
        (0, &*hello(0)),
        (0, join),
        (0, r#"{"mode":"marathon"}"#),
        (1, join),
        (0, ready),
        (1, ready),
    ]
    .map(|(from, line)| (from, line.to_owned()));
    for (from, line) in
        opening.into_iter().chain(text.lines().take(24).map(|line| (0, line.into())))
    {
        now += 600;
        if !line.starts_with(' ') {
            hub.at(now).receive(peers[from], Request::decode(&line).map(Request::of));
        }
        hub.at(now).tick();
        hub.receive(peers[1], Request::decode(r#"{"pong":0}"#).map(Request::of));
        for output in hub.take_outputs() {
            match output {
                Output::Send(peer, text) if peer == peers[1] => {
                    clients.iter_mut().for_each(|client| client.receive(now, &text))
                }
                Output::Close(peer) => assert_ne!(peer, peers[1]),
                _ => {}
            }
        }
        assert_eq!(clients[1].status, crate::client::Status::Online, "after {line}");
        if line.starts_with(' ') {
            clients[0].receive(now, &line);
        }
        clients[0].play_mut().map(|play| play.advance(now, u64::MAX));
    }
}
