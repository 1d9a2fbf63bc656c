//! Real clients, whose window or server dies and starts again.

use crate::{
    Random,
    client::{Action, Client, Notice},
    protocol::{ClientMessage, Kind, Settings},
    server::hub::{Hub, Output, PeerId, Request, tests::BARS},
};

pub(super) struct World {
    hub: Hub,
    pub clients: [(Client, PeerId); 2],
    pub now: u64,
}

fn hub(seed: u64) -> Hub {
    let mut random = Random::new(seed);
    Hub::new(move || random.below(usize::MAX) as u64)
}

impl World {
    pub(super) fn run_for(&mut self, ms: u64) {
        for _ in 0..ms / 50 {
            self.now += 50;
            self.hub.at(self.now).tick();
            for (client, peer) in &mut self.clients {
                for action in client.poll(self.now) {
                    match action {
                        Action::Connect => {
                            *peer = self.hub.open();
                            client.opened(self.now);
                        }
                        Action::Send(text) => {
                            self.hub.receive(*peer, Request::decode(&text).map(Request::of))
                        }
                        Action::Disconnect => self.hub.close(*peer),
                    }
                }
            }
            for output in self.hub.take_outputs() {
                let Output::Send(to, text) = output else { continue };
                let clients = self.clients.iter_mut().filter(|(_, peer)| *peer == to);
                clients.for_each(|(client, _)| client.receive(self.now, &text));
            }
        }
    }
}

fn client(name: &str) -> (Client, PeerId) {
    (Client::new(format!("{name:>16}"), name), 0)
}

fn settings() -> Settings {
    Settings { kind: Kind::Race, first_to: 3, listed: true, ..Settings::default() }
}

/// Starts a match between Ada, the host, and Bo.
fn in_a_match() -> World {
    in_a_match_of(BARS, settings())
}

pub(super) fn in_a_match_of(mode: &str, settings: Settings) -> World {
    let clients = ["Ada", "Bo"].map(client);
    let mut world = World { hub: hub(1), clients, now: 0 };
    for (index, makes) in [(0, true), (1, false)] {
        world.run_for(500);
        world.clients[index].0.join("club".parse().unwrap(), makes);
    }
    for request in [ClientMessage::Mode(mode.into()), ClientMessage::Settings(settings)] {
        world.clients[0].0.send(&request);
    }
    world.run_for(500);
    world.clients.iter_mut().for_each(|(client, _)| client.send(&ClientMessage::Ready(true)));
    world.run_for(4000);
    assert!(world.clients[1].0.room.as_ref().unwrap().has_match_on());
    world
}

#[test]
fn a_new_window_that_asks_for_no_room_is_led_to_its_seat_once_the_old_one_has_closed() {
    let mut world = in_a_match();
    let (_, old_peer) = std::mem::replace(&mut world.clients[1], client("Bo"));
    world.run_for(500);
    assert!(world.clients[1].0.room.is_none());

    world.hub.close(old_peer);
    world.clients[1] = client("Bo");
    world.run_for(500);
    assert_eq!(world.clients[1].0.play().unwrap().own_seat(), Some(1));
}

#[test]
fn after_a_crash_the_match_counts_for_nobody_and_the_room_is_as_it_was() {
    let mut world = in_a_match();
    world.hub = hub(2);
    // The guest, who did not make the room, is back first.
    world.clients.reverse();
    world.clients.iter_mut().for_each(|(client, _)| client.closed(world.now, "reset".into()));
    world.run_for(2000);
    for (client, _) in &world.clients {
        let room = client.room.as_ref().unwrap();
        assert_eq!(client.notices, [Notice::ServerLost]);
        assert_eq!(
            (room.mode.name(), &room.state.settings, room.state.members.len()),
            ("bars", &settings(), 2)
        );
        assert_eq!(room.state.member(room.state.host).unwrap().name, "Ada");
    }
}
