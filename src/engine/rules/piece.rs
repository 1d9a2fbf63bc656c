//! How a piece rotates.

use super::{Rotation, RotationSystem, Rules};
use crate::{
    board::{Field, Placement, Spin},
    piece::{Shape, Tetromino},
};

/// The most upward kicks that one piece may use.
pub(crate) const MAX_UP_KICKS: u32 = 15;

/// Where a piece is: its shape's bottom left corner, with y up, and its orientation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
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

/// One offset that a rotation tries: how far the shape's corner moves.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Kick {
    pub dx: i32,
    pub dy: i32,
    /// Whether the kick moves the piece up.
    pub goes_up: bool,
    /// Whether it is the last kick of an SRS quarter turn, which makes any T-spin full.
    pub is_last_resort: bool,
}

/// The result of a successful rotation.
pub(crate) struct Rotated {
    pub pose: Pose,
    pub kicked_up: bool,
    pub spin: Option<Spin>,
}

/// A shape with everything needed to rotate it under a mode's rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Piece {
    pub shapes: [Shape; 4],
    /// Each orientation's bottom left corner within the rotation box.
    corners: [(i8, i8); 4],
    /// The middle of that box, rounded down.
    middle: (i8, i8),
    /// The index of the kick table for a rotation of one, two and three quarters clockwise.
    tables: [Option<u16>; 3],
    /// The orientation that the tables call the first state.
    first_state: u8,
    pub(super) first_orientation: u8,
    pub(super) offset: (i8, i8),
    pub has_centre_rule: bool,
    colour: u8,
    pub tetromino: Option<Tetromino>,
}

impl Piece {
    pub(crate) fn new(dealt: Shape, rules: &Rules) -> Self {
        let shapes = dealt.flat().orientations();
        let tables = Vec::from_iter(rules.tables_for(shapes));
        let states =
            tables.iter().map(|(_, table)| &table.states).find(|states| !states.is_empty());
        let dealt = states.map_or(dealt, |states| states[0].shape);
        let first_orientation = shapes.iter().position(|shape| *shape == dealt).unwrap_or(0);
        let first_state =
            if rules.rotation.pushes() || states.is_some() { first_orientation } else { 0 };
        let (size, mut corners) = match states {
            Some(states) => {
                (states[0].size, std::array::from_fn(|state| states[state % states.len()].corner))
            }
            None => turning_box(&shapes[first_state], rules.rotation),
        };
        corners.rotate_right(first_state);
        let with_kicks = |rotation| {
            tables.iter().find(|(_, table)| !table.kicks(rotation).is_empty()).map(|found| found.0)
        };
        Self {
            shapes,
            corners,
            middle: ((size.0 - 1) / 2, (size.1 - 1) / 2),
            tables: [Rotation::Cw, Rotation::Flip, Rotation::Ccw].map(with_kicks),
            first_state: first_state as u8,
            first_orientation: first_orientation as u8,
            offset: tables.iter().find_map(|(_, table)| table.offset).unwrap_or_default(),
            has_centre_rule: tables.iter().find_map(|(_, table)| table.centre_column) == Some(true),
            colour: dealt.colour() as u8,
            tetromino: shapes[0].as_tetromino(),
        }
    }

    /// The shape in its spawn orientation.
    pub(crate) fn dealt(&self) -> Shape {
        self.shapes[usize::from(self.first_orientation)]
    }

    pub(crate) fn colour(&self) -> usize {
        self.colour.into()
    }

    pub(crate) fn corners(&self) -> [(i32, i32); 4] {
        self.corners.map(|(x, y)| (x.into(), y.into()))
    }

    /// Where the middle of its box is.
    pub(crate) fn middle(&self, pose: Pose) -> (i32, i32) {
        let corner = self.corners[pose.orientation];
        (pose.x + i32::from(self.middle.0 - corner.0), pose.y + i32::from(self.middle.1 - corner.1))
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

    /// The pose after a rotation without a kick.
    pub(crate) fn turned(&self, from: Pose, rotation: Rotation) -> Pose {
        let Kick { dx, dy, .. } = self.kick(from.orientation, rotation, (0, 0), false);
        Pose { orientation: rotation.after(from.orientation), ..from.moved(dx, dy) }
    }

    fn kick(
        &self,
        from: usize,
        rotation: Rotation,
        (x, y): (i8, i8),
        is_last_resort: bool,
    ) -> Kick {
        let (from, to) = (self.corners[from], self.corners[rotation.after(from)]);
        let (dx, dy) = ((to.0 - from.0 + x).into(), (to.1 - from.1 + y).into());
        Kick { dx, dy, goes_up: y > 0, is_last_resort }
    }

    /// The offsets that a rotation tries, in order, before any push back into the board.
    pub(crate) fn kicks<'a>(
        &'a self,
        rules: &'a Rules,
        from: usize,
        rotation: Rotation,
    ) -> impl Iterator<Item = Kick> + 'a {
        let in_place = self.kick(from, rotation, (0, 0), false);
        std::iter::once(in_place).chain(self.kicks_if_blocked(rules, from, rotation))
    }

    /// The kicks from the piece's table, or else the mode's `kicks`.
    fn kicks_if_blocked<'a>(
        &'a self,
        rules: &'a Rules,
        from: usize,
        rotation: Rotation,
    ) -> impl Iterator<Item = Kick> + 'a {
        let listed = self.tables[rotation as usize - 1].map(|number| {
            let lists = rules.table(number).kicks(rotation);
            &lists[(from + 4 - usize::from(self.first_state)) % lists.len()]
        });
        let mirror = if rotation == Rotation::Ccw { -1 } else { 1 };
        listed.unwrap_or(&rules.kicks).iter().enumerate().filter_map(move |(index, &(x, y))| {
            if listed.is_some() {
                let is_last_resort = index == 3 && rotation != Rotation::Flip && rules.upgrades(y);
                return Some(self.kick(from, rotation, (x, y), is_last_resort));
            }
            let kick = self.kick(from, rotation, (x * mirror, y), false);
            self.overlaps_itself(from, rotation.after(from), &kick).then_some(kick)
        })
    }

    /// Whether the piece still covers one of its old squares. Such a kick cannot tunnel through a
    /// wall.
    fn overlaps_itself(&self, from: usize, to: usize, kick: &Kick) -> bool {
        self.shapes[to].cells().any(|(x, y)| {
            let column = self.shapes[from].columns().get((x + kick.dx) as usize);
            (0..16).contains(&(y + kick.dy))
                && column.is_some_and(|bits| bits >> (y + kick.dy) & 1 == 1)
        })
    }

    /// The centre-column rule of ARS: a horizontal piece may not kick if its first blocked square,
    /// in reading order, is in the middle column.
    fn is_blocked_at_centre(&self, field: &Field, from: Pose, rotation: Rotation) -> bool {
        let (lying, to) = (&self.shapes[from.orientation], self.turned(from, rotation));
        let squares = self.shapes[to.orientation].cells().map(|(x, y)| (to.x + x, to.y + y));
        let blocked = squares.filter(|&(x, y)| y >= field.height() || field.is_solid(x, y));
        lying.width() > lying.height()
            && blocked.min_by_key(|&(x, y)| (-y, x)).is_some_and(|(x, _)| x == self.middle(to).0)
    }

    /// Rotates the piece, or returns `None` if every kick is blocked.
    pub(crate) fn rotate(
        &self,
        rules: &Rules,
        field: &Field,
        from: Pose,
        rotation: Rotation,
        may_kick_up: bool,
    ) -> Option<Rotated> {
        let orientation = rotation.after(from.orientation);
        let (rightmost, highest) = (
            field.width() - self.shapes[orientation].width(),
            field.height() - self.shapes[orientation].height(),
        );
        let attempt = |kick: Kick| {
            let (x, y) = (from.x + kick.dx, from.y + kick.dy);
            let pose = match rules.rotation {
                RotationSystem::Boxed => {
                    Pose { x: x.min(rightmost).max(0), y: y.min(highest).max(0), orientation }
                }
                RotationSystem::Pivot => Pose { x, y: y.min(highest), orientation },
                _ => Pose { x, y, orientation },
            };
            let kicked_up = kick.goes_up || pose.y > y;
            ((may_kick_up || !kicked_up) && self.fits(field, pose)).then(|| Rotated {
                pose,
                kicked_up,
                spin: self.spin_at(rules, field, pose, kick.is_last_resort),
            })
        };
        attempt(self.kick(from.orientation, rotation, (0, 0), false)).or_else(|| {
            if self.has_centre_rule && self.is_blocked_at_centre(field, from, rotation) {
                return None;
            }
            self.kicks_if_blocked(rules, from.orientation, rotation).find_map(attempt)
        })
    }
}

/// For a piece without drawn states: the size of its rotation box, and its corner in each
/// orientation.
fn turning_box(first: &Shape, system: RotationSystem) -> ((i8, i8), [(i8, i8); 4]) {
    let (side, mut corner) = if system == RotationSystem::Pivot {
        let (x, y) = pivot(first);
        (1, (-x, -y))
    } else {
        boxed(first)
    };
    let (shapes, mut corners) = (first.orientations(), [(0, 0); 4]);
    if shapes[0] != shapes[1] {
        for (kept, shape) in corners.iter_mut().zip(shapes) {
            *kept = (corner.0 as i8, corner.1 as i8);
            corner = (corner.1, side - corner.0 - shape.width());
        }
    }
    ((side as i8, side as i8), corners)
}

/// The number of squares, and the sums of their coordinates.
fn mass(shape: &Shape) -> (i32, i32, i32) {
    shape.cells().fold((0, 0, 0), |(size, sum_x, sum_y), (x, y)| (size + 1, sum_x + x, sum_y + y))
}

/// The square nearest the centre of mass. Ties go to the highest, then the leftmost.
pub(super) fn pivot(shape: &Shape) -> (i32, i32) {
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
