//! Many players on one core of a real server, over loopback. Linux only: it uses `taskset` and `/proc`.
//!
//! Its client is written from `docs/protocol.md` and the public API alone.
//! All clients share the other core, and any wait for it counts as delay, so their usual path is lean.
//! `cargo bench --bench server -- 2000/2` plays 2,000 players in rooms of two, and
//! `cargo bench --bench server -- 64+200` a tournament of 64 players with 200 spectators.

#![allow(clippy::print_stdout, reason = "the figures are its output")]

use std::{
    cell::RefCell,
    collections::{HashMap, VecDeque},
    io::{BufRead as _, BufReader},
    process::{Command as Process, Stdio},
    rc::Rc,
    time::Duration,
};

use futures_util::{SinkExt as _, StreamExt as _};
use polyfall::{
    Command, Game, Garbage, Mode, Setup, Step,
    bot::{Bot as _, SearchBot, View},
};
use serde_json::{Value, json};
use tokio::time::{Instant, sleep};
use tokio_tungstenite::tungstenite::{Message, protocol::WebSocketConfig};

const PIECE_MS: u64 = 500;
const WARM_UP: Duration = Duration::from_secs(12);
const MEASURED: Duration = Duration::from_secs(30);
/// A tournament is measured for longer, so that games end and begin meanwhile.
const MEASURED_IN_TOURNAMENT: Duration = Duration::from_secs(90);
/// What a client's WebSocket frame adds to a short message.
const FRAME_BYTES: usize = 6;

#[derive(Clone, Copy)]
enum Case {
    Rooms { players: usize, room_size: usize },
    Tournament { players: usize, spectators: usize },
}

type Times = Rc<RefCell<Vec<Instant>>>;

#[derive(Default)]
struct Figures {
    /// When each command was made, by match and seat.
    made: HashMap<(u64, u64), Times>,
    /// One bot plays for everybody, which keeps its tables in the cache.
    bot: Option<SearchBot>,
    delays: Vec<Duration>,
    spectators_delays: Vec<Duration>,
    results: usize,
    pieces: usize,
    messages: usize,
    bytes: usize,
}

/// One player's part in one match.
struct Seat {
    key: (u64, u64),
    made: Times,
    game: Game,
    starts: Instant,
    /// The commands for this piece, each with its time on the game's clock.
    plan: VecDeque<(u64, Command)>,
    attacked: u64,
    spent: u64,
}

/// The match that a player or a spectator is sent. For each seat, it has when the commands were
/// made, and how many have arrived.
#[derive(Default)]
struct Followed(Vec<(Times, usize)>);

fn commands(log: &str) -> usize {
    log.bytes().filter(|letter| b"lrcaxfdh".contains(letter)).count()
}

impl Followed {
    fn new(snapshot: &Value, figures: &mut Figures) -> Self {
        let (id, logs) = (snapshot["id"].as_u64().unwrap(), snapshot["logs"].as_array().unwrap());
        let seat = |(log, seat): (&Value, u64)| {
            (figures.made.entry((id, seat)).or_default().clone(), commands(log.as_str().unwrap()))
        };
        Self(logs.iter().zip(0..).map(seat).collect())
    }

    fn note_arrival(&mut self, (seat, log): (usize, &str), delays: &mut Vec<Duration>) {
        let Some((made, seen)) = self.0.get_mut(seat) else { return };
        let first = std::mem::replace(seen, *seen + commands(log));
        delays.extend(made.borrow()[first..*seen].iter().map(Instant::elapsed));
    }
}

impl Seat {
    fn new(snapshot: &Value, mode: &Mode, followed: &Followed) -> Self {
        let number = |value: &Value| value.as_u64().unwrap();
        let wait = number(&snapshot["starts_at"]) - number(&snapshot["now"]);
        Self {
            key: (number(&snapshot["id"]), number(&snapshot["you"]["seat"])),
            made: followed.0[number(&snapshot["you"]["seat"]) as usize].0.clone(),
            game: Game::start(&Setup::new(mode, number(&snapshot["seed"])).versus()),
            starts: Instant::now() + Duration::from_millis(wait),
            plan: VecDeque::new(),
            attacked: 0,
            spent: 0,
        }
    }

    fn clock(&self) -> u64 {
        self.game.statistics().elapsed_ms
    }

    /// When the next command is due.
    fn next_move(&mut self, bot: &mut SearchBot) -> Option<Instant> {
        let view = View::of(&self.game).filter(|_| self.game.is_running())?;
        if self.plan.is_empty() {
            let steps = bot.choose(&view).and_then(|choice| choice.steps(&self.game));
            let steps = steps.unwrap_or(vec![Step::Command(Command::Drop)]);
            for (&step, number) in steps.iter().zip(1..) {
                let Step::Command(command) = step else { continue };
                self.plan
                    .push_back((self.clock() + PIECE_MS * number / steps.len() as u64, command));
            }
        }
        Some(self.starts + Duration::from_millis(self.plan[0].0))
    }

    fn step(&mut self, step: Step) -> bool {
        let has_changed = !self.game.step(step).is_empty();
        self.attacked += self.game.attack().rows() as u64;
        has_changed
    }

    /// Returns the message for it.
    fn make_move(&mut self, figures: &mut Figures) -> String {
        let (at, command) = self.plan.pop_front().unwrap();
        let wait = at - self.clock();
        self.step(Step::Wait(wait));
        if !self.step(Step::Command(command)) {
            return format!(r#"{{"play":[{},"{wait}"]}}"#, self.key.0);
        }
        self.made.borrow_mut().push(Instant::now());
        figures.pieces += usize::from(command == Command::Drop);
        let letter = match command {
            Command::Left => 'l',
            Command::Right => 'r',
            Command::Cw => 'c',
            Command::Ccw => 'a',
            Command::Flip => 'x',
            Command::Fall => 'f',
            Command::Hold => 'h',
            _ => 'd',
        };
        format!(r#"{{"play":[{},"{wait}{letter}"]}}"#, self.key.0)
    }

    /// Returns false once the game is over.
    fn take(&mut self, gives: &Value) -> bool {
        let Some(gaps) = gives["garbage"]["gaps"].as_array() else { return false };
        self.spent = self.spent.max(gives["garbage"]["attacked"].as_u64().unwrap());
        let crossed = (self.attacked - self.spent).min(gaps.len() as u64);
        self.spent += crossed;
        let rows = gaps.iter().skip(crossed as usize).map(|gap| gap.as_u64().unwrap() as u32);
        self.game.receive(&Garbage::with_gaps(rows)).is_ok()
    }
}

async fn play(url: String, number: usize, case: Case, figures: Rc<RefCell<Figures>>) {
    let (room_size, entrants) = match case {
        Case::Rooms { room_size, .. } => (room_size, None),
        Case::Tournament { players, .. } => (usize::MAX, Some(players)),
    };
    let (is_spectator, mut followed) =
        (entrants.is_some_and(|players| number >= players), Followed::default());
    let config = WebSocketConfig::default().read_buffer_size(512);
    let (mut socket, _) =
        tokio_tungstenite::connect_async_with_config(url, Some(config), true).await.unwrap();
    let mode = Mode::named("marathon").unwrap();
    let mut outgoing = vec![
        json!({ "hello": { "version": 2, "key": format!("{number:020}"), "name": "Sam" } }),
        json!({ "join": { "room": (number / room_size).to_string(), "make": true } }),
    ];
    match entrants {
        Some(_) if number == 0 => outgoing.extend([
            json!({ "mode": "marathon" }),
            json!({ "tournament": { "format": "double_elimination", "first_to": [2] } }),
        ]),
        // The worst case is that they all watch the same game.
        Some(_) if is_spectator => outgoing.push(json!({ "watch": "closest" })),
        _ => {}
    }
    let (mut seat, mut is_playing, mut you) = (None::<Seat>, false, Value::Null);
    let mut timer = std::pin::pin!(sleep(Duration::ZERO));
    let mut next_move = None;
    loop {
        for message in outgoing.drain(..).map(|message| message.to_string()).chain(next_move.take())
        {
            figures.borrow_mut().messages += 1;
            figures.borrow_mut().bytes += message.len() + FRAME_BYTES;
            socket.send(Message::text(message)).await.unwrap();
        }
        let due = seat.as_mut().filter(|_| is_playing).and_then(|seat| {
            seat.next_move(
                figures.borrow_mut().bot.get_or_insert_with(|| SearchBot::new().with_nodes(1)),
            )
        });
        if let Some(due) = due.filter(|&due| due != timer.deadline()) {
            timer.as_mut().reset(due);
        }
        let text = tokio::select! {
            biased;
            message = socket.next() => Some(message.unwrap().unwrap().into_text().unwrap()),
            () = &mut timer, if due.is_some() => None,
        };
        if let Some(moves) =
            text.as_ref().and_then(|text| text.strip_prefix(r#"{"moves":"#)?.strip_suffix('}'))
        {
            let Figures { delays, spectators_delays, .. } = &mut *figures.borrow_mut();
            let delays = if is_spectator { spectators_delays } else { delays };
            followed.note_arrival(serde_json::from_str(moves).unwrap(), delays);
            continue;
        }
        let message: Value = text.map_or(Value::Null, |text| text.parse().unwrap());
        match (
            message
                .as_object()
                .and_then(|message| message.iter().next())
                .map(|(kind, body)| (kind.as_str(), body)),
            &mut seat,
        ) {
            // In a tournament each game is given up after 10 to 40 s, which keeps the bracket moving.
            (None, Some(seat))
                if entrants.is_some()
                    && seat.clock() > 10_000 + seat.key.0 * 7919 % 30_000
                    && seat.key.1 == seat.key.0 % 2 =>
            {
                is_playing = false;
                figures.borrow_mut().results += 1;
                outgoing.push(json!({ "play": [seat.key.0, "q"] }));
            }
            (None, Some(seat)) => next_move = Some(seat.make_move(&mut figures.borrow_mut())),
            (Some(("tournament", update)), _) => {
                let is_full = entrants.is_some_and(|players| update["player_count"] == players);
                if number == 0 && is_full && update["phase"] == "entry" {
                    outgoing.push(json!("start"));
                }
            }
            (Some(("room", room)), _) if entrants.is_some() => {
                let members = room["members"].as_array().unwrap();
                if !is_spectator
                    && members.iter().any(|own| own["id"] == you && own["ready"] == false)
                {
                    outgoing.push(json!({ "ready": true }));
                }
            }
            (Some(("offer", offer)), Some(seat)) if is_playing => {
                is_playing = seat.take(&offer["gives"]);
                outgoing.push(json!({ "play": [seat.key.0, "g"] }));
            }
            (Some(("ping", ping)), _) => outgoing.push(json!({ "pong": ping["now"] })),
            (Some(("entered", entered)), _) => you = entered["you"].clone(),
            (Some(("room", room)), _)
                if room["settings"]["first_to"] == 1 && room["host"] == you =>
            {
                outgoing.push(json!({ "mode": "marathon" }));
                outgoing.push(json!({ "settings": { "first_to": 20, "min_players": room_size } }));
                you = Value::Null;
            }
            (Some(("room", room)), None)
                if room["settings"]["first_to"] == 20
                    && !std::mem::replace(&mut is_playing, true) =>
            {
                outgoing.push(json!({ "ready": true }));
            }
            (Some(("match", snapshot)), _) => {
                followed = Followed::new(snapshot, &mut figures.borrow_mut());
                (seat, is_playing) =
                    ((!is_spectator).then(|| Seat::new(snapshot, &mode, &followed)), true)
            }
            (Some(("bye" | "left" | "refused" | "called_off", why)), _) => panic!("{why}"),
            _ => {}
        }
    }
}

/// A process's peak memory in MB, and its processor time in seconds.
fn usage(process: &str) -> (f64, f64) {
    let read = |file| std::fs::read_to_string(format!("/proc/{process}/{file}")).unwrap();
    let number =
        |text: &str, word| text.split_whitespace().nth(word).unwrap().parse::<f64>().unwrap();
    let (status, stat) = (read("status"), read("stat"));
    (
        number(status.split("VmHWM:").nth(1).unwrap(), 0) / 1000.0,
        (number(&stat, 13) + number(&stat, 14)) / 100.0,
    )
}

async fn measure(case: Case) {
    let (players, spectators, measured) = match case {
        Case::Rooms { players, .. } => (players, 0, MEASURED),
        Case::Tournament { players, spectators } => (players, spectators, MEASURED_IN_TOURNAMENT),
    };
    let arguments = ["-c", "0", env!("CARGO_BIN_EXE_polyfall"), "serve", "--listen", "127.0.0.1:0"];
    let folder = tempfile::tempdir().unwrap();
    let mut server = Process::new("taskset")
        .args(arguments)
        .arg("--config-dir")
        .arg(folder.path())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let first_line = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let url = format!("ws://{}/ws", first_line.rsplit("http://").next().unwrap());
    let (figures, mut clients) =
        (Rc::new(RefCell::new(Figures::default())), tokio::task::JoinSet::new());
    for number in 0..players + spectators {
        clients.spawn_local(play(url.clone(), number, case, figures.clone()));
        // A tournament's host must have opened it before the others come.
        sleep(Duration::from_millis(if spectators > 0 {
            if number == 0 { 500 } else { 10 }
        } else {
            1
        }))
        .await;
    }
    sleep(WARM_UP).await;
    let (id, made) = (server.id().to_string(), figures.take().made);
    figures.borrow_mut().made = made;
    let before = [usage(&id).1, usage("self").1];
    sleep(measured).await;
    assert!(clients.try_join_next().is_none(), "a client has failed");
    let ((memory, busy), own_busy) = (usage(&id), usage("self").1);
    clients.shutdown().await;
    server.kill().and_then(|()| server.wait()).unwrap();
    let Figures { delays, spectators_delays, results, pieces, messages, bytes, .. } =
        figures.take();
    let rate = |count: usize| count as f64 / players as f64 / measured.as_secs_f64();
    let percent = |seconds: f64| seconds / measured.as_secs_f64() * 100.0;
    match case {
        Case::Rooms { room_size, .. } => print!("{players} players in rooms of {room_size}: "),
        Case::Tournament { .. } => print!(
            "{players} players and {spectators} spectators, {results} games ended: to a spectator {}; ",
            summary(spectators_delays)
        ),
    }
    println!(
        "to the opponent {}; \
         server {memory:.0} MB and {:.0}% of its core, clients {:.0}% of theirs; \
         each player {:.2} pieces, {:.1} messages and {:.0} bytes a second",
        summary(delays),
        percent(busy - before[0]),
        percent(own_busy - before[1]),
        rate(pieces),
        rate(messages),
        rate(bytes),
    );
}

fn summary(mut delays: Vec<Duration>) -> String {
    delays.sort();
    let [median, high, most] = [0.5, 0.99, 1.0].map(|share| {
        delays
            .get((delays.len().saturating_sub(1) as f64 * share) as usize)
            .map_or(f64::NAN, Duration::as_secs_f64)
            * 1000.0
    });
    format!("{median:.2} ms median, {high:.2} at the 99th percentile, {most:.1} at most")
}

fn main() {
    let case = |text: String| {
        let (players, other) = text.split_once(['/', '+'])?;
        let (players, other) = (players.parse().ok()?, other.parse().ok()?);
        Some(match text.contains('+') {
            true => Case::Tournament { players, spectators: other },
            false => Case::Rooms { players, room_size: other },
        })
    };
    let mut cases = Vec::from_iter(std::env::args().filter_map(case));
    if cases.is_empty() {
        let usual = ["2/2", "200/2", "2000/2", "5000/2", "400/16", "64+200"];
        cases = usual.into_iter().filter_map(|text| case(text.into())).collect();
    }
    let pinned =
        Process::new("taskset").args(["-pc", "1", &std::process::id().to_string()]).output();
    assert!(
        pinned.is_ok_and(|output| output.status.success()),
        "this needs taskset, and two cores"
    );
    // Each player is a socket.
    let files = rustix::process::getrlimit(rustix::process::Resource::Nofile);
    let most = rustix::process::Rlimit { current: files.maximum, ..files };
    rustix::process::setrlimit(rustix::process::Resource::Nofile, most).unwrap();
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    for case in cases {
        tokio::task::LocalSet::new().block_on(&runtime, measure(case));
    }
}
