//! Ways to cover squares with pieces, as if the pieces could pass through walls.
//!
//! Rows may clear before a piece locks, so a tile is a piece whose rows may be spread apart.

mod area;
mod columns;
mod enumerate;
mod supply;

use std::ops::Range;

pub(crate) use area::{Area, Candidate, Gaps};
use columns::Columns;
pub(crate) use enumerate::Tilings;
use rustc_hash::FxHashMap;
pub(crate) use supply::Supply;

use crate::piece::Shape;

/// With more tries for one board, the test would cost more than it saves.
const MAX_TRIES: u32 = 2000;

/// The tiles that can cover the squares that must be covered.
pub(crate) struct Tiles {
    /// In the order of the first such square that each covers.
    pub all: Vec<Candidate>,
    /// The squares of each, side by side for speed.
    squares: Vec<Gaps>,
    /// For each square, the tiles that begin there, by kind.
    starts: Vec<Vec<(u16, Range<usize>)>>,
    must: Gaps,
    columns: Option<Columns>,
}

/// Remembers which gaps can be covered.
#[derive(Default)]
pub(crate) struct Fills {
    known: FxHashMap<(Gaps, Supply), bool>,
    columns: FxHashMap<Gaps, bool>,
}

impl Tiles {
    /// Candidates of one kind must be adjacent. Those that cover nothing of `must` are left out.
    pub(crate) fn new<'a>(candidates: impl Iterator<Item = &'a Candidate>, must: Gaps) -> Self {
        let mut by_square = vec![Vec::new(); Gaps::BITS as usize];
        for candidate in candidates.filter(|candidate| candidate.squares & must != 0) {
            by_square[(candidate.squares & must).trailing_zeros() as usize].push(*candidate);
        }
        let mut end = 0;
        let mut range_of = |run: &[Candidate]| {
            end += run.len();
            (run[0].kind, end - run.len()..end)
        };
        let starts = by_square.iter().map(|here| {
            here.chunk_by(|one, other| one.kind == other.kind).map(&mut range_of).collect()
        });
        let (starts, all) = (starts.collect(), by_square.concat());
        let squares = all.iter().map(|candidate| candidate.squares).collect();
        Self { all, squares, starts, must, columns: None }
    }

    /// Also prunes by the number of gaps in each column, which is right only if all must be covered.
    pub(crate) fn checking_columns(self, area: &Area, shapes: &[Shape]) -> Self {
        Self { columns: Columns::new(area, shapes), ..self }
    }

    /// The tiles that could cover the first square that is still to be covered.
    fn next(&self, gaps: Gaps) -> &[(u16, Range<usize>)] {
        &self.starts[(gaps & self.must).trailing_zeros() as usize]
    }
}

impl Fills {
    /// False only if no pieces of `supply` cover the gaps.
    pub(crate) fn may_fill(&mut self, tiles: &Tiles, gaps: Gaps, supply: Supply) -> bool {
        self.fills(tiles, gaps, supply, &mut { MAX_TRIES })
    }

    /// Forgets everything once it has this many entries. That costs time, but changes no result.
    pub(crate) fn bound(&mut self, entries: usize) {
        if self.known.len() + self.columns.len() > entries {
            self.known.clear();
            self.columns.clear();
        }
    }

    fn fills(&mut self, tiles: &Tiles, gaps: Gaps, supply: Supply, tries: &mut u32) -> bool {
        if gaps & tiles.must == 0 || *tries == 0 {
            return true;
        }
        if let Some(&answer) = self.known.get(&(gaps, supply)) {
            return answer;
        }
        if tiles.columns.as_ref().is_some_and(|columns| !columns.add_up(gaps, &mut self.columns)) {
            return false;
        }
        *tries -= 1;
        let answer = tiles.next(gaps).iter().any(|(kind, of_kind)| {
            supply.without(*kind).is_some_and(|rest| {
                let mut inside =
                    tiles.squares[of_kind.clone()].iter().filter(|&tile| tile & !gaps == 0);
                inside.any(|tile| self.fills(tiles, gaps ^ tile, rest, tries))
            })
        });
        self.known.insert((gaps, supply), answer);
        answer
    }
}
