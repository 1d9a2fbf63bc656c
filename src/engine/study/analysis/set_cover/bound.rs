//! A lower bound on the size of a cover, by Lagrangian relaxation.
//!
//! Give each row a price. A column's reduced cost is 1 less the prices of its rows. No cover is
//! smaller than the sum of all prices and all negative reduced costs, whatever the prices are.

use super::matrix::Matrix;
use crate::study::ticker::{Stopped, Ticker};

/// How many times the prices are adjusted, from scratch and from those of a similar problem.
pub(super) const THOROUGH: u32 = 1000;
pub(super) const QUICK: u32 = 60;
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
    let mut costs = vec![1.0; matrix.names.len()];
    let mut best = Bound { value: 0.0, reduced_costs: costs.clone() };
    let (mut pace, mut stalls) = (1.0, 0);
    for _ in 0..steps {
        ticker.tick()?;
        costs.fill(1.0);
        for (row, price) in matrix.rows.iter().zip(&prices).filter(|(_, price)| **price > 0.0) {
            row.iter().for_each(|&column| costs[column as usize] -= price);
        }
        let value =
            prices.iter().sum::<f64>() + costs.iter().map(|cost| cost.min(0.0)).sum::<f64>();
        if value > best.value {
            (best.value, stalls) = (value, 0);
            best.reduced_costs.copy_from_slice(&costs);
            matrix.prices.copy_from_slice(&prices);
        } else if stalls == steps / 30 + 4 {
            (pace, stalls) = (pace / 2.0, 0);
        } else {
            stalls += 1;
        }
        let mut length = 0.0;
        for ((row, &price), direction) in matrix.rows.iter().zip(&prices).zip(&mut direction) {
            let covers = row.iter().filter(|&&column| costs[column as usize] < 0.0).count();
            // Keeping most of the last direction damps the zigzag.
            *direction = 0.7 * *direction + 0.3 * (1.0 - covers as f64);
            length += if price > 0.0 || *direction > 0.0 { *direction * *direction } else { 0.0 };
        }
        if rules_out(best.value, limit) || length < MARGIN {
            break;
        }
        let target = (limit as f64).min(best.value * 1.05 + 1.0);
        let step = 0.3 * pace * (target - value) / length;
        prices
            .iter_mut()
            .zip(&direction)
            .for_each(|(price, by)| *price = (*price + step * by).max(0.0));
    }
    Ok(best)
}
