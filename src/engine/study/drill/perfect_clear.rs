//! Perfect clears, of tetrominoes or of big pieces. They are played backwards from the empty board.

use std::ops::RangeInclusive;

use super::{
    LEVELS,
    draft::{
        Draft,
        Order::{self, AsPlayed, WithHold},
    },
    take_back::{Move, Moves},
    terrain::{covered, roughness, within},
};
use crate::{bot::Generator, piece::Shape, random::Random, study::Task};

/// The number of pieces, the rows to clear, and the order of the queue.
type Level = (usize, RangeInclusive<i32>, Order);

const TETROMINO_LEVELS: [Level; LEVELS as usize] = [
    (2, 2..=4, AsPlayed),
    (3, 2..=4, AsPlayed),
    (3, 3..=4, WithHold),
    (4, 3..=4, AsPlayed),
    (4, 4..=4, WithHold),
    (5, 4..=4, WithHold),
    (6, 4..=4, WithHold),
    (7, 4..=4, WithHold),
];

/// Each level also has the sizes of its pieces.
const BIG_LEVELS: [(Level, RangeInclusive<usize>); LEVELS as usize] = [
    ((1, 2..=4, AsPlayed), 5..=7),
    ((2, 3..=4, AsPlayed), 5..=5),
    ((2, 3..=4, WithHold), 6..=7),
    ((3, 3..=4, AsPlayed), 5..=6),
    ((3, 4..=5, WithHold), 6..=7),
    ((4, 4..=5, AsPlayed), 5..=6),
    ((4, 4..=5, WithHold), 6..=7),
    ((5, 5..=5, WithHold), 5..=7),
];

pub(super) fn draft(level: usize, generator: &mut Generator, random: &mut Random) -> Option<Draft> {
    let pieces = generator.mode().pieces().iter().map(|piece| piece.shapes).collect();
    of_pieces(&TETROMINO_LEVELS[level], pieces, generator, random)
}

pub(super) fn draft_big(
    level: usize,
    generator: &mut Generator,
    random: &mut Random,
) -> Option<Draft> {
    let (level, sizes) = &BIG_LEVELS[level];
    let pieces = generator.mode().pieces().iter().map(|piece| piece.shapes);
    let pieces = pieces.filter(|shapes| sizes.contains(&shapes[0].size())).collect();
    let draft = of_pieces(level, pieces, generator, random)?;
    // No stack of tetrominoes would lead to these pieces, so it is all grey.
    Some(Draft { garbage: draft.field.stack_height(), ..draft })
}

/// Each of `pieces` is used at most once, as in a bag.
fn of_pieces(
    &(count, ref rows, order): &Level,
    mut pieces: Vec<[Shape; 4]>,
    generator: &mut Generator,
    random: &mut Random,
) -> Option<Draft> {
    let (mut field, mut solution) = (*generator.mode().empty_board().field(), Vec::new());
    let height = within(rows.clone(), random);
    for earlier_pieces in (0..count).rev() {
        let missing_rows = height - field.stack_height();
        let cost = |found: &Move| {
            let (missing_rows, covered) = (missing_rows - found.rows, covered(&found.before));
            // The solution may make overhangs, but the puzzle starts without any.
            let is_allowed = match earlier_pieces {
                0 => missing_rows == 0 && covered == 0,
                _ => missing_rows >= 0 && covered <= 2,
            };
            is_allowed.then(|| roughness(&found.before) + 2 * covered + 3 * missing_rows as u32)
        };
        // One piece alone would always be the smoothest, were there many to choose from.
        let samples = if solution.is_empty() { 40 } else { 500 };
        let moves = Moves { pieces: &pieces, rows: 0..=height - 1, may_clear: true, samples };
        let found = moves.take_back(&field, &cost, generator, random)?;
        pieces.retain(|shapes| !shapes.contains(&found.placement.shape));
        solution.insert(0, found.placement);
        field = found.before;
    }
    (field.stack_height() == height).then_some(Draft {
        field,
        garbage: 0,
        task: Task::PerfectClear,
        solution,
        order,
    })
}
