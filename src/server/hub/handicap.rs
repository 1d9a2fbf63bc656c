//! Handicaps that follow each player's results.
//!
//! A win raises a player's level and a loss lowers it. In a game, each player's handicap is how far
//! their level is above the lowest. Two players therefore settle where each wins about half.

use serde::{Deserialize, Serialize};

use super::room::Room;
use crate::protocol::{Entrant, Handicap};

/// A streak moves the handicap by up to this many steps a game, so that it finds its level soon.
const LONGEST_STRIDE: i32 = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Form {
    /// In half steps, since the winner and the loser both move.
    level: i32,
    /// How many games in a row they have won.
    streak: i32,
}

impl Room {
    fn level_of(&self, member: u32) -> i32 {
        let visitor = self.presences.get(&member).and_then(|at| self.roll.visitor(&at.key));
        visitor.map_or(0, |visitor| visitor.form.level)
    }

    /// The handicap of `member` in a game between `players`.
    pub(super) fn handicap_among(&self, member: u32, players: &[u32]) -> Handicap {
        if !self.state.settings.auto_handicap {
            return self.state.member(member).map(|own| own.handicap).unwrap_or_default();
        }
        let lowest = players.iter().map(|&player| self.level_of(player)).min().unwrap_or(0);
        Handicap(((self.level_of(member) - lowest) / 2).clamp(0, Handicap::MAX.into()) as u8)
    }

    /// Shows each seated player the handicap that their next game will give them.
    pub(super) fn show_handicaps(&mut self) {
        if !self.state.settings.auto_handicap || self.matches.is_running() {
            return;
        }
        let players = Vec::from_iter(self.state.players().map(|player| player.id));
        for index in 0..self.state.members.len() {
            let member = &self.state.members[index];
            let handicap = member.plays.then(|| self.handicap_among(member.id, &players));
            self.state.members[index].handicap = handicap.unwrap_or_default();
        }
    }

    /// Moves the winners of a game up, and those who came last down.
    pub(super) fn follow_form(&mut self, seats: &[Entrant], places: &[usize]) {
        let last = places.iter().copied().max().filter(|&last| last > 1);
        let Some(last) = last.filter(|_| self.state.settings.auto_handicap) else { return };
        let mut stride = 0;
        for (seat, &place) in seats.iter().zip(places) {
            let Ok(visitor) = self.visitor_of(seat.member) else { continue };
            let form = &mut visitor.form;
            form.streak = if place == 1 { form.streak + 1 } else { 0 };
            // Levels stop moving at the largest handicap, or they would take as long to come back.
            let own = form.streak.min(LONGEST_STRIDE).min((Handicap::MAX - seat.handicap.0).into());
            (form.level, stride) = (form.level + own, stride.max(own));
        }
        for (seat, _) in seats.iter().zip(places).filter(|(_, place)| **place == last) {
            _ = self.visitor_of(seat.member).map(|visitor| visitor.form.level -= stride);
        }
    }
}
