//! Digging. Pieces are picked as they are played, each to leave as little work as it can.

use super::{
    LEVELS,
    draft::{
        Draft,
        Order::{self, AsPlayed, WithHold},
    },
    terrain::{covered, raise_garbage, random_stack, within},
};
use crate::{
    board::{Field, low_bits},
    bot::Generator,
    random::Random,
    study::Task,
};

/// The rows of garbage, the number of pieces, and the order of the queue.
const DIG_LEVELS: [(i32, usize, Order); LEVELS as usize] = [
    (1, 1, AsPlayed),
    (2, 2, AsPlayed),
    (2, 3, AsPlayed),
    (3, 3, WithHold),
    (3, 4, WithHold),
    (4, 5, WithHold),
    (4, 6, WithHold),
    (5, 7, WithHold),
];

pub(super) fn draft(level: usize, generator: &mut Generator, random: &mut Random) -> Option<Draft> {
    let (garbage, count, order) = DIG_LEVELS[level];
    let mut start = random_stack(generator.mode(), 0..=3, random);
    start.remove_rows(start.full_rows());
    let mut hole = within(0..=start.width() - 1, random);
    for _ in 0..garbage {
        raise_garbage(&mut start, hole);
        hole = (hole + within(1..=start.width() - 1, random)) % start.width();
    }

    let (mut field, mut left, mut solution) = (start, garbage, Vec::new());
    let mut bag = Vec::from_iter(generator.mode().shapes());
    // A long queue reaches into a second bag. Few stacks can be dug with exactly one of each piece.
    let mut second_bag = bag.clone();
    bag.extend((4..count).map(|_| random.take(&mut second_bag)));
    for pieces_left in (1..=count as u32).rev() {
        if left == 0 || squares_to_fill(&field, left) > 4 * pieces_left {
            return None;
        }
        let (mut best, mut lowest) = (None, u32::MAX);
        for (index, &shape) in bag.iter().enumerate() {
            // Without this, the pieces that dig best would be in every puzzle.
            let handicap = random.below(12) as u32;
            for &at in generator.on_field(&field, shape, false) {
                let mut after = field;
                after.fill(&at.shape, at.x.into(), at.y.into());
                let full = after.full_rows();
                let left = left - (full & low_bits(left)).count_ones() as i32;
                after.remove_rows(full);
                let work = 2 * squares_to_fill(&after, left) + 6 * left as u32 + covered(&after);
                let cost = work + handicap + random.below(3) as u32;
                if cost < lowest {
                    (best, lowest) = (Some((index, at, after, left)), cost);
                }
            }
        }
        let (index, at, after, after_left) = best?;
        bag.swap_remove(index);
        solution.push(at);
        (field, left) = (after, after_left);
    }
    (left == 0).then_some(Draft { field: start, garbage, task: Task::Dig, solution, order })
}

/// The empty squares in the rows that have to go: the garbage, and those that cover its holes.
fn squares_to_fill(field: &Field, garbage: i32) -> u32 {
    let (mut rows, mut known) = (low_bits(garbage), 0);
    while rows != known {
        known = rows;
        for column in field.columns().iter().filter(|&column| known & !column != 0) {
            rows |= column & !low_bits((known & !column).trailing_zeros() as i32);
        }
    }
    field.columns().iter().map(|column| (rows & !column).count_ones()).sum()
}
