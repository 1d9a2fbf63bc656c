//! A mode file as it is written. `docs/modes.md` is the reference.

use serde::{Deserialize, Serialize};

use super::{gravity::Gravity, scoring::Scoring};
use crate::command::Command;

/// Declares each field once, for the flat file and for the part that it belongs to.
macro_rules! mode_file {
    (
        presentation { $($(#[$shown_as:meta])* $shown:ident: $shown_kind:ty,)* }
        rules { $($(#[$rule_as:meta])* $rule:ident: $rule_kind:ty,)* }
    ) => {
        /// How a mode is named, shown and worked. None of it changes a game.
        #[derive(Clone, Debug, Default, PartialEq)]
        pub(crate) struct Presentation {
            $(pub $shown: $shown_kind,)*
        }

        /// All that decides a game and its result.
        #[derive(Clone, Debug, PartialEq)]
        pub(crate) struct Rules {
            $(pub $rule: $rule_kind,)*
        }

        /// Replays hold these too, so a default must never change.
        #[derive(Serialize, Deserialize)]
        #[serde(deny_unknown_fields)]
        pub(crate) struct ModeFile {
            pub(super) version: u32,
            $($(#[$shown_as])* $shown: $shown_kind,)*
            $($(#[$rule_as])* $rule: $rule_kind,)*
        }

        impl ModeFile {
            pub(crate) const VERSION: u32 = 1;

            pub(super) fn split(self) -> (Presentation, Rules) {
                (Presentation { $($shown: self.$shown,)* }, Rules { $($rule: self.$rule,)* })
            }

            pub(super) fn join(presentation: Presentation, rules: Rules) -> Self {
                Self {
                    version: Self::VERSION,
                    $($shown: presentation.$shown,)*
                    $($rule: rules.$rule,)*
                }
            }
        }
    };
}

mode_file! {
    presentation {
        name: String,
        #[serde(default)]
        title: Option<String>,
        #[serde(default)]
        summary: String,
        #[serde(default = "modern_keys")]
        keys: String,
    }
    rules {
        board: BoardSize,
        pieces: Vec<Group>,
        #[serde(default, rename = "deal")]
        randomizer: RandomizerKind,
        #[serde(default)]
        mix: Vec<Stage>,
        #[serde(default = "only_normal")]
        difficulties: Vec<Difficulty>,
        #[serde(default = "one")]
        previews: u32,
        #[serde(default, rename = "appear")]
        spawn: Spawn,
        #[serde(default)]
        rotation: RotationSystem,
        #[serde(default)]
        kicks: Vec<(i8, i8)>,
        commands: Vec<Command>,
        #[serde(default)]
        buffered: bool,
        gravity: Gravity,
        #[serde(default)]
        lines_per_level: Option<u32>,
        #[serde(default)]
        lock: Locking,
        #[serde(default, skip_serializing_if = "Delays::are_zero")]
        delays: Delays,
        #[serde(default)]
        top_out: Vec<TopOut>,
        #[serde(default)]
        scoring: Scoring,
        #[serde(default)]
        goal: Option<Goal>,
        #[serde(default)]
        ranked_by: Ranking,
        #[serde(default)]
        countdown_ms: u32,
        #[serde(default)]
        versus: Exchange,
    }
}

impl Rules {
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

/// How the next piece is picked.
#[doc(alias = "deal")]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum RandomizerKind {
    /// Each piece is drawn afresh.
    #[default]
    Random,
    /// A bag of pieces is shuffled, and emptied before the next.
    #[doc(alias = "7-bag")]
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

/// How pieces turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum RotationSystem {
    /// In the smallest square box, pushed back inside the board.
    #[default]
    Boxed,
    /// About the square nearest the centre of mass.
    Pivot,
    /// The Super Rotation System, with its wall kicks.
    Srs,
}

/// The milliseconds without a piece after each lock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Delays {
    pub clear_ms: u32,
    pub spawn_ms: u32,
}

impl Delays {
    pub(crate) fn are_zero(&self) -> bool {
        *self == Self::default()
    }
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

/// What ends a game well.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Goal {
    /// Removing this many rows.
    Lines(u32),
    /// Lasting this long.
    Seconds(u32),
    /// Removing all the garbage.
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
