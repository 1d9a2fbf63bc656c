//! A lower bound on the size of a cover, by Lagrangian relaxation.
//!
//! Give each row a price. A column's reduced cost is 1 less the prices of its rows. No cover is
//! smaller than the sum of all prices and all negative reduced costs, whatever the prices are.

use super::matrix::Matrix;
use crate::study::ticker::{Stopped, Ticker};

/// How many times the prices are adjusted, from scratch and from those of a similar problem.
pub(super) const THOROUGH: u32 = 1000;
pub(super) const QUICK: u32 = 100;
/// Keeping this much of the last direction damps the zigzag.
const MOMENTUM: f64 = 0.95;
/// Allows for rounding.
const MARGIN: f64 = 1e-6;

pub(super) struct Bound {
    pub value: f64,
    pub reduced_costs: Vec<f64>,
}

/// Whether a bound shows that no cover has fewer than `limit` columns.
pub(super) fn rules_out(value: f64, limit: usize) -> bool {
    value - MARGIN > limit as f64 - 1.0
}

impl Bound {
    pub(super) fn columns(&self) -> usize {
        (self.value - MARGIN).ceil() as usize
    }
}

/// Improves the prices by subgradient steps, until the bound rules out covers below `limit`.
pub(super) fn lagrangian(
    matrix: &mut Matrix,
    limit: usize,
    steps: u32,
    ticker: &mut Ticker,
) -> Result<Bound, Stopped> {
    let (mut prices, mut direction) = (matrix.prices.clone(), vec![0.0; matrix.rows.len()]);
    let (columns, mut costs) = (matrix.columns(), vec![1.0; matrix.names.len()]);
    let mut best = Bound { value: 0.0, reduced_costs: costs.clone() };
    // Most prices stay at 0, so only the other rows are visited.
    let mut priced = Vec::from_iter(0..prices.len());
    let (mut pace, mut stalls, mut earlier) = (1.0 - MOMENTUM, 0, 0.0);
    for step in 1..=steps {
        ticker.tick()?;
        costs.fill(1.0);
        let mut value = 0.0;
        for &row in &priced {
            value += prices[row];
            matrix.rows[row].iter().for_each(|&column| costs[column as usize] -= prices[row]);
        }
        value += costs.iter().map(|cost| cost.min(0.0)).sum::<f64>();
        if value > best.value {
            (best.value, stalls) = (value, 0);
            best.reduced_costs.copy_from_slice(&costs);
            matrix.prices.copy_from_slice(&prices);
        } else if stalls == steps / 30 + 4 {
            (pace, stalls) = (pace / 2.0, 0);
        } else {
            stalls += 1;
        }
        if steps == QUICK && step % 10 == 0 {
            // Branching is faster than a bound that creeps up from far below.
            let gain = best.value - std::mem::replace(&mut earlier, best.value);
            if !rules_out(best.value + 4.0 * gain, limit) {
                break;
            }
        }
        direction.iter_mut().for_each(|it| *it = MOMENTUM * *it + (1.0 - MOMENTUM));
        for (rows, _) in columns.iter().zip(&costs).filter(|(_, cost)| **cost < 0.0) {
            rows.iter().for_each(|&row| direction[row as usize] -= 1.0 - MOMENTUM);
        }
        list_moving(&prices, &direction, &mut priced);
        let length: f64 = priced.iter().map(|&row| direction[row] * direction[row]).sum();
        if rules_out(best.value, limit) || length < MARGIN {
            break;
        }
        let stride = pace * ((limit as f64).min(best.value * 1.05 + 1.0) - value) / length;
        priced
            .iter()
            .for_each(|&row| prices[row] = (prices[row] + stride * direction[row]).max(0.0));
    }
    Ok(best)
}

/// Lists the rows whose price is above 0 or rising, without a branch for each.
fn list_moving(prices: &[f64], direction: &[f64], rows: &mut Vec<usize>) {
    rows.resize(prices.len(), 0);
    let mut count = 0;
    for (row, (&price, &direction)) in prices.iter().zip(direction).enumerate() {
        rows[count] = row;
        count += usize::from((price > 0.0) | (direction > 0.0));
    }
    rows.truncate(count);
}
