//! An answer as plain data, to send from a web worker.

use std::sync::Arc;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::{Answer, Solution, Status};
use crate::{
    board::{Field, Placement, Spin},
    study::{Diagram, QueueSet, bits::Bits, queue_tree::QueueTree},
    text::Error,
};

/// An [`Answer`] without its diagram. It is a message within one release, and is never stored.
#[derive(Debug, Serialize, Deserialize)]
#[doc(hidden)]
pub struct AnswerFile {
    status: Status,
    lines: Option<u32>,
    solved: u64,
    found: usize,
    at_least: Option<usize>,
    /// The columns of each board that solutions start from.
    starts: Vec<Vec<u64>>,
    placements: Vec<(String, i8, i8, Option<Spin>)>,
    /// Each one's queue, and then its queues, total, gain, start and placements.
    solutions: Vec<(String, Vec<u64>)>,
    failing: Vec<u64>,
    saves: Vec<(String, u64)>,
}

impl AnswerFile {
    /// The data of an answer.
    pub fn of(answer: &Answer) -> Self {
        let (mut starts, mut placements) = (Vec::<Vec<u64>>::new(), Vec::new());
        let mut known = FxHashMap::default();
        let write = |solution: &Solution| {
            let start = solution.start.columns();
            starts.extend(starts.last().is_none_or(|last| last != start).then(|| start.into()));
            let mut numbers =
                vec![solution.queues, solution.total, solution.gain, starts.len() as u64 - 1];
            numbers.extend(solution.placements.iter().map(|&at| {
                *known.entry(at).or_insert_with(|| {
                    placements.push((at.shape.shortest_encoding(), at.x, at.y, at.spin));
                    placements.len() as u64 - 1
                })
            }));
            (solution.queue.clone(), numbers)
        };
        let solutions = answer.solutions.iter().map(write).collect();
        let Answer { status, lines, solved, found, at_least, .. } = *answer;
        let saves = answer.saves.iter().map(|(shape, queues)| (shape.shortest_encoding(), *queues));
        let mut failing = answer.failing.bits.0.clone();
        while failing.pop_if(|word| *word == 0).is_some() {}
        Self {
            status,
            lines,
            solved,
            found,
            at_least,
            starts,
            placements,
            solutions,
            failing,
            saves: saves.collect(),
        }
    }

    /// The answer, given the diagram that it is about.
    ///
    /// # Errors
    /// If it is about another.
    pub fn read(self, diagram: &Diagram) -> Result<Answer, Error> {
        let (diagram, visible) = (Arc::new(diagram.open_page()), diagram.mode().height() as u8);
        let tree = Arc::new(QueueTree::new(&diagram.queue, diagram.mode())?);
        let start = |columns: &Vec<u64>| {
            let mut field: Field = *diagram.position.board().field();
            field.columns_mut().iter_mut().zip(columns).for_each(|(own, &column)| *own = column);
            Arc::new(field)
        };
        let starts = Vec::from_iter(self.starts.iter().map(start));
        let (mut placements, mut solutions, mut saves) = (Vec::new(), Vec::new(), Vec::new());
        for (shape, x, y, spin) in self.placements {
            placements.push(Placement { shape: shape.parse()?, x, y, visible, spin });
        }
        let read = |(queue, numbers): (String, Vec<u64>)| {
            let (&[queues, total, gain, start], places) = numbers.split_first_chunk()?;
            let places = places.iter().map(|&index| placements.get(index as usize).copied());
            let (diagram, start) = (Arc::clone(&diagram), Arc::clone(starts.get(start as usize)?));
            Some(Solution {
                diagram,
                start,
                placements: places.collect::<Option<_>>()?,
                queue,
                queues,
                total,
                gain,
            })
        };
        for solution in self.solutions {
            solutions.push(read(solution).ok_or(Error::new("the solver's answer is damaged"))?);
        }
        for (shape, queues) in self.saves {
            saves.push((shape.parse()?, queues));
        }
        let (total, mut failing) = (tree.total() as u64, self.failing);
        failing.resize(tree.total().div_ceil(64), 0);
        let Self { status, lines, solved, found, at_least, .. } = self;
        let failing = QueueSet { tree, bits: Bits(failing) };
        Ok(Answer {
            diagram,
            status,
            lines,
            solved,
            total,
            solutions,
            found,
            failing,
            saves,
            at_least,
        })
    }
}
