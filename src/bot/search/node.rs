//! A position in the search, and what one more piece makes of it.

use crate::{
    board::{Field, WIDEST},
    bot::{
        View,
        brood::{Brood, Child},
        judge::{Feature, Judge, Verdict},
        reach::{Moves, Start},
    },
    piece::Tetromino,
    rules::{Exchange, Streak, TopOut},
};

/// All that a position has besides its board.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Node {
    /// The worth of the placements that led here.
    pub earned: i64,
    /// That, and the worth of the position itself.
    pub score: i64,
    /// The first placement on the way here.
    pub root: u32,
    /// The piece that is kept in hand, as a position in the beam's list.
    pub reserve: Option<u8>,
    pub streak: Streak,
    /// Garbage that is yet to rise, and garbage that has. Its gaps are unknown, so only its height counts.
    pub waiting: u8,
    pub risen: u8,
}

/// Lists that are kept between calls.
#[derive(Default)]
pub(super) struct Workshop {
    pub children: Vec<Child>,
    pub verdicts: Vec<Verdict>,
    unsifted: Vec<Child>,
    gaps: Vec<i16>,
}

impl Workshop {
    /// Finds and judges every placement of one piece on the boards at `positions`.
    pub(super) fn expand(
        &mut self,
        judge: &Judge,
        moves: &Moves,
        fields: &[Field],
        positions: &[u32],
        start: Start,
    ) {
        self.children.clear();
        moves.find(fields, positions, start, &mut self.children);
        self.judge(judge, moves, fields);
    }

    /// The same for only those that cover the fewest gaps, or nearly. The best is almost always
    /// among them, and they are about a fifth of all.
    pub(super) fn expand_snug(
        &mut self,
        judge: &Judge,
        moves: &Moves,
        fields: &[Field],
        positions: &[u32],
    ) {
        const SLACK: i16 = 1;
        self.unsifted.clear();
        moves.find(fields, positions, Start::Entrance, &mut self.unsifted);
        self.children.clear();
        // Beyond a shape's width, its underside is too low to leave a gap.
        let rise = |column: &u16| if *column == 0 { -64 } else { column.trailing_zeros() as i16 };
        let undersides: [[i16; 16]; 4] = moves
            .piece
            .shapes
            .map(|shape| std::array::from_fn(|x| shape.padded_columns().get(x).map_or(-64, rise)));
        for family in self.unsifted.chunk_by(|a, b| a.parent == b.parent) {
            let mut heights = [0; WIDEST + 16];
            for (height, column) in
                heights.iter_mut().zip(fields[family[0].parent as usize].columns())
            {
                *height = (column << 1 | 1).ilog2() as i16;
            }
            self.gaps.clear();
            self.gaps.extend(family.iter().map(|child| {
                let (underside, heights) = (
                    &undersides[usize::from(child.shape) % 4],
                    &heights[usize::from(child.x) % WIDEST..][..16],
                );
                underside
                    .iter()
                    .zip(heights)
                    .map(|(rise, height)| (i16::from(child.y) + rise - height).max(0))
                    .sum::<i16>()
            }));
            let most = self.gaps.iter().min().map_or(0, |fewest| fewest + SLACK);
            self.children.extend(
                family
                    .iter()
                    .zip(&self.gaps)
                    .filter(|(_, gaps)| **gaps <= most)
                    .map(|(child, _)| *child),
            );
        }
        self.judge(judge, moves, fields);
    }

    fn judge(&mut self, judge: &Judge, moves: &Moves, fields: &[Field]) {
        let brood =
            Brood { parents: fields, shapes: &moves.piece.shapes, children: &self.children };
        judge.judge(brood, brood.highest_stack(), &mut self.verdicts);
    }
}

/// The judge, with the rules that decide what a placement earns and when it loses.
pub(super) struct Appraiser {
    pub judge: Judge,
    visible_rows: i32,
    highest_safe_stack: i32,
    loses_above_board: bool,
    clearing_holds_garbage_off: bool,
}

impl Appraiser {
    pub(super) fn new(judge: Judge, view: &View) -> Self {
        let rules = view.mode().rules();
        Self {
            judge,
            visible_rows: rules.board.height,
            highest_safe_stack: if rules.top_out.contains(&TopOut::TopRow) {
                rules.board.height - 1
            } else {
                i32::MAX
            },
            loses_above_board: rules.top_out.contains(&TopOut::AboveBoard),
            clearing_holds_garbage_off: rules.versus == Exchange::Attacks,
        }
    }

    /// The position after `child`, or `None` if it ends the game. `kept` is the piece left in hand.
    #[inline]
    pub(super) fn after(
        &self,
        mut node: Node,
        moves: &Moves,
        kept: Option<Tetromino>,
        child: Child,
        verdict: Verdict,
    ) -> Option<Node> {
        let (rows, stack) = (u32::from(verdict.rows_removed), i32::from(verdict.stack_height));
        if stack > self.highest_safe_stack
            || (self.loses_above_board && i32::from(child.y) >= self.visible_rows)
        {
            return None;
        }
        let weight = |feature| i64::from(self.judge.weight(feature));
        let clear = node.streak.record(rows, child.spin, stack == 0 && node.risen == 0);
        node.earned += i64::from(verdict.placement);
        if rows > 0 {
            let attack = clear.attack();
            node.earned += weight(Feature::Attack) * i64::from(attack)
                + weight(Feature::Combo) * i64::from(clear.combo);
            if child.spin.is_some() {
                node.earned += weight(Feature::SpinClear);
            } else if !node.streak.difficult {
                node.earned += weight(Feature::Burn) * i64::from(rows);
            }
            if self.clearing_holds_garbage_off {
                node.waiting = node.waiting.saturating_sub(attack as u8);
            }
        }
        if moves.piece.tetromino == Some(Tetromino::T) && (rows == 0 || child.spin.is_none()) {
            node.earned += weight(Feature::WastedT);
        }
        if rows == 0 || !self.clearing_holds_garbage_off {
            node.risen += std::mem::take(&mut node.waiting);
        }
        let garbage = i32::from(node.risen + node.waiting);
        let danger = i64::from((stack + garbage - self.visible_rows / 2).max(0));
        if node.risen > 0 && stack + i32::from(node.risen) >= self.visible_rows {
            // Perhaps not fatal, as the stack may be lower where the pieces appear.
            node.earned -= 200_000;
        }
        node.score = node.earned
            + i64::from(verdict.board)
            + weight(Feature::RisenRows) * i64::from(garbage)
            + weight(Feature::Danger) * danger * danger
            + if node.streak.difficult { weight(Feature::BackToBack) } else { 0 }
            + match kept {
                Some(Tetromino::T) => weight(Feature::HeldT),
                Some(Tetromino::I) => weight(Feature::HeldI),
                _ => 0,
            };
        Some(node)
    }
}
