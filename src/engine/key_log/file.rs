//! A key log as compact text, such as `!120+l80-l`. `docs/files.md` has the notation.

use std::fmt::Write as _;

use serde::{Deserialize, Serialize};

use super::{Handling, KeyEvent, KeyLog, KeyTime};
use crate::{
    command::{Command, Step},
    text::{Error, ErrorKind, quoted, ron_file::FieldError},
};

const LINE_LENGTH: usize = 88;

/// A key log as it is written.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct KeyLogFile {
    /// One entry for each `!` in the log.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    handling: Vec<Handling>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    log: Vec<String>,
}

impl KeyLogFile {
    pub(crate) fn of(keys: &KeyLog) -> Self {
        let (mut log, mut line, mut now) = (Vec::new(), String::new(), KeyTime::default());
        for (time, event) in &keys.events {
            if time.ms > now.ms {
                _ = write!(line, "{}", time.ms - now.ms);
                now.entries = 0;
            }
            line.extend((now.entries..time.entries).map(|_| '.'));
            now = *time;
            let (sign, key) = match *event {
                KeyEvent::Press(key) => ('+', Some(key)),
                KeyEvent::Down(key) => ('=', Some(key)),
                KeyEvent::Release(key) => ('-', Some(key)),
                KeyEvent::Handling(_) => ('!', None),
            };
            let spelling = Command::SPELLINGS.iter().find(|(known, ..)| Some(*known) == key);
            line.extend([sign].into_iter().chain(spelling.map(|&(.., letter)| letter)));
            if line.len() >= LINE_LENGTH {
                log.push(std::mem::take(&mut line));
            }
        }
        log.extend((!line.is_empty()).then_some(line));
        Self { handling: keys.handlings().collect(), log }
    }

    /// Parses and checks the keys of a replay that lasts `duration_ms`.
    pub(crate) fn check(self, duration_ms: u32) -> Result<KeyLog, FieldError> {
        for (index, handling) in self.handling.iter().enumerate() {
            handling.check().map_err(|error| error.within(&format!("handling.{index}")))?;
        }
        let (mut keys, mut now) = (KeyLog::default(), KeyTime::default());
        let mut handlings = self.handling.into_iter();
        for (index, line) in self.log.iter().enumerate() {
            let located = |error| FieldError::at(format!("log.{index}"), error);
            let mut rest = line.trim();
            while !rest.is_empty() {
                let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
                let length = if digits > 0 {
                    let wait = rest[..digits].parse().ok().filter(|&ms| ms <= duration_ms - now.ms);
                    let wait: u32 =
                        wait.ok_or_else(|| located(Error::new("the keys go on after the game")))?;
                    now = now.max(KeyTime { ms: now.ms + wait, entries: 0 });
                    digits
                } else if rest.starts_with('.') {
                    now.entries += 1;
                    1
                } else {
                    let (event, length) = first_event(rest, &mut handlings).map_err(located)?;
                    keys.record(now, event);
                    length
                };
                // Each command may have a press and a release.
                if keys.events.len() > 2 * Step::MAX_COMMANDS {
                    return Err(located(Step::too_long()));
                }
                rest = rest[length..].trim_start();
            }
        }
        Ok(keys)
    }
}

/// The event that `text` starts with, and its length.
fn first_event(
    text: &str,
    handlings: &mut impl Iterator<Item = Handling>,
) -> Result<(KeyEvent, usize), Error> {
    let letter = text.chars().nth(1).map(|letter| letter.to_ascii_lowercase());
    let spelling = Command::SPELLINGS.iter().find(|&&(.., known)| Some(known) == letter);
    match (text.as_bytes()[0], spelling.map(|&(key, ..)| key).filter(|key| key.is_for_the_piece()))
    {
        (b'+', Some(key)) => Ok((KeyEvent::Press(key), 2)),
        (b'=', Some(key)) => Ok((KeyEvent::Down(key), 2)),
        (b'-', Some(key)) => Ok((KeyEvent::Release(key), 2)),
        (b'!', _) => match handlings.next() {
            Some(handling) => Ok((KeyEvent::Handling(Box::new(handling)), 1)),
            None => Err(Error::new("each `!` needs an entry in `handling`")),
        },
        _ => Err(ErrorKind::Syntax.because(format!("{} does not start with a key", quoted(text)))),
    }
}
