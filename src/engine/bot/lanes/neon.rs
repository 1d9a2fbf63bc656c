//! NEON registers. The build target guarantees NEON, which makes each `unsafe` block sound.

#[allow(clippy::wildcard_imports, reason = "intrinsics are many, and plain to recognise")]
use std::arch::aarch64::*;
use std::mem::transmute;

use super::{
    Job, Kind, Lanes, Single,
    vector::{self, Enter, Register},
};

pub(super) fn kinds() -> &'static [Kind] {
    &[Kind::Neon, Kind::Portable]
}

pub(super) fn run<J: Job>(_kind: Kind, bits: i32, job: J) -> J::Output {
    vector::run::<Quad, J>(bits, job, WithNeon)
}

pub(super) fn run_plain<J: Job>(_kind: Kind, job: J) -> J::Output {
    job.run::<Single>()
}

struct WithNeon;

impl Enter for WithNeon {
    #[inline(never)]
    fn run<L: Lanes, J: Job>(self, job: J) -> J::Output {
        job.run::<L>()
    }
}

#[derive(Clone, Copy)]
#[repr(transparent)]
struct Quad(uint8x16_t);

/// NEON has a type for each lane width. This wraps an instruction to take and return bytes.
macro_rules! on_bytes {
    ($($name:ident = $instruction:ident($lanes:ty)),*) => {$(
        #[inline(always)]
        unsafe fn $name(a: uint8x16_t, b: uint8x16_t) -> uint8x16_t {
            unsafe {
                let [a, b] = transmute::<[uint8x16_t; 2], [$lanes; 2]>([a, b]);
                transmute::<$lanes, uint8x16_t>($instruction(a, b))
            }
        }
    )*};
}

on_bytes! {
    add_16 = vaddq_u16(uint16x8_t), add_32 = vaddq_u32(uint32x4_t),
    sub_16 = vsubq_u16(uint16x8_t), sub_32 = vsubq_u32(uint32x4_t),
    mul_16 = vmulq_u16(uint16x8_t), mul_32 = vmulq_u32(uint32x4_t),
    equals_16 = vceqq_u16(uint16x8_t), equals_32 = vceqq_u32(uint32x4_t),
    max_16 = vmaxq_s16(int16x8_t), max_32 = vmaxq_s32(int32x4_t),
    min_16 = vminq_u16(uint16x8_t), min_32 = vminq_u32(uint32x4_t)
}

impl Quad {
    /// Shifts left, or right if `bits` is negative.
    #[inline(always)]
    fn shifted<const BITS: u32>(self, bits: i32) -> Self {
        by_width!(
            vreinterpretq_u8_u16(vshlq_u16(vreinterpretq_u16_u8(self.0), vdupq_n_s16(bits as i16))),
            vreinterpretq_u8_u32(vshlq_u32(vreinterpretq_u32_u8(self.0), vdupq_n_s32(bits)))
        )
    }

    #[inline(always)]
    fn of_pairs<const BITS: u32>(pairs: uint16x8_t) -> Self {
        by_width!(vreinterpretq_u8_u16(pairs), vreinterpretq_u8_u32(vpaddlq_u16(pairs)))
    }
}

impl Register for Quad {
    const BYTES: usize = 16;

    instructions! {
        and: vandq_u8, or: vorrq_u8, xor: veorq_u8, shuffle: vqtbl1q_u8;
        add: add_16 | add_32,
        sub: sub_16 | sub_32,
        mul: mul_16 | mul_32,
        equals: equals_16 | equals_32,
        signed_max: max_16 | max_32,
        unsigned_min: min_16 | min_32
    }

    #[inline(always)]
    fn splat<const BITS: u32>(word: u32) -> Self {
        by_width!(
            vreinterpretq_u8_u16(vdupq_n_u16(word as u16)),
            vreinterpretq_u8_u32(vdupq_n_u32(word))
        )
    }

    #[inline(always)]
    fn repeat(bytes: [u8; 16]) -> Self {
        Self(unsafe { transmute::<[u8; 16], uint8x16_t>(bytes) })
    }

    #[inline(always)]
    fn shl<const BITS: u32>(self, bits: u32) -> Self {
        self.shifted::<BITS>(bits as i32)
    }

    #[inline(always)]
    fn shr<const BITS: u32>(self, bits: u32) -> Self {
        self.shifted::<BITS>(-(bits as i32))
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        unsafe { vmaxvq_u32(vreinterpretq_u32_u8(self.0)) == 0 }
    }

    #[inline(always)]
    fn sum_of_products<const BITS: u32>(self, other: Self) -> Self {
        Self::of_pairs::<BITS>(unsafe {
            let low = vmull_u8(vget_low_u8(self.0), vget_low_u8(other.0));
            vpaddq_u16(low, vmull_high_u8(self.0, other.0))
        })
    }

    #[inline(always)]
    fn widened(self) -> [Self; 2] {
        unsafe {
            let lanes = vreinterpretq_s16_u8(self.0);
            let (low, high) = (vmovl_s16(vget_low_s16(lanes)), vmovl_high_s16(lanes));
            [Self(vreinterpretq_u8_s32(low)), Self(vreinterpretq_u8_s32(high))]
        }
    }

    #[inline(always)]
    fn ones_in_bytes(self) -> Self {
        Self(unsafe { vcntq_u8(self.0) })
    }

    #[inline(always)]
    fn sum_of_bytes<const BITS: u32>(self) -> Self {
        Self::of_pairs::<BITS>(unsafe { vpaddlq_u8(self.0) })
    }

    #[inline(always)]
    fn mirrored_bytes(self) -> Self {
        Self(unsafe { vrbitq_u8(self.0) })
    }
}
