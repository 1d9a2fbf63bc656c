//! One match of a bracket.

use serde::{Deserialize, Serialize};

use crate::protocol::{MatchStatus, Section};

/// Where a match gets one of its players from.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Source {
    Nobody,
    Player(usize),
    Winner(usize),
    Loser(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Slot {
    Unknown,
    /// Nobody will come, so the other player has a bye.
    Empty,
    Player(usize),
}

impl Slot {
    pub(super) fn player(self) -> Option<usize> {
        if let Self::Player(player) = self { Some(player) } else { None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Outcome {
    /// The winner's side, 0 or 1.
    pub side: usize,
    pub how: MatchStatus,
}

impl Outcome {
    pub(super) fn walkover(side: usize) -> Self {
        Self { side, how: MatchStatus::Walkover }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Pairing {
    pub section: Section,
    pub round: u32,
    /// How many rounds follow this one, in an elimination.
    pub rounds_left: u32,
    pub sources: [Source; 2],
    pub slots: [Slot; 2],
    pub wins: [u32; 2],
    /// Drawn games since the last one that was won.
    pub draws: u32,
    /// Set by the first game, so that new rules never change a match that has begun.
    pub first_to: Option<u32>,
    pub outcome: Option<Outcome>,
}

impl Pairing {
    pub(super) fn new(section: Section, round: u32, sources: [Source; 2]) -> Self {
        let (rounds_left, wins, draws, first_to, outcome) = Default::default();
        let slots = [Slot::Unknown; 2];
        Self { section, round, rounds_left, sources, slots, wins, draws, first_to, outcome }
    }

    pub(super) fn players(&self) -> Option<[usize; 2]> {
        Some([self.slots[0].player()?, self.slots[1].player()?])
    }

    pub(super) fn is_bye(&self) -> bool {
        self.slots.contains(&Slot::Empty)
    }

    pub(super) fn winner_and_loser(&self) -> [Slot; 2] {
        match (self.slots, self.outcome) {
            ([Slot::Empty, other] | [other, Slot::Empty], _) => [other, Slot::Empty],
            (slots, Some(Outcome { side, .. })) => [slots[side], slots[1 - side]],
            (_, None) => [Slot::Unknown; 2],
        }
    }
}
