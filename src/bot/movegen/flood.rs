//! Floods the places that a piece can reach, at all heights and on many boards at once.

use super::moves::{Moves, STRIPS};
use crate::{
    board::{Spin, WIDEST, set_bits},
    bot::{lanes::Lanes, successors::Child},
    rules::{Piece, Pose},
};

/// Where a flood begins.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::bot) enum Start {
    /// Where the piece appears.
    Spawn,
    At(Pose),
    /// Everywhere above the stack, which over a low stack is the same as `Entrance`, and quicker.
    Sky,
}

/// For each strip, a bit for each height.
pub(super) struct Flood<'a, L> {
    moves: &'a Moves,
    blocked: [L; STRIPS],
    /// Once the flood has run, only the resting places.
    reached: [L; STRIPS],
    explored: [L; STRIPS],
    /// Reached by a turn; once the flood has run, with a spin.
    spun: [L; STRIPS],
    /// Reached by a last-resort kick; once the flood has run, with a full spin.
    fully_spun: [L; STRIPS],
}

#[inline(always)]
fn strips(moves: &Moves, orientation: usize) -> std::ops::Range<usize> {
    orientation * WIDEST..orientation * WIDEST + moves.spans[orientation].min(WIDEST)
}

impl<'a, L: Lanes> Flood<'a, L> {
    #[inline(always)]
    pub(super) fn new(moves: &'a Moves) -> Self {
        let none = [L::zero(); STRIPS];
        Self {
            moves,
            blocked: [!L::zero(); STRIPS],
            reached: none,
            explored: none,
            spun: none,
            fully_spun: none,
        }
    }

    #[inline(always)]
    pub(super) fn run(&mut self, columns: &[L], start: Start) {
        self.seed(columns, start);
        let moves = self.moves;
        if moves.buffered {
            self.spread_step_by_step();
        } else if moves.has_pushes || moves.spins {
            self.spread::<true>(start);
        } else {
            self.spread::<false>(start);
        }
        for orientation in 0..4 {
            for strip in strips(moves, orientation) {
                let (mut reached, blocked) = (self.reached[strip], self.blocked[strip]);
                if !moves.steps_down {
                    reached = reached.poured_through(!blocked);
                }
                let twin = (strip - (orientation - moves.twins[orientation]) * WIDEST) % STRIPS;
                self.reached[strip] = L::zero();
                self.reached[twin] = self.reached[twin] | reached & (blocked << 1 | L::number(1));
            }
        }
        if moves.spins {
            self.judge_spins(columns);
        }
    }

    #[inline(always)]
    fn seed(&mut self, columns: &[L], start: Start) {
        let moves = self.moves;
        for orientation in 0..4 {
            for (x, strip) in strips(moves, orientation).enumerate() {
                let mut blocked = L::zero();
                for &(dx, dy) in &moves.cells[orientation] {
                    blocked = blocked | columns[x + dx] >> dy;
                }
                let ceiling = L::splat(moves.ceilings[orientation]);
                self.blocked[strip] = blocked | ceiling;
                self.reached[strip] = if start == Start::Sky {
                    !(blocked.smeared_down() | ceiling)
                } else {
                    L::zero()
                };
                self.explored[strip] = L::zero();
                if moves.spins {
                    (self.spun[strip], self.fully_spun[strip]) = (L::zero(), L::zero());
                }
            }
        }
        let pose = match start {
            Start::Sky => return,
            Start::Spawn => moves.spawn,
            Start::At(pose) => pose,
        };
        // A piece that looks the same all round has strips for its first state only.
        let orientation = if moves.spans[pose.orientation] == 0 {
            moves.twins[pose.orientation]
        } else {
            pose.orientation
        };
        let strip = orientation * WIDEST + pose.x as usize;
        let mut seed = L::splat(1 << pose.y) & !self.blocked[strip];
        if start == Start::Spawn && moves.steps_in {
            let lower = seed >> 1 & !self.blocked[strip];
            seed = lower | seed & !(lower << 1);
        }
        if start == Start::Spawn && moves.must_fall {
            seed = seed & !self.blocked[strip] << 1;
        }
        self.reached[strip] = seed;
    }

    /// Moves on from each newly reached place until there is none.
    #[inline(always)]
    fn spread<const EXTRAS: bool>(&mut self, start: Start) {
        let moves = self.moves;
        let (mut orientation, mut quiet_orientations) = (0, 0);
        while quiet_orientations < 4 {
            // From a single place, a column a round would take many rounds to cross the board.
            if start != Start::Sky {
                for strip in strips(moves, orientation).chain(strips(moves, orientation).rev()) {
                    self.shift(strip, self.reached[strip]);
                }
            }
            let mut unexplored = 0;
            for strip in strips(moves, orientation).rev() {
                unexplored = unexplored << 1
                    | u64::from(!(self.reached[strip] ^ self.explored[strip]).is_zero());
            }
            quiet_orientations = if unexplored == 0 { quiet_orientations + 1 } else { 0 };
            for x in set_bits(unexplored) {
                let strip = (orientation * WIDEST + x as usize) % STRIPS;
                if moves.steps_down {
                    self.reached[strip] = self.reached[strip].poured_through(!self.blocked[strip]);
                }
                let fresh = self.reached[strip] ^ self.explored[strip];
                self.explored[strip] = self.reached[strip];
                self.shift(strip, fresh);
                self.rotate::<EXTRAS>(strip, fresh);
            }
            orientation = (orientation + 1) % 4;
        }
    }

    /// With buffered input a piece gets one turn and one shift for each row that it falls.
    #[inline(always)]
    fn spread_step_by_step(&mut self) {
        let mut all_reached = [L::zero(); STRIPS];
        loop {
            let (starting, mut any_fresh) = (self.reached, L::zero());
            for (strip, &fresh) in starting.iter().enumerate() {
                self.explored[strip] = self.explored[strip] | fresh;
                if !fresh.is_zero() {
                    self.rotate::<true>(strip, fresh);
                }
            }
            for (strip, turned) in self.reached.into_iter().enumerate() {
                self.shift(strip, turned);
            }
            for (strip, all_reached) in all_reached.iter_mut().enumerate() {
                let moved = self.reached[strip];
                let fallen = moved >> 1 & !self.blocked[strip];
                *all_reached = *all_reached | moved;
                self.reached[strip] = fallen & !self.explored[strip];
                any_fresh = any_fresh | self.reached[strip];
            }
            if any_fresh.is_zero() {
                self.reached = all_reached;
                return;
            }
        }
    }

    #[inline(always)]
    fn shift(&mut self, strip: usize, from: L) {
        // Strips beyond an orientation's span are blocked at every height.
        if self.moves.left && !strip.is_multiple_of(WIDEST) {
            self.arrive(strip - 1, from);
        }
        if self.moves.right && strip % WIDEST != WIDEST - 1 {
            self.arrive(strip + 1, from);
        }
    }

    #[inline(always)]
    fn arrive(&mut self, strip: usize, heights: L) {
        let strip = strip % STRIPS;
        self.reached[strip] = self.reached[strip] | heights & !self.blocked[strip];
    }

    /// `EXTRAS` are pushes and spins, which the plainest case should not pay for.
    #[inline(always)]
    fn rotate<const EXTRAS: bool>(&mut self, strip: usize, from: L) {
        let moves = self.moves;
        for kicks in &moves.rotations[strip][..moves.rotation_count] {
            let mut trying = from;
            for kick in &moves.kicks[kicks.start.into()..kicks.end.into()] {
                let target = usize::from(kick.strip) % STRIPS;
                let blocked = self.blocked[target];
                let succeeding = trying & !(blocked >> kick.up) << kick.down;
                let mut arrived = succeeding << kick.up >> kick.down;
                trying = trying ^ succeeding;
                if EXTRAS && moves.has_pushes {
                    for (sources, height) in kick.pushes {
                        let free = L::splat(height) & !blocked;
                        let pushed = trying & L::splat(sources) & free.any();
                        arrived = arrived | free & pushed.any();
                        trying = trying ^ pushed;
                    }
                }
                self.reached[target] = self.reached[target] | arrived;
                if EXTRAS && moves.spins {
                    self.spun[target] = self.spun[target] | arrived;
                    if kick.is_last_resort {
                        self.fully_spun[target] = self.fully_spun[target] | arrived;
                    }
                }
            }
        }
    }

    #[inline(always)]
    fn judge_spins(&mut self, columns: &[L]) {
        let moves = self.moves;
        for orientation in 0..4 {
            let corners = Piece::spin_corners(orientation);
            for (x, strip) in strips(moves, orientation).enumerate() {
                let (mut spun, mut fully) = (L::zero(), L::zero());
                if moves.spins_by_corners {
                    let mut solid = [!L::zero(); 4];
                    for (solid, (dx, dy)) in solid.iter_mut().zip(corners) {
                        if let Some(&column) = columns.get(x.wrapping_add_signed(dx as isize)) {
                            *solid = if dy < 0 {
                                column << 1 | L::number(1)
                            } else {
                                column >> dy as u32
                            };
                        }
                    }
                    let [a, b, c, d] = solid;
                    spun = self.spun[strip] & (a & b & (c | d) | (a | b) & c & d);
                    fully = spun & (self.fully_spun[strip] | a & b);
                }
                if let Some(spin) = moves.immobile_spin {
                    let immobile = self.spun[strip] & self.hemmed_in(orientation, x);
                    spun = spun | immobile;
                    fully = if spin == Spin::Full { fully | immobile } else { fully };
                }
                (self.spun[strip], self.fully_spun[strip]) = (spun, fully);
                let twin = (moves.twins[orientation] * WIDEST + x) % STRIPS;
                self.spun[twin] = self.spun[twin] | spun;
                self.fully_spun[twin] = self.fully_spun[twin] | fully;
            }
        }
    }

    /// The heights from which the piece can move neither up nor to a side.
    #[inline(always)]
    fn hemmed_in(&self, orientation: usize, x: usize) -> L {
        let strip = orientation * WIDEST + x;
        let left = if x == 0 { !L::zero() } else { self.blocked[strip - 1] };
        let right = if x == WIDEST - 1 { !L::zero() } else { self.blocked[strip + 1] };
        left & right & (self.blocked[strip] >> 1 | L::splat(self.moves.ceilings[orientation] >> 1))
    }

    #[inline(always)]
    pub(super) fn count(&self) -> L {
        let mut count = L::zero();
        for orientation in 0..4 {
            for strip in strips(self.moves, orientation) {
                count = count + self.reached[strip].count_ones();
            }
        }
        count
    }

    #[inline(always)]
    pub(super) fn collect(&self, lane: usize, parent: u32, children: &mut Vec<Child>) {
        for orientation in
            (0..4).filter(|&orientation| self.moves.twins[orientation] == orientation)
        {
            for (x, strip) in strips(self.moves, orientation).enumerate() {
                for y in set_bits(self.reached[strip].get(lane)) {
                    let mut spin = None;
                    if self.moves.spins && self.spun[strip].get(lane) >> y & 1 == 1 {
                        let is_full = self.fully_spun[strip].get(lane) >> y & 1 == 1;
                        spin = Some(if is_full { Spin::Full } else { Spin::Mini });
                    }
                    children.push(Child {
                        parent,
                        shape: orientation as u8,
                        x: x as u8,
                        y: y as u8,
                        spin,
                    });
                }
            }
        }
    }
}
