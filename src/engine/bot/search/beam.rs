//! A beam search over the visible pieces.
//!
//! Hold is modelled as a reserve piece: each ply plays either the next piece or the reserve, and
//! keeps the other. With nothing held, the falling piece is the reserve.

use std::{cmp::Reverse, ops::RangeInclusive, sync::Arc};

use rustc_hash::FxHashSet;

use super::{
    Situation,
    node::{Node, NodeScorer},
    ranking::{Candidate, MoveValue, Ranking},
    scratch::Scratch,
    situation::Possible,
};
use crate::{
    board::Field,
    bot::{
        Choice, Weights,
        hands::HandSpeed,
        movegen::{Moves, MovesCache, Start},
        network::Layers,
        successors::{Child, Successors},
    },
    command::Command,
    rules::Mode,
    sort,
};

/// With this many visible pieces or fewer, effort is better spent on the unseen ones.
const SHORT_SIGHT: usize = 2;
/// One position of the last layer is kept for a closer look for every this many nodes.
const NODES_A_LEAF: u64 = 256;
const LEAVES_KEPT: RangeInclusive<u64> = 6..=128;
/// How many positions are expanded at a time. It fills the widest lanes, and is the same on all
/// platforms.
const SLICE: usize = 32;
const HURRIED_WIDTH: usize = 16;
/// A network for attack judges every layer, and picks the positions to keep from so many times more.
const JUDGED_FOR_EACH_KEPT: usize = 2;

/// What a search is for.
#[derive(Clone, Copy)]
pub(super) enum Purpose {
    Choose,
    /// To list every first move.
    Rank,
    /// To evaluate one given first move.
    Weigh(Choice),
}

pub(super) struct Beam {
    pub scorer: NodeScorer,
    mode: Mode,
    /// The visible pieces: any reserve first, then the queue.
    pieces: Vec<Arc<Moves>>,
    /// Indices into `pieces`.
    falling: u8,
    next_in_queue: usize,
    falling_start: Start,
    may_hold_first: bool,
    /// The only first moves, if there are hands.
    possible: Option<Vec<Possible>>,
    width: usize,
    leaves_kept: usize,
    spare_nodes: u64,
    /// The current layer, best first.
    pub fields: Vec<Field>,
    pub nodes: Vec<Node>,
    roots: Vec<Choice>,
    ranking: Option<Ranking>,
    /// The only first move to try, and whether the move generator has found it.
    weighed: Option<(Choice, bool)>,
    /// The best score of each layer, added up.
    layer_scores: i64,
    /// What is left to expand in this layer: a piece, and a position to play it in.
    work: Vec<(u8, u32)>,
    expansions: Vec<Expansion>,
    /// An expansion with this score or less cannot reach the next layer.
    cut: i64,
}

#[derive(Clone, Copy)]
struct Expansion {
    node: Node,
    child: Child,
    piece: u8,
}

impl Beam {
    pub(super) fn new(
        situation: &Situation,
        cache: &mut MovesCache,
        weights: &Weights,
        budget: u64,
        purpose: Purpose,
    ) -> Self {
        let mode = cache.mode().clone();
        let has_reserve = mode.allows(Command::Hold) && situation.pieces.len() > 1;
        let falling = usize::from(situation.has_held_piece);
        let speed_class = situation.speed_class(&mode);
        cache.set_speed(situation.speed);
        cache.set_20g(situation.is_20g);
        let falling_moves = cache.get(situation.pieces[falling]);
        cache.set_20g(speed_class == HandSpeed::SLIDING);
        let mut pieces = Vec::from_iter(situation.pieces.iter().map(|&shape| cache.get(shape)));
        pieces[falling] = falling_moves;
        let branching = (mode.width() as u64 * 3) << u32::from(has_reserve);
        let max_plies = (budget / branching).max(1) as usize;
        pieces.truncate(max_plies.saturating_add(has_reserve.into()));
        let plies = pieces.len() - usize::from(has_reserve);
        let width = (budget / branching / (plies as u64 - 1).max(1)).max(1);
        let spare_nodes = if plies <= SHORT_SIGHT {
            budget.saturating_sub(branching * branching.pow(plies as u32 - 1))
        } else {
            0
        };
        let start = Node {
            reserve: has_reserve.then_some(0),
            streak: situation.streak,
            waiting: situation.waiting_rows.min(60) as u8,
            ..Node::default()
        };
        let scorer = NodeScorer::new(weights, mode.rules(), speed_class);
        let leaves_kept = match scorer.has_network() || spare_nodes > 0 {
            true => (budget / NODES_A_LEAF).clamp(*LEAVES_KEPT.start(), *LEAVES_KEPT.end()),
            false => 1,
        };
        let mut beam = Self {
            scorer,
            leaves_kept: leaves_kept as usize,
            pieces,
            falling: falling as u8,
            next_in_queue: has_reserve.into(),
            falling_start: Start::At(situation.pose, situation.up_kicks_left),
            may_hold_first: situation.may_hold,
            // A move that was really played is possible, whatever the hands are thought to do.
            possible: situation.possible.clone().filter(|_| !matches!(purpose, Purpose::Weigh(_))),
            width: width as usize,
            spare_nodes,
            fields: vec![situation.field(&mode)],
            mode,
            nodes: vec![start],
            roots: Vec::new(),
            ranking: matches!(purpose, Purpose::Rank).then(Ranking::default),
            weighed: if let Purpose::Weigh(choice) = purpose {
                Some((choice, false))
            } else {
                None
            },
            layer_scores: 0,
            work: Vec::new(),
            expansions: Vec::new(),
            cut: i64::MIN,
        };
        beam.plan_layer();
        beam
    }

    /// The part of the node budget that the visible pieces cannot use.
    pub(super) fn spare_nodes(&self) -> u64 {
        self.spare_nodes
    }

    /// `None` if the falling piece has nowhere to go.
    pub(super) fn choice(&self, root: u32) -> Option<Choice> {
        self.roots.get(root as usize).copied()
    }

    /// Every first move, with `chosen` at the head, if they were kept.
    pub(super) fn ranking(&self, chosen: u32) -> Option<Vec<Candidate>> {
        Some(self.ranking.as_ref()?.finish(&self.roots, &self.nodes, chosen))
    }

    pub(super) fn worth(&self) -> Option<MoveValue> {
        let best = self.nodes.iter().map(Node::worth).max();
        let best = best.filter(|_| self.weighed.is_some_and(|(_, is_found)| is_found))?;
        let depth = self.next_in_queue - usize::from(self.nodes[0].reserve.is_some());
        // Using the mean penalises a bad intermediate board, even if the visible pieces can repair
        // it.
        let mean = self.layer_scores as f64 / depth.max(1) as f64;
        let outlook = (best - self.nodes[0].score) as f64;
        Some(MoveValue { depth, value: (mean + outlook) / self.scorer.row().max(1) as f64 })
    }

    fn choice_of(&self, piece: u8, child: Child) -> Choice {
        let placement = self.pieces[usize::from(piece)].placement(&self.mode, child);
        Choice { hold: piece != self.falling, placement }
    }

    /// Whether some line of play survives every visible piece.
    pub(super) fn reached_the_end(&self) -> bool {
        self.next_in_queue == self.pieces.len()
    }

    /// Expands a few positions. Returns false once the search is over.
    pub(super) fn advance(&mut self, scratch: &mut Scratch) -> bool {
        let Some(&(piece, _)) = self.work.last() else { return false };
        let count =
            self.work.iter().rev().take(SLICE).take_while(|(other, _)| *other == piece).count();
        let mut positions = [0; SLICE];
        for (position, (_, node)) in
            positions.iter_mut().zip(self.work.drain(self.work.len() - count..).rev())
        {
            *position = node;
        }
        let earlier = self.expansions.len();
        self.expand(piece, &positions[..count], scratch);
        if self.is_first_layer()
            && let Some(mut ranking) = self.ranking.take()
        {
            for &Expansion { node, child, piece } in &self.expansions[earlier..] {
                ranking.note_first_move(self.choice_of(piece, child), node.score);
            }
            self.ranking = Some(ranking);
        }
        self.raise_cut();
        if self.work.is_empty() && !self.expansions.is_empty() {
            self.finish_layer(Some(&mut scratch.layers));
        }
        !self.work.is_empty()
    }

    /// Narrows the rest of the search to the few best positions.
    pub(super) fn hurry(&mut self) {
        self.width = self.width.min(HURRIED_WIDTH);
        if !self.is_first_layer() {
            let was_working = !self.work.is_empty();
            self.work.retain(|&(_, position)| (position as usize) < HURRIED_WIDTH);
            if was_working && self.work.is_empty() && !self.expansions.is_empty() {
                self.finish_layer(None);
            }
        }
    }

    fn is_first_layer(&self) -> bool {
        self.roots.is_empty()
    }

    fn plan_layer(&mut self) {
        let (next, is_first) = (self.next_in_queue as u8, self.is_first_layer());
        for (position, node) in self.nodes.iter().enumerate() {
            let is_worth_playing = |piece: &u8| match is_first {
                true => self.may_hold_first || *piece == self.falling,
                false => {
                    *piece == next
                        || !Arc::ptr_eq(
                            &self.pieces[usize::from(*piece)],
                            &self.pieces[usize::from(next)],
                        )
                }
            };
            let pieces = [Some(next), node.reserve].into_iter().flatten().filter(is_worth_playing);
            self.work.extend(pieces.map(|piece| (piece, position as u32)));
        }
        // Work is taken from the end. The best positions go first, which raises the cut early.
        self.work.sort_unstable_by_key(|&(piece, position)| (piece, Reverse(position)));
    }

    fn kept_per_layer(&self) -> usize {
        match (self.next_in_queue + 1 == self.pieces.len(), self.scorer.attacks) {
            (_, true) => JUDGED_FOR_EACH_KEPT * self.width,
            (true, _) => self.leaves_kept,
            _ => self.width,
        }
    }

    fn expand(&mut self, piece: u8, positions: &[u32], scratch: &mut Scratch) {
        let moves = &self.pieces[usize::from(piece)];
        let start = match self.is_first_layer() {
            true if piece == self.falling => self.falling_start,
            true => moves.spawn_start(&self.fields[0], self.nodes[0].streak.combo > 0),
            // A line of play that blocks a later piece counts as lost.
            false => Start::Spawn,
        };
        // A ranking lists every first move. Those below the cut still sort behind all that are kept.
        let cut = if self.is_first_layer() && self.ranking.is_some() { i64::MIN } else { self.cut };
        let (next, is_weighing) =
            (self.next_in_queue as u8, self.is_first_layer() && self.weighed.is_some());
        scratch.find(moves, &self.fields, positions, start);
        match &self.possible {
            _ if !self.is_first_layer() => scratch.keep_within_reach(moves, &self.fields),
            Some(possible) => scratch.keep_possible(possible, piece != self.falling),
            None => {}
        }
        let (mut family, mut parent, mut bar) = (u32::MAX, Node::default(), 0);
        for (mut child, eval) in scratch.evaluate(&self.scorer.evaluator, moves, &self.fields) {
            if child.parent != family {
                (family, parent) = (child.parent, self.nodes[child.parent as usize]);
                if piece != next {
                    parent.reserve = Some(next);
                }
                parent.in_hand =
                    parent.reserve.and_then(|at| self.pieces[usize::from(at)].piece.tetromino);
                bar = cut.saturating_sub(self.scorer.ceiling(parent, moves));
            }
            if eval.is_at_most(bar) {
                continue;
            }
            if is_weighing && let Some((choice, is_found)) = &mut self.weighed {
                let placement = moves.placement(&self.mode, child);
                if choice.hold == (piece == self.falling)
                    || !placement.covers_same(&choice.placement)
                {
                    continue;
                }
                (child.spin, *is_found) = (choice.placement.spin, true);
            }
            if let Some(node) = self.scorer.after(parent, moves, child, eval)
                && node.score > cut
            {
                self.expansions.push(Expansion { node, child, piece });
            }
        }
    }

    fn raise_cut(&mut self) {
        // Twice as many as are kept, since many turn out to be the same position.
        let enough = 2 * self.kept_per_layer();
        if self.expansions.len() > 2 * enough {
            self.cut =
                self.expansions.select_nth_unstable_by_key(enough, Expansion::rank).1.node.score;
            self.expansions.truncate(enough);
        }
    }

    /// Without `layers` there is no time for the network.
    fn finish_layer(&mut self, layers: Option<&mut Layers>) {
        let (kept, is_first) = (self.kept_per_layer(), self.is_first_layer());
        let capacity = kept.min(self.expansions.len());
        let (mut fields, mut nodes) = (Vec::with_capacity(capacity), Vec::with_capacity(capacity));
        let mut seen = FxHashSet::with_capacity_and_hasher(capacity, Default::default());
        self.expansions.sort_unstable_by_key(Expansion::rank);
        for &Expansion { mut node, child, piece } in &self.expansions {
            let moves = &self.pieces[usize::from(piece)];
            let field =
                Successors { parents: &self.fields, shapes: &moves.piece.shapes, children: &[] }
                    .field_after(child);
            let in_hand =
                node.reserve.map(|reserve| self.pieces[usize::from(reserve)].piece.colour());
            if !seen.insert(fingerprint(&field, in_hand, &node)) {
                continue;
            }
            if is_first {
                node.root = self.roots.len() as u32;
                self.roots.push(self.choice_of(piece, child));
            }
            fields.push(field);
            nodes.push(node);
            if nodes.len() == kept {
                break;
            }
        }
        self.expansions.clear();
        let is_last = self.next_in_queue + 1 == self.pieces.len();
        if let Some(layers) =
            layers.filter(|_| self.scorer.attacks && !is_last && nodes.len() > self.width)
        {
            nodes
                .iter_mut()
                .zip(&fields)
                .for_each(|(node, field)| self.scorer.review(node, field, layers));
            let mut order = Vec::from_iter(0..nodes.len());
            sort::by_key(&mut order, |&at| Reverse(nodes[at].worth()));
            (fields, nodes) = order[..self.width].iter().map(|&at| (fields[at], nodes[at])).unzip();
        }
        self.layer_scores += nodes[0].reviewed_score();
        self.ranking.iter_mut().for_each(|ranking| ranking.note_layer(&nodes));
        (self.fields, self.nodes, self.cut) = (fields, nodes, i64::MIN);
        self.next_in_queue += 1;
        let is_decided =
            self.weighed.is_none() && self.nodes.iter().all(|node| node.root == self.nodes[0].root);
        if !self.reached_the_end() && !is_decided {
            self.plan_layer();
        }
    }
}

impl Expansion {
    /// Best first, and never tied, so that the order does not depend on the sorting algorithm.
    fn rank(&self) -> (Reverse<i64>, u64) {
        let Child { parent, shape, x, y, .. } = self.child;
        let from_reserve = u8::from(self.node.reserve.is_some_and(|reserve| reserve > self.piece));
        (
            Reverse(self.node.score),
            u64::from(parent) << 32 | u64::from(u32::from_be_bytes([from_reserve, shape, x, y])),
        )
    }
}

fn fingerprint(field: &Field, in_hand: Option<usize>, node: &Node) -> u64 {
    let rest = [
        in_hand.map_or(0, |colour| colour as u64 + 1),
        node.streak.combo.into(),
        node.streak.chain.into(),
    ];
    field.columns().iter().chain(&rest).fold(0, |hash: u64, word| {
        (hash.rotate_left(23) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    })
}
