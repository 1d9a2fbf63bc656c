use std::sync::LazyLock;

use serde::Deserialize;

use super::{Choice, SearchBot, View};
use crate::{
    board::Placement,
    text::{Error, ron_file},
};

/// How well a built-in opponent plays, from `config/bots/strengths.ron`.
#[derive(Debug, PartialEq, Deserialize)]
pub(crate) struct Strength {
    pub name: String,
    previews: Option<usize>,
    pub nodes: Option<u64>,
    slip_every: Option<u64>,
    pub piece_ms: u64,
    pub command_ms: u64,
}

#[derive(Deserialize)]
struct StrengthsFile {
    strengths: Vec<Strength>,
}

impl Strength {
    /// Weakest first.
    pub(crate) fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Strength>> = LazyLock::new(|| {
            let text = include_str!("../../config/bots/strengths.ron");
            ron_file::read(text, 1, |file: StrengthsFile| Ok(file.strengths))
                .expect("the built-in strengths are tested")
        });
        &ALL
    }

    pub(crate) fn best() -> &'static Self {
        &Self::all()[Self::all().len() - 1]
    }

    pub(crate) fn named(name: &str) -> Result<&'static Self, Error> {
        let names =
            Self::all().iter().map(|strength| strength.name.as_str()).chain(["tbp:COMMAND"]);
        Self::all()
            .iter()
            .find(|strength| strength.name.eq_ignore_ascii_case(name))
            .ok_or_else(|| Error::unknown("bot", name, names))
    }

    pub(crate) fn bot(&self) -> SearchBot {
        self.nodes.into_iter().fold(SearchBot::new(), SearchBot::with_nodes)
    }

    /// What it sees of a view.
    pub(crate) fn narrow<'a>(&self, view: &View<'a>) -> View<'a> {
        view.with_previews(self.previews.unwrap_or(usize::MAX))
    }

    /// What it plays, having meant to play `choice`.
    pub(crate) fn fumble(&self, view: &View, choice: Choice) -> Choice {
        if !self.slip_every.is_some_and(|every| view.statistics().pieces.is_multiple_of(every)) {
            return choice;
        }
        let meant = choice.placement;
        let column = if meant.x > 0 { meant.x - 1 } else { 1 };
        let slipped = Placement::dropped(view.board(), meant.shape, column.into());
        Choice { placement: slipped.unwrap_or(meant), ..choice }
    }
}
