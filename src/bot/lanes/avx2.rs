//! Lanes in AVX2 registers. This is the project's only `unsafe` code.
//!
//! The instructions must not run on a processor that lacks them. The types here are private, and
//! reach other code only through [`run_with`], which checks first. That is what makes each block safe.

#[allow(clippy::wildcard_imports, reason = "intrinsics are many, and plain to recognise")]
use std::{
    arch::x86_64::*,
    ops::{Add, BitAnd, BitOr, BitXor, Mul, Not, Shl, Shr, Sub},
};

use super::{Job, Lanes, MAX_LANES, portable::Wide};

/// Runs `job` in lanes of at least `bits` bits, or gives it back if the processor cannot.
pub(super) fn run<J: Job>(bits: i32, job: J) -> Result<J::Output, J> {
    match bits {
        ..=16 => run_with::<Narrow, J>(job),
        17..=32 => run_with::<Medium, J>(job),
        _ => run_with::<Wide, J>(job),
    }
}

pub(super) fn run_with<L: Lanes, J: Job>(job: J) -> Result<J::Output, J> {
    if !(is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("lzcnt")
        && is_x86_feature_detected!("popcnt"))
    {
        return Err(job);
    }
    // SAFETY: the features were detected just above.
    Ok(unsafe { run_in::<L, J>(job) })
}

#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
fn run_in<L: Lanes, J: Job>(job: J) -> J::Output {
    job.run::<L>()
}

macro_rules! operator {
    ($name:ident, $operator:ident, $method:ident, $intrinsic:ident) => {
        impl $operator for $name {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(unsafe { $intrinsic(self.0, other.0) })
            }
        }
    };
}

macro_rules! shift {
    ($name:ident, $operator:ident, $method:ident, $intrinsic:ident) => {
        impl $operator<u32> for $name {
            type Output = Self;

            #[inline(always)]
            fn $method(self, bits: u32) -> Self {
                Self(unsafe { $intrinsic(self.0, _mm_cvtsi32_si128(bits as i32)) })
            }
        }
    };
}

macro_rules! lanes {
    ($name:ident, $word:ty, $count:literal, $splat:ident, $add:ident, $sub:ident, $mul:ident, $shl:ident, $shr:ident, $equals:ident, $max:ident, $min:ident) => {
        #[derive(Clone, Copy)]
        #[repr(transparent)]
        struct $name(__m256i);

        operator!($name, BitAnd, bitand, _mm256_and_si256);
        operator!($name, BitOr, bitor, _mm256_or_si256);
        operator!($name, BitXor, bitxor, _mm256_xor_si256);
        operator!($name, Add, add, $add);
        operator!($name, Sub, sub, $sub);
        operator!($name, Mul, mul, $mul);
        shift!($name, Shl, shl, $shl);
        shift!($name, Shr, shr, $shr);

        impl Not for $name {
            type Output = Self;

            #[inline(always)]
            fn not(self) -> Self {
                self ^ Self::splat(u64::MAX)
            }
        }

        impl $name {
            /// The low and the high half of each byte.
            #[inline(always)]
            fn nibbles(self) -> (Self, Self) {
                let mask = Self::splat(0x0f0f_0f0f);
                (self & mask, self >> 4 & mask)
            }

            /// The table's entry for each byte, which must be below 16.
            #[inline(always)]
            fn look_up(self, table: [u8; 16]) -> Self {
                // SAFETY: the table is 16 bytes, and the load needs no alignment.
                unsafe {
                    let table = _mm_loadu_si128(table.as_ptr().cast());
                    Self(_mm256_shuffle_epi8(_mm256_broadcastsi128_si256(table), self.0))
                }
            }

            /// Multiplies byte by byte, and adds up each lane. Those of `other` must be small.
            #[inline(always)]
            fn sum_of_products(self, other: Self) -> Self {
                let pairs = unsafe { _mm256_maddubs_epi16(self.0, other.0) };
                Self(if $count == 16 {
                    pairs
                } else {
                    unsafe { _mm256_madd_epi16(pairs, _mm256_set1_epi16(1)) }
                })
            }
        }

        impl Lanes for $name {
            const COUNT: usize = $count;
            const BITS: u32 = <$word>::BITS;

            #[inline(always)]
            fn splat(word: u64) -> Self {
                Self(unsafe { $splat(word as _) })
            }

            #[inline(always)]
            fn get(&self, lane: usize) -> u64 {
                // SAFETY: the register and the array are both 32 bytes of plain integers.
                let words = unsafe { &*std::ptr::from_ref(self).cast::<[$word; $count]>() };
                words[lane].into()
            }

            #[inline(always)]
            fn set(&mut self, lane: usize, word: u64) {
                // SAFETY: as in `get`.
                let words = unsafe { &mut *std::ptr::from_mut(self).cast::<[$word; $count]>() };
                words[lane] = word as $word;
            }

            #[inline(always)]
            fn is_zero(self) -> bool {
                unsafe { _mm256_testz_si256(self.0, self.0) == 1 }
            }

            #[inline(always)]
            fn equals(self, other: Self) -> Self {
                Self(unsafe { $equals(self.0, other.0) })
            }

            #[inline(always)]
            fn max(self, other: Self) -> Self {
                Self(unsafe { $max(self.0, other.0) })
            }

            #[inline(always)]
            fn tally(self) -> Self {
                let ones = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];
                let (low, high) = self.nibbles();
                low.look_up(ones) + high.look_up(ones)
            }

            #[inline(always)]
            fn tallied(self) -> Self {
                self.sum_of_products(Self::splat(0x0101_0101))
            }

            #[inline(always)]
            fn upside_down(mut self) -> Self {
                // The compiler makes a few shuffles of this.
                for lane in 0..$count {
                    self.set(lane, (self.get(lane) as $word).reverse_bits().into());
                }
                self
            }

            #[inline(always)]
            fn count_top_ones(self) -> Self {
                if $count != 16 {
                    return self.count_ones();
                }
                // Times a de Bruijn sequence, each such word has a top nibble of its own.
                let counts = [0, 15, 14, 11, 13, 7, 10, 5, 1, 12, 8, 6, 2, 9, 3, 4];
                ((self * Self::number(-0x09af)) >> 12).look_up(counts)
            }

            #[inline(always)]
            fn triangles(self) -> Self {
                // Joining two runs adds the product of their lengths. Nibbles join first, then bytes.
                let within = [0, 1, 1, 3, 1, 2, 3, 6, 1, 2, 2, 4, 3, 4, 6, 10];
                let bottom = [0, 1, 0, 2, 0, 1, 0, 3, 0, 1, 0, 2, 0, 1, 0, 4];
                let top = [0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 3, 4];
                let full = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 255];
                let (low, high) = self.nibbles();
                let (low_top, high_bottom) = (low.look_up(top), high.look_up(bottom));
                let (low_full, high_full) = (low.look_up(full), high.look_up(full));
                let byte_top = high.look_up(top) + (low_top & high_full);
                let byte_bottom = low.look_up(bottom) + (high_bottom & low_full);
                let mut run_below = byte_top << 8;
                for _ in (0..Self::BITS / 8).skip(2) {
                    run_below = (byte_top + (run_below & low_full & high_full)) << 8;
                }
                (low.look_up(within) + high.look_up(within)).tallied()
                    + low_top.sum_of_products(high_bottom)
                    + run_below.sum_of_products(byte_bottom)
            }

            #[inline(always)]
            fn small_bit(self) -> Self {
                let bits = [0, 1, 2, 4, 8, 16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
                Self(unsafe { $min(self.0, Self::splat(6).0) }).look_up(bits)
            }

            #[inline(always)]
            fn weigh(self, weight: i32, totals: &mut [i32; MAX_LANES]) {
                let (halves, _) = totals.as_chunks_mut::<8>();
                if $count == 16 {
                    unsafe {
                        add_product(
                            _mm256_cvtepi16_epi32(_mm256_castsi256_si128(self.0)),
                            weight,
                            &mut halves[0],
                        );
                        add_product(
                            _mm256_cvtepi16_epi32(_mm256_extracti128_si256::<1>(self.0)),
                            weight,
                            &mut halves[1],
                        );
                    }
                } else {
                    add_product(self.0, weight, &mut halves[0]);
                }
            }
        }
    };
}

#[rustfmt::skip]
lanes!(Narrow, u16, 16, _mm256_set1_epi16, _mm256_add_epi16, _mm256_sub_epi16, _mm256_mullo_epi16,
    _mm256_sll_epi16, _mm256_srl_epi16, _mm256_cmpeq_epi16, _mm256_max_epi16, _mm256_min_epu16);
#[rustfmt::skip]
lanes!(Medium, u32, 8, _mm256_set1_epi32, _mm256_add_epi32, _mm256_sub_epi32, _mm256_mullo_epi32,
    _mm256_sll_epi32, _mm256_srl_epi32, _mm256_cmpeq_epi32, _mm256_max_epi32, _mm256_min_epu32);

#[inline(always)]
fn add_product(numbers: __m256i, weight: i32, totals: &mut [i32; 8]) {
    let totals = totals.as_mut_ptr().cast();
    // SAFETY: the pointer covers 32 bytes, and neither access needs alignment.
    unsafe {
        let product = _mm256_mullo_epi32(numbers, _mm256_set1_epi32(weight));
        _mm256_storeu_si256(totals, _mm256_add_epi32(_mm256_loadu_si256(totals), product));
    }
}
