//! The features that need only the columns' heights.

use super::{Feature, FeatureBatch, Reader};
use crate::bot::lanes::Lanes;

impl<L: Lanes, R: Reader> FeatureBatch<'_, L, R> {
    #[inline(always)]
    pub(super) fn measure_surface(&mut self, width: usize) {
        let (zero, one, two) = (L::zero(), L::number(1), L::number(2));
        let wall = L::number(100);
        let [mut flat, mut single, mut double] = [zero; 3];
        let [mut roughness, mut cliffs, mut notches, mut double_notches, mut deep, mut wide] =
            [zero; 6];
        let [mut fits_s, mut fits_z, mut fits_j, mut fits_l] = [zero; 4];
        // How far the columns on either side rise above this one.
        let (mut left, mut left_of_pair) = (wall, zero);
        for x in 0..width {
            let right = if x + 1 < width { self.heights[x + 1] - self.heights[x] } else { wall };
            let well = zero - (zero - left).max(zero - right);
            notches = notches - well.equals(one);
            double_notches = double_notches - well.equals(two);
            deep = deep - well.above(two).any();
            let pair_well = (zero
                - (zero - left_of_pair).max(zero - right - (zero - left).max(zero)))
            .above(one);
            wide = wide + (pair_well & left.max(zero - left).above(one).equals(zero));
            if x + 1 < width {
                let step = right.max(zero - right);
                (flat, single, double) = (
                    flat - step.equals(zero),
                    single - step.equals(one),
                    double - step.equals(two),
                );
                roughness = roughness + step;
                cliffs = cliffs + step.above(L::number(3));
            }
            let (level_left, level_right) = (left.equals(zero), right.equals(zero));
            fits_s = fits_s | level_left & right.equals(one);
            fits_z = fits_z | left.equals(one) & level_right;
            fits_j = fits_j | level_left & right.equals(!zero);
            fits_l = fits_l | left.equals(!zero) & level_right;
            (left_of_pair, left) = (left, zero - right);
        }
        let steps = self.steps;
        let [down_two, down, level, up, up_two] =
            [steps & one, steps >> 1 & one, steps >> 2 & one, steps >> 3 & one, steps >> 4];
        self.add([
            (Feature::FlatSteps, flat),
            (Feature::SingleSteps, single),
            (Feature::DoubleSteps, double),
            (Feature::Roughness, roughness),
            (Feature::Cliffs, cliffs),
            (Feature::Notches, notches),
            (Feature::DoubleNotches, double_notches),
            (Feature::DeepWells, deep),
            (Feature::ExtraDeepWells, deep.above(one)),
            (Feature::WideWells, wide),
            (Feature::FitsSquare, level),
            (Feature::FitsSkews, zero - (fits_s | down).any() - (fits_z | up).any()),
            (
                Feature::FitsHooks,
                zero - (fits_j | level | up_two).any() - (fits_l | level | down_two).any(),
            ),
        ]);
        let [mut low, mut high] = [zero; 2];
        for (edge, inner) in
            [(self.heights[0], self.heights[1]), (self.heights[width - 1], self.heights[width - 2])]
        {
            low = low - inner.above(edge).any();
            high = high + edge.above(inner) - edge.above(inner + L::number(3));
        }
        self.add([(Feature::LowEdges, low), (Feature::HighEdges, high)]);
    }

    #[inline(always)]
    pub(super) fn measure_height(&mut self, width: usize) {
        let rows = self.evaluator.visible_rows;
        let (half, three_quarters) = (L::number(rows / 2), L::number(rows * 3 / 4));
        let [mut upper_half, mut upper_quarter, mut spawn_start] = [L::zero(); 3];
        for height in &self.heights[..width] {
            upper_half = upper_half + height.above(half);
            upper_quarter = upper_quarter + height.above(three_quarters);
        }
        for height in &self.heights[width / 3..width - width / 3] {
            spawn_start = spawn_start.max(height.above(L::number(rows * 2 / 3)));
        }
        self.add([
            (Feature::Height, self.stack_height),
            (Feature::UpperHalf, upper_half),
            (Feature::UpperQuarter, upper_quarter),
            (Feature::EntranceHeight, spawn_start),
        ]);
    }
}
