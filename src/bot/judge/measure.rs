//! The features of a board, for one board in each lane.
//!
//! A comparison gives all ones, which is -1, so subtracting one counts it.

use super::{Feature, Judge};
use crate::{
    board::WIDEST,
    bot::{
        brood::Batch,
        lanes::{Lanes, MOST_LANES},
    },
};

pub(in crate::bot) struct Survey<'a, L> {
    judge: &'a Judge,
    /// Each column with everything under its top square filled in, between two walls.
    solid: [L; WIDEST + 2],
    heights: [L; WIDEST],
    /// For each pair of columns: well squares, and the squares from which one can sink further.
    wells: [(L, L); WIDEST / 2],
    /// Bits for whether any column's next is 2 lower, 1 lower, level, 1 higher and 2 higher.
    steps: L,
    holed_rows: L,
    pub stack_height: L,
    /// The worth of each placement, and of the board that it leaves.
    pub placements: [i32; MOST_LANES],
    pub totals: [i32; MOST_LANES],
}

impl<'a, L: Lanes> Survey<'a, L> {
    #[inline(always)]
    pub(in crate::bot) fn new(judge: &'a Judge) -> Self {
        let zero = L::zero();
        Self {
            judge,
            solid: [!zero; _],
            heights: [zero; _],
            wells: [(zero, zero); _],
            steps: zero,
            holed_rows: zero,
            stack_height: zero,
            placements: [0; _],
            totals: [0; _],
        }
    }

    #[inline(always)]
    pub(in crate::bot) fn measure<const WIDTH: usize>(&mut self, batch: &Batch<L, WIDTH>) {
        let columns = batch.columns();
        (self.placements, self.totals) = ([0; _], [0; _]);
        batch.landing.weigh(self.judge.weight(Feature::LandingHeight) / 2, &mut self.placements);
        batch.eroded.weigh(self.judge.weight(Feature::ErodedSquares), &mut self.placements);
        batch.rows_removed.weigh(self.judge.weight(Feature::RowsRemoved), &mut self.placements);
        self.measure_published(columns, batch.squares);
        if self.judge.last_measured >= Feature::FlatSteps {
            self.measure_surface(columns.len());
            self.measure_height(columns.len());
        }
        if self.judge.last_measured >= Feature::OpenHoles {
            self.measure_holes(columns);
            self.measure_rows(columns);
        }
    }

    #[inline(always)]
    fn add(&mut self, feature: Feature, amount: L) {
        amount.weigh(self.judge.weight(feature), &mut self.totals);
    }

    #[inline(always)]
    fn measure_published(&mut self, columns: &[L], squares: L) {
        let (zero, one, width) = (L::zero(), L::number(1), columns.len());
        let [mut all_heights, mut holed_rows, mut steps, mut stack_height] = [zero; 4];
        let [mut roofs, mut depth] = [zero; 2];
        let mut left = L::number(-100);
        for (x, &column) in columns.iter().enumerate() {
            let solid = column.smeared_down();
            let height = solid.count_ones();
            (self.solid[x + 1], self.heights[x]) = (solid, height);
            all_heights = all_heights + height;
            stack_height = stack_height.max(height);
            holed_rows = holed_rows | solid ^ column;
            steps = steps | (height - left).small_bit();
            left = height - L::number(3);
        }
        for &column in columns {
            roofs = roofs + (column >> 1 & !column).tally();
            depth = depth + (column & (column + one)).tally();
        }
        (self.holed_rows, self.stack_height, self.steps) = (holed_rows, stack_height, steps);
        self.add(Feature::Holes, all_heights - squares);
        self.add(Feature::RowsWithHoles, holed_rows.count_ones());
        self.add(Feature::ColumnTransitions, (roofs.tallied() << 1) + L::number(width as i32));
        self.add(Feature::HoleDepth, depth.tallied());
        self.add(Feature::Diversity, steps.count_ones());

        // Each gap in a row is two transitions, and no two gaps start side by side.
        let ((pairs, odd), mut left, mut gaps) = (columns.as_chunks(), !zero, zero);
        for &[first, second] in pairs {
            gaps = gaps + (left & !first | first & !second).tally();
            left = second;
        }
        if let [last] = *odd {
            gaps = gaps + (left & !last).tally();
        }
        // Counted against an empty board's, so that the rows above the lanes make no difference.
        self.add(Feature::RowTransitions, (gaps.tallied() - L::number(L::BITS as i32)) << 1);

        for feature in [Feature::Wells, Feature::WellRuns] {
            if self.judge.weight(feature) != 0 {
                self.measure_wells(columns, feature);
            }
        }
    }

    #[inline(always)]
    fn measure_wells(&mut self, columns: &[L], feature: Feature) {
        // Wells in neighbouring columns never share a row, so a pair of columns shares a word.
        let pairs = &mut self.wells[..columns.len().div_ceil(2)];
        let (mut left, mut total) = (!L::zero(), L::zero());
        for (pair, (wells, sinkable)) in pairs.iter_mut().enumerate() {
            (*wells, *sinkable) = (L::zero(), L::zero());
            for x in [2 * pair, 2 * pair + 1] {
                let Some(&column) = columns.get(x) else { break };
                let right = if x + 1 < columns.len() { columns[x + 1] } else { !L::zero() };
                let well = left & right & !column;
                let run = well.poured_through(!column);
                *wells = *wells | if feature == Feature::WellRuns { run } else { well };
                *sinkable = *sinkable | run & run << 1;
                left = column;
            }
        }
        // Each square sinks until it meets a filled one, and counts once for each row on its way.
        loop {
            let [mut sinking, mut count] = [L::zero(); 2];
            for (wells, sinkable) in pairs.iter_mut() {
                count = count + wells.tally();
                *wells = (*wells & *sinkable) >> 1;
                sinking = sinking | *wells;
            }
            total = total + count.tallied();
            if sinking.is_zero() {
                return self.add(feature, total);
            }
        }
    }

    #[inline(always)]
    fn measure_surface(&mut self, width: usize) {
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
        self.add(Feature::FlatSteps, flat);
        self.add(Feature::SingleSteps, single);
        self.add(Feature::DoubleSteps, double);
        self.add(Feature::Roughness, roughness);
        self.add(Feature::Cliffs, cliffs);
        self.add(Feature::Notches, notches);
        self.add(Feature::DoubleNotches, double_notches);
        self.add(Feature::DeepWells, deep);
        self.add(Feature::ExtraDeepWells, deep.above(one));
        self.add(Feature::WideWells, wide);
        self.add(Feature::FitsSquare, level);
        self.add(Feature::FitsSkews, zero - (fits_s | down).any() - (fits_z | up).any());
        self.add(
            Feature::FitsHooks,
            zero - (fits_j | level | up_two).any() - (fits_l | level | down_two).any(),
        );
        let [mut low, mut high] = [zero; 2];
        for (edge, inner) in
            [(self.heights[0], self.heights[1]), (self.heights[width - 1], self.heights[width - 2])]
        {
            low = low - inner.above(edge).any();
            high = high + edge.above(inner) - edge.above(inner + L::number(3));
        }
        self.add(Feature::LowEdges, low);
        self.add(Feature::HighEdges, high);
    }

    #[inline(always)]
    fn measure_height(&mut self, width: usize) {
        let rows = self.judge.visible_rows;
        let (half, three_quarters) = (L::number(rows / 2), L::number(rows * 3 / 4));
        let [mut upper_half, mut upper_quarter, mut entrance] = [L::zero(); 3];
        for height in &self.heights[..width] {
            upper_half = upper_half + height.above(half);
            upper_quarter = upper_quarter + height.above(three_quarters);
        }
        for height in &self.heights[width / 3..width - width / 3] {
            entrance = entrance.max(height.above(L::number(rows * 2 / 3)));
        }
        self.add(Feature::Height, self.stack_height);
        self.add(Feature::UpperHalf, upper_half);
        self.add(Feature::UpperQuarter, upper_quarter);
        self.add(Feature::EntranceHeight, entrance);
    }

    #[inline(always)]
    fn measure_holes(&mut self, columns: &[L]) {
        let (zero, one) = (L::zero(), L::number(1));
        let up_to_top_hole = self.holed_rows.smeared_down();
        let top_holed_row = up_to_top_hole ^ up_to_top_hole >> 1;
        let [mut open, mut holed_columns, mut lids, mut entangled, mut top_cover, mut cover_rows] =
            [zero; 6];
        let [mut one_hole, mut two_holes] = [zero; 2];
        for (x, &column) in columns.iter().enumerate() {
            let holes = self.solid[x + 1] ^ column;
            let lid = column & !holes.smeared_down() & holes.any();
            let top_lid = lid & (holes & top_holed_row).any();
            open = open + (holes & !(self.solid[x] & self.solid[x + 2])).count_ones();
            holed_columns = holed_columns - holes.any();
            lids = lids + lid.count_ones();
            entangled = entangled + (column & (column + one) & self.holed_rows).count_ones();
            top_cover = top_cover + top_lid.count_ones();
            cover_rows = cover_rows | top_lid;
            two_holes = two_holes | one_hole & holes;
            one_hole = one_hole | holes;
        }
        let mut work = zero;
        for &column in columns {
            work = work + (cover_rows & !column).count_ones();
        }
        self.add(Feature::OpenHoles, open);
        self.add(Feature::ColumnsWithHoles, holed_columns);
        self.add(Feature::Lids, lids);
        self.add(Feature::CoverInHoledRows, entangled);
        self.add(Feature::TopHoleCover, top_cover);
        self.add(Feature::TopHoleWork, work);
        self.add(Feature::TopHoleHeight, up_to_top_hole.count_ones());
        self.add(Feature::RowsWithOneHole, (one_hole ^ two_holes).count_ones());
    }

    #[inline(always)]
    fn measure_rows(&mut self, columns: &[L]) {
        // The rows that lack at least 1, 2, 3 and 4 squares.
        let mut lacking = [L::zero(); 4];
        for &column in columns {
            lacking = [
                lacking[0] | !column,
                lacking[1] | lacking[0] & !column,
                lacking[2] | lacking[1] & !column,
                lacking[3] | lacking[2] & !column,
            ];
        }
        self.add(Feature::RowsLackingOne, (!lacking[1] & !self.holed_rows).count_ones());
        self.add(Feature::RowsLackingFew, (!lacking[3] & !self.holed_rows).count_ones());
        if self.judge.last_measured >= Feature::SpinNotches {
            self.measure_slots(columns, !lacking[1], !lacking[3]);
        }
    }

    /// Looks for places where a T could point down into a notch. A bit marks the T's centre.
    #[inline(always)]
    fn measure_slots(&mut self, columns: &[L], rows_lacking_one: L, rows_lacking_three: L) {
        let [mut notches, mut slots] = [L::zero(); 2];
        for (x, beside) in columns.windows(3).enumerate() {
            let (left, right) = (beside[0], beside[2]);
            let [left_sky, sky, right_sky] =
                [!self.solid[x + 1], !self.solid[x + 2], !self.solid[x + 3]];
            let notch = (sky & left & right) << 1 & !left & !right;
            notches = notches | notch & left_sky & right_sky;
            slots = slots | notch & (left_sky & right >> 1 | right_sky & left >> 1);
        }
        let completes_a_row = rows_lacking_one << 1;
        self.add(Feature::SpinNotches, L::zero() - (notches & completes_a_row).any());
        self.add(Feature::SpinSlots, slots.count_ones());
        self.add(Feature::SpinSingles, (slots & completes_a_row).count_ones());
        self.add(Feature::SpinDoubles, (slots & completes_a_row & rows_lacking_three).count_ones());
    }
}
