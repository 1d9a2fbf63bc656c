//! A depth-first search for many queues at once, with a bit for each. It keeps its own stack, so that it can pause.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::{
    moves::{Child, Moves},
    tree::Tree,
};
use crate::{
    board::Placement,
    study::{
        hold::{Play, plays},
        level::Level,
        tiling::Gaps,
    },
};

pub(super) struct Search {
    moves: Moves,
    tree: Tree,
    /// A cache is emptied when it has this many entries. That costs time, but changes no result.
    pub most_entries: usize,
    known: FxHashMap<State, Verdict>,
    stack: Vec<Ply>,
    /// What each ply has yet to try, with the most promising last.
    branches: Vec<Branch>,
    pub first_solution: Vec<Placement>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    gaps: Gaps,
    node: u32,
    reserve: u16,
    lines: u8,
    level: Level,
}

/// For one state, which queues have been searched, and which of those have a clear.
#[derive(Clone, Copy, Default)]
struct Verdict {
    tried: u128,
    solved: u128,
}

#[derive(Clone, Copy)]
struct Branch {
    child: Child,
    play: Play,
    node: u32,
    /// Where the bits of its queues begin among those of its parent.
    offset: u32,
}

struct Ply {
    state: State,
    verdict: Verdict,
    /// The queues that are being searched, and have not cleared yet.
    open: u128,
    first_branch: usize,
    taken: Option<Branch>,
}

impl Search {
    pub(super) fn new(moves: Moves) -> Self {
        Self {
            moves,
            tree: Tree::new(),
            most_entries: super::most_entries(1),
            known: FxHashMap::default(),
            stack: Vec::new(),
            branches: Vec::new(),
            first_solution: Vec::new(),
        }
    }

    pub(super) fn is_running(&self) -> bool {
        !self.stack.is_empty()
    }

    /// With `has_empty_hold`, the reserve is really the falling piece.
    pub(super) fn begin(
        &mut self,
        queues: &[&[u16]],
        reserve: u16,
        may_hold: bool,
        has_empty_hold: bool,
    ) {
        if self.tree.len() > self.most_entries / 4 {
            self.tree = Tree::new();
            self.known.clear();
        }
        self.stack.clear();
        self.branches.clear();
        let (node, lines) = (self.tree.add(queues, 0), self.moves.frame.lines as u8);
        let level = self.moves.levels.first(has_empty_hold);
        let state = State { gaps: self.moves.frame.start, node, reserve, lines, level };
        self.enter(state, Verdict::default(), self.tree.node(node).queues, may_hold);
    }

    /// How many first moves a search has that has only just begun.
    pub(super) fn first_moves(&self) -> usize {
        self.branches.len()
    }

    /// Limits such a search to one of them, counted from the most promising.
    pub(super) fn keep_first_move(&mut self, index: usize) {
        self.branches = vec![self.branches[self.branches.len() - 1 - index]];
    }

    /// Takes some steps. After the last, it returns a bit for each queue that clears.
    pub(super) fn run(&mut self, steps: u32) -> Option<u128> {
        self.bound_memory();
        for _ in 0..steps {
            let ply = self.stack.last_mut()?;
            if ply.open != 0 && self.branches.len() > ply.first_branch {
                ply.taken = self.branches.pop();
                let (branch, open, lines) = (ply.taken?, ply.open, ply.state.lines);
                let wanted = open >> branch.offset & self.tree.node(branch.node).queues;
                self.follow(branch, lines, wanted);
                continue;
            }
            let Ply { state, verdict, first_branch, .. } = self.stack.pop()?;
            self.branches.truncate(first_branch);
            if self.stack.is_empty() {
                return Some(verdict.solved);
            }
            self.known.insert(state, verdict);
            self.credit(verdict.solved);
        }
        None
    }

    fn follow(&mut self, branch: Branch, lines_before: u8, wanted: u128) {
        let Branch { child, node, play: Play { reserve, level, .. }, .. } = branch;
        if wanted == 0 {
            return;
        }
        if child.gaps == 0 {
            self.note_solution();
            return self.credit(wanted);
        }
        if !self.moves.may_fill(child.gaps, self.tree.node(node).supply.with(reserve)) {
            return;
        }
        let Some(level) = self.moves.level_after(level, lines_before, child.lines) else { return };
        let state = State { gaps: child.gaps, node, reserve, lines: child.lines, level };
        let verdict = self.known.get(&state).copied().unwrap_or_default();
        match wanted & !verdict.tried {
            0 => self.credit(verdict.solved),
            open => self.enter(state, verdict, open, true),
        }
    }

    /// Marks these queues as solved by the branch that was last taken.
    fn credit(&mut self, solved: u128) {
        if let Some(Ply { taken: Some(branch), verdict, open, .. }) = self.stack.last_mut() {
            verdict.solved |= solved << branch.offset;
            *open &= !verdict.solved;
        }
    }

    fn enter(&mut self, state: State, verdict: Verdict, open: u128, may_hold: bool) {
        let (first_branch, mut offset) = (self.branches.len(), 0);
        for edge in 0..self.tree.node(state.node).edges.len() {
            let (next, node) = self.tree.node(state.node).edges[edge];
            let queues = self.tree.node(node).queues;
            for play in plays((next, state.reserve), may_hold, state.level, &self.moves.levels) {
                if open >> offset & queues != 0 {
                    let children = self.moves.of(state.gaps, state.lines, play.kind, play.level);
                    self.branches.extend(children.iter().map(|&child| Branch {
                        child,
                        play,
                        node,
                        offset,
                    }));
                }
            }
            offset += queues.count_ones();
        }
        self.branches[first_branch..].sort_by_key(|branch| Reverse(branch.child.roughness));
        let verdict = Verdict { tried: verdict.tried | open, ..verdict };
        self.stack.push(Ply { state, verdict, open, first_branch, taken: None });
    }

    fn note_solution(&mut self) {
        if self.first_solution.is_empty() {
            let taken = self.stack.iter().filter_map(|ply| ply.taken);
            self.first_solution =
                taken.map(|branch| self.moves.placement(branch.play.kind, branch.child)).collect();
        }
    }

    fn bound_memory(&mut self) {
        if self.known.len() > self.most_entries {
            self.known.clear();
        }
        self.moves.bound_memory(self.most_entries);
    }
}
