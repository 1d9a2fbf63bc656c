//! Recognises what kind of file a text is, without parsing it.
//!
//! A RON file is known by its top-level field names, another game's JSON by its first names, and a
//! plain file by the shape of its lines. A file with a mistake is still recognised, so that the
//! right parser reports the mistake.

use super::link;
use crate::{
    Command, import,
    store::Limit,
    text::{Error, content_lines, ron_file, words},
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
    /// A Polyfall link or a fumen.
    Link,
    Training,
    Coaching,
    Identity,
    Unsent,
    Seats,
    /// A `.ttr` or `.ttrm` file.
    TetrioReplay,
    /// A `.ttc` file.
    TetrioSettings,
    /// It is recognised only so that it can be refused by name.
    JstrisReplay,
}

/// The top-level fields of each RON format, other than `version`. The earlier row wins a tie.
const RON_FIELDS: [(Kind, &str); 18] = [
    (
        Kind::Settings,
        "theme ghost colour_blind reduced_motion scale_percent volume_percent muted demo_speed \
         name server language music music_percent skin standard_colours piece_colours \
         touch_buttons buttons_upright buttons_sideways backdrop more_figures perfect_clear_chance",
    ),
    (Kind::Bindings, "layouts handling labels"),
    (
        Kind::Mode,
        "base name title summary keys board pieces deal mix difficulties previews appear rotation \
         kicks commands buffered gravity lines_per_level lock delays top_out scoring goal \
         ranked_by countdown_ms versus frame_rate stack turns spins entry handling levels grades \
         attack garbage endless ghost_below_level fade",
    ),
    (
        Kind::Replay,
        "mode difficulty seed level versus teams targeting race names pieces board position moves \
         logs keys",
    ),
    (
        Kind::Position,
        "width height hidden board current held has_held queue combo back_to_back chain waiting",
    ),
    (Kind::Weights, "weights look_ahead network"),
    (Kind::Progress, "run progress"),
    (
        Kind::Theme,
        "name background panel control line text quiet_text accent on_accent warning board \
         garbage pieces colour_blind_pieces",
    ),
    (Kind::Records, "games"),
    (Kind::SavedGame, "id assisted faults series seats ranked ghost replay"),
    (Kind::Backup, "files"),
    (Kind::Gallery, "found goals"),
    (Kind::Diagram, "mode rules difficulty level position queue comment task solution pages"),
    (Kind::Training, "solved built streak boards open editor fumen"),
    (Kind::Coaching, "player imported reviews cards skills workouts"),
    (Kind::Identity, "accounts"),
    (Kind::Unsent, "unsent replay"),
    (Kind::Seats, "servers"),
];

/// A long file is recognised by its first fields or lines.
const FIELDS_READ: usize = 64;
const LINES_READ: usize = 200;
const JSON_BYTES_READ: usize = 1 << 16;

impl Kind {
    /// The kind that the text looks most like. Fails if the text is too long for that kind.
    pub(crate) fn of(text: &str) -> Result<Self, Error> {
        let kind = match Self::of_another_game(text) {
            Some(kind) => kind,
            None if ron_file::is_ron(text) => Self::of_ron(text),
            None if Self::is_link(text) => Self::Link,
            None => Self::of_lines(text).0,
        };
        kind.limit().check(text.len() as u64)?;
        Ok(kind)
    }

    /// Whether the text is a link or a fumen, and not another file with one in a comment.
    pub(crate) fn is_link(text: &str) -> bool {
        !ron_file::is_ron(text) && link::is_in(text) && !Self::of_lines(text).1
    }

    fn of_another_game(text: &str) -> Option<Self> {
        if import::is_jstris_replay(text) {
            return Some(Self::JstrisReplay);
        }
        let json = text.trim_start().strip_prefix('{')?;
        let start = &json[..json.floor_char_boundary(JSON_BYTES_READ)];
        start.split('"').find_map(|name| match name {
            "replay" | "endcontext" | "events" | "gamemode" | "gametype" => {
                Some(Self::TetrioReplay)
            }
            "controls" | "handling" => Some(Self::TetrioSettings),
            _ => None,
        })
    }

    fn of_ron(text: &str) -> Self {
        let fields = ron_file::top_fields(text);
        most_likely(RON_FIELDS.map(|(kind, known)| {
            let is_known = |field: &&String| words(known).any(|name| name == *field);
            (kind, fields.iter().take(FIELDS_READ).filter(is_known).count())
        }))
    }

    /// The kind of plain file that most lines look like, and whether all of them do.
    fn of_lines(text: &str) -> (Self, bool) {
        let lines_without = |comment| {
            Vec::from_iter(content_lines(text, comment).map(|(_, line)| line).take(LINES_READ))
        };
        // `#` starts a comment in a piece file or a script, but can be garbage in a board.
        let (lines, mut board_lines) = (lines_without("#"), lines_without("//"));
        board_lines.retain(|line| board_row(line).is_some() || !line.starts_with('#'));
        let count_line = board_lines.first().is_some_and(|line| is_line_count(line));
        if count_line {
            // In a field file of solution-finder, only a row ten wide can start with `#`.
            board_lines.retain(|line| !line.starts_with('#') || line.len() == 10);
        }
        let rows = Vec::from_iter(board_lines.iter().filter_map(|line| board_row(line)));
        let board = rows.len() + usize::from(count_line);
        let pieces = lines.iter().filter(|line| words(line).all(is_piece)).count();
        let script = lines.iter().filter(|line| words(line).all(is_step)).count();

        let width = |row: &str| row.replace('…', "...").len();
        let is_rectangle = rows.iter().all(|row| width(row) == width(rows[0]));
        let is_board = board > 0 && board == board_lines.len() && is_rectangle;
        // Rows of letters alone are a queue of pieces, so a board with a gap is tested first.
        if is_board && rows.iter().any(|row| row.contains(['.', '_', '…'])) {
            (Self::Board, true)
        } else if pieces > 0 && pieces == lines.len() {
            (Self::Pieces, true)
        } else if script > 0 && script == lines.len() {
            (Self::Script, true)
        } else if is_board {
            (Self::Board, true)
        } else {
            let counts = [(Self::Pieces, pieces), (Self::Board, board), (Self::Script, script)];
            (most_likely(counts), false)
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
            | Self::Coaching
            | Self::TetrioReplay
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
            Self::Coaching => "coach file",
            Self::SavedGame => "saved game",
            Self::Seats => "seats file",
            Self::Identity => "identity file",
            Self::Unsent => "unsent ranked game",
            Self::TetrioReplay => "TETR.IO replay",
            Self::TetrioSettings => "TETR.IO settings file",
            Self::JstrisReplay => "Jstris replay",
        }
    }
}

/// The first kind with the highest count.
fn most_likely<const N: usize>(counts: [(Kind, usize); N]) -> Kind {
    counts.into_iter().rev().max_by_key(|&(_, count)| count).unwrap_or(counts[0]).0
}

/// The line without its comment, if it looks like a row of a board.
fn board_row(line: &str) -> Option<&str> {
    let (row, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let is_square = |mark: char| "._…#XIOTSZJL".contains(mark.to_ascii_uppercase());
    let ends_well = rest.is_empty() || rest.trim_start().starts_with('#');
    (row != "#" && row.chars().all(is_square) && ends_well).then_some(row)
}

/// Whether the line is the number of lines to clear, which starts a field file of solution-finder.
fn is_line_count(line: &str) -> bool {
    let number = line.split('#').next().unwrap_or(line).trim_end();
    (1..=2).contains(&number.len()) && number.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_piece(word: &str) -> bool {
    ["01", "IOTSZJL", "iotszjl"].iter().any(|marks| word.chars().all(|mark| marks.contains(mark)))
}

fn is_step(word: &str) -> bool {
    let name = word.split(':').next().unwrap_or(word);
    let commands = Command::SPELLINGS.iter().map(|(_, name, _)| *name);
    commands.chain(["wait", "difficulty"]).any(|known| known.eq_ignore_ascii_case(name))
}

#[cfg(test)]
mod tests;
