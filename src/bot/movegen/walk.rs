//! A plain search over poses, for what the flood does not know: 20G, and the centre-column rule.

use super::{flood::Start, moves::Moves};
use crate::{
    board::{Field, Spin, WIDEST},
    bot::successors::Child,
    rules::{Pose, Rotation, Rules},
};

impl Moves {
    /// Adds every resting place on one board to `children`.
    pub(super) fn walk(
        &self,
        rules: &Rules,
        field: &Field,
        start: Start,
        parent: u32,
        children: &mut Vec<Child>,
    ) {
        let (piece, first) = (&self.piece, children.len());
        let (mut seen, mut open) = ([[0_u64; WIDEST]; 4], Vec::new());
        let mut visit = |mut pose: Pose, spin: Option<Spin>, open: &mut Vec<Pose>| {
            if !piece.fits(field, pose) {
                return;
            }
            let landed = piece.landed(field, pose);
            let (shape, x, y) = (self.twins[pose.orientation] as u8, pose.x as u8, landed.y as u8);
            let spin = spin.filter(|_| landed == pose);
            match children[first..]
                .iter_mut()
                .find(|child| (child.shape, child.x, child.y) == (shape, x, y))
            {
                Some(known) => known.spin = known.spin.max(spin),
                None => children.push(Child { parent, shape, x, y, spin }),
            }
            pose = if self.sinks { landed } else { pose };
            let heights = &mut seen[pose.orientation][pose.x as usize];
            open.extend((*heights >> pose.y & 1 == 0).then_some(pose));
            *heights |= 1 << pose.y;
        };
        let Some(pose) = self.first_pose(field, start) else { return };
        visit(pose, None, &mut open);
        let steps = [(self.left, -1, 0), (self.right, 1, 0), (self.steps_down, 0, -1)];
        while let Some(pose) = open.pop() {
            for (_, dx, dy) in steps.into_iter().filter(|(is_allowed, ..)| *is_allowed) {
                visit(pose.moved(dx, dy), None, &mut open);
            }
            for rotation in Rotation::ALL.into_iter().filter(|turn| rules.allows(turn.command())) {
                if let Some(turned) = piece.rotate(rules, field, pose, rotation, true) {
                    visit(turned.pose, turned.spin, &mut open);
                }
            }
        }
        children[first..].sort_unstable_by_key(|child| (child.shape, child.x, child.y));
    }

    fn first_pose(&self, field: &Field, start: Start) -> Option<Pose> {
        if let Start::At(pose) = start {
            return Some(pose);
        }
        let can_fall = |pose: Pose| self.piece.fits(field, pose.moved(0, -1));
        let pose = Some(self.spawn).filter(|&pose| self.piece.fits(field, pose))?;
        let pose = pose.moved(0, -i32::from(self.steps_in && can_fall(pose)));
        (!self.must_fall || can_fall(pose)).then_some(pose)
    }
}
