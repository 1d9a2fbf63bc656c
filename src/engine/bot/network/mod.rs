//! A learned estimate of how many more rows a board will clear.
//!
//! Each small pattern on the board adds its vectors to the rows that it touches. A recurrent state
//! then runs down the rows, because a row can clear only after the rows that cover its holes. The
//! sum of those states, and the patterns of the whole board, give the value.

mod file;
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
use crate::{board::Field, random::Random};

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

    /// A vector's relative learning rate. It is lower for a matrix, whose many weights all feed one
    /// sum.
    pub fn pace(vector: usize) -> f32 {
        if vector < Table::FromPatterns.start() { 1.0 } else { 0.3 }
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
        Self { width, vectors }
    }

    /// How many more rows it expects `field` to clear.
    pub(super) fn value(&self, field: &Field, visible_rows: i32, layers: &mut Layers) -> f32 {
        lanes::run_plain(Valuing { network: self, field, visible_rows, layers })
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
}

struct Valuing<'a> {
    network: &'a Network,
    field: &'a Field,
    visible_rows: i32,
    layers: &'a mut Layers,
}

impl Job for Valuing<'_> {
    type Output = f32;

    #[inline(always)]
    fn run<L: Lanes>(self) -> f32 {
        self.network.forward(&Terrain::new(self.field, self.visible_rows), self.layers)
    }
}
