//! Works out which of the places that a flood fill has reached are spins.

use super::{Flood, hung, strip};
use crate::{
    board::{Spin, set_bits},
    bot::lanes::Lanes,
    rules::Piece,
};

impl<L: Lanes> Flood<'_, L> {
    #[inline(always)]
    pub(super) fn find_spin_places(&mut self, width: usize) {
        for orientation in 0..4 {
            let mut spinning = 0;
            for x in (0..self.span(orientation)).rev() {
                let (strip, places) =
                    (strip(orientation, x), self.spin_places(orientation, x, width));
                let resting = self.free[strip] & !(self.free[strip] >> 1);
                spinning = spinning << 1
                    | u32::from(!(resting & (places.cornered | places.immobile)).is_zero());
                self.kicked[strip] = L::zero();
            }
            self.spinning[orientation] = spinning;
        }
    }

    #[inline(always)]
    pub(super) fn judge_spins(&mut self, width: usize) {
        let moves = self.moves;
        for (orientation, spinning) in self.spinning.into_iter().enumerate() {
            let twin = moves.twins[orientation];
            for x in set_bits(spinning.into()) {
                let (own, shared) = (strip(orientation, x as usize), strip(twin, x as usize));
                let SpinPlaces { cornered, facing, immobile } =
                    self.spin_places(orientation, x as usize, width);
                let mut spun = self.turned[own] & (cornered | immobile);
                let mut fully = spun & cornered & (self.kicked[own] | facing);
                if moves.immobile_spin == Some(Spin::Full) {
                    fully = fully | spun & immobile;
                }
                if twin != orientation && self.spinning[twin] >> x & 1 == 1 {
                    (spun, fully) = (spun | self.turned[shared], fully | self.kicked[shared]);
                }
                (self.turned[shared], self.kicked[shared]) = (spun, fully);
                self.spinning[twin] |= 1 << x;
            }
        }
    }

    #[inline(always)]
    fn spin_places(&self, orientation: usize, x: usize, width: usize) -> SpinPlaces<L> {
        let (moves, zero) = (self.moves, L::zero());
        let mut places = SpinPlaces { cornered: zero, facing: zero, immobile: zero };
        if moves.spins_by_corners {
            let mut solid = [!zero; 4];
            for (solid, (dx, dy)) in solid.iter_mut().zip(Piece::spin_corners(orientation)) {
                if let Some(&column) = self.columns[..width].get(x.wrapping_add_signed(dx as isize))
                {
                    *solid = if dy < 0 { !(!column >> 1) } else { column << dy as u32 };
                }
            }
            let [a, b, c, d] = solid;
            (places.cornered, places.facing) = (a & b & (c | d) | (a | b) & c & d, a & b);
        }
        if moves.immobile_spin.is_some() {
            let strip = strip(orientation, x);
            let roofed = !self.free[strip] << 1 | hung::<L>(moves.ceilings[orientation] << 1);
            places.immobile = !(self.free[strip - 1] | self.free[strip + 1]) & roofed;
        }
        places
    }
}

/// The heights in one strip at which a turn is a spin.
struct SpinPlaces<L> {
    /// Three corners are filled. `facing` is where the two that the piece points to are filled.
    cornered: L,
    facing: L,
    /// The piece can move neither up nor to a side.
    immobile: L,
}
