//! How a piece appears and turns.

use super::{Appear, Rotation, Rules};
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
    pub state: usize,
}

impl Pose {
    pub(crate) fn moved(self, dx: i32, dy: i32) -> Self {
        Self { x: self.x + dx, y: self.y + dy, ..self }
    }
}

/// The value is the number of quarter turns clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Turn {
    Cw = 1,
    Flip = 2,
    Ccw = 3,
}

impl Turn {
    pub(crate) const ALL: [Self; 3] = [Self::Cw, Self::Ccw, Self::Flip];

    pub(crate) fn command(self) -> Command {
        match self {
            Self::Cw => Command::Cw,
            Self::Flip => Command::Flip,
            Self::Ccw => Command::Ccw,
        }
    }

    pub(crate) fn of(command: Command) -> Option<Self> {
        Self::ALL.into_iter().find(|turn| turn.command() == command)
    }

    pub(crate) fn state_after(self, state: usize) -> usize {
        (state + self as usize) % 4
    }
}

/// One place that a turn tries: how far the shape's corner moves.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Attempt {
    pub dx: i32,
    pub dy: i32,
    /// Whether its kick points up.
    pub climbs: bool,
    /// Whether it is the last kick of an SRS quarter turn, which makes any T-spin full.
    pub is_last_resort: bool,
}

/// A turn that succeeded.
pub(crate) struct Turned {
    pub pose: Pose,
    pub climbed: bool,
    pub spin: Option<Spin>,
}

type Kicks = [[(i8, i8); 5]; 4];

/// Clockwise from each state. The turn back uses the same, negated.
const SRS_KICKS: Kicks = [
    [(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)],
    [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
    [(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)],
    [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
];
const SRS_BAR_KICKS: Kicks = [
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
    first_state: u8,
    colour: u8,
    pub tetromino: Option<Tetromino>,
}

impl Piece {
    pub(crate) fn new(dealt: Shape, rotation: Rotation) -> Self {
        let shapes = dealt.flat().orientations();
        let first_state = shapes.iter().position(|shape| *shape == dealt).unwrap_or(0);
        let framed_state = if rotation == Rotation::Srs { 0 } else { first_state };
        let framed = &shapes[framed_state];
        let (side, mut corner) = if rotation == Rotation::Pivot {
            let (x, y) = pivot(framed);
            (1, (-x, -y))
        } else {
            boxed(framed)
        };
        let mut corners = [(0, 0); 4];
        if shapes[0] != shapes[1] {
            for state in (framed_state..framed_state + 4).map(|state| state % 4) {
                corners[state] = (corner.0 as i8, corner.1 as i8);
                corner = (corner.1, side - corner.0 - shapes[state].width());
            }
        }
        Self {
            shapes,
            corners,
            first_state: first_state as u8,
            colour: dealt.colour() as u8,
            tetromino: shapes[0].as_tetromino(),
        }
    }

    pub(crate) fn dealt(&self) -> Shape {
        self.shapes[usize::from(self.first_state)]
    }

    pub(crate) fn colour(&self) -> usize {
        self.colour.into()
    }

    pub(crate) fn corners(&self) -> [(i32, i32); 4] {
        self.corners.map(|(x, y)| (x.into(), y.into()))
    }

    pub(crate) fn fits(&self, field: &Field, pose: Pose) -> bool {
        field.fits(&self.shapes[pose.state], pose.x, pose.y)
    }

    pub(crate) fn landed(&self, field: &Field, pose: Pose) -> Pose {
        Pose { y: field.landing(&self.shapes[pose.state], pose.x, pose.y), ..pose }
    }

    pub(crate) fn placement(&self, rules: &Rules, pose: Pose, spin: Option<Spin>) -> Placement {
        Placement {
            shape: self.shapes[pose.state],
            x: pose.x as i8,
            y: pose.y as i8,
            visible: rules.board.height as u8,
            spin,
        }
    }

    /// Where it appears, before any first step down.
    pub(crate) fn entrance(&self, rules: &Rules) -> Pose {
        let (shape, board) = (self.dealt(), &rules.board);
        let spare = board.width - shape.width();
        let (x, y) = match rules.appear {
            Appear::Centred => (spare / 2, board.height - shape.height()),
            Appear::PivotIn(column) => {
                ((column - pivot(&shape).0).min(spare).max(0), board.height - shape.height())
            }
            Appear::Above => (spare / 2, board.height),
        };
        Pose { x, y, state: self.first_state.into() }
    }

    /// Where its turn begins, or `None` if it overlaps where it would appear.
    pub(crate) fn appear(&self, rules: &Rules, field: &Field) -> Option<Pose> {
        let pose = Some(self.entrance(rules)).filter(|pose| self.fits(field, *pose))?;
        let lower = pose.moved(0, -1);
        Some(if rules.appear == Appear::Above && self.fits(field, lower) { lower } else { pose })
    }

    /// The places that a turn tries, in order, before any push back into the board.
    pub(crate) fn attempts<'a>(
        &'a self,
        rules: &'a Rules,
        from: usize,
        turn: Turn,
    ) -> impl Iterator<Item = Attempt> + 'a {
        let to = turn.state_after(from);
        let table = if self.tetromino == Some(Tetromino::I) { &SRS_BAR_KICKS } else { &SRS_KICKS };
        let is_srs = rules.rotation == Rotation::Srs && self.tetromino.is_some();
        let (standard, sign): (&[(i8, i8)], i8) = match turn {
            Turn::Cw if is_srs => (&table[from], 1),
            Turn::Ccw if is_srs => (&table[to], -1),
            Turn::Flip if is_srs => (&[(0, 0), (0, 1)], 1),
            _ => (&[(0, 0)], 1),
        };
        let attempt = move |(x, y): (i8, i8), is_last_resort| Attempt {
            dx: i32::from(self.corners[to].0 - self.corners[from].0 + x),
            dy: i32::from(self.corners[to].1 - self.corners[from].1 + y),
            climbs: y > 0,
            is_last_resort,
        };
        let mirror = if turn == Turn::Ccw { -1 } else { 1 };
        let own_kicks = rules.kicks.iter().filter(move |_| !is_srs);
        let own = own_kicks.map(move |&(x, y)| attempt((x * mirror, y), false));
        standard
            .iter()
            .enumerate()
            .map(move |(index, &(x, y))| attempt((x * sign, y * sign), index == 4))
            .chain(own.filter(move |attempt| self.overlaps_itself(from, to, attempt)))
    }

    /// A kick that keeps one square in place cannot carry the piece through a wall.
    fn overlaps_itself(&self, from: usize, to: usize, attempt: &Attempt) -> bool {
        self.shapes[to].cells().any(|(x, y)| {
            let column = self.shapes[from].columns().get((x + attempt.dx) as usize);
            (0..16).contains(&(y + attempt.dy))
                && column.is_some_and(|bits| bits >> (y + attempt.dy) & 1 == 1)
        })
    }

    /// Turns it, unless every attempt is blocked.
    pub(crate) fn turn(
        &self,
        rules: &Rules,
        field: &Field,
        from: Pose,
        turn: Turn,
        may_climb: bool,
    ) -> Option<Turned> {
        let state = turn.state_after(from.state);
        let (rightmost, highest) = (
            field.width() - self.shapes[state].width(),
            field.height() - self.shapes[state].height(),
        );
        self.attempts(rules, from.state, turn).find_map(|attempt| {
            let (x, y) = (from.x + attempt.dx, from.y + attempt.dy);
            let pose = match rules.rotation {
                Rotation::Boxed => {
                    Pose { x: x.min(rightmost).max(0), y: y.min(highest).max(0), state }
                }
                Rotation::Pivot => Pose { x, y: y.min(highest), state },
                Rotation::Srs => Pose { x, y, state },
            };
            let climbed = attempt.climbs || pose.y > y;
            ((may_climb || !climbed) && self.fits(field, pose)).then(|| {
                let spin =
                    self.can_spin(rules).then(|| spin_at(field, pose, attempt.is_last_resort));
                Turned { pose, climbed, spin: spin.flatten() }
            })
        })
    }

    pub(crate) fn can_spin(&self, rules: &Rules) -> bool {
        self.tetromino == Some(Tetromino::T) && rules.scoring.has_spins()
    }

    /// The squares diagonal to a T's centre, from its shape's corner: first the two it points to.
    pub(crate) fn spin_corners(state: usize) -> [(i32, i32); 4] {
        const CENTRES: [(i32, i32); 4] = [(1, 0), (0, 1), (1, 1), (1, 1)];
        const CLOCKWISE: [(i32, i32); 4] = [(-1, 1), (1, 1), (1, -1), (-1, -1)];
        std::array::from_fn(|index| {
            let (dx, dy) = CLOCKWISE[(state + index) % 4];
            (CENTRES[state].0 + dx, CENTRES[state].1 + dy)
        })
    }
}

fn spin_at(field: &Field, pose: Pose, by_last_resort: bool) -> Option<Spin> {
    let solid =
        Piece::spin_corners(pose.state).map(|(x, y)| field.is_solid(pose.x + x, pose.y + y));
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
