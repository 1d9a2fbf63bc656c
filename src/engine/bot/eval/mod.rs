//! How good a board is: features, measured in lanes and summed with weights.

mod feature;
mod features;
mod reading;
mod weights;

pub use feature::Feature;
pub(super) use features::FeatureBatch;
pub use reading::Features;
pub(super) use weights::LookAhead;
pub use weights::Weights;

use super::{
    lanes::{self, Job, Lanes},
    successors::{Batch, Successors},
};

/// Weights as integer thousandths, so that every platform ranks boards the same way.
#[derive(Clone)]
pub(super) struct Evaluator {
    weights: [i32; Feature::COUNT],
    /// The last feature with a weight. Those after it need not be measured.
    last_measured: Feature,
    visible_rows: i32,
}

/// The evaluation of one child.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Eval {
    /// The score of the placement itself. These add up along a line of play.
    pub placement: i32,
    /// The score of the board that it leaves.
    pub board: i32,
    pub rows_removed: u8,
    pub stack_height: u8,
}

impl Eval {
    /// Whether it clears nothing, and its features score no more than `bar`.
    #[inline(always)]
    pub(super) fn is_at_most(&self, bar: i64) -> bool {
        (self.rows_removed == 0) & (i64::from(self.placement) + i64::from(self.board) <= bar)
    }
}

impl Evaluator {
    pub(super) fn new(weights: &Weights, visible_rows: i32) -> Self {
        let mut evaluator = Self {
            weights: [0; Feature::COUNT],
            last_measured: Feature::LandingHeight,
            visible_rows,
        };
        for (feature, weight) in weights.entries() {
            evaluator.weights[feature as usize] = (weight * 1000.0).round() as i32;
            if feature < Feature::ExpectedRows {
                evaluator.last_measured = evaluator.last_measured.max(feature);
            }
        }
        evaluator
    }

    #[inline(always)]
    pub(super) fn weight(&self, feature: Feature) -> i32 {
        self.weights[feature as usize]
    }

    pub(super) fn heaviest_weight(&self) -> i32 {
        self.weights.iter().fold(0, |heaviest, weight| weight.abs().max(heaviest))
    }

    /// Replaces `evals` with one evaluation for each child. No stack may be above `highest`.
    pub(super) fn evaluate(&self, successors: Successors, highest: i32, evals: &mut Vec<Eval>) {
        evals.clear();
        // One extra row is needed for the empty square above the highest column.
        lanes::run(highest + 1, Evaluating { evaluator: self, successors, evals });
    }
}

struct Evaluating<'a> {
    evaluator: &'a Evaluator,
    successors: Successors<'a>,
    evals: &'a mut Vec<Eval>,
}

impl Job for Evaluating<'_> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self) {
        let mut batch = Batch::<L>::new(self.successors.width());
        let mut features = FeatureBatch::<L>::new(self.evaluator);
        for children in self.successors.children.chunks(L::COUNT) {
            batch.load_children(&self.successors, children);
            features.measure(&batch);
            self.evals.extend((0..children.len().min(L::COUNT)).map(|lane| Eval {
                placement: features.placements[lane],
                board: features.totals[lane],
                rows_removed: batch.rows_removed.get(lane) as u8,
                stack_height: features.stack_height.get(lane) as u8,
            }));
        }
    }
}
