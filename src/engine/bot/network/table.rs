use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{fits::SIZES, vector::CHANNELS};
use crate::{board::WIDEST, bot::hands::HandSpeed};

/// The size of [`Table::Heights`]. Any further column or row counts as the last.
pub(super) const HEIGHTS_COLUMNS: usize = 10;
pub(super) const HEIGHTS_ROWS: usize = 18;

/// A part of the network's weights. Their sizes and meanings are part of the weights format.
///
/// Those up to `Summits`, and those from `Fits` on, have an entry for each pattern that a board can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Table {
    /// A column's steps to its neighbours.
    Columns,
    /// The three steps around two neighbouring columns.
    Pairs,
    /// A level floor between two higher columns: its width, and their heights.
    Dips,
    /// A hole near the surface: its cover, and what is on each side of it.
    Holes,
    /// The top four squares of a column that has a hole among them, with its steps.
    Lids,
    /// How many holes a row has, and how many squares open to the sky.
    Rows,
    /// A row's distance from the floor or the top, where that is small.
    Levels,
    /// Which of the next four rows above a column have holes, with its steps.
    Prospects,
    /// A column near the top: where it stands, and how near it is.
    Summits,
    /// From a row's patterns to its state.
    FromPatterns,
    /// From the state of the row above.
    FromAbove,
    /// From the patterns of the whole board to the last layer.
    FromBoard,
    /// From the sum of the rows' states to the last layer.
    FromRows,
    LastBias,
    /// From the last layer to the value.
    LastValue,
    /// From the sum of the rows' states to the value.
    RowsValue,
    /// For each size, the share of its pieces that fit somewhere, and that fit in two places. This
    /// table and those after it came with version 3, and a network may lack them all.
    Fits,
    /// For each size, the share of its pieces whose lowest fit is in this row.
    LowestFits,
    /// The class of the [conditions](super::Conditions), for the whole board and for each row.
    States,
    /// A column's place and height. Hands do not reach as far to one side as to the other.
    Heights,
}

/// The number of unordered pairs of `kinds` things.
pub(super) const fn pairs(kinds: usize) -> usize {
    kinds * (kinds + 1) / 2
}

impl Table {
    pub(super) const ALL: [Self; 20] = {
        use Table::*;
        [
            Columns,
            Pairs,
            Dips,
            Holes,
            Lids,
            Rows,
            Levels,
            Prospects,
            Summits,
            FromPatterns,
            FromAbove,
            FromBoard,
            FromRows,
            LastBias,
            LastValue,
            RowsValue,
            Fits,
            LowestFits,
            States,
            Heights,
        ]
    };

    /// Where each table starts among all the vectors, and where the last ends.
    pub(super) const STARTS: [usize; Self::ALL.len() + 1] = {
        let (mut starts, mut table) = ([0; _], 0);
        while table < Self::ALL.len() {
            let (entries, span) = Self::ALL[table].size();
            starts[table + 1] = starts[table] + entries * span;
            table += 1;
        }
        starts
    };

    /// The number of entries, and the number of vectors in each: one for each row that the pattern
    /// touches.
    #[inline(always)]
    pub(super) const fn size(self) -> (usize, usize) {
        match self {
            Self::Columns => (pairs(12), 6),
            Self::Pairs => (pairs(8) * 7, 3),
            Self::Dips => (8 * pairs(4), 2),
            Self::Holes => (6 * pairs(4) * 4, 2),
            Self::Lids => (pairs(6) * 7, 3),
            Self::Rows => (5 * (WIDEST + 1), 1),
            Self::Levels => (16, 1),
            Self::Prospects => (pairs(6) * 16, 1),
            Self::Summits => (WIDEST / 2 * 15, 1),
            Self::FromPatterns | Self::FromAbove | Self::FromBoard | Self::FromRows => {
                (CHANNELS, 1)
            }
            Self::LastBias | Self::LastValue | Self::RowsValue => (1, 1),
            Self::Fits => (2 * SIZES.len(), 1),
            Self::LowestFits => (SIZES.len(), 1),
            Self::States => (2 * HandSpeed::CLASSES, 1),
            Self::Heights => (HEIGHTS_COLUMNS * HEIGHTS_ROWS, 1),
        }
    }

    #[inline(always)]
    pub(super) const fn start(self) -> usize {
        Self::STARTS[self as usize]
    }

    pub(super) fn range(self) -> Range<usize> {
        self.start()..Self::STARTS[self as usize + 1]
    }
}
