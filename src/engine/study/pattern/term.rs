//! One part of a pattern, such as `T` or `[SZO]p2`.

/// Every ordered choice of `count` pieces from `kinds`.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::study) struct Term {
    /// Sorted. A kind is repeated as often as it may be taken.
    pub kinds: Vec<u16>,
    pub count: usize,
    /// The number of different orders, capped at `u64::MAX`.
    pub size: u64,
}

impl Term {
    pub(super) fn new(kinds: Vec<u16>, count: usize) -> Self {
        let mut term = Self { kinds, count, size: 0 };
        term.size = match term.has_repeats() {
            true => term.orders_with_repeats(),
            false => term.choices().fold(1, u64::saturating_mul),
        };
        term
    }

    pub(super) fn has_repeats(&self) -> bool {
        self.runs().count() < self.kinds.len()
    }

    /// The most kinds that may stand in each of its places.
    pub(super) fn choices(&self) -> impl Iterator<Item = u64> {
        let different = self.runs().count();
        (0..self.count).map(move |taken| different.min(self.kinds.len() - taken) as u64)
    }

    /// Whether `kind` may follow those that have been `taken`.
    pub(in crate::study) fn has_left(&self, kind: u16, taken: &[u16]) -> bool {
        let first = self.kinds.partition_point(|&other| other < kind);
        self.kinds.get(first + taken.iter().filter(|&&other| other == kind).count()) == Some(&kind)
    }

    fn runs(&self) -> impl Iterator<Item = &[u16]> {
        self.kinds.chunk_by(|one, other| one == other)
    }

    /// Uses floats, which are exact far beyond the limit on a pattern's queues.
    fn orders_with_repeats(&self) -> u64 {
        // For each length, the orders of the kinds so far.
        let mut orders = vec![0.0; self.count + 1];
        orders[0] = 1.0;
        for run in self.runs() {
            for length in (1..=self.count).rev() {
                // The ways to pick the places that this kind takes.
                let mut ways = 1.0;
                for taken in 1..=run.len().min(length) {
                    ways = ways * (length + 1 - taken) as f64 / taken as f64;
                    orders[length] += ways * orders[length - taken];
                }
            }
        }
        orders[self.count] as u64
    }
}
