//! Seeded matches between real clients and a real hub, over slow and failing connections.
//!
//! `MATCHES=10000 cargo test --lib simulation -- --nocapture` runs many more.

use super::network::{Network, Packet};
use crate::{
    Command, Mode, Random, Replay, Session, Targeting,
    bot::Strength,
    client::{Action, Client, Status},
    online_bot::BotPlayer,
    protocol::{ClientMessage, Handicap, Kind, RoomCode, Settings, mode_text},
    server::hub::{Hub, Output, Request},
};

const STEP_MS: u64 = 10;
/// After this long everybody presses keys at random, which soon ends any match.
const RANDOM_KEYS_AFTER_MS: u64 = 60_000;

/// A narrow board clears so often that attacks often cross on the network.
const NARROW: &str = r#"(version: 1, name: "narrow", board: (width: 4, height: 16, hidden: 4), pieces: [every(2), every(3)],
    previews: 3, commands: [left, right, cw, ccw, fall, drop, hold], gravity: table([90]), lock: timer(ms: 300, resets: 5),
    delays: (clear_ms: 70, spawn_ms: 30), goal: lines(25), versus: attacks)"#;

struct Person {
    key: String,
    client: Client,
    bot: BotPlayer,
    network: Network,
    /// The server's time when the page was loaded. The client's clock starts there.
    page_opened_at: u64,
    next_frame_at: u64,
    comes_at: u64,
    watches: bool,
    /// The earliest time of the next fault, and how many faults are left.
    calm_until: u64,
    faults_left: u32,
}

/// Counts of what the simulation has exercised.
#[derive(Debug, Default)]
struct Tally {
    matches: u64,
    pieces: u64,
    rows_received: u64,
    rows_crossed: u64,
    cuts: u64,
    stalls: u64,
    reloads: u64,
    sleeps: u64,
    called_off: u64,
}

struct World {
    now: u64,
    random: Random,
    hub: Hub,
    people: Vec<Person>,
    room: RoomCode,
    mode: Mode,
    settings: Settings,
    replays: Vec<Replay>,
}

fn pick<T: Clone>(random: &mut Random, choices: &[T]) -> T {
    choices[random.below(choices.len())].clone()
}

impl World {
    fn new(seed: u64) -> Self {
        let (mut random, mut entropy) = (Random::new(seed), Random::new(!seed));
        let mode = match pick(
            &mut random,
            &["", "", "", "marathon", "marathon", "dig", "super", "classic", "line"],
        ) {
            "" => NARROW.parse().unwrap(),
            name => Mode::named(name).unwrap(),
        };
        let players = pick(&mut random, &[2, 2, 2, 2, 2, 2, 3, 3, 3, 4, 4, 5, 8]);
        let players = if seed.is_multiple_of(40) { 16 } else { players };
        let kinds = [Kind::FreeForAll, Kind::FreeForAll, Kind::Teams, Kind::Race];
        let settings = Settings {
            kind: pick(&mut random, &kinds[..3 + usize::from(mode.goal().is_some())]),
            targeting: pick(&mut random, &Targeting::NAMES).0,
            min_players: players,
            ..Settings::default()
        };
        let room: RoomCode = "test".parse().unwrap();
        let mut person = |index: usize| {
            let mut network = Network::default();
            network.delay_ms =
                pick(&mut random, &[0, 20, 150, 500, 500]).min(random.below(700) as u64);
            network.jitter_ms = pick(&mut random, &[0, 10, 150]);
            let key = format!("{index:020}");
            let comes_at = if index < players {
                3000 * index.min(1) as u64
            } else {
                6000 + random.below(12_000) as u64
            };
            Person {
                client: Self::page(&key, &room),
                key,
                bot: BotPlayer::new(&Strength::all()[pick(&mut random, &[0, 1, 1, 1])]),
                network,
                page_opened_at: comes_at,
                next_frame_at: comes_at,
                comes_at,
                watches: index >= players,
                calm_until: comes_at + 5000,
                faults_left: pick(&mut random, &[0, 1, 2, 3]),
            }
        };
        let people = (0..=players).map(&mut person).collect();
        let hub = Hub::new(move || entropy.below(usize::MAX) as u64);
        Self { now: 0, random, hub, people, room, mode, settings, replays: Vec::new() }
    }

    fn page(key: &str, room: &RoomCode) -> Client {
        let mut client = Client::new(key.into(), "Sam");
        client.join(room.clone(), true);
        client
    }

    fn run_server(&mut self) {
        self.hub.at(self.now).tick();
        for network in self.people.iter_mut().map(|person| &mut person.network) {
            for wire in 0..network.wires.len() {
                while let Some(packet) = network.wires[wire].up.take(self.now) {
                    match (packet, network.wires[wire].peer) {
                        (Packet::Open, _) => {
                            network.wires[wire].peer = Some(self.hub.open());
                            network.put(wire, true, Packet::Open, self.now, &mut self.random);
                        }
                        (Packet::Text(text), Some(peer)) => {
                            self.hub.receive(peer, Request::decode(&text).map(Request::of))
                        }
                        (Packet::Close, Some(peer)) => self.hub.close(peer),
                        (_, None) => {}
                    }
                }
            }
        }
        for output in self.hub.take_outputs() {
            let (peer, packet) = match output {
                Output::Send(peer, text) => (peer, Packet::Text(text.to_string())),
                Output::Close(peer) => (peer, Packet::Close),
                Output::StartBot { .. }
                | Output::Rate { .. }
                | Output::Save(_)
                | Output::FindRatings { .. } => {
                    unreachable!("nobody asks for that")
                }
                Output::Finished(replay) => {
                    self.replays.push(*replay);
                    continue;
                }
            };
            let mut networks = self.people.iter_mut().map(|person| &mut person.network);
            let with_wire =
                |network: &Network| network.wires.iter().position(|wire| wire.peer == Some(peer));
            let (wire, network) =
                networks.find_map(|network| Some((with_wire(network)?, network))).unwrap();
            network.put(wire, true, packet, self.now, &mut self.random);
        }
    }

    fn inject_fault(&mut self, index: usize, tally: &mut Tally) {
        let (now, random, person) = (self.now, &mut self.random, &mut self.people[index]);
        let is_due = now > person.calm_until && person.faults_left > 0 && self.replays.is_empty();
        if !is_due || person.client.play().is_none() || random.below(1000) > 0 {
            return;
        }
        let until =
            now + pick(random, &[300, 3000, 10_000, 30_000]).min(random.below(45_000) as u64);
        (person.calm_until, person.faults_left) = (until + 12_000, person.faults_left - 1);
        let counter = match random.below(6) {
            kind @ (0 | 1) => {
                person.network.cut(now, until, kind == 0);
                &mut tally.cuts
            }
            2 | 3 => {
                let ways = pick(random, &[0..1, 1..2, 0..2]);
                person.network.stalled_until[ways].fill(until);
                &mut tally.stalls
            }
            4 => {
                person.network.cut(now, now, true);
                (person.client, person.page_opened_at) =
                    (Self::page(&person.key, &self.room), until);
                person.network.connect(now, random);
                person.network.cut(now, now, false);
                person.next_frame_at = until;
                &mut tally.reloads
            }
            _ => {
                person.next_frame_at = until;
                &mut tally.sleeps
            }
        };
        *counter += 1;
    }

    fn run_frame(&mut self, index: usize, tally: &mut Tally) {
        let (person, random) = (&mut self.people[index], &mut self.random);
        if self.now < person.next_frame_at {
            return;
        }
        person.next_frame_at = self.now + random.below(50) as u64;
        // Each clock drifts, by more than a real one would.
        let elapsed = self.now - person.page_opened_at;
        let (now, client) =
            (elapsed + elapsed * (index as u64 % 3) / 4000 - elapsed / 4000, &mut person.client);
        let own_game = |client: &Client| {
            let play = client.play()?;
            Some((play.id, play.played.games()[play.own_seat()?].clone()))
        };
        let before = own_game(client);
        while let Some(packet) =
            person.network.wires.last_mut().and_then(|wire| wire.down.take(self.now))
        {
            match packet {
                Packet::Open => client.opened(now),
                Packet::Text(text) => client.receive(now, &text),
                Packet::Close => client.closed(now, "cut".into()),
            }
        }
        if let (Some(before), Some(after)) = (before, own_game(client)) {
            assert!(
                before.0 != after.0 || before.1 == after.1,
                "the network has moved a player's own piece"
            );
        }
        for notice in client.notices.drain(..) {
            assert!(
                notice.to_string().contains("counts for nobody")
                    || notice.to_string().contains("must wait"),
                "{notice}"
            );
            tally.called_off += u64::from(index == 0 && notice.to_string().contains("nobody"));
        }
        assert!(!matches!(client.status, Status::Ended(_)), "{:?}", client.status);
        if let Some(room) = client
            .room
            .as_ref()
            .filter(|room| room.own_member().is_some() && self.replays.is_empty())
        {
            let (you, is_seated, is_due) =
                (room.you, room.own_member().unwrap().plays, random.below(30) == 0);
            if person.watches {
                if is_seated && is_due {
                    client.send(&ClientMessage::Plays { member: you, plays: false });
                }
            } else if room.state.settings == self.settings {
                person.bot.stay_ready(client, now);
            } else if room.is_host() && is_due {
                client.send(&ClientMessage::Mode(mode_text(&self.mode)));
                client.send(&ClientMessage::Handicap {
                    member: you,
                    handicap: Handicap(pick(random, &[0, 0, 1, 3])),
                });
                client.send(&ClientMessage::Settings(self.settings.clone()));
            }
        }
        match client.play_mut() {
            Some(play) if self.now > RANDOM_KEYS_AFTER_MS => {
                play.advance(now, u64::MAX);
                use Command::{Ccw, Cw, Drop, Fall, Flip, Hold, Left, Pause, Right, Undo};
                play.apply(
                    now,
                    pick(
                        random,
                        &[Left, Right, Cw, Ccw, Flip, Fall, Hold, Drop, Drop, Pause, Undo],
                    ),
                );
            }
            _ => person.bot.play(client, now, &|| true),
        }
        for action in client.poll(now) {
            match action {
                Action::Connect => person.network.connect(self.now, random),
                Action::Send(text) => person.network.send(Packet::Text(text), self.now, random),
                Action::Disconnect => {}
            }
        }
    }

    fn has_settled(&self) -> bool {
        let knows = |person: &Person| {
            let came_after = person.watches
                && person.client.play().is_none()
                && self.now > person.comes_at.max(person.calm_until) + 10_000;
            came_after || person.client.play().is_some_and(|play| play.result.is_some())
        };
        !self.replays.is_empty() && self.people.iter().all(knows)
    }

    fn check(&self, tally: &mut Tally) {
        let (text, games) = (self.replays[0].to_string(), self.hub.games_in(&self.room));
        let watched = Session::watch(text.parse().unwrap()).unwrap();
        assert_eq!(watched.games(), games, "the replay and the server");
        for play in self.people.iter().filter_map(|person| person.client.play()) {
            assert_eq!(play.played.games(), games, "a client and the server");
            assert_eq!(play.replay().to_string(), text);
            let (result, standings) = (play.result.as_ref().unwrap(), watched.standings());
            assert_eq!(
                (&result.places[..], result.winner),
                (standings.places(), standings.winner())
            );
            assert!(result.absent.is_empty(), "no drop was long enough to lose a seat");
            tally.rows_crossed += play.rows_crossed() as u64;
        }
        tally.matches += 1;
        tally.pieces += games.iter().map(|game| game.statistics().locked).sum::<u64>();
        for entry in self.replays[0].moves() {
            if let crate::MoveKind::Garbage(_, garbage) = entry.kind {
                tally.rows_received += garbage.rows() as u64;
            }
        }
    }
}

/// Names the seed if the test fails.
struct Seed(u64);

impl Drop for Seed {
    fn drop(&mut self) {
        if std::thread::panicking() {
            println!("FIRST_SEED={} MATCHES=1 plays this match again", self.0);
        }
    }
}

#[test]
fn every_client_the_server_and_the_replay_agree_over_any_connection() {
    let number = |name, usual| std::env::var(name).map_or(usual, |text| text.parse().unwrap());
    let (first, mut tally) = (number("FIRST_SEED", 0), Tally::default());
    for seed in (first..first + number("MATCHES", 80)).map(Seed) {
        let mut world = World::new(seed.0);
        while !world.has_settled() {
            world.now += STEP_MS;
            assert!(world.now < 900_000, "the match never ends");
            world.run_server();
            for index in 0..world.people.len() {
                world.inject_fault(index, &mut tally);
                world.run_frame(index, &mut tally);
            }
        }
        world.check(&mut tally);
    }
    println!("{tally:?}");
    let Tally { rows_received, rows_crossed, cuts, stalls, reloads, sleeps, called_off, .. } =
        tally;
    assert!(
        tally.matches < 80
            || ![rows_received, rows_crossed, cuts, stalls, reloads, sleeps, called_off]
                .contains(&0)
    );
}
