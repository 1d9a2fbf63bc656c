//! Why one move is worse than another, as a fact about the two boards.

mod find;
mod outcome;
mod spins;

use std::fmt;

pub(super) use find::{Comparison, is_one_column_off};
pub(super) use outcome::place;
use serde::{Deserialize, Serialize};

use crate::piece::Shape;

/// A kind of mistake. Each is a fact that holds of the played move and not of the better one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MistakeKind {
    /// It covers more empty squares. The overhang of a spin does not count.
    CoversHole,
    /// It plays the T without a spin that clears, where the better move keeps the T.
    WastesT,
    /// Its clear ends back to back.
    BreaksBackToBack,
    /// It covers a well that is at least three rows deep.
    BlocksWell,
    /// The next piece then cannot be placed without covering a hole.
    NoPlaceForNext,
    /// The better move clears rows with a spin, or leaves such a spin for a coming T.
    MissedSpin,
    /// The better move cancels more of the waiting garbage.
    MissedCancel,
    /// The better move clears more rows of garbage.
    MissedDig,
    /// The better move is the same piece in the same orientation, one column over.
    Misdrop,
    /// The game ends at once, or this is its [turning point](super::Review::turning_point).
    TopsOut,
    /// The better move clears more rows.
    MissedClear,
    /// It leaves the stack higher.
    StacksHigh,
    /// The steps between neighbouring columns add up to more.
    RoughSurface,
}

impl MistakeKind {
    /// Every kind.
    pub const ALL: [Self; 13] = [
        Self::CoversHole,
        Self::WastesT,
        Self::BreaksBackToBack,
        Self::BlocksWell,
        Self::NoPlaceForNext,
        Self::MissedSpin,
        Self::MissedCancel,
        Self::MissedDig,
        Self::Misdrop,
        Self::TopsOut,
        Self::MissedClear,
        Self::StacksHigh,
        Self::RoughSurface,
    ];

    /// Its name in files and JSON, such as `covers_hole`.
    pub fn name(self) -> &'static str {
        match self {
            Self::CoversHole => "covers_hole",
            Self::WastesT => "wastes_t",
            Self::BreaksBackToBack => "breaks_back_to_back",
            Self::BlocksWell => "blocks_well",
            Self::NoPlaceForNext => "no_place_for_next",
            Self::MissedSpin => "missed_spin",
            Self::MissedCancel => "missed_cancel",
            Self::MissedDig => "missed_dig",
            Self::Misdrop => "misdrop",
            Self::TopsOut => "tops_out",
            Self::MissedClear => "missed_clear",
            Self::StacksHigh => "stacks_high",
            Self::RoughSurface => "rough_surface",
        }
    }

    /// The habit in English, such as `Covering holes`.
    pub fn title(self) -> &'static str {
        match self {
            Self::CoversHole => "Covering holes",
            Self::WastesT => "Wasting the T",
            Self::BreaksBackToBack => "Breaking back to back",
            Self::BlocksWell => "Blocking the well",
            Self::NoPlaceForNext => "Leaving no place for the next piece",
            Self::MissedSpin => "Missing spins",
            Self::MissedCancel => "Not cancelling garbage",
            Self::MissedDig => "Not digging",
            Self::Misdrop => "Misdrops",
            Self::TopsOut => "Topping out",
            Self::MissedClear => "Missing clears",
            Self::StacksHigh => "Stacking high",
            Self::RoughSurface => "Leaving a rough surface",
        }
    }
}

/// Why a move is worse than the better one. It displays as an English sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    /// The kind of mistake.
    pub kind: MistakeKind,
    /// The holes covered, the rows of the missed spin, the extra rows that the better move
    /// cancels, digs or clears, or how many rows higher the stack is. For other kinds it is 0.
    pub count: u32,
    /// The piece that has no place, for [`MistakeKind::NoPlaceForNext`].
    pub piece: Option<Shape>,
    /// The squares to mark beside the played move, as `(column, row)` on the board before it.
    pub played_marks: Vec<(i32, i32)>,
    /// The squares to mark beside the better move, on that same board.
    pub best_marks: Vec<(i32, i32)>,
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let count = self.count;
        let rows = if count == 1 { "row" } else { "rows" };
        match self.kind {
            MistakeKind::CoversHole if count == 1 => f.write_str("This covers a hole."),
            MistakeKind::CoversHole => write!(f, "This covers {count} holes."),
            MistakeKind::WastesT => f.write_str("This wastes the T, which could wait for a spin."),
            MistakeKind::BreaksBackToBack => f.write_str("This breaks back to back."),
            MistakeKind::BlocksWell => f.write_str("This blocks the well."),
            MistakeKind::NoPlaceForNext => match self.piece.and_then(|piece| piece.letter()) {
                Some(letter) => write!(f, "This leaves no place for the next {letter}."),
                None => f.write_str("This leaves no place for the next piece."),
            },
            MistakeKind::MissedSpin => write!(f, "This misses a spin that clears {count} {rows}."),
            MistakeKind::MissedCancel => {
                write!(f, "The better move cancels {count} more {rows} of garbage.")
            }
            MistakeKind::MissedDig => {
                write!(f, "The better move digs out {count} more {rows} of garbage.")
            }
            MistakeKind::Misdrop => f.write_str("This is a misdrop by one column."),
            MistakeKind::TopsOut => f.write_str("This leads to a top out that could be avoided."),
            MistakeKind::MissedClear => write!(f, "The better move clears {count} more {rows}."),
            MistakeKind::StacksHigh => write!(f, "This leaves the stack {count} {rows} higher."),
            MistakeKind::RoughSurface => f.write_str("This leaves a rougher surface."),
        }
    }
}
