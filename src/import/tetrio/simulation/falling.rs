//! The falling piece: spawning, shifts, rotations, gravity and the lock timer.

use super::Simulation;
use crate::{
    Command, Spin, Tetromino,
    import::{
        tetrio::{board::Piece, rules::Rules},
        trace::{Action, TurnEnd},
    },
};

/// After this many more rotations than the lock timer has resets, a piece can no longer stall.
const SPARE_ROTATIONS: u32 = 15;
const SAFE_LOCK_STEPS: u32 = 7;

pub(super) struct Falling {
    pub piece: Piece,
    pub spin: Option<Spin>,
    lowest_row: f64,
    rested_frames: f64,
    /// The moves, and the rotations among them, since it reached its lowest row.
    moves: u32,
    rotations: u32,
    all_rotations: u32,
    is_at_wall: bool,
}

impl Falling {
    pub(super) fn new(kind: Tetromino, rules: &Rules) -> Self {
        let piece = Piece::spawn(kind, rules);
        Self {
            piece,
            spin: None,
            lowest_row: piece.y.ceil(),
            rested_frames: 0.0,
            moves: 0,
            rotations: 0,
            all_rotations: 0,
            is_at_wall: false,
        }
    }

    pub(super) fn lift(&mut self) {
        self.piece.y -= 1.0;
        self.lowest_row -= 1.0;
    }
}

impl Simulation<'_> {
    pub(super) fn spawn(&mut self, kind: Tetromino) {
        self.cut_das();
        self.falling = Falling::new(kind, self.rules);
        let may_rise = self.has_just_cleared && self.rules.has_clutch && !self.rules.is_old;
        while may_rise && !self.board.fits(self.falling.piece) && self.falling.piece.y > 0.0 {
            self.falling.lift();
        }
        if !self.board.fits(self.falling.piece) {
            self.is_over = true;
            return;
        }
        if self.handling.initial_hold && self.is_down(Command::Hold) && self.hold() {
            return;
        }
        if self.handling.initial_turn {
            let turns = |key| if self.is_down(key) { quarter_turns(key) } else { 0 };
            let keys = [Command::Cw, Command::Flip, Command::Ccw];
            let allowed =
                keys.into_iter().filter(|&key| key != Command::Flip || self.rules.can_flip);
            if let turns @ 1.. = allowed.map(turns).sum::<usize>() % 4 {
                self.rotate(keys[turns - 1]);
            }
        }
        self.land_at_20g();
    }

    /// Returns whether the piece could be held.
    pub(super) fn hold(&mut self) -> bool {
        if !self.rules.can_hold || std::mem::replace(&mut self.has_held, true) {
            return false;
        }
        self.end_turn(TurnEnd::Hold);
        let next = self.held.replace(self.falling.piece.kind).unwrap_or_else(|| self.bag.deal());
        self.spawn(next);
        true
    }

    fn cut_das(&mut self) {
        if self.falling.is_at_wall {
            self.shifting.cut();
        }
    }

    /// Shifts the piece in the active direction. Returns whether there was room.
    pub(super) fn shift(&mut self) -> bool {
        let command = self.shifting.active();
        let shifted = self.falling.piece.moved(if command == Command::Left { -1 } else { 1 }, 0);
        self.falling.is_at_wall = !self.board.fits(shifted);
        if self.falling.is_at_wall {
            return false;
        }
        self.make_move(command, shifted, None);
        self.land_at_20g();
        self.reset_lock_timer();
        true
    }

    pub(super) fn rotate(&mut self, command: Command) {
        let (from, rules) = (self.falling.piece, self.rules);
        let turned = Piece { turns: (from.turns + quarter_turns(command)) % 4, ..from };
        // A kick puts the piece near the top of its row, which delays its next fall.
        let may_stall = self.falling.all_rotations <= rules.lock_resets + SPARE_ROTATIONS;
        let lifted = Piece { y: if may_stall { from.y.floor() + 0.1 } else { from.y }, ..turned };
        let kicked = || {
            let kicks = from.kicks(turned.turns, rules.is_srs_plus).into_iter().enumerate();
            let mut tries = kicks.map(|(index, (dx, dy))| {
                let is_upgraded =
                    index == 3 && command != Command::Flip && (rules.is_old || dy > 0);
                (lifted.moved(dx, dy), is_upgraded)
            });
            tries.find(|&(piece, _)| self.board.fits(piece))
        };
        let found = self.board.fits(turned).then_some((turned, false)).or_else(kicked);
        let Some((piece, is_upgraded)) = found else { return };
        self.make_move(command, piece, self.board.spin(piece, is_upgraded, rules));
        self.falling.rotations += 1;
        self.falling.all_rotations += 1;
        self.cut_das();
        self.reset_lock_timer();
    }

    fn make_move(&mut self, command: Command, piece: Piece, spin: Option<Spin>) {
        self.note(Action::Move { command, bottom: self.board.bottom_of(self.falling.piece) });
        (self.falling.piece, self.falling.spin) = (piece, spin);
        self.falling.moves += 1;
    }

    fn is_out_of_resets(&self) -> bool {
        self.falling.moves >= self.rules.lock_resets
    }

    fn reset_lock_timer(&mut self) {
        if !self.is_out_of_resets() {
            self.falling.rested_frames = 0.0;
        }
    }

    fn is_resting(&self) -> bool {
        !self.board.fits(self.falling.piece.moved(0, 1))
    }

    /// Lowers the piece by at most one row. Returns false if it rests.
    fn lower(&mut self, rows: f64) -> bool {
        if self.is_resting() {
            return false;
        }
        let falling = &mut self.falling;
        // Each version rounds in its own way, and keeps the piece off the line between two rows.
        let (y, nudge) = match self.rules.is_old {
            true => ((falling.piece.y * 1e13).floor() / 1e13 + rows, 1e-5),
            false => (((falling.piece.y + rows) * 1e6).round() / 1e6, 1e-6),
        };
        let next_row = falling.piece.y.ceil() + 1.0;
        falling.piece.y = if y.fract() == 0.0 { y + nudge } else { y }.min(next_row - nudge / 2.0);
        falling.spin = None;
        if falling.piece.y > falling.lowest_row {
            (falling.lowest_row, falling.moves, falling.rotations) = (falling.piece.y.ceil(), 0, 0);
        }
        true
    }

    /// Lowers the piece by any distance. Returns false if it came to rest first.
    fn lower_by(&mut self, mut rows: f64) -> bool {
        let row = self.falling.piece.y.ceil();
        while rows > 0.0 && self.lower(rows.min(1.0)) {
            rows -= rows.min(1.0);
        }
        if self.is_down(Command::Fall) && self.falling.piece.y.ceil() > row {
            self.note(Action::SoftDrop { bottom: self.board.bottom_of(self.falling.piece) });
        }
        rows <= 0.0
    }

    fn land_at_20g(&mut self) {
        let (gravity, height) = (self.gravity.value, f64::from(self.rules.height));
        let by_gravity = gravity > height && self.rules.may_be_20g;
        let by_soft_drop = self.is_down(Command::Fall)
            && self.handling.prefers_soft_drop
            && self.handling.soft_drop_factor().is_none_or(|factor| gravity * factor > height);
        if !self.rules.is_old && (by_gravity || by_soft_drop) {
            self.lower_by(f64::INFINITY);
        }
    }

    pub(super) fn hard_drop(&mut self) {
        while self.lower(1.0) {}
        self.lock();
    }

    pub(super) fn fall_for(&mut self, frames: f64) {
        self.safe_lock = self.safe_lock.saturating_sub(1);
        let mut rows = self.gravity.value * frames;
        if self.is_down(Command::Fall) {
            let faster = |factor: f64| (rows * factor).max(0.05 * factor);
            rows = self.handling.soft_drop_factor().map_or(400.0 * frames, faster);
        }
        let must_lock = self.is_out_of_resets() && self.is_resting();
        let excess =
            self.falling.rotations.min(63).saturating_sub(self.rules.lock_resets + SPARE_ROTATIONS);
        if !must_lock && self.lower_by(rows + 0.5 * frames * f64::from(excess)) {
            return;
        }
        self.falling.rested_frames += frames;
        if self.falling.rested_frames > self.rules.lock_frames.into() || self.is_out_of_resets() {
            self.safe_lock = if self.handling.has_safe_lock { SAFE_LOCK_STEPS } else { 0 };
            self.lock();
        }
    }
}

fn quarter_turns(rotation: Command) -> usize {
    match rotation {
        Command::Cw => 1,
        Command::Flip => 2,
        _ => 3,
    }
}
