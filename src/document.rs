//! Tells our kinds of file apart by what they hold.

use crate::{
    store::Limit,
    text::{Error, content_lines, ron_file},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Kind {
    Pieces,
    Board,
    Script,
    Mode,
    Position,
    Replay,
    Weights,
    Bindings,
    Settings,
    Theme,
    Records,
    SavedGame,
}

impl Kind {
    /// Goes by the most of the text, so that a file with a mistake is still told what it is.
    pub(crate) fn of(text: &str) -> Result<Self, Error> {
        let kind = if ron_file::is_ron(text) { Self::of_ron(text) } else { Self::of_lines(text) };
        kind.limit().check(text.len() as u64)?;
        Ok(kind)
    }

    fn of_ron(text: &str) -> Self {
        let telling_fields: [(Self, &[&str]); 8] = [
            (Self::Replay, &["moves", "seed", "mode"]),
            (Self::SavedGame, &["replay"]),
            (Self::Position, &["width", "queue", "current"]),
            (Self::Records, &["games"]),
            (Self::Weights, &["weights"]),
            (Self::Bindings, &["layouts", "handling", "labels"]),
            (Self::Theme, &["background", "accent"]),
            (Self::Mode, &["name", "board", "pieces", "commands", "gravity"]),
        ];
        let fields = ron_file::top_fields(text);
        let found = telling_fields
            .iter()
            .find(|(_, telling)| fields.iter().any(|field| telling.contains(&field.as_str())));
        found.map_or(Self::Settings, |(kind, _)| *kind)
    }

    fn of_lines(text: &str) -> Self {
        let lines: Vec<&str> = content_lines(text, "//").map(|(_, line)| line).take(50).collect();
        let count = |test: &dyn Fn(&str) -> bool| lines.iter().filter(|line| test(line)).count();
        let rows = count(&|line| {
            line.len() >= 4 && line.chars().all(|c| ".#…".contains(c)) && line.contains(['.', '…'])
        });
        let commands = count(&|line| {
            line.split([' ', '\t', ',']).any(|word| word.parse::<crate::Step>().is_ok())
                && !line.starts_with('#')
        });
        let pieces = count(&|line| line.chars().count() == 1 || line.starts_with(['0', '1']));
        let best = [(rows, Self::Board), (commands, Self::Script), (pieces, Self::Pieces)]
            .into_iter()
            .max_by_key(|(count, _)| *count);
        best.map_or(Self::Pieces, |(_, kind)| kind)
    }

    fn limit(self) -> Limit {
        match self {
            Self::Pieces | Self::Script | Self::Replay | Self::Records | Self::SavedGame => {
                Limit::Large
            }
            _ => Limit::Small,
        }
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Pieces => "piece file",
            Self::Board => "board",
            Self::Script => "command script",
            Self::Mode => "mode",
            Self::Position => "position",
            Self::Replay => "replay",
            Self::Weights => "weights file",
            Self::Bindings => "bindings file",
            Self::Settings => "settings file",
            Self::Theme => "theme",
            Self::Records => "records file",
            Self::SavedGame => "saved game",
        }
    }
}
