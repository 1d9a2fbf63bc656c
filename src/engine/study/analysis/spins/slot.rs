//! What a spin needs of the squares around its piece.

use crate::{
    board::{Field, WIDEST},
    piece::Shape,
    rules::{Mode, Piece, Pose, Rotation},
    study::tile::Tile,
};

/// A piece, with its turns in reverse.
pub(super) struct Spinner {
    piece: Piece,
    spins_by_corners: bool,
    spins_if_immobile: bool,
    /// For each orientation, the poses that a turn could come from, relative to where it ends. `None`
    /// if the mode also pushes pieces back inside the walls.
    sources: Option<[Vec<Pose>; 4]>,
    spawn_row: i32,
}

impl Spinner {
    pub(super) fn new(mode: &Mode, shape: Shape) -> Self {
        let (rules, piece) = (mode.rules(), mode.piece(shape));
        let mut sources: [Vec<Pose>; 4] = Default::default();
        for rotation in Rotation::ALL.into_iter().filter(|turn| rules.allows(turn.command())) {
            for orientation in 0..4 {
                let kicks = piece.kicks(rules, orientation, rotation);
                sources[rotation.after(orientation)].extend(kicks.map(|kick| Pose {
                    x: -kick.dx,
                    y: -kick.dy,
                    orientation,
                }));
            }
        }
        Self {
            spins_by_corners: piece.spins_by_corners(rules),
            spins_if_immobile: piece.immobile_spin(rules).is_some(),
            sources: (!rules.rotation.pushes()).then_some(sources),
            spawn_row: piece.spawn_pose(rules).y,
            piece,
        }
    }

    pub(super) fn can_spin(&self) -> bool {
        self.spins_by_corners || self.spins_if_immobile
    }

    /// The most rows that it can span.
    pub(super) fn length(&self) -> u32 {
        self.piece.shapes[0].width().max(self.piece.shapes[0].height()) as u32
    }

    fn poses(&self, tile: &Tile) -> impl Iterator<Item = Pose> {
        let (x, y) = (tile.x.into(), tile.rows.trailing_zeros() as i32);
        let orientations = (0..4).filter(|&at| self.piece.shapes[at] == tile.shape);
        orientations.map(move |orientation| Pose { x, y, orientation })
    }

    /// Squares of which one must still be filled before a turn into `slot` is a spin. `None` if
    /// none must.
    pub(super) fn lacking(&self, field: &Field, slot: &Tile) -> Option<Vec<(i32, i32)>> {
        let (pose, mut lacking) = (self.poses(slot).next()?, Vec::new());
        if self.spins_by_corners {
            let corners =
                Piece::spin_corners(pose.orientation).map(|(x, y)| (pose.x + x, pose.y + y));
            lacking.extend(corners.into_iter().filter(|&(x, y)| !field.is_solid(x, y)));
            if lacking.len() < 2 {
                return None;
            }
        }
        if self.spins_if_immobile {
            let mut shifts = [(0, 1), (-1, 0), (1, 0)].into_iter();
            let (dx, dy) = shifts.find(|&(dx, dy)| self.piece.fits(field, pose.moved(dx, dy)))?;
            lacking.extend(slot.cells().map(|(x, y)| (x + dx, y + dy)));
        }
        Some(lacking)
    }

    /// False only if the piece could not get to `tile` even if it could choose any kick. More squares
    /// on the board cannot change that.
    pub(super) fn may_reach(&self, field: &Field, tile: &Tile, by_turn: bool) -> bool {
        let Some(sources) = &self.sources else { return true };
        let turns =
            |to: Pose| sources[to.orientation].iter().map(move |from| from.moved(to.x, to.y));
        let mut open = match by_turn {
            true => Vec::from_iter(self.poses(tile).flat_map(turns)),
            false => Vec::from_iter(self.poses(tile)),
        };
        let (sky, mut seen) = (field.stack_height().min(self.spawn_row - 1), [[0_u64; WIDEST]; 4]);
        while let Some(pose) = open.pop() {
            if !self.piece.fits(field, pose)
                || seen[pose.orientation][pose.x as usize] >> pose.y & 1 == 1
            {
                continue;
            }
            if pose.y >= sky {
                return true;
            }
            seen[pose.orientation][pose.x as usize] |= 1 << pose.y;
            open.extend(turns(pose).chain([pose.moved(-1, 0), pose.moved(1, 0), pose.moved(0, 1)]));
        }
        false
    }
}
