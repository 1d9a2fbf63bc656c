//! A mode file as it is written. `docs/modes.md` is the reference.

use serde::{Deserialize, Serialize};

use super::{
    Attack, Clock, Deal, FixedHandling, Gravity, Locking, RotationSystem, Spawn,
    check::is_default,
    clock::FrameRate,
    garbage::GarbageRules,
    levels::{Grade, Levels},
    rotation::TurnTable,
    scoring::Scoring,
    spawn::SpawnRules,
    spin::Spins,
    timing::Delays,
};
use crate::command::Command;

/// Declares each field once, for both the flat file and the `Presentation` or `Rules` that holds
/// it.
macro_rules! mode_file {
    (
        presentation { $($(#[$shown_as:meta])* $shown:ident: $shown_kind:ty,)* }
        rules { $($(#[$rule_as:meta])* $rule:ident: $rule_kind:ty,)* }
        since_version_2 { $($later:ident: $later_kind:ty,)* }
    ) => {
        /// A mode's name, description and key layout. None of it affects a game.
        #[derive(Clone, Debug, Default, PartialEq)]
        pub(crate) struct Presentation {
            $(pub $shown: $shown_kind,)*
        }

        /// All that decides a game and its result.
        #[derive(Clone, Debug, PartialEq)]
        pub(crate) struct Rules {
            $(pub $rule: $rule_kind,)*
            $(pub $later: $later_kind,)*
        }

        /// A mode file. Replays contain one too, so a field's default must never change.
        #[derive(Debug, Serialize, Deserialize)]
        #[serde(deny_unknown_fields)]
        pub struct ModeFile {
            pub(crate) version: u32,
            /// The built-in mode that supplies the fields which the file leaves out.
            #[serde(default, skip_serializing)]
            pub(super) base: Option<String>,
            $($(#[$shown_as])* pub(super) $shown: $shown_kind,)*
            $($(#[$rule_as])* pub(super) $rule: $rule_kind,)*
            $(#[serde(default, skip_serializing_if = "is_default")] pub(super) $later: $later_kind,)*
        }

        impl ModeFile {
            pub(crate) const VERSION: u32 = 2;

            pub(super) fn split(self) -> (Presentation, Rules) {
                let rules = Rules { $($rule: self.$rule,)* $($later: self.$later,)* };
                (Presentation { $($shown: self.$shown,)* }, rules)
            }

            pub(super) fn join(presentation: Presentation, rules: Rules) -> Self {
                Self {
                    version: Self::VERSION,
                    base: None,
                    $($shown: presentation.$shown,)*
                    $($rule: rules.$rule,)*
                    $($later: rules.$later,)*
                }
            }
        }

        impl Rules {
            pub(crate) fn has_version_2_fields(&self) -> bool {
                $(!is_default(&self.$later))||*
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
        randomizer: Deal,
        #[serde(default)]
        mix: Vec<MixStep>,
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
    since_version_2 {
        frame_rate: Option<FrameRate>,
        stack: Vec<String>,
        turns: Vec<TurnTable>,
        spins: Option<Spins>,
        entry: SpawnRules,
        handling: Option<FixedHandling>,
        levels: Levels,
        grades: Vec<Grade>,
        attack: Attack,
        garbage: GarbageRules,
        endless: bool,
        ghost_below_level: Option<u32>,
        fade: Option<Fade>,
    }
}

impl Rules {
    pub(crate) const DEFAULT_DIFFICULTY: &str = "normal";

    #[inline]
    pub(crate) fn clock(&self) -> Clock {
        Clock(self.frame_rate)
    }

    pub(crate) fn allows(&self, command: Command) -> bool {
        match command {
            Command::Pause | Command::Difficulty(_) => true,
            Command::Redo => self.commands.contains(&Command::Undo),
            _ => self.commands.contains(&command),
        }
    }

    /// The weight of each group of pieces, or `None` where the mode gives none.
    pub(crate) fn weights(&self, difficulty: usize, level: u32) -> Option<&[u32]> {
        let step = || {
            self.mix.iter().rfind(|step| step.level <= level).map(|step| step.weights.as_slice())
        };
        self.difficulties[difficulty].weights.as_deref().or_else(step)
    }
}

fn one() -> u32 {
    1
}

fn modern_keys() -> String {
    "modern".into()
}

pub(super) fn only_normal() -> Vec<Difficulty> {
    vec![Difficulty { name: Rules::DEFAULT_DIFFICULTY.into(), level: None, weights: None }]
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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct MixStep {
    pub level: u32,
    pub weights: Vec<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Difficulty {
    pub name: String,
    /// Filled in on loading.
    #[serde(default)]
    pub level: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub weights: Option<Vec<u32>>,
}

/// A locked piece stays visible for `after_ms`, and then fades out during `over_ms`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Fade {
    pub after_ms: u32,
    pub over_ms: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum TopOut {
    TopRow,
    CannotFall,
    AboveBoard,
}

/// What a player must do to finish a game.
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
    /// Reaching this level.
    Level(u32),
}

/// The figure by which a mode's games are ranked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ranking {
    #[default]
    /// The highest score.
    Score,
    /// The shortest time to the goal.
    Time,
    /// The most rows cleared.
    Lines,
    /// The number of pieces locked.
    Pieces,
    /// The longest time.
    Survival,
    /// The longest combo.
    Combo,
}

impl Ranking {
    /// Whether the figure is in milliseconds.
    pub fn is_a_time(self) -> bool {
        matches!(self, Self::Time | Self::Survival)
    }
}

/// What a clear sends to the opponent in a versus game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Exchange {
    #[default]
    /// The cleared rows themselves.
    Rows,
    /// Rows of garbage, by the mode's attack table.
    Attacks,
}
