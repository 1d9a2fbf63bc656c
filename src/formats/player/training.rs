//! What has been achieved in training, and the editor's boards.

use std::{
    collections::{BTreeMap, BTreeSet},
    str::FromStr,
};

use serde::{Deserialize, Serialize};

use crate::{
    sort,
    study::{Diagram, DiagramFile, Fumen},
    text::{
        Error, checksum,
        ron_file::{self, FieldError, check_range},
    },
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Training {
    /// The names of the puzzles that were solved, and of the openers that were built.
    pub solved: BTreeSet<String>,
    pub built: BTreeSet<String>,
    /// The most pieces in a row without a fault, in the finesse drill.
    pub streak: u32,
    /// The boards by their ids. Only those that the player has edited, and the open one, are written.
    pub boards: BTreeMap<u64, SavedBoard>,
    /// The id of the one that the editor showed last.
    pub open: Option<u64>,
}

/// One of the editor's boards, with all its pages.
#[derive(Clone, Debug, PartialEq)]
pub struct SavedBoard {
    pub id: u64,
    pub diagram: Diagram,
    /// When the player last changed it, in milliseconds since 1970. `None` if it was only opened.
    pub edited_at: Option<u64>,
}

impl SavedBoard {
    /// Whether it holds work of the player's, which nothing else may replace.
    fn is_own(&self) -> bool {
        self.edited_at.is_some() && !self.diagram.is_blank()
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct TrainingFile {
    version: u32,
    #[serde(default)]
    solved: BTreeSet<String>,
    #[serde(default)]
    built: BTreeSet<String>,
    #[serde(default)]
    streak: u32,
    #[serde(default)]
    boards: Vec<SavedBoardFile>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    open: Option<u64>,
    /// Version 1's only board, and the fumen and page that it came from.
    #[serde(default, skip_serializing)]
    editor: Option<DiagramFile>,
    #[serde(default, skip_serializing)]
    fumen: Option<(String, usize)>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedBoardFile {
    id: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    edited_at: Option<u64>,
    diagram: DiagramFile,
}

impl Training {
    const VERSION: u32 = 2;

    pub fn open_board(&self) -> Option<&SavedBoard> {
        self.boards.get(&self.open?)
    }

    /// The boards that the player has edited, the latest first.
    pub fn own_boards(&self) -> Vec<&SavedBoard> {
        let mut own = Vec::from_iter(self.boards.values().filter(|saved| saved.is_own()));
        sort::by_key(&mut own, |saved| std::cmp::Reverse(saved.edited_at));
        own
    }

    /// Takes in the other's achievements, and those of its boards that are not here.
    pub fn merge(&mut self, other: Self) {
        self.solved.extend(other.solved);
        self.built.extend(other.built);
        self.streak = self.streak.max(other.streak);
        self.open = self.open.or(other.open);
        for (id, saved) in other.boards {
            self.boards.entry(id).or_insert(saved);
        }
    }

    pub fn merged(mut self, other: Self) -> Self {
        self.merge(other);
        self
    }

    pub fn to_ron(&self) -> String {
        let is_kept = |saved: &&SavedBoard| saved.is_own() || self.open == Some(saved.id);
        let boards = self.boards.values().filter(is_kept).map(|saved| SavedBoardFile {
            id: saved.id,
            edited_at: saved.edited_at,
            diagram: DiagramFile::of(&saved.diagram),
        });
        let file = TrainingFile {
            version: Self::VERSION,
            solved: self.solved.clone(),
            built: self.built.clone(),
            streak: self.streak,
            boards: boards.collect(),
            open: self.open,
            editor: None,
            fumen: None,
        };
        ron_file::write(&file, 4)
    }

    fn checked(file: TrainingFile) -> Result<Self, FieldError> {
        check_range("version", file.version, 1..=Self::VERSION)?;
        let (mut boards, mut open) = (BTreeMap::new(), file.open);
        for (index, SavedBoardFile { id, edited_at, diagram }) in
            file.boards.into_iter().enumerate()
        {
            let within = |error: FieldError| error.within(&format!("boards.{index}.diagram"));
            boards.insert(
                id,
                SavedBoard { id, edited_at, diagram: diagram.check().map_err(within)? },
            );
        }
        if let Some(editor) = file.editor {
            let mut diagram = editor.check().map_err(|error| error.within("editor"))?;
            if let Some((text, page)) = file.fumen {
                let fumen: Fumen = text.parse().map_err(|error| FieldError::at("fumen", error))?;
                check_range("fumen", page, 0..=fumen.pages().len() - 1)?;
                diagram = diagram.placed_in(fumen, page);
            }
            let id = *open.insert(checksum(&diagram.to_string()));
            boards.insert(id, SavedBoard { id, diagram, edited_at: Some(0) });
        }
        Ok(Self { solved: file.solved, built: file.built, streak: file.streak, boards, open })
    }
}

impl FromStr for Training {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        ron_file::read(text, Self::VERSION, Self::checked)
    }
}
