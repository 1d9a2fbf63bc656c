//! A mode file as it is written. `docs/modes.md` is the reference.

use serde::{Deserialize, Serialize};

use super::{gravity::Gravity, scoring::Scoring};
use crate::command::Command;

/// Replays hold these too, so a default must never change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Rules {
    pub version: u32,
    pub name: String,
    #[serde(default)]
    pub title: Option<String>,
    #[serde(default)]
    pub summary: String,
    #[serde(default = "modern_keys")]
    pub keys: String,
    pub board: BoardSize,
    pub pieces: Vec<Group>,
    #[serde(default)]
    pub deal: RandomizerKind,
    #[serde(default)]
    pub mix: Vec<Stage>,
    #[serde(default = "only_normal")]
    pub difficulties: Vec<Difficulty>,
    #[serde(default = "one")]
    pub previews: u32,
    #[serde(default, rename = "appear")]
    pub spawn: Spawn,
    #[serde(default)]
    pub rotation: RotationSystem,
    #[serde(default)]
    pub kicks: Vec<(i8, i8)>,
    pub commands: Vec<Command>,
    #[serde(default)]
    pub buffered: bool,
    pub gravity: Gravity,
    #[serde(default)]
    pub lines_per_level: Option<u32>,
    #[serde(default)]
    pub lock: Locking,
    #[serde(default)]
    pub top_out: Vec<TopOut>,
    #[serde(default)]
    pub scoring: Scoring,
    #[serde(default)]
    pub goal: Option<Goal>,
    #[serde(default)]
    pub ranked_by: Ranking,
    #[serde(default)]
    pub countdown_ms: u32,
    #[serde(default)]
    pub versus: Exchange,
}

impl Rules {
    pub(crate) const VERSION: u32 = 1;
    pub(crate) const DEFAULT_DIFFICULTY: &str = "normal";

    pub(crate) fn allows(&self, command: Command) -> bool {
        match command {
            Command::Pause | Command::Difficulty(_) => true,
            Command::Redo => self.commands.contains(&Command::Undo),
            _ => self.commands.contains(&command),
        }
    }

    /// The weight of each group of pieces, or `None` where the mode gives none.
    pub(crate) fn weights(&self, difficulty: usize, level: u32) -> Option<&[u32]> {
        let stage = || {
            self.mix
                .iter()
                .rfind(|stage| stage.level <= level)
                .map(|stage| stage.weights.as_slice())
        };
        self.difficulties[difficulty].weights.as_deref().or_else(stage)
    }
}

fn one() -> u32 {
    1
}

fn modern_keys() -> String {
    "modern".into()
}

fn only_normal() -> Vec<Difficulty> {
    vec![Difficulty { name: Rules::DEFAULT_DIFFICULTY.into(), level: 1, weights: None }]
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct BoardSize {
    pub width: i32,
    pub height: i32,
    #[serde(default)]
    pub hidden: i32,
    #[serde(default)]
    pub garbage: i32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Group {
    Every(usize),
    Drawn(Vec<Vec<String>>),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum RandomizerKind {
    #[default]
    Random,
    Bag,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Stage {
    pub level: u32,
    pub weights: Vec<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Difficulty {
    pub name: String,
    #[serde(default = "one")]
    pub level: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub weights: Option<Vec<u32>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Spawn {
    #[default]
    Centred,
    PivotIn(i32),
    Above,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum RotationSystem {
    #[default]
    Boxed,
    Pivot,
    Srs,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub(crate) enum Locking {
    #[default]
    OnFall,
    Timer {
        ms: u32,
        resets: u32,
    },
    OnDrop,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum TopOut {
    TopRow,
    CannotFall,
    AboveBoard,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Goal {
    Lines(u32),
    Seconds(u32),
    Garbage,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Ranking {
    #[default]
    Score,
    Time,
    Lines,
    Pieces,
}

/// What passes to the other side in a versus game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Exchange {
    #[default]
    Rows,
    Attacks,
}
