//! Random stacks, and measures of how natural a stack looks.

use std::ops::RangeInclusive;

use crate::{
    board::{Field, WIDEST, low_bits},
    random::Random,
    rules::Mode,
};

pub(super) fn within(range: RangeInclusive<i32>, random: &mut Random) -> i32 {
    range.start() + random.below((range.end() - range.start() + 1) as usize) as i32
}

/// A stack without holes, whose height wanders within `heights`. Its low rows may be full.
pub(super) fn random_stack(
    mode: &Mode,
    heights: RangeInclusive<i32>,
    random: &mut Random,
) -> Field {
    const STEPS: [i32; 9] = [-2, -1, -1, 0, 0, 0, 1, 1, 2];
    let mut field = *mode.empty_board().field();
    let mut height = within(heights.clone(), random);
    for column in field.columns_mut() {
        *column = low_bits(height);
        height =
            (height + STEPS[random.below(STEPS.len())]).clamp(*heights.start(), *heights.end());
    }
    field
}

/// Adds a row of garbage on the floor.
pub(super) fn raise_garbage(field: &mut Field, hole: i32) {
    field.raise(!(1 << hole));
}

/// The number of empty squares that have a filled one somewhere above.
pub(super) fn covered(field: &Field) -> u32 {
    field.columns().iter().map(|column| column.count_zeros() - column.leading_zeros()).sum()
}

/// How often a filled square or a wall is beside an empty square. One wide gap scores less than
/// several narrow ones.
pub(super) fn roughness(field: &Field) -> u32 {
    let wall = low_bits(field.stack_height());
    let (mut left, mut changes) = (wall, 0);
    for &column in field.columns().iter().chain([&wall]) {
        changes += (column ^ left).count_ones();
        left = column;
    }
    changes
}

/// Whether any square is cut off from the floor.
pub(super) fn has_floating_squares(field: &Field) -> bool {
    let (columns, mut joined) = (field.columns(), [0_u64; WIDEST + 2]);
    let mut has_grown = true;
    while std::mem::take(&mut has_grown) {
        for (x, column) in columns.iter().enumerate() {
            let own = joined[x + 1];
            joined[x + 1] = column & (1 | own | own << 1 | own >> 1 | joined[x] | joined[x + 2]);
            has_grown |= joined[x + 1] != own;
        }
    }
    *columns != joined[1..=columns.len()]
}
