//! Branch and bound: a cover either has a column or does not.

use std::collections::VecDeque;

use super::{
    bound::{self, Bound, QUICK, rules_out},
    matrix::Matrix,
};
use crate::study::ticker::{Stopped, Ticker};

/// The covers that have some columns, and lack others.
#[derive(Clone)]
pub(super) struct Branch {
    /// The rows that are still to cover, and the columns that are still open.
    matrix: Matrix,
    chosen: Vec<u32>,
}

impl Branch {
    pub(super) fn of(matrix: Matrix) -> Self {
        Self { matrix, chosen: Vec::new() }
    }

    /// Splits the covers of fewer than `limit` columns into up to `count` branches.
    pub(super) fn split(
        self,
        limit: usize,
        count: usize,
        ticker: &mut Ticker,
    ) -> Result<Vec<Self>, Stopped> {
        let mut open = VecDeque::from([self]);
        while open.len() < count
            && let Some(mut branch) = open.pop_front_if(|first| !first.matrix.rows.is_empty())
        {
            if branch.narrow(limit, ticker)? {
                open.extend((!branch.matrix.rows.is_empty()).then(|| branch.split_off()));
                open.push_back(branch);
            }
        }
        Ok(open.into())
    }

    /// The smallest cover, if it has fewer than `limit` columns. It is over its limit after `nodes`.
    pub(super) fn smallest(
        mut self,
        mut limit: usize,
        nodes: &mut u64,
        ticker: &mut Ticker,
    ) -> Result<Option<Vec<u32>>, Stopped> {
        let mut best = None;
        while self.narrow(limit, ticker)? {
            *nodes = nodes.checked_sub(1).ok_or(Stopped::OverLimit)?;
            if !self.matrix.is_connected() {
                let rest = smallest_of_parts(
                    self.matrix.parts(),
                    limit - self.chosen.len(),
                    nodes,
                    ticker,
                )?;
                return Ok(rest.map(|rest| [self.chosen, rest].concat()).or(best));
            }
            if let Some(cover) = self.split_off().smallest(limit, nodes, ticker)? {
                (limit, best) = (cover.len(), Some(cover));
            }
        }
        Ok(best)
    }

    /// Settles what it can without branching. Returns false if no cover has fewer than `limit`.
    fn narrow(&mut self, limit: usize, ticker: &mut Ticker) -> Result<bool, Stopped> {
        let Self { matrix, chosen } = self;
        if chosen.len() >= limit || matrix.rows.iter().any(Vec::is_empty) {
            return Ok(false);
        }
        let room = limit - chosen.len();
        let Bound { value, reduced_costs } = bound::lagrangian(matrix, room, QUICK, ticker)?;
        if rules_out(value, room) {
            return Ok(false);
        }
        // A column is settled if the bound would rule out the other choice.
        let settled = |sign: f64| {
            Vec::from_iter(reduced_costs.iter().map(|cost| rules_out(value + sign * cost, room)))
        };
        matrix.discard(&settled(1.0));
        matrix.take(&settled(-1.0), chosen);
        matrix.reduce_once(ticker)?;
        Ok(matrix.take_needed(chosen) && chosen.len() < limit)
    }

    /// Returns the covers that have one more column, and keeps those that lack it. That column is
    /// cheap, and the rows with the fewest other columns depend on it.
    fn split_off(&mut self) -> Self {
        let (mut scores, mut costs) =
            (vec![0.0; self.matrix.names.len()], vec![1.0; self.matrix.names.len()]);
        for (row, price) in self.matrix.rows.iter().zip(&self.matrix.prices) {
            let weight = (price + 0.1) / (row.len() - 1) as f64;
            for &column in row {
                scores[column as usize] += weight;
                costs[column as usize] -= price;
            }
        }
        let merit = |column: usize| {
            scores[column] / (0..5).map(|_| 1.0 + f64::max(costs[column], 0.0)).product::<f64>()
        };
        let best = (0..scores.len()).max_by(|&one, &other| merit(one).total_cmp(&merit(other)));
        let is_picked = Vec::from_iter((0..scores.len()).map(|column| Some(column) == best));
        let mut with = self.clone();
        with.matrix.take(&is_picked, &mut with.chosen);
        self.matrix.discard(&is_picked);
        with
    }
}

fn smallest_of_parts(
    mut parts: Vec<Matrix>,
    limit: usize,
    nodes: &mut u64,
    ticker: &mut Ticker,
) -> Result<Option<Vec<u32>>, Stopped> {
    let mut bounds = Vec::new();
    for part in &mut parts {
        bounds.push(bound::lagrangian(part, limit, QUICK, ticker)?.columns());
    }
    let (mut cover, mut owed) = (Vec::new(), bounds.iter().sum::<usize>());
    for (part, bound) in parts.into_iter().zip(bounds) {
        if cover.len() + owed >= limit {
            return Ok(None);
        }
        owed -= bound;
        let found = Branch::of(part).smallest(limit - cover.len() - owed, nodes, ticker)?;
        let Some(found) = found else { return Ok(None) };
        cover.extend(found);
    }
    Ok(Some(cover))
}
