//! Combos in a well that is two to five columns wide.

use std::ops::RangeInclusive;

use super::{
    LEVELS,
    draft::{
        Draft,
        Order::{self, AsPlayed, WithHold},
    },
    terrain::{covered, raise_garbage, random_stack, within},
};
use crate::{board::Field, bot::Generator, random::Random, rules::Mode, study::Task};

/// The number of clears, the width of the well, and the order of the queue.
const COMBO_LEVELS: [(u32, RangeInclusive<i32>, Order); LEVELS as usize] = [
    (2, 2..=4, AsPlayed),
    (3, 3..=4, AsPlayed),
    (4, 3..=4, AsPlayed),
    (4, 4..=4, WithHold),
    (5, 4..=4, WithHold),
    (6, 4..=4, WithHold),
    (7, 4..=4, WithHold),
    (7, 5..=5, WithHold),
];

pub(super) fn draft(level: usize, generator: &mut Generator, random: &mut Random) -> Option<Draft> {
    let (count, widths, order) = COMBO_LEVELS[level].clone();
    let (width, garbage) = (within(widths, random), within(0..=2, random));
    let start = well(count as i32, width, garbage, generator.mode(), random)?;
    let (mut field, mut solution) = (start, Vec::new());
    let mut bag = Vec::from_iter(generator.mode().shapes());
    for _ in 0..count {
        let mut clears = Vec::new();
        for (index, &shape) in bag.iter().enumerate() {
            for &at in generator.on_field(&field, shape, false) {
                let mut after = field;
                if after.place(&at.shape, at.x.into(), at.y.into()) > 0 && covered(&after) <= 4 {
                    clears.push((index, at, after));
                }
            }
        }
        let &(index, at, after) = clears.get(random.below(clears.len()))?;
        bag.swap_remove(index);
        solution.push(at);
        field = after;
    }
    Some(Draft { field: start, garbage, task: Task::Combo(count), solution, order })
}

/// A well that is deep enough for `count` pieces, with a few squares left in it.
fn well(count: i32, width: i32, garbage: i32, mode: &Mode, random: &mut Random) -> Option<Field> {
    let depth = count.max((4 * count + width - 1) / width);
    // In a well that is wider than a piece has squares, each clear uses some that were there.
    let squares = within(width - 2..=width + 2, random) + (width - 4).max(0) * count;
    let mut field = random_stack(mode, depth..=depth + 2, random);
    let left = within(0..=field.width() - width, random);
    let columns = &mut field.columns_mut()[left as usize..][..width as usize];
    columns.fill(0);
    for _ in 0..squares {
        let column = &mut columns[random.below(width as usize)];
        *column = *column << 1 | 1;
    }
    let open = Vec::from_iter((left..left + width).filter(|&x| !field.is_solid(x, 0)));
    let hole = *open.get(random.below(open.len()))?;
    (0..garbage).for_each(|_| raise_garbage(&mut field, hole));
    Some(field)
}
