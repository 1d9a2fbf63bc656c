//! Branch and bound: a cover either has a column or does not.

use super::{
    bound::{self, Bound, QUICK, rules_out},
    matrix::Matrix,
};
use crate::study::ticker::{Stopped, Ticker};

/// The smallest cover, if it has fewer than `limit` columns. It is over its limit after `nodes`.
pub(super) fn smallest(
    mut matrix: Matrix,
    mut limit: usize,
    nodes: &mut u64,
    ticker: &mut Ticker,
) -> Result<Option<Vec<u32>>, Stopped> {
    let (mut best, mut chosen) = (None, Vec::new());
    loop {
        *nodes = nodes.checked_sub(1).ok_or(Stopped::OverLimit)?;
        if !matrix.reduce(&mut chosen, ticker)? || chosen.len() >= limit {
            return Ok(best);
        }
        let (room, mut parts) = (limit - chosen.len(), matrix.parts());
        let Some(only) = parts.pop() else { return Ok(Some(chosen)) };
        if !parts.is_empty() {
            parts.push(only);
            let rest = smallest_of_parts(parts, room, nodes, ticker)?;
            return Ok(rest.map(|rest| [chosen, rest].concat()).or(best));
        }
        matrix = only;
        let Bound { value, reduced_costs } = bound::lagrangian(&mut matrix, room, QUICK, ticker)?;
        if rules_out(value, room) {
            return Ok(best);
        }
        // A column is settled if the bound would rule out the other choice.
        let settled = |sign: f64| {
            Vec::from_iter(reduced_costs.iter().map(|cost| rules_out(value + sign * cost, room)))
        };
        let (is_useless, is_needed) = (settled(1.0), settled(-1.0));
        if is_useless.contains(&true) || is_needed.contains(&true) {
            matrix.discard(&is_useless);
            matrix.take(&is_needed, &mut chosen);
            continue;
        }
        let (is_picked, mut with, mut cover) = (pick(&matrix), matrix.clone(), chosen.clone());
        with.take(&is_picked, &mut cover);
        if let Some(rest) = smallest(with, room - 1, nodes, ticker)? {
            cover.extend(rest);
            (limit, best) = (cover.len(), Some(cover));
        }
        matrix.discard(&is_picked);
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
        let Some(found) = smallest(part, limit - cover.len() - owed, nodes, ticker)? else {
            return Ok(None);
        };
        cover.extend(found);
    }
    Ok(Some(cover))
}

/// Marks the column to branch on: the one that the rows with the fewest other columns depend on.
fn pick(matrix: &Matrix) -> Vec<bool> {
    let mut scores = vec![0.0; matrix.names.len()];
    for (row, price) in matrix.rows.iter().zip(&matrix.prices) {
        let weight = (price + 0.02) / (row.len() - 1) as f64;
        row.iter().for_each(|&column| scores[column as usize] += weight);
    }
    let best = (0..scores.len()).max_by(|&one, &other| scores[one].total_cmp(&scores[other]));
    (0..scores.len()).map(|column| Some(column) == best).collect()
}
