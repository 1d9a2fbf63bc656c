//! Temporal-difference training: the network learns from games that it plays.
//!
//! A board's target value is the rows cleared by the best play of the next pieces, plus the value
//! left.

use serde::{Deserialize, Serialize};

use super::{Network, gradient::Backpropagation, vector::Vector};
use crate::{
    board::{Field, low_bits},
    bot::{
        Weights,
        hands::HandSpeed,
        lanes,
        movegen::Moves,
        search::{Node, NodeScorer, Scratch},
    },
    game::Setup,
    random::Random,
    rules::Streak,
    sort,
};

/// How many placements of each piece the network judges, and how many of those the next piece is
/// tried on.
const JUDGED: usize = 10;
const FOLLOWED: usize = 4;
/// The discount on future rows, for each piece.
const DISCOUNT: f32 = 0.995;
/// A match is shorter than that.
const ATTACK_DISCOUNT: f32 = 0.98;
/// The attacks that get through in so many pieces, in rows. They are about a strong opponent's.
const ATTACKS: [u32; 10] = [1, 1, 1, 2, 2, 4, 4, 5, 5, 6];
const PIECES_FOR_THOSE: usize = 60;

/// The training task: a mode's board and the pieces of its first level. Only a network for attack
/// has a hold, a bag and garbage.
pub struct TrainingTask {
    /// One for each class of speed if the network plays for points, and otherwise only one.
    speeds: Vec<(NodeScorer, Vec<Moves>)>,
    setup: Setup,
    /// How many pieces are dealt and planned together.
    pieces_at_a_time: usize,
}

/// One training game in progress.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct TrainingGame {
    columns: Vec<u64>,
    lines: u64,
    /// For attack: the held piece as an index into the mode's, and the back-to-back chain.
    #[serde(default)]
    held: (u8, u16),
    /// For attack: the pieces left in the bag.
    #[serde(default)]
    bag: Vec<u8>,
}

/// The gradient from one turn in each of several games.
pub struct TrainingBatch {
    /// The gradient, in the layout of [`Network::vectors`].
    pub gradient: Vec<Vector>,
    /// The lines cleared in each game that has ended.
    pub results: Vec<u64>,
    scratch: Scratch,
}

impl TrainingTask {
    /// A task in the mode of `setup`. The features of `weights` prune the search for the best play,
    /// and their network says what a clear is worth.
    pub fn new(setup: &Setup, weights: &Weights, pieces_at_a_time: usize) -> Self {
        let (mode, rules) = (setup.mode(), setup.mode().rules());
        let is_for_points = weights.network().is_some_and(|network| !network.rewards.is_empty());
        let at_speed = |class| {
            let slides = class == HandSpeed::SLIDING;
            let speed = (class > 0 && !slides).then(|| HandSpeed::of_class(class));
            let moves =
                mode.shapes().map(|shape| Moves::under(mode, shape, slides, speed.as_ref()));
            (NodeScorer::new(weights, rules, class), moves.collect())
        };
        let classes = if is_for_points { HandSpeed::CLASSES } else { 1 };
        Self {
            speeds: (0..classes).map(at_speed).collect(),
            setup: setup.clone(),
            pieces_at_a_time,
        }
    }

    /// The index of the next piece, from the `bag` if there is one.
    fn deal(&self, bag: Option<&mut Vec<u8>>, random: &mut Random) -> usize {
        let count = self.setup.mode.pieces().len();
        let Some(bag) = bag.filter(|_| count <= u8::MAX.into()) else {
            return self.setup.mode.draw(self.setup.difficulty, 1, random);
        };
        bag.retain(|&piece| usize::from(piece) < count);
        if bag.is_empty() {
            bag.extend(0..count as u8);
        }
        bag.swap_remove(random.below(bag.len())).into()
    }

    fn field(&self, columns: &[u64]) -> Field {
        let board = self.setup.mode().rules().board;
        let mut field = Field::new(board.width, board.height + board.hidden);
        for (column, &word) in field.columns_mut().iter_mut().zip(columns) {
            *column = word & low_bits(board.height + board.hidden);
        }
        field
    }
}

impl Default for TrainingBatch {
    fn default() -> Self {
        Self {
            gradient: vec![Vector::ZERO; Network::VECTORS],
            results: Vec::new(),
            scratch: Scratch::default(),
        }
    }
}

impl TrainingBatch {
    /// Plays one turn in each game, and replaces the gradient with the one for those turns.
    pub fn practise(
        &mut self,
        task: &TrainingTask,
        network: &Network,
        games: &mut [TrainingGame],
        random: &mut Random,
    ) {
        self.gradient.fill(Vector::ZERO);
        for (game, speed) in games.iter_mut().zip(task.speeds.iter().cycle()) {
            let (field, (scorer, moves)) = (task.field(&game.columns), speed);
            let start = game.node(scorer, moves);
            let best =
                self.best_play((task, speed), network, (start, field), &mut game.bag, random);
            let discount = if scorer.attacks { ATTACK_DISCOUNT } else { DISCOUNT };
            lanes::run_plain(Backpropagation {
                network,
                field: &field,
                conditions: scorer.conditions(&start),
                target: best.map_or(0.0, |(best, _)| {
                    (0..task.pieces_at_a_time).fold(best.worth, |worth, _| discount * worth)
                }),
                layers: &mut self.scratch.layers,
                gradient: &mut self.gradient,
            });
            match best {
                Some((Judged { node, field, .. }, rows)) => {
                    field.columns().clone_into(&mut game.columns);
                    game.held = (node.reserve.unwrap_or(0), node.streak.chain);
                    game.lines += rows;
                }
                None => self.results.push(std::mem::take(game).lines),
            }
        }
    }

    /// Deals a turn's garbage and pieces. Returns the best play, and the rows that it clears.
    fn best_play(
        &mut self,
        (task, (scorer, moves)): (&TrainingTask, &(NodeScorer, Vec<Moves>)),
        network: &Network,
        (node, mut field): (Node, Field),
        bag: &mut Vec<u8>,
        random: &mut Random,
    ) -> Option<(Judged, u64)> {
        for _ in (0..task.pieces_at_a_time).filter(|_| scorer.attacks) {
            let gap = 1 << random.below(field.width() as usize);
            for _ in 0..ATTACKS.get(random.below(PIECES_FOR_THOSE)).copied().unwrap_or(0) {
                field.raise(!gap).then_some(())?;
            }
        }
        let (mut judged, mut squares) =
            (vec![Judged { worth: 0.0, node, field }], squares_on(&field));
        let size = |piece: Option<u8>| {
            piece.map_or(0, |at| moves[usize::from(at)].piece.dealt().size() as u64)
        };
        squares += size(node.reserve);
        for _ in 0..task.pieces_at_a_time {
            let next = task.deal(scorer.attacks.then_some(&mut *bag), random);
            squares += moves[next].piece.dealt().size() as u64;
            let followed = Vec::from_iter(judged.drain(..).take(FOLLOWED));
            let reserves = followed.iter().filter_map(|one| one.node.reserve.map(usize::from));
            for played in sort::distinct(reserves.chain([next])) {
                let held = (Some(next as u8), moves[next].piece.tetromino);
                let parents =
                    followed.iter().filter_map(|&Judged { node, field, .. }| {
                        match played == next {
                            true => Some((node, field)),
                            false => (node.reserve == Some(played as u8)).then_some((
                                Node { reserve: held.0, in_hand: held.1, ..node },
                                field,
                            )),
                        }
                    });
                let (nodes, fields): (Vec<_>, Vec<_>) = parents.unzip();
                let kept = if played == next { JUDGED } else { JUDGED / 2 };
                let (nodes, fields) =
                    self.scratch.shortlist(scorer, &moves[played], &nodes, &fields, kept);
                for (mut node, field) in nodes.into_iter().zip(fields) {
                    let worth =
                        scorer.review_with(network, &mut node, &field, &mut self.scratch.layers);
                    let place = judged.partition_point(|other| other.worth >= worth);
                    judged.insert(place, Judged { worth, node, field });
                }
            }
        }
        let best = *judged.first()?;
        let cleared = squares - squares_on(&best.field) - size(best.node.reserve);
        Some((best, cleared / field.width() as u64))
    }
}

/// A position in a turn, with its rewards plus the network's value.
#[derive(Clone, Copy)]
struct Judged {
    worth: f32,
    node: Node,
    field: Field,
}

impl TrainingGame {
    fn node(&self, scorer: &NodeScorer, moves: &[Moves]) -> Node {
        let (held, chain) = self.held;
        let piece =
            moves.get(usize::from(held)).filter(|_| scorer.attacks).map(|moves| &moves.piece);
        Node {
            reserve: piece.map(|_| held),
            in_hand: piece.and_then(|piece| piece.tetromino),
            streak: Streak { combo: 0, chain },
            ..Node::default()
        }
    }
}

fn squares_on(field: &Field) -> u64 {
    field.columns().iter().map(|column| u64::from(column.count_ones())).sum()
}

impl std::fmt::Debug for TrainingTask {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("TrainingTask").finish_non_exhaustive()
    }
}

impl std::fmt::Debug for TrainingBatch {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("TrainingBatch").finish_non_exhaustive()
    }
}
