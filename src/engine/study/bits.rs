//! A set of queues, as a bit for each.

use std::ops::Range;

use crate::board::set_bits;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Bits(pub Vec<u64>);

/// Each word that the range touches, with the range's bits in it.
fn words_of(range: Range<usize>) -> impl Iterator<Item = (usize, u64)> {
    (range.start / 64..range.end.div_ceil(64)).map(move |word| {
        let (before, after) =
            (range.start.saturating_sub(64 * word), (64 * word + 64).saturating_sub(range.end));
        (word, u64::MAX << before & u64::MAX >> after)
    })
}

/// Sets the bits of a range.
pub(crate) fn fill(words: &mut [u64], range: Range<usize>) {
    words_of(range).for_each(|(word, bits)| words[word] |= bits);
}

/// Sets the bits of `source`, moved up by `offset`.
pub(crate) fn add_shifted(words: &mut [u64], offset: usize, source: &[u64]) {
    let (words, shift) = (&mut words[offset / 64..], offset % 64);
    let mut carry = 0;
    for (word, &bits) in words.iter_mut().zip(source.iter().chain(&[0])) {
        *word |= bits << shift | carry;
        carry = bits >> 1 >> (63 - shift);
    }
}

impl Bits {
    pub(crate) fn none_of(count: usize) -> Self {
        Self(vec![0; count.div_ceil(64)])
    }

    pub(crate) fn all_of(count: usize) -> Self {
        let mut bits = Self::none_of(count);
        fill(&mut bits.0, 0..count);
        bits
    }

    pub(crate) fn count(&self) -> u64 {
        self.0.iter().map(|word| u64::from(word.count_ones())).sum()
    }

    pub(crate) fn count_in(&self, range: Range<usize>) -> u64 {
        words_of(range).map(|(word, bits)| u64::from((self.0[word] & bits).count_ones())).sum()
    }

    /// How many of its bits `other` lacks.
    pub(crate) fn count_beyond(&self, other: &Self) -> u64 {
        self.0.iter().zip(&other.0).map(|(own, other)| u64::from((own & !other).count_ones())).sum()
    }

    /// Replaces each word by `join` of it and the same word of `other`.
    pub(crate) fn combine(&mut self, other: &Self, join: impl Fn(u64, u64) -> u64) {
        self.0.iter_mut().zip(&other.0).for_each(|(own, &other)| *own = join(*own, other));
    }

    pub(crate) fn add(&mut self, other: &Self) {
        self.combine(other, |own, other| own | other);
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = usize> {
        let words = self.0.iter().enumerate();
        words.flat_map(|(word, &bits)| set_bits(bits).map(move |bit| 64 * word + bit as usize))
    }
}
