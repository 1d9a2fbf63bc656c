//! A route to a place under an overhang. It is sought backwards, since there is little room there.

use super::{Finder, Leg};
use crate::{
    board::WIDEST,
    command::Command,
    game::Surrogate,
    rules::{Pose, Rotation},
};

const FALL: Leg = Leg { rotation: None, shift: 0, falls: true };

/// A pose from which the target can be reached: by `leg` to the visit at `next`, and so on.
struct Visit {
    pose: Pose,
    leg: Leg,
    next: Option<usize>,
}

impl Finder<'_> {
    /// Straight to where the stack is open, down, and then in. `None` does not rule a route out.
    pub(super) fn tuck(&self, surrogate: &Surrogate) -> Option<Vec<Leg>> {
        let can_fall = surrogate.fall_interval().is_some() || self.rules.allows(Command::Fall);
        if self.rules.buffered || self.sinks || !can_fall {
            return None;
        }
        let (x, y) = (self.target.x.into(), self.target.y.into());
        let ends = (0..4).map(|orientation| Pose { x, y, orientation }).filter(|&end| {
            self.piece.shapes[end.orientation] == self.target.shape
                && self.piece.fits(self.field, end)
                && self.is_there(end, self.target.spin)
        });
        let mut visits = Vec::with_capacity(64);
        visits.extend(ends.map(|pose| Visit { pose, leg: Leg::default(), next: None }));
        let (mut seen, mut current) = ([[0_u64; WIDEST]; 4], 0);
        while let Some(&Visit { pose, next, .. }) = visits.get(current) {
            let needed_spin = self.target.spin.filter(|_| next.is_none());
            let mut consider = |before: Pose, leg: Leg| {
                if !self.piece.fits(self.field, before) {
                    return None;
                }
                let heights = &mut seen[before.orientation][before.x as usize];
                let leads_here = |(after, spin)| after == pose && spin >= needed_spin;
                if *heights >> before.y & 1 == 1 || !self.take(before, leg).is_some_and(leads_here)
                {
                    return None;
                }
                *heights |= 1 << before.y;
                visits.push(Visit { pose: before, leg, next: Some(current) });
                self.descent(surrogate.pose, before)
            };
            let shifts = [-1, 1].into_iter().filter(|&shift| self.can_shift(shift));
            let found = shifts
                .map(|shift| (pose.moved(-shift, 0), Leg { shift, ..Leg::default() }))
                .chain([(pose.moved(0, 1), FALL)])
                .find_map(|(before, leg)| consider(before, leg))
                .or_else(|| {
                    self.rotations().find_map(|rotation| {
                        let leg = Leg { rotation: Some(rotation), ..Leg::default() };
                        self.before_turn(pose, rotation).find_map(|before| consider(before, leg))
                    })
                });
            if let Some(mut legs) = found {
                let onwards =
                    std::iter::successors(visits.last(), |visit| Some(&visits[visit.next?]));
                legs.extend(onwards.filter(|visit| visit.next.is_some()).map(|visit| visit.leg));
                // The drop does the last falls.
                legs.truncate(legs.iter().rposition(|leg| !leg.falls).map_or(0, |last| last + 1));
                return Some(legs);
            }
            current += 1;
        }
        None
    }

    /// The poses that one of a turn's kicks would take to `pose`.
    fn before_turn(&self, pose: Pose, rotation: Rotation) -> impl Iterator<Item = Pose> {
        let orientation = (pose.orientation + 4 - rotation.after(0)) % 4;
        let kicks = self.piece.kicks(self.rules, orientation, rotation);
        kicks.map(move |kick| Pose { orientation, ..pose.moved(-kick.dx, -kick.dy) })
    }

    /// Straight to above `to`, and down to it, if nothing covers it.
    fn descent(&self, from: Pose, to: Pose) -> Option<Vec<Leg>> {
        let (shape, columns) = (self.piece.shapes[to.orientation], self.field.columns());
        let mut beneath = shape.columns().iter().zip(&columns[to.x as usize..]);
        if beneath.any(|(squares, filled)| filled >> to.y >> squares.trailing_zeros() != 0) {
            return None;
        }
        let is_above = |pose: Pose| pose.orientation == to.orientation && pose.y >= to.y;
        let (mut legs, above) = self.straight(from, shape, to.x, is_above)?;
        legs.extend(std::iter::repeat_n(FALL, (above.y - to.y) as usize));
        Some(legs)
    }
}
