//! Seeded random numbers.

use rand::{Rng as _, SeedableRng as _, rngs::Xoshiro256PlusPlus};

/// Random draws that are the same on every platform and in every release.
///
/// `rand` guarantees that only for a generator's raw output, so the bounded draw is written here.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Random(Xoshiro256PlusPlus);

impl Random {
    /// A generator with this seed.
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// A number below `bound`. The bias, under `bound` in 2⁶⁴, is far too small to matter.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    /// Removes a random item from `items`, which must not be empty.
    pub fn take<T>(&mut self, items: &mut Vec<T>) -> T {
        items.swap_remove(self.below(items.len()))
    }
}
