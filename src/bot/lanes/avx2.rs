//! Lanes in AVX2 registers. This is the project's only `unsafe` code.
//!
//! The instructions must not run on a processor that lacks them. The types here are private, and
//! reach other code only through [`run`], which checks first. That is what makes each block safe.

#[allow(clippy::wildcard_imports, reason = "intrinsics are many, and plain to recognise")]
use std::{
    arch::x86_64::*,
    ops::{Add, BitAnd, BitOr, BitXor, Mul, Not, Shl, Shr, Sub},
};

use super::{Job, Lanes, MOST_LANES, portable::Wide};

/// Runs `job`, or gives it back if the processor cannot.
pub(super) fn run<J: Job>(bits: i32, job: J) -> Result<J::Output, J> {
    if !(is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("popcnt"))
    {
        return Err(job);
    }
    // SAFETY: the features were detected just above.
    Ok(unsafe {
        match bits {
            ..=16 => run_in::<Narrow, J>(job),
            17..=32 => run_in::<Medium, J>(job),
            _ => run_in::<Wide, J>(job),
        }
    })
}

#[target_feature(enable = "avx2,bmi2,popcnt")]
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
    ($name:ident, $word:ty, $count:literal, $splat:ident, $add:ident, $sub:ident, $mul:ident, $shl:ident, $shr:ident, $equals:ident, $max:ident) => {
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
            fn count_ones(self) -> Self {
                let pairs = count_ones_in_pairs_of_bytes(self.0);
                Self(if $count == 16 {
                    pairs
                } else {
                    unsafe { _mm256_madd_epi16(pairs, _mm256_set1_epi16(1)) }
                })
            }

            #[inline(always)]
            fn weigh(self, weight: i32, totals: &mut [i32; MOST_LANES]) {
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
    _mm256_sll_epi16, _mm256_srl_epi16, _mm256_cmpeq_epi16, _mm256_max_epi16);
#[rustfmt::skip]
lanes!(Medium, u32, 8, _mm256_set1_epi32, _mm256_add_epi32, _mm256_sub_epi32, _mm256_mullo_epi32,
    _mm256_sll_epi32, _mm256_srl_epi32, _mm256_cmpeq_epi32, _mm256_max_epi32);

#[inline(always)]
fn count_ones_in_pairs_of_bytes(words: __m256i) -> __m256i {
    unsafe {
        let table = _mm256_broadcastsi128_si256(_mm_setr_epi8(
            0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4,
        ));
        let nibble = _mm256_set1_epi8(0x0f);
        let low = _mm256_shuffle_epi8(table, _mm256_and_si256(words, nibble));
        let high =
            _mm256_shuffle_epi8(table, _mm256_and_si256(_mm256_srli_epi16::<4>(words), nibble));
        _mm256_maddubs_epi16(_mm256_add_epi8(low, high), _mm256_set1_epi8(1))
    }
}

#[inline(always)]
fn add_product(numbers: __m256i, weight: i32, totals: &mut [i32; 8]) {
    let totals = totals.as_mut_ptr().cast();
    // SAFETY: the pointer covers 32 bytes, and neither access needs alignment.
    unsafe {
        let product = _mm256_mullo_epi32(numbers, _mm256_set1_epi32(weight));
        _mm256_storeu_si256(totals, _mm256_add_epi32(_mm256_loadu_si256(totals), product));
    }
}
