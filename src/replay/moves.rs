//! Timed commands as compact text, such as `120ll30d`.
//!
//! A number is milliseconds that pass, and a letter is a command: lower case for the first player,
//! upper case for the second. A difficulty is its position in brackets, such as `(2)`.

use std::fmt::Write as _;

use crate::{
    command::{Command, Step},
    text::{quoted, ron_file::FieldError},
};

const LINE_LENGTH: usize = 88;

/// One recorded command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Move {
    pub at_ms: u32,
    pub player: u8,
    pub command: Command,
}

pub(super) fn write(moves: &[Move], duration_ms: u32) -> Vec<String> {
    let (mut lines, mut line, mut clock) = (Vec::new(), String::new(), 0);
    for entry in moves {
        if entry.at_ms > clock {
            _ = write!(line, "{}", entry.at_ms - clock);
            clock = entry.at_ms;
        }
        if let Command::Difficulty(index) = entry.command {
            _ = write!(line, "({index})");
        } else if let Some((.., letter)) =
            Command::SPELLINGS.iter().find(|(command, ..)| *command == entry.command)
        {
            line.push(if entry.player == 0 { *letter } else { letter.to_ascii_uppercase() });
        }
        if line.len() >= LINE_LENGTH {
            lines.push(std::mem::take(&mut line));
        }
    }
    if duration_ms > clock {
        _ = write!(line, "{}", duration_ms - clock);
    }
    lines.extend((!line.is_empty()).then_some(line));
    lines
}

/// Returns the moves and the time at their end.
pub(super) fn read(lines: &[String], players: usize) -> Result<(Vec<Move>, u32), FieldError> {
    let (mut moves, mut clock) = (Vec::new(), 0_u64);
    for (index, line) in lines.iter().enumerate() {
        let error = |cause: String| FieldError::new(format!("moves.{index}"), cause);
        let mut rest = line.trim();
        while !rest.is_empty() {
            let (step, player, length) = first_step(rest, players)
                .ok_or_else(|| error(format!("{} does not start with a move", quoted(rest))))?;
            match step {
                Step::Wait(ms) => clock = clock.saturating_add(ms),
                Step::Command(command) => moves.push(Move { at_ms: clock as u32, player, command }),
            }
            if clock > Step::LONGEST_GAME || moves.len() > Step::MAX_COMMANDS {
                return Err(FieldError::at(format!("moves.{index}"), Step::too_long()));
            }
            rest = rest[length..].trim_start();
        }
    }
    Ok((moves, clock as u32))
}

/// The step that `text` starts with, its player and its length.
fn first_step(text: &str, players: usize) -> Option<(Step, u8, usize)> {
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    if digits > 0 {
        return Some((Step::Wait(text[..digits].parse().unwrap_or(u64::MAX)), 0, digits));
    }
    if let Some(inside) = text.strip_prefix('(') {
        let (index, _) = inside.split_once(')')?;
        return Some((Step::Command(Command::Difficulty(index.parse().ok()?)), 0, index.len() + 2));
    }
    let letter = text.chars().next()?;
    let (command, ..) =
        Command::SPELLINGS.iter().find(|(.., known)| known.eq_ignore_ascii_case(&letter))?;
    Some((Step::Command(*command), u8::from(players > 1 && letter.is_ascii_uppercase()), 1))
}
