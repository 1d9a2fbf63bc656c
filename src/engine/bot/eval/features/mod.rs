//! The features of a board, for one board in each lane.
//!
//! A true comparison gives all ones, which is -1, so subtracting the result counts it.

mod holes;
mod published;
mod surface;

use super::{Evaluator, Feature};
use crate::{
    board::WIDEST,
    bot::{
        lanes::{Lanes, MAX_LANES},
        successors::Batch,
    },
};

/// Receives each feature as it is measured. The search uses `()`, which compiles to nothing.
pub(in crate::bot) trait Reader: Default {
    #[inline(always)]
    fn read<L: Lanes>(&mut self, _feature: Feature, _amount: L) {}
}

impl Reader for () {}

pub(in crate::bot) struct FeatureBatch<'a, L, R = ()> {
    pub reader: R,
    evaluator: &'a Evaluator,
    /// Each column upside down, so that a carry runs towards the floor.
    hanging: [L; WIDEST],
    /// Each column with everything under its top square filled in, between two walls.
    solid: [L; WIDEST + 2],
    heights: [L; WIDEST],
    /// One bit for each height difference between neighbouring columns that occurs, from -2 to 2.
    steps: L,
    holed_rows: L,
    pub stack_height: L,
    /// The score of each placement, and of the board that it leaves.
    pub placements: [i32; MAX_LANES],
    pub totals: [i32; MAX_LANES],
}

impl<'a, L: Lanes, R: Reader> FeatureBatch<'a, L, R> {
    #[inline(always)]
    pub(in crate::bot) fn new(evaluator: &'a Evaluator) -> Self {
        let zero = L::zero();
        Self {
            reader: R::default(),
            evaluator,
            hanging: [zero; _],
            solid: [!zero; _],
            heights: [zero; _],
            steps: zero,
            holed_rows: zero,
            stack_height: zero,
            placements: [0; _],
            totals: [0; _],
        }
    }

    #[inline(always)]
    pub(in crate::bot) fn measure<const WIDTH: usize>(&mut self, batch: &Batch<L, WIDTH>) {
        let (columns, mut placements) = (batch.columns(), [0; _]);
        batch.landing.weigh(self.evaluator.weight(Feature::LandingHeight) / 2, &mut placements);
        batch.eroded.weigh(self.evaluator.weight(Feature::ErodedSquares), &mut placements);
        if self.evaluator.weight(Feature::RowsRemoved) != 0 {
            batch.rows_removed.weigh(self.evaluator.weight(Feature::RowsRemoved), &mut placements);
        }
        (self.placements, self.totals) = (placements, [0; _]);
        self.measure_published(columns, batch.squares);
        if self.evaluator.last_measured >= Feature::FlatSteps {
            self.measure_surface(columns.len());
            self.measure_height(columns.len());
        }
        if self.evaluator.last_measured >= Feature::OpenHoles {
            self.measure_holes(columns);
            self.measure_rows(columns);
        }
    }

    #[inline(always)]
    fn add<const N: usize>(&mut self, amounts: [(Feature, L); N]) {
        // A copy can stay in registers.
        let mut totals = self.totals;
        for (feature, amount) in amounts {
            amount.weigh(self.evaluator.weight(feature), &mut totals);
            self.reader.read(feature, amount);
        }
        self.totals = totals;
    }
}
