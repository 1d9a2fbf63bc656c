//! A comment of the form `#Q=[hold](current)next`, which advances with each locked piece.

use std::{collections::VecDeque, fmt};

use crate::{piece::Tetromino, position::Position, text::Error};

pub(super) struct Quiz {
    pub held: Option<Tetromino>,
    current: Option<Tetromino>,
    next: VecDeque<Tetromino>,
    /// Whatever follows the pieces, with its `;`.
    rest: String,
}

impl Quiz {
    pub(super) fn of(position: &Position) -> Result<Option<Self>, Error> {
        let pieces = position.current().into_iter().chain(position.queue());
        let mut next = pieces.map(super::tetromino).collect::<Result<VecDeque<_>, _>>()?;
        let (held, current) =
            (position.held().map(super::tetromino).transpose()?, next.pop_front());
        Ok(held.or(current).map(|_| Self { held, current, next, rest: String::new() }))
    }

    pub(super) fn read(comment: &str) -> Option<Self> {
        let (held, rest) = comment.strip_prefix("#Q=")?.split_once(']')?;
        let (current, rest) = rest.split_once(')')?;
        let slot = |text: &str, opening| match Vec::from_iter(
            text.trim().strip_prefix(opening)?.trim().chars(),
        )[..]
        {
            [] => Some(None),
            [letter] => Tetromino::from_letter(letter).map(Some),
            _ => None,
        };
        let is_in_queue = |c: char| c.is_whitespace() || Tetromino::from_letter(c).is_some();
        let (next, rest) = rest.split_at(rest.find(|c| !is_in_queue(c)).unwrap_or(rest.len()));
        Some(Self {
            held: slot(held, '[')?,
            current: slot(current, '(')?,
            next: next.chars().filter_map(Tetromino::from_letter).collect(),
            rest: rest.into(),
        })
    }

    pub(super) fn pieces(&self) -> impl Iterator<Item = Tetromino> {
        self.current.iter().chain(&self.next).copied()
    }

    pub(super) fn into_remark(self) -> String {
        self.rest.strip_prefix(';').unwrap_or(&self.rest).into()
    }

    /// The next page's comment.
    pub(super) fn after(mut self, locked: Option<Tetromino>) -> String {
        if locked.is_some() {
            self.play(locked);
        }
        self.current = self.current.or_else(|| self.held.take()).or_else(|| self.next.pop_front());
        if self.current.is_some() { self.to_string() } else { self.into_remark() }
    }

    fn play(&mut self, piece: Option<Tetromino>) {
        let is_next = piece == self.next.front().copied();
        if piece == self.held && piece != self.current {
            self.held = self.current;
        } else if is_next && piece != self.current && self.held.and(self.current).is_none() {
            self.held = self.held.or(self.current);
            self.next.pop_front();
        } else if piece != self.current {
            return;
        }
        self.current = self.next.pop_front();
    }
}

impl fmt::Display for Quiz {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [held, current] =
            [self.held, self.current].map(|slot| String::from_iter(slot.map(Tetromino::letter)));
        let next = String::from_iter(self.next.iter().map(|kind| kind.letter()));
        write!(f, "#Q=[{held}]({current}){next}{}", self.rest)
    }
}
