//! Prunes by the number of gaps in each column, which no clear changes. For example, it shows that
//! S and Z pieces alone must all stand upright in pairs of columns.

use rustc_hash::FxHashMap;

use super::{Area, Gaps};
use crate::{board::low_bits, piece::Shape, sort};

/// With more profiles nearly all counts add up, so the test would only cost time.
const MOST_PROFILES: usize = 4;

pub(super) struct Columns {
    lines: i32,
    /// For each way that a piece can lie, its squares in each of its columns.
    profiles: Vec<Vec<u32>>,
}

impl Columns {
    pub(super) fn new(area: &Area, shapes: &[Shape]) -> Option<Self> {
        let profile =
            |shape: Shape| shape.columns().iter().map(|column| column.count_ones()).collect();
        let profiles = sort::distinct(shapes.iter().flat_map(Shape::orientations).map(profile));
        (profiles.len() <= MOST_PROFILES).then_some(Self { lines: area.lines, profiles })
    }

    /// Whether any number of pieces could give each column as many squares as it has gaps.
    pub(super) fn add_up(&self, gaps: Gaps, known: &mut FxHashMap<Gaps, bool>) -> bool {
        if gaps == 0 {
            return true;
        }
        let gaps = gaps >> (gaps.trailing_zeros() as i32 / self.lines * self.lines);
        let Some(counts) = self.without(gaps, &[]) else { return false };
        if let Some(&answer) = known.get(&counts) {
            return answer;
        }
        let mut rests = self.profiles.iter().filter_map(|profile| self.without(counts, profile));
        let answer = rests.any(|rest| self.add_up(rest, known));
        known.insert(counts, answer);
        answer
    }

    /// The gaps that a profile at the left leaves, moved to the bottom of their columns.
    fn without(&self, mut gaps: Gaps, profile: &[u32]) -> Option<Gaps> {
        let (mut rest, mut x) = (0, 0);
        while gaps != 0 || x < profile.len() {
            let count = (gaps as u64 & low_bits(self.lines)).count_ones();
            let count = count.checked_sub(profile.get(x).copied().unwrap_or(0))?;
            rest |= Gaps::from(low_bits(count as i32)) << (x as i32 * self.lines);
            (gaps, x) = (gaps >> self.lines, x + 1);
        }
        Some(rest)
    }
}
