//! All that a mode lets one piece do, laid out as tables for the flood.

use std::{collections::HashMap, ops::Range, sync::Arc};

use crate::{
    board::{Spin, WIDEST, low_bits},
    command::Command,
    piece::Shape,
    rules::{Gravity, Mode, Piece, Pose, Rotation, RotationSystem, Rules, Spawn, TopOut},
};

/// A strip is one orientation in one column, at every height: `state * WIDEST + x`.
pub(super) const STRIPS: usize = 4 * WIDEST;

/// One attempt of a turn, from one strip.
pub(super) struct StripKick {
    pub strip: u8,
    pub is_last_resort: bool,
    pub up: u32,
    pub down: u32,
    /// Heights from which the piece is pushed back inside, and the height that it then has.
    pub pushes: [(u64, u64); 2],
}

pub(in crate::bot) struct Moves {
    pub piece: Piece,
    pub(super) cells: [Vec<(usize, u32)>; 4],
    /// How many columns each orientation can stand in.
    pub(super) spans: [usize; 4],
    /// The heights at which each orientation would stick out of the top.
    pub(super) ceilings: [u64; 4],
    /// The first orientation that looks the same.
    pub(super) twins: [usize; 4],
    pub(super) kicks: Vec<StripKick>,
    /// For each strip, where the kicks of each turn are.
    pub(super) rotations: Vec<[Range<u16>; 3]>,
    pub(super) rotation_count: usize,
    pub(super) spawn: Pose,
    pub(super) steps_in: bool,
    /// Whether the game ends if it appears and cannot fall.
    pub(super) must_fall: bool,
    pub(super) left: bool,
    pub(super) right: bool,
    pub(super) steps_down: bool,
    pub(super) buffered: bool,
    pub(super) has_pushes: bool,
    pub(super) spins: bool,
    pub(super) spins_by_corners: bool,
    pub(super) immobile_spin: Option<Spin>,
    /// Whether it is always on the stack.
    pub(super) sinks: bool,
    /// The mode, if it has a rule that the flood does not know.
    pub(super) walks_in: Option<Mode>,
    pub(super) height: i32,
    /// Over a stack no higher than this, the piece can reach any place that is open to the sky.
    pub(super) open_sky_up_to: i32,
    /// The most that one turn lowers the piece.
    pub(super) deepest_rotation: i32,
}

impl Moves {
    pub(in crate::bot) fn new(mode: &Mode, shape: Shape, sinks: bool) -> Self {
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
            cells: shapes.map(|shape| shape.cells().map(|(x, y)| (x as usize, y as u32)).collect()),
            spans: std::array::from_fn(|orientation| {
                let span = (rules.board.width - shapes[orientation].width() + 1).max(0) as usize;
                if turning_matters || orientation == 0 { span } else { 0 }
            }),
            ceilings: shapes.map(|shape| !low_bits((height - shape.height() + 1).max(0))),
            twins: shapes.map(|shape| shapes.iter().position(|twin| *twin == shape).unwrap_or(0)),
            kicks: Vec::new(),
            rotations: vec![Default::default(); STRIPS],
            rotation_count: rotations.len(),
            spawn: piece.spawn_pose(rules),
            steps_in: rules.spawn == Spawn::Above,
            must_fall: rules.top_out.contains(&TopOut::CannotFall),
            left: rules.allows(Command::Left),
            right: rules.allows(Command::Right),
            steps_down: rules.allows(Command::Fall) || rules.gravity != Gravity::Off,
            buffered: rules.buffered,
            has_pushes: rules.rotation.pushes(),
            spins: (spins_by_corners || immobile_spin.is_some()) && !rules.buffered,
            spins_by_corners,
            immobile_spin,
            sinks,
            walks_in: (sinks || piece.has_centre_rule).then(|| mode.clone()),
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

    /// The same for a piece that stays where it appears.
    pub(in crate::bot) fn without_first_step(self) -> Self {
        Self { steps_in: false, ..self }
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
                    let through_top = !low_bits((highest - kick.dy + 1).clamp(0, 63));
                    self.deepest_rotation = self.deepest_rotation.max(down);
                    self.kicks.push(StripKick {
                        strip: (to * WIDEST) as u8 + target as u8,
                        is_last_resort: kick.is_last_resort,
                        up: up as u32,
                        down: down as u32,
                        pushes: [(through_floor, 1), (through_top, 1 << highest)],
                    });
                }
            }
            self.rotations[from * WIDEST + x][index] = first..self.kicks.len() as u16;
        }
    }

    /// The highest stack that leaves the piece room to turn all the way round where it appears,
    /// and keeps turns near the stack clear of the top. Negative if the board is too narrow.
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
    sinks: bool,
    known: HashMap<Shape, Arc<Moves>>,
}

impl MovesCache {
    /// A piece file can hold tens of thousands of different shapes.
    const MAX_KEPT: usize = 1024;

    pub(in crate::bot) fn new(mode: &Mode) -> Self {
        Self { mode: mode.clone(), sinks: false, known: HashMap::new() }
    }

    /// Says whether pieces are now always on the stack.
    pub(in crate::bot) fn set_sinks(&mut self, sinks: bool) {
        if std::mem::replace(&mut self.sinks, sinks) != sinks {
            self.known.clear();
        }
    }

    pub(in crate::bot) fn mode(&self) -> &Mode {
        &self.mode
    }

    pub(in crate::bot) fn get(&mut self, shape: Shape) -> Arc<Moves> {
        if self.known.len() > Self::MAX_KEPT {
            self.known.clear();
        }
        Arc::clone(
            self.known
                .entry(shape)
                .or_insert_with(|| Arc::new(Moves::new(&self.mode, shape, self.sinks))),
        )
    }
}
