//! The rows of garbage that a clear is worth.

use serde::{Deserialize, Serialize};

use super::{Clear, check::check_count, scoring::entry};
use crate::{
    board::Spin,
    text::ron_file::{FieldError, check_range},
};

/// The most rows that can wait on the receiving side, so a larger attack would be pointless.
const MAX_PART: f64 = 4096.0;

/// The rows that one lock sends: three parts of a surge, the clear itself, and a perfect clear
/// bonus. Each part gets its own gap column.
pub(crate) type AttackParts = [u32; 5];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Attack {
    /// The rows sent for clearing 1, 2, … rows. Past its end, a list grows by its last step.
    pub rows: Vec<u32>,
    pub(super) spin: Vec<u32>,
    pub(super) mini: Vec<u32>,
    pub(super) back_to_back: BackToBack,
    pub(super) combo: Combo,
    pub(super) empty_board: EmptyBoard,
    pub empty_board_is_back_to_back: bool,
    /// A back-to-back chain of at least this length is sent as a surge when it breaks.
    pub(super) surge_from: Option<u16>,
    /// Extra rows for a four-row clear or a spin that removes garbage.
    pub garbage_bonus: u32,
    /// During this many first pieces, an attack cancels double if at least as many rows are waiting
    /// as have been sent.
    pub opener_pieces: u32,
    pub(super) growth: Option<Growth>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum BackToBack {
    /// The bonus for a chain of length 1, 2, ….
    List(Vec<u32>),
    /// The bonus grows with the logarithm of the chain's length.
    Chain,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(super) enum Combo {
    /// The bonus for the first, second, … clear of a combo.
    List(Vec<u32>),
    Multiplier {
        percent: u32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum EmptyBoard {
    /// Replaces the usual attack for that number of rows.
    Counts(u32),
    Adds(u32),
}

/// A multiplier on all attacks, which starts at 1 and grows with time.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Growth {
    pub(super) each_second: f64,
    pub(super) from_seconds: u32,
}

impl Default for Attack {
    fn default() -> Self {
        Self {
            rows: vec![0, 1, 2, 4, 5],
            spin: vec![2, 4],
            mini: vec![0, 1, 2, 4, 5],
            back_to_back: BackToBack::List(vec![1]),
            combo: Combo::List(vec![0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5]),
            empty_board: EmptyBoard::Counts(10),
            empty_board_is_back_to_back: false,
            surge_from: None,
            garbage_bonus: 0,
            opener_pieces: 0,
            growth: None,
        }
    }
}

impl Attack {
    /// Whether the length of a chain matters, and not only that there is one.
    pub(crate) fn counts_chains(&self) -> bool {
        self.surge_from.is_some()
            || !matches!(&self.back_to_back, BackToBack::List(list) if list.len() < 2)
    }

    /// The attack of a clear without any bonus.
    pub(crate) fn for_rows(&self, rows: u32) -> u32 {
        continued(&self.rows, rows)
    }

    /// Whether a chain of this length is sent when it breaks.
    pub(crate) fn surges(&self, chain: u16) -> bool {
        self.surge_from.is_some_and(|least| chain >= least)
    }

    /// The attack of a clear at `now_ms`. `dug` is whether the clear removed garbage.
    pub(crate) fn parts(&self, clear: &Clear, dug: bool, now_ms: u64) -> AttackParts {
        let factor = self.growth.map_or(1.0, |Growth { each_second, from_seconds }| {
            1.0 + each_second * now_ms.saturating_sub(u64::from(from_seconds) * 1000) as f64 / 1e3
        });
        let grown = |rows: f64| (rows * factor).min(MAX_PART) as u32;
        let surge =
            if self.surges(clear.broken_chain) { grown(clear.broken_chain.into()) } else { 0 };
        let is_rewarded = dug && (clear.rows >= 4 || clear.spin.is_some());
        let perfect_clear_bonus = match self.empty_board {
            EmptyBoard::Adds(rows) if clear.perfect_clear => grown(rows.into()),
            _ => 0,
        };
        let third = (surge + 1) / 3;
        let own = grown(self.unrounded(clear)) + if is_rewarded { self.garbage_bonus } else { 0 };
        [third, third, surge - 2 * third, own, perfect_clear_bonus]
    }

    fn unrounded(&self, clear: &Clear) -> f64 {
        let base = match (self.empty_board, clear.spin) {
            (EmptyBoard::Counts(rows), _) if clear.perfect_clear => rows,
            (_, Some(Spin::Full)) => continued(&self.spin, clear.rows),
            (_, Some(Spin::Mini)) => continued(&self.mini, clear.rows),
            (_, None) => self.for_rows(clear.rows),
        };
        let bonus = match (&self.back_to_back, clear.chain) {
            (_, 0) => 0.0,
            (BackToBack::List(list), chain) => entry(list, u32::from(chain) - 1).into(),
            (BackToBack::Chain, 1) => 1.0,
            (BackToBack::Chain, chain) => {
                let log = ln(1.0 + 0.8 * f64::from(chain));
                1.0 + log.floor() + (1.0 + log.fract()) / 3.0
            }
        };
        let (rows, combo) = (f64::from(base) + bonus, f64::from(clear.combo));
        match self.combo {
            Combo::List(ref list) => rows + f64::from(entry(list, clear.combo)),
            Combo::Multiplier { percent } => {
                let multiplied = rows * (100.0 + f64::from(percent) * combo) / 100.0;
                // The logarithm makes a long combo of single rows worth something.
                if clear.combo < 2 { multiplied } else { multiplied.max(ln(1.0 + 1.25 * combo)) }
            }
        }
    }

    pub(super) fn check(&self) -> Result<(), FieldError> {
        let check_list = |path: &str, list: &[u32]| {
            check_count(path, list.len(), 1..=100)?;
            let check = |(at, &rows)| check_range(&format!("{path}.{at}"), rows, 0..=100);
            list.iter().enumerate().try_for_each(check)
        };
        check_list("rows", &self.rows)?;
        check_list("spin", &self.spin)?;
        check_list("mini", &self.mini)?;
        if let BackToBack::List(list) = &self.back_to_back {
            check_list("back_to_back.0", list)?;
        }
        match &self.combo {
            Combo::List(list) => check_list("combo.0", list)?,
            Combo::Multiplier { percent } => check_range("combo.percent", *percent, 0..=1000)?,
        }
        let (EmptyBoard::Counts(rows) | EmptyBoard::Adds(rows)) = self.empty_board;
        check_range("empty_board", rows, 0..=100)?;
        check_range("surge_from", self.surge_from.unwrap_or(1), 1..=1000)?;
        check_range("garbage_bonus", self.garbage_bonus, 0..=100)?;
        check_range("growth.each_second", self.growth.map_or(0.0, |by| by.each_second), 0.0..=1.0)
    }
}

/// The entry for `rows`. Past its end, the list keeps growing by its last step.
fn continued(list: &[u32], rows: u32) -> u32 {
    let step = if let [.., before, last] = list { last.saturating_sub(*before) } else { 0 };
    entry(list, rows - 1) + step * rows.saturating_sub(list.len() as u32)
}

/// The natural logarithm of `x >= 1`. It uses a series because `f64::ln` differs between platforms.
fn ln(x: f64) -> f64 {
    let halvings = (x as u64).ilog2();
    let rest = x / (1_u64 << halvings) as f64;
    let z = (rest - 1.0) / (rest + 1.0);
    let series = (0..14).rev().fold(0.0, |sum, n| sum * z * z + 1.0 / f64::from(2 * n + 1));
    f64::from(halvings) * std::f64::consts::LN_2 + 2.0 * z * series
}
