//! The network's arithmetic. Sums have a fixed order, so every platform gets the same bits.
//!
//! The hot loops count channels, because the dev profile does not inline `zip`.

use serde::{Deserialize, Serialize};

pub(super) const CHANNELS: usize = 32;
/// The slope of the activation below zero, which keeps a channel from dying in training.
const LEAK: f32 = 0.125;
/// The most that an activation gives, so that the state cannot grow without bound from row to row.
const CAP: f32 = 4.0;

/// One value for each channel of the network.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
#[repr(align(64))]
pub struct Vector(pub [f32; CHANNELS]);

pub(super) type Matrix = [Vector; CHANNELS];

impl Vector {
    /// All zeros.
    pub const ZERO: Self = Self([0.0; CHANNELS]);

    /// Adds `other`, channel by channel.
    #[inline(always)]
    pub fn add(&mut self, other: &Self) {
        for channel in 0..CHANNELS {
            self.0[channel] += other.0[channel];
        }
    }

    #[inline(always)]
    pub(super) fn add_scaled(&mut self, factor: f32, other: &Self) {
        for channel in 0..CHANNELS {
            self.0[channel] += factor * other.0[channel];
        }
    }

    #[inline(always)]
    pub(super) fn add_product(&mut self, matrix: &Matrix, input: &Self) {
        let mut sum = *self;
        for (channel, row) in matrix.iter().enumerate() {
            sum.add_scaled(input.0[channel], row);
        }
        *self = sum;
    }

    #[inline(always)]
    pub(super) fn dot(&self, other: &Self) -> f32 {
        let mut sums = [0.0; 8];
        for (ours, theirs) in self.0.as_chunks::<8>().0.iter().zip(other.0.as_chunks::<8>().0) {
            for lane in 0..8 {
                sums[lane] += ours[lane] * theirs[lane];
            }
        }
        let [a, b, c, d, e, f, g, h] = sums;
        ((a + e) + (c + g)) + ((b + f) + (d + h))
    }

    #[inline(always)]
    pub(super) fn activate(&mut self) {
        for value in &mut self.0 {
            let leaked = if *value > LEAK * *value { *value } else { LEAK * *value };
            *value = if leaked < CAP { leaked } else { CAP };
        }
    }

    /// Backpropagates a gradient through the activation that gave `output`.
    #[inline(always)]
    pub(super) fn through_activation(&mut self, output: &Self) {
        for channel in 0..CHANNELS {
            let output = output.0[channel];
            self.0[channel] *= if (output > 0.0) & (output < CAP) { 1.0 } else { LEAK };
        }
    }
}
