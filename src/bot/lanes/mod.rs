//! The same column of many boards in one value, so that one operation works on them all.
//!
//! Code is written once against [`Lanes`]. [`run`] picks the narrowest lanes that hold the rows in
//! use, and the instructions that this processor has. Every choice gives the same answers.

#[cfg(target_arch = "x86_64")]
#[expect(unsafe_code, reason = "vector instructions that are chosen at run time")]
mod avx2;
mod portable;

use std::ops::{Add, BitAnd, BitOr, BitXor, Mul, Not, Shl, Shr, Sub};

pub(super) use portable::Single;

/// The most lanes that any [`Lanes`] has.
pub(super) const MAX_LANES: usize = 16;

/// Unsigned words side by side. Arithmetic wraps, and a shift by the whole width gives zero.
///
/// Whatever uses these must be `#[inline(always)]` and free of closures over them, or it is
/// compiled without the vector instructions.
pub(super) trait Lanes:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    const COUNT: usize;
    const BITS: u32;

    /// The low bits of `word` in every lane.
    fn splat(word: u64) -> Self;
    fn get(&self, lane: usize) -> u64;
    fn set(&mut self, lane: usize, word: u64);
    /// Whether every lane is zero.
    fn is_zero(self) -> bool;
    /// All ones in the lanes that are equal.
    fn equals(self, other: Self) -> Self;
    /// The greater of each pair, taken as signed.
    fn max(self, other: Self) -> Self;
    /// The first half of `count_ones`. Its results may be added before the second half, as long as
    /// no byte of the words has over 255 ones in all.
    fn tally(self) -> Self;
    fn tallied(self) -> Self;
    /// The same bits in the opposite order.
    fn upside_down(self) -> Self;
    /// A faster `count_ones` for words whose ones are all at the top, and that have a zero.
    fn count_top_ones(self) -> Self;
    /// The sum of `n * (n + 1) / 2` over each run of `n` ones.
    fn triangles(self) -> Self;
    /// Bit `n - 1` for a lane's `n` from 1 to 5, and zero for any other.
    fn small_bit(self) -> Self;
    /// Adds `weight` times each lane, taken as signed, to its total.
    fn weigh(self, weight: i32, totals: &mut [i32; MAX_LANES]);

    #[inline(always)]
    fn zero() -> Self {
        Self::splat(0)
    }

    #[inline(always)]
    fn count_ones(self) -> Self {
        self.tally().tallied()
    }

    /// A small signed number in every lane.
    #[inline(always)]
    fn number(number: i32) -> Self {
        Self::splat(number as u64)
    }

    /// All ones in the lanes that are not zero.
    #[inline(always)]
    fn any(self) -> Self {
        !self.equals(Self::zero())
    }

    /// How far each lane is above `floor`, or zero.
    #[inline(always)]
    fn above(self, floor: Self) -> Self {
        (self - floor).max(Self::zero())
    }

    /// `other` in the lanes where `mask` is all ones.
    #[inline(always)]
    fn replaced(self, mask: Self, other: Self) -> Self {
        self & !mask | other & mask
    }

    /// Sets every bit below the highest one.
    #[inline(always)]
    fn smeared_down(mut self) -> Self {
        for step in 0..Self::BITS.ilog2() {
            self = self | self >> (1 << step);
        }
        self
    }

    /// Spreads each bit downwards for as long as it stays within `open`.
    #[inline(always)]
    fn poured_through(mut self, mut open: Self) -> Self {
        for step in 0..Self::BITS.ilog2() {
            self = self | open & self >> (1 << step);
            open = open & open >> (1 << step);
        }
        self
    }
}

/// Work that can be done in lanes of any kind.
pub(super) trait Job {
    type Output;

    fn run<L: Lanes>(self) -> Self::Output;
}

/// Runs `job` in lanes of at least `bits` bits.
pub(super) fn run<J: Job>(bits: i32, job: J) -> J::Output {
    #[cfg(test)]
    if IS_PORTABLE.get() {
        return run_portable(bits, job);
    }
    #[cfg(target_arch = "x86_64")]
    let job = match avx2::run(bits, job) {
        Ok(output) => return output,
        Err(job) => job,
    };
    run_portable(bits, job)
}

/// Runs a job that needs no lanes, but that the compiler can turn into vector instructions.
pub(super) fn run_plain<J: Job>(job: J) -> J::Output {
    #[cfg(test)]
    if IS_PORTABLE.get() {
        return job.run::<Single>();
    }
    #[cfg(target_arch = "x86_64")]
    let job = match avx2::run_with::<Single, J>(job) {
        Ok(output) => return output,
        Err(job) => job,
    };
    job.run::<Single>()
}

fn run_portable<J: Job>(bits: i32, job: J) -> J::Output {
    match bits {
        ..=16 => job.run::<portable::Narrow>(),
        17..=32 => job.run::<portable::Medium>(),
        _ => job.run::<portable::Wide>(),
    }
}

#[cfg(test)]
thread_local!(static IS_PORTABLE: std::cell::Cell<bool> = const { std::cell::Cell::new(false) });

/// Does `work` as a processor without vector instructions would.
#[cfg(test)]
pub(super) fn portably<T>(work: impl FnOnce() -> T) -> T {
    IS_PORTABLE.set(true);
    let result = work();
    IS_PORTABLE.set(false);
    result
}
