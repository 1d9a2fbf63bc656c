//! Colours a stack as if it had been built from tetrominoes.

use crate::{
    board::{Field, WIDEST, low_bits},
    piece::{Shape, Tetromino},
    random::Random,
};

const NEIGHBOURS: [(i32, i32); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

/// The stack as text, with its lowest `garbage` rows grey.
///
/// Pieces are fitted from the top down, so that the cut ones are mostly at the bottom, where clears
/// leave them in a real game.
pub(super) fn paint(field: &Field, garbage: i32, random: &mut Random) -> String {
    let (width, height) = (field.width(), field.stack_height());
    let mut letters = vec![['#'; WIDEST]; height as usize];
    let mut bare = *field;
    bare.columns_mut().iter_mut().for_each(|column| *column &= !low_bits(garbage));
    let shapes = Tetromino::ALL.map(|kind| (kind, kind.shape().orientations()));
    let (mut text, mut uses) = (String::new(), [0; Tetromino::ALL.len()]);
    for y in (0..height).rev() {
        for x in 0..width {
            if is_filled(&bare, x, y) {
                let mut best = (i32::MIN, Tetromino::I, [(0, 0); 4]);
                for &(kind, ref orientations) in &shapes {
                    // A bag deals each piece equally often.
                    let bonus = random.below(8) as i32 - 8 * uses[kind as usize];
                    for squares in orientations.iter().map(|shape| starting_at(shape, x, y)) {
                        let score = fit(&squares, kind.letter(), &bare, garbage, &letters) + bonus;
                        if score > best.0 {
                            best = (score, kind, squares);
                        }
                    }
                }
                uses[best.1 as usize] += 1;
                for (x, y) in best.2 {
                    if is_filled(&bare, x, y) {
                        bare.columns_mut()[x as usize] &= !(1 << y);
                        letters[y as usize][x as usize] = best.1.letter();
                    }
                }
            }
            text.push(if is_filled(field, x, y) { letters[y as usize][x as usize] } else { '.' });
        }
        text.push('\n');
    }
    text
}

fn is_filled(field: &Field, x: i32, y: i32) -> bool {
    y >= 0 && (0..field.width()).contains(&x) && field.is_solid(x, y)
}

/// The squares of a tetromino whose first square, in reading order, is at `(x, y)`.
fn starting_at(shape: &Shape, x: i32, y: i32) -> [(i32, i32); 4] {
    let top = shape.height() - 1;
    let left = shape.cells().find(|&(_, dy)| dy == top).map_or(0, |(dx, _)| dx);
    let mut squares = [(x, y); 4];
    for (square, (dx, dy)) in squares.iter_mut().zip(shape.cells()) {
        *square = (x + dx - left, y + dy - top);
    }
    squares
}

/// How well a piece suits these squares: it should be whole, strand no square, and not touch its
/// own colour.
fn fit(
    squares: &[(i32, i32); 4],
    letter: char,
    bare: &Field,
    garbage: i32,
    letters: &[[char; WIDEST]],
) -> i32 {
    let is_left = |x, y| is_filled(bare, x, y) && !squares.contains(&(x, y));
    let mut score = 0;
    for &(x, y) in squares {
        if !is_filled(bare, x, y) {
            let was_cleared = y < garbage && (0..bare.width()).contains(&x);
            score -= if was_cleared { 3 } else { 60 };
            continue;
        }
        for (x, y) in NEIGHBOURS.map(|(dx, dy)| (x + dx, y + dy)) {
            let painted = letters.get(y as usize).and_then(|row| row.get(x as usize));
            if painted == Some(&letter) {
                score -= 12;
            } else if is_left(x, y) && y > garbage {
                let ways = NEIGHBOURS.iter().filter(|(dx, dy)| is_left(x + dx, y + dy)).count();
                score -= if ways == 0 { 20 } else { 1 };
            }
        }
    }
    score
}
