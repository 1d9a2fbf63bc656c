//! Finds a rank without counting every player ahead of it.
//!
//! `tallies` is a radix tree over a board's sort keys. Each node counts the keys with one prefix, so a
//! rank is the sum of under 64 nodes on each of 8 levels, however many players there are.

use super::{Board, Connection, row::Parameter};
use crate::{Ranking, protocol::ApiResult};

const BITS: u64 = 6;
const LEVELS: u64 = 8;
const LAST_KEY: u64 = (1 << (BITS * LEVELS)) - 1;

/// Lower is better.
pub(super) fn sort_key(ranking: Ranking, value: u64) -> u64 {
    if ranking == Ranking::Time { value.min(LAST_KEY) } else { highest_first(value) }
}

/// Converts a value where higher is better to its sort key, or such a key back to its value.
pub(super) fn highest_first(value: u64) -> u64 {
    LAST_KEY.saturating_sub(value)
}

/// The nodes that count a key, from its leaf to the top.
fn nodes(key: u64) -> impl Iterator<Item = u64> {
    (0..LEVELS).map(move |level| level << (BITS * LEVELS) | key >> (BITS * level))
}

fn first_sibling(node: u64) -> u64 {
    node >> BITS << BITS
}

/// A query's parameters: the board's name, then the numbers.
fn parameters<'a>(board: &'a Board, numbers: &'a [u64]) -> Vec<&'a dyn Parameter> {
    let numbers = numbers.iter().map(|number| number as &dyn Parameter);
    [&board.0 as &dyn Parameter].into_iter().chain(numbers).collect()
}

impl Connection {
    pub(super) fn count_in(&mut self, board: &Board, key: u64) -> ApiResult<()> {
        let rows = Vec::from_iter((0..LEVELS).map(|level| format!("($1, ${}, 1)", level + 2)));
        let sql = format!(
            "INSERT INTO tallies VALUES {} ON CONFLICT (board, node) DO UPDATE SET tally = tallies.tally + 1",
            rows.join(", ")
        );
        self.run(&sql, &parameters(board, &Vec::from_iter(nodes(key))))
    }

    pub(super) fn count_out(&mut self, board: &Board, key: u64) -> ApiResult<()> {
        let list = Vec::from_iter((0..LEVELS).map(|level| format!("${}", level + 2))).join(", ");
        let (own, nodes) = (format!("board = $1 AND node IN ({list})"), Vec::from_iter(nodes(key)));
        let parameters = parameters(board, &nodes);
        self.run(&format!("UPDATE tallies SET tally = tally - 1 WHERE {own}"), &parameters)?;
        self.run(&format!("DELETE FROM tallies WHERE {own} AND tally = 0"), &parameters)
    }

    /// Sums the nodes in some ranges. `bounds` holds each range's start and exclusive end.
    fn sum(&mut self, board: &Board, bounds: &[u64]) -> ApiResult<u64> {
        let range = |first| {
            format!(
                "SELECT tally FROM tallies WHERE board = $1 AND node >= ${first} AND node < ${}",
                first + 1
            )
        };
        let ranges =
            Vec::from_iter((2..2 + bounds.len()).step_by(2).map(range)).join(" UNION ALL ");
        let sql =
            format!("SELECT CAST(COALESCE(SUM(tally), 0) AS BIGINT) FROM ({ranges}) AS ahead");
        self.number(&sql, &parameters(board, bounds))
    }

    /// Equal keys share a rank.
    pub(super) fn rank(&mut self, board: &Board, key: u64) -> ApiResult<u64> {
        let bounds = Vec::from_iter(nodes(key).flat_map(|node| [first_sibling(node), node]));
        Ok(1 + self.sum(board, &bounds)?)
    }

    pub(super) fn players_on(&mut self, board: &Board) -> ApiResult<u64> {
        let first = (LEVELS - 1) << (BITS * LEVELS);
        self.sum(board, &[first, first + (1 << BITS)])
    }
}
