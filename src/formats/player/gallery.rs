//! What the player has collected in Super: the pieces that they have cleared a row with, and goals.

use std::{collections::BTreeSet, str::FromStr, sync::LazyLock};

use serde::{Deserialize, Serialize};

use crate::{
    Shape, polyominoes,
    text::{
        Error,
        ron_file::{self, FieldError, check_range},
    },
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Gallery {
    found: BTreeSet<Shape>,
    pub goals: [GoalProgress; 3],
}

/// How far the player is in one of the three lists of goals. The greater is further on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GoalProgress {
    pub done: u32,
    /// The count so far towards the next goal.
    pub count: u32,
    /// The count that it needs, if that was fitted to the player's speed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub target: Option<u32>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct GalleryFile {
    version: u32,
    found: Vec<String>,
    #[serde(default)]
    goals: [GoalProgress; 3],
}

impl Gallery {
    const VERSION: u32 = 2;

    /// Every piece that can be found, smallest first.
    pub fn pieces() -> &'static [Shape] {
        static PIECES: LazyLock<Vec<Shape>> =
            LazyLock::new(|| (4..=7).flat_map(polyominoes).collect());
        &PIECES
    }

    /// An example piece of this size. Each `variety` gives a different one.
    pub fn example(size: usize, variety: usize) -> Shape {
        let pieces = if size < 4 {
            polyominoes(size)
        } else {
            Vec::from_iter(Self::pieces().iter().copied().filter(|shape| shape.size() == size))
        };
        pieces[variety * 11 % pieces.len()]
    }

    pub fn len(&self) -> usize {
        self.found.len()
    }

    pub fn has(&self, piece: &Shape) -> bool {
        self.found.contains(piece)
    }

    /// Returns whether it is new here.
    pub fn add(&mut self, shape: Shape) -> bool {
        (4..=7).contains(&shape.size()) && self.found.insert(shape.flat())
    }

    pub fn merge(&mut self, other: Self) {
        self.found.extend(other.found);
        self.goals = std::array::from_fn(|list| self.goals[list].max(other.goals[list]));
    }

    pub fn to_ron(&self) -> String {
        ron_file::write(
            &GalleryFile {
                version: Self::VERSION,
                found: self.found.iter().map(Shape::shortest_encoding).collect(),
                goals: self.goals,
            },
            2,
        )
    }
}

impl FromStr for Gallery {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        ron_file::read(text, Self::VERSION, |file: GalleryFile| {
            check_range("version", file.version, 1..=Self::VERSION)?;
            let mut gallery = Self { goals: file.goals, ..Self::default() };
            for (index, piece) in file.found.iter().enumerate() {
                gallery.add(
                    piece
                        .trim()
                        .parse()
                        .map_err(|error| FieldError::at(format!("found.{index}"), error))?,
                );
            }
            Ok(gallery)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_piece_is_found_once_however_it_is_turned_and_all_281_are_kept() {
        let mut gallery = Gallery::default();
        for piece in Gallery::pieces() {
            assert!(gallery.add(piece.turned()) && !gallery.add(*piece) && gallery.has(piece));
        }
        assert!(!gallery.add(Gallery::example(3, 0)));
        assert_eq!((gallery.len(), gallery.to_ron().parse()), (281, Ok(gallery)));
    }
}
