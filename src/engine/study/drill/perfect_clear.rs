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
    (3, 2..=3, AsPlayed),
    (3, 4..=4, WithHold),
    (4, 3..=4, WithHold),
    (5, 4..=4, WithHold),
    (5, 3..=3, AsPlayed),
    (6, 4..=4, WithHold),
    (7, 4..=4, WithHold),
];

/// Each level also has the sizes of its pieces.
const BIG_LEVELS: [(Level, RangeInclusive<usize>); LEVELS as usize] = [
    ((1, 2..=4, AsPlayed), 5..=7),
    ((2, 3..=4, AsPlayed), 6..=7),
    ((2, 2..=3, WithHold), 5..=5),
    ((3, 3..=5, WithHold), 5..=7),
    ((4, 4..=5, WithHold), 5..=7),
    ((5, 4..=6, WithHold), 5..=7),
    ((5, 3..=4, AsPlayed), 5..=6),
    ((6, 4..=6, WithHold), 5..=7),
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
    // With all of them to choose from, the same few compact pieces would be picked every time.
    let mut pieces = Vec::new();
    for size in sizes.clone() {
        let all = generator.mode().pieces().iter();
        let mut all = Vec::from_iter(all.filter(|piece| piece.shapes[0].size() == size));
        pieces.extend((0..6).map(|_| random.take(&mut all).shapes));
    }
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
                0 => missing_rows <= height - rows.start() && covered == 0,
                _ => covered <= 2.min(earlier_pieces as u32),
            };
            (is_allowed && missing_rows >= 0)
                .then(|| roughness(&found.before) + 2 * covered + 3 * missing_rows as u32)
        };
        // With many to choose from, the last piece would always be a flat one.
        let samples = if solution.is_empty() { 40 } else { 150 * count };
        let moves = Moves { pieces: &pieces, rows: 0..=height - 1, may_clear: true, samples };
        // Looking again costs less than starting again.
        let found = (0..3).find_map(|_| moves.take_back(&field, &cost, generator, random))?;
        pieces.retain(|shapes| !shapes.contains(&found.placement.shape));
        solution.insert(0, found.placement);
        field = found.before;
    }
    Some(Draft { field, garbage: 0, task: Task::PerfectClear, solution, order })
}
