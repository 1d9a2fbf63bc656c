//! A quick test of whether a piece gets to a column before it lands, for the pieces that a search
//! looks ahead to.

use super::HandSpeed;
use crate::{
    board::{Field, WIDEST},
    bot::successors::Child,
    rules::{Piece, Pose, Rotation, Rules},
};

/// For each column, the highest stack that the piece passes over.
type Clearance = [i8; WIDEST];

/// The paths of one piece to each orientation and column of an empty board.
pub(in crate::bot) struct Sweeps {
    /// Indexed by the first orientation that looks the same, and by the column.
    paths: [[Option<Clearance>; WIDEST]; 4],
}

impl Sweeps {
    /// `twins` has the first orientation that looks the same as each.
    pub(in crate::bot) fn new(
        piece: &Piece,
        twins: [usize; 4],
        rules: &Rules,
        speed: &HandSpeed,
    ) -> Self {
        let board = rules.board;
        let field = Field::new(board.width, board.height + board.hidden);
        let mut sweeps = Self { paths: [[None; WIDEST]; 4] };
        let turnings =
            [(Rotation::Cw, 0), (Rotation::Cw, 1), (Rotation::Ccw, 1), (Rotation::Cw, 2)];
        for ((rotation, turns), dx) in turnings.into_iter().flat_map(|own| [(own, -1), (own, 1)]) {
            for shifts in 0..board.width as u64 {
                let path = Path { piece, rules, field: &field, speed };
                let Some((pose, clearance)) = path.follow((rotation, turns), (dx, shifts)) else {
                    break;
                };
                sweeps.paths[twins[pose.orientation]][pose.x as usize].get_or_insert(clearance);
            }
        }
        sweeps
    }

    /// Whether the piece gets above the child's place. A tuck from there is taken to be possible.
    pub(in crate::bot) fn allows(&self, field: &Field, child: Child) -> bool {
        self.paths[usize::from(child.shape)][usize::from(child.x)].is_some_and(|clearance| {
            let above = field.columns().iter().zip(clearance).map(|(column, rows)| column >> rows);
            above.fold(0, |all, squares| all | squares) == 0
        })
    }
}

struct Path<'a> {
    piece: &'a Piece,
    rules: &'a Rules,
    field: &'a Field,
    speed: &'a HandSpeed,
}

impl Path<'_> {
    /// Rotates and shifts at the same time. `None` if a wall or the floor is in the way.
    fn follow(
        &self,
        (rotation, turns): (Rotation, u64),
        (dx, shifts): (i32, u64),
    ) -> Option<(Pose, Clearance)> {
        let (mut pose, mut clearance, mut fallen) =
            (self.piece.spawn_pose(self.rules), [63; WIDEST], 0);
        self.sweep(pose, &mut clearance)?;
        for tap in 0..turns.max(shifts) {
            let rows = self.speed.rows_after(self.speed.timing.shift_at(tap));
            pose = pose.moved(0, std::mem::replace(&mut fallen, rows) - rows);
            self.sweep(pose, &mut clearance)?;
            pose = pose.moved(if tap < shifts { dx } else { 0 }, 0);
            self.sweep(pose, &mut clearance)?;
            if tap < turns {
                pose = self.piece.rotate(self.rules, self.field, pose, rotation, true)?.pose;
                self.sweep(pose, &mut clearance)?;
            }
        }
        Some((pose, clearance))
    }

    fn sweep(&self, pose: Pose, clearance: &mut Clearance) -> Option<()> {
        self.piece.fits(self.field, pose).then(|| {
            for (x, y) in self.piece.shapes[pose.orientation].cells() {
                let rows = &mut clearance[(pose.x + x) as usize];
                *rows = (*rows).min((pose.y + y) as i8);
            }
        })
    }
}
