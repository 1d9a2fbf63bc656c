//! Lanes as plain arrays, for any processor.

use std::ops::{Add, BitAnd, BitOr, BitXor, Mul, Not, Shl, Shr, Sub};

use super::{Job, Kind, Lanes, MAX_LANES};

#[inline(never)]
pub(super) fn run<J: Job>(_kind: Kind, _bits: i32, job: J) -> J::Output {
    job.run::<Wide>()
}

#[inline(never)]
pub(super) fn run_plain<J: Job>(_kind: Kind, job: J) -> J::Output {
    job.run::<Single>()
}

macro_rules! operator {
    ($name:ident, $operator:ident, $method:ident, $lane_method:ident) => {
        impl $operator for $name {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                self.zip(other, |a, b| a.$lane_method(b))
            }
        }
    };
}

macro_rules! shift {
    ($name:ident, $operator:ident, $method:ident, $lane_method:ident) => {
        impl $operator<u32> for $name {
            type Output = Self;

            #[inline(always)]
            fn $method(self, bits: u32) -> Self {
                self.zip(self, |a, _| a.$lane_method(bits))
            }
        }
    };
}

macro_rules! lanes {
    ($name:ident, $word:ty, $signed:ty, $count:literal) => {
        #[derive(Clone, Copy)]
        pub(in crate::bot) struct $name([$word; $count]);

        impl $name {
            #[inline(always)]
            fn zip(mut self, other: Self, combine: impl Fn($word, $word) -> $word) -> Self {
                for lane in 0..$count {
                    self.0[lane] = combine(self.0[lane], other.0[lane]);
                }
                self
            }
        }

        operator!($name, BitAnd, bitand, bitand);
        operator!($name, BitOr, bitor, bitor);
        operator!($name, BitXor, bitxor, bitxor);
        operator!($name, Add, add, wrapping_add);
        operator!($name, Sub, sub, wrapping_sub);
        operator!($name, Mul, mul, wrapping_mul);
        shift!($name, Shl, shl, unbounded_shl);
        shift!($name, Shr, shr, unbounded_shr);

        impl Not for $name {
            type Output = Self;

            #[inline(always)]
            fn not(self) -> Self {
                self.zip(self, |a, _| !a)
            }
        }

        impl Lanes for $name {
            const COUNT: usize = $count;
            const BITS: u32 = <$word>::BITS;

            #[inline(always)]
            fn splat(word: u64) -> Self {
                Self([word as $word; $count])
            }

            #[inline(always)]
            fn get(&self, lane: usize) -> u64 {
                self.0[lane].into()
            }

            #[inline(always)]
            fn set(&mut self, lane: usize, word: u64) {
                self.0[lane] = word as $word;
            }

            #[inline(always)]
            fn is_zero(self) -> bool {
                self.0 == [0; $count]
            }

            #[inline(always)]
            fn equals(self, other: Self) -> Self {
                self.zip(other, |a, b| if a == b { <$word>::MAX } else { 0 })
            }

            #[inline(always)]
            fn max(self, other: Self) -> Self {
                self.zip(other, |a, b| (a as $signed).max(b as $signed) as $word)
            }

            #[inline(always)]
            fn tally(self) -> Self {
                self.zip(self, |a, _| a.count_ones() as $word)
            }

            #[inline(always)]
            fn tallied(self) -> Self {
                self
            }

            #[inline(always)]
            fn upside_down(self) -> Self {
                self.zip(self, |a, _| a.reverse_bits())
            }

            #[inline(always)]
            fn count_top_ones(self) -> Self {
                self.tally()
            }

            #[inline(always)]
            fn triangles(mut self) -> Self {
                let mut total = Self::zero();
                while !self.is_zero() {
                    (total, self) = (total + self.tally(), self & self >> 1);
                }
                total
            }

            #[inline(always)]
            fn small_bit(self) -> Self {
                self.zip(self, |a, _| if (1..=5).contains(&a) { 1 << (a - 1) } else { 0 })
            }

            #[inline(always)]
            fn weigh(self, weight: i32, totals: &mut [i32; MAX_LANES]) {
                for (total, word) in totals.iter_mut().zip(self.0) {
                    *total = total.wrapping_add(weight.wrapping_mul(word as $signed as i32));
                }
            }
        }
    };
}

lanes!(Wide, u64, i64, 4);
lanes!(Single, u64, i64, 1);
