//! Which queues have a perfect clear. The search stops at each queue's first.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::{Failure, problem::Problem, run::Run};
use crate::{
    study::{Diagram, Solver, bits, bits::Bits},
    text::Error,
};

pub(super) fn find(problem: &Problem, lines: u32, run: &mut Run) -> Result<(), Failure> {
    run.shared.findings().lines = Some(lines);
    let Diagram { position, queue, .. } = &*problem.diagram;
    let solver = || Solver::for_setup(problem.diagram.base_setup(), position, lines, queue);
    let (total, threads) = (problem.queues.total(), run.threads);
    // A solver searches up to 128 queues at once.
    let parts = if total == 1 { threads } else { total.div_ceil(128) };
    let solvers = run.workers(parts, solver).into_iter().collect::<Result<_, Error>>()?;
    match total {
        1 => one_queue(problem, solvers, run)?,
        _ => many_queues(problem, solvers, run)?,
    }
    run.shared.findings().is_listed = true;
    Ok(())
}

fn many_queues(problem: &Problem, solvers: Vec<Solver>, run: &mut Run) -> Result<(), Failure> {
    let (parts, shared) = (solvers.len(), run.shared);
    let shares = solvers.into_iter().zip(0..).map(|(solver, part)| solver.for_share(part, parts));
    let shares = Vec::from_iter(shares.map(std::sync::Mutex::new));
    Ok(run.each(&mut vec![(); parts], (parts, 0.0), &|(), part, ticker| {
        let mut solver = shares[part].lock().expect("only this thread takes it");
        let (depth, mut shown) = (solver.depth, 0.0);
        while !solver.is_finished() {
            ticker.check()?;
            let mut findings = None;
            solver.step(&mut |start, clears| {
                let findings = findings.get_or_insert_with(|| shared.findings());
                let (_, range) = problem.queues.find(start).unwrap_or_default();
                // A shorter start is a whole queue, which comes after the longer ones.
                let range = if start.len() < depth { range.end - 1..range.end } else { range };
                bits::fill(
                    if clears { &mut findings.solved.0 } else { &mut findings.failed.0 },
                    range,
                );
            });
            let done = solver.progress().max(shown);
            shared.advance((done - std::mem::replace(&mut shown, done)) / parts as f64);
        }
        Ok(())
    })?)
}

/// The threads take the first moves in turn. The earliest that clears gives the solution.
fn one_queue(problem: &Problem, mut solvers: Vec<Solver>, run: &mut Run) -> Result<(), Failure> {
    let threads = solvers.len();
    let first_moves = solvers.iter_mut().map(|solver| solver.count_first_moves(threads)).max();
    let (earliest, found) = (AtomicUsize::new(usize::MAX), std::sync::Mutex::new(Vec::new()));
    let searched =
        run.each(&mut solvers, (first_moves.unwrap_or(0), 1.0), &|solver, index, ticker| {
            let mut result = Ok(());
            let may_go_on = &mut || {
                result = ticker.check();
                result.is_ok() && index < earliest.load(Relaxed)
            };
            if let Some(placements) = solver.solve_from_first_move(index, may_go_on) {
                earliest.fetch_min(index, Relaxed);
                found.lock().expect("no search panics").push((index, placements));
            }
            result
        });
    let found = found.into_inner().expect("no search panics");
    let Some((_, placements)) = found.into_iter().min_by_key(|(index, _)| *index) else {
        return Ok(searched?);
    };
    let mut findings = run.shared.findings();
    findings.solved = Bits::all_of(1);
    let solution = problem.solution(placements, &problem.queues.queue(0), 1);
    Ok(findings.add((0, 0), solution, Bits::default())?)
}
