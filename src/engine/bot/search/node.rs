//! A position in the search, and how a placement changes it.

use std::sync::Arc;

use crate::{
    board::Field,
    bot::{
        Weights,
        eval::{Eval, Evaluator, Feature},
        movegen::Moves,
        network::{Conditions, Layers, Network, REWARD_STEPS, Rewards},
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
    /// Which tetromino that is.
    pub in_hand: Option<Tetromino>,
    pub streak: Streak,
    /// What the clears on the way here are worth to the network, in [`REWARD_STEPS`] of a row.
    pub reward: u16,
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

    pub(in crate::bot) fn worth(&self) -> i64 {
        self.score + i64::from(self.outlook)
    }
}

/// The evaluator, with the rules that decide what a placement earns and when it loses.
pub(in crate::bot) struct NodeScorer {
    pub evaluator: Evaluator,
    network: Option<Arc<Network>>,
    visible_rows: i32,
    speed_class: usize,
    rewards: Rewards,
    /// Whether the network's reward is the attack.
    pub attacks: bool,
    rule: LockRule,
    attack: Attack,
}

impl NodeScorer {
    pub(in crate::bot) fn new(weights: &Weights, rules: &Rules, speed_class: usize) -> Self {
        let network = weights.network().filter(|network| network.width == rules.board.width);
        Self {
            evaluator: Evaluator::new(weights, rules.board.height),
            network: network.cloned(),
            visible_rows: rules.board.height,
            speed_class,
            attacks: network.is_some_and(|network| network.attacks),
            rewards: Rewards::new(network.map_or(&[], |network| &network.rewards)),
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
        if let Some(network) = &self.network {
            self.review_with(network, node, field, layers);
        }
    }

    pub(in crate::bot) fn conditions(&self, node: &Node) -> Conditions {
        let held = match node.in_hand {
            Some(Tetromino::T) => 2,
            Some(Tetromino::I) => 4,
            _ => 0,
        };
        let fighting = held + usize::from(node.streak.is_back_to_back());
        let class = if self.attacks { fighting } else { self.speed_class };
        Conditions {
            visible_rows: self.visible_rows,
            garbage: (node.risen + node.waiting).into(),
            class,
        }
    }

    /// Like [`Self::review`] with another network. Returns the node's reward plus its value.
    pub(in crate::bot) fn review_with(
        &self,
        network: &Network,
        node: &mut Node,
        field: &Field,
        layers: &mut Layers,
    ) -> f32 {
        let rows = f32::from(node.reward) / REWARD_STEPS
            + network.value(field, self.conditions(node), layers);
        node.outlook = (rows * self.evaluator.weight(Feature::ExpectedRows) as f32) as i32;
        rows
    }

    /// An upper bound on what a child that clears nothing scores beyond its features.
    pub(super) fn ceiling(&self, parent: Node, moves: &Moves) -> i64 {
        let lowest = self.after(parent, moves, Child::default(), Eval::default());
        // Other children differ only by a higher stack, which scores more only if danger has a
        // positive weight.
        let is_bound = self.evaluator.weight(Feature::Danger) <= 0;
        lowest.filter(|_| is_bound).map_or(i64::MAX / 2, |node| node.score)
    }

    /// The position after `child`, or `None` if it ends the game.
    #[inline(always)]
    pub(super) fn after(
        &self,
        mut node: Node,
        moves: &Moves,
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
            let for_attack = attack.min(100) as u16 * REWARD_STEPS as u16;
            let reward = if self.attacks { for_attack } else { self.rewards.of(rows) };
            node.reward = node.reward.saturating_add(reward);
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
            + match node.in_hand {
                Some(Tetromino::T) => weight(Feature::HeldT),
                Some(Tetromino::I) => weight(Feature::HeldI),
                _ => 0,
            };
        Some(node)
    }
}
