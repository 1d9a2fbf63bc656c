//! A plain search over poses, for what the flood does not know: 20G, the centre-column rule, the
//! limit on upward turns, and a piece that starts inside the stack.

use super::{Moves, Start};
use crate::{
    board::{Field, Spin, WIDEST},
    bot::successors::Child,
    rules::{Pose, Rotation},
};

/// The search of one board. It takes every pose that needs no upward turn, then those that need one, and so on.
struct Walk<'a> {
    moves: &'a Moves,
    field: &'a Field,
    parent: u32,
    children: &'a mut Vec<Child>,
    /// Where this board's begin among them.
    first: usize,
    seen: [[u64; WIDEST]; 4],
    /// The poses to go on from.
    open: Vec<Pose>,
    /// Those that took one more upward turn.
    climbed: Vec<Pose>,
}

impl Moves {
    /// Adds every resting place on the boards at `positions` to `children`, in the flood's order.
    #[inline(never)]
    pub(super) fn walk_each(
        &self,
        fields: &[Field],
        positions: &[u32],
        start: Start,
        children: &mut Vec<Child>,
    ) {
        for &parent in positions {
            let (field, first) = (&fields[parent as usize], children.len());
            let Some(pose) = self.first_pose(field, start) else { continue };
            let (seen, open, climbed) = ([[0; WIDEST]; 4], Vec::new(), Vec::new());
            Walk { moves: self, field, parent, children, first, seen, open, climbed }
                .run(pose, start.climbs_left());
            children[first..].sort_unstable_by_key(|child| (child.shape, child.x, child.y));
        }
    }

    fn first_pose(&self, field: &Field, start: Start) -> Option<Pose> {
        if let Start::At(pose, _) = start {
            return Some(pose);
        }
        let can_fall = |pose: Pose| self.piece.fits(field, pose.moved(0, -1));
        let pose = Some(self.spawn).filter(|&pose| self.piece.fits(field, pose))?;
        let pose = pose.moved(0, -i32::from(self.steps_in && can_fall(pose)));
        (!self.must_fall || can_fall(pose)).then_some(pose)
    }
}

impl Walk<'_> {
    fn run(&mut self, start: Pose, climbs: u32) {
        let landed = self.note(start, None);
        self.enter(if self.moves.sinks { landed } else { start });
        for left in (0..=climbs).rev() {
            while let Some(pose) = self.open.pop() {
                self.go_on_from(pose, left > 0);
            }
            while let Some(pose) = self.climbed.pop() {
                self.enter(pose);
            }
        }
    }

    fn go_on_from(&mut self, pose: Pose, may_climb: bool) {
        let (moves, rules) = (self.moves, self.moves.mode.rules());
        self.shift_or_fall(pose, false);
        for rotation in Rotation::ALL.into_iter().filter(|turn| rules.allows(turn.command())) {
            match moves.piece.rotate(rules, self.field, pose, rotation, may_climb) {
                Some(turned) if moves.buffered => {
                    self.note(turned.pose, turned.spin);
                    self.shift_or_fall(turned.pose, turned.climbed);
                }
                Some(turned) => self.arrive(turned.pose, turned.spin, turned.climbed),
                None => {}
            }
        }
    }

    fn shift_or_fall(&mut self, pose: Pose, climbed: bool) {
        let Moves { left, right, steps_down, buffered, .. } = *self.moves;
        // With buffered input the fall is part of every move, and a move need have no shift.
        let third = if buffered { (true, 0, 0) } else { (steps_down, 0, -1) };
        for (is_allowed, dx, dy) in [(left, -1, 0), (right, 1, 0), third] {
            let moved = pose.moved(dx, dy);
            if is_allowed && (moved == pose || self.fits(moved)) {
                self.arrive(moved, None, climbed);
            }
        }
    }

    fn arrive(&mut self, pose: Pose, spin: Option<Spin>, climbed: bool) {
        let landed = self.note(pose, spin);
        let next = match *self.moves {
            // The forced fall that follows locks it.
            Moves { buffered: true, .. } if landed == pose => return,
            Moves { buffered: true, .. } => pose.moved(0, -1),
            Moves { sinks: true, .. } => landed,
            _ => pose,
        };
        if climbed { self.climbed.push(next) } else { self.enter(next) }
    }

    /// Keeps the place that a drop from `pose` leads to, unless it overlaps the stack, and returns it.
    fn note(&mut self, pose: Pose, spin: Option<Spin>) -> Pose {
        let landed = self.moves.piece.landed(self.field, pose);
        if landed != pose || self.fits(pose) {
            let (shape, x, y) =
                (self.moves.twins[pose.orientation] as u8, pose.x as u8, landed.y as u8);
            let spin = spin.filter(|_| landed == pose);
            let is_same = |child: &&mut Child| (child.shape, child.x, child.y) == (shape, x, y);
            match self.children[self.first..].iter_mut().find(is_same) {
                Some(known) => known.spin = known.spin.max(spin),
                None => self.children.push(Child { parent: self.parent, shape, x, y, spin }),
            }
        }
        landed
    }

    fn enter(&mut self, pose: Pose) {
        let heights = &mut self.seen[pose.orientation][pose.x as usize];
        self.open.extend((*heights >> pose.y & 1 == 0).then_some(pose));
        *heights |= 1 << pose.y;
    }

    fn fits(&self, pose: Pose) -> bool {
        self.moves.piece.fits(self.field, pose)
    }
}
