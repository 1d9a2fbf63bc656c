//! Which queues can build given setups.

use std::sync::Arc;

use super::{
    Failure, Solution,
    layouts::{self, Layout},
    problem::Problem,
    run::Run,
};
use crate::{
    study::{
        Diagram,
        bits::Bits,
        hold::kind_in,
        orders::Orders,
        ticker::{Stopped, Ticker},
        tile::Tile,
    },
    text::Error,
};

/// In a mode with more pieces, so many share a colour that only the pattern's can be told apart.
const FEW_PIECES: usize = 7;

pub(super) fn find(
    problem: &Problem,
    setups: &[Diagram],
    mirror: bool,
    run: &mut Run,
) -> Result<(), Failure> {
    let (mode, mut shapes) = (problem.diagram.mode(), problem.shapes.clone());
    if mode.shapes().len() <= FEW_PIECES {
        mode.shapes().for_each(|shape| _ = kind_in(&mut shapes, shape));
    }
    let mut all = Vec::new();
    for (diagram, number) in setups.iter().zip(1..) {
        let read = diagram.position.check(mode).and_then(|()| layouts::of(diagram, &shapes));
        let in_setup = |error: Error| match setups.len() {
            1 => error,
            _ => error.in_file(format!("setup {number}")),
        };
        for layout in read.map_err(in_setup)? {
            let mirrored = mirror.then(|| layout.mirrored());
            all.extend([layout].into_iter().chain(mirrored));
        }
    }
    let fewest = all.iter().flat_map(|layout| &layout.tilings).map(Vec::len).min();
    problem.check_supply("the setup", fewest.unwrap_or(0))?;
    let shared = run.shared;
    let mut workers = run.workers(all.len(), || problem.orders(Tile::MOST, u64::BITS, run.threads));
    run.each(&mut workers, (all.len(), 1.0), &|orders, index, ticker| {
        let (mut solution, served) = cover(problem, &all[index], orders, ticker)?;
        (solution.start, solution.queues) = (Arc::new(all[index].start), served.count());
        let mut findings = shared.findings();
        findings.solved.add(&served);
        findings.add((index, 0), solution, served)
    })?;
    shared.findings().is_listed = true;
    Ok(())
}

fn cover(
    problem: &Problem,
    layout: &Layout,
    orders: &mut Orders,
    ticker: &mut Ticker,
) -> Result<(Solution, Bits), Stopped> {
    let (mut solution, mut all) = (None, Bits::none_of(problem.queues.total()));
    for tiles in &layout.tilings {
        orders.load_tiles(&layout.start, tiles);
        if let Some(served) = orders.served(ticker)? {
            all.add(&served);
            if solution.is_none() {
                solution = Some(problem.built_by(orders, &served, ticker)?);
            }
        }
    }
    if let Some(solution) = solution {
        return Ok((solution, all));
    }
    // No queue builds it, but it still has a picture, and perhaps steps.
    let order = orders.any_order(ticker)?.unwrap_or_else(|| orders.order_of_clears());
    let mut solution = problem.solution(orders.placements(&order), &[], 0);
    solution.queue = solution.pieces();
    Ok((solution, all))
}
