//! The longest combo from a queue: every piece clears a line, from the first on.

use rustc_hash::FxHashSet;

use super::{Failure, problem::Problem, run::Run};
use crate::{
    board::{Field, Placement},
    bot::Generator,
    study::{
        bits::Bits,
        hold::plays,
        level::{Level, Levels},
        queue_tree::NONE,
        solve::most_entries,
        ticker::{Stopped, Ticker},
    },
    text::Error,
};

#[derive(Clone, Copy)]
struct State {
    field: Field,
    reserve: u16,
    /// `None` once the game has ended.
    level: Option<Level>,
    lines: u32,
}

struct Search<'a> {
    problem: &'a Problem,
    /// The pieces after any that begins as the reserve.
    queue: &'a [u16],
    levels: Levels,
    generator: Generator,
    /// Each board that has been searched, with the pieces played, the reserve and the level.
    seen: FxHashSet<(Box<[u64]>, usize, u16, Level)>,
    most_entries: usize,
    path: Vec<Placement>,
    longest: Vec<Placement>,
}

pub(super) fn find(problem: &Problem, run: &mut Run) -> Result<(), Failure> {
    if problem.queues.total() > 1 {
        return Err(
            Error::new("a combo is found for one queue, and this pattern has several").into()
        );
    }
    let (setup, pieces) = (problem.diagram.base_setup(), problem.most_pieces() as u32);
    let whole = problem.queues.queue(0);
    let (reserve, queue) = match problem.hold.draws_first() {
        true => (whole[0], &whole[1..]),
        false => (problem.hold.held, &whole[..]),
    };
    // A board takes several times the memory of the solver's entries.
    let most_entries = most_entries(run.threads) / 4;
    let mut workers = run.workers(usize::MAX, || Search {
        problem,
        queue,
        levels: Levels::new(setup, pieces, pieces * problem.sizes().1 as u32),
        generator: Generator::new(setup.mode()),
        seen: FxHashSet::default(),
        most_entries,
        path: Vec::new(),
        longest: Vec::new(),
    });
    let mut field = *problem.start;
    field.remove_rows(field.full_rows());
    let level = Some(workers[0].levels.first(problem.hold.draws_first()));
    let (first_moves, shared) =
        (workers[0].clears(&State { field, reserve, level, lines: 0 }), run.shared);
    Ok(run.each(&mut workers, (first_moves.len(), 1.0), &|search, index, ticker| {
        search.seen.clear();
        let searched = search.follow(&first_moves[index], ticker);
        search.path.clear();
        let placements = std::mem::take(&mut search.longest);
        let rank = (usize::MAX - placements.len(), index as u64);
        let mut findings = shared.findings();
        findings.counted = 1;
        findings.add(rank, problem.solution(placements, &whole, 1), Bits::default()).and(searched)
    })?)
}

impl Search<'_> {
    /// The moves after `self.path` that clear a line.
    fn clears(&mut self, state: &State) -> Vec<(Placement, State)> {
        let (played, mut found) = (self.path.len(), Vec::new());
        let Some(level) = state.level else { return found };
        let next = self.queue.get(played).copied().unwrap_or(NONE);
        let may_swap = played > 0 || self.problem.hold.is_ready;
        for play in plays((next, state.reserve), may_swap, level, &self.levels) {
            let shape = self.problem.shapes[usize::from(play.kind)];
            for &at in self.generator.on_field(&state.field, shape, self.levels.is_20g(play.level))
            {
                let mut field = state.field;
                let lines = state.lines + field.place(&at.shape, at.x.into(), at.y.into());
                if lines > state.lines {
                    let level = self.levels.after_lock(play.level, state.lines, lines);
                    found.push((at, State { field, reserve: play.reserve, level, lines }));
                }
            }
        }
        found
    }

    fn follow(
        &mut self,
        (placement, state): &(Placement, State),
        ticker: &mut Ticker,
    ) -> Result<(), Stopped> {
        self.path.push(*placement);
        if self.path.len() > self.longest.len() {
            self.longest.clone_from(&self.path);
        }
        ticker.tick()?;
        if self.seen.len() > self.most_entries {
            self.seen.clear();
        }
        let key = |level| (state.field.columns().into(), self.path.len(), state.reserve, level);
        if state.level.map(key).is_some_and(|key| self.seen.insert(key)) {
            for clear in self.clears(state) {
                if self.longest.len() < self.problem.most_pieces() {
                    self.follow(&clear, ticker)?;
                }
            }
        }
        self.path.pop();
        Ok(())
    }
}
