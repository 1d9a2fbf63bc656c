//! A player's log as compact text, such as `120ll30d<1:4:7>`. `docs/files.md` has the notation.

use std::fmt::Write as _;

use crate::{
    board::set_bits,
    command::{Command, Step},
    game::Setup,
    position::Garbage,
    sort,
    text::{Error, ErrorKind, quoted, ron_file::FieldError},
    versus::{Entry, Input},
};

const LINE_LENGTH: usize = 88;

/// One player's log, as it is being written.
#[derive(Clone, Default)]
struct Writer {
    lines: Vec<String>,
    line: String,
    at: Instant,
}

/// A time in a log. `round` orders the players' inputs within one millisecond, so that merging the
/// logs restores the order of play.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Instant {
    ms: u32,
    round: u32,
}

impl Writer {
    fn wait_until(&mut self, at: Instant) {
        if at.ms > self.at.ms {
            _ = write!(self.line, "{}", at.ms - self.at.ms);
            self.at.round = 0;
        }
        self.line.extend((self.at.round..at.round).map(|_| '|'));
        self.at = at;
    }

    fn write(&mut self, input: Input) {
        let line = &mut self.line;
        write_input(line, input);
        if line.len() >= LINE_LENGTH {
            self.lines.push(std::mem::take(line));
        }
    }

    fn finish(mut self, duration_ms: u32) -> Vec<String> {
        self.wait_until(Instant { ms: duration_ms, round: 0 });
        self.lines.extend((!self.line.is_empty()).then_some(self.line));
        self.lines
    }
}

/// Appends an input to a log's text.
pub fn write_input(line: &mut String, input: Input) {
    match input {
        Input::Version1Difficulty(index) => _ = write!(line, "({index})"),
        Input::Command(Command::Difficulty(index)) => _ = write!(line, "[{index}]"),
        Input::Command(command) => {
            let spelling = Command::SPELLINGS.iter().find(|(known, ..)| *known == command);
            line.extend(spelling.map(|(.., letter)| letter));
        }
        Input::Garbage { from, rows, gaps } => {
            let columns = set_bits(u32::from_le_bytes(gaps).into()).map(|x| x.to_string());
            _ = write!(line, "<{from}:{rows}:{}>", Vec::from_iter(columns).join(","));
        }
        Input::Forfeit => line.push('q'),
        Input::Win => line.push('w'),
    }
}

/// The lines of each player's log.
pub(super) fn write(entries: &[Entry], players: usize, duration_ms: u32) -> Vec<Vec<String>> {
    let (mut writers, mut now, mut last_player) =
        (vec![Writer::default(); players], Instant::default(), 0);
    for &Entry { at_ms, player, input } in entries {
        if at_ms > now.ms {
            now = Instant { ms: at_ms, round: 0 };
        } else if player < last_player {
            now.round += 1;
        }
        last_player = player;
        let writer = &mut writers[usize::from(player)];
        writer.wait_until(now);
        writer.write(input);
    }
    writers.into_iter().map(|writer| writer.finish(duration_ms)).collect()
}

/// Reads logs one after the other, and merges them.
pub(super) struct Reader<'a> {
    setup: &'a Setup,
    entries: Vec<Entry>,
    /// The round of each entry, where there are several logs.
    rounds: Vec<u32>,
    duration_ms: u32,
}

/// One item of a log's text.
#[derive(Debug)]
pub enum Token {
    /// This many milliseconds pass.
    Wait(u64),
    /// The other players move here, within the same millisecond.
    NextRound,
    /// An input to the game.
    Input(Input),
}

impl<'a> Reader<'a> {
    pub(super) fn new(setup: &'a Setup) -> Self {
        Self { setup, entries: Vec::new(), rounds: Vec::new(), duration_ms: 0 }
    }

    /// Reads the log at `path`. `player_of` gives an entry's player from its first character.
    pub(super) fn read(
        &mut self,
        path: &str,
        lines: &[String],
        player_of: impl Fn(u8) -> u8,
    ) -> Result<(), FieldError> {
        let (mut clock, mut round) = (0_u64, 0);
        for (index, line) in lines.iter().enumerate() {
            let located = |error: Error| FieldError::at(format!("{path}.{index}"), error);
            let mut rest = line.trim();
            while !rest.is_empty() {
                let (token, length) = first_token(rest, self.setup).ok_or_else(|| {
                    located(
                        ErrorKind::Syntax
                            .because(format!("{} does not start with a move", quoted(rest))),
                    )
                })?;
                match token {
                    Token::Wait(0) => {}
                    Token::Wait(ms) => (clock, round) = (clock.saturating_add(ms), 0),
                    Token::NextRound => round += 1,
                    Token::Input(input) => {
                        let player = player_of(rest.as_bytes()[0]);
                        self.entries.push(Entry { at_ms: clock as u32, player, input });
                        self.rounds.extend((self.setup.players() > 1).then_some(round));
                    }
                }
                if clock > Step::LONGEST_GAME || self.entries.len() > Step::MAX_COMMANDS {
                    return Err(located(Step::too_long()));
                }
                rest = &rest[length..];
            }
        }
        self.duration_ms = self.duration_ms.max(clock as u32);
        Ok(())
    }

    /// The entries in the order of play, and the time at the end of the longest log.
    pub(super) fn finish(mut self) -> (Vec<Entry>, u32) {
        if !self.rounds.is_empty() {
            let mut merged = Vec::from_iter(self.entries.into_iter().zip(self.rounds));
            sort::by_key(&mut merged, |&(entry, round)| Instant { ms: entry.at_ms, round });
            self.entries = merged.into_iter().map(|(entry, _)| entry).collect();
        }
        (self.entries, self.duration_ms)
    }
}

/// The token that `text` starts with, and its length.
#[inline(always)]
pub fn first_token(text: &str, setup: &Setup) -> Option<(Token, usize)> {
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    if digits > 0 {
        return Some((Token::Wait(text[..digits].parse().unwrap_or(u64::MAX)), digits));
    }
    let bracketed = |close: char, read: &dyn Fn(&str) -> Option<Input>| {
        let (inside, _) = text[1..].split_once(close)?;
        Some((Token::Input(read(inside)?), inside.len() + 2))
    };
    let input = match text.chars().next()?.to_ascii_lowercase() {
        '|' => return Some((Token::NextRound, 1)),
        '(' => {
            return bracketed(')', &|index| index.parse().ok().map(Input::Version1Difficulty));
        }
        '[' => {
            return bracketed(']', &|index| {
                Some(Input::Command(Command::Difficulty(index.parse().ok()?)))
            });
        }
        '<' => return bracketed('>', &|inside| garbage(inside, setup)),
        space if space.is_whitespace() => return Some((Token::Wait(0), space.len_utf8())),
        'q' => Input::Forfeit,
        'w' => Input::Win,
        letter => Input::Command(Command::SPELLINGS.iter().find(|(.., known)| *known == letter)?.0),
    };
    Some((Token::Input(input), 1))
}

fn garbage(text: &str, setup: &Setup) -> Option<Input> {
    let (from, rest) = text.split_once(':')?;
    let (rows, columns) = rest.split_once(':')?;
    let columns: Vec<i32> = columns.split(',').map(str::parse).collect::<Result<_, _>>().ok()?;
    let input = Input::Garbage {
        from: from.parse().ok().filter(|&from| usize::from(from) < setup.players())?,
        rows: rows.parse().ok()?,
        gaps: Garbage::gaps_in(&columns).to_le_bytes(),
    };
    let fits =
        |garbage: &Garbage| garbage.rows() > 0 && garbage.check_fits(setup.mode.width()).is_ok();
    input.garbage().filter(fits).map(|_| input)
}
