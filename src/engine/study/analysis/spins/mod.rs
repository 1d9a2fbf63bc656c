//! The ways to build a spin.
//!
//! For each place of the spinning piece and each choice of its rows, the rest of those rows is tiled.
//! Then helpers are added until the spin works.

mod helpers;
mod slot;

use std::sync::Arc;

use helpers::Helpers;
use slot::Spinner;

use super::{
    Failure,
    problem::{Problem, too_many_places},
    run::{Run, Shared},
};
use crate::{
    board::{Field, low_bits},
    study::{
        orders::Orders,
        solve::most_entries,
        ticker::{Stopped, Ticker},
        tiling::{Area, Candidate, Gaps, Tiles, Tilings},
    },
    text::{Error, ron_file::check_range},
};

const MAX_TILES: usize = 100_000;
const MOST_HELPERS: usize = 4;
/// How far pieces may reach above the rows that the spin may clear.
const HEADROOM: i32 = 2;

/// What all threads share.
struct Search<'a> {
    problem: &'a Problem,
    shared: &'a Shared,
    start: Arc<Field>,
    area: Area,
    open: Gaps,
    /// The area's lowest line.
    floor: Gaps,
    tiles: Vec<Candidate>,
    spinners: Vec<Spinner>,
    most_pieces: usize,
    most_helpers: usize,
    most_entries: usize,
}

pub(super) fn find(
    problem: &Problem,
    rows: u32,
    lines: Option<u32>,
    most_helpers: usize,
    run: &mut Run,
) -> Result<(), Failure> {
    let (mode, mut start) = (problem.diagram.mode(), *problem.start);
    start.remove_rows(start.full_rows());
    let spinners = Vec::from_iter(problem.shapes.iter().map(|&shape| Spinner::new(mode, shape)));
    let tallest = spinners.iter().filter(|spinner| spinner.can_spin()).map(Spinner::length).max();
    let tallest =
        tallest.ok_or(Error::new("this mode scores no spin for any piece of the pattern"))?;
    let lines =
        lines.unwrap_or((start.stack_height() as u32 + 1).max(rows).min(mode.height() as u32));
    let checks = [
        check_range("rows", rows, 1..=tallest),
        check_range("lines", lines, rows..=mode.height() as u32),
        check_range("helpers", most_helpers, 0..=MOST_HELPERS),
    ];
    checks.into_iter().try_for_each(|check| check.map_err(Error::from))?;
    // Of a high stack, only the top rows fit in the area.
    let top = (lines as i32 + HEADROOM).min(start.height());
    let within = low_bits(top) & !low_bits((top - Gaps::BITS as i32 / start.width()).max(0));
    let gaps = Vec::from_iter(start.columns().iter().map(|column| !column & within));
    let area = Area::around(&gaps, 0)?;
    let (open, may_clear) = (area.pack(&gaps), area.lines_of(low_bits(lines as i32)));
    let mut tiles =
        area.candidates(&problem.shapes, open, 0, MAX_TILES).ok_or_else(too_many_places)?;
    tiles.retain(|at| spinners[usize::from(at.kind)].may_reach(&start, &at.tile, false));
    let mut targets = Vec::new();
    for slot in tiles.iter().filter(|slot| spinners[usize::from(slot.kind)].can_spin()) {
        let all = slot.lines & may_clear;
        let subsets = std::iter::successors(Some(all), |&lines| Some(lines.checked_sub(1)? & all));
        targets
            .extend(subsets.filter(|lines| lines.count_ones() >= rows).map(|lines| (*slot, lines)));
    }
    let to_fill = |&(slot, lines): &(Candidate, u64)| {
        (open & area.across(lines) & !slot.squares).count_ones()
    };
    let fewest = targets.iter().map(to_fill).min().unwrap_or(0) as usize;
    problem.check_supply("the spin", fewest.div_ceil(problem.sizes().1) + 1)?;
    let search = Search {
        problem,
        shared: run.shared,
        start: Arc::new(start),
        most_pieces: problem.pieces_within(open.count_ones())?,
        floor: area.across(1),
        area,
        open,
        tiles,
        spinners,
        most_helpers,
        most_entries: most_entries(run.threads),
    };
    let mut workers =
        run.workers(targets.len(), || problem.orders(search.most_pieces, tallest, run.threads));
    run.each(&mut workers, (targets.len(), 1.0), &|orders, index, ticker| {
        search.build(targets[index], orders, ticker)
    })?;
    run.shared.findings().is_listed = true;
    Ok(())
}

impl Search<'_> {
    /// Finds the spins into `slot` that clear exactly `lines`.
    fn build(
        &self,
        (slot, lines): (Candidate, u64),
        orders: &mut Orders,
        ticker: &mut Ticker,
    ) -> Result<(), Stopped> {
        let (open, mut counts) = (self.open & !slot.squares, self.problem.counts());
        let spinner = &self.spinners[usize::from(slot.kind)];
        if !spinner.may_reach(&self.start, &slot.tile, true) {
            return Ok(());
        }
        counts[usize::from(slot.kind)] -= 1;
        let others = self.tiles.iter().filter(|tile| tile.squares & !open == 0);
        let tiles = Tiles::new(others, open & self.area.across(lines));
        let mut helpers = Helpers::new(self, slot, lines, orders);
        let mut tilings =
            Tilings::new(&tiles, open, counts, self.most_pieces - 1, self.most_entries);
        tilings.each(&[], ticker, &mut |tiling, gaps, supply, ticker| {
            helpers.complete(tiling.iter().map(|&index| tiles.all[index]), gaps, supply, ticker)
        })
    }
}
