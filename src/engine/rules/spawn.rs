//! Where a piece appears.

use serde::{Deserialize, Serialize};

use super::{Piece, Pose, Rotation, Rules, piece::pivot};
use crate::{
    board::Field,
    piece::Shape,
    text::ron_file::{FieldError, check_range},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Spawn {
    #[default]
    Centred,
    PivotIn(i32),
    Above,
    /// Centred, with its bottom in this row.
    InRow(i32),
}

/// What else happens as a piece appears.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Entry {
    /// Whether a turn, or a hold, that came during the delay is carried out first.
    pub turn: bool,
    pub hold: bool,
    pub blocked: Blocked,
    /// How much of its first row it has already fallen.
    pub head_start_percent: u32,
    /// The frame on which the game's first piece first falls, if that is not as usual.
    pub first_fall_frames: u32,
}

/// What becomes of a piece that overlaps where it appears.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Blocked {
    #[default]
    Ends,
    /// Straight after a clear, it is raised until it fits.
    Rises,
    /// It is in play, and the game ends only if it locks while it overlaps.
    Stays,
}

impl Rules {
    /// Whether `shape` can appear on an empty board.
    pub fn has_room_for(&self, shape: &Shape) -> bool {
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
    /// Where it appears, before any first step down.
    pub fn spawn_pose(&self, rules: &Rules) -> Pose {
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

    /// Where its turn begins, or `None` if it overlaps where it would appear.
    ///
    /// A `turn` has no kicks, and is left out if it is blocked.
    pub fn spawn(&self, rules: &Rules, field: &Field, turn: Option<Rotation>) -> Option<Pose> {
        let (usual, fits) = (self.spawn_pose(rules), |pose: &Pose| self.fits(field, *pose));
        let turned = turn.map(|rotation| self.turned(usual, rotation)).filter(fits);
        let pose = turned.or_else(|| Some(usual).filter(fits))?;
        let lower = pose.moved(0, -1);
        Some(if rules.spawn == Spawn::Above && fits(&lower) { lower } else { pose })
    }

    /// Where it begins all the same, in a mode that lets a blocked piece on.
    pub fn spawn_blocked(&self, rules: &Rules, field: &Field, after_clear: bool) -> Option<Pose> {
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
