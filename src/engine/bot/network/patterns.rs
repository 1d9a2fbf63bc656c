//! The small patterns on a board. A pattern and its mirror image share their weights.

use super::{
    Conditions, Network,
    fits::{Pieces, SIZES, UNDERSIDES},
    table::{HEIGHTS_COLUMNS, HEIGHTS_ROWS, Table, pairs},
};
use crate::board::{Field, WIDEST, low_bits, set_bits};

/// The slot of row 0. Patterns can extend below the floor, so it is not the first.
pub(super) const FLOOR: usize = 3;
/// The slot for patterns that belong to the whole board and not to a row.
pub(super) const WHOLE_BOARD: usize = 0;
pub(super) const SLOTS: usize = FLOOR + 64 + 4;

/// Holes further than this below their column's top count only towards their row.
const SHALLOW: u32 = 8;
/// Fits are told apart up to this many rows above the lowest column.
const FIT_ROWS: usize = 12;
/// Shares differ little between boards, so they are magnified to be learned as fast as the rest.
const FIT_SCALE: f32 = 4.0;
const WALL: i32 = i32::MAX;
/// The number of wall columns on each side, so that every column has two neighbours each way.
const MARGIN: usize = 2;

pub(super) trait PatternVisitor {
    /// Reports a pattern: `span` vectors from index `first` belong to the slots from `slot`
    /// upwards.
    fn visit(&mut self, first: usize, span: usize, slot: usize);

    /// Reports an input that is a fraction: so much of the vector at `index` belongs to `slot`.
    fn visit_share(&mut self, index: usize, share: f32, slot: usize);

    #[inline(always)]
    fn pattern(&mut self, table: Table, entry: usize, slot: usize) {
        let (entries, span) = table.size();
        debug_assert!(entry < entries, "{table:?} has no entry {entry}");
        self.visit(table.start() + entry * span, span, slot);
    }
}

#[inline(always)]
fn unordered(a: usize, b: usize) -> usize {
    pairs(a.max(b)) + a.min(b)
}

/// A board between walls.
pub(super) struct Terrain {
    width: usize,
    visible_rows: i32,
    /// Whether the network has the table of fits.
    has_fits: bool,
    /// `None` for a network that only clears rows.
    conditions: Option<Conditions>,
    columns: [u64; WIDEST + 2 * MARGIN],
    /// Each column with its holes filled in.
    solid: [u64; WIDEST + 2 * MARGIN],
    heights: [i32; WIDEST + 2 * MARGIN],
    /// The rows with at least 1, 2, 3 and 4 holes.
    holed: [u64; 4],
    /// How many rows there are to judge: the stack's, and the one above.
    pub rows: usize,
}

impl Terrain {
    #[inline(always)]
    pub(super) fn new(network: &Network, field: &Field, conditions: Conditions) -> Self {
        let has_later_tables = network.vectors.len() == Network::VECTORS;
        let mut terrain = Self {
            width: field.columns().len(),
            visible_rows: conditions.visible_rows - conditions.garbage * i32::from(network.attacks),
            has_fits: has_later_tables,
            conditions: (has_later_tables && (network.attacks || !network.rewards.is_empty()))
                .then_some(conditions),
            columns: [u64::MAX; _],
            solid: [u64::MAX; _],
            heights: [WALL; _],
            holed: [0; _],
            rows: field.stack_height() as usize + 1,
        };
        for (x, &column) in (MARGIN..).zip(field.columns()) {
            let height = 64 - column.leading_zeros() as i32;
            let (holes, [a, b, c, d]) = (low_bits(height) ^ column, terrain.holed);
            (terrain.columns[x], terrain.solid[x]) = (column, low_bits(height));
            terrain.heights[x] = height;
            terrain.holed = [a | holes, b | a & holes, c | b & holes, d | c & holes];
        }
        terrain
    }

    #[inline(always)]
    pub(super) fn tell(&self, visitor: &mut impl PatternVisitor) {
        let mut tops = [0_u8; 64];
        for x in MARGIN..MARGIN + self.width.min(WIDEST) {
            tops[self.heights[x] as usize % 64] += 1;
            self.visit_column(x, visitor);
            self.visit_surface_to_the_right(x, visitor);
            self.visit_holes(x, visitor);
        }
        let mut open = 0;
        for (y, &tops) in tops.iter().enumerate().take(self.rows) {
            open += usize::from(tops);
            let [a, b, c, d] = self.holed;
            let holes = ((a >> y & 1) + (b >> y & 1) + (c >> y & 1) + (d >> y & 1)) as usize;
            visitor.pattern(Table::Rows, holes * (WIDEST + 1) + open, FLOOR + y);
            let headroom = (self.visible_rows - y as i32).max(0) as usize;
            if y < 2 || headroom < 14 {
                visitor.pattern(Table::Levels, if y < 2 { y } else { 2 + headroom }, FLOOR + y);
            }
        }
        if self.has_fits {
            self.visit_fits(visitor);
        }
        if let Some(Conditions { class, garbage, .. }) = self.conditions {
            visitor.pattern(Table::States, 2 * class, WHOLE_BOARD);
            for y in 0..self.rows {
                visitor.pattern(Table::States, 2 * class + 1, FLOOR + y);
            }
            for (x, &height) in self.heights[MARGIN..MARGIN + self.width].iter().enumerate() {
                let (x, y) = (
                    x.min(HEIGHTS_COLUMNS - 1),
                    ((height + garbage) as usize).min(HEIGHTS_ROWS - 1),
                );
                visitor.pattern(Table::Heights, x * HEIGHTS_ROWS + y, WHOLE_BOARD);
            }
        }
    }

    #[inline(always)]
    fn visit_fits(&self, visitor: &mut impl PatternVisitor) {
        const NONE: Pieces = [0; _];
        let (undersides, heights) = (&*UNDERSIDES, &self.heights[MARGIN..MARGIN + self.width]);
        let (mut once, mut twice, mut in_row, mut rows) = (NONE, NONE, [NONE; FIT_ROWS], 0_u64);
        let floor = heights.iter().fold(WALL, |lowest, &height| lowest.min(height)) as usize;
        for x in 0..self.width {
            undersides.find(&heights[x..], |pieces, y| {
                let row = (y - floor).min(FIT_ROWS - 1);
                rows |= 1 << row;
                for word in 0..pieces.len() {
                    twice[word] |= once[word] & pieces[word];
                    once[word] |= pieces[word];
                    in_row[row][word] |= pieces[word];
                }
            });
        }
        for (first, pieces) in [(0, &once), (SIZES.len(), &twice)] {
            for (entry, share) in (first..).zip(undersides.shares(pieces)) {
                visitor.visit_share(
                    Table::Fits.start() + entry,
                    FIT_SCALE * (share - 0.5),
                    WHOLE_BOARD,
                );
            }
        }
        for row in set_bits(rows).map(|row| row as usize) {
            for (lowest, unplaced) in in_row[row].iter_mut().zip(&mut once) {
                *lowest &= *unplaced;
                *unplaced ^= *lowest;
            }
            for (entry, share) in undersides.shares(&in_row[row]).into_iter().enumerate() {
                visitor.visit_share(
                    Table::LowestFits.start() + entry,
                    FIT_SCALE * share,
                    FLOOR + floor + row,
                );
            }
        }
    }

    /// Encodes the height difference between two columns, clamped to `limit`, from 0. A wall is the
    /// last code.
    #[inline(always)]
    fn step(&self, from: usize, to: usize, limit: i32) -> usize {
        let step = (self.heights[to] - self.heights[from]).clamp(-limit, limit);
        (step + limit) as usize + usize::from(self.heights[to] == WALL)
    }

    #[inline(always)]
    fn visit_column(&self, x: usize, visitor: &mut impl PatternVisitor) {
        let height = self.heights[x] as usize;
        let steps = unordered(self.step(x, x - 1, 5), self.step(x, x + 1, 5));
        visitor.pattern(Table::Columns, steps, FLOOR + height - 2);

        let steps = unordered(self.step(x, x - 1, 2), self.step(x, x + 1, 2));
        let holed_above = (self.holed[0] >> height & 15) as usize;
        visitor.pattern(Table::Prospects, steps * 16 + holed_above, WHOLE_BOARD);
        let holes_under_top = ((self.solid[x] ^ self.columns[x]) << 4 >> height & 7) as usize;
        if holes_under_top != 0 {
            visitor.pattern(Table::Lids, steps * 7 + holes_under_top - 1, FLOOR + height - 3);
        }
        let headroom = (self.visible_rows - self.heights[x]).max(0) as usize;
        if headroom < 15 {
            let from_wall = (x - MARGIN).min(MARGIN + self.width - 1 - x);
            visitor.pattern(Table::Summits, from_wall * 15 + headroom, WHOLE_BOARD);
        }
    }

    #[inline(always)]
    fn visit_surface_to_the_right(&self, x: usize, visitor: &mut impl PatternVisitor) {
        let (heights, height) = (&self.heights, self.heights[x]);
        if heights[x + 1] != WALL {
            let (left, right) = (self.step(x, x - 1, 3), self.step(x + 1, x + 2, 3));
            let rise = self.step(x, x + 1, 3);
            let rise = if (left, rise) <= (right, 6 - rise) { rise } else { 6 - rise };
            let lowest = height.min(heights[x + 1]) as usize;
            visitor.pattern(Table::Pairs, unordered(left, right) * 7 + rise, FLOOR + lowest);
        }
        if heights[x - 1] > height {
            let mut end = x + 1;
            while heights[end] == height {
                end += 1;
            }
            if heights[end] > height {
                let side = |x: usize| (heights[x] - height).min(4) as usize - 1;
                let entry = ((end - x).min(8) - 1) * pairs(4) + unordered(side(x - 1), side(end));
                visitor.pattern(Table::Dips, entry, FLOOR + height as usize);
            }
        }
    }

    #[inline(always)]
    fn visit_holes(&self, x: usize, visitor: &mut impl PatternVisitor) {
        let column = self.columns[x];
        for y in set_bits((self.solid[x] ^ column) & !(self.solid[x] >> SHALLOW)) {
            // The neighbour is filled, another hole, open to the sky, or open for two columns.
            let side = |next: usize, beyond: usize| {
                let open = !self.solid[next] >> y & 1;
                ((!self.columns[next] >> y & 1) + open + (open & !self.solid[beyond] >> y)) as usize
            };
            let sides = unordered(side(x - 1, x - 2), side(x + 1, x + 2));
            let cover = (column >> y).count_ones().min(6) as usize - 1;
            let above_and_below = (column >> y & 2 | (column << 1 | 1) >> y & 1) as usize;
            let entry = (cover * pairs(4) + sides) * 4 + above_and_below;
            visitor.pattern(Table::Holes, entry, FLOOR + y as usize);
        }
    }
}
