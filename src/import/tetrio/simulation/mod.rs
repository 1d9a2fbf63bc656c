//! One player's game under TETR.IO's rules, frame by frame.

mod falling;
mod locking;

use self::falling::Falling;
use super::{
    attack::Streak,
    bag::Bag,
    board::Board,
    garbage::GarbageQueue,
    options::unsupported,
    recording::{Event, Recording},
    rules::{Growing, Rules},
    shifting::Shifting,
};
use crate::{
    Command, Tetromino,
    control::KeyEvent,
    import::{
        Problem,
        controls::FrameHandling,
        trace::{Action, GarbageRow, Trace, Turn, TurnEnd, start_of_frame},
        verify::Totals,
    },
};

pub(super) struct Outcome {
    pub trace: Trace,
    pub totals: Totals,
    pub bag: Bag,
}

struct Simulation<'a> {
    rules: &'a Rules,
    handling: FrameHandling,
    frame: u64,
    /// How much of the frame has passed.
    subframe: f64,
    board: Board,
    bag: Bag,
    falling: Falling,
    held: Option<Tetromino>,
    has_held: bool,
    keys_down: Vec<Command>,
    shifting: Shifting,
    /// For how many more steps a hard drop is ignored, after a piece has locked by itself.
    safe_lock: u32,
    gravity: Growing,
    multiplier: Option<Growing>,
    level: u32,
    lines_in_level: u64,
    streak: Streak,
    has_just_cleared: bool,
    garbage: GarbageQueue<'a>,
    totals: Totals,
    is_over: bool,
    is_locked_out: bool,
    turns: Vec<Turn>,
    steps: Vec<(u64, Action)>,
}

pub(super) fn simulate(
    rules: &Rules,
    players: &[Recording],
    seat: usize,
) -> Result<Outcome, Problem> {
    let player = &players[seat];
    let opponent = (seat + 1) % players.len();
    let seat_of = |id| players.iter().position(|player| player.is_called(id)).unwrap_or(opponent);
    let mut game =
        Simulation::new(rules, FrameHandling::of(player.options.get("handling")), opponent);
    for (frame, event) in &player.events {
        if *frame < game.frame {
            return Err(Problem::Damaged(format!(
                "the events of {} are out of order",
                player.name
            )));
        }
        game.run_until(*frame);
        match event {
            _ if game.is_over => break,
            &Event::Key { key, is_down, subframe, is_hoisted } => {
                game.pass_until(subframe);
                if is_down { game.press(key, is_hoisted) } else { game.release(key) }
            }
            Event::Undo if player.options.flag("can_undo", false)? => {
                return unsupported("can_undo");
            }
            Event::Undo => {}
            Event::Attack(packet) => {
                let row = game.arriving_row(seat_of(&packet.sender));
                game.garbage.receive(packet, row)?;
            }
            Event::Confirm(packet) => game.garbage.confirm(packet, seat_of(&packet.sender), *frame),
            Event::Targets(ids) => {
                game.garbage.targets = ids.iter().take(players.len()).map(seat_of).collect();
            }
        }
    }
    // A win is announced at the start of a frame, but a player can top out at its end.
    game.run_until(player.last_frame + u64::from(player.ending != "winner"));
    Ok(game.finish(&player.ending))
}

impl<'a> Simulation<'a> {
    fn new(rules: &'a Rules, handling: FrameHandling, opponent: usize) -> Self {
        let mut bag = Bag::new(rules);
        let first = bag.deal();
        let mut game = Self {
            rules,
            handling,
            frame: 0,
            subframe: 0.0,
            board: Board::new(rules),
            bag,
            falling: Falling::new(first, rules),
            held: None,
            has_held: false,
            keys_down: Vec::new(),
            shifting: Shifting::new(handling),
            safe_lock: 0,
            gravity: rules.gravity,
            multiplier: rules.attack.as_ref().map(|attack| attack.multiplier),
            level: rules.levels.map_or(1, |levels| levels.first),
            lines_in_level: 0,
            streak: Streak::default(),
            has_just_cleared: false,
            garbage: GarbageQueue::new(rules, vec![opponent]),
            totals: Totals::default(),
            is_over: false,
            is_locked_out: false,
            turns: Vec::new(),
            steps: Vec::new(),
        };
        game.spawn(first);
        game.raise_timed_garbage();
        game
    }

    fn run_until(&mut self, frame: u64) {
        while self.frame < frame && !self.is_over {
            self.pass(1.0);
            if self.is_over {
                return;
            }
            (self.frame, self.subframe) = (self.frame + 1, 0.0);
            self.gravity.enter_frame(self.frame);
            self.multiplier.iter_mut().for_each(|multiplier| multiplier.enter_frame(self.frame));
            self.raise_timed_garbage();
        }
    }

    fn pass_until(&mut self, subframe: f64) {
        if subframe > self.subframe {
            self.pass(subframe);
        }
    }

    fn pass(&mut self, until_subframe: f64) {
        let frames = until_subframe - std::mem::replace(&mut self.subframe, until_subframe);
        for _ in 0..self.shifting.pass(frames, self.rules.width) {
            if !self.shift() {
                break;
            }
        }
        self.fall_for(frames);
    }

    /// The time in our replay. It is always in the same frame as in TETR.IO.
    fn now_ms(&self) -> u64 {
        // Our multiplier grows with every millisecond, and TETR.IO's with every frame.
        let is_growing = self.multiplier.is_some_and(|multiplier| multiplier.value > 1.0);
        start_of_frame(self.frame) + if is_growing { 0 } else { (self.subframe * 15.0) as u64 }
    }

    fn note(&mut self, action: Action) {
        self.steps.push((self.now_ms(), action));
    }

    fn end_turn(&mut self, end: TurnEnd) {
        let steps = std::mem::take(&mut self.steps);
        self.turns.push(Turn { steps, end_ms: self.now_ms(), end });
    }

    fn arriving_row(&self, sender: usize) -> GarbageRow {
        let (arrived_ms, arrived_after) = (self.now_ms(), self.totals.pieces as usize);
        GarbageRow { sender, hole: 0, arrived_ms, arrived_after, gone_after: None }
    }

    fn is_down(&self, key: Command) -> bool {
        self.keys_down.contains(&key)
    }

    fn press(&mut self, key: Command, is_hoisted: bool) {
        if self.is_over {
            return;
        }
        // A file may lack a release, as when the window lost the focus.
        if self.is_down(key) {
            self.note(Action::Key(KeyEvent::Release(key)));
        } else {
            self.keys_down.push(key);
        }
        self.note(Action::Key(if is_hoisted { KeyEvent::Down(key) } else { KeyEvent::Press(key) }));
        match key {
            Command::Left | Command::Right => {
                self.shifting.press(key, is_hoisted);
                self.shift();
            }
            Command::Cw | Command::Ccw => self.rotate(key),
            Command::Flip if self.rules.can_flip => self.rotate(key),
            Command::Drop if self.rules.can_drop && self.safe_lock == 0 => self.hard_drop(),
            Command::Hold => _ = self.hold(),
            _ => {}
        }
    }

    fn release(&mut self, key: Command) {
        if self.is_down(key) {
            self.keys_down.retain(|&down| down != key);
            self.note(Action::Key(KeyEvent::Release(key)));
        }
        if matches!(key, Command::Left | Command::Right) {
            self.shifting.release(key);
        }
    }

    fn finish(mut self, ending: &str) -> Outcome {
        self.end_turn(TurnEnd::GameOver);
        let trace = Trace {
            handling: self.handling.in_milliseconds(),
            turns: self.turns,
            garbage: self.garbage.into_rows(),
            has_won: ["winner", "clear"].contains(&ending),
            is_locked_out: self.is_locked_out,
        };
        Outcome { trace, totals: self.totals, bag: self.bag }
    }
}
