//! The registers of WebAssembly SIMD. A browser that lacks it refuses the whole module.

#![allow(unused_unsafe, reason = "the macros that all processors share have the blocks")]

#[allow(clippy::wildcard_imports, reason = "intrinsics are many, and plain to recognise")]
use std::arch::wasm32::*;

use super::{
    Job, Kind, Lanes, Single,
    vector::{self, Enter, Register},
};

pub(super) fn kinds() -> &'static [Kind] {
    &[Kind::Simd128, Kind::Portable]
}

pub(super) fn run<J: Job>(_kind: Kind, bits: i32, job: J) -> J::Output {
    vector::run::<V128, J>(bits, job, WithSimd)
}

pub(super) fn run_plain<J: Job>(_kind: Kind, job: J) -> J::Output {
    WithSimd.run::<Single, J>(job)
}

struct WithSimd;

impl Enter for WithSimd {
    fn run<L: Lanes, J: Job>(self, job: J) -> J::Output {
        #[target_feature(enable = "simd128")]
        fn enabled<L: Lanes, J: Job>(job: J) -> J::Output {
            job.run::<L>()
        }
        enabled::<L, J>(job)
    }
}

#[derive(Clone, Copy)]
#[repr(transparent)]
struct V128(v128);

impl V128 {
    /// Gives zero for a shift by the whole width, which WebAssembly would take modulo the width.
    #[inline(always)]
    fn unless_shifted_out<const BITS: u32>(self, bits: u32) -> Self {
        if bits < BITS { self } else { Self::splat::<32>(0) }
    }

    #[inline(always)]
    fn of_pairs<const BITS: u32>(pairs: v128) -> Self {
        by_width!(pairs, i32x4_extadd_pairwise_i16x8(pairs))
    }
}

impl Register for V128 {
    const BYTES: usize = 16;

    instructions! {
        and: v128_and, or: v128_or, xor: v128_xor, shuffle: i8x16_swizzle;
        add: i16x8_add | i32x4_add,
        sub: i16x8_sub | i32x4_sub,
        mul: i16x8_mul | i32x4_mul,
        equals: i16x8_eq | i32x4_eq,
        signed_max: i16x8_max | i32x4_max,
        unsigned_min: u16x8_min | u32x4_min
    }

    #[inline(always)]
    fn splat<const BITS: u32>(word: u32) -> Self {
        by_width!(u16x8_splat(word as u16), u32x4_splat(word))
    }

    #[inline(always)]
    fn repeat(bytes: [u8; 16]) -> Self {
        let bytes = u128::from_le_bytes(bytes);
        Self(u64x2(bytes as u64, (bytes >> 64) as u64))
    }

    #[inline(always)]
    fn shl<const BITS: u32>(self, bits: u32) -> Self {
        by_width!(u16x8_shl(self.0, bits), u32x4_shl(self.0, bits)).unless_shifted_out::<BITS>(bits)
    }

    #[inline(always)]
    fn shr<const BITS: u32>(self, bits: u32) -> Self {
        by_width!(u16x8_shr(self.0, bits), u32x4_shr(self.0, bits)).unless_shifted_out::<BITS>(bits)
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        !v128_any_true(self.0)
    }

    #[inline(always)]
    fn sum_of_products<const BITS: u32>(self, other: Self) -> Self {
        let low = u16x8_splat(0xff);
        let even = u16x8_mul(v128_and(self.0, low), v128_and(other.0, low));
        let odd = u16x8_mul(u16x8_shr(self.0, 8), u16x8_shr(other.0, 8));
        Self::of_pairs::<BITS>(u16x8_add(even, odd))
    }

    #[inline(always)]
    fn widened(self) -> [Self; 2] {
        [Self(i32x4_extend_low_i16x8(self.0)), Self(i32x4_extend_high_i16x8(self.0))]
    }

    #[inline(always)]
    fn ones_in_bytes(self) -> Self {
        Self(u8x16_popcnt(self.0))
    }

    #[inline(always)]
    fn sum_of_bytes<const BITS: u32>(self) -> Self {
        Self::of_pairs::<BITS>(u16x8_extadd_pairwise_u8x16(self.0))
    }
}
