//! The hold, as the searches model it: a reserve piece. Each turn plays either the next piece or the
//! reserve, and keeps the other. While the hold is empty, the falling piece is the reserve.

use super::{
    Pattern,
    level::{Level, Levels},
    queue_tree::NONE,
};
use crate::{command::Command, piece::Shape, position::Position, rules::Mode, text::Error};

/// The hold at the start of a search.
#[derive(Clone, Copy)]
pub(crate) struct Hold {
    pub is_allowed: bool,
    /// The kind of the held piece, or `NONE`.
    pub held: u16,
    /// Whether the first piece may be swapped.
    pub is_ready: bool,
}

/// One way to take a turn.
#[derive(Clone, Copy)]
pub(crate) struct Play {
    pub kind: u16,
    pub reserve: u16,
    /// The level at which its piece falls.
    pub level: Level,
}

/// The index of a piece in `shapes`, which it joins if it is new.
pub(crate) fn kind_in(shapes: &mut Vec<Shape>, shape: Shape) -> u16 {
    shapes.extend((!shapes.contains(&shape)).then_some(shape));
    shapes.iter().position(|&known| known == shape).unwrap_or(0) as u16
}

impl Hold {
    /// The held piece joins `shapes`.
    pub(crate) fn new(mode: &Mode, position: &Position, shapes: &mut Vec<Shape>) -> Self {
        let is_allowed = mode.allows(Command::Hold);
        let held = position.held().filter(|_| is_allowed);
        let held = held.map_or(NONE, |held| kind_in(shapes, held));
        Self { is_allowed, held, is_ready: held == NONE || !position.has_held }
    }

    /// For each of so many kinds, the most pieces that can be played with this pattern.
    pub(crate) fn counts(self, pattern: &Pattern, kinds: usize) -> Vec<usize> {
        (0..kinds as u16)
            .map(|kind| pattern.most_of(kind) + usize::from(self.held == kind))
            .collect()
    }

    /// The most pieces that can be played with this pattern.
    pub(crate) fn most_pieces(self, pattern: &Pattern) -> usize {
        pattern.longest() + usize::from(self.held != NONE)
    }

    /// Fails if `task` takes more pieces than that.
    pub(crate) fn check_supply(
        self,
        pattern: &Pattern,
        task: &str,
        needed: usize,
    ) -> Result<(), Error> {
        let (most, held) =
            (self.most_pieces(pattern), if self.held == NONE { "" } else { " with the hold" });
        let cause = || {
            format!(
                "too few pieces: {task} takes at least {needed}, and the pattern has {most}{held}"
            )
        };
        (most >= needed).then_some(()).ok_or_else(|| Error::new(cause()))
    }

    /// Whether the first piece of the queue becomes the reserve.
    pub(crate) fn draws_first(self) -> bool {
        self.is_allowed && self.held == NONE
    }
}

/// The ways to take a turn with these two pieces, either of which may be `NONE`.
pub(crate) fn plays(
    (next, reserve): (u16, u16),
    may_swap: bool,
    level: Level,
    levels: &Levels,
) -> impl Iterator<Item = Play> + use<> {
    // While the hold is empty, playing the next piece before the reserve takes a hold.
    let after_hold = if next == reserve { level } else { levels.after_hold(level) };
    let both = [
        Play { kind: next, reserve, level: after_hold },
        Play { kind: reserve, reserve: next, level },
    ];
    let count = 1 + usize::from(may_swap && next != reserve);
    both.into_iter().take(count).filter(|play| play.kind != NONE)
}
