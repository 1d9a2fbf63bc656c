//! Which rotations count as spins.

use serde::{Deserialize, Serialize};

use super::{Piece, Pose, Rules};
use crate::{
    board::{Field, Spin},
    piece::Tetromino,
};

/// Spins in addition to the three-corner T-spin.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Spins {
    /// The spin scored by a piece other than a T that rotates into a place that it cannot move
    /// from.
    pub immobile: Option<Spin>,
    pub immobile_t: Option<Spin>,
    /// Whether the last kick makes a T-spin full only if it points down.
    pub last_kick_down: bool,
}

impl Rules {
    pub(crate) fn has_spins(&self) -> bool {
        self.scoring.has_spins() || self.spins.is_some()
    }

    /// Whether the last kick, with vertical offset `y`, upgrades a mini T-spin to a full one.
    pub(super) fn upgrades(&self, y: i8) -> bool {
        y < 0 || self.spins.is_none_or(|spins| !spins.last_kick_down)
    }
}

impl Piece {
    pub(crate) fn spins_by_corners(&self, rules: &Rules) -> bool {
        self.tetromino == Some(Tetromino::T) && rules.has_spins()
    }

    /// The spin that this piece scores when it cannot move after a rotation. A piece like the O
    /// scores none.
    pub(crate) fn immobile_spin(&self, rules: &Rules) -> Option<Spin> {
        let spins = rules.spins.filter(|_| self.shapes[0] != self.shapes[1])?;
        if self.tetromino == Some(Tetromino::T) { spins.immobile_t } else { spins.immobile }
    }

    /// The four squares diagonal to a T's centre, relative to its corner. The two that it faces
    /// come first.
    pub(crate) fn spin_corners(orientation: usize) -> [(i32, i32); 4] {
        const CENTRES: [(i32, i32); 4] = [(1, 0), (0, 1), (1, 1), (1, 1)];
        const CLOCKWISE: [(i32, i32); 4] = [(-1, 1), (1, 1), (1, -1), (-1, -1)];
        std::array::from_fn(|index| {
            let (dx, dy) = CLOCKWISE[(orientation + index) % 4];
            (CENTRES[orientation].0 + dx, CENTRES[orientation].1 + dy)
        })
    }

    /// The spin scored by a rotation that ends at `pose`.
    #[inline]
    pub(super) fn spin_at(
        &self,
        rules: &Rules,
        field: &Field,
        pose: Pose,
        by_last_resort: bool,
    ) -> Option<Spin> {
        let by_corners =
            self.spins_by_corners(rules).then(|| corner_spin(field, pose, by_last_resort));
        let is_immobile = |_: &Spin| {
            let moves = [(0, 1), (-1, 0), (1, 0), (0, -1)];
            moves.into_iter().all(|(dx, dy)| !self.fits(field, pose.moved(dx, dy)))
        };
        by_corners.flatten().max(self.immobile_spin(rules).filter(is_immobile))
    }
}

fn corner_spin(field: &Field, pose: Pose, by_last_resort: bool) -> Option<Spin> {
    let solid =
        Piece::spin_corners(pose.orientation).map(|(x, y)| field.is_solid(pose.x + x, pose.y + y));
    let is_full = by_last_resort || (solid[0] && solid[1]);
    let spin = if is_full { Spin::Full } else { Spin::Mini };
    (solid.iter().filter(|&&solid| solid).count() >= 3).then_some(spin)
}
