//! Commands, and scripts of them.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::text::{Error, ErrorKind, check_decoded, content_lines, quoted, words};

/// The only way to change a game, other than letting time pass.
///
/// A command that the mode lacks, or that is blocked, changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Command {
    /// One column left.
    Left,
    /// One column right.
    Right,
    /// A quarter turn clockwise.
    Cw,
    /// A quarter turn counter-clockwise.
    Ccw,
    /// A half turn.
    #[doc(alias = "180")]
    Flip,
    /// One row down.
    #[doc(alias = "soft drop")]
    Fall,
    /// Down as far as it goes, and lock.
    #[doc(alias = "hard drop")]
    Drop,
    /// Swap with the held piece.
    Hold,
    /// Pause, or resume.
    Pause,
    /// Go back to where the last locked piece's turn began.
    Undo,
    /// Take back an undo, if no piece has locked since.
    Redo,
    /// Change to this entry of [`Mode::difficulties`](crate::Mode::difficulties), from the next piece on.
    Difficulty(u8),
}

impl Command {
    /// Each command with its word in scripts and its letter in replays.
    pub const SPELLINGS: [(Self, &str, char); 11] = [
        (Self::Left, "left", 'l'),
        (Self::Right, "right", 'r'),
        (Self::Cw, "cw", 'c'),
        (Self::Ccw, "ccw", 'a'),
        (Self::Flip, "flip", 'x'),
        (Self::Fall, "fall", 'f'),
        (Self::Drop, "drop", 'd'),
        (Self::Hold, "hold", 'h'),
        (Self::Pause, "pause", 'p'),
        (Self::Undo, "undo", 'u'),
        (Self::Redo, "redo", 'y'),
    ];

    /// Whether it acts on the falling piece, unlike pause, undo or a change of difficulty.
    pub fn is_for_the_piece(self) -> bool {
        !matches!(self, Self::Pause | Self::Undo | Self::Redo | Self::Difficulty(_))
    }
}

/// A command, or time passing: one word of a script.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step {
    /// Send a command.
    Command(Command),
    /// Let this many milliseconds pass.
    Wait(u64),
}

impl Step {
    /// The longest that a script or a replay may last, in milliseconds: 100 hours.
    pub const LONGEST_GAME: u64 = 100 * 60 * 60 * 1000;
    /// The most commands that a script or a replay may hold.
    pub(crate) const MAX_COMMANDS: usize = 20_000_000;

    /// Reads a script: command words and `wait:MS` between white space, with `#` for comments.
    ///
    /// ```
    /// use polyfall::{Command, Step};
    /// assert_eq!(Step::script("left wait:50")?, [Step::Command(Command::Left), Step::Wait(50)]);
    /// # Ok::<(), polyfall::Error>(())
    /// ```
    ///
    /// # Errors
    /// On an unknown word, or if the script lasts over 100 hours or has over 20 million words.
    pub fn script(text: &str) -> Result<Vec<Self>, Error> {
        Self::numbered(text).map(|step| step.map(|(_, step)| step)).collect()
    }

    /// Parses a script lazily, giving each step with its line number.
    pub fn numbered(text: &str) -> impl Iterator<Item = Result<(usize, Self), Error>> {
        let words = content_lines(text, "#")
            .flat_map(|(line, content)| words(content).map(move |word| (line, word)));
        let mut waited = 0_u64;
        words.enumerate().map(move |(count, (line, word))| {
            let step = check_decoded(word).and_then(|()| word.parse());
            let step = step.map_err(|error| error.at_line(line))?;
            if let Self::Wait(ms) = step {
                waited = ms.saturating_add(waited);
            }
            if waited > Self::LONGEST_GAME || count == Self::MAX_COMMANDS {
                return Err(Self::too_long().at_line(line));
            }
            Ok((line, step))
        })
    }

    pub(crate) fn too_long() -> Error {
        ErrorKind::OverLimit.because("a game may last at most 100 hours and 20 million commands")
    }
}

impl FromStr for Step {
    type Err = Error;

    fn from_str(word: &str) -> Result<Self, Error> {
        if let Some((command, ..)) =
            Command::SPELLINGS.iter().find(|(_, name, _)| name.eq_ignore_ascii_case(word))
        {
            return Ok(Self::Command(*command));
        }
        let not_a_number = |what| {
            ErrorKind::Syntax.because(format!("{} needs {what} after the colon", quoted(word)))
        };
        match word.split_once(':') {
            Some((name, ms)) if name.eq_ignore_ascii_case("wait") => ms
                .parse()
                .map(Self::Wait)
                .map_err(|_| not_a_number("whole milliseconds, at most 100 hours,")),
            Some((name, index)) if name.eq_ignore_ascii_case("difficulty") => index
                .parse()
                .map(|index| Self::Command(Command::Difficulty(index)))
                .map_err(|_| not_a_number("the difficulty's position, from 0,")),
            _ => {
                let words = Command::SPELLINGS.map(|(_, name, _)| name);
                Err(Error::unknown("command", word, words.into_iter().chain(["wait:MS"])))
            }
        }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Wait(ms) => write!(f, "wait:{ms}"),
            Self::Command(Command::Difficulty(index)) => write!(f, "difficulty:{index}"),
            Self::Command(command) => {
                let spelling = Command::SPELLINGS.iter().find(|(known, ..)| known == command);
                f.write_str(spelling.map_or("", |(_, name, _)| name))
            }
        }
    }
}
