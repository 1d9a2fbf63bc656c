//! How good a board is: features, measured in lanes and summed with weights.

mod feature;
mod survey;
mod weights;

pub(crate) use feature::Feature;
pub(super) use survey::Survey;
pub use weights::Weights;

use super::{
    brood::{Batch, Brood},
    lanes::{self, Job, Lanes},
};

/// Weights as whole thousandths, so that every platform ranks boards alike.
#[derive(Clone)]
pub(super) struct Judge {
    weights: [i32; Feature::COUNT],
    /// The last feature with a weight. Those after it need not be measured.
    last_measured: Feature,
    visible_rows: i32,
}

/// What the judge makes of one child.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Verdict {
    /// The worth of the placement itself, which adds up along a line of play.
    pub placement: i32,
    /// The worth of the board that it leaves.
    pub board: i32,
    pub rows_removed: u8,
    pub stack_height: u8,
}

impl Judge {
    pub(super) fn new(weights: &Weights, visible_rows: i32) -> Self {
        let mut judge = Self {
            weights: [0; Feature::COUNT],
            last_measured: Feature::LandingHeight,
            visible_rows,
        };
        for (feature, weight) in weights.entries() {
            judge.weights[feature as usize] = (weight * 1000.0).round() as i32;
            if feature < Feature::ExpectedRows {
                judge.last_measured = judge.last_measured.max(feature);
            }
        }
        judge
    }

    #[inline(always)]
    pub(super) fn weight(&self, feature: Feature) -> i32 {
        self.weights[feature as usize]
    }

    pub(super) fn heaviest_weight(&self) -> i32 {
        self.weights.iter().fold(0, |heaviest, weight| weight.abs().max(heaviest))
    }

    /// Replaces `verdicts` with one for each child. No stack may be above `highest`.
    pub(super) fn judge(&self, brood: Brood, highest: i32, verdicts: &mut Vec<Verdict>) {
        verdicts.clear();
        // The spare row is the sky, which the top square of a column borders on.
        lanes::run(highest + 1, Judging { judge: self, brood, verdicts });
    }
}

struct Judging<'a> {
    judge: &'a Judge,
    brood: Brood<'a>,
    verdicts: &'a mut Vec<Verdict>,
}

impl Job for Judging<'_> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self) {
        let mut batch = Batch::<L>::new(self.brood.width());
        let mut survey = Survey::new(self.judge);
        for children in self.brood.children.chunks(L::COUNT) {
            batch.load_children(&self.brood, children);
            survey.measure(&batch);
            self.verdicts.extend((0..children.len().min(L::COUNT)).map(|lane| Verdict {
                placement: survey.placements[lane],
                board: survey.totals[lane],
                rows_removed: batch.rows_removed.get(lane) as u8,
                stack_height: survey.stack_height.get(lane) as u8,
            }));
        }
    }
}
