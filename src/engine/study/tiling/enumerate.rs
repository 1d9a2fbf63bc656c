//! Lists every tiling whose rows can be cleared in some order.

use super::{Fills, Gaps, Supply, Tiles};
use crate::{
    board::set_bits,
    study::{
        ticker::{Stopped, Ticker},
        tile::skipped_by,
    },
};

/// For each line, those that must be cleared before it.
type Earlier = [u64; 60];

/// Takes the indices of a tiling's tiles, with the gaps and the pieces that it leaves.
pub(crate) type Visit<'a> =
    dyn FnMut(&[usize], Gaps, Supply, &mut Ticker) -> Result<(), Stopped> + 'a;

pub(crate) struct Tilings<'a> {
    tiles: &'a Tiles,
    open: Gaps,
    /// How many pieces of each kind are left. A `Supply` counts only the first kinds.
    left: Vec<usize>,
    most_pieces: usize,
    largest_piece: usize,
    fills: Fills,
    most_entries: usize,
    chosen: Vec<usize>,
}

/// The part of the search that one call makes.
struct Part<'a, 'b> {
    start: &'a [usize],
    depth: usize,
    visit: &'a mut Visit<'b>,
}

impl<'a> Tilings<'a> {
    /// Tilings within `open`, of at most `most_pieces`, with at most `counts` of each kind.
    pub(crate) fn new(
        tiles: &'a Tiles,
        open: Gaps,
        counts: Vec<usize>,
        most_pieces: usize,
        most_entries: usize,
    ) -> Self {
        let sizes = tiles.squares.iter().map(|squares| squares.count_ones() as usize);
        Self {
            tiles,
            open,
            left: counts,
            most_pieces,
            largest_piece: sizes.max().unwrap_or(0),
            fills: Fills::default(),
            most_entries,
            chosen: Vec::new(),
        }
    }

    /// Splits the search into at least `wanted` parts, if it has that many. Each is a start.
    pub(crate) fn starts(
        &mut self,
        wanted: usize,
        ticker: &mut Ticker,
    ) -> Result<Vec<Vec<usize>>, Stopped> {
        let mut starts = Vec::new();
        for depth in 1..=self.most_pieces {
            starts.clear();
            let visit: &mut Visit = &mut |start, _, _, _| {
                starts.push(start.to_vec());
                Ok(())
            };
            self.search(Part { start: &[], depth, visit }, ticker)?;
            if starts.len() >= wanted || starts.is_empty() {
                break;
            }
        }
        Ok(starts)
    }

    /// Visits each tiling that begins with `start`.
    pub(crate) fn each(
        &mut self,
        start: &[usize],
        ticker: &mut Ticker,
        visit: &mut Visit,
    ) -> Result<(), Stopped> {
        self.search(Part { start, depth: usize::MAX, visit }, ticker)
    }

    fn search(&mut self, mut part: Part, ticker: &mut Ticker) -> Result<(), Stopped> {
        self.extend(&mut part, self.open, Supply::of(&self.left), &[0; _], ticker)
    }

    fn extend(
        &mut self,
        part: &mut Part,
        gaps: Gaps,
        supply: Supply,
        earlier: &Earlier,
        ticker: &mut Ticker,
    ) -> Result<(), Stopped> {
        let (tiles, depth) = (self.tiles, self.chosen.len());
        let to_cover = (gaps & tiles.must).count_ones() as usize;
        ticker.tick()?;
        self.fills.bound(self.most_entries);
        if to_cover > (self.most_pieces - depth) * self.largest_piece
            || !self.fills.may_fill(tiles, gaps, supply)
        {
            return Ok(());
        }
        if to_cover == 0 || depth == part.depth {
            return (part.visit)(&self.chosen, gaps, supply, ticker);
        }
        for (kind, of_kind) in tiles.next(gaps) {
            let left = self.left[usize::from(*kind)];
            let Some(rest) = supply.without(*kind).filter(|_| left > 0) else { continue };
            for index in of_kind.clone() {
                let squares = tiles.squares[index];
                if squares & !gaps != 0 || part.start.get(depth).is_some_and(|&only| only != index)
                {
                    continue;
                }
                let lines = tiles.all[index].lines;
                let with_tile;
                let earlier = match skipped_by(lines) {
                    0 => earlier,
                    skipped => {
                        let Some(ordered) = ordered(earlier, skipped, lines) else { continue };
                        with_tile = ordered;
                        &with_tile
                    }
                };
                self.chosen.push(index);
                self.left[usize::from(*kind)] -= 1;
                let searched = self.extend(part, gaps ^ squares, rest, earlier, ticker);
                self.left[usize::from(*kind)] += 1;
                self.chosen.pop();
                searched?;
            }
        }
        Ok(())
    }
}

/// Adds that the lines `first` are cleared before those of `then`. `None` if that makes a cycle.
fn ordered(earlier: &Earlier, first: u64, then: u64) -> Option<Earlier> {
    let first = set_bits(first).fold(first, |all, line| all | earlier[line as usize]);
    (first & then == 0).then(|| {
        std::array::from_fn(|line| match (earlier[line] | 1 << line) & then {
            0 => earlier[line],
            _ => earlier[line] | first,
        })
    })
}
