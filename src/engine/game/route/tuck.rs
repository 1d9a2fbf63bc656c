//! Finds a route under an overhang. It searches backwards from the target, where there are few
//! moves.

use super::{Finder, Leg};
use crate::{
    board::WIDEST,
    command::Command,
    game::Surrogate,
    rules::{Pose, Rotation},
};

const FALL: Leg = Leg { rotation: None, shift: 0, falls: true };

/// A pose from which the target can be reached: by `leg` to the visit at `next`, and so on.
#[derive(Clone, Copy)]
struct Visit {
    pose: Pose,
    leg: Leg,
    next: Option<usize>,
    /// Whether nothing is above it, so that a piece can fall there.
    is_entrance: bool,
}

impl Visit {
    fn is_below(&self, above: Pose) -> bool {
        self.is_entrance && above.y >= self.pose.y && Pose { y: self.pose.y, ..above } == self.pose
    }
}

impl Finder<'_> {
    /// Moves above an opening, falls, and then tucks in. After `None`, a full search may still
    /// succeed.
    pub(super) fn tuck(&self, surrogate: &Surrogate) -> Option<Vec<Leg>> {
        let can_fall = surrogate.fall_interval().is_some() || self.rules.allows(Command::Fall);
        if self.rules.buffered || self.is_20g || !can_fall {
            return None;
        }
        let (x, y) = (self.target.x.into(), self.target.y.into());
        let ends = (0..4).map(|orientation| Pose { x, y, orientation }).filter(|&end| {
            self.piece.shapes[end.orientation] == self.target.shape
                && self.piece.fits(self.field, end)
                && self.is_there(end, self.target.spin)
        });
        let mut visits = Vec::with_capacity(32);
        visits.extend(ends.map(|pose| {
            let is_entrance = self.target.spin.is_none() && self.is_open(pose);
            Visit { pose, leg: Leg::default(), next: None, is_entrance }
        }));
        let mut seen = [[0; WIDEST]; 4];
        // Most tucks need no rotation, and rotations are most of the work, so try without them
        // first.
        let quick = self.explore(&mut visits, &mut seen, surrogate.pose, false);
        let (mut legs, above) = quick
            .or_else(|| self.explore(&mut visits, &mut seen, surrogate.pose, true))
            .or_else(|| {
                let entrances = Vec::from_iter(visits.iter().filter(|visit| visit.is_entrance));
                let is_above_one = |pose, _| entrances.iter().any(|visit| visit.is_below(pose));
                entrances.first().and_then(|_| self.shortest(surrogate, is_above_one))
            })?;
        let entrance = visits.iter().find(|visit| visit.is_below(above))?;
        legs.extend(std::iter::repeat_n(FALL, (above.y - entrance.pose.y) as usize));
        let onwards = std::iter::successors(Some(entrance), |visit| Some(&visits[visit.next?]));
        legs.extend(onwards.filter(|visit| visit.next.is_some()).map(|visit| visit.leg));
        // The drop does the last falls.
        legs.truncate(legs.iter().rposition(|leg| !leg.falls).map_or(0, |last| last + 1));
        Some(legs)
    }

    /// Searches backwards until it finds an entrance that the piece can get above directly from
    /// `start`.
    fn explore(
        &self,
        visits: &mut Vec<Visit>,
        seen: &mut [[u64; WIDEST]; 4],
        start: Pose,
        may_turn: bool,
    ) -> Option<(Vec<Leg>, Pose)> {
        let mut current = 0;
        while let Some(&Visit { pose, next, is_entrance, .. }) = visits.get(current) {
            let (needed_spin, next) = (self.target.spin.filter(|_| next.is_none()), Some(current));
            current += 1;
            if is_entrance {
                continue;
            }
            let mut consider = |before: Pose, leg: Leg| {
                let leads_here = |(after, spin)| after == pose && spin >= needed_spin;
                if !self.piece.fits(self.field, before)
                    || seen[before.orientation][before.x as usize] >> before.y & 1 == 1
                    || !self.take(before, leg).is_some_and(leads_here)
                {
                    return None;
                }
                seen[before.orientation][before.x as usize] |= 1 << before.y;
                let visit = Visit { pose: before, leg, next, is_entrance: self.is_open(before) };
                visits.push(visit);
                let shape = visit.is_entrance.then_some(self.piece.shapes[before.orientation])?;
                self.straight(start, shape, before.x, |above| visit.is_below(above))
            };
            let shifts = [-1, 1].into_iter().filter(|&shift| self.can_shift(shift));
            let shifts =
                shifts.map(|shift| (pose.moved(-shift, 0), Leg { shift, ..Leg::default() }));
            let turns = self.rotations().filter(|_| may_turn).flat_map(|rotation| {
                let leg = Leg { rotation: Some(rotation), ..Leg::default() };
                self.before_turn(pose, rotation).map(move |before| (before, leg))
            });
            let mut ways = shifts.chain([(pose.moved(0, 1), FALL)]).chain(turns);
            if let found @ Some(_) = ways.find_map(|(before, leg)| consider(before, leg)) {
                return found;
            }
        }
        None
    }

    /// The poses from which a kick of this rotation leads to `pose`.
    fn before_turn(&self, pose: Pose, rotation: Rotation) -> impl Iterator<Item = Pose> {
        let orientation = (pose.orientation + 4 - rotation.after(0)) % 4;
        let kicks = self.piece.kicks(self.rules, orientation, rotation);
        kicks.map(move |kick| Pose { orientation, ..pose.moved(-kick.dx, -kick.dy) })
    }

    fn is_open(&self, pose: Pose) -> bool {
        let squares = self.piece.shapes[pose.orientation].columns().iter();
        let mut columns = squares.zip(&self.field.columns()[pose.x as usize..]);
        columns.all(|(squares, filled)| filled >> pose.y >> squares.trailing_zeros() == 0)
    }
}
