//! A depth-first search for many queues at once, with a bit for each. It keeps its own stack, so that it can pause.
//!
//! Hold is modelled as a reserve piece: each ply plays either the next piece or the reserve, and
//! keeps the other.

use std::{cmp::Reverse, ops::Range};

use rustc_hash::FxHashMap;

use super::{
    gaps::{Frame, Gaps},
    level::{Level, Levels},
    tiling::Tiling,
    tree::{NONE, Tree},
};
use crate::{board::Placement, bot::Generator, game::Setup, piece::Shape};

/// A cache is emptied when it has this many entries. That costs time, but does not change the
/// result.
const MAX_ENTRIES: usize = if cfg!(target_arch = "wasm32") { 400_000 } else { 1_700_000 };

pub(super) struct Search {
    frame: Frame,
    generator: Generator,
    levels: Levels,
    shapes: Vec<Shape>,
    /// Every piece has a multiple of this many squares.
    unit: u32,
    tree: Tree,
    tiling: Tiling,
    /// The range in `children` of the boards that a piece can leave, with or without 20G.
    moves: FxHashMap<(Gaps, u8, u16, bool), Range<u32>>,
    children: Vec<Child>,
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
struct Child {
    gaps: Gaps,
    lines: u8,
    roughness: u16,
    /// The piece's quarter turns from how it is dealt, and its corner.
    place: (u8, i8, i8),
}

#[derive(Clone, Copy)]
struct Branch {
    child: Child,
    kind: u16,
    node: u32,
    reserve: u16,
    /// The level at which its piece is played.
    level: Level,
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
    pub(super) fn new(setup: &Setup, frame: Frame, shapes: Vec<Shape>) -> Self {
        let divides_all = |unit: &usize| shapes.iter().all(|shape| shape.size() % unit == 0);
        Self {
            generator: Generator::new(setup.mode()),
            levels: Levels::new(setup, &frame),
            unit: (1..=Shape::MAX_SQUARES).rfind(divides_all).unwrap_or(1) as u32,
            tree: Tree::new(),
            tiling: Tiling::new(&frame, &shapes),
            frame,
            shapes,
            moves: FxHashMap::default(),
            children: Vec::new(),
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
        if self.tree.len() > MAX_ENTRIES / 4 {
            self.tree = Tree::new();
            self.known.clear();
        }
        let (node, lines) = (self.tree.add(queues, 0), self.frame.lines as u8);
        let level = self.levels.first(has_empty_hold);
        let state = State { gaps: self.frame.start, node, reserve, lines, level };
        self.enter(state, Verdict::default(), self.tree.node(node).queues, may_hold);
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
        let Branch { child, node, reserve, level, .. } = branch;
        if wanted == 0 {
            return;
        }
        if child.gaps == 0 {
            self.note_solution();
            return self.credit(wanted);
        }
        if !self.tiling.may_fill(child.gaps, self.tree.node(node).supply.with(reserve)) {
            return;
        }
        let Some(level) = self.levels.after_lock(level, lines_before, child.lines) else { return };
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
            let swaps = may_hold && state.reserve != next;
            let plays = [(next, state.reserve), (state.reserve, next)];
            for (kind, reserve) in plays.into_iter().take(1 + usize::from(swaps)) {
                if kind != NONE && open >> offset & queues != 0 {
                    // While the hold is empty, playing the next piece before the reserve takes a
                    // hold.
                    let level = match kind == state.reserve {
                        true => state.level,
                        false => self.levels.after_hold(state.level),
                    };
                    let Range { start, end } =
                        self.moves_of(state, kind, self.levels.is_20g(level));
                    let branch = |&child| Branch { child, kind, node, reserve, level, offset };
                    self.branches
                        .extend(self.children[start as usize..end as usize].iter().map(branch));
                }
            }
            offset += queues.count_ones();
        }
        self.branches[first_branch..].sort_by_key(|branch| Reverse(branch.child.roughness));
        let verdict = Verdict { tried: verdict.tried | open, ..verdict };
        self.stack.push(Ply { state, verdict, open, first_branch, taken: None });
    }

    fn moves_of(
        &mut self,
        State { gaps, lines, .. }: State,
        kind: u16,
        is_20g: bool,
    ) -> Range<u32> {
        let found = self.moves.entry((gaps, lines, kind, is_20g)).or_insert_with(|| {
            let (frame, first, lines) = (&self.frame, self.children.len() as u32, lines.into());
            let shape = self.shapes[usize::from(kind)];
            let orientations = shape.orientations();
            for at in self.generator.on_field(&frame.field(gaps, lines), shape, is_20g) {
                if i32::from(at.y) + at.shape.height() > lines {
                    continue;
                }
                let filled = frame.squares(&at.shape, at.x.into(), at.y.into());
                let (gaps, lines) = frame.settled(gaps ^ filled, lines);
                if frame.parts_divide_by(gaps, self.unit) {
                    let turns = orientations.iter().position(|&turned| turned == at.shape);
                    self.children.push(Child {
                        gaps,
                        lines: lines as u8,
                        roughness: frame.roughness(gaps, lines) as u16,
                        place: (turns.unwrap_or(0) as u8, at.x, at.y),
                    });
                }
            }
            first..self.children.len() as u32
        });
        found.clone()
    }

    fn note_solution(&mut self) {
        if self.first_solution.is_empty() {
            let visible = self.generator.mode().height() as u8;
            let placement = |Branch { child: Child { place: (turns, x, y), .. }, kind, .. }| {
                let shape = self.shapes[usize::from(kind)].orientations()[usize::from(turns)];
                Placement { shape, x, y, visible, spin: None }
            };
            self.first_solution =
                self.stack.iter().filter_map(|ply| ply.taken).map(placement).collect();
        }
    }

    fn bound_memory(&mut self) {
        if self.known.len() > MAX_ENTRIES {
            self.known.clear();
        }
        if self.tiling.len() > MAX_ENTRIES {
            self.tiling.forget();
        }
        if self.moves.len() + self.children.len() > 2 * MAX_ENTRIES {
            self.moves.clear();
            self.children.clear();
        }
    }
}
