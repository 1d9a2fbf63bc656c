//! The features that the published controllers use.

use super::{Feature, FeatureBatch, Reader};
use crate::bot::lanes::Lanes;

impl<L: Lanes, R: Reader> FeatureBatch<'_, L, R> {
    /// The loops are short and separate, so that the processor can overlap their iterations.
    #[inline(always)]
    pub(super) fn measure_published(&mut self, columns: &[L], squares: L) {
        let (zero, width) = (L::zero(), columns.len());
        let [mut above_lowest_gaps, mut holed_rows] = [zero; 2];
        for (hanging, &column) in self.hanging.iter_mut().zip(columns) {
            *hanging = column.upside_down();
            let above_lowest_gap = column ^ (L::number(-2) - column);
            above_lowest_gaps = above_lowest_gaps + above_lowest_gap.count_top_ones();
        }
        // The squares under each column's lowest gap.
        let grounded = L::number((L::BITS as i32 - 1) * width as i32) - above_lowest_gaps;
        for (height, &hanging) in self.heights.iter_mut().zip(&self.hanging[..width]) {
            let solid = hanging | (zero - hanging);
            *height = solid.count_top_ones();
            holed_rows = holed_rows | solid ^ hanging;
        }
        let [mut all_heights, mut steps, mut stack_height] = [zero; 3];
        let mut left = L::number(-100);
        for &height in &self.heights[..width] {
            all_heights = all_heights + height;
            stack_height = stack_height.max(height);
            steps = steps | (height - left).small_bit();
            left = height - L::number(3);
        }
        (self.stack_height, self.steps) = (stack_height, steps);
        self.add([
            (Feature::Holes, all_heights - squares),
            (Feature::HoleDepth, squares - grounded),
            (Feature::RowsWithHoles, holed_rows.count_ones()),
            (Feature::Diversity, steps.count_ones()),
        ]);
        self.measure_transitions(columns);
        if self.evaluator.weight(Feature::Wells) != 0 {
            self.measure_wells(width);
        }
        if self.evaluator.weight(Feature::WellRuns) != 0 {
            self.measure_well_runs(width);
        }
    }

    /// Each gap in a row or a column is two transitions. Two columns' gaps are counted in one word.
    #[inline(always)]
    fn measure_transitions(&mut self, columns: &[L]) {
        let ((pairs, odd), mut left) = (columns.as_chunks(), !L::zero());
        let [mut in_rows, mut in_columns] = [L::zero(); 2];
        for &[first, second] in pairs {
            // No two gaps of a row start side by side.
            in_rows = in_rows + (left & !first | first & !second).tally();
            // Two gaps of a column never start on adjacent rows either. Where both columns have
            // one, the second is moved up a row, so that they fit in one word.
            let (ours, theirs) = (first >> 1 & !first, second >> 1 & !second);
            in_columns = in_columns + (ours + theirs + (ours & theirs)).tally();
            left = second;
        }
        if let [last] = *odd {
            in_rows = in_rows + (left & !last).tally();
            in_columns = in_columns + (last >> 1 & !last).tally();
        }
        let tops = L::number(columns.len() as i32);
        self.add([
            // Counted relative to an empty board, so that rows above the lanes do not matter.
            (Feature::RowTransitions, (in_rows.tallied() - L::number(L::BITS as i32)) << 1),
            (Feature::ColumnTransitions, (in_columns.tallied() << 1) + tops),
        ]);
    }

    #[inline(always)]
    fn measure_wells(&mut self, width: usize) {
        let mut total = L::zero();
        for pair in 0..width.div_ceil(2) {
            let Wells { mut squares, links, .. } = Wells::in_pair(&self.hanging[..width], pair);
            // Each square sinks until it meets a filled one, and counts once for each row on its way.
            while !squares.is_zero() {
                total = total + squares.count_ones();
                squares = (squares & links) << 1;
            }
        }
        self.add([(Feature::Wells, total)]);
    }

    #[inline(always)]
    fn measure_well_runs(&mut self, width: usize) {
        let [mut squares, mut rest] = [L::zero(); 2];
        for pair in 0..width.div_ceil(2) {
            // A run of d squares has d - 1 links.
            let Wells { runs, links, .. } = Wells::in_pair(&self.hanging[..width], pair);
            (squares, rest) = (squares + runs.tally(), rest + links.triangles());
        }
        self.add([(Feature::WellRuns, squares.tallied() + rest)]);
    }
}

/// The wells of two neighbouring columns, upside down. They never share a row, so one word holds
/// both.
struct Wells<L> {
    /// The empty squares between two filled ones.
    squares: L,
    /// The well squares, and the empty squares below them.
    runs: L,
    /// The squares of a run that have another empty square below.
    links: L,
}

impl<L: Lanes> Wells<L> {
    #[inline(always)]
    fn in_pair(hanging: &[L], pair: usize) -> Self {
        let (wall, zero) = (!L::zero(), L::zero());
        let mut wells = Self { squares: zero, runs: zero, links: zero };
        for x in [2 * pair, 2 * pair + 1] {
            let Some(&column) = hanging.get(x) else { break };
            let left = if x > 0 { hanging[x - 1] } else { wall };
            let squares = left & *hanging.get(x + 1).unwrap_or(&wall) & !column;
            // The borrow runs down from each well square to the first filled one.
            let runs = squares | !column & (column - squares);
            wells.squares = wells.squares | squares;
            wells.runs = wells.runs | runs;
            wells.links = wells.links | runs & runs >> 1;
        }
        wells
    }
}
