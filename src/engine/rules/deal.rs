//! How the next piece is picked.

use serde::{Deserialize, Serialize};

use super::check::check_count;
use crate::{
    piece::Shape,
    text::ron_file::{FieldError, check_range},
};

/// How the next piece is picked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum RandomizerKind {
    /// Each piece is drawn independently.
    #[default]
    Random,
    /// Pieces are drawn from a shuffled bag, which is refilled when it is empty.
    #[doc(alias = "7-bag")]
    Bag,
    /// A piece is redrawn, up to a limit, while it is one of the most recent pieces.
    History,
    /// A piece is redrawn once if it repeats the previous piece.
    Reroll,
}

/// A piece, written as its letter or in the 0/1 encoding.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct NamedPiece(pub Shape);

impl TryFrom<String> for NamedPiece {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse::<Shape>().map(|shape| Self(shape.flat())).map_err(|error| error.cause().into())
    }
}

impl From<NamedPiece> for String {
    fn from(named: NamedPiece) -> Self {
        named.0.shortest_encoding()
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum Deal {
    #[default]
    Random,
    Bag,
    History {
        remembers: usize,
        rolls: u32,
        /// The history at the start of a game.
        #[serde(default)]
        at_first: Vec<NamedPiece>,
        /// The pieces that a game may begin with.
        #[serde(default)]
        opens_with: Vec<NamedPiece>,
    },
    Reroll {
        /// For each piece, the number added to the reroll when it was the previous piece.
        #[serde(default)]
        offsets: Vec<u32>,
    },
}

impl Deal {
    pub(super) fn kind(&self) -> RandomizerKind {
        match self {
            Self::Random => RandomizerKind::Random,
            Self::Bag => RandomizerKind::Bag,
            Self::History { .. } => RandomizerKind::History,
            Self::Reroll { .. } => RandomizerKind::Reroll,
        }
    }

    pub(super) fn check(&self, groups: &[Vec<Shape>]) -> Result<(), FieldError> {
        let pieces = groups.iter().flatten();
        match self {
            Self::History { remembers, rolls, at_first, opens_with } => {
                check_range("deal.remembers", *remembers, 1..=32)?;
                check_range("deal.rolls", *rolls, 1..=32)?;
                for (name, list, most) in
                    [("at_first", at_first, *remembers), ("opens_with", opens_with, 32)]
                {
                    check_count(&format!("deal.{name}"), list.len(), 0..=most)?;
                    let is_foreign = |named: &NamedPiece| {
                        let orientations = named.0.orientations();
                        !pieces.clone().any(|shape| orientations.contains(shape))
                    };
                    if let Some(index) = list.iter().position(is_foreign) {
                        let cause =
                            format!("`{name}` has a piece that is not among the mode's `pieces`");
                        return Err(FieldError::new(format!("deal.{name}.{index}"), cause));
                    }
                }
                Ok(())
            }
            Self::Reroll { offsets } if !offsets.is_empty() => {
                let count = pieces.count();
                check_count("deal.offsets", offsets.len(), count..=count)
            }
            _ => Ok(()),
        }
    }
}
