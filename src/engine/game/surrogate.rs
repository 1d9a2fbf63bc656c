use super::Event;
use crate::{
    board::{Field, Placement, Spin},
    command::Command,
    piece::Shape,
    rules::{Clock, Locking, MAX_UP_KICKS, Piece, Pose, Rotation, Rules, Speed, TopOut},
};

/// The falling piece, with its timers and its buffered input.
///
/// [`Game::apply`](super::Game::apply) hands it the commands that move the piece.
#[derive(Clone, Debug, PartialEq)]
pub struct Surrogate {
    pub(crate) piece: Piece,
    pub(crate) pose: Pose,
    /// The spin that locking here would score. Any move other than a rotation resets it.
    pub(crate) spin: Option<Spin>,
    up_kicks: u32,
    resting: bool,
    /// How many `fall` commands it has been given.
    pub(super) lowered: u32,
    clock: Clock,
    /// The game's time. It is tracked only in a mode with frames, to find the next frame.
    now_ms: u64,
    speed: Option<Speed>,
    /// The distance to the next forced fall, in the units of `speed`.
    until_fall: u64,
    /// Whether gravity is 20G, so that the piece is always on the stack.
    pub(crate) is_20g: bool,
    spawned_resting: bool,
    lock_timer: LockTimer,
    waiting_rotation: Option<Rotation>,
    waiting_shift: Option<i32>,
}

#[derive(Clone, Debug, Default, PartialEq)]
struct LockTimer {
    lowest_y: i32,
    has_rested: bool,
    rested_ticks: u64,
    resets: u32,
}

/// The state of the game when a piece spawns.
#[derive(Clone, Copy, Default)]
pub(crate) struct SpawnContext {
    pub level: u32,
    pub now_ms: u64,
    pub is_first: bool,
    pub after_clear: bool,
    pub turn: Option<Rotation>,
}

/// What the game must do after the falling piece has handled a command or a wait.
pub(crate) enum PieceResult {
    Nothing,
    Report(Event),
    Lock { dropped: Option<u32> },
}

impl Surrogate {
    /// `None` if the piece has no room to spawn.
    pub(crate) fn spawn(
        piece: Piece,
        rules: &Rules,
        field: &Field,
        spawning: SpawnContext,
    ) -> Option<Self> {
        let pose = (piece.spawn(rules, field, spawning.turn))
            .or_else(|| piece.spawn_blocked(rules, field, spawning.after_clear))?;
        let (speed, entry) = (rules.speed(spawning.level, spawning.now_ms), rules.entry);
        let until_fall = |Speed { step, row }| match entry.first_fall_frames {
            frames @ 1.. if spawning.is_first => u64::from(frames) * step,
            _ => row - row * u64::from(entry.head_start_percent) / 100,
        };
        let resting = !piece.fits(field, pose.moved(0, -1));
        let mut surrogate = Self {
            piece,
            pose,
            spin: None,
            up_kicks: 0,
            resting,
            lowered: 0,
            clock: rules.clock(),
            now_ms: if rules.clock().has_frames() { spawning.now_ms } else { 0 },
            speed,
            until_fall: speed.map_or(0, until_fall),
            is_20g: speed.is_some_and(Speed::is_instant),
            spawned_resting: resting,
            lock_timer: LockTimer { lowest_y: pose.y, has_rested: resting, ..LockTimer::default() },
            waiting_rotation: None,
            waiting_shift: None,
        };
        if surrogate.is_20g {
            surrogate.arrive(field, pose, None);
        }
        Some(surrogate)
    }

    /// Whether the game ends because the new piece cannot fall.
    pub(crate) fn spawned_stuck(&self, rules: &Rules) -> bool {
        self.spawned_resting && rules.top_out.contains(&TopOut::CannotFall)
    }

    /// Lifts the piece if a rising row of garbage has hit it. Returns whether it still fits.
    pub(super) fn lift_above_garbage(&mut self, field: &Field) -> bool {
        let is_lifted = !self.piece.fits(field, self.pose);
        let pose = self.pose.moved(0, is_lifted.into());
        self.lock_timer.lowest_y += i32::from(is_lifted);
        self.arrive(field, pose, self.spin.filter(|_| is_lifted));
        self.piece.fits(field, pose)
    }

    /// Jumps to a placement of `piece`, without any moves.
    pub(super) fn put(&mut self, piece: Piece, field: &Field, placement: &Placement) {
        if let Some(orientation) = piece.shapes.iter().position(|shape| *shape == placement.shape) {
            self.piece = piece;
            let pose = Pose { x: placement.x.into(), y: placement.y.into(), orientation };
            self.arrive(field, pose, placement.spin);
        }
    }

    /// The piece as it was dealt.
    pub fn dealt(&self) -> Shape {
        self.piece.dealt()
    }

    /// Whether the piece lies on the floor or on a fixed square.
    pub fn is_resting(&self) -> bool {
        self.resting
    }

    /// The milliseconds between forced falls, if there is gravity.
    pub fn fall_interval(&self) -> Option<u64> {
        self.speed.map(|speed| speed.interval(self.clock))
    }

    /// The milliseconds on the lock timer.
    #[doc(alias = "lock delay")]
    pub fn rested_ms(&self) -> u64 {
        self.clock.ms_until(0, self.lock_timer.rested_ticks)
    }

    /// Whether the next tick brings a forced fall.
    pub(crate) fn falls_next(&self, rules: &Rules) -> bool {
        self.falls_matter(rules) && self.speed.is_some_and(|speed| self.until_fall <= speed.step)
    }

    /// How many more upward kicks the piece may use.
    pub(crate) fn up_kicks_left(&self) -> u32 {
        MAX_UP_KICKS - self.up_kicks
    }

    pub(crate) fn may_kick_up(&self) -> bool {
        self.up_kicks_left() > 0
    }

    pub(crate) fn has_waiting_input(&self) -> bool {
        self.waiting_rotation.is_some() || self.waiting_shift.is_some()
    }

    pub(crate) fn placement(&self, rules: &Rules) -> Placement {
        self.piece.placement(rules, self.pose, self.spin)
    }

    pub(crate) fn landing(&self, rules: &Rules, field: &Field) -> Placement {
        self.piece.placement(
            rules,
            self.piece.landed(field, self.pose),
            self.spin.filter(|_| self.resting),
        )
    }

    pub(crate) fn apply(&mut self, rules: &Rules, field: &Field, command: Command) -> PieceResult {
        let report = |happened: bool, event| {
            if happened { PieceResult::Report(event) } else { PieceResult::Nothing }
        };
        let dx = if command == Command::Left { -1 } else { 1 };
        match (command, Rotation::of(command)) {
            (_, Some(rotation)) if rules.buffered => {
                report(self.waiting_rotation.replace(rotation) != Some(rotation), Event::Buffered)
            }
            (_, Some(rotation)) => report(self.rotate(rules, field, rotation), Event::Turned),
            (Command::Left | Command::Right, _) if rules.buffered => {
                report(self.waiting_shift.replace(dx) != Some(dx), Event::Buffered)
            }
            (Command::Left | Command::Right, _) => {
                report(self.shift(rules, field, dx), Event::Shifted)
            }
            (Command::Fall, _) if !self.resting => {
                self.until_fall = self.speed.map_or(0, |speed| speed.row);
                self.lowered += 1;
                self.arrive(field, self.pose.moved(0, -1), None);
                PieceResult::Report(Event::Fell)
            }
            (Command::Fall, _) if rules.lock.fall_locks() => {
                self.lowered += 1;
                PieceResult::Lock { dropped: None }
            }
            (Command::Drop, _) => {
                let landed = self.piece.landed(field, self.pose);
                let rows = (self.pose.y - landed.y) as u32;
                (self.pose, self.spin) = (landed, self.spin.filter(|_| rows == 0));
                PieceResult::Lock { dropped: Some(rows) }
            }
            _ => PieceResult::Nothing,
        }
    }

    /// Milliseconds until the piece next moves or locks by itself.
    pub(crate) fn due_in(&self, rules: &Rules) -> Option<u64> {
        Some(self.ms_for(self.ticks_until_due(rules)?))
    }

    /// The milliseconds until this many more ticks have passed.
    pub(crate) fn ms_for(&self, ticks: u64) -> u64 {
        self.clock.ms_until(self.now_ms, ticks)
    }

    pub(crate) fn ticks_until_due(&self, rules: &Rules) -> Option<u64> {
        let fall = self.speed.filter(|_| self.falls_matter(rules)).map(|speed| match speed.step {
            1 => self.until_fall,
            step => self.until_fall.div_ceil(step),
        });
        let limit = if self.resting { rules.lock.limit(self.clock) } else { None };
        let lock = limit.map(|limit| limit.saturating_sub(self.lock_timer.rested_ticks));
        // A resting piece locks either by its timer or by a forced fall, never by both.
        lock.or(fall)
    }

    fn falls_matter(&self, rules: &Rules) -> bool {
        !self.resting || rules.lock == Locking::OnFall
    }

    /// The fast path for a wait in which no timer runs out. Returns false if it does not apply.
    #[inline(always)]
    pub(super) fn pass_idle_time(&mut self, rules: &Rules, ms: u64) -> bool {
        if self.clock.has_frames() || self.is_20g || ms >= self.until_fall {
            return false;
        }
        if self.resting
            && let Some(limit) = rules.lock.limit(self.clock)
        {
            if self.lock_timer.rested_ticks + ms >= limit {
                return false;
            }
            self.lock_timer.rested_ticks += ms;
        }
        self.until_fall -= ms;
        true
    }

    /// Lets time pass. `ms` must not go past [`Self::due_in`].
    pub(crate) fn pass_time(&mut self, rules: &Rules, field: &Field, ms: u64) -> PieceResult {
        let ticks = if self.clock.has_frames() { self.pass_frames(ms) } else { ms };
        if self.resting
            && let Some(limit) = rules.lock.limit(self.clock)
        {
            self.lock_timer.rested_ticks += ticks;
            if self.lock_timer.rested_ticks >= limit {
                return PieceResult::Lock { dropped: None };
            }
        }
        let Some(speed) = self.speed else { return PieceResult::Nothing };
        // Most steps end before the next fall, and need no division.
        let travelled = u128::from(ticks) * u128::from(speed.step);
        let Some(beyond) = travelled.checked_sub(self.until_fall.into()) else {
            self.until_fall -= travelled as u64;
            return PieceResult::Nothing;
        };
        let (more_rows, into_row) = match beyond {
            0 => (0, 0),
            _ => (beyond / u128::from(speed.row), beyond % u128::from(speed.row)),
        };
        self.until_fall = speed.row - into_row as u64;
        if !self.falls_matter(rules) {
            return PieceResult::Nothing;
        }
        if let Some(rotation) = self.waiting_rotation.take() {
            self.rotate(rules, field, rotation);
        }
        if let Some(dx) = self.waiting_shift.take() {
            self.shift(rules, field, dx);
        }
        if !self.resting {
            let room = if more_rows == 0 {
                1
            } else {
                self.pose.y - self.piece.landed(field, self.pose).y
            };
            self.arrive(field, self.pose.moved(0, -room.min(1 + more_rows as i32)), None);
        } else if rules.lock == Locking::OnFall {
            return PieceResult::Lock { dropped: None };
        }
        PieceResult::Nothing
    }

    fn pass_frames(&mut self, ms: u64) -> u64 {
        let before = self.clock.tick_at(self.now_ms);
        self.now_ms = self.now_ms.saturating_add(ms);
        self.clock.tick_at(self.now_ms) - before
    }

    fn shift(&mut self, rules: &Rules, field: &Field, dx: i32) -> bool {
        let pose = self.pose.moved(dx, 0);
        let fits = self.piece.fits(field, pose);
        if fits {
            self.reset_lock_timer(rules);
            self.arrive(field, pose, None);
        }
        fits
    }

    fn rotate(&mut self, rules: &Rules, field: &Field, rotation: Rotation) -> bool {
        let Some(turned) = self.piece.rotate(rules, field, self.pose, rotation, self.may_kick_up())
        else {
            return false;
        };
        self.up_kicks += u32::from(turned.kicked_up);
        self.reset_lock_timer(rules);
        self.arrive(field, turned.pose, turned.spin);
        true
    }

    fn reset_lock_timer(&mut self, rules: &Rules) {
        let timer = &mut self.lock_timer;
        if matches!(rules.lock, Locking::Timer { resets, .. } if timer.has_rested && timer.resets < resets)
        {
            timer.resets += 1;
            timer.rested_ticks = 0;
        }
    }

    fn arrive(&mut self, field: &Field, pose: Pose, spin: Option<Spin>) {
        (self.pose, self.spin) = (pose, spin);
        self.resting = !self.piece.fits(field, pose.moved(0, -1));
        if self.is_20g && !self.resting {
            (self.pose, self.spin, self.resting) = (self.piece.landed(field, pose), None, true);
        }
        if self.pose.y < self.lock_timer.lowest_y {
            self.lock_timer = LockTimer { lowest_y: self.pose.y, ..LockTimer::default() };
        }
        self.lock_timer.has_rested |= self.resting;
    }
}
