//! SIMD: one value holds the same column of many boards, so that one operation works on them all.
//!
//! Code is written once against [`Lanes`]. [`run`] picks the narrowest lanes that hold the rows in
//! use, and the instructions that this processor has. Every choice gives the same answers.

#![allow(unsafe_code, reason = "vector instructions; this is the project's only such code")]

mod portable;
cfg_select! {
    target_arch = "x86_64" => {
        #[macro_use]
        mod vector;
        mod x86;
        use x86 as native;
    }
    all(target_arch = "aarch64", target_feature = "neon", target_endian = "little") => {
        #[macro_use]
        mod vector;
        mod neon;
        use neon as native;
    }
    all(target_arch = "wasm32", any(target_feature = "simd128", feature = "worker")) => {
        #[macro_use]
        mod vector;
        mod wasm;
        use wasm as native;
    }
    _ => {
        mod native {
            pub(super) use super::portable::{run, run_plain};

            pub(super) fn kinds() -> &'static [super::Kind] {
                &[super::Kind::Portable]
            }
        }
    }
}

use std::ops::{Add, BitAnd, BitOr, BitXor, Mul, Not, Shl, Shr, Sub};
#[cfg(target_arch = "x86_64")]
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

pub(super) use portable::Single;

/// The most lanes that any [`Lanes`] has.
pub(super) const MAX_LANES: usize = if cfg!(target_arch = "x86_64") { 32 } else { 8 };

/// Unsigned words side by side. Arithmetic wraps, and a shift by the whole width gives zero.
///
/// Code that uses lanes must be `#[inline(always)]` and must not pass them to closures. Otherwise
/// it is compiled without the vector instructions.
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
    /// The first half of `count_ones`; `tallied` is the second. Results may be added in between, as
    /// long as no byte counts over 255 ones in total.
    fn tally(self) -> Self;
    fn tallied(self) -> Self;
    /// The same bits in the opposite order.
    fn upside_down(self) -> Self;
    /// A faster `count_ones` for words whose ones are all at the top, and that are not all ones.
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

    /// Spreads each bit towards the high end through the bits of `open`. `self` must be within
    /// `open`.
    #[inline(always)]
    fn fallen_through(self, open: Self) -> Self {
        self | open & !(open + self)
    }
}

/// Work that can be done in lanes of any kind.
pub(super) trait Job {
    type Output;

    /// How many lanes it could fill.
    #[cfg_attr(
        not(target_arch = "x86_64"),
        expect(dead_code, reason = "only x86-64 has registers of two sizes")
    )]
    fn boards(&self) -> usize {
        usize::MAX
    }

    fn run<L: Lanes>(self) -> Self::Output;
}

/// An instruction set that lanes can use.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kind {
    #[cfg(target_arch = "x86_64")]
    Avx512,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
    Neon,
    #[cfg(all(target_arch = "wasm32", any(target_feature = "simd128", feature = "worker")))]
    Simd128,
    Portable,
}

/// The instruction sets that this processor has, fastest first.
pub(super) fn kinds() -> &'static [Kind] {
    native::kinds()
}

fn kind() -> Kind {
    #[cfg(test)]
    if let Some(kind) = FORCED.get() {
        return kind;
    }
    #[cfg(target_arch = "x86_64")]
    if kinds()[0] == Kind::Avx512 && AVOIDS_AVX512.load(Relaxed) {
        return Kind::Avx2;
    }
    kinds()[0]
}

#[cfg(target_arch = "x86_64")]
static AVOIDS_AVX512: AtomicBool = AtomicBool::new(false);

/// Makes every bot of this process use AVX2 at most, to measure it. No result changes.
#[cfg(target_arch = "x86_64")]
pub fn avoid_avx512() {
    AVOIDS_AVX512.store(true, Relaxed);
}

/// Runs `job` in lanes of at least `bits` bits.
pub(super) fn run<J: Job>(bits: i32, job: J) -> J::Output {
    let kind = kind();
    if kind == Kind::Portable {
        portable::run(kind, bits, job)
    } else {
        native::run(kind, bits, job)
    }
}

/// Runs a job that uses no lanes, compiled with the best instructions so that it can be
/// auto-vectorised.
pub(super) fn run_plain<J: Job>(job: J) -> J::Output {
    let kind = kind();
    if kind == Kind::Portable {
        portable::run_plain(kind, job)
    } else {
        native::run_plain(kind, job)
    }
}

#[cfg(test)]
thread_local!(static FORCED: std::cell::Cell<Option<Kind>> = const { std::cell::Cell::new(None) });

/// Runs `work` with the instruction set `kind`, to test a slower processor's path.
#[cfg(test)]
pub(super) fn with_kind<T>(kind: Kind, work: impl FnOnce() -> T) -> T {
    FORCED.set(Some(kind));
    let result = work();
    FORCED.set(None);
    result
}
