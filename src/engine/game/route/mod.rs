//! The commands that take the falling piece to a placement.

mod search;
mod tuck;

use super::{PieceResult, Surrogate};
use crate::{
    board::{Field, Placement, Spin},
    command::{Command, Step},
    piece::Shape,
    rules::{Piece, Pose, Rotation, Rules},
};

/// The moves between one pose and the next. Only buffered input combines several.
#[derive(Clone, Copy, Default)]
struct Leg {
    rotation: Option<Rotation>,
    shift: i32,
    falls: bool,
}

#[derive(Clone, Copy)]
struct Finder<'a> {
    rules: &'a Rules,
    field: &'a Field,
    piece: &'a Piece,
    may_kick_up: bool,
    is_20g: bool,
    target: &'a Placement,
}

/// The steps that lock the piece at `target` with at least its spin, and the placement that
/// results.
pub(crate) fn route(
    rules: &Rules,
    field: &Field,
    surrogate: &Surrogate,
    target: &Placement,
) -> Option<(Vec<Step>, Placement)> {
    let finder = Finder {
        rules,
        field,
        piece: &surrogate.piece,
        may_kick_up: surrogate.may_kick_up(),
        is_20g: surrogate.is_20g,
        target,
    };
    let simulate = |legs: Vec<Leg>| finder.simulate(surrogate.clone(), &legs);
    if finder.is_there(surrogate.pose, surrogate.spin) {
        return simulate(Vec::new());
    }
    let is_above = |pose| finder.is_there(pose, None);
    let is_there = |pose, spin| finder.is_there(pose, spin);
    let straight = finder.straight(surrogate.pose, target.shape, target.x.into(), is_above);
    if let Some((legs, above)) = &straight
        && let Some(route) = finder.drop_from(surrogate, legs, *above)
    {
        return Some(route);
    }
    // Only the last search counts upward kicks. The others are faster, and their route is rejected
    // if it has too many.
    (straight.and_then(|(legs, _)| simulate(legs)))
        .or_else(|| simulate(finder.tuck(surrogate)?))
        .or_else(|| simulate(finder.shortest(surrogate, is_there)?.0))
        .or_else(|| simulate(finder.with_fewest_up_kicks(surrogate, is_there)?.0))
}

impl Finder<'_> {
    fn rotations(&self) -> impl Iterator<Item = Rotation> + Clone {
        Rotation::ALL.into_iter().filter(|rotation| self.rules.allows(rotation.command()))
    }

    fn can_shift(&self, dx: i32) -> bool {
        dx == 0 || self.rules.allows(shift_command(dx))
    }

    /// Whether a drop from `pose` lands on the target.
    fn is_there(&self, pose: Pose, spin: Option<Spin>) -> bool {
        let (x, y) = (i32::from(self.target.x), i32::from(self.target.y));
        pose.x == x
            && self.piece.shapes[pose.orientation] == self.target.shape
            && self.piece.landed(self.field, pose).y == y
            && spin.filter(|_| pose.y == y) >= self.target.spin
    }

    fn take(&self, pose: Pose, leg: Leg) -> Option<(Pose, Option<Spin>)> {
        self.take_noting_up_kick(pose, leg).map(|(pose, spin, _)| (pose, spin))
    }

    fn take_noting_up_kick(&self, mut pose: Pose, leg: Leg) -> Option<(Pose, Option<Spin>, bool)> {
        let (mut spin, mut kicked_up) = (None, false);
        if let Some(rotation) = leg.rotation {
            let turned =
                self.piece.rotate(self.rules, self.field, pose, rotation, self.may_kick_up)?;
            (pose, spin, kicked_up) = (turned.pose, turned.spin, turned.kicked_up);
        }
        if leg.shift != 0 {
            (pose, spin) = (
                Some(pose.moved(leg.shift, 0)).filter(|pose| self.piece.fits(self.field, *pose))?,
                None,
            );
        }
        if leg.falls && self.piece.fits(self.field, pose.moved(0, -1)) {
            (pose, spin) = (pose.moved(0, -1), None);
        }
        if self.is_20g && self.piece.fits(self.field, pose.moved(0, -1)) {
            (pose, spin) = (self.piece.landed(self.field, pose), None);
        }
        Some((pose, spin, kicked_up))
    }

    /// Rotates into `shape` and shifts to `x`. This is nearly always enough, and much faster than a
    /// search.
    fn straight(
        &self,
        from: Pose,
        shape: Shape,
        x: i32,
        will_do: impl Fn(Pose) -> bool,
    ) -> Option<(Vec<Leg>, Pose)> {
        let turnings =
            (1..4).flat_map(|times| self.rotations().map(move |rotation| (Some(rotation), times)));
        let gives_shape = |&(rotation, times): &(Option<Rotation>, usize)| {
            let quarters = rotation.map_or(0, |rotation| rotation.after(0)) * times;
            !self.rules.buffered && self.piece.shapes[(from.orientation + quarters) % 4] == shape
        };
        let mut turnings = [(None, 0)].into_iter().chain(turnings).filter(gives_shape);
        turnings.find_map(|(rotation, times)| {
            let turning = Leg { rotation, ..Leg::default() };
            let turned = (0..times).try_fold(from, |pose, _| Some(self.take(pose, turning)?.0))?;
            let distance = x - turned.x;
            if !self.can_shift(distance) {
                return None;
            }
            let shifts = std::iter::repeat_n(
                Leg { shift: distance.signum(), ..Leg::default() },
                distance.unsigned_abs() as usize,
            );
            let shifted =
                shifts.clone().try_fold(turned, |pose, leg| Some(self.take(pose, leg)?.0))?;
            will_do(shifted)
                .then(|| (std::iter::repeat_n(turning, times).chain(shifts).collect(), shifted))
        })
    }

    /// The steps of a straight route that ends with a drop through the air. No time passes on it,
    /// so it need not be simulated.
    fn drop_from(
        &self,
        surrogate: &Surrogate,
        legs: &[Leg],
        above: Pose,
    ) -> Option<(Vec<Step>, Placement)> {
        let is_plain = self.rules.allows(Command::Drop) && surrogate.up_kicks_left() >= 3;
        (is_plain && above.y > self.target.y.into()).then(|| {
            let command =
                |leg: &Leg| leg.rotation.map_or(shift_command(leg.shift), Rotation::command);
            let steps = legs.iter().map(command).chain([Command::Drop]).map(Step::Command);
            (steps.collect(), *self.target)
        })
    }

    /// Plays the legs on a copy of the piece, to find the waits and to check that the route works.
    fn simulate(&self, mut surrogate: Surrogate, legs: &[Leg]) -> Option<(Vec<Step>, Placement)> {
        let rules = self.rules;
        let falls_by_command = rules.allows(Command::Fall);
        // `None` waits for whatever is due next.
        let moving = legs.iter().flat_map(|leg| {
            let shift = (leg.shift != 0).then(|| shift_command(leg.shift));
            let fall =
                leg.falls.then_some((falls_by_command && !rules.buffered).then_some(Command::Fall));
            [leg.rotation.map(|rotation| Some(rotation.command())), shift.map(Some), fall]
        });
        let mut moving = moving.flatten();
        let mut steps = Vec::with_capacity(legs.len() + 2);
        loop {
            let command = moving.next().unwrap_or_else(|| {
                let fall_helps =
                    falls_by_command && (!surrogate.is_resting() || rules.lock.fall_locks());
                if rules.allows(Command::Drop) {
                    Some(Command::Drop)
                } else {
                    fall_helps.then_some(Command::Fall)
                }
            });
            let (step, outcome) = match command {
                Some(command) => {
                    (Step::Command(command), surrogate.apply(rules, self.field, command))
                }
                None => {
                    let ms = surrogate.due_in(rules)?;
                    (Step::Wait(ms), surrogate.pass_time(rules, self.field, ms))
                }
            };
            steps.push(step);
            if matches!(outcome, PieceResult::Lock { .. }) {
                return self
                    .is_there(surrogate.pose, surrogate.spin)
                    .then(|| (steps, surrogate.placement(rules)));
            }
        }
    }
}

fn shift_command(dx: i32) -> Command {
    if dx < 0 { Command::Left } else { Command::Right }
}
