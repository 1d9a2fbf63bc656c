//! Adds pieces outside the cleared rows until a spin works: supports, corners and overhangs.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::{Search, slot::Spinner};
use crate::{
    board::{Field, WIDEST, low_bits, set_bits},
    study::{
        analysis::Solution,
        bits::Bits,
        orders::Orders,
        ticker::{Stopped, Ticker},
        tile::{Part, Tile},
        tiling::{Candidate, Gaps, Supply},
    },
};

/// The search for one slot and its rows.
pub(super) struct Helpers<'a> {
    search: &'a Search<'a>,
    orders: &'a mut Orders,
    spinner: &'a Spinner,
    slot: Candidate,
    /// The squares of each line that must not be cleared.
    other_lines: Vec<Gaps>,
    /// The tiles that could help.
    candidates: Vec<&'a Candidate>,
    /// The tiles in the cleared rows, and then the helpers.
    tiles: Vec<Candidate>,
    /// The helpers' indices, sorted.
    helpers: Vec<usize>,
    seen: FxHashSet<Vec<usize>>,
    found: Vec<(Vec<usize>, Solution, Bits)>,
}

impl<'a> Helpers<'a> {
    pub(super) fn new(
        search: &'a Search,
        slot: Candidate,
        lines: u64,
        orders: &'a mut Orders,
    ) -> Self {
        let others = set_bits(low_bits(search.area.lines) & !lines);
        let helps = |tile: &&Candidate| tile.lines & lines == 0 && tile.squares & slot.squares == 0;
        Self {
            search,
            orders,
            spinner: &search.spinners[usize::from(slot.kind)],
            slot,
            other_lines: others.map(|line| search.area.across(1 << line)).collect(),
            candidates: search.tiles.iter().filter(helps).collect(),
            tiles: Vec::new(),
            helpers: Vec::new(),
            seen: FxHashSet::default(),
            found: Vec::new(),
        }
    }

    /// Adds each solution that has these tiles in the cleared rows, and no helper to spare.
    pub(super) fn complete(
        &mut self,
        tiles: impl Iterator<Item = Candidate>,
        gaps: Gaps,
        supply: Supply,
        ticker: &mut Ticker,
    ) -> Result<(), Stopped> {
        self.tiles.clear();
        self.tiles.extend(tiles);
        self.seen.clear();
        self.grow(gaps, supply, ticker)?;
        let sets = Vec::from_iter(self.found.iter().map(|found| found.0.clone()));
        for (helpers, mut solution, served) in self.found.drain(..) {
            let is_within = |fewer: &Vec<usize>| {
                fewer.len() < helpers.len() && fewer.iter().all(|helper| helpers.contains(helper))
            };
            if !sets.iter().any(is_within) {
                solution.start = Arc::clone(&self.search.start);
                let mut findings = self.search.shared.findings();
                findings.solved.add(&served);
                findings.add(
                    (solution.placements.len(), u64::MAX - solution.queues),
                    solution,
                    served,
                )?;
            }
        }
        Ok(())
    }

    fn grow(&mut self, gaps: Gaps, supply: Supply, ticker: &mut Ticker) -> Result<(), Stopped> {
        ticker.tick()?;
        let may_add = self.helpers.len() < self.search.most_helpers
            && self.tiles.len() + 1 < self.search.most_pieces;
        let floating =
            self.tiles.iter().chain([&self.slot]).find(|tile| !self.is_supported(tile, gaps));
        if floating.is_some() && !may_add || self.other_lines.iter().any(|line| line & gaps == 0) {
            return Ok(());
        }
        let mut field = *self.search.start;
        self.tiles.iter().for_each(|at| at.tile.fill(&mut field));
        // The squares of which the next helper must fill one, if that is known.
        let wanted = match floating {
            Some(tile) => Some(self.below(tile)),
            None => self.spinner.lacking(&field, &self.slot.tile).map(|cells| self.pack(&cells)),
        };
        if wanted.is_none() && self.try_to_build(&field, ticker)? {
            return Ok(());
        }
        if !may_add || !self.spinner.may_reach(&field, &self.slot.tile, true) {
            return Ok(());
        }
        for index in 0..self.candidates.len() {
            let helper = self.candidates[index];
            let fits = helper.squares & !gaps == 0
                && wanted
                    .map_or_else(|| self.is_supported(helper, gaps), |it| helper.squares & it != 0);
            let Some(rest) = supply.without(helper.kind).filter(|_| fits) else { continue };
            let place = self.helpers.partition_point(|&other| other < index);
            self.helpers.insert(place, index);
            if self.helpers.len() == 1 || self.seen.insert(self.helpers.clone()) {
                self.tiles.push(*helper);
                self.grow(gaps ^ helper.squares, rest, ticker)?;
                self.tiles.pop();
            }
            self.helpers.remove(place);
        }
        if self.seen.len() > self.search.most_entries { Err(Stopped::OverLimit) } else { Ok(()) }
    }

    /// The squares of the area that are right under a tile.
    fn below(&self, tile: &Candidate) -> Gaps {
        (tile.squares & !self.search.floor) >> 1 & !tile.squares
    }

    fn is_supported(&self, at: &Candidate, gaps: Gaps) -> bool {
        let placed = self.search.open & !gaps & !self.slot.squares;
        let y = at.tile.rows.trailing_zeros() as i32;
        self.below(at) & placed != 0
            || !self.search.start.fits(&at.tile.shape, at.tile.x.into(), y - 1)
    }

    fn pack(&self, cells: &[(i32, i32)]) -> Gaps {
        let mut columns = [0; WIDEST];
        cells.iter().for_each(|&(x, y)| columns[x as usize] |= 1 << y);
        self.search.area.pack(&columns)
    }

    fn try_to_build(&mut self, field: &Field, ticker: &mut Ticker) -> Result<bool, Stopped> {
        let last =
            Part { tile: Tile { waits: true, spins: true, ..self.slot.tile }, ..self.slot.part() };
        if !self.orders.may_spin_into(field, last) {
            return Ok(false);
        }
        let tiles = self.tiles.iter().map(Candidate::part);
        self.orders.load(&self.search.start, tiles.chain([last]));
        let Some(served) = self.orders.served(ticker)? else { return Ok(false) };
        let solution = self.search.problem.built_by(self.orders, &served, ticker)?;
        self.found.push((self.helpers.clone(), solution, served));
        Ok(true)
    }
}
