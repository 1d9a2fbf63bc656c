//! The standings and the matches of a bracket, in the form that clients are sent.

use std::cmp::Reverse;

use super::{Attendance, Bracket, pairing::Pairing};
use crate::protocol::{Format, MatchStatus, MatchSummary, Section, Standing, TournamentState};

impl Bracket {
    /// The whole state, without what only a room knows, such as who is connected.
    pub(crate) fn state(&self, id: u64) -> TournamentState {
        TournamentState {
            id,
            rules: self.rules.clone(),
            phase: self.phase,
            player_count: self.players.len(),
            match_count: self.pairings.len(),
            players: self.standings(),
            matches: (0..self.pairings.len()).map(|id| self.summary(id)).collect(),
            ..TournamentState::default()
        }
    }

    fn summary(&self, id: usize) -> MatchSummary {
        let pairing = &self.pairings[id];
        let decided = pairing.outcome.map_or(MatchStatus::Waiting, |outcome| outcome.how);
        MatchSummary {
            id,
            section: pairing.section,
            round: pairing.round,
            rounds_left: self.rounds_left(id),
            players: pairing.slots.map(|slot| slot.player()),
            wins: pairing.wins,
            first_to: self.wins_needed(id),
            status: if pairing.is_bye() { MatchStatus::Bye } else { decided },
            winner: pairing.winner_and_loser()[0].player(),
            next: self.next_match(id),
            starts_at: None,
            forfeit_at: None,
        }
    }

    /// Each player's line, in the order of the players.
    pub(crate) fn standings(&self) -> Vec<Standing> {
        let mut lines =
            Vec::from_iter(self.players.iter().enumerate().map(|(id, player)| Standing {
                id,
                name: player.name.clone(),
                member: player.member,
                bot: player.bot.is_some(),
                withdrawn: player.attendance != Attendance::Playing,
                place: 1,
                ..Standing::default()
            }));
        let lives = match self.rules.format {
            Format::SingleElimination => 1,
            Format::DoubleElimination => 2,
            Format::RoundRobin | Format::Swiss => u32::MAX,
        };

        for pairing in &self.pairings {
            for (side, player) in pairing.players().into_iter().flatten().enumerate() {
                lines[player].games_won += pairing.wins[side];
                lines[player].games_lost += pairing.wins[1 - side];
            }
            match pairing.winner_and_loser().map(|slot| slot.player()) {
                [Some(winner), Some(loser)] => {
                    lines[winner].wins += 1;
                    lines[loser].losses += 1;
                    if lines[loser].losses == lives {
                        (lines[loser].eliminated, lines[loser].place) =
                            (true, self.place_after(pairing));
                    }
                }
                [Some(resting), None] if self.rules.format == Format::Swiss => {
                    lines[resting].wins += 1
                }
                _ => {}
            }
        }
        if !self.rules.format.is_elimination() {
            let keys = self.league_keys(&lines);
            for (line, own) in lines.iter_mut().zip(&keys) {
                line.place += keys.iter().filter(|&other| other > own).count();
            }
        }
        lines
    }

    /// The place of a player who is knocked out in this match. All who go out in its round share it.
    fn place_after(&self, lost: &Pairing) -> usize {
        let is_knockout = |other: &&Pairing| {
            other.section == lost.section && other.round <= lost.round && !other.is_bye()
        };
        match lost.section {
            Section::GrandFinal => 2,
            _ => {
                1 + self
                    .players
                    .len()
                    .saturating_sub(self.pairings.iter().filter(is_knockout).count())
            }
        }
    }

    /// What a league is ranked by: wins, a tie-break, the difference in games, and the seed.
    ///
    /// The tie-break of a round robin is wins against those with as many wins. That of a Swiss
    /// tournament is the opponents' wins, which is known as the Buchholz score.
    fn league_keys(&self, lines: &[Standing]) -> Vec<impl Ord + use<>> {
        let mut tie_breaks = vec![0; lines.len()];
        for pairing in &self.pairings {
            let [Some(winner), Some(loser)] = pairing.winner_and_loser().map(|slot| slot.player())
            else {
                continue;
            };
            if self.rules.format == Format::Swiss {
                tie_breaks[winner] += lines[loser].wins;
                tie_breaks[loser] += lines[winner].wins;
            } else {
                tie_breaks[winner] += u32::from(lines[winner].wins == lines[loser].wins);
            }
        }
        let key = |line: &Standing| {
            let difference = i64::from(line.games_won) - i64::from(line.games_lost);
            (line.wins, tie_breaks[line.id], difference, Reverse(line.id))
        };
        lines.iter().map(key).collect()
    }
}
