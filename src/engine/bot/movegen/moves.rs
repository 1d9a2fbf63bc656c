//! One piece's moves in one mode, as tables for the flood fill.

use std::{ops::Range, sync::Arc};

use rustc_hash::FxHashMap;

use crate::{
    board::{Spin, WIDEST, low_bits},
    bot::hands::{HandSpeed, Sweeps},
    command::Command,
    piece::Shape,
    rules::{
        Gravity, Kick, Locking, Mode, Piece, Pose, Rotation, RotationSystem, Rules, Spawn, TopOut,
    },
};

/// The number of always-blocked strips between orientations. They act as walls without a bounds
/// test.
const MARGIN: usize = 6;
pub(super) const STRIPS: usize = 4 * (MARGIN + WIDEST) + 2 * MARGIN;
/// How many neighbouring strips turn together.
pub(super) const BLOCK: usize = 5;

/// A strip is one orientation in one column, at every height.
#[inline(always)]
pub(super) fn strip(orientation: usize, x: usize) -> usize {
    MARGIN + orientation % 4 * (MARGIN + WIDEST) + x % WIDEST
}

/// One kick of a rotation, from one strip.
pub(super) struct StripKick {
    pub strip: u8,
    pub is_last_resort: bool,
    pub up: u32,
    pub down: u32,
    /// The heights from which the piece is pushed back inside, and its resulting height, upside
    /// down.
    pub pushes: [(u64, u64); 2],
}

pub(in crate::bot) struct Moves {
    pub piece: Piece,
    /// Where a person can get the piece before it lands, if they are what moves it.
    pub sweeps: Option<Box<Sweeps>>,
    /// Each orientation's squares in groups of four, padded by repeating the last square.
    pub(super) cells: [Vec<[(usize, u32); 4]>; 4],
    /// How many columns each orientation can stand in.
    pub(super) spans: [usize; 4],
    /// The heights at which each orientation would stick out of the top, upside down.
    pub(super) ceilings: [u64; 4],
    /// The first orientation that looks the same.
    pub(super) twins: [usize; 4],
    pub(super) kicks: Vec<StripKick>,
    /// For each strip and rotation, the range of its kicks.
    pub(super) turns: Box<[[Range<u16>; 3]; STRIPS]>,
    /// For each strip and rotation, the columns from which that rotation can end in the strip.
    pub(super) sources: Box<[[u32; 4]; STRIPS]>,
    pub(super) rotations: Vec<Rotation>,
    /// For each orientation and rotation, the kicks that are the same in every column.
    pub(super) block_kicks: [[Vec<Kick>; 3]; 4],
    /// Whether `block_kicks` covers every kick, and stays within the margins.
    pub(super) turns_in_blocks: bool,
    pub(super) spawn: Pose,
    pub(super) steps_in: bool,
    /// Whether the game ends if it spawns and cannot fall.
    pub(super) must_fall: bool,
    pub(super) left: bool,
    pub(super) right: bool,
    pub(super) steps_down: bool,
    pub(super) buffered: bool,
    pub(super) has_pushes: bool,
    pub(super) spins: bool,
    pub(super) spins_by_corners: bool,
    pub(super) immobile_spin: Option<Spin>,
    /// Whether gravity is 20G.
    pub(super) is_20g: bool,
    /// Whether any turn can go upwards, and so count against the limit.
    pub(super) can_kick_up: bool,
    pub(super) mode: Mode,
    pub(super) height: i32,
    /// Over a stack no higher than this, the piece can reach any place that is open to the sky.
    pub(super) open_sky_up_to: i32,
    /// The most that one turn lowers the piece.
    pub(super) deepest_rotation: i32,
}

impl Moves {
    pub(in crate::bot) fn new(mode: &Mode, shape: Shape, is_20g: bool) -> Self {
        let (rules, piece) = (mode.rules(), mode.piece(shape));
        let (spins_by_corners, immobile_spin) =
            (piece.spins_by_corners(rules), piece.immobile_spin(rules));
        let (shapes, height) = (piece.shapes, rules.board.height + rules.board.hidden);
        let turning_matters = shapes[0] != shapes[1];
        let rotations: Vec<Rotation> = Rotation::ALL
            .into_iter()
            .filter(|rotation| turning_matters && rules.allows(rotation.command()))
            .collect();
        let mut moves = Self {
            cells: shapes.map(|shape| {
                let cells = Vec::from_iter(shape.cells().map(|(x, y)| (x as usize, y as u32)));
                let filled_up = |few: &[_]| std::array::from_fn(|at| few[at.min(few.len() - 1)]);
                cells.chunks(4).map(filled_up).collect()
            }),
            spans: std::array::from_fn(|orientation| {
                let span = (rules.board.width - shapes[orientation].width() + 1).max(0) as usize;
                if turning_matters || orientation == 0 { span } else { 0 }
            }),
            ceilings: shapes
                .map(|shape| !low_bits((height - shape.height() + 1).max(0)).reverse_bits()),
            twins: shapes.map(|shape| shapes.iter().position(|twin| *twin == shape).unwrap_or(0)),
            sweeps: None,
            kicks: Vec::new(),
            turns: Box::new(std::array::from_fn(|_| Default::default())),
            sources: Box::new([[0; 4]; STRIPS]),
            rotations: rotations.clone(),
            block_kicks: Default::default(),
            turns_in_blocks: !rules.rotation.pushes(),
            spawn: piece.spawn_pose(rules),
            steps_in: rules.spawn == Spawn::Above,
            must_fall: rules.top_out.contains(&TopOut::CannotFall),
            left: rules.allows(Command::Left),
            right: rules.allows(Command::Right),
            steps_down: rules.allows(Command::Fall) || rules.gravity != Gravity::Off,
            buffered: rules.buffered,
            has_pushes: rules.rotation.pushes(),
            spins: spins_by_corners || immobile_spin.is_some(),
            spins_by_corners,
            immobile_spin,
            is_20g,
            can_kick_up: false,
            mode: mode.clone(),
            height,
            open_sky_up_to: -1,
            deepest_rotation: 0,
            piece,
        };
        for orientation in 0..4 {
            for (index, &rotation) in rotations.iter().enumerate() {
                moves.lay_out_rotation(rules, orientation, rotation, index);
            }
        }
        let turns_all_ways =
            !turning_matters || rotations.iter().any(|&rotation| rotation != Rotation::Flip);
        if turns_all_ways && moves.left && moves.right && moves.steps_down && !moves.buffered {
            moves.open_sky_up_to = moves.highest_harmless_stack(rules);
        }
        moves
    }

    /// The moves of a person at this speed, or of a bot without limits.
    pub(in crate::bot) fn under(
        mode: &Mode,
        shape: Shape,
        is_20g: bool,
        speed: Option<&HandSpeed>,
    ) -> Self {
        let moves = Self::new(mode, shape, is_20g);
        let speed = speed.filter(|_| !is_20g && mode.rules().lock == Locking::OnFall);
        let sweeps =
            speed.map(|speed| Sweeps::new(&moves.piece, moves.twins, mode.rules(), speed).into());
        Self { sweeps, ..moves }
    }

    /// Disables the step down that a piece takes as it spawns.
    pub(in crate::bot) fn without_first_step(self) -> Self {
        Self { steps_in: false, ..self }
    }

    /// Each rotation's table index, with the orientation from which it leads to this one.
    #[inline(always)]
    pub(super) fn turns_into(&self, orientation: usize) -> impl Iterator<Item = (usize, usize)> {
        let start = move |rotation: &Rotation| (orientation + 4 - rotation.after(0)) % 4;
        self.rotations.iter().map(start).enumerate()
    }

    fn lay_out_rotation(&mut self, rules: &Rules, from: usize, rotation: Rotation, index: usize) {
        let to = rotation.after(from);
        let (rightmost, highest) =
            (self.spans[to] as i32 - 1, self.height - self.piece.shapes[to].height());
        let kicks: Vec<_> = self
            .piece
            .kicks(rules, from, rotation)
            .filter(|_| rightmost >= 0 && highest >= 0)
            .collect();
        for x in 0..self.spans[from] {
            let first = self.kicks.len() as u16;
            for kick in &kicks {
                let is_boxed = rules.rotation == RotationSystem::Boxed;
                let target = x as i32 + kick.dx;
                let target = if is_boxed { target.clamp(0, rightmost) } else { target };
                if (0..=rightmost).contains(&target) {
                    let (up, down) = (kick.dy.max(0), (-kick.dy).max(0));
                    let through_floor = if is_boxed { low_bits(down) } else { 0 };
                    self.can_kick_up |= kick.goes_up || through_floor != 0;
                    let through_top = !low_bits((highest - kick.dy + 1).clamp(0, 63));
                    self.deepest_rotation = self.deepest_rotation.max(down);
                    self.kicks.push(StripKick {
                        strip: strip(to, target as usize) as u8,
                        is_last_resort: kick.is_last_resort,
                        up: up as u32,
                        down: down as u32,
                        pushes: [(through_floor, 1_u64), (through_top, 1 << highest)]
                            .map(|(from, to)| (from.reverse_bits(), to.reverse_bits())),
                    });
                    self.sources[strip(to, target as usize)][index] |= 1 << x;
                }
            }
            self.turns[strip(from, x)][index] = first..self.kicks.len() as u16;
        }
        let reach = |kick: &Kick| self.spans[from] as i32 + BLOCK as i32 + kick.dx;
        self.turns_in_blocks &= kicks
            .iter()
            .all(|kick| kick.dx >= -(MARGIN as i32) && reach(kick) <= (WIDEST + MARGIN) as i32);
        self.block_kicks[from][index] = kicks;
    }

    /// The highest stack at which the piece can still rotate freely at its spawn position, and
    /// rotations near the stack cannot hit the top. Negative if the board is too narrow.
    fn highest_harmless_stack(&self, rules: &Rules) -> i32 {
        let (shapes, corners) = (&self.piece.shapes, self.piece.corners());
        let extreme = |of: &dyn Fn(usize) -> i32| (0..4).map(of).min().unwrap_or(0);
        let swept_width =
            -extreme(&|orientation| -corners[orientation].0 - shapes[orientation].width())
                - extreme(&|orientation| corners[orientation].0);
        if swept_width > rules.board.width {
            return -1;
        }
        let frame_at_spawn =
            self.spawn.y - i32::from(self.steps_in) - corners[self.spawn.orientation].1;
        let frame = frame_at_spawn.min(extreme(&|orientation| {
            self.height - shapes[orientation].height() - corners[orientation].1
        }));
        let lowest_while_turning = frame + extreme(&|orientation| corners[orientation].1);
        let highest_rotation = self.kicks.iter().map(|kick| kick.up as i32).max().unwrap_or(0);
        let clear_of_top =
            extreme(&|orientation| self.height - shapes[orientation].height()) - highest_rotation;
        lowest_while_turning.min(clear_of_top) - self.deepest_rotation.max(self.must_fall.into())
    }
}

/// The tables of the pieces met so far in one mode.
pub(in crate::bot) struct MovesCache {
    mode: Mode,
    is_20g: bool,
    speed: Option<HandSpeed>,
    /// Indexed by whether gravity is 20G.
    known: [FxHashMap<Shape, Arc<Moves>>; 2],
}

impl MovesCache {
    /// A piece file can hold tens of thousands of different shapes.
    const MAX_KEPT: usize = 1024;

    pub(in crate::bot) fn new(mode: &Mode) -> Self {
        Self { mode: mode.clone(), is_20g: false, speed: None, known: Default::default() }
    }

    /// Sets whether gravity is 20G.
    pub(in crate::bot) fn set_20g(&mut self, is_20g: bool) {
        self.is_20g = is_20g;
    }

    pub(in crate::bot) fn set_speed(&mut self, speed: Option<HandSpeed>) {
        if std::mem::replace(&mut self.speed, speed) != speed {
            self.known[0].clear();
        }
    }

    pub(in crate::bot) fn mode(&self) -> &Mode {
        &self.mode
    }

    pub(in crate::bot) fn get(&mut self, shape: Shape) -> Arc<Moves> {
        let known = &mut self.known[usize::from(self.is_20g)];
        if known.len() > Self::MAX_KEPT {
            known.clear();
        }
        let new = || Arc::new(Moves::under(&self.mode, shape, self.is_20g, self.speed.as_ref()));
        Arc::clone(known.entry(shape).or_insert_with(new))
    }
}
