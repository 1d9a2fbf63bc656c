//! Where the search for a piece's places begins.

use super::Moves;
use crate::{
    board::Field,
    game::Surrogate,
    rules::{MAX_UP_KICKS, Pose},
};

#[derive(Clone, Copy, PartialEq)]
pub(in crate::bot) enum Start {
    /// Where the piece spawns. It has no places if it overlaps the stack there.
    Spawn,
    /// A pose, which may overlap the stack, and how many upward kicks are left.
    At(Pose, u32),
    /// Everywhere above the stack. Over a low stack this gives the same result as `Spawn`, but
    /// faster.
    Sky,
}

impl Start {
    pub(super) fn of(surrogate: &Surrogate) -> Self {
        Self::At(surrogate.pose, surrogate.up_kicks_left())
    }

    #[inline(always)]
    pub(super) fn up_kicks_left(self) -> u32 {
        if let Self::At(_, left) = self { left } else { MAX_UP_KICKS }
    }
}

impl Moves {
    /// The start of a piece that has not spawned yet. Some modes let a blocked piece enter anyway.
    pub(in crate::bot) fn spawn_start(&self, field: &Field, after_clear: bool) -> Start {
        if self.piece.fits(field, self.spawn) {
            return Start::Spawn;
        }
        let pose = self.piece.spawn_blocked(self.mode.rules(), field, after_clear);
        pose.filter(|pose| !self.must_fall || self.piece.fits(field, pose.moved(0, -1)))
            .map_or(Start::Spawn, |pose| Start::At(pose, MAX_UP_KICKS))
    }

    /// Uses the faster `Spawn` start for a piece that has not moved since it spawned.
    pub(super) fn plainest(&self, start: Start, field: &Field) -> Start {
        let entered = self.spawn.moved(0, -i32::from(self.steps_in));
        let is_fresh = start == Start::At(entered, MAX_UP_KICKS)
            && self.piece.fits(field, self.spawn)
            && self.piece.fits(field, entered)
            && (!self.must_fall || self.piece.fits(field, entered.moved(0, -1)));
        if is_fresh { Start::Spawn } else { start }
    }
}
