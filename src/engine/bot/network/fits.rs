//! Which of the pieces of 4 to 7 squares a surface can take without a new hole.

use std::sync::LazyLock;

use crate::piece::polyominoes;

/// The sizes of piece, and the words of a [`Pieces`] that each has.
pub(super) const SIZES: [(usize, std::ops::Range<usize>); 4] =
    [(4, 0..1), (5, 1..2), (6, 2..3), (7, 3..7)];
/// No piece's underside has a higher step than this.
const HIGHEST_STEP: i32 = 5;

/// A bit for each piece.
pub(super) type Pieces = [u64; 8];

/// A trie of the pieces' undersides. Each edge is the step from one column to the next.
#[derive(Clone, Default)]
struct Underside {
    /// The pieces that have it, in any orientation.
    pieces: Pieces,
    /// For each step, the index of the underside that is a column wider, or 0.
    wider: [u16; 2 * HIGHEST_STEP as usize + 1],
}

pub(super) struct Undersides {
    nodes: Vec<Underside>,
    /// For each size, one over the number of its pieces.
    shares: [f32; SIZES.len()],
}

pub(super) static UNDERSIDES: LazyLock<Undersides> = LazyLock::new(|| {
    let mut all = Undersides { nodes: vec![Underside::default()], shares: [0.0; _] };
    for (class, (size, words)) in SIZES.into_iter().enumerate() {
        let pieces = polyominoes(size);
        all.shares[class] = 1.0 / pieces.len() as f32;
        for (piece, bit) in pieces.iter().zip(64 * words.start..) {
            piece.orientations().iter().for_each(|shape| all.add(shape.columns(), bit));
        }
    }
    all
});

impl Undersides {
    fn add(&mut self, columns: &[u16], bit: usize) {
        let is_solid = |column: &u16| ((column >> column.trailing_zeros()) + 1).is_power_of_two();
        if !columns.iter().all(is_solid) {
            return;
        }
        let mut node = 0;
        for pair in columns.windows(2) {
            let step = pair[1].trailing_zeros() as i32 - pair[0].trailing_zeros() as i32;
            let edge = (step + HIGHEST_STEP) as usize;
            if self.nodes[node].wider[edge] == 0 {
                self.nodes[node].wider[edge] = self.nodes.len() as u16;
                self.nodes.push(Underside::default());
            }
            node = self.nodes[node].wider[edge].into();
        }
        self.nodes[node].pieces[bit / 64] |= 1 << (bit % 64);
    }

    /// Gives `visit` the pieces that fit with their left edge on the first of these columns, and the
    /// height at which they rest. An upright bar fits anywhere, and is left out.
    #[inline(always)]
    pub(super) fn find(&self, heights: &[i32], mut visit: impl FnMut(&Pieces, usize)) {
        let (mut node, mut lowest) = (&self.nodes[0], heights[0]);
        for pair in heights.windows(2) {
            let edge = (pair[1] - pair[0] + HIGHEST_STEP) as usize;
            let Some(&wider @ 1..) = node.wider.get(edge) else { return };
            (node, lowest) = (&self.nodes[usize::from(wider)], lowest.min(pair[1]));
            visit(&node.pieces, lowest as usize);
        }
    }

    /// For each size, the share of its pieces that are among these.
    #[inline(always)]
    pub(super) fn shares(&self, pieces: &Pieces) -> [f32; SIZES.len()] {
        let [a, b, c, d, e, f, g, _] = pieces.map(u64::count_ones);
        let counts = [a, b, c, d + e + f + g];
        std::array::from_fn(|class| counts[class] as f32 * self.shares[class])
    }
}
