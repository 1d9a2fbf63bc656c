//! A learned estimate of how many more rows a board will clear.
//!
//! Each small pattern on the board adds its vectors to the rows that it touches. A recurrent state
//! then runs down the rows, because a row can clear only after the rows that cover its holes. The
//! sum of those states, and the patterns of the whole board, give the value.

mod file;
mod fits;
mod gradient;
mod patterns;
mod practice;
mod table;
#[cfg(test)]
mod tests;
mod vector;

pub(super) use file::NetworkFile;
use patterns::{FLOOR, PatternVisitor, SLOTS, Terrain, WHOLE_BOARD};
pub use practice::{TrainingBatch, TrainingGame, TrainingTask};
use serde::{Deserialize, Serialize};
use table::Table;
use vector::Matrix;
pub use vector::Vector;

use super::lanes::{self, Job, Lanes};
use crate::{board::Field, piece::Shape, random::Random};

/// One unit of the last layer is worth this many rows, which keeps its weights near 1.
const ROWS_A_UNIT: f32 = 4.0;
/// Keeps the sum over the rows about as large as the last layer's other input.
const ROWS_SHARE: f32 = 0.25;

/// A small neural network that estimates how many more rows a board will clear.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Network {
    /// The board width that it was trained on. It is only useful for that width.
    pub width: i32,
    /// All its weights, table by table.
    pub vectors: Vec<Vector>,
    /// What clearing 1, 2, … rows is worth, if it plays for points. Otherwise each row is worth 1.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rewards: Vec<f32>,
    /// Whether it plays for attack instead, under a steady stream of garbage.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub attacks: bool,
}

/// What a board's value depends on, apart from the board.
#[derive(Clone, Copy)]
pub(super) struct Conditions {
    pub visible_rows: i32,
    /// The rows that have risen or will rise, and are not on the board.
    pub garbage: i32,
    /// For points, the [class](super::hands::HandSpeed::class) of the pieces' speed. For attack,
    /// one for each pair of back-to-back and held piece.
    pub class: usize,
}

/// A search counts rewards in this many steps to a row.
pub(super) const REWARD_STEPS: f32 = 32.0;

/// A network's rewards in steps, by the rows cleared.
pub(super) struct Rewards([u16; Shape::MAX_SQUARES + 1]);

impl Rewards {
    pub(super) fn new(rewards: &[f32]) -> Self {
        Self(std::array::from_fn(|rows| {
            let reward = rows.checked_sub(1).and_then(|at| rewards.get(at)).copied();
            (REWARD_STEPS * reward.unwrap_or(rows as f32)).round() as u16
        }))
    }

    #[inline(always)]
    pub(super) fn of(&self, rows: u32) -> u16 {
        self.0[(rows as usize).min(Shape::MAX_SQUARES)]
    }
}

/// Each layer's activations for the last board.
pub(super) struct Layers {
    patterns: [Vector; SLOTS],
    states: [Vector; SLOTS],
    all_rows: Vector,
    last: Vector,
}

impl Default for Layers {
    fn default() -> Self {
        let zero = Vector::ZERO;
        Self { patterns: [zero; _], states: [zero; _], all_rows: zero, last: zero }
    }
}

impl Network {
    /// The length of [`Self::vectors`].
    pub const VECTORS: usize = Table::STARTS[Table::ALL.len()];
    /// The length in a network that lacks the tables of version 3.
    pub const FEWER_VECTORS: usize = Table::Fits.start();
    /// What one of [`Self::rewards`] may be.
    pub const REWARD_RANGE: std::ops::RangeInclusive<f32> = 0.0..=20.0;

    /// A copy for boards of this width, with zeros for any tables that it lacks.
    #[must_use]
    pub fn completed(&self, width: i32) -> Self {
        let mut vectors = self.vectors.clone();
        vectors.resize(Self::VECTORS, Vector::ZERO);
        Self { width, vectors, rewards: self.rewards.clone(), attacks: self.attacks }
    }

    /// A vector's relative learning rate. It is lower for a matrix, whose many weights all feed one
    /// sum.
    pub fn pace(vector: usize) -> f32 {
        if (Table::FromPatterns.start()..Table::Fits.start()).contains(&vector) { 0.3 } else { 1.0 }
    }

    /// Small random weights, to start training from.
    pub fn untrained(width: i32, random: &mut Random) -> Self {
        let mut vectors = vec![Vector::ZERO; Self::VECTORS];
        for table in Table::ALL {
            let spread = match table {
                Table::Rows => 0.3,
                Table::FromPatterns | Table::FromBoard | Table::FromRows => 0.18,
                Table::FromAbove | Table::LastBias | Table::LastValue | Table::RowsValue => 0.1,
                _ => 0.02,
            };
            for value in vectors[table.range()].iter_mut().flat_map(|vector| &mut vector.0) {
                *value = spread * (random.below(2001) as f32 / 1000.0 - 1.0);
            }
        }
        Self { width, vectors, rewards: Vec::new(), attacks: false }
    }

    /// How many more rows it expects `field` to clear.
    pub(super) fn value(&self, field: &Field, conditions: Conditions, layers: &mut Layers) -> f32 {
        lanes::run_plain(Valuing { network: self, field, conditions, layers })
    }

    #[inline(always)]
    fn vector(&self, table: Table) -> &Vector {
        &self.vectors[table.start()]
    }

    #[inline(always)]
    fn matrix(&self, table: Table) -> &Matrix {
        self.vectors[table.start()..].first_chunk().expect("a network has all its tables")
    }

    #[inline(always)]
    fn forward(&self, terrain: &Terrain, layers: &mut Layers) -> f32 {
        let (rows, top) = (FLOOR..FLOOR + terrain.rows, FLOOR + terrain.rows);
        layers.patterns[..top + 3].fill(Vector::ZERO);
        terrain.tell(&mut Gathering { vectors: &self.vectors, slots: &mut layers.patterns });
        layers.patterns[WHOLE_BOARD].activate();
        (layers.states[top], layers.all_rows) = (Vector::ZERO, Vector::ZERO);
        for slot in rows.rev() {
            layers.patterns[slot].activate();
            let mut state = Vector::ZERO;
            state.add_product(self.matrix(Table::FromPatterns), &layers.patterns[slot]);
            state.add_product(self.matrix(Table::FromAbove), &layers.states[slot + 1]);
            state.activate();
            layers.states[slot] = state;
            layers.all_rows.add_scaled(ROWS_SHARE, &state);
        }
        layers.last = *self.vector(Table::LastBias);
        layers.last.add_product(self.matrix(Table::FromBoard), &layers.patterns[WHOLE_BOARD]);
        layers.last.add_product(self.matrix(Table::FromRows), &layers.all_rows);
        layers.last.activate();
        let from_rows = layers.all_rows.dot(self.vector(Table::RowsValue)) / ROWS_SHARE;
        ROWS_A_UNIT * (layers.last.dot(self.vector(Table::LastValue)) + from_rows)
    }
}

struct Gathering<'a> {
    vectors: &'a [Vector],
    slots: &'a mut [Vector; SLOTS],
}

impl PatternVisitor for Gathering<'_> {
    #[inline(always)]
    fn visit(&mut self, first: usize, span: usize, slot: usize) {
        for (sum, vector) in
            self.slots[slot..][..span].iter_mut().zip(&self.vectors[first..][..span])
        {
            sum.add(vector);
        }
    }

    #[inline(always)]
    fn visit_share(&mut self, index: usize, share: f32, slot: usize) {
        self.slots[slot].add_scaled(share, &self.vectors[index]);
    }
}

struct Valuing<'a> {
    network: &'a Network,
    field: &'a Field,
    conditions: Conditions,
    layers: &'a mut Layers,
}

impl Job for Valuing<'_> {
    type Output = f32;

    #[inline(always)]
    fn run<L: Lanes>(self) -> f32 {
        self.network.forward(&Terrain::new(self.network, self.field, self.conditions), self.layers)
    }
}
