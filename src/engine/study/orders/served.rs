//! Finds the queues that build the tiles. It walks the queue tree, so queues that have used the same
//! pieces share the rest of the work.

use std::sync::Arc;

use super::Orders;
use crate::{
    board::set_bits,
    study::{
        bits::{self, Bits},
        hold::plays,
        level::Level,
        queue_tree::{END, NONE},
        ticker::{Stopped, Ticker},
    },
};

/// With fewer queues, following them is faster than first ruling out dead ends.
const MANY_QUEUES: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct State {
    placed: u64,
    node: u32,
    reserve: u16,
    level: Level,
}

/// Which of the queues below a state's node can place the remaining tiles.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Served {
    None,
    All,
    /// Their bits begin at this word.
    Some(u32),
}

impl Orders {
    /// The queues that can build the tiles, if any can.
    pub(crate) fn served(&mut self, ticker: &mut Ticker) -> Result<Option<Bits>, Stopped> {
        let total = self.queues.total();
        Ok(match self.serve(self.first_state(), ticker)? {
            Served::None => None,
            Served::All => Some(Bits::all_of(total)),
            Served::Some(at) => Some(Bits(self.words[at as usize..][..total.div_ceil(64)].into())),
        })
    }

    /// The order in which a queue builds them. It must be one that [`Self::served`] has found.
    pub(crate) fn order_for(
        &mut self,
        queue: usize,
        ticker: &mut Ticker,
    ) -> Result<Vec<usize>, Stopped> {
        let (queues, mut order) = (Arc::clone(&self.queues), Vec::new());
        let (mut state, mut index) = (self.first_state(), queue);
        while state.placed != self.all {
            let edge = queues.branches(state.node, 0).find(|edge| edge.2.contains(&index));
            let (next, node, range) = edge.expect("the queue is below this node");
            index -= range.start;
            self.branches.clear();
            self.add_branches(state, next, node, ticker)?;
            let serves = |(_, next): &&(_, State)| match self.known_of(next) {
                Some(Served::All) => true,
                Some(Served::Some(at)) => {
                    self.words[at as usize + index / 64] >> (index % 64) & 1 == 1
                }
                _ => false,
            };
            let &(tile, next) = self.branches.iter().find(serves).expect("the queue is served");
            order.extend(tile);
            state = next;
        }
        Ok(order)
    }

    /// For a pattern of one queue, the order in which it builds them, if it does.
    pub(crate) fn order_for_only_queue(&mut self, ticker: &mut Ticker) -> Option<Vec<usize>> {
        self.served(ticker).ok()??;
        self.order_for(0, ticker).ok()
    }

    fn first_state(&self) -> State {
        let level = self.levels.first(self.hold.draws_first());
        State { placed: 0, node: self.queues.root, reserve: self.hold.held, level }
    }

    fn known_of(&self, state: &State) -> Option<Served> {
        if state.placed == self.all { Some(Served::All) } else { self.known.get(state).copied() }
    }

    fn serve(&mut self, state: State, ticker: &mut Ticker) -> Result<Served, Stopped> {
        if let Some(served) = self.known_of(&state) {
            return Ok(served);
        }
        self.check_memory(ticker)?;
        let (first_part, mut offset, mut whole) = (self.parts.len(), 0, 0);
        for edge in 0..self.queues.node(state.node).edges.len() {
            let (next, node) = self.queues.node(state.node).edges[edge];
            let (count, first_branch) = (self.queues.node(node).count, self.branches.len());
            self.add_branches(state, next, node, ticker)?;
            for branch in first_branch..self.branches.len() {
                let served = self.serve(self.branches[branch].1, ticker)?;
                self.parts.extend((served != Served::None).then_some((offset, count, served)));
                if served == Served::All {
                    whole += count;
                    break;
                }
            }
            self.branches.truncate(first_branch);
            offset += count;
        }
        let served = match self.parts.len() - first_part {
            0 => Served::None,
            _ if whole == offset => Served::All,
            _ => self.join(first_part, offset),
        };
        self.parts.truncate(first_part);
        self.known.insert(state, served);
        Ok(served)
    }

    /// Makes one set, of `count` queues, out of the parts from `first_part` on.
    fn join(&mut self, first_part: usize, count: usize) -> Served {
        let start = self.words.len();
        self.words.resize(start + count.div_ceil(64), 0);
        let (earlier, joined) = self.words.split_at_mut(start);
        for &(offset, count, served) in &self.parts[first_part..] {
            match served {
                Served::Some(at) => {
                    bits::add_shifted(joined, offset, &earlier[at as usize..][..count.div_ceil(64)])
                }
                _ => bits::fill(joined, offset..offset + count),
            }
        }
        Served::Some(start as u32)
    }

    /// Lists what can be done when `next` comes: each tile, and the state that it leads to.
    fn add_branches(
        &mut self,
        state: State,
        next: u16,
        node: u32,
        ticker: &mut Ticker,
    ) -> Result<(), Stopped> {
        if self.hold.is_allowed && state.reserve == NONE && state.node != END {
            self.branches.push((None, State { node, reserve: next, ..state }));
            return Ok(());
        }
        let (is_steady, may_swap) =
            (self.levels.is_steady(), state.placed != 0 || self.hold.is_ready);
        let here = self.queues.node(state.node);
        let skips_dead_ends = is_steady && here.count >= MANY_QUEUES && here.edges.len() > 1;
        for play in plays((next, state.reserve), may_swap, state.level, &self.levels) {
            for tile in set_bits(self.all & !state.placed) {
                let placed = state.placed | 1 << tile;
                if self.tiles[tile as usize].kind != play.kind
                    || !self.is_ready(state.placed, tile, self.levels.is_20g(play.level))
                    || skips_dead_ends && !self.can_finish(placed, ticker)?
                {
                    continue;
                }
                let level = match is_steady || placed == self.all {
                    true => Some(play.level),
                    false => {
                        let lines =
                            |placed| (self.field(placed).1 & !self.start.full_rows()).count_ones();
                        self.levels.after_lock(play.level, lines(state.placed), lines(placed))
                    }
                };
                let after = |level| State { placed, node, reserve: play.reserve, level };
                self.branches.extend(level.map(|level| (Some(tile as usize), after(level))));
            }
        }
        Ok(())
    }
}
