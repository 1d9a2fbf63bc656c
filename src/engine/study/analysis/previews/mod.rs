//! The chance of a perfect clear for a player who sees only some previews.
//!
//! Each move is chosen from what has been seen. The best one leaves the fewest of the queues that
//! could still come without a clear.

mod player;

use std::sync::Mutex;

use player::{Choice, Player, State};

use super::{Failure, problem::Problem, run::Run};
use crate::{
    study::{
        bits::Bits,
        queue_tree::{END, NONE},
        solve::{Moves, most_entries},
        ticker::Stopped,
    },
    text::{Error, ErrorKind},
};

const MAX_STARTS: usize = 1_000_000;
/// With more starts, only the chance is given.
const MOST_MOVES_LISTED: usize = 10_000;

/// The pieces that are seen before the first move, and the node of what follows.
type Start = (Vec<u16>, u32);

pub(super) fn find(
    problem: &Problem,
    lines: u32,
    previews: usize,
    run: &mut Run,
) -> Result<(), Failure> {
    let gaps = problem.frame(lines)?.start.count_ones() as usize;
    run.shared.findings().lines = Some(lines);
    let needed = gaps / problem.sizes().0 + usize::from(problem.hold.draws_first());
    let seen = previews.saturating_add(1).min(needed).min(problem.diagram.queue.longest());
    let starts = starts(problem, seen)?;
    let entries = most_entries(run.threads) / 2;
    let player = || {
        let moves = Moves::new(
            problem.diagram.base_setup(),
            problem.frame(lines)?,
            problem.shapes.clone(),
            problem.counts(),
        );
        Player::new(problem, moves, seen, entries)
    };
    let mut players =
        run.workers(usize::MAX, player).into_iter().collect::<Result<Vec<_>, Error>>()?;
    let shared = run.shared;
    if let [start] = &starts[..] {
        return Ok(one_start(problem, start, &mut players, run)?);
    }
    Ok(run.each(&mut players, (starts.len(), 1.0), &|player, index, ticker| {
        let state = player.first_state(&starts[index]);
        let total = problem.queues.node(starts[index].1).count as u64;
        let (mut fewest, mut best) = (total, None);
        for choice in player.choices(&state) {
            let failures =
                if fewest > 0 { player.failures_after(&choice, fewest, ticker)? } else { 0 };
            if failures < fewest {
                (fewest, best) = (failures, Some(choice));
            }
        }
        let mut findings = shared.findings();
        findings.counted += total - fewest;
        match best.filter(|_| starts.len() <= MOST_MOVES_LISTED) {
            Some(choice) => {
                let solution = first_move(problem, player, &choice, &starts[index], fewest);
                findings.add((index, 0), solution, Bits::default())
            }
            None => Ok(()),
        }
    })?)
}

fn starts(problem: &Problem, seen: usize) -> Result<Vec<Start>, Error> {
    let (mut starts, mut open) = (Vec::new(), vec![(Vec::new(), problem.queues.root)]);
    while let Some((kinds, node)) = open.pop() {
        if kinds.len() == seen || node == END {
            starts.push((kinds, node));
        } else {
            open.extend(problem.queues.node(node).edges.iter().rev().map(|&(kind, next)| {
                (kinds.iter().copied().chain((kind != NONE).then_some(kind)).collect(), next)
            }));
        }
        if starts.len() > MAX_STARTS {
            let cause = "the pieces that are seen at first may come in at most a million ways";
            return Err(ErrorKind::OverLimit.because(cause));
        }
    }
    Ok(starts)
}

fn first_move(
    problem: &Problem,
    player: &Player,
    choice: &Choice,
    start: &Start,
    failures: u64,
) -> super::Solution {
    let total = problem.queues.node(start.1).count as u64;
    let mut solution =
        problem.solution(Vec::from_iter(player.placement(choice)), &[], total - failures);
    (solution.queue, solution.total) = (problem.queues.text(&start.0), total);
    solution
}

/// The threads share the first moves. Early passes try only the most promising later moves, so
/// that a search that is cancelled has a good move and a chance that it can reach.
fn one_start(
    problem: &Problem,
    start: &Start,
    players: &mut [Player],
    run: &mut Run,
) -> Result<(), Stopped> {
    let state: State = players[0].first_state(start);
    let (choices, shared) = (players[0].choices(&state), run.shared);
    let total = problem.queues.node(start.1).count as u64;
    // The fewest failures, with the pass and the move that first gave them.
    let best = Mutex::new((total, 0, 0));
    let best = || best.lock().expect("no search panics");
    for pass in 1.. {
        players.iter_mut().for_each(|player| player.narrow_to(1 << (pass - 1)));
        run.each(players, (choices.len(), 0.5_f64.powi(pass)), &|player, index, ticker| {
            let (fewest, best_pass, best_index) = *best();
            // An earlier move wins a tie, whichever thread finishes first.
            let limit = fewest + u64::from((pass, index) < (best_pass, best_index));
            let failures =
                if limit > 0 { player.failures_after(&choices[index], limit, ticker)? } else { 0 };
            let mut best = best();
            if failures < limit && (failures, pass, index) < *best {
                *best = (failures, pass, index);
                let mut findings = shared.findings();
                findings.counted = total - failures;
                findings.replace(first_move(problem, player, &choices[index], start, failures));
            }
            Ok(())
        })?;
        if best().0 == 0 || players.iter().all(|player| !player.has_skipped_moves) {
            break;
        }
    }
    Ok(())
}
