//! Where a piece spawns.

use serde::{Deserialize, Serialize};

use super::{Piece, Pose, Rotation, Rules, piece::pivot};
use crate::{
    board::Field,
    piece::Shape,
    text::ron_file::{FieldError, check_range},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Spawn {
    #[default]
    Centred,
    PivotIn(i32),
    Above,
    /// Centred, with its bottom in this row.
    InRow(i32),
}

/// Options for the moment when a piece spawns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct SpawnRules {
    /// IRS and IHS: whether a rotation or a hold sent during the spawn delay applies to the new
    /// piece.
    pub turn: bool,
    pub hold: bool,
    pub blocked: Blocked,
    /// How far the piece has already fallen through its first row.
    pub head_start_percent: u32,
    /// The frame on which the game's first piece first falls. With 0 it falls like any other.
    pub first_fall_frames: u32,
}

/// What happens when a piece spawns overlapping the stack.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Blocked {
    #[default]
    Ends,
    /// Straight after a clear, it is raised until it fits.
    Rises,
    /// It stays in play, and the game ends only if it locks while overlapping.
    Stays,
}

impl Rules {
    /// Whether `shape` can spawn on an empty board.
    pub(crate) fn has_room_for(&self, shape: &Shape) -> bool {
        let (shape, board) = (self.spawn_shape(*shape), self.board);
        let rows = match self.spawn {
            Spawn::Above => board.hidden,
            Spawn::InRow(row) => board.hidden + row + 1,
            Spawn::Centred | Spawn::PivotIn(_) => board.height,
        };
        shape.width() <= board.width && shape.height() <= rows
    }

    pub(super) fn check_spawn(&self) -> Result<(), FieldError> {
        check_range("entry.head_start_percent", self.entry.head_start_percent, 0..=99)?;
        check_range("entry.first_fall_frames", self.entry.first_fall_frames, 0..=2400)?;
        if self.endless && self.entry.blocked == Blocked::Stays {
            let cause = "an endless game wipes the board when a piece is blocked, so none `stays`";
            return Err(FieldError::new("endless", cause));
        }
        match self.spawn {
            Spawn::PivotIn(column) => check_range("appear", column, 0..=self.board.width - 1),
            Spawn::InRow(row) => {
                check_range("appear", row, -self.board.hidden..=self.board.height - 1)
            }
            Spawn::Centred | Spawn::Above => Ok(()),
        }
    }
}

impl Piece {
    /// The spawn pose, before any first step down.
    pub(crate) fn spawn_pose(&self, rules: &Rules) -> Pose {
        let (shape, board) = (self.dealt(), &rules.board);
        let (spare, top) = (board.width - shape.width(), board.height - shape.height());
        let (x, y) = match rules.spawn {
            Spawn::Centred => (spare / 2, top),
            Spawn::PivotIn(column) => (column - pivot(&shape).0, top),
            Spawn::Above => (spare / 2, board.height),
            Spawn::InRow(row) => (spare / 2, board.height - 1 - row),
        };
        Pose {
            x: (x + i32::from(self.offset.0)).min(spare).max(0),
            y: (y + i32::from(self.offset.1)).min(top + board.hidden).max(0),
            orientation: self.first_orientation.into(),
        }
    }

    /// The pose in which the piece enters play, or `None` if it overlaps the stack.
    ///
    /// The initial rotation `turn` gets no kicks, and is ignored if it is blocked.
    pub(crate) fn spawn(
        &self,
        rules: &Rules,
        field: &Field,
        turn: Option<Rotation>,
    ) -> Option<Pose> {
        let (usual, fits) = (self.spawn_pose(rules), |pose: &Pose| self.fits(field, *pose));
        let turned = turn.map(|rotation| self.turned(usual, rotation)).filter(fits);
        let pose = turned.or_else(|| Some(usual).filter(fits))?;
        let lower = pose.moved(0, -1);
        Some(if rules.spawn == Spawn::Above && fits(&lower) { lower } else { pose })
    }

    /// The pose of a piece whose spawn is blocked, if the mode lets it enter anyway.
    pub(crate) fn spawn_blocked(
        &self,
        rules: &Rules,
        field: &Field,
        after_clear: bool,
    ) -> Option<Pose> {
        let usual = self.spawn_pose(rules);
        match rules.entry.blocked {
            Blocked::Rises if after_clear => (1..field.height())
                .map(|up| usual.moved(0, up))
                .find(|pose| self.fits(field, *pose)),
            Blocked::Stays => Some(usual),
            Blocked::Ends | Blocked::Rises => None,
        }
    }
}
