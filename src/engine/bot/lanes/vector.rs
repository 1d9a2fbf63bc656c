//! Lanes of 16 or 32 bits in a vector register, from the few instructions that every processor has.

use std::ops::{Add, BitAnd, BitOr, BitXor, Mul, Not, Shl, Shr, Sub};

use super::{Job, Lanes, MAX_LANES, portable::Wide};

/// Picks the first expression for 16-bit lanes, and the second for 32-bit lanes.
macro_rules! by_width {
    ($narrow:expr, $medium:expr) => {
        Self(unsafe { if BITS == 16 { $narrow } else { $medium } })
    };
}

/// Defines the register methods that map to one instruction, or to one for each lane width.
macro_rules! instructions {
    ($($name:ident: $any:ident),*; $($sized:ident: $narrow:ident | $medium:ident),*) => {
        $(#[inline(always)]
        fn $name(self, other: Self) -> Self {
            Self(unsafe { $any(self.0, other.0) })
        })*

        $(#[inline(always)]
        fn $sized<const BITS: u32>(self, other: Self) -> Self {
            by_width!($narrow(self.0, other.0), $medium(self.0, other.0))
        })*
    };
}

/// One processor's vector register. `BITS` is the width of its lanes, 16 or 32.
pub(super) trait Register: Copy {
    const BYTES: usize;

    fn splat<const BITS: u32>(word: u32) -> Self;
    /// Repeats 16 bytes across the register.
    fn repeat(bytes: [u8; 16]) -> Self;
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
    fn add<const BITS: u32>(self, other: Self) -> Self;
    fn sub<const BITS: u32>(self, other: Self) -> Self;
    fn mul<const BITS: u32>(self, other: Self) -> Self;
    fn shl<const BITS: u32>(self, bits: u32) -> Self;
    fn shr<const BITS: u32>(self, bits: u32) -> Self;
    fn equals<const BITS: u32>(self, other: Self) -> Self;
    fn signed_max<const BITS: u32>(self, other: Self) -> Self;
    fn unsigned_min<const BITS: u32>(self, other: Self) -> Self;
    fn is_zero(self) -> bool;
    /// Picks bytes by index within each 16-byte block. Each byte of `positions` must be below 16.
    fn shuffle(self, positions: Self) -> Self;
    /// Multiplies byte by byte, and adds up each lane. No byte of `other` may be above 32.
    fn sum_of_products<const BITS: u32>(self, other: Self) -> Self;
    /// Sign-extends the 16-bit lanes to 32 bits.
    fn widened(self) -> [Self; 2];

    /// The low and the high half of each byte.
    #[inline(always)]
    fn nibbles(self) -> (Self, Self) {
        let mask = Self::splat::<16>(0x0f0f);
        (self.and(mask), self.shr::<16>(4).and(mask))
    }

    #[inline(always)]
    fn look_up(self, table: [u8; 16]) -> Self {
        Self::repeat(table).shuffle(self)
    }

    #[inline(always)]
    fn ones_in_bytes(self) -> Self {
        let ones = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];
        let (low, high) = self.nibbles();
        low.look_up(ones).add::<16>(high.look_up(ones))
    }

    #[inline(always)]
    fn sum_of_bytes<const BITS: u32>(self) -> Self {
        self.sum_of_products::<BITS>(Self::splat::<16>(0x0101))
    }

    /// Each byte with its bits in the opposite order.
    #[inline(always)]
    fn mirrored_bytes(self) -> Self {
        const MIRRORED: [u8; 16] = [0, 8, 4, 12, 2, 10, 6, 14, 1, 9, 5, 13, 3, 11, 7, 15];
        let raised = [0, 128, 64, 192, 32, 160, 96, 224, 16, 144, 80, 208, 48, 176, 112, 240];
        let (low, high) = self.nibbles();
        low.look_up(raised).or(high.look_up(MIRRORED))
    }
}

/// Runs `job` in the narrowest lanes of `R` that have `bits` bits, or else in plain ones.
#[inline(always)]
pub(super) fn run<R: Register, J: Job>(bits: i32, job: J, enter: impl Enter) -> J::Output {
    match bits {
        ..=16 => enter.run::<Vector<R, 16>, J>(job),
        17..=32 => enter.run::<Vector<R, 32>, J>(job),
        _ => enter.run::<Wide, J>(job),
    }
}

/// Calls a job from a function that is compiled with one processor's instructions.
pub(super) trait Enter {
    fn run<L: Lanes, J: Job>(self, job: J) -> J::Output;
}

#[derive(Clone, Copy)]
#[repr(transparent)]
pub(super) struct Vector<R, const BITS: u32>(R);

macro_rules! operator {
    ($operator:ident, $method:ident, $($instruction:tt)*) => {
        impl<R: Register, const BITS: u32> $operator for Vector<R, BITS> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(self.0.$($instruction)*(other.0))
            }
        }
    };
}

operator!(BitAnd, bitand, and);
operator!(BitOr, bitor, or);
operator!(BitXor, bitxor, xor);
operator!(Add, add, add::<BITS>);
operator!(Sub, sub, sub::<BITS>);
operator!(Mul, mul, mul::<BITS>);

impl<R: Register, const BITS: u32> Shl<u32> for Vector<R, BITS> {
    type Output = Self;

    #[inline(always)]
    fn shl(self, bits: u32) -> Self {
        Self(self.0.shl::<BITS>(bits))
    }
}

impl<R: Register, const BITS: u32> Shr<u32> for Vector<R, BITS> {
    type Output = Self;

    #[inline(always)]
    fn shr(self, bits: u32) -> Self {
        Self(self.0.shr::<BITS>(bits))
    }
}

impl<R: Register, const BITS: u32> Not for Vector<R, BITS> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self::splat(u64::MAX)
    }
}

impl<R: Register, const BITS: u32> Vector<R, BITS> {
    #[inline(always)]
    fn look_up(self, table: [u8; 16]) -> Self {
        Self(self.0.look_up(table))
    }

    #[inline(always)]
    fn sum_of_products(self, other: Self) -> Self {
        Self(self.0.sum_of_products::<BITS>(other.0))
    }
}

impl<R: Register, const BITS: u32> Lanes for Vector<R, BITS> {
    const COUNT: usize = R::BYTES * 8 / BITS as usize;
    const BITS: u32 = BITS;

    #[inline(always)]
    fn splat(word: u64) -> Self {
        Self(R::splat::<BITS>(word as u32))
    }

    #[inline(always)]
    fn get(&self, lane: usize) -> u64 {
        let (start, lane) = (std::ptr::from_ref(self), lane % Self::COUNT);
        // SAFETY: a register is `COUNT` plain integers, and is aligned for them.
        unsafe {
            match BITS {
                16 => start.cast::<u16>().add(lane).read().into(),
                _ => start.cast::<u32>().add(lane).read().into(),
            }
        }
    }

    #[inline(always)]
    fn set(&mut self, lane: usize, word: u64) {
        let (start, lane) = (std::ptr::from_mut(self), lane % Self::COUNT);
        // SAFETY: as in `get`.
        unsafe {
            match BITS {
                16 => start.cast::<u16>().add(lane).write(word as u16),
                _ => start.cast::<u32>().add(lane).write(word as u32),
            }
        }
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        self.0.is_zero()
    }

    #[inline(always)]
    fn equals(self, other: Self) -> Self {
        Self(self.0.equals::<BITS>(other.0))
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        Self(self.0.signed_max::<BITS>(other.0))
    }

    #[inline(always)]
    fn tally(self) -> Self {
        Self(self.0.ones_in_bytes())
    }

    #[inline(always)]
    fn tallied(self) -> Self {
        Self(self.0.sum_of_bytes::<BITS>())
    }

    #[inline(always)]
    fn upside_down(self) -> Self {
        let backwards = match BITS {
            16 => [1, 0, 3, 2, 5, 4, 7, 6, 9, 8, 11, 10, 13, 12, 15, 14],
            _ => [3, 2, 1, 0, 7, 6, 5, 4, 11, 10, 9, 8, 15, 14, 13, 12],
        };
        Self(self.0.shuffle(R::repeat(backwards)).mirrored_bytes())
    }

    #[inline(always)]
    fn count_top_ones(self) -> Self {
        if BITS != 16 {
            return self.count_ones();
        }
        // Multiplying by a de Bruijn sequence gives each such word a different top nibble.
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
        let (low, high) = self.0.nibbles();
        let (low, high) = (Self(low), Self(high));
        let (low_top, high_bottom) = (low.look_up(top), high.look_up(bottom));
        let (low_full, high_full) = (low.look_up(full), high.look_up(full));
        let byte_top = high.look_up(top) + (low_top & high_full);
        let byte_bottom = low.look_up(bottom) + (high_bottom & low_full);
        let mut run_below = byte_top << 8;
        for _ in 2..BITS / 8 {
            run_below = (byte_top + (run_below & low_full & high_full)) << 8;
        }
        (low.look_up(within) + high.look_up(within)).tallied()
            + low_top.sum_of_products(high_bottom)
            + run_below.sum_of_products(byte_bottom)
    }

    #[inline(always)]
    fn small_bit(self) -> Self {
        let bits = [0, 1, 2, 4, 8, 16, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
        Self(self.0.unsigned_min::<BITS>(R::splat::<BITS>(6))).look_up(bits)
    }

    #[inline(always)]
    fn weigh(self, weight: i32, totals: &mut [i32; MAX_LANES]) {
        const { assert!(R::BYTES * 2 <= size_of::<[i32; MAX_LANES]>()) };
        let (totals, weight) = (totals.as_mut_ptr().cast::<R>(), R::splat::<32>(weight as u32));
        let [first, second] = if BITS == 16 { self.0.widened() } else { [self.0; 2] };
        // SAFETY: two registers fit into the totals, and no access needs alignment.
        unsafe {
            totals.write_unaligned(totals.read_unaligned().add::<32>(first.mul::<32>(weight)));
            if BITS == 16 {
                let totals = totals.add(1);
                totals.write_unaligned(totals.read_unaligned().add::<32>(second.mul::<32>(weight)));
            }
        }
    }
}
