//! How a piece appears and turns.

use super::{RotationSystem, Rules, Spawn};
use crate::{
    board::{Field, Placement, Spin},
    command::Command,
    piece::{Shape, Tetromino},
};

/// Where a piece is: its shape's bottom left corner, with y up, and its orientation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pose {
    pub x: i32,
    pub y: i32,
    /// Quarter turns clockwise from lying flat.
    pub orientation: usize,
}

impl Pose {
    pub(crate) fn moved(self, dx: i32, dy: i32) -> Self {
        Self { x: self.x + dx, y: self.y + dy, ..self }
    }
}

/// The value is the number of quarter turns clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rotation {
    Cw = 1,
    Flip = 2,
    Ccw = 3,
}

impl Rotation {
    pub(crate) const ALL: [Self; 3] = [Self::Cw, Self::Ccw, Self::Flip];

    pub(crate) fn command(self) -> Command {
        match self {
            Self::Cw => Command::Cw,
            Self::Flip => Command::Flip,
            Self::Ccw => Command::Ccw,
        }
    }

    pub(crate) fn of(command: Command) -> Option<Self> {
        Self::ALL.into_iter().find(|rotation| rotation.command() == command)
    }

    pub(crate) fn after(self, orientation: usize) -> usize {
        (orientation + self as usize) % 4
    }
}

/// One place that a turn tries: how far the shape's corner moves.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Kick {
    pub dx: i32,
    pub dy: i32,
    /// Whether its kick points up.
    pub climbs: bool,
    /// Whether it is the last kick of an SRS quarter turn, which makes any T-spin full.
    pub is_last_resort: bool,
}

/// A turn that succeeded.
pub(crate) struct Rotated {
    pub pose: Pose,
    pub climbed: bool,
    pub spin: Option<Spin>,
}

type KickTable = [[(i8, i8); 5]; 4];

/// Clockwise from each state. The turn back uses the same, negated.
const SRS_KICKS: KickTable = [
    [(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)],
    [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
    [(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)],
    [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
];
const SRS_BAR_KICKS: KickTable = [
    [(0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)],
    [(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)],
    [(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)],
    [(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)],
];

/// A dealt shape, with all that a mode's rules need to turn it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Piece {
    pub shapes: [Shape; 4],
    /// Each shape's bottom left corner, within the frame that turns.
    corners: [(i8, i8); 4],
    first_orientation: u8,
    colour: u8,
    pub tetromino: Option<Tetromino>,
}

impl Piece {
    pub(crate) fn new(dealt: Shape, system: RotationSystem) -> Self {
        let shapes = dealt.flat().orientations();
        let first_orientation = shapes.iter().position(|shape| *shape == dealt).unwrap_or(0);
        let framed_orientation = if system == RotationSystem::Srs { 0 } else { first_orientation };
        let framed = &shapes[framed_orientation];
        let (side, mut corner) = if system == RotationSystem::Pivot {
            let (x, y) = pivot(framed);
            (1, (-x, -y))
        } else {
            boxed(framed)
        };
        let mut corners = [(0, 0); 4];
        if shapes[0] != shapes[1] {
            for orientation in
                (framed_orientation..framed_orientation + 4).map(|orientation| orientation % 4)
            {
                corners[orientation] = (corner.0 as i8, corner.1 as i8);
                corner = (corner.1, side - corner.0 - shapes[orientation].width());
            }
        }
        Self {
            shapes,
            corners,
            first_orientation: first_orientation as u8,
            colour: dealt.colour() as u8,
            tetromino: shapes[0].as_tetromino(),
        }
    }

    pub(crate) fn dealt(&self) -> Shape {
        self.shapes[usize::from(self.first_orientation)]
    }

    pub(crate) fn colour(&self) -> usize {
        self.colour.into()
    }

    pub(crate) fn corners(&self) -> [(i32, i32); 4] {
        self.corners.map(|(x, y)| (x.into(), y.into()))
    }

    #[inline(always)]
    pub(crate) fn fits(&self, field: &Field, pose: Pose) -> bool {
        field.fits(&self.shapes[pose.orientation], pose.x, pose.y)
    }

    pub(crate) fn landed(&self, field: &Field, pose: Pose) -> Pose {
        Pose { y: field.landing(&self.shapes[pose.orientation], pose.x, pose.y), ..pose }
    }

    pub(crate) fn placement(&self, rules: &Rules, pose: Pose, spin: Option<Spin>) -> Placement {
        Placement {
            shape: self.shapes[pose.orientation],
            x: pose.x as i8,
            y: pose.y as i8,
            visible: rules.board.height as u8,
            spin,
        }
    }

    /// Where it appears, before any first step down.
    pub(crate) fn spawn_pose(&self, rules: &Rules) -> Pose {
        let (shape, board) = (self.dealt(), &rules.board);
        let spare = board.width - shape.width();
        let (x, y) = match rules.spawn {
            Spawn::Centred => (spare / 2, board.height - shape.height()),
            Spawn::PivotIn(column) => {
                ((column - pivot(&shape).0).min(spare).max(0), board.height - shape.height())
            }
            Spawn::Above => (spare / 2, board.height),
        };
        Pose { x, y, orientation: self.first_orientation.into() }
    }

    /// Where its turn begins, or `None` if it overlaps where it would appear.
    pub(crate) fn spawn(&self, rules: &Rules, field: &Field) -> Option<Pose> {
        let pose = Some(self.spawn_pose(rules)).filter(|pose| self.fits(field, *pose))?;
        let lower = pose.moved(0, -1);
        Some(if rules.spawn == Spawn::Above && self.fits(field, lower) { lower } else { pose })
    }

    /// The places that a turn tries, in order, before any push back into the board.
    pub(crate) fn kicks<'a>(
        &'a self,
        rules: &'a Rules,
        from: usize,
        rotation: Rotation,
    ) -> impl Iterator<Item = Kick> + 'a {
        let to = rotation.after(from);
        let table = if self.tetromino == Some(Tetromino::I) { &SRS_BAR_KICKS } else { &SRS_KICKS };
        let is_srs = rules.rotation == RotationSystem::Srs && self.tetromino.is_some();
        let (standard, sign): (&[(i8, i8)], i8) = match rotation {
            Rotation::Cw if is_srs => (&table[from], 1),
            Rotation::Ccw if is_srs => (&table[to], -1),
            Rotation::Flip if is_srs => (&[(0, 0), (0, 1)], 1),
            _ => (&[(0, 0)], 1),
        };
        let kick = move |(x, y): (i8, i8), is_last_resort| Kick {
            dx: i32::from(self.corners[to].0 - self.corners[from].0 + x),
            dy: i32::from(self.corners[to].1 - self.corners[from].1 + y),
            climbs: y > 0,
            is_last_resort,
        };
        let mirror = if rotation == Rotation::Ccw { -1 } else { 1 };
        let own_kicks = rules.kicks.iter().filter(move |_| !is_srs);
        let own = own_kicks.map(move |&(x, y)| kick((x * mirror, y), false));
        standard
            .iter()
            .enumerate()
            .map(move |(index, &(x, y))| kick((x * sign, y * sign), index == 4))
            .chain(own.filter(move |kick| self.overlaps_itself(from, to, kick)))
    }

    /// A kick that keeps one square in place cannot carry the piece through a wall.
    fn overlaps_itself(&self, from: usize, to: usize, kick: &Kick) -> bool {
        self.shapes[to].cells().any(|(x, y)| {
            let column = self.shapes[from].columns().get((x + kick.dx) as usize);
            (0..16).contains(&(y + kick.dy))
                && column.is_some_and(|bits| bits >> (y + kick.dy) & 1 == 1)
        })
    }

    /// Turns it, unless every attempt is blocked.
    pub(crate) fn rotate(
        &self,
        rules: &Rules,
        field: &Field,
        from: Pose,
        rotation: Rotation,
        may_climb: bool,
    ) -> Option<Rotated> {
        let orientation = rotation.after(from.orientation);
        let (rightmost, highest) = (
            field.width() - self.shapes[orientation].width(),
            field.height() - self.shapes[orientation].height(),
        );
        self.kicks(rules, from.orientation, rotation).find_map(|kick| {
            let (x, y) = (from.x + kick.dx, from.y + kick.dy);
            let pose = match rules.rotation {
                RotationSystem::Boxed => {
                    Pose { x: x.min(rightmost).max(0), y: y.min(highest).max(0), orientation }
                }
                RotationSystem::Pivot => Pose { x, y: y.min(highest), orientation },
                RotationSystem::Srs => Pose { x, y, orientation },
            };
            let climbed = kick.climbs || pose.y > y;
            ((may_climb || !climbed) && self.fits(field, pose)).then(|| {
                let spin = self.can_spin(rules).then(|| spin_at(field, pose, kick.is_last_resort));
                Rotated { pose, climbed, spin: spin.flatten() }
            })
        })
    }

    pub(crate) fn can_spin(&self, rules: &Rules) -> bool {
        self.tetromino == Some(Tetromino::T) && rules.scoring.has_spins()
    }

    /// The squares diagonal to a T's centre, from its shape's corner: first the two it points to.
    pub(crate) fn spin_corners(orientation: usize) -> [(i32, i32); 4] {
        const CENTRES: [(i32, i32); 4] = [(1, 0), (0, 1), (1, 1), (1, 1)];
        const CLOCKWISE: [(i32, i32); 4] = [(-1, 1), (1, 1), (1, -1), (-1, -1)];
        std::array::from_fn(|index| {
            let (dx, dy) = CLOCKWISE[(orientation + index) % 4];
            (CENTRES[orientation].0 + dx, CENTRES[orientation].1 + dy)
        })
    }
}

fn spin_at(field: &Field, pose: Pose, by_last_resort: bool) -> Option<Spin> {
    let solid =
        Piece::spin_corners(pose.orientation).map(|(x, y)| field.is_solid(pose.x + x, pose.y + y));
    let is_full = by_last_resort || (solid[0] && solid[1]);
    (solid.iter().filter(|&&solid| solid).count() >= 3).then_some(if is_full {
        Spin::Full
    } else {
        Spin::Mini
    })
}

/// The number of squares, and the sums of their coordinates.
fn mass(shape: &Shape) -> (i32, i32, i32) {
    shape.cells().fold((0, 0, 0), |(size, sum_x, sum_y), (x, y)| (size + 1, sum_x + x, sum_y + y))
}

/// The square nearest the centre of mass; of equals the highest, then the leftmost.
fn pivot(shape: &Shape) -> (i32, i32) {
    let (size, sum_x, sum_y) = mass(shape);
    let distance =
        |&(x, y): &(i32, i32)| ((x * size - sum_x).pow(2) + (y * size - sum_y).pow(2), -y, x);
    shape.cells().min_by_key(distance).unwrap_or_default()
}

/// The side of the smallest square box, and the corner that best centres the shape's mass in it.
fn boxed(shape: &Shape) -> (i32, (i32, i32)) {
    let (size, sum_x, sum_y) = mass(shape);
    let side = shape.width().max(shape.height());
    let off_centre = |sum: i32, offset: i32| (2 * (sum + offset * size) - (side - 1) * size).abs();
    let x = (0..=side - shape.width()).min_by_key(|&x| (off_centre(sum_x, x), x));
    let y = (0..=side - shape.height()).min_by_key(|&y| (off_centre(sum_y, y), -y));
    (side, (x.unwrap_or(0), y.unwrap_or(0)))
}
