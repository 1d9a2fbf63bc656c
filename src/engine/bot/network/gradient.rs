//! How each weight should change to bring a board's value nearer to a target.

use std::hint::black_box;

use super::{
    Conditions, Layers, Network, ROWS_A_UNIT, ROWS_SHARE,
    patterns::{FLOOR, PatternVisitor, SLOTS, Terrain, WHOLE_BOARD},
    table::Table,
    vector::Vector,
};
use crate::{
    board::Field,
    bot::lanes::{Job, Lanes},
};

/// Errors are clipped to this, in units of the last layer, so that no single board dominates.
const LARGEST_ERROR: f32 = 2.0;

/// Adds the gradient of the squared error to `gradient`, which has the same layout as the network.
pub(super) struct Backpropagation<'a> {
    pub network: &'a Network,
    pub field: &'a Field,
    pub conditions: Conditions,
    pub target: f32,
    pub layers: &'a mut Layers,
    pub gradient: &'a mut [Vector],
}

impl Job for Backpropagation<'_> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self) {
        let Self { network, field, conditions, target, layers, gradient } = self;
        let terrain = Terrain::new(network, field, conditions);
        let error = (network.forward(&terrain, layers) - target) / ROWS_A_UNIT;
        let error = error.clamp(-LARGEST_ERROR, LARGEST_ERROR);

        let mut last = Vector::ZERO;
        last.add_scaled(error, network.vector(Table::LastValue));
        last.through_activation(&layers.last);
        gradient[Table::LastValue.start()].add_scaled(error, &layers.last);
        gradient[Table::RowsValue.start()].add_scaled(error / ROWS_SHARE, &layers.all_rows);
        gradient[Table::LastBias.start()].add(&last);

        let mut back = Backward { network, gradient };
        let mut each_row = Vector::ZERO;
        each_row.add_scaled(ROWS_SHARE, &back.through(Table::FromRows, &layers.all_rows, &last));
        each_row.add_scaled(error, network.vector(Table::RowsValue));
        // From here on, each slot of `patterns` is overwritten with its gradient.
        let (slots, top) = (&mut layers.patterns, FLOOR + terrain.rows);
        back.replace(Table::FromBoard, &mut slots[WHOLE_BOARD], &last);
        slots[WHOLE_BOARD + 1..FLOOR].fill(Vector::ZERO);
        slots[top..top + 3].fill(Vector::ZERO);
        let mut state = Vector::ZERO;
        for (slot, patterns) in slots.iter_mut().enumerate().take(top).skip(FLOOR) {
            state.add(&each_row);
            state.through_activation(&layers.states[slot]);
            back.replace(Table::FromPatterns, patterns, &state);
            state = back.through(Table::FromAbove, &layers.states[slot + 1], &state);
        }
        terrain.tell(&mut Scattering { slots, gradient });
    }
}

struct Backward<'a> {
    network: &'a Network,
    gradient: &'a mut [Vector],
}

impl Backward<'_> {
    /// Backpropagates through a matrix: adds to the matrix's gradient, and returns the input's.
    #[inline(always)]
    fn through(&mut self, matrix: Table, input: &Vector, output: &Vector) -> Vector {
        let (mut result, rows) = (Vector::ZERO, self.network.matrix(matrix));
        let gradient = &mut self.gradient[matrix.start()..][..rows.len()];
        for (channel, row) in rows.iter().enumerate() {
            // Without `black_box`, this loop is vectorised across the rows and is five times
            // slower.
            black_box(&mut gradient[channel]).add_scaled(input.0[channel], output);
            result.0[channel] = row.dot(output);
        }
        result
    }

    /// Backpropagates through a matrix and the input's activation, and overwrites the input with
    /// the result.
    #[inline(always)]
    fn replace(&mut self, matrix: Table, input: &mut Vector, output: &Vector) {
        let mut result = self.through(matrix, input, output);
        result.through_activation(input);
        *input = result;
    }
}

struct Scattering<'a> {
    slots: &'a [Vector; SLOTS],
    gradient: &'a mut [Vector],
}

impl PatternVisitor for Scattering<'_> {
    #[inline(always)]
    fn visit(&mut self, first: usize, span: usize, slot: usize) {
        for (sum, vector) in
            self.gradient[first..][..span].iter_mut().zip(&self.slots[slot..][..span])
        {
            sum.add(vector);
        }
    }

    #[inline(always)]
    fn visit_share(&mut self, index: usize, share: f32, slot: usize) {
        self.gradient[index].add_scaled(share, &self.slots[slot]);
    }
}
