//! Tells our kinds of file apart, by asking the parser of each.

use super::{Identity, Unsent, link};
use crate::{
    PieceList, Position, Session, Stack, Step,
    bot::Weights,
    rules::Mode,
    store::Limit,
    study::Diagram,
    text::{Error, ErrorKind, ron_file},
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
    Progress,
    Bindings,
    Settings,
    Theme,
    Records,
    Gallery,
    SavedGame,
    Backup,
    Diagram,
    /// One of ours, or a fumen.
    Link,
    Training,
    Identity,
    Unsent,
    Seats,
}

impl Kind {
    const PLAIN: [Self; 3] = [Self::Pieces, Self::Board, Self::Script];
    /// Where several know all of a file's fields, the first is taken.
    const RON: [Self; 17] = {
        use Kind::*;
        [
            Settings, Bindings, Mode, Replay, Position, Weights, Progress, Theme, Records,
            SavedGame, Backup, Gallery, Diagram, Training, Identity, Unsent, Seats,
        ]
    };

    /// The kind whose parser takes the text, or else the most of it, so that a mistake is told in the right terms.
    pub(crate) fn of(text: &str) -> Result<Self, Error> {
        let kind = match ron_file::is_ron(text) {
            true => Self::of_ron(text),
            false if Self::is_link(text) => Self::Link,
            false => Self::of_lines(text),
        };
        kind.limit().check(text.len() as u64)?;
        Ok(kind)
    }

    /// Another file may have one in a comment.
    pub(crate) fn is_link(text: &str) -> bool {
        !ron_file::is_ron(text)
            && link::is_in(text)
            && Self::PLAIN.iter().all(|kind| kind.check(text).is_err())
    }

    fn of_ron(text: &str) -> Self {
        let fields = ron_file::top_fields(text);
        let is_known = |kind: Self, field: &str| {
            kind.check(&format!("({field}:")).is_err_and(|error| error.kind() == ErrorKind::Syntax)
        };
        first_best(Self::RON, |kind| {
            fields.iter().take(64).filter(|field| is_known(kind, field)).count()
        })
    }

    fn of_lines(text: &str) -> Self {
        // Rows of letters are a queue, unless they have gaps or garbage.
        if text.parse::<Stack>().is_ok_and(|stack| stack.lines().any(|row| row.contains('.'))) {
            return Self::Board;
        }
        let lines = Vec::from_iter(text.lines().filter(|line| !line.trim().is_empty()).take(200));
        let start = lines.join("\n");
        let takes = |kind: Self, text: &str| {
            kind.check(text).is_ok()
                && (kind != Self::Script || Step::numbered(text).next().is_some())
        };
        first_best(Self::PLAIN, |kind| match takes(kind, &start) {
            true => usize::MAX,
            false => lines.iter().filter(|line| takes(kind, line)).count(),
        })
    }

    /// Reads a file of this kind, and keeps only what is wrong with it.
    pub(crate) fn check(self, text: &str) -> Result<(), Error> {
        match self {
            Self::Pieces => text.parse::<PieceList>().map(drop),
            Self::Board => text.parse::<Stack>().map(drop),
            Self::Script => Step::numbered(text).try_for_each(|step| step.map(drop)),
            Self::Mode => text.parse::<Mode>().map(drop),
            Self::Position => text.parse::<Position>().map(drop),
            Self::Diagram => text.parse::<Diagram>().map(drop),
            Self::Link => link::read(text).map(drop),
            Self::Replay => text.parse().and_then(Session::watch).map(drop),
            Self::Weights => text.parse::<Weights>().map(drop),
            Self::Identity => text.parse::<Identity>().map(drop),
            Self::Unsent => text.parse::<Unsent>().map(drop),
            #[cfg(not(target_arch = "wasm32"))]
            Self::Progress => crate::cli::check_progress(text),
            #[cfg(feature = "app")]
            Self::Bindings
            | Self::Settings
            | Self::Theme
            | Self::Records
            | Self::Gallery
            | Self::Training
            | Self::Seats
            | Self::SavedGame
            | Self::Backup => check_profile_file(self, text),
            #[cfg(any(target_arch = "wasm32", not(feature = "app")))]
            _ => Err(Error::new("this build cannot read that kind of file")),
        }
    }

    fn limit(self) -> Limit {
        match self {
            Self::Pieces
            | Self::Script
            | Self::Replay
            | Self::Records
            | Self::SavedGame
            | Self::Progress
            | Self::Unsent
            | Self::Backup => Limit::Large,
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
            Self::Progress => "progress file",
            Self::Backup => "file of exported data",
            Self::Theme => "theme",
            Self::Records => "records file",
            Self::Gallery => "gallery",
            Self::Diagram => "diagram",
            Self::Link => "fumen or link",
            Self::Training => "training file",
            Self::SavedGame => "saved game",
            Self::Seats => "seats file",
            Self::Identity => "identity file",
            Self::Unsent => "unsent ranked game",
        }
    }
}

fn first_best<const N: usize>(kinds: [Kind; N], score: impl Fn(Kind) -> usize) -> Kind {
    kinds.into_iter().rev().max_by_key(|&kind| score(kind)).unwrap_or(kinds[0])
}

#[cfg(feature = "app")]
fn check_profile_file(kind: Kind, text: &str) -> Result<(), Error> {
    use super::{
        Backup, Bindings, Gallery, Records, SavedGame, Seats, Settings, ThemeFile, Training,
    };
    match kind {
        Kind::Bindings => text.parse::<Bindings>().map(drop),
        Kind::Theme => text.parse::<ThemeFile>().map(drop),
        Kind::Records => text.parse::<Records>().map(drop),
        Kind::Gallery => text.parse::<Gallery>().map(drop),
        Kind::Training => text.parse::<Training>().map(drop),
        Kind::Seats => text.parse::<Seats>().map(drop),
        Kind::Backup => text.parse::<Backup>().map(drop),
        Kind::SavedGame => text.parse::<SavedGame>().map(drop),
        _ => text.parse::<Settings>().map(drop),
    }
}
