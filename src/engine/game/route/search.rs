//! A breadth-first search over every pose.

use super::{Finder, Leg};
use crate::{
    board::{Spin, WIDEST},
    command::Command,
    game::Surrogate,
    rules::Pose,
};

/// A pose, the index of the previous visit, and the leg from there.
type Visit = (Pose, usize, Leg);

impl Finder<'_> {
    /// The shortest route to an accepted pose, ignoring the limit on upward kicks.
    pub(super) fn shortest(
        &self,
        surrogate: &Surrogate,
        will_do: impl Fn(Pose, Option<Spin>) -> bool,
    ) -> Option<(Vec<Leg>, Pose)> {
        self.search(surrogate, &will_do, false)
    }

    /// The route with the fewest upward kicks, if the piece has that many left.
    pub(super) fn with_fewest_up_kicks(
        &self,
        surrogate: &Surrogate,
        will_do: impl Fn(Pose, Option<Spin>) -> bool,
    ) -> Option<(Vec<Leg>, Pose)> {
        self.search(surrogate, &will_do, true)
    }

    /// With `counts_up_kicks`, upward kicks are explored only after every other move.
    fn search(
        &self,
        surrogate: &Surrogate,
        will_do: &dyn Fn(Pose, Option<Spin>) -> bool,
        counts_up_kicks: bool,
    ) -> Option<(Vec<Leg>, Pose)> {
        let legs = self.legs(surrogate.fall_interval().is_some());
        let mut seen = [[0_u64; WIDEST]; 4];
        let mut is_new = |pose: Pose| {
            let heights = &mut seen[pose.orientation][pose.x as usize];
            std::mem::replace(heights, *heights | 1 << pose.y) >> pose.y & 1 == 0
        };
        let (mut visits, mut kicked_up, mut current) = (Vec::with_capacity(256), Vec::new(), 0);
        visits.push((surrogate.pose, 0, Leg::default()));
        for up_kicks_left in (0..=surrogate.up_kicks_left()).rev() {
            let finder = Self { may_kick_up: up_kicks_left > 0, ..*self };
            while let Some(&(pose, ..)) = visits.get(current) {
                for &leg in &legs {
                    let Some((next, spin, goes_up)) = finder.take_noting_up_kick(pose, leg) else {
                        continue;
                    };
                    if will_do(next, spin) {
                        return Some((path(&visits, current, leg), next));
                    } else if finder.locks(pose, leg, next) {
                        continue;
                    } else if goes_up && counts_up_kicks {
                        kicked_up.push((next, current, leg));
                    } else if is_new(next) {
                        visits.push((next, current, leg));
                    }
                }
                current += 1;
            }
            visits.extend(kicked_up.drain(..).filter(|&(pose, ..)| is_new(pose)));
        }
        None
    }

    /// Whether the leg's fall locks the piece, because it is already resting.
    fn locks(&self, from: Pose, leg: Leg, to: Pose) -> bool {
        leg.falls && self.take(from, Leg { falls: false, ..leg }).is_some_and(|(at, _)| at == to)
    }

    fn legs(&self, has_gravity: bool) -> Vec<Leg> {
        let rotations = self.rotations().map(Some).chain([None]);
        let all = rotations.flat_map(|rotation| {
            [-1, 1, 0].map(|shift| Leg { rotation, shift, falls: self.rules.buffered })
        });
        let mut legs: Vec<Leg> = all.filter(|leg| self.can_shift(leg.shift)).collect();
        if !self.rules.buffered {
            legs.retain(|leg| leg.rotation.is_some() != (leg.shift != 0));
            legs.extend(
                (has_gravity || self.rules.allows(Command::Fall))
                    .then_some(Leg { falls: true, ..Leg::default() }),
            );
        }
        legs
    }
}

/// The legs to the visit at `end`, and then `last`.
fn path(visits: &[Visit], end: usize, last: Leg) -> Vec<Leg> {
    let back = std::iter::successors(Some(end), |&visit| Some(visits[visit].1));
    let earlier = back.take_while(|&visit| visit != 0).map(|visit| visits[visit].2);
    let mut path = Vec::from_iter([last].into_iter().chain(earlier));
    path.reverse();
    path
}
