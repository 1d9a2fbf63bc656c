//! Plays backwards: finds a move that could have led to a stack.

use std::ops::RangeInclusive;

use super::terrain::{has_floating_squares, within};
use crate::{
    board::{Field, Placement, low_bits, set_bits},
    bot::Generator,
    piece::Shape,
    random::Random,
};

/// A move, and the stack that it was played on.
pub(super) struct Move {
    pub before: Field,
    pub placement: Placement,
    /// How many rows it clears.
    pub rows: i32,
}

/// The moves to choose from.
pub(super) struct Moves<'a> {
    /// Each piece's orientations.
    pub pieces: &'a [[Shape; 4]],
    /// The rows that the piece must lie in, counted from the floor.
    pub rows: RangeInclusive<i32>,
    pub may_clear: bool,
    /// How many random moves are tried. Most of them are impossible.
    pub samples: usize,
}

impl Moves<'_> {
    /// The cheapest of the sampled moves that lead to `after`. One without a cost is left out.
    pub(super) fn take_back(
        &self,
        after: &Field,
        cost: &dyn Fn(&Move) -> Option<u32>,
        generator: &mut Generator,
        random: &mut Random,
    ) -> Option<Move> {
        let (mut best, mut lowest) = (None, u32::MAX);
        for _ in 0..self.samples {
            let shape = self.pieces[random.below(self.pieces.len())][random.below(4)];
            let highest = self.rows.end() + 1 - shape.height();
            if highest < *self.rows.start() {
                continue;
            }
            let x = within(0..=after.width() - shape.width(), random);
            let y = within(*self.rows.start()..=highest, random);
            let cleared = if self.may_clear { random.below(1 << shape.height()) as u64 } else { 0 };
            let Some(before) = before(after, &shape, x, y, cleared << y) else { continue };
            let placement = Placement::from_floor(generator.mode(), shape, x as i8, y as i8, None);
            let found = Move { before, placement, rows: cleared.count_ones() as i32 };
            if let Some(cost) = cost(&found).filter(|&cost| cost < lowest)
                && !has_floating_squares(&before)
                && is_reachable(&found, generator)
            {
                (best, lowest) = (Some(found), cost);
            }
        }
        best
    }
}

/// The stack with the `cleared` rows put back and the piece taken out, if it could rest there.
fn before(after: &Field, shape: &Shape, x: i32, y: i32, cleared: u64) -> Option<Field> {
    let restored = |column: u64| {
        set_bits(cleared).fold(column, |column, row| {
            column & low_bits(row) | (column & !low_bits(row)) << 1 | 1 << row
        })
    };
    let piece = || shape.columns().iter().map(|&squares| u64::from(squares) << y).zip(x as usize..);
    if piece().any(|(squares, x)| squares & !restored(after.columns()[x]) != 0) {
        return None;
    }
    let mut field = *after;
    field.columns_mut().iter_mut().for_each(|column| *column = restored(*column));
    piece().for_each(|(squares, x)| field.columns_mut()[x] &= !squares);
    field.rests(shape, x, y).then_some(field)
}

fn is_reachable(&Move { ref before, placement, .. }: &Move, generator: &mut Generator) -> bool {
    let Placement { shape, x, y, .. } = placement;
    let dealt = generator.mode().dealing(shape);
    before.landing(&shape, x.into(), before.stack_height()) == i32::from(y)
        || generator.on_field(before, dealt, false).iter().any(|at| at.covers_same(&placement))
}
