//! A flood fill of the places that a piece can reach, at all heights and on many boards at once.
//!
//! Columns are stored upside down, with the floor beyond the top bit, so that a carry acts as a
//! fall. Shifts and falls reach nearly everything, so rotations are tried only into strips with
//! places left.

mod spins;

use super::{
    Start,
    moves::{BLOCK, Moves, STRIPS, strip},
};
use crate::{
    board::{Spin, WIDEST, low_bits, set_bits},
    bot::{lanes::Lanes, successors::Child},
};

const MARGINS: &str = "the strips have margins";

/// For each orientation, a bit for each column.
type Strips = [u32; 4];

/// For each strip, a bit for each height.
pub(super) struct Flood<'a, L> {
    moves: &'a Moves,
    columns: [L; WIDEST],
    /// Where the piece fits.
    free: [L; STRIPS],
    /// Once the flood has run, only the resting places.
    reached: [L; STRIPS],
    /// Places reached by a rotation. After the fill, the places with a spin.
    turned: [L; STRIPS],
    /// Places reached by a last-resort kick. After the fill, the places with a full spin.
    kicked: [L; STRIPS],
    /// The strips with a place where a turn would be a spin.
    spinning: Strips,
    /// All ones if the mode allows this shift.
    shifts_left: L,
    shifts_right: L,
}

/// Converts an upside-down 64-bit column to lanes of any width.
#[inline(always)]
fn hung<L: Lanes>(word: u64) -> L {
    L::splat(word >> (64 - L::BITS))
}

impl<'a, L: Lanes> Flood<'a, L> {
    #[inline(always)]
    pub(super) fn new(moves: &'a Moves) -> Self {
        Self {
            moves,
            columns: [L::zero(); _],
            free: [L::zero(); _],
            reached: [L::zero(); _],
            turned: [L::zero(); _],
            kicked: [L::zero(); _],
            spinning: [0; 4],
            shifts_left: L::number(-i32::from(moves.left)),
            shifts_right: L::number(-i32::from(moves.right)),
        }
    }

    #[inline(always)]
    fn span(&self, orientation: usize) -> usize {
        self.moves.spans[orientation].min(WIDEST)
    }

    /// Returns false if a route may have used more upward kicks than the piece has left. The fill
    /// does not count them, so its result must then be discarded.
    #[inline(always)]
    #[must_use]
    pub(super) fn run(&mut self, columns: &[L], start: Start) -> bool {
        let moves = self.moves;
        self.seed(columns, start);
        if moves.spins {
            self.find_spin_places(columns.len());
        }
        // A round adds at most one turn to any route.
        let rounds = if moves.buffered { self.spread_step_by_step() } else { self.spread(start) };
        if rounds > start.up_kicks_left() && moves.can_kick_up {
            return false;
        }
        for orientation in 0..4 {
            let twin = moves.twins[orientation];
            for x in 0..self.span(orientation) {
                let (mut reached, free) =
                    (self.reached[strip(orientation, x)], self.free[strip(orientation, x)]);
                if !moves.steps_down {
                    reached = reached.fallen_through(free);
                }
                let resting = reached & !(free >> 1);
                let known =
                    if twin == orientation { L::zero() } else { self.reached[strip(twin, x)] };
                self.reached[strip(twin, x)] = known | resting;
            }
        }
        if moves.spins {
            self.judge_spins(columns.len());
        }
        true
    }

    #[inline(always)]
    fn seed(&mut self, columns: &[L], start: Start) {
        let moves = self.moves;
        for (hanging, column) in self.columns.iter_mut().zip(columns) {
            *hanging = column.upside_down();
        }
        for orientation in 0..4 {
            let (below_ceiling, span) =
                (!hung::<L>(moves.ceilings[orientation]), self.span(orientation));
            for (round, &cells) in moves.cells[orientation].iter().enumerate() {
                for x in 0..span {
                    let mut blocked = L::zero();
                    for (dx, dy) in cells {
                        blocked = blocked | self.columns[(x + dx) % WIDEST] << dy;
                    }
                    let free = &mut self.free[strip(orientation, x)];
                    *free = if round == 0 { below_ceiling } else { *free } & !blocked;
                }
            }
            for x in 0..span {
                let (strip, free) = (strip(orientation, x), self.free[strip(orientation, x)]);
                self.reached[strip] = match start {
                    Start::Sky => (!below_ceiling + L::number(1)).fallen_through(free) & free,
                    _ => L::zero(),
                };
                self.turned[strip] = L::zero();
            }
        }
        let pose = match start {
            Start::Sky => return,
            Start::Spawn => moves.spawn,
            Start::At(pose, _) => pose,
        };
        // A piece that looks the same in every orientation has strips only for the first.
        let orientation = match moves.spans[pose.orientation] {
            0 => moves.twins[pose.orientation],
            _ => pose.orientation,
        };
        let (strip, free) =
            (strip(orientation, pose.x as usize), self.free[strip(orientation, pose.x as usize)]);
        let mut seed = hung::<L>(1 << 63 >> pose.y) & free;
        if start == Start::Spawn && moves.steps_in {
            let lower = seed << 1 & free;
            seed = lower | seed & !(lower >> 1);
        }
        if start == Start::Spawn && moves.must_fall {
            seed = seed & free >> 1;
        }
        self.reached[strip] = seed;
    }

    /// Alternates shifts and falls with rotations until nothing new is reached. Returns the number
    /// of rounds.
    #[inline(always)]
    fn spread(&mut self, start: Start) -> u32 {
        let moves = self.moves;
        let (mut unfinished, mut changed) =
            ([0; 4], moves.spans.map(|span| (1_u64 << span).wrapping_sub(1) as u32));
        for (orientation, unfinished) in unfinished.iter_mut().enumerate() {
            *unfinished = self.sweep(orientation, start);
        }
        let mut rounds = 0;
        while changed != [0; 4] {
            rounds += 1;
            for (orientation, &unfinished) in unfinished.iter().enumerate() {
                let mut sources = [0; 4];
                for x in set_bits((unfinished | self.spinning[orientation]).into()) {
                    let more = moves.sources[strip(orientation, x as usize)];
                    sources = std::array::from_fn(|index| sources[index] | more[index]);
                }
                for (index, from) in moves.turns_into(orientation) {
                    let mut sources = u64::from(sources[index] & changed[from]);
                    while sources != 0 {
                        let x = sources.trailing_zeros() as usize;
                        // A block is slower than one strip.
                        if moves.turns_in_blocks && sources >> x & low_bits(BLOCK as i32) != 1 {
                            self.turn_block(from, x, index);
                            sources &= u64::MAX << (x + BLOCK);
                        } else {
                            self.turn(strip(from, x), index);
                            sources &= sources - 1;
                        }
                    }
                }
            }
            for orientation in 0..4 {
                let before = unfinished[orientation];
                (changed[orientation], unfinished[orientation]) = self.settle(orientation, before);
                if start != Start::Sky && changed[orientation] != 0 {
                    (changed[orientation], unfinished[orientation]) =
                        (before, self.sweep(orientation, start));
                }
            }
        }
        rounds
    }

    /// Shifts and falls across the board. Returns the strips that still have places to reach.
    #[inline(always)]
    fn sweep(&mut self, orientation: usize, start: Start) -> u32 {
        let (span, mut unfinished) = (self.span(orientation), 0);
        // Sweep in both directions, because one column a round would take many rounds to cross the
        // board.
        for x in 0..if start == Start::Sky { 0 } else { span } {
            self.entered(strip(orientation, x), self.beside(strip(orientation, x)));
        }
        for x in (0..span).rev() {
            let reached = self.entered(strip(orientation, x), self.beside(strip(orientation, x)));
            unfinished = unfinished << 1
                | u32::from(!(reached ^ self.free[strip(orientation, x)]).is_zero());
        }
        unfinished
    }

    /// Adds places reached by rotations and from neighbours. Returns the changed and the unfinished
    /// strips.
    #[inline(always)]
    fn settle(&mut self, orientation: usize, strips: u32) -> (u32, u32) {
        let (mut changed, mut unfinished) = (0, 0);
        for x in set_bits(strips.into()) {
            let strip = strip(orientation, x as usize);
            let before = self.reached[strip];
            let reached = self.entered(strip, self.turned[strip] | self.beside(strip));
            changed |= u32::from(!(reached ^ before).is_zero()) << x;
            unfinished |= u32::from(!(reached ^ self.free[strip]).is_zero()) << x;
        }
        (changed, unfinished)
    }

    /// The heights reached in the neighbouring strips, from which the piece can shift in.
    #[inline(always)]
    fn beside(&self, strip: usize) -> L {
        self.reached[strip - 1] & self.shifts_right | self.reached[strip + 1] & self.shifts_left
    }

    /// Adds the free `heights`, and the places below them. Returns everything reached in the strip.
    #[inline(always)]
    fn entered(&mut self, strip: usize, heights: L) -> L {
        let free = self.free[strip];
        let reached = self.reached[strip] | heights & free;
        self.reached[strip] =
            if self.moves.steps_down { reached.fallen_through(free) } else { reached };
        self.reached[strip]
    }

    /// With buffered input a piece gets one turn and one shift for each row that it falls.
    #[inline(always)]
    fn spread_step_by_step(&mut self) -> u32 {
        let mut all_reached = [L::zero(); STRIPS];
        let (mut explored, mut rounds) = (all_reached, 0);
        loop {
            rounds += 1;
            let mut any_fresh = L::zero();
            for (strip, explored) in explored.iter_mut().enumerate() {
                let fresh = self.reached[strip];
                *explored = *explored | fresh;
                for index in 0..if fresh.is_zero() { 0 } else { self.moves.rotations.len() } {
                    self.turn(strip, index);
                }
            }
            for (reached, turned) in self.reached.iter_mut().zip(&mut self.turned) {
                *reached = *reached | std::mem::replace(turned, L::zero());
            }
            let mut falling = [L::zero(); STRIPS];
            for strip in 1..STRIPS - 1 {
                let moved = self.reached[strip] | self.beside(strip) & self.free[strip];
                all_reached[strip] = all_reached[strip] | moved;
                falling[strip] = moved << 1 & self.free[strip] & !explored[strip];
                any_fresh = any_fresh | falling[strip];
            }
            if any_fresh.is_zero() {
                self.reached = all_reached;
                return rounds;
            }
            self.reached = falling;
        }
    }

    /// Rotates from several strips at once. It may add blocked places to `turned`.
    #[inline(always)]
    fn turn_block(&mut self, from: usize, x: usize, index: usize) {
        let to = self.moves.rotations[index].after(from);
        let mut trying: [L; BLOCK] = *self.reached[strip(from, x)..].first_chunk().expect(MARGINS);
        for kick in &self.moves.block_kicks[from % 4][index] {
            let first = strip(to, x).wrapping_add_signed(kick.dx as isize);
            let free: &[L; BLOCK] = self.free[first..].first_chunk().expect(MARGINS);
            let turned: &mut [L; BLOCK] = self.turned[first..].first_chunk_mut().expect(MARGINS);
            let rows = kick.dy.unsigned_abs();
            if self.moves.spins && kick.is_last_resort {
                for (kicked, &trying) in self.kicked[first..].iter_mut().zip(&trying) {
                    *kicked = *kicked | if kick.dy > 0 { trying >> rows } else { trying << rows };
                }
            }
            if kick.dy > 0 {
                for at in 0..BLOCK {
                    turned[at] = turned[at] | trying[at] >> rows;
                    trying[at] = trying[at] & !free[at] << rows;
                }
            } else {
                for at in 0..BLOCK {
                    turned[at] = turned[at] | trying[at] << rows;
                    trying[at] = trying[at] & !(free[at] >> rows);
                }
            }
        }
    }

    /// Rotates from one strip. This is slower, but supports every rotation system.
    #[inline(always)]
    fn turn(&mut self, strip: usize, index: usize) {
        let (moves, kicks, mut trying) =
            (self.moves, &self.moves.turns[strip][index], self.reached[strip]);
        for kick in &moves.kicks[kicks.start.into()..kicks.end.into()] {
            let target = usize::from(kick.strip);
            let free = self.free[target];
            let succeeding = trying & !(!free << kick.up) >> kick.down;
            let mut arrived = succeeding >> kick.up << kick.down;
            trying = trying ^ succeeding;
            if moves.has_pushes {
                for (sources, height) in kick.pushes {
                    let free = hung::<L>(height) & free;
                    let pushed = trying & hung::<L>(sources) & free.any();
                    arrived = arrived | free & pushed.any();
                    trying = trying ^ pushed;
                }
            }
            self.turned[target] = self.turned[target] | arrived;
            if moves.spins && kick.is_last_resort {
                self.kicked[target] = self.kicked[target] | arrived;
            }
        }
    }

    /// The orientations that do not repeat an earlier one's shape.
    #[inline(always)]
    fn distinct(&self) -> impl Iterator<Item = usize> + use<'a, L> {
        let twins = &self.moves.twins;
        (0..4).filter(move |&orientation| twins[orientation] == orientation)
    }

    #[inline(always)]
    pub(super) fn count(&self) -> L {
        let mut count = L::zero();
        for orientation in self.distinct() {
            // A byte has at most 4 resting places, so 32 tallies cannot overflow.
            let mut tally = L::zero();
            for x in 0..self.span(orientation) {
                tally = tally + self.reached[strip(orientation, x)].tally();
            }
            count = count + tally.tallied();
        }
        count
    }

    #[inline(always)]
    pub(super) fn collect(&self, lane: usize, parent: u32, children: &mut Vec<Child>) {
        for orientation in self.distinct() {
            for x in 0..self.span(orientation) {
                let strip = strip(orientation, x);
                let mut heights = self.reached[strip].get(lane);
                while heights != 0 {
                    let (bit, mut spin) = (heights.ilog2(), None);
                    heights ^= 1 << bit;
                    if self.spinning[orientation] >> x & 1 == 1
                        && self.turned[strip].get(lane) >> bit & 1 == 1
                    {
                        let is_full = self.kicked[strip].get(lane) >> bit & 1 == 1;
                        spin = Some(if is_full { Spin::Full } else { Spin::Mini });
                    }
                    let y = (L::BITS - 1 - bit) as u8;
                    children.push(Child { parent, shape: orientation as u8, x: x as u8, y, spin });
                }
            }
        }
    }
}
