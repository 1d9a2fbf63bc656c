//! The best play from a state, as a count of the queues that it fails.

use rustc_hash::FxHashMap;

use super::Start;
use crate::{
    board::Placement,
    study::{
        analysis::problem::Problem,
        level::Level,
        queue_tree::{END, NONE},
        solve::{Child, Moves},
        ticker::{Stopped, Ticker},
        tiling::{Gaps, Supply},
    },
    text::{Error, ErrorKind},
};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct State {
    gaps: Gaps,
    /// The pieces in sight, from the falling one in the lowest bits. Each is its kind plus 1.
    seen: u128,
    /// What follows them.
    node: u32,
    held: u16,
    lines: u8,
    may_hold: bool,
    level: Level,
}

#[derive(Clone, Copy)]
pub(super) struct Choice {
    /// The state after it, before the next piece comes into sight.
    next: State,
    /// `None` for filling an empty hold, which shows another piece before the move.
    placed: Option<(u16, Child)>,
}

/// A count of failures, and whether it is exact or only a lower bound.
type Failures = (u32, bool);

pub(super) struct Player<'a> {
    problem: &'a Problem,
    moves: Moves,
    /// How many pieces are in sight, with the falling one.
    in_sight: u32,
    bits_per_piece: u32,
    smallest_piece: u32,
    /// For each node, the most pieces of each kind that can follow.
    supplies: Vec<Supply>,
    /// How many moves are tried while some pieces are still unknown.
    width: usize,
    pub has_skipped_moves: bool,
    /// States in which every piece that matters is known, and the others.
    certain: FxHashMap<State, Failures>,
    uncertain: FxHashMap<State, Failures>,
    most_entries: usize,
}

impl<'a> Player<'a> {
    pub(super) fn new(
        problem: &'a Problem,
        moves: Moves,
        in_sight: usize,
        most_entries: usize,
    ) -> Result<Self, Error> {
        let bits_per_piece = problem.shapes.len().ilog2() + 1;
        let most = (u128::BITS - 1) / bits_per_piece;
        if in_sight > most as usize {
            let cause = format!("with these pieces, at most {} previews can be seen", most - 1);
            return Err(ErrorKind::OverLimit.because(cause));
        }
        let mut supplies = vec![Supply::default()];
        for node in &problem.queues.nodes[1..] {
            let each = node.edges.iter().map(|&(kind, next)| supplies[next as usize].with(kind));
            supplies.push(each.fold(Supply::default(), Supply::or));
        }
        Ok(Self {
            problem,
            moves,
            in_sight: in_sight as u32,
            bits_per_piece,
            smallest_piece: problem.sizes().0 as u32,
            supplies,
            width: usize::MAX,
            has_skipped_moves: false,
            certain: FxHashMap::default(),
            uncertain: FxHashMap::default(),
            most_entries,
        })
    }

    pub(super) fn narrow_to(&mut self, width: usize) {
        (self.width, self.has_skipped_moves) = (width, false);
        self.uncertain.clear();
    }

    pub(super) fn first_state(&self, (kinds, node): &Start) -> State {
        let (hold, frame) = (self.problem.hold, &self.moves.frame);
        State {
            gaps: frame.start,
            seen: kinds
                .iter()
                .rev()
                .fold(0, |seen, &kind| seen << self.bits_per_piece | u128::from(kind + 1)),
            node: *node,
            held: hold.held,
            lines: frame.lines as u8,
            may_hold: hold.is_ready,
            level: self.moves.levels.first(hold.draws_first()),
        }
    }

    pub(super) fn placement(&self, choice: &Choice) -> Option<Placement> {
        choice.placed.map(|(kind, child)| self.moves.placement(kind, child))
    }

    /// The first kind of `seen`, or `NONE`.
    fn first_of(&self, seen: u128) -> u16 {
        (seen as u16 & ((1 << self.bits_per_piece) - 1)).wrapping_sub(1)
    }

    /// The moves from a state, the most promising first.
    pub(super) fn choices(&mut self, state: &State) -> Vec<Choice> {
        let (falling, seen) = (self.first_of(state.seen), state.seen >> self.bits_per_piece);
        let (mut choices, may_hold) = (Vec::new(), self.problem.hold.is_allowed && state.may_hold);
        if may_hold && state.held == NONE && falling != NONE {
            let level = self.moves.levels.after_hold(state.level);
            let next = State { seen, held: falling, may_hold: false, level, ..*state };
            choices.push(Choice { next, placed: None });
        }
        let swaps = may_hold && state.held != falling;
        for (kind, held) in
            [(falling, state.held), (state.held, falling)].into_iter().take(1 + usize::from(swaps))
        {
            let first = choices.len();
            if kind != NONE {
                let children = self.moves.of(state.gaps, state.lines, kind, state.level).iter();
                choices.extend(children.map(|&child| Choice {
                    next: State {
                        gaps: child.gaps,
                        lines: child.lines,
                        seen,
                        held,
                        may_hold: true,
                        ..*state
                    },
                    placed: Some((kind, child)),
                }));
            }
            if !self.moves.levels.is_steady() {
                let placed = choices.split_off(first).into_iter();
                choices.extend(placed.filter_map(|mut choice| {
                    let level = self.moves.level_after(state.level, state.lines, choice.next.lines);
                    choice.next.level = level.or((choice.next.gaps == 0).then_some(state.level))?;
                    Some(choice)
                }));
            }
        }
        choices.sort_by_key(|choice| choice.placed.map(|(_, child)| child.roughness));
        choices
    }

    /// The fewest queues that fail after a move. Anything from `limit` up is only a lower bound.
    pub(super) fn failures_after(
        &mut self,
        choice: &Choice,
        limit: u64,
        ticker: &mut Ticker,
    ) -> Result<u64, Stopped> {
        match self.may_clear(&choice.next) {
            true => self.reveal(choice.next, limit, ticker),
            false => Ok(self.count(choice.next.node)),
        }
    }

    fn count(&self, node: u32) -> u64 {
        self.problem.queues.node(node).count as u64
    }

    fn may_clear(&mut self, state: &State) -> bool {
        let (mut supply, mut seen) =
            (self.supplies[state.node as usize].with(state.held), state.seen);
        while seen != 0 {
            (supply, seen) = (supply.with(self.first_of(seen)), seen >> self.bits_per_piece);
        }
        self.moves.may_fill(state.gaps, supply)
    }

    /// Sums over the pieces that may come into sight.
    fn reveal(&mut self, state: State, limit: u64, ticker: &mut Ticker) -> Result<u64, Stopped> {
        if state.gaps == 0 {
            return Ok(0);
        }
        let in_sight = (u128::BITS - state.seen.leading_zeros()).div_ceil(self.bits_per_piece);
        let draws = self.problem.hold.is_allowed && state.held == NONE;
        let needed = state.gaps.count_ones() / self.smallest_piece + u32::from(draws);
        if in_sight >= needed || state.node == END {
            let seen = state.seen & ((1 << (needed.min(in_sight) * self.bits_per_piece)) - 1);
            return Ok(self.count(state.node)
                * self.decide(State { seen, node: END, ..state }, 1, ticker)?);
        }
        if in_sight == self.in_sight {
            return self.decide(state, limit, ticker);
        }
        let mut failures = 0;
        for &(kind, node) in &self.problem.queues.node(state.node).edges {
            let seen =
                state.seen | u128::from(kind.wrapping_add(1)) << (in_sight * self.bits_per_piece);
            failures += self.reveal(State { seen, node, ..state }, limit - failures, ticker)?;
            if failures >= limit {
                break;
            }
        }
        Ok(failures)
    }

    /// Takes the least over the moves.
    fn decide(&mut self, state: State, limit: u64, ticker: &mut Ticker) -> Result<u64, Stopped> {
        let (is_certain, count) = (state.node == END, self.count(state.node));
        let known = if is_certain { &self.certain } else { &self.uncertain }.get(&state);
        if let Some(&(failures, _)) =
            known.filter(|(least, is_exact)| *is_exact || u64::from(*least) >= limit)
        {
            return Ok(failures.into());
        }
        let least = known.map_or(0, |&(least, _)| u64::from(least));
        ticker.tick()?;
        self.moves.bound_memory(self.most_entries);
        let (mut fewest, mut tried) = (limit.min(count), 0);
        if !is_certain || self.may_clear(&state) {
            for choice in self.choices(&state) {
                if fewest <= least {
                    break;
                } else if !self.may_clear(&choice.next) {
                    continue;
                } else if tried == self.width && !is_certain {
                    self.has_skipped_moves = true;
                    break;
                }
                tried += usize::from(choice.placed.is_some());
                fewest = fewest.min(self.reveal(choice.next, fewest, ticker)?);
            }
        }
        let known = if is_certain { &mut self.certain } else { &mut self.uncertain };
        if known.len() > self.most_entries {
            known.clear();
        }
        known.insert(state, (fewest as u32, fewest < limit || fewest == count));
        Ok(fewest)
    }
}
