//! Makes TETR.IO files for tests: bots play in our engine, and their moves are written as keys.
//!
//! Nothing here uses the importer. Other test targets include this file by its path.

use std::collections::VecDeque;

use polyfall::{
    Command, Event, Game, Garbage, Mode, Setup, Step, Tetromino,
    bot::{Bot as _, SearchBot, View},
};
use serde_json::{Value, json};

pub const NAMES: [&str; 2] = ["ada", "bo"];

/// A `.ttrm` of version 15 or 19. In each round, one player gives up after `pieces` and tops out by
/// dropping: the second player in the first round, and then each in turn.
pub fn versus(version: u32, seed: u64, rounds: u64, pieces: u64) -> Value {
    let rounds = (0..rounds).map(|round| {
        let mut players = [0, 1].map(|seat| Player::new(version, seed + round, seat));
        players[1 - round as usize % 2].gives_up_after = pieces;
        while players.iter().all(|player| player.game.is_running()) {
            let seat = usize::from(players[1].drops_at < players[0].drops_at);
            let (frame, sent) = (players[seat].drops_at, players[seat].play_piece());
            players[1 - seat].receive(sent, frame);
        }
        let end = players.iter().map(|player| player.frame).max().unwrap();
        let games = players.map(|player| player.finish(end, "winner"));
        match version {
            15 => json!({ "replays": games }),
            _ => (NAMES.iter().zip(games))
                .map(|(name, game)| json!({ "username": name, "replay": game }))
                .collect(),
        }
    });
    let rounds = Vec::from_iter(rounds);
    match version {
        15 => json!({ "ts": "2022-08-20T03:11:34.356Z", "data": rounds }),
        _ => json!({ "ts": "2026-03-01T00:00:00.250Z", "replay": { "rounds": rounds } }),
    }
}

/// A `.ttr` of version 15 or 19, in which the first of [`NAMES`] clears this many lines.
pub fn solo(version: u32, seed: u64, lines: u64) -> Value {
    let mut player = Player::new(version, seed, 0);
    player.options["objective"] = json!({ "type": "lines", "count": lines });
    while player.game.statistics().lines < lines {
        player.play_piece();
    }
    let (end, user) = (player.frame, json!({ "username": NAMES[0] }));
    match (version, player.finish(end, "clear")) {
        (15, game) => json!({ "user": user, "data": game }),
        (_, game) => json!({ "users": [user], "replay": game }),
    }
}

/// A `.ttc` that moves with J and L, and has a DAS of 100 ms, no ARR and an instant soft drop.
pub fn settings() -> Value {
    let custom = json!({
        "moveLeft": ["KEYJ"], "moveRight": ["KEYL", "BUTTON_15"], "softDrop": ["KEYK"],
        "hardDrop": ["SPACE"], "rotateCCW": ["KEYX"], "rotateCW": ["KEYI", "ARROWUP"],
        "rotate180": [""], "hold": ["KEYR"], "retry": ["F4"],
    });
    let handling =
        json!({ "das": "6", "arr": 0, "dcd": 1.5, "sdf": "41", "safelock": false, "irs": "hold" });
    json!({ "controls": { "style": "custom", "custom": custom }, "handling": handling })
}

/// TETR.IO's generator.
struct Random(u64);

impl Random {
    fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0 * 16807 % 2_147_483_647;
        ((self.0 - 1) * limit as u64 / 2_147_483_646) as usize
    }
}

/// The pieces that TETR.IO deals from a seed.
pub fn pieces(seed: u64) -> impl Iterator<Item = Tetromino> {
    let mut random = Random(seed);
    let bags = std::iter::repeat_with(move || {
        let mut bag = Vec::from_iter("ZLOSIJT".chars().filter_map(Tetromino::from_letter));
        (1..7).rev().for_each(|last| bag.swap(last, random.below(last + 1)));
        bag
    });
    bags.flatten()
}

/// An attack that has arrived.
struct Waiting {
    rows: u32,
    ready_at: u64,
    /// Version 15 sends the hole with the attack.
    column: usize,
}

struct Player {
    version: u32,
    seat: usize,
    options: Value,
    game: Game,
    bot: SearchBot,
    gives_up_after: u64,
    events: Vec<Value>,
    /// The frame in which the falling piece spawned and was moved, and that of its drop.
    frame: u64,
    drops_at: u64,
    waiting: VecDeque<Waiting>,
    sent: u32,
    holes: Random,
    hole: Option<usize>,
}

impl Player {
    fn new(version: u32, seed: u64, seat: usize) -> Self {
        // With this soft drop factor, a tap lowers the piece by one row.
        let mut options = json!({
            "version": version, "seed": seed, "gameid": 70 + seat, "username": NAMES[seat],
            "allow180": true, "nolockout": true, "hasgarbage": true,
            "handling": { "das": 8, "arr": 1, "sdf": 20 },
        });
        let (own_options, rules) = match version {
            15 => (
                json!({ "b2bchaining": true }),
                "spins: (immobile: None, immobile_t: None, last_kick_down: false), \
                 entry: (blocked: ends), attack: (back_to_back: chain, surge_from: None, \
                 empty_board: adds(10), empty_board_is_back_to_back: false, garbage_bonus: 0)",
            ),
            _ => (
                json!({
                    "spinbonuses": "all-mini+", "b2bcharging": true, "b2bcharge_base": 3,
                    "allclear_garbage": 5, "allclear_b2b": 1, "allclear_b2b_sends": true,
                    "allclear_b2b_dupes": false, "garbagespecialbonus": true, "openerphase": 14,
                }),
                "attack: (mini: [0, 1, 2, 4])",
            ),
        };
        options.as_object_mut().unwrap().extend(own_options.as_object().unwrap().clone());
        let mode = format!(
            r#"(version: 2, base: "league", name: "test", garbage: (delay_frames: 0), {rules})"#
        );
        let pieces = pieces(seed).take(2000).map(Tetromino::shape).collect();
        let setup = Setup::new(&mode.parse::<Mode>().unwrap(), 0).with_pieces(pieces).unwrap();
        Self {
            version,
            seat,
            options,
            game: Game::start(&setup),
            bot: SearchBot::new().with_nodes(150 + 100 * seat as u64),
            gives_up_after: u64::MAX,
            events: Vec::new(),
            frame: 0,
            drops_at: 21 + 2 * seat as u64,
            waiting: VecDeque::new(),
            sent: 0,
            holes: Random(seed),
            hole: None,
        }
    }

    fn tap(&mut self, command: Command, frame: u64, hundredths: u32) {
        let key = match command {
            Command::Left => "moveLeft",
            Command::Right => "moveRight",
            Command::Cw => "rotateCW",
            Command::Ccw => "rotateCCW",
            Command::Flip => "rotate180",
            Command::Fall => "softDrop",
            Command::Hold => "hold",
            _ => "hardDrop",
        };
        for (kind, at) in [("keydown", hundredths), ("keyup", hundredths + 1)] {
            let data = json!({ "key": key, "subframe": f64::from(at) / 100.0 });
            self.events.push(json!({ "frame": frame, "type": kind, "data": data }));
        }
    }

    /// Moves the piece as soon as it has spawned, and drops it later. Returns the rows that it sends.
    fn play_piece(&mut self) -> u32 {
        let view = View::of(&self.game).unwrap();
        let is_trying = self.game.statistics().locked < self.gives_up_after;
        let choice = is_trying.then(|| self.bot.choose(&view)).flatten();
        let steps = choice.and_then(|choice| choice.steps(&self.game)).unwrap_or_default();
        for (hundredths, step) in (1..).zip(steps) {
            if let Step::Command(command) = step
                && command != Command::Drop
            {
                self.tap(command, self.frame, hundredths);
                self.game.apply(command);
            }
        }
        (self.frame, self.drops_at) = (self.drops_at, 2 * self.drops_at - self.frame);
        self.tap(Command::Drop, self.frame, 0);
        let (mut lines, mut attack) = (0, 0);
        for event in self.game.clone().apply(Command::Drop) {
            if let Event::Locked(lock) = event {
                (lines, attack) = (lock.lines(), lock.attack());
            }
        }
        if lines == 0 {
            self.take_garbage();
        }
        self.game.apply(Command::Drop);
        self.cancel(attack)
    }

    fn take_garbage(&mut self) {
        for _ in 0..8 {
            let Some(attack) = self.waiting.front().filter(|it| it.ready_at <= self.frame) else {
                break;
            };
            // Once there is a hole, this number only decides that it stays where it is.
            let drawn = self.holes.below(10);
            let hole =
                if self.version == 15 { attack.column } else { *self.hole.get_or_insert(drawn) };
            self.game.receive(&Garbage::new(1, hole as i32)).unwrap();
            self.remove_row();
        }
    }

    fn cancel(&mut self, attack: u32) -> u32 {
        let waiting: u32 = self.waiting.iter().map(|attack| attack.rows).sum();
        let is_double =
            self.version == 19 && self.game.statistics().locked <= 14 && waiting >= self.sent;
        (0..waiting.min(attack << u32::from(is_double))).for_each(|_| self.remove_row());
        self.sent += attack.saturating_sub(waiting);
        attack.saturating_sub(waiting)
    }

    fn remove_row(&mut self) {
        self.waiting[0].rows -= 1;
        if self.waiting.pop_front_if(|attack| attack.rows == 0).is_some() {
            self.holes.below(10);
            self.hole = Some(self.holes.below(10));
        }
    }

    /// The server confirms an attack 9 frames after it has announced it.
    fn receive(&mut self, rows: u32, frame: u64) {
        if rows == 0 {
            return;
        }
        let (id, column) = (self.events.len(), frame as usize % 10);
        self.waiting.push_back(Waiting { rows, ready_at: frame + 9 + 20, column });
        for (index, kind, frame) in
            [(0, "interaction", frame), (1, "interaction_confirm", frame + 9)]
        {
            let data = if self.version == 15 {
                let garbage = json!({ "type": "garbage", "amt": rows, "column": column });
                let data = json!({ "type": kind, "data": garbage, "sender": NAMES[1 - self.seat], "cid": id });
                json!({ "id": id + index, "type": "ige", "data": data })
            } else {
                let data = json!({
                    "type": "garbage", "amt": rows, "gameid": 71 - self.seat, "iid": id, "ackiid": 9999,
                });
                json!({ "id": id + index, "type": kind, "data": data })
            };
            self.events.push(json!({ "frame": frame, "type": "ige", "data": data }));
        }
    }

    fn finish(mut self, frame: u64, reason: &str) -> Value {
        let reason = if self.game.is_running() { reason } else { "topout" };
        let statistics = self.game.statistics();
        let stats = json!({
            "piecesplaced": statistics.locked, "lines": statistics.lines,
            "garbage": { "attack": statistics.rows_sent, "cleared": statistics.garbage_cleared },
        });
        self.events.retain(|event| event["frame"].as_u64() <= Some(frame));
        self.events.sort_by_key(|event| event["frame"].as_u64());
        let end = |data| json!({ "frame": frame, "type": "end", "data": data });
        if self.version == 15 {
            let full = json!({ "frame": 0, "type": "full", "data": { "options": self.options } });
            self.events.insert(0, full);
            self.events.push(end(json!({ "reason": reason, "export": { "stats": stats } })));
            return json!({ "events": self.events });
        }
        self.events.push(end(json!({})));
        let results = json!({ "stats": stats, "gameoverreason": reason });
        json!({ "options": self.options, "events": self.events, "results": results })
    }
}
