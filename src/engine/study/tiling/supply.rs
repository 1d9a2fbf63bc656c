//! The pieces that are left to cover squares with.

/// The piece counts of the first 16 kinds, in four bits each. A count of 15, and any later kind, is
/// unlimited.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Supply(u64);

impl Supply {
    const ANY: u64 = 15;

    /// From the count of each kind.
    pub(crate) fn of(counts: &[usize]) -> Self {
        let first = counts.iter().zip(0..16);
        Self(first.map(|(&count, kind)| (count as u64).min(Self::ANY) << (4 * kind)).sum())
    }

    fn count(self, kind: u16) -> u64 {
        self.0.checked_shr(4 * u32::from(kind)).map_or(Self::ANY, |bits| bits & Self::ANY)
    }

    pub(crate) fn with(self, kind: u16) -> Self {
        if self.count(kind) == Self::ANY { self } else { Self(self.0 + (1 << (4 * kind))) }
    }

    pub(crate) fn without(self, kind: u16) -> Option<Self> {
        match self.count(kind) {
            0 => None,
            Self::ANY => Some(self),
            _ => Some(Self(self.0 - (1 << (4 * kind)))),
        }
    }

    /// The larger count of each kind.
    pub(crate) fn or(self, other: Self) -> Self {
        Self((0..16).map(|kind| self.count(kind).max(other.count(kind)) << (4 * kind)).sum())
    }
}
