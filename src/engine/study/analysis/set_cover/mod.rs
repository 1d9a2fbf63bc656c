//! The fewest solutions that serve every queue that any serves.
//!
//! This is the set cover problem, with a row for each queue and a column for each solution. A local
//! search finds a small cover, and branch and bound proves that none is smaller.

mod bound;
mod branch;
mod local_search;
mod matrix;

use std::{cmp::Reverse, collections::BinaryHeap};

use matrix::Matrix;

use super::{Failure, findings::Minimal, run::Run};
use crate::study::{
    bits::Bits,
    ticker::{Stopped, Ticker},
};

/// The steps of the local search and the nodes of the proof, in a quick attempt and a long one.
const ATTEMPTS: [(u32, u64); 2] = [(3000, 300), (300_000, u64::MAX)];

/// A part of the problem that shares no column with the rest.
struct Part {
    matrix: Matrix,
    cover: Vec<u32>,
    at_least: usize,
}

pub(super) fn find(run: &mut Run) -> Result<(), Failure> {
    let shared = run.shared;
    let sets = shared.findings().take_sets();
    let mut chosen = by_gain(&sets, 0..sets.len());
    let queues: u64 = chosen.iter().map(|&(_, gain)| gain).sum();
    let at_least = chosen.first().map_or(0, |&(_, most)| queues.div_ceil(most) as usize);
    shared.findings().minimal = Some(Minimal { chosen: chosen.clone(), at_least });
    let report = &mut |cover: &mut dyn Iterator<Item = u32>, bound: usize| {
        let found = by_gain(&sets, cover.map(|column| column as usize));
        if found.len() <= chosen.len() && found.iter().map(|&(_, gain)| gain).sum::<u64>() == queues
        {
            chosen = found;
        }
        shared.findings().minimal =
            Some(Minimal { chosen: chosen.clone(), at_least: bound.max(at_least) });
    };
    Ok(run.alone(|ticker| shrink(Matrix::of_sets(&sets, ticker)?, report, ticker))?)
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
    ticker: &mut Ticker,
) -> Result<(), Stopped> {
    let (mut needed, mut parts) = (Vec::new(), Vec::new());
    matrix.reduce(&mut needed, ticker)?;
    for matrix in matrix.parts() {
        parts.push(Part { cover: matrix.names.clone(), matrix, at_least: 1 });
    }
    let mut report = |parts: &[Part]| {
        let covers = parts.iter().flat_map(|part| &part.cover);
        let at_least = parts.iter().map(|part| part.at_least).sum::<usize>();
        report(&mut needed.iter().chain(covers).copied(), needed.len() + at_least);
    };
    let improved = ATTEMPTS.into_iter().try_for_each(|(steps, nodes)| {
        for stage in [Stage::Search(steps), Stage::Prove(nodes)] {
            parts.iter_mut().try_for_each(|part| part.improve(stage, ticker))?;
            report(&parts);
        }
        Ok(())
    });
    report(&parts);
    improved
}

#[derive(Clone, Copy)]
enum Stage {
    Search(u32),
    Prove(u64),
}

impl Part {
    fn improve(&mut self, stage: Stage, ticker: &mut Ticker) -> Result<(), Stopped> {
        match stage {
            _ if self.cover.len() == self.at_least => {}
            Stage::Search(steps) => {
                local_search::improve(
                    &self.matrix,
                    &mut self.cover,
                    (self.at_least, steps),
                    ticker,
                )?;
                let bound =
                    bound::lagrangian(&mut self.matrix, self.cover.len(), bound::THOROUGH, ticker)?;
                self.at_least = self.at_least.max(bound.columns());
            }
            Stage::Prove(mut nodes) => {
                match branch::smallest(self.matrix.clone(), self.cover.len(), &mut nodes, ticker) {
                    Ok(smaller) => {
                        self.cover = smaller.unwrap_or_else(|| std::mem::take(&mut self.cover));
                        self.at_least = self.cover.len();
                    }
                    Err(Stopped::OverLimit) => {}
                    Err(stopped) => return Err(stopped),
                }
            }
        }
        Ok(())
    }
}
