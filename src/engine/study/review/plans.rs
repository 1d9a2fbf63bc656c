//! Recognises sound plans that the bot does not share: openers, slow T-spin setups, and stacking
//! beside a well. Their moves are not mistakes, whatever the bot would have played.

use std::collections::VecDeque;

use crate::{
    board::{Field, Placement, Spin, low_bits},
    bot::{Choice, SearchBot, View},
    game::Game,
    study::{reason::place, turns::Turn},
};

/// An opener is built from the first bag, and pays off by the end of the second.
const OPENER_PIECES: u64 = 7;
/// An overhang is part of a setup if its spin comes within this many pieces.
const SETUP_PIECES: usize = 8;
/// A move with a greater loss is a mistake even if a spin came of it.
const HIGHEST_LOSS: f64 = 4.0;
/// Beside a well, the surface may be this much rougher than after the bot's move.
const ROUGHER: i32 = 3;

/// Whether the player went on to use this move for a spin or a perfect clear.
pub(super) fn paid_off(turn: &Turn, later: &VecDeque<Turn>, loss: f64) -> bool {
    let locked = turn.game.statistics().locked;
    let is_opener = locked < OPENER_PIECES && turn.game.statistics().lines == 0;
    let pieces = if is_opener { (2 * OPENER_PIECES - locked) as usize } else { SETUP_PIECES };
    // The squares that the move covered and that are still empty, as the board moves on.
    let (mut gaps, covered) = place(turn.board.field(), &turn.lock.placement);
    gaps.columns_mut().fill(0);
    covered.iter().for_each(|&(x, y)| gaps.columns_mut()[x as usize] |= 1 << y);
    let mut risen = turn.lock.risen();
    for Turn { game, lock, .. } in later.iter().take(pieces).filter(|_| loss < HIGHEST_LOSS) {
        (0..risen).for_each(|_| _ = gaps.raise(0));
        let (mut is_under, Placement { shape, x, y, spin, .. }) = (false, lock.placement);
        for (&squares, column) in shape.columns().iter().zip(&mut gaps.columns_mut()[x as usize..])
        {
            is_under |= *column & u64::from(squares) << y != 0;
            *column &= !(u64::from(squares) << y);
        }
        let is_spin = spin == Some(Spin::Full) && lock.lines() > 0;
        // Some openers leave gaps under their first spin, for the second bag to use.
        let is_built = gaps.stack_height() == 0 || game.statistics().locked <= OPENER_PIECES;
        let is_opened = is_opener && lock.lines() > 1 && is_built;
        if lock.is_perfect_clear() || (is_spin && (is_under || is_opened)) {
            return true;
        }
        gaps.remove_rows(lock.removed);
        risen = lock.risen();
    }
    false
}

/// Whether the move stacks cleanly beside a well, on a low board without garbage. A bot that only
/// plays to survive would fill the well at once.
pub(super) fn keeps_well(game: &Game, played: Choice, best: Choice) -> bool {
    let board = game.board();
    if board.garbage_rows() != 0
        || !board.fits(&played.placement)
        || game.mode().shapes().any(|shape| shape.size() != 4)
        || View::of(game).is_none_or(|view| SearchBot::fights(&view))
    {
        return false;
    }
    let (after, covered) = place(board.field(), &played.placement);
    let Some(well) = well_of(&after) else { return false };
    let instead = place(board.field(), &best.placement).0;
    covered.is_empty()
        && 5 * after.stack_height() <= 3 * board.height()
        && roughness_beside(&after, well) <= roughness_beside(&instead, well) + ROUGHER
}

/// The empty column that alone keeps the two lowest rows from clearing.
fn well_of(field: &Field) -> Option<usize> {
    let columns = field.columns();
    let unfilled = columns.iter().filter(|&&column| column & low_bits(2) != low_bits(2));
    columns.iter().position(|&column| column == 0).filter(|_| unfilled.count() == 1)
}

fn roughness_beside(field: &Field, well: usize) -> i32 {
    let mut tops =
        Vec::from_iter(field.columns().iter().map(|column| column.leading_zeros() as i32));
    tops.remove(well);
    tops.windows(2).map(|pair| (pair[0] - pair[1]).abs()).sum()
}
