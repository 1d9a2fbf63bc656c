use super::Event;
use crate::{
    board::{Field, Placement, Spin},
    command::Command,
    piece::Shape,
    rules::{Locking, Piece, Pose, Rotation, Rules, TopOut},
};

/// After this many turns that went upwards, a piece gets no more of them.
const MAX_CLIMBS: u32 = 15;

/// The stand-in for the falling piece: it alone holds that piece, its timers and its waiting input.
///
/// [`Game::apply`](super::Game::apply) hands it the commands that move the piece.
#[doc(alias("active piece", "falling piece"))]
#[derive(Clone, Debug, PartialEq)]
pub struct Surrogate {
    pub(crate) piece: Piece,
    pub(crate) pose: Pose,
    /// What locking here would score, given that the last move was a turn.
    pub(crate) spin: Option<Spin>,
    climbs: u32,
    resting: bool,
    fall_interval: Option<u64>,
    since_fall: u64,
    lock_timer: LockTimer,
    waiting_rotation: Option<Rotation>,
    waiting_shift: Option<i32>,
}

#[derive(Clone, Debug, Default, PartialEq)]
struct LockTimer {
    lowest_y: i32,
    has_rested: bool,
    rested_ms: u64,
    resets: u32,
}

/// What the game must do about a command or a moment that the surrogate has dealt with.
pub(crate) enum Outcome {
    Nothing,
    Report(Event),
    Lock { dropped: Option<u32> },
}

impl Surrogate {
    /// `None` if the piece overlaps where it would appear.
    pub(crate) fn spawn(piece: Piece, rules: &Rules, field: &Field, level: u32) -> Option<Self> {
        let pose = piece.spawn(rules, field)?;
        let mut surrogate = Self {
            piece,
            pose,
            spin: None,
            climbs: 0,
            resting: false,
            fall_interval: rules.gravity.interval(level).map(u64::from),
            since_fall: 0,
            lock_timer: LockTimer { lowest_y: pose.y, ..LockTimer::default() },
            waiting_rotation: None,
            waiting_shift: None,
        };
        surrogate.arrive(field, pose, None);
        Some(surrogate)
    }

    /// Whether a piece that has just appeared ends the game by having nowhere to fall.
    pub(crate) fn spawned_stuck(&self, rules: &Rules) -> bool {
        self.resting && rules.top_out.contains(&TopOut::CannotFall)
    }

    /// Becomes `piece` at a placement of it, without the moves that lead there.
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
        self.fall_interval
    }

    /// The milliseconds on the lock timer.
    #[doc(alias = "lock delay")]
    pub fn rested_ms(&self) -> u64 {
        self.lock_timer.rested_ms
    }

    pub(crate) fn may_climb(&self) -> bool {
        self.climbs < MAX_CLIMBS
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

    pub(crate) fn apply(&mut self, rules: &Rules, field: &Field, command: Command) -> Outcome {
        let report = |happened: bool, event| {
            if happened { Outcome::Report(event) } else { Outcome::Nothing }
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
                self.since_fall = 0;
                self.arrive(field, self.pose.moved(0, -1), None);
                Outcome::Report(Event::Fell)
            }
            (Command::Fall, _) if rules.lock == Locking::OnFall => Outcome::Lock { dropped: None },
            (Command::Drop, _) => {
                let landed = self.piece.landed(field, self.pose);
                let rows = (self.pose.y - landed.y) as u32;
                (self.pose, self.spin) = (landed, self.spin.filter(|_| rows == 0));
                Outcome::Lock { dropped: Some(rows) }
            }
            _ => Outcome::Nothing,
        }
    }

    /// Milliseconds until the piece next moves or locks by itself.
    pub(crate) fn due_in(&self, rules: &Rules) -> Option<u64> {
        let fall = self
            .fall_interval
            .filter(|_| self.falls_matter(rules))
            .map(|interval| interval - self.since_fall);
        match rules.lock {
            Locking::Timer { ms, .. } if self.resting => {
                let lock = u64::from(ms).saturating_sub(self.lock_timer.rested_ms);
                Some(fall.map_or(lock, |fall| fall.min(lock)))
            }
            _ => fall,
        }
    }

    fn falls_matter(&self, rules: &Rules) -> bool {
        !self.resting || rules.lock == Locking::OnFall
    }

    /// Lets time pass, at most until the next thing is due.
    pub(crate) fn pass_time(&mut self, rules: &Rules, field: &Field, ms: u64) -> Outcome {
        if let Locking::Timer { ms: limit, .. } = rules.lock
            && self.resting
        {
            self.lock_timer.rested_ms += ms;
            if self.lock_timer.rested_ms >= limit.into() {
                return Outcome::Lock { dropped: None };
            }
        }
        let Some(interval) = self.fall_interval else { return Outcome::Nothing };
        // Most steps end before the next fall, and need no division.
        self.since_fall = match ms < interval - self.since_fall {
            true => self.since_fall + ms,
            false => (self.since_fall + ms % interval) % interval,
        };
        if self.since_fall != 0 || !self.falls_matter(rules) {
            return Outcome::Nothing;
        }
        if let Some(rotation) = self.waiting_rotation.take() {
            self.rotate(rules, field, rotation);
        }
        if let Some(dx) = self.waiting_shift.take() {
            self.shift(rules, field, dx);
        }
        if !self.resting {
            self.arrive(field, self.pose.moved(0, -1), None);
        } else if rules.lock == Locking::OnFall {
            return Outcome::Lock { dropped: None };
        }
        Outcome::Nothing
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
        let Some(turned) = self.piece.rotate(rules, field, self.pose, rotation, self.may_climb())
        else {
            return false;
        };
        self.climbs += u32::from(turned.climbed);
        self.reset_lock_timer(rules);
        self.arrive(field, turned.pose, turned.spin);
        true
    }

    fn reset_lock_timer(&mut self, rules: &Rules) {
        let timer = &mut self.lock_timer;
        if matches!(rules.lock, Locking::Timer { resets, .. } if timer.has_rested && timer.resets < resets)
        {
            timer.resets += 1;
            timer.rested_ms = 0;
        }
    }

    fn arrive(&mut self, field: &Field, pose: Pose, spin: Option<Spin>) {
        (self.pose, self.spin) = (pose, spin);
        self.resting = !self.piece.fits(field, pose.moved(0, -1));
        if pose.y < self.lock_timer.lowest_y {
            self.lock_timer = LockTimer { lowest_y: pose.y, ..LockTimer::default() };
        }
        self.lock_timer.has_rested |= self.resting;
    }
}
