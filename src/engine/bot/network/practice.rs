//! Temporal-difference training: the network learns from games that it plays.
//!
//! A board's target value is the rows cleared by the best play of the next pieces, plus the value
//! left.

use serde::{Deserialize, Serialize};

use super::{Network, gradient::Backpropagation, vector::Vector};
use crate::{
    board::{Field, low_bits},
    bot::{
        Weights, lanes,
        movegen::Moves,
        search::{Node, NodeScorer, Scratch},
    },
    game::Setup,
    random::Random,
};

/// The beam width for each piece that is dealt in a turn.
const KEPT_A_PIECE: usize = 6;
/// The discount on future rows, for each piece.
const DISCOUNT: f32 = 0.995;

/// The training task: a mode's board and the pieces of its first level, with no hold.
pub struct TrainingTask {
    scorer: NodeScorer,
    moves: Vec<Moves>,
    setup: Setup,
    /// How many pieces are dealt and planned together.
    pieces_at_a_time: usize,
}

/// One training game in progress.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct TrainingGame {
    columns: Vec<u64>,
    lines: u64,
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
    /// A task in the mode of `setup`. `features` prune the search for the best play.
    pub fn new(setup: &Setup, features: &Weights, pieces_at_a_time: usize) -> Self {
        let (mode, rules) = (setup.mode(), setup.mode().rules());
        Self {
            scorer: NodeScorer::new(features, rules),
            moves: mode.shapes().map(|shape| Moves::new(mode, shape, false)).collect(),
            setup: setup.clone(),
            pieces_at_a_time,
        }
    }

    fn deal(&self, random: &mut Random) -> &Moves {
        &self.moves[self.setup.mode.draw(self.setup.difficulty, 1, random)]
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
        for game in games {
            let field = task.field(&game.columns);
            let best = self.best_play(task, network, field, random);
            lanes::run_plain(Backpropagation {
                network,
                field: &field,
                visible_rows: task.scorer.visible_rows,
                target: best.map_or(0.0, |(worth, ..)| {
                    (0..task.pieces_at_a_time).fold(worth, |worth, _| DISCOUNT * worth)
                }),
                layers: &mut self.scratch.layers,
                gradient: &mut self.gradient,
            });
            game.columns.clear();
            match best {
                Some((_, rows, after)) => {
                    game.columns.extend(after.columns());
                    game.lines += u64::from(rows);
                }
                None => self.results.push(std::mem::take(&mut game.lines)),
            }
        }
    }

    /// Deals a turn's pieces. Returns the best play's value, its rows and the board that it leaves.
    fn best_play(
        &mut self,
        task: &TrainingTask,
        network: &Network,
        start: Field,
        random: &mut Random,
    ) -> Option<(f32, u16, Field)> {
        let (scratch, scorer) = (&mut self.scratch, &task.scorer);
        let (mut nodes, mut fields) = (vec![Node::default()], vec![start]);
        for _ in 0..task.pieces_at_a_time {
            let (moves, kept) = (task.deal(random), KEPT_A_PIECE * task.pieces_at_a_time);
            (nodes, fields) = scratch.shortlist(scorer, moves, &nodes, &fields, kept);
        }
        let outcomes = nodes.iter().zip(&fields).map(|(node, field)| {
            let value = network.value(field, scorer.visible_rows, &mut scratch.layers);
            (f32::from(node.rows) + value, node.rows, field)
        });
        let (worth, rows, field) = outcomes.max_by(|a, b| a.0.total_cmp(&b.0))?;
        Some((worth, rows, *field))
    }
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
