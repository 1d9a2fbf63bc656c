//! The features of holes, and of rows that are nearly full.

use super::{Feature, FeatureBatch, Reader};
use crate::bot::lanes::Lanes;

impl<L: Lanes, R: Reader> FeatureBatch<'_, L, R> {
    #[inline(always)]
    pub(super) fn measure_holes(&mut self, columns: &[L]) {
        let (zero, one) = (L::zero(), L::number(1));
        self.holed_rows = zero;
        for (solid, &column) in self.solid[1..].iter_mut().zip(columns) {
            *solid = column.smeared_down();
            self.holed_rows = self.holed_rows | *solid ^ column;
        }
        let up_to_top_hole = self.holed_rows.smeared_down();
        let top_holed_row = up_to_top_hole ^ up_to_top_hole >> 1;
        let [mut open, mut holed_columns, mut lids, mut entangled, mut top_cover, mut cover_rows] =
            [zero; 6];
        let [mut one_hole, mut two_holes] = [zero; 2];
        for (x, &column) in columns.iter().enumerate() {
            let holes = self.solid[x + 1] ^ column;
            let lid = column & !holes.smeared_down() & holes.any();
            let top_lid = lid & (holes & top_holed_row).any();
            open = open + (holes & !(self.solid[x] & self.solid[x + 2])).tally();
            holed_columns = holed_columns - holes.any();
            lids = lids + lid.tally();
            entangled = entangled + (column & (column + one) & self.holed_rows).tally();
            top_cover = top_cover + top_lid.tally();
            cover_rows = cover_rows | top_lid;
            two_holes = two_holes | one_hole & holes;
            one_hole = one_hole | holes;
        }
        let mut work = zero;
        for &column in columns {
            work = work + (cover_rows & !column).tally();
        }
        self.add([
            (Feature::OpenHoles, open.tallied()),
            (Feature::ColumnsWithHoles, holed_columns),
            (Feature::Lids, lids.tallied()),
            (Feature::CoverInHoledRows, entangled.tallied()),
            (Feature::TopHoleCover, top_cover.tallied()),
            (Feature::TopHoleWork, work.tallied()),
            (Feature::TopHoleHeight, up_to_top_hole.count_ones()),
            (Feature::RowsWithOneHole, (one_hole ^ two_holes).count_ones()),
        ]);
    }

    #[inline(always)]
    pub(super) fn measure_rows(&mut self, columns: &[L]) {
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
        self.add([
            (Feature::RowsLackingOne, (!lacking[1] & !self.holed_rows).count_ones()),
            (Feature::RowsLackingFew, (!lacking[3] & !self.holed_rows).count_ones()),
        ]);
        if self.evaluator.last_measured >= Feature::SpinNotches {
            self.measure_slots(columns, !lacking[1], !lacking[3]);
        }
    }

    /// Finds T-slots, where a T could point down into a notch. A bit marks the T's centre.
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
        self.add([
            (Feature::SpinNotches, L::zero() - (notches & completes_a_row).any()),
            (Feature::SpinSlots, slots.count_ones()),
            (Feature::SpinSingles, (slots & completes_a_row).count_ones()),
            (Feature::SpinDoubles, (slots & completes_a_row & rows_lacking_three).count_ones()),
        ]);
    }
}
