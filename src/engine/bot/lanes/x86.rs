//! AVX2 and AVX-512 registers. The widest that the processor has is used.
//!
//! An instruction must not run on a processor that lacks it. These types are private, and other
//! code reaches them only through [`run`], which checks first. That makes each `unsafe` block
//! sound.

#[allow(clippy::wildcard_imports, reason = "intrinsics are many, and plain to recognise")]
use std::arch::x86_64::*;
use std::{mem::transmute, sync::LazyLock};

use super::{
    Job, Kind, Lanes, Single,
    vector::{self, Enter, Register},
};

/// Debug builds of the game leave AVX-512 out, to compile faster.
const USES_AVX512: bool = cfg!(any(test, not(debug_assertions)));

pub(super) fn kinds() -> &'static [Kind] {
    static KINDS: LazyLock<&[Kind]> = LazyLock::new(|| {
        let has_avx2 = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt");
        let has_avx512 = is_x86_feature_detected!("avx512bw") && is_x86_feature_detected!("avx512vl");
        match (has_avx2, USES_AVX512 && has_avx512) {
            (true, true) => &[Kind::Avx512, Kind::Avx2, Kind::Portable],
            (true, false) => &[Kind::Avx2, Kind::Portable],
            (false, _) => &[Kind::Portable],
        }
    });
    *KINDS
}

/// `kind` is one of [`kinds`], and not the portable one.
pub(super) fn run<J: Job>(kind: Kind, bits: i32, job: J) -> J::Output {
    assert!(kind != Kind::Portable && kinds().contains(&kind));
    if USES_AVX512 && kind == Kind::Avx512 {
        // Use a narrower register if the wide one would have empty lanes.
        match (bits, job.boards()) {
            (..=16, 17..) => return WithAvx512.run::<vector::Vector<Zmm, 16>, J>(job),
            (17..=32, 9..) => return WithAvx512.run::<vector::Vector<Zmm, 32>, J>(job),
            _ => {}
        }
    }
    vector::run::<Ymm, J>(bits, job, WithAvx2)
}

/// Like [`run`], for a job that uses no lanes.
pub(super) fn run_plain<J: Job>(kind: Kind, job: J) -> J::Output {
    assert!(kind != Kind::Portable && kinds().contains(&kind));
    if USES_AVX512 && kind == Kind::Avx512 {
        return WithAvx512.run::<Single, J>(job);
    }
    WithAvx2.run::<Single, J>(job)
}

macro_rules! enter {
    ($name:ident, $features:literal) => {
        struct $name;

        impl Enter for $name {
            fn run<L: Lanes, J: Job>(self, job: J) -> J::Output {
                #[target_feature(enable = $features)]
                fn enabled<L: Lanes, J: Job>(job: J) -> J::Output {
                    job.run::<L>()
                }
                unsafe { enabled::<L, J>(job) }
            }
        }
    };
}

enter!(WithAvx2, "avx2,bmi1,bmi2,lzcnt,popcnt");
enter!(WithAvx512, "avx512bw,avx512vl,bmi1,bmi2,lzcnt,popcnt");

#[derive(Clone, Copy)]
#[repr(transparent)]
struct Ymm(__m256i);

impl Register for Ymm {
    const BYTES: usize = 32;

    instructions! {
        and: _mm256_and_si256, or: _mm256_or_si256, xor: _mm256_xor_si256, shuffle: _mm256_shuffle_epi8;
        add: _mm256_add_epi16 | _mm256_add_epi32,
        sub: _mm256_sub_epi16 | _mm256_sub_epi32,
        mul: _mm256_mullo_epi16 | _mm256_mullo_epi32,
        equals: _mm256_cmpeq_epi16 | _mm256_cmpeq_epi32,
        signed_max: _mm256_max_epi16 | _mm256_max_epi32,
        unsigned_min: _mm256_min_epu16 | _mm256_min_epu32
    }

    #[inline(always)]
    fn splat<const BITS: u32>(word: u32) -> Self {
        by_width!(_mm256_set1_epi16(word as i16), _mm256_set1_epi32(word as i32))
    }

    #[inline(always)]
    fn repeat(bytes: [u8; 16]) -> Self {
        Self(unsafe { transmute::<[[u8; 16]; 2], __m256i>([bytes; 2]) })
    }

    #[inline(always)]
    fn shl<const BITS: u32>(self, bits: u32) -> Self {
        by_width!(_mm256_sll_epi16(self.0, count(bits)), _mm256_sll_epi32(self.0, count(bits)))
    }

    #[inline(always)]
    fn shr<const BITS: u32>(self, bits: u32) -> Self {
        by_width!(_mm256_srl_epi16(self.0, count(bits)), _mm256_srl_epi32(self.0, count(bits)))
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        unsafe { _mm256_testz_si256(self.0, self.0) == 1 }
    }

    #[inline(always)]
    fn sum_of_products<const BITS: u32>(self, other: Self) -> Self {
        let pairs = unsafe { _mm256_maddubs_epi16(self.0, other.0) };
        by_width!(pairs, _mm256_madd_epi16(pairs, _mm256_set1_epi16(1)))
    }

    #[inline(always)]
    fn widened(self) -> [Self; 2] {
        unsafe {
            let [low, high] = transmute::<__m256i, [__m128i; 2]>(self.0);
            [Self(_mm256_cvtepi16_epi32(low)), Self(_mm256_cvtepi16_epi32(high))]
        }
    }
}

#[derive(Clone, Copy)]
#[repr(transparent)]
struct Zmm(__m512i);

impl Register for Zmm {
    const BYTES: usize = 64;

    instructions! {
        and: _mm512_and_si512, or: _mm512_or_si512, xor: _mm512_xor_si512, shuffle: _mm512_shuffle_epi8;
        add: _mm512_add_epi16 | _mm512_add_epi32,
        sub: _mm512_sub_epi16 | _mm512_sub_epi32,
        mul: _mm512_mullo_epi16 | _mm512_mullo_epi32,
        signed_max: _mm512_max_epi16 | _mm512_max_epi32,
        unsigned_min: _mm512_min_epu16 | _mm512_min_epu32
    }

    #[inline(always)]
    fn splat<const BITS: u32>(word: u32) -> Self {
        by_width!(_mm512_set1_epi16(word as i16), _mm512_set1_epi32(word as i32))
    }

    #[inline(always)]
    fn repeat(bytes: [u8; 16]) -> Self {
        Self(unsafe { transmute::<[[u8; 16]; 4], __m512i>([bytes; 4]) })
    }

    #[inline(always)]
    fn shl<const BITS: u32>(self, bits: u32) -> Self {
        by_width!(_mm512_sll_epi16(self.0, count(bits)), _mm512_sll_epi32(self.0, count(bits)))
    }

    #[inline(always)]
    fn shr<const BITS: u32>(self, bits: u32) -> Self {
        by_width!(_mm512_srl_epi16(self.0, count(bits)), _mm512_srl_epi32(self.0, count(bits)))
    }

    #[inline(always)]
    fn equals<const BITS: u32>(self, other: Self) -> Self {
        by_width!(
            _mm512_movm_epi16(_mm512_cmpeq_epi16_mask(self.0, other.0)),
            _mm512_maskz_set1_epi32(_mm512_cmpeq_epi32_mask(self.0, other.0), -1)
        )
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        unsafe { _mm512_test_epi32_mask(self.0, self.0) == 0 }
    }

    #[inline(always)]
    fn sum_of_products<const BITS: u32>(self, other: Self) -> Self {
        let pairs = unsafe { _mm512_maddubs_epi16(self.0, other.0) };
        by_width!(pairs, _mm512_madd_epi16(pairs, _mm512_set1_epi16(1)))
    }

    #[inline(always)]
    fn widened(self) -> [Self; 2] {
        unsafe {
            let [low, high] = transmute::<__m512i, [__m256i; 2]>(self.0);
            [Self(_mm512_cvtepi16_epi32(low)), Self(_mm512_cvtepi16_epi32(high))]
        }
    }
}

#[inline(always)]
fn count(bits: u32) -> __m128i {
    unsafe { _mm_cvtsi32_si128(bits as i32) }
}
