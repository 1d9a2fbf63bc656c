//! A plain search over poses, for rules that the flood fill does not support: 20G, the
//! centre-column rule, the limit on upward kicks, spins with buffered input, and a piece that
//! starts inside the stack.

use super::{Moves, Start};
use crate::{
    board::{Field, Spin, WIDEST},
    bot::successors::Child,
    rules::{Pose, Rotation},
};

/// The search of one board. It visits the poses that need no upward kick, then those that need one,
/// and so on.
struct Walk<'a> {
    moves: &'a Moves,
    field: &'a Field,
    parent: u32,
    children: &'a mut Vec<Child>,
    /// The index of this board's first child.
    first: usize,
    seen: [[u64; WIDEST]; 4],
    /// The poses still to be expanded.
    open: Vec<Pose>,
    /// The poses that need one more upward kick.
    kicked_up: Vec<Pose>,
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
            let (seen, open, kicked_up) = ([[0; WIDEST]; 4], Vec::new(), Vec::new());
            Walk { moves: self, field, parent, children, first, seen, open, kicked_up }
                .run(pose, start.up_kicks_left());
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
    fn run(&mut self, start: Pose, up_kicks: u32) {
        let landed = self.note(start, None);
        self.enter(if self.moves.is_20g { landed } else { start });
        for left in (0..=up_kicks).rev() {
            while let Some(pose) = self.open.pop() {
                self.go_on_from(pose, left > 0);
            }
            while let Some(pose) = self.kicked_up.pop() {
                self.enter(pose);
            }
        }
    }

    fn go_on_from(&mut self, pose: Pose, may_kick_up: bool) {
        let (moves, rules) = (self.moves, self.moves.mode.rules());
        self.shift_or_fall(pose, false);
        for rotation in Rotation::ALL.into_iter().filter(|turn| rules.allows(turn.command())) {
            match moves.piece.rotate(rules, self.field, pose, rotation, may_kick_up) {
                Some(turned) if moves.buffered => {
                    self.note(turned.pose, turned.spin);
                    self.shift_or_fall(turned.pose, turned.kicked_up);
                }
                Some(turned) => self.arrive(turned.pose, turned.spin, turned.kicked_up),
                None => {}
            }
        }
    }

    fn shift_or_fall(&mut self, pose: Pose, kicked_up: bool) {
        let Moves { left, right, steps_down, buffered, .. } = *self.moves;
        // With buffered input every move includes a fall, and the shift is optional.
        let third = if buffered { (true, 0, 0) } else { (steps_down, 0, -1) };
        for (is_allowed, dx, dy) in [(left, -1, 0), (right, 1, 0), third] {
            let moved = pose.moved(dx, dy);
            if is_allowed && (moved == pose || self.fits(moved)) {
                self.arrive(moved, None, kicked_up);
            }
        }
    }

    fn arrive(&mut self, pose: Pose, spin: Option<Spin>, kicked_up: bool) {
        let landed = self.note(pose, spin);
        let next = match *self.moves {
            // The forced fall that follows locks it.
            Moves { buffered: true, .. } if landed == pose => return,
            Moves { buffered: true, .. } => pose.moved(0, -1),
            Moves { is_20g: true, .. } => landed,
            _ => pose,
        };
        if kicked_up { self.kicked_up.push(next) } else { self.enter(next) }
    }

    /// Records and returns where a drop from `pose` lands. A landing inside the stack is not
    /// recorded.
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
