//! A position in the search, and how a placement changes it.

use std::sync::Arc;

use crate::{
    board::Field,
    bot::{
        Weights,
        eval::{Eval, Evaluator, Feature},
        movegen::Moves,
        network::{Layers, Network},
        successors::Child,
    },
    piece::Tetromino,
    position::{LockContext, LockRule, Resolution},
    rules::{Attack, Clear, Rules, Streak},
};

/// A position without its board.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::bot) struct Node {
    /// The total score of the placements that led here.
    pub earned: i64,
    /// `earned`, plus the score of the position itself.
    pub score: i64,
    /// The network's contribution to `score`, once it has been evaluated.
    pub outlook: i32,
    /// The first placement on the way here.
    pub root: u32,
    /// The reserve piece, as an index into the beam's list.
    pub reserve: Option<u8>,
    pub streak: Streak,
    /// The rows removed on the way here.
    pub rows: u16,
    /// Rows of garbage that are waiting, and that have risen. Their gaps are unknown, so only the
    /// height counts.
    pub waiting: u8,
    pub risen: u8,
    /// How many placements on the way here left garbage pushing the stack past the top.
    pub overflows: u8,
}

/// A penalty and not a loss, because the stack may be lower where pieces spawn.
const OVERFLOW_PENALTY: i64 = 200_000;

impl Node {
    /// The score with a milder penalty for overflows, which would dwarf all else in a review.
    pub(super) fn reviewed_score(&self) -> i64 {
        self.score + i64::from(self.overflows) * OVERFLOW_PENALTY * 19 / 20
    }

    pub(super) fn worth(&self) -> i64 {
        self.score + i64::from(self.outlook)
    }
}

/// The evaluator, with the rules that decide what a placement earns and when it loses.
pub(in crate::bot) struct NodeScorer {
    pub evaluator: Evaluator,
    network: Option<Arc<Network>>,
    pub visible_rows: i32,
    rule: LockRule,
    attack: Attack,
}

impl NodeScorer {
    pub(in crate::bot) fn new(weights: &Weights, rules: &Rules) -> Self {
        Self {
            evaluator: Evaluator::new(weights, rules.board.height),
            network: weights
                .network()
                .filter(|network| network.width == rules.board.width)
                .cloned(),
            visible_rows: rules.board.height,
            rule: LockRule::of(rules),
            attack: rules.attack.clone(),
        }
    }

    pub(super) fn has_network(&self) -> bool {
        self.network.is_some()
    }

    /// The rough value of one row. In tuned weights, no feature weighs more than that.
    pub(super) fn row(&self) -> i64 {
        self.evaluator.heaviest_weight().into()
    }

    /// Evaluates a position with the network, which costs as much as about 40 plain evaluations.
    pub(super) fn review(&self, node: &mut Node, field: &Field, layers: &mut Layers) {
        node.outlook = self.network.as_ref().map_or(0, |network| {
            let rows = f32::from(node.rows) + network.value(field, self.visible_rows, layers);
            (rows * self.evaluator.weight(Feature::ExpectedRows) as f32) as i32
        });
    }

    /// An upper bound on what a child that clears nothing scores beyond its features.
    pub(super) fn ceiling(&self, parent: Node, moves: &Moves, kept: Option<Tetromino>) -> i64 {
        let lowest = self.after(parent, moves, kept, Child::default(), Eval::default());
        // Other children differ only by a higher stack, which scores more only if danger has a
        // positive weight.
        let is_bound = self.evaluator.weight(Feature::Danger) <= 0;
        lowest.filter(|_| is_bound).map_or(i64::MAX / 2, |node| node.score)
    }

    /// The position after `child`, or `None` if it ends the game. `kept` is the piece left in hand.
    #[inline(always)]
    pub(super) fn after(
        &self,
        mut node: Node,
        moves: &Moves,
        kept: Option<Tetromino>,
        child: Child,
        eval: Eval,
    ) -> Option<Node> {
        let (rows, stack) = (u32::from(eval.rows_removed), i32::from(eval.stack_height));
        if self.rule.tops_out(child.y.into(), stack) {
            return None;
        }
        let weight = |feature| i64::from(self.evaluator.weight(feature));
        let perfect_clear = stack == 0 && node.risen == 0;
        let clear = Clear { rows, spin: child.spin, perfect_clear, ..Clear::default() };
        let Resolution { clear, attack, cancelled, rising, .. } = self.rule.resolve(
            &self.attack,
            &mut node.streak,
            node.waiting.into(),
            clear,
            LockContext::default(),
        );
        node.waiting -= (cancelled + rising) as u8;
        node.risen += rising as u8;
        node.earned += i64::from(eval.placement);
        if rows > 0 {
            node.rows += rows as u16;
            node.earned += weight(Feature::Attack) * i64::from(attack)
                + weight(Feature::Combo) * i64::from(clear.combo);
            if child.spin.is_some() {
                node.earned += weight(Feature::SpinClear);
            } else if !node.streak.is_back_to_back() {
                node.earned += weight(Feature::Burn) * i64::from(rows);
            }
        }
        if moves.piece.tetromino == Some(Tetromino::T) && (rows == 0 || child.spin.is_none()) {
            node.earned += weight(Feature::WastedT);
        }
        let garbage = i32::from(node.risen + node.waiting);
        let danger = i64::from((stack + garbage - self.visible_rows / 2).max(0));
        if node.risen > 0 && stack + i32::from(node.risen) >= self.visible_rows {
            node.earned -= OVERFLOW_PENALTY;
            node.overflows = node.overflows.saturating_add(1);
        }
        node.score = node.earned
            + i64::from(eval.board)
            + weight(Feature::RisenRows) * i64::from(garbage)
            + weight(Feature::Danger) * danger * danger
            + if node.streak.is_back_to_back() { weight(Feature::BackToBack) } else { 0 }
            + weight(Feature::Chain) * i64::from(node.streak.chain)
            + match kept {
                Some(Tetromino::T) => weight(Feature::HeldT),
                Some(Tetromino::I) => weight(Feature::HeldI),
                _ => 0,
            };
        Some(node)
    }
}
