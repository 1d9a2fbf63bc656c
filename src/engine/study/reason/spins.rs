//! The spins that a board offers.

use super::outcome::{self, Outcome};
use crate::{
    board::{Field, Placement, Spin},
    bot::Generator,
    piece::{Shape, Tetromino},
};

/// How many of the coming pieces may be the one that an overhang is for. A T always may.
const SOON: usize = 3;

/// The spin of this piece that clears most, with its rows.
pub(super) fn best_spin(
    generator: &mut Generator,
    field: &Field,
    shape: Shape,
) -> Option<(u32, Placement)> {
    let spins = generator.on_field(field, shape, false).iter().filter(|at| at.spin.is_some());
    let rows = |at: &Placement| { *field }.place(&at.shape, at.column(), at.bottom());
    let clears = spins.map(|at| (rows(at), *at)).filter(|&(rows, _)| rows > 0);
    clears.max_by_key(|&(rows, at)| (rows, at.spin))
}

/// Whether a full spin fits under what a move covers, or would clear it away. A mini must do both.
pub(super) fn is_overhang_of_spin(generator: &mut Generator, after: &Outcome) -> bool {
    let uses_it = |spin: &Placement| {
        let (mut field, cells) = (after.field, outcome::cells_of(spin));
        field.fill(&spin.shape, spin.column(), spin.bottom());
        let full = field.full_rows();
        let is_gone = |&(x, y): &(i32, i32)| {
            cells.contains(&(x, y)) || (field.columns()[x as usize] & !full) >> y == 0
        };
        let is_under = cells.iter().any(|cell| after.covered.contains(cell));
        let repairs = full != 0 && after.covered.iter().all(is_gone);
        if spin.spin == Some(Spin::Full) { is_under || repairs } else { is_under && repairs }
    };
    let mut pieces = after.coming.iter().copied().take(SOON).chain([Tetromino::T.shape()]);
    !after.covered.is_empty()
        && pieces.any(|shape| {
            generator
                .on_field(&after.field, shape, false)
                .iter()
                .any(|at| at.spin.is_some() && uses_it(at))
        })
}
