//! Looks for a small cover by swapping columns. A row gains weight for each step that it stays
//! uncovered, which leads the search out of dead ends.

use std::cmp::Reverse;

use super::matrix::Matrix;
use crate::{
    random::Random,
    study::ticker::{Stopped, Ticker},
};

struct Search<'a> {
    rows: &'a [Vec<u32>],
    columns: Vec<Vec<u32>>,
    chosen: Vec<u32>,
    /// For each row, how many chosen columns cover it, and the sum of their indices.
    covers: Vec<(u32, u32)>,
    weights: Vec<u64>,
    uncovered: Vec<u32>,
    /// For each column, the weight that it would cover, or if chosen that only it covers.
    stakes: Vec<u64>,
    /// The step at which each column last changed.
    changed: Vec<u32>,
}

/// Replaces `best`, a cover by the columns' names, with any smaller one that it finds in `steps`.
pub(super) fn improve(
    matrix: &Matrix,
    best: &mut Vec<u32>,
    (at_least, steps): (usize, u32),
    ticker: &mut Ticker,
) -> Result<(), Stopped> {
    let (columns, rows) = (matrix.columns(), matrix.rows.len());
    let mut search = Search {
        rows: &matrix.rows,
        chosen: Vec::new(),
        covers: vec![(0, 0); rows],
        weights: vec![1; rows],
        uncovered: (0..rows as u32).collect(),
        stakes: columns.iter().map(|rows| rows.len() as u64).collect(),
        changed: vec![0; columns.len()],
        columns,
    };
    let (mut random, mut added) = (Random::new(steps.into()), None);
    for step in 1..=steps + rows as u32 {
        ticker.tick()?;
        while search.uncovered.is_empty() {
            if search.chosen.len() < best.len() {
                *best = search.chosen.iter().map(|&column| matrix.names[column as usize]).collect();
            }
            if best.len() <= at_least {
                return Ok(());
            }
            search.remove_cheapest(None, step);
        }
        let removed = (search.chosen.len() + 1 >= best.len())
            .then(|| search.remove_cheapest(added, step))
            .flatten();
        let row = search.uncovered[random.below(search.uncovered.len())];
        let others = search.rows[row as usize].iter().filter(|&&column| Some(column) != removed);
        let merit = |&&column: &&u32| {
            (search.stakes[column as usize], Reverse(search.changed[column as usize]))
        };
        added = others.max_by_key(merit).copied();
        added.into_iter().for_each(|column| search.add(column, step));
        for &row in &search.uncovered {
            search.weights[row as usize] += 1;
            search.rows[row as usize]
                .iter()
                .for_each(|&column| search.stakes[column as usize] += 1);
        }
    }
    Ok(())
}

impl Search<'_> {
    fn add(&mut self, column: u32, step: u32) {
        self.chosen.push(column);
        self.changed[column as usize] = step;
        for &row in &self.columns[column as usize] {
            let (weight, (count, sum)) = (self.weights[row as usize], self.covers[row as usize]);
            match count {
                0 => {
                    let others = self.rows[row as usize].iter().filter(|&&other| other != column);
                    others.for_each(|&other| self.stakes[other as usize] -= weight);
                }
                1 => self.stakes[sum as usize] -= weight,
                _ => {}
            }
            self.covers[row as usize] = (count + 1, sum.wrapping_add(column));
        }
        self.uncovered.retain(|&row| self.covers[row as usize].0 == 0);
    }

    fn remove_cheapest(&mut self, except: Option<u32>, step: u32) -> Option<u32> {
        let cost = |&(_, &column): &(usize, &u32)| {
            (Some(column) == except, self.stakes[column as usize], self.changed[column as usize])
        };
        let column = self.chosen.swap_remove(self.chosen.iter().enumerate().min_by_key(cost)?.0);
        self.changed[column as usize] = step;
        for &row in &self.columns[column as usize] {
            let (weight, (count, sum)) = (self.weights[row as usize], self.covers[row as usize]);
            let (count, sum) = (count - 1, sum.wrapping_sub(column));
            match count {
                0 => {
                    let others = self.rows[row as usize].iter().filter(|&&other| other != column);
                    others.for_each(|&other| self.stakes[other as usize] += weight);
                    self.uncovered.push(row);
                }
                1 => self.stakes[sum as usize] += weight,
                _ => {}
            }
            self.covers[row as usize] = (count, sum);
        }
        Some(column)
    }
}
