//! The fewest solutions that serve every queue that any serves.
//!
//! This is the set cover problem, with a row for each queue and a column for each solution. A local
//! search finds a small cover, and branch and bound proves that none is smaller.

mod bound;
mod branch;
mod local_search;
mod matrix;

use std::{cmp::Reverse, collections::BinaryHeap, sync::Mutex};

use branch::Branch;
use matrix::{MAX_ENTRIES, Matrix};

use super::{Failure, findings::Minimal, run::Run};
use crate::study::{
    bits::Bits,
    ticker::{Stopped, Ticker},
};

/// The steps of the local search and the nodes for each branch, in a quick attempt and a long one.
const ATTEMPTS: [(u32, u64); 2] = [(3000, 300), (200_000, u64::MAX)];
/// How many branches the threads share. It is fixed, so that their number changes no result.
const BRANCHES: usize = 64;

/// A part of the problem that shares no column with the rest.
struct Part {
    matrix: Matrix,
    cover: Vec<u32>,
    at_least: usize,
    /// The branches that could still hold a smaller cover, once the proof has begun.
    open: Option<Vec<Branch>>,
}

/// If the solutions are not all `listed`, it only picks greedily among those that are.
pub(super) fn find(run: &mut Run, listed: Result<(), Failure>) -> Result<(), Failure> {
    let shared = run.shared;
    let sets = shared.findings().take_sets();
    let mut chosen = by_gain(&sets, 0..sets.len());
    let queues: u64 = chosen.iter().map(|&(_, gain)| gain).sum();
    let at_least = chosen.first().map_or(0, |&(_, most)| queues.div_ceil(most) as usize);
    // A solution that has not been found might serve all the queues.
    let at_least = if listed.is_ok() { at_least } else { at_least.min(1) };
    shared.findings().minimal = Some(Minimal { chosen: chosen.clone(), at_least });
    listed?;
    let report = &mut |cover: &mut dyn Iterator<Item = u32>, bound: usize| {
        let found = by_gain(&sets, cover.map(|column| column as usize));
        if found.len() <= chosen.len() && found.iter().map(|&(_, gain)| gain).sum::<u64>() == queues
        {
            chosen = found;
        }
        shared.findings().minimal =
            Some(Minimal { chosen: chosen.clone(), at_least: bound.max(at_least) });
    };
    let matrix = run.alone(|ticker| Matrix::of_sets(&sets, ticker))?;
    Ok(shrink(matrix, report, run)?)
}

/// Orders sets so that each adds the most to those before it, and drops those that add nothing.
fn by_gain(sets: &[Bits], indices: impl Iterator<Item = usize>) -> Vec<(usize, u64)> {
    let mut waiting =
        BinaryHeap::from_iter(indices.map(|index| (sets[index].count(), Reverse(index))));
    let (mut ordered, mut served) =
        (Vec::new(), Bits(vec![0; sets.first().map_or(0, |set| set.0.len())]));
    // A gain can only fall, so one that is still up to date is the largest.
    while let Some((gain @ 1.., Reverse(index))) = waiting.pop() {
        match sets[index].count_beyond(&served) {
            now if now < gain => waiting.push((now, Reverse(index))),
            _ => {
                served.add(&sets[index]);
                ordered.push((index, gain));
            }
        }
    }
    ordered
}

/// Reports ever better covers with their lower bounds, until the two meet.
fn shrink(
    mut matrix: Matrix,
    report: &mut dyn FnMut(&mut dyn Iterator<Item = u32>, usize),
    run: &mut Run,
) -> Result<(), Stopped> {
    let mut needed = Vec::new();
    while matrix.take_needed(&mut needed) && run.alone(|ticker| matrix.reduce_once(ticker))? {}
    let part =
        |matrix: Matrix| Part { cover: matrix.names.clone(), matrix, at_least: 1, open: None };
    let mut parts = Vec::from_iter(matrix.parts().into_iter().map(part));
    let mut improve_each = |improve: &mut dyn FnMut(&mut Part) -> Result<(), Stopped>| {
        let improved =
            parts.iter_mut().filter(|part| part.cover.len() > part.at_least).try_for_each(improve);
        let covers = parts.iter().flat_map(|part| &part.cover);
        let at_least = parts.iter().map(|part| part.at_least).sum::<usize>();
        report(&mut needed.iter().chain(covers).copied(), needed.len() + at_least);
        improved
    };
    for (steps, nodes) in ATTEMPTS {
        improve_each(&mut |part| run.alone(|ticker| part.search(steps, ticker)))?;
        improve_each(&mut |part| part.prove(nodes, run))?;
    }
    Ok(())
}

impl Part {
    fn search(&mut self, steps: u32, ticker: &mut Ticker) -> Result<(), Stopped> {
        local_search::improve(&self.matrix, &mut self.cover, (self.at_least, steps), ticker)?;
        let bound = bound::lagrangian(&mut self.matrix, self.cover.len(), bound::THOROUGH, ticker)?;
        self.at_least = self.at_least.max(bound.columns());
        Ok(())
    }

    /// Searches each open branch for up to so many nodes.
    fn prove(&mut self, nodes: u64, run: &mut Run) -> Result<(), Stopped> {
        let (limit, entries) =
            (self.cover.len(), self.matrix.rows.iter().map(Vec::len).sum::<usize>());
        // Each branch, and each step down from it, has its own copy of the matrix.
        let copies = (MAX_ENTRIES / entries).max(1);
        let open = match self.open.take() {
            Some(open) => open,
            None => run.alone(|ticker| {
                Branch::of(self.matrix.clone()).split(limit, copies.min(BRANCHES), ticker)
            })?,
        };
        let results = Mutex::new(vec![None; open.len()]);
        let mut workers = run.workers(open.len().min(copies), || ());
        let searched = run.each(&mut workers, (open.len(), 0.0), &|(), index, ticker| {
            match open[index].clone().smallest(limit, &mut { nodes }, ticker) {
                Ok(smaller) => results.lock().expect("no search panics")[index] = Some(smaller),
                Err(Stopped::OverLimit) => {}
                Err(stopped) => return Err(stopped),
            }
            Ok(())
        });
        let (results, mut unfinished) =
            (results.into_inner().expect("no search panics"), Vec::new());
        for (branch, result) in open.into_iter().zip(results) {
            match result {
                Some(Some(smaller)) if smaller.len() < self.cover.len() => self.cover = smaller,
                Some(_) => {}
                None => unfinished.push(branch),
            }
        }
        if unfinished.is_empty() {
            self.at_least = self.cover.len();
        }
        self.open = Some(unfinished);
        searched
    }
}
