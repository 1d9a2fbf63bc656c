//! A set cover problem, and the rules that shrink it without changing its answer.

use rustc_hash::FxHashMap;

use crate::{
    random::Random,
    study::{
        bits::Bits,
        ticker::{Stopped, Ticker},
    },
};

/// With more entries, the search would take too much memory.
pub(super) const MAX_ENTRIES: usize = 5_000_000;

#[derive(Clone, Default)]
pub(super) struct Matrix {
    /// The sorted columns that cover each row.
    pub rows: Vec<Vec<u32>>,
    /// Each row's Lagrange multiplier, from which the next bound starts.
    pub prices: Vec<f64>,
    /// The solution that each column stands for.
    pub names: Vec<u32>,
}

impl Matrix {
    /// Queues that the same solutions serve share a row.
    pub(super) fn of_sets(sets: &[Bits], ticker: &mut Ticker) -> Result<Self, Stopped> {
        // Such queues have the same sum of random numbers. If others ever did, the cover that results
        // would miss a queue, and be rejected.
        let (mut sums, mut random) =
            (vec![0_u64; sets.first().map_or(0, |set| 64 * set.0.len())], Random::new(0));
        for set in sets {
            ticker.check()?;
            let number = (0..4).fold(0, |number, _| number << 16 | random.below(1 << 16) as u64);
            set.iter().for_each(|queue| sums[queue] = sums[queue].wrapping_add(number));
        }
        let (mut known, mut row_of) = (FxHashMap::default(), vec![None; sums.len()]);
        for (queue, &sum) in sums.iter().enumerate().filter(|(_, sum)| **sum != 0) {
            let next = known.len() as u32;
            row_of[queue] = Some(*known.entry(sum).or_insert(next)).filter(|&row| row == next);
            if known.len() > MAX_ENTRIES / 4 {
                return Err(Stopped::OverLimit);
            }
        }
        let (mut rows, mut entries) = (vec![Vec::new(); known.len()], 0);
        for (set, column) in sets.iter().zip(0..) {
            ticker.check()?;
            for row in set.iter().filter_map(|queue| row_of[queue]) {
                rows[row as usize].push(column);
                entries += 1;
            }
            if entries > MAX_ENTRIES {
                return Err(Stopped::OverLimit);
            }
        }
        Ok(Self { prices: vec![0.0; rows.len()], rows, names: (0..sets.len() as u32).collect() })
    }

    /// The sorted rows that each column covers.
    pub(super) fn columns(&self) -> Vec<Vec<u32>> {
        let mut counts = vec![0; self.names.len()];
        self.rows.iter().flatten().for_each(|&column| counts[column as usize] += 1);
        let mut columns = Vec::from_iter(counts.into_iter().map(Vec::with_capacity));
        for (row, index) in self.rows.iter().zip(0..) {
            row.iter().for_each(|&column| columns[column as usize].push(index));
        }
        columns
    }

    fn remove_rows(&mut self, is_gone: &[bool]) {
        let (mut for_rows, mut for_prices) = (is_gone.iter(), is_gone.iter());
        self.rows.retain(|_| for_rows.next() == Some(&false));
        self.prices.retain(|_| for_prices.next() == Some(&false));
    }

    /// Chooses columns: their names join `chosen`, and the rows that they cover are removed.
    pub(super) fn take(&mut self, is_taken: &[bool], chosen: &mut Vec<u32>) {
        chosen.extend(self.names.iter().zip(is_taken).filter(|(_, is)| **is).map(|(name, _)| name));
        let is_covered = |row: &Vec<u32>| row.iter().any(|&column| is_taken[column as usize]);
        self.remove_rows(&Vec::from_iter(self.rows.iter().map(is_covered)));
    }

    pub(super) fn discard(&mut self, is_gone: &[bool]) {
        self.rows.iter_mut().for_each(|row| row.retain(|&column| !is_gone[column as usize]));
    }

    /// Takes each column that is a row's only one. Returns false if a row has none.
    pub(super) fn take_needed(&mut self, chosen: &mut Vec<u32>) -> bool {
        let mut is_needed = vec![false; self.names.len()];
        for row in &self.rows {
            match row[..] {
                [] => return false,
                [only] => is_needed[only as usize] = true,
                _ => {}
            }
        }
        if is_needed.contains(&true) {
            self.take(&is_needed, chosen);
        }
        true
    }

    /// Removes each column that another does better, and each row that is covered whenever another
    /// is. Returns whether there was any.
    pub(super) fn reduce_once(&mut self, ticker: &mut Ticker) -> Result<bool, Stopped> {
        let columns = self.columns();
        let is_worse = dominated(&columns, &self.rows, false, ticker)?;
        self.discard(&is_worse);
        let is_implied = dominated(&self.rows, &columns, true, ticker)?;
        self.remove_rows(&is_implied);
        Ok(is_worse.contains(&true) || is_implied.contains(&true))
    }

    /// Whether it has exactly one part.
    pub(super) fn is_connected(&self) -> bool {
        let Some(first) = self.rows.first() else { return false };
        let (mut is_reached, mut apart) =
            (vec![false; self.names.len()], Vec::from_iter(&self.rows));
        is_reached[first[0] as usize] = true;
        loop {
            let before = apart.len();
            apart.retain(|row| {
                let is_joined = row.iter().any(|&column| is_reached[column as usize]);
                row.iter()
                    .filter(|_| is_joined)
                    .for_each(|&column| is_reached[column as usize] = true);
                !is_joined
            });
            if apart.len() == before {
                return apart.is_empty();
            }
        }
    }

    /// Splits it into parts that share no column, the smallest first. Unused columns are dropped.
    pub(super) fn parts(mut self) -> Vec<Self> {
        let (columns, mut parts) = (self.columns(), Vec::new());
        let mut new_column = vec![None; columns.len()];
        for first in 0..self.rows.len() {
            let (mut part, mut open) = (Self::default(), vec![first as u32]);
            while let Some(index) = open.pop() {
                let mut row = std::mem::take(&mut self.rows[index as usize]);
                for column in &mut row {
                    *column = *new_column[*column as usize].get_or_insert_with(|| {
                        open.extend(&columns[*column as usize]);
                        part.names.push(self.names[*column as usize]);
                        part.names.len() as u32 - 1
                    });
                }
                if !row.is_empty() {
                    row.sort_unstable();
                    part.rows.push(row);
                    part.prices.push(self.prices[index as usize]);
                }
            }
            parts.extend((!part.rows.is_empty()).then_some(part));
        }
        parts.sort_by_key(|part| part.rows.len());
        parts
    }
}

/// Wherever one list contains another, marks the larger or else the smaller. Of equal lists, one is
/// left. `index` has the lists that each item is in.
fn dominated(
    lists: &[Vec<u32>],
    index: &[Vec<u32>],
    drops_larger: bool,
    ticker: &mut Ticker,
) -> Result<Vec<bool>, Stopped> {
    let digest = |list: &Vec<u32>| list.iter().fold(0_u128, |bits, item| bits | 1 << (item % 128));
    let (digests, mut is_gone) =
        (Vec::from_iter(lists.iter().map(digest)), vec![false; lists.len()]);
    for (small, list) in lists.iter().enumerate() {
        ticker.tick()?;
        let rarest = list.iter().map(|&item| &index[item as usize]).min_by_key(|lists| lists.len());
        for large in rarest.into_iter().flatten().map(|&large| large as usize) {
            if is_gone[small] {
                break;
            }
            if digests[small] & !digests[large] == 0 && large != small && !is_gone[large] {
                let mut rest = lists[large].iter();
                if list.iter().all(|item| rest.find(|&other| other >= item) == Some(item)) {
                    is_gone[if drops_larger { large } else { small }] = true;
                }
            }
        }
    }
    Ok(is_gone)
}
