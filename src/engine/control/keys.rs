//! Key repeat. It is timed here, a millisecond at a time, so that the frame rate does not matter.

use std::collections::VecDeque;

use super::{
    Handling, SoftDrop,
    finesse::{is_shift_or_turn, shorter_than},
    frame_keys::FrameKeys,
};
use crate::{
    command::Command,
    game::{Event, Game, Phase},
    rules::{Pose, Rotation},
};

/// A drop this soon after the lock timer ran out was meant for the piece before.
const MISDROP_MS: u32 = 120;
/// Without gravity, the soft drop factor applies to this fall interval.
const NOMINAL_FALL_MS: u64 = 1000;

/// One person's keys: DAS, ARR, the soft drop, the guard against misdrops, and finesse.
///
/// In a mode that fixes its handling, presses wait for the next frame, and come out as repeats.
///
/// For a single [`Game`], use [`Self::press_in`], [`Self::release`] and [`Self::advance`]. In a
/// session or a match, send the command that [`Self::press`] returns. After each millisecond, call
/// [`Self::tick`] and send what [`Self::next_repeat`] returns. Pass every event to
/// [`Self::observe`].
#[doc(alias("DAS", "ARR"))]
#[derive(Clone, Debug)]
pub struct KeyController {
    handling: Handling,
    /// The held keys, oldest first. The newest direction wins, and the older one resumes when it is
    /// released.
    held: Vec<Command>,
    /// The turn and hold keys that are down.
    buttons: Vec<Command>,
    /// The held buttons that still have to be sent to the new piece.
    initial: Vec<Command>,
    /// Whether they were sent since the last lock, so that a piece from the hold does not get them
    /// again.
    has_had_initial: bool,
    frames: Option<FrameKeys>,
    /// The commands to send exactly once in this millisecond, even if they have no effect.
    once: VecDeque<Command>,
    shift_due_in: u32,
    fall_held_ms: u32,
    since_fall: u32,
    due: VecDeque<Repeat>,
    drops_ignored_ms: u32,
    /// The shifts and rotations pressed for this piece. `None` after a soft drop, because tucks
    /// need more.
    presses: Option<u32>,
}

/// A command to send once, or for as long as it moves the piece.
#[derive(Clone, Copy, Debug)]
struct Repeat {
    command: Command,
    all_the_way: bool,
    /// Where the piece was when it was last sent.
    sent_at: Option<Pose>,
}

/// Whether the command would lock the piece by lowering it. A repeat or a drag must not do that.
pub fn would_lock(command: Command, game: &Game) -> bool {
    command == Command::Fall && game.surrogate().is_some_and(|surrogate| surrogate.is_resting())
}

impl KeyController {
    /// A controller with no key down.
    pub fn new(handling: Handling) -> Self {
        Self {
            handling,
            held: Vec::new(),
            buttons: Vec::new(),
            initial: Vec::new(),
            has_had_initial: false,
            frames: None,
            once: VecDeque::new(),
            shift_due_in: 0,
            fall_held_ms: 0,
            since_fall: 0,
            due: VecDeque::new(),
            drops_ignored_ms: 0,
            presses: Some(0),
        }
    }

    /// Changes the handling, from the next repeat on.
    pub fn set_handling(&mut self, handling: Handling) {
        self.handling = handling;
    }

    /// The key for a command goes down. Returns what to send at once, unless it is a misdrop.
    pub fn press(&mut self, command: Command) -> Option<Command> {
        self.hold_down(command);
        match command {
            Command::Drop if self.handling.misdrop_guard && self.drops_ignored_ms > 0 => {
                return None;
            }
            _ if is_shift_or_turn(command) => {
                self.presses = self.presses.map(|presses| presses.saturating_add(1))
            }
            _ => {}
        }
        (!self.frames.as_mut().is_some_and(|frames| frames.press(command))).then_some(command)
    }

    /// Marks a key as down while the game takes no commands, as in a countdown. Ticks then charge
    /// DAS.
    pub fn hold_down(&mut self, command: Command) {
        match command {
            Command::Left | Command::Right => self.shift_due_in = self.handling.das_ms,
            Command::Fall => (self.fall_held_ms, self.since_fall) = (0, 0),
            Command::Cw | Command::Ccw | Command::Flip | Command::Hold => {
                return self.buttons.push(command);
            }
            _ => return,
        }
        self.held.push(command);
    }

    /// Charges DAS fully for a held direction, as after a pause.
    pub fn charge_das(&mut self) {
        self.shift_due_in = 0;
    }

    /// The key for a command goes up.
    pub fn release(&mut self, command: Command) {
        self.buttons.retain(|&held| held != command);
        let direction = self.direction();
        if let Some(position) = self.held.iter().position(|&held| held == command) {
            self.held.remove(position);
        }
        if self.direction() != direction {
            self.shift_due_in = self.handling.arr_ms;
        }
    }

    /// Every key goes up, as when the window loses the focus.
    pub fn release_all(&mut self) {
        self.held.clear();
        self.buttons.clear();
        self.once.clear();
        self.due.clear();
    }

    /// One millisecond has passed. Any repeats that were not taken in the last are dropped.
    pub fn tick(&mut self, game: &Game) {
        self.due.clear();
        self.drops_ignored_ms = self.drops_ignored_ms.saturating_sub(1);
        self.once.clear();
        self.adopt(game);
        self.tick_initial(game);
        if let Some(frames) = &mut self.frames {
            return frames.tick(game, &self.held, &mut self.once);
        }
        self.shift_due_in = self.shift_due_in.saturating_sub(1);
        if let Some(command) = self.direction().filter(|_| self.shift_due_in == 0) {
            self.due.push_back(Repeat {
                command,
                all_the_way: self.handling.arr_ms == 0,
                sent_at: None,
            });
        }
        self.tick_fall(game);
    }

    /// The next command that held keys send in this millisecond.
    pub fn next_repeat(&mut self, game: &Game) -> Option<Command> {
        if let Some(command) = self.once.pop_front() {
            return Some(command);
        }
        let pose = game.surrogate()?.pose;
        while let Some(repeat) = self.due.pop_front() {
            if repeat.sent_at == Some(pose) || would_lock(repeat.command, game) {
                continue;
            }
            if repeat.all_the_way {
                self.due.push_front(Repeat { sent_at: Some(pose), ..repeat });
            }
            if repeat.command != Command::Fall {
                self.shift_due_in = self.handling.arr_ms;
            }
            return Some(repeat.command);
        }
        None
    }

    /// Observes an event of its game. Returns true for a finesse fault: a lock that took more
    /// presses than [`fewest_presses`](super::fewest_presses), without a soft drop or a spin.
    pub fn observe(&mut self, event: &Event, game: &Game) -> bool {
        self.frames.iter_mut().for_each(|frames| frames.observe(event));
        if matches!(event, Event::Appeared | Event::Turned) {
            self.shift_due_in = self.shift_due_in.max(self.handling.das_cut_ms);
        }
        if matches!(event, Event::Locked(_)) {
            self.has_had_initial = false;
        } else if *event == Event::Appeared
            && self.frames.is_none()
            && !std::mem::replace(&mut self.has_had_initial, true)
        {
            self.initial =
                self.initial_keys(self.handling.initial_hold, self.handling.initial_turn);
        }
        match event {
            Event::Fell => self.presses = None,
            Event::Appeared | Event::Undone | Event::Redone => self.presses = Some(0),
            Event::Locked(lock) => {
                if lock.dropped().is_none() && game.mode().lock_delay().is_some() {
                    self.drops_ignored_ms = MISDROP_MS;
                }
                let used = self.presses.unwrap_or(0) as usize;
                return shorter_than(used, game.mode(), &lock.placement()).is_some();
            }
            _ => {}
        }
        false
    }

    /// Presses a key in `game`. Returns the number of finesse faults that this caused.
    pub fn press_in(&mut self, game: &mut Game, command: Command) -> u32 {
        self.adopt(game);
        self.press(command).map_or(0, |command| self.follow(game, |game| game.apply(command)))
    }

    /// Lets time pass in `game`, with held keys repeating. Returns the finesse faults in that time.
    pub fn advance(&mut self, game: &mut Game, ms: u64) -> u32 {
        let mut faults = 0;
        for _ in 0..ms {
            if !game.is_running() {
                break;
            }
            faults += self.follow(game, |game| game.advance(1));
            self.tick(game);
            while let Some(command) = self.next_repeat(game) {
                faults += self.follow(game, |game| game.apply(command));
            }
        }
        faults
    }

    fn follow(&mut self, game: &mut Game, change: impl FnOnce(&mut Game) -> &[Event]) -> u32 {
        let events = change(game).to_vec();
        events.iter().map(|event| u32::from(self.observe(event, game))).sum()
    }

    /// Switches to the mode's fixed handling, if it has one.
    fn adopt(&mut self, game: &Game) {
        let fixed = game.mode().rules().handling;
        if !self.frames.as_ref().zip(fixed).is_some_and(|(frames, fixed)| frames.is_for(fixed)) {
            self.frames = fixed.map(FrameKeys::new);
        }
    }

    /// The held keys to send to a new piece: hold, and the latest rotation.
    fn initial_keys(&self, holds: bool, turns: bool) -> Vec<Command> {
        let hold = self.buttons.iter().find(|&&key| holds && key == Command::Hold);
        let turn = self.buttons.iter().rfind(|&&key| turns && Rotation::of(key).is_some());
        hold.into_iter().chain(turn).copied().collect()
    }

    /// Sends held keys during the spawn delay if the mode has IRS or IHS, and otherwise just after
    /// the spawn.
    fn tick_initial(&mut self, game: &Game) {
        self.once.extend(self.initial.drain(..));
        let (entry, is_fixed) = (game.mode().rules().entry, self.frames.is_some());
        if (entry.hold || entry.turn) && game.phase() == Phase::Spawning && game.due_in() == Some(1)
        {
            let holds = entry.hold && (is_fixed || self.handling.initial_hold);
            let turns = entry.turn && (is_fixed || self.handling.initial_turn);
            self.once.extend(self.initial_keys(holds, turns));
            self.has_had_initial = true;
        }
    }

    fn direction(&self) -> Option<Command> {
        self.held.iter().copied().rfind(|&command| command != Command::Fall)
    }

    fn tick_fall(&mut self, game: &Game) {
        let Some(surrogate) = game.surrogate().filter(|_| self.held.contains(&Command::Fall))
        else {
            return;
        };
        self.fall_held_ms = self.fall_held_ms.saturating_add(1);
        self.since_fall = self.since_fall.saturating_add(1);
        // Where a fall can lock the piece, a tap must be exactly one row.
        let can_lock = game.mode().rules().lock.fall_locks();
        let delay = if can_lock { self.handling.das_ms } else { 0 };
        let interval = match self.handling.soft_drop {
            SoftDrop::Times(factor) => {
                surrogate.fall_interval().unwrap_or(NOMINAL_FALL_MS) / u64::from(factor.max(1))
            }
            SoftDrop::Instant => 0,
        };
        if self.fall_held_ms >= delay && u64::from(self.since_fall) >= interval {
            self.since_fall = 0;
            self.due.push_back(Repeat {
                command: Command::Fall,
                all_the_way: interval == 0,
                sent_at: None,
            });
        }
    }
}
