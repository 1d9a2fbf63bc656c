//! What has been achieved in training, and the editor's boards.

use std::{
    collections::{BTreeMap, BTreeSet},
    str::FromStr,
};

use serde::{Deserialize, Serialize};

use super::{TRAINING, make_way};
use crate::{
    sort,
    store::Store,
    study::{Diagram, DiagramFile, Fumen},
    text::{
        Error, checksum,
        ron_file::{self, FieldError, check_range},
    },
};

#[derive(Clone, Debug, Default, PartialEq)]
pub(in crate::app) struct Training {
    /// The names of puzzles, and of openers.
    pub solved: BTreeSet<String>,
    pub built: BTreeSet<String>,
    /// The most pieces in a row without a fault, in the finesse drill.
    pub streak: u32,
    /// By their ids. Only the player's own and the open one are written.
    pub sketches: BTreeMap<u64, Sketch>,
    /// The id of the one that the editor showed last.
    pub open: Option<u64>,
}

/// One of the editor's boards, with all its pages.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::app) struct Sketch {
    pub id: u64,
    pub diagram: Diagram,
    /// When the player last changed it, in milliseconds since 1970. `None` if it was only opened.
    pub edited_at: Option<u64>,
}

impl Sketch {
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
    boards: Vec<SketchFile>,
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
struct SketchFile {
    id: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    edited_at: Option<u64>,
    diagram: DiagramFile,
}

impl Training {
    const VERSION: u32 = 2;

    pub(in crate::app) fn open_sketch(&self) -> Option<&Sketch> {
        self.sketches.get(&self.open?)
    }

    /// The latest first.
    pub(in crate::app) fn own_sketches(&self) -> Vec<&Sketch> {
        let mut own = Vec::from_iter(self.sketches.values().filter(|sketch| sketch.is_own()));
        sort::by_key(&mut own, |sketch| std::cmp::Reverse(sketch.edited_at));
        own
    }

    /// Takes in the other's achievements, and those of its boards that are not here.
    pub(super) fn merge(&mut self, other: Self) {
        self.solved.extend(other.solved);
        self.built.extend(other.built);
        self.streak = self.streak.max(other.streak);
        self.open = self.open.or(other.open);
        for (id, sketch) in other.sketches {
            self.sketches.entry(id).or_insert(sketch);
        }
    }

    /// Replaces the file by what `merge` makes of it.
    pub(super) fn rewrite(
        store: &Store,
        problems: &mut Vec<String>,
        merge: impl FnOnce(Self) -> Self,
    ) -> Result<(), Error> {
        store.exclusively(|| {
            let theirs = make_way(store, TRAINING, problems)?.unwrap_or_default();
            store.write(TRAINING, &merge(theirs).to_ron())
        })
    }

    pub(super) fn merged(mut self, other: Self) -> Self {
        self.merge(other);
        self
    }

    fn to_ron(&self) -> String {
        let is_kept = |sketch: &&Sketch| sketch.is_own() || self.open == Some(sketch.id);
        let boards = self.sketches.values().filter(is_kept).map(|sketch| SketchFile {
            id: sketch.id,
            edited_at: sketch.edited_at,
            diagram: DiagramFile::of(&sketch.diagram),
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
        let (mut sketches, mut open) = (BTreeMap::new(), file.open);
        for (index, SketchFile { id, edited_at, diagram }) in file.boards.into_iter().enumerate() {
            let within = |error: FieldError| error.within(&format!("boards.{index}.diagram"));
            sketches
                .insert(id, Sketch { id, edited_at, diagram: diagram.check().map_err(within)? });
        }
        if let Some(editor) = file.editor {
            let mut diagram = editor.check().map_err(|error| error.within("editor"))?;
            if let Some((text, page)) = file.fumen {
                let fumen: Fumen = text.parse().map_err(|error| FieldError::at("fumen", error))?;
                check_range("fumen", page, 0..=fumen.pages().len() - 1)?;
                diagram = diagram.placed_in(fumen, page);
            }
            let id = *open.insert(checksum(&diagram.to_string()));
            sketches.insert(id, Sketch { id, diagram, edited_at: Some(0) });
        }
        Ok(Self { solved: file.solved, built: file.built, streak: file.streak, sketches, open })
    }
}

impl FromStr for Training {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        ron_file::read(text, Self::VERSION, Self::checked)
    }
}
