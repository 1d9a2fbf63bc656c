//! What has been achieved in training, and what the editor last held.

use std::{collections::BTreeSet, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{TRAINING, make_way};
use crate::{
    store::Store,
    study::{Diagram, DiagramFile, Fumen},
    text::{
        Error,
        ron_file::{self, FieldError, check_range},
    },
};

/// Of a longer fumen only the open page is kept.
const LONGEST_FUMEN: usize = 1 << 16;

#[derive(Clone, Debug, Default, PartialEq)]
pub(in crate::app) struct Training {
    /// The names of puzzles, and of openers.
    pub solved: BTreeSet<String>,
    pub built: BTreeSet<String>,
    /// The most pieces in a row without a fault, in the finesse drill.
    pub streak: u32,
    pub sketch: Option<Sketch>,
}

/// All that an undo in the editor brings back.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::app) struct Sketch {
    pub diagram: Diagram,
    /// The fumen that it came from, and which page.
    pub pages: Option<(Fumen, usize)>,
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
    #[serde(default, skip_serializing_if = "Option::is_none")]
    editor: Option<DiagramFile>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    fumen: Option<(String, usize)>,
}

impl Training {
    const VERSION: u32 = 1;

    /// Takes in the other's achievements, and its sketch if there is none here.
    pub(super) fn merge(&mut self, other: Self) {
        self.solved.extend(other.solved);
        self.built.extend(other.built);
        self.streak = self.streak.max(other.streak);
        self.sketch = self.sketch.take().or(other.sketch);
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
        let pages = self.sketch.as_ref().and_then(|sketch| sketch.pages.as_ref());
        let fumen = pages.map(|(fumen, page)| (fumen.to_string(), *page));
        let file = TrainingFile {
            version: Self::VERSION,
            solved: self.solved.clone(),
            built: self.built.clone(),
            streak: self.streak,
            editor: self.sketch.as_ref().map(|sketch| DiagramFile::of(&sketch.diagram)),
            fumen: fumen.filter(|(text, _)| text.len() <= LONGEST_FUMEN),
        };
        ron_file::write(&file, 4)
    }
}

impl FromStr for Training {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        ron_file::read(text, Self::VERSION, |file: TrainingFile| {
            check_range("version", file.version, 1..=Self::VERSION)?;
            let read = |(text, page): (String, usize)| {
                let fumen: Fumen = text.parse().map_err(|error| FieldError::at("fumen", error))?;
                check_range("fumen", page, 0..=fumen.pages().len() - 1).map(|()| (fumen, page))
            };
            let pages = file.fumen.map(read).transpose()?;
            let diagram = file.editor.map(DiagramFile::check).transpose();
            let sketch = diagram
                .map_err(|error| error.within("editor"))?
                .map(|diagram| Sketch { diagram, pages });
            Ok(Self { solved: file.solved, built: file.built, streak: file.streak, sketch })
        })
    }
}
