//! Games that a network plays to learn from, by temporal differences.
//!
//! A board's value should be what the best play of the next pieces earns and leaves.

use serde::{Deserialize, Serialize};

use super::{Network, gradient::Lesson, vector::Vector};
use crate::{
    board::{Field, low_bits},
    bot::{
        Weights,
        brood::Brood,
        judge::Judge,
        lanes,
        reach::{Moves, Start},
        search::Workshop,
    },
    game::Setup,
    random::Random,
};

/// How many positions the features keep for each piece that is dealt at a time.
const KEPT_A_PIECE: usize = 6;
/// Rows count this much less for each piece that they lie ahead.
const DISCOUNT: f32 = 0.995;

/// What is practised: a mode's board and pieces, with no hold.
pub(crate) struct Course {
    judge: Judge,
    moves: Vec<Moves>,
    setup: Setup,
    /// How many pieces are dealt and planned together.
    pieces_at_a_time: usize,
    empty: Field,
    visible_rows: i32,
}

/// One game in progress.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Pupil {
    columns: Vec<u64>,
    lines: u64,
}

/// What some games learn from one turn each.
pub(crate) struct Class {
    pub gradient: Vec<Vector>,
    /// The lines of the games that have ended.
    pub results: Vec<u64>,
    workshop: Workshop,
}

impl Course {
    pub(crate) fn new(setup: &Setup, features: &Weights, pieces_at_a_time: usize) -> Self {
        let (mode, rules) = (setup.mode(), setup.mode().rules());
        Self {
            judge: Judge::new(features, rules.board.height),
            moves: mode.shapes().map(|shape| Moves::new(rules, shape)).collect(),
            setup: setup.clone(),
            pieces_at_a_time,
            empty: Field::new(rules.board.width, rules.board.height + rules.board.hidden),
            visible_rows: rules.board.height,
        }
    }

    fn deal(&self, random: &mut Random) -> &Moves {
        &self.moves[self.setup.mode.draw(self.setup.difficulty, 1, random)]
    }
}

impl Default for Class {
    fn default() -> Self {
        Self {
            gradient: vec![Vector::ZERO; Network::VECTORS],
            results: Vec::new(),
            workshop: Workshop::default(),
        }
    }
}

impl Class {
    /// Plays one turn in each game, and replaces the gradient with what that teaches.
    pub(crate) fn practise(
        &mut self,
        course: &Course,
        network: &Network,
        pupils: &mut [Pupil],
        random: &mut Random,
    ) {
        self.gradient.fill(Vector::ZERO);
        for pupil in pupils {
            let mut field = course.empty;
            for (column, &word) in field.columns_mut().iter_mut().zip(&pupil.columns) {
                *column = word & low_bits(course.empty.height());
            }
            let best = self.best_play(course, network, field, random);
            lanes::run_plain(Lesson {
                network,
                field: &field,
                visible_rows: course.visible_rows,
                target: best.map_or(0.0, |(worth, ..)| {
                    (0..course.pieces_at_a_time).fold(worth, |worth, _| DISCOUNT * worth)
                }),
                layers: &mut self.workshop.layers,
                gradient: &mut self.gradient,
            });
            pupil.columns.clear();
            match best {
                Some((_, rows, after)) => {
                    pupil.columns.extend(after.columns());
                    pupil.lines += u64::from(rows);
                }
                None => self.results.push(std::mem::take(&mut pupil.lines)),
            }
        }
    }

    /// Deals a turn's pieces. Returns the best play's worth, its rows and the board that it leaves.
    fn best_play(
        &mut self,
        course: &Course,
        network: &Network,
        start: Field,
        random: &mut Random,
    ) -> Option<(f32, u32, Field)> {
        let workshop = &mut self.workshop;
        // Beside each board: what the features make of the way there, and the rows cleared on it.
        let (mut fields, mut ways) = (vec![start], vec![(0, 0)]);
        for _ in 0..course.pieces_at_a_time {
            let (moves, positions) = (course.deal(random), Vec::from_iter(0..fields.len() as u32));
            workshop.expand(&course.judge, moves, &fields, &positions, Start::Entrance);
            let brood = Brood { parents: &fields, shapes: &moves.piece.shapes, children: &[] };
            let mut ranked =
                Vec::from_iter(workshop.judged().enumerate().map(|(index, (child, verdict))| {
                    (-(ways[child.parent as usize].0 + verdict.placement + verdict.board), index)
                }));
            let kept = KEPT_A_PIECE * course.pieces_at_a_time;
            if ranked.len() > kept {
                ranked.select_nth_unstable(kept);
                ranked.truncate(kept);
            }
            ranked.sort_unstable();
            let follow = |(_, index): (i32, usize)| {
                let (child, verdict) = (workshop.children[index], workshop.verdicts[index]);
                let (earned, rows) = ways[child.parent as usize];
                let way = (earned + verdict.placement, rows + u32::from(verdict.rows_removed));
                (brood.field_after(child), way)
            };
            (fields, ways) = ranked.into_iter().map(follow).unzip();
        }
        let outcomes = fields.iter().zip(ways).map(|(field, (_, rows))| {
            (
                rows as f32 + network.value(field, course.visible_rows, &mut workshop.layers),
                rows,
                field,
            )
        });
        let (worth, rows, field) = outcomes.max_by(|a, b| a.0.total_cmp(&b.0))?;
        Some((worth, rows, *field))
    }
}
