//! A tournament's players, matches and results. It knows no room, clock or database.
//!
//! A match names where its players come from, such as the winner of an earlier match. After every
//! change, `advance` works out who plays whom, so a corrected result needs no undoing of its own.

mod elimination;
mod league;
mod pairing;
mod standings;
#[cfg(test)]
mod tests;

use pairing::{Outcome, Pairing, Slot, Source};
use serde::{Deserialize, Serialize};

use crate::protocol::{
    Format, MAX_ENTRANTS, MatchStatus, Section, TournamentPhase, TournamentRules,
};

/// After this many drawn games in a row, the higher seed wins the match. Two players who never
/// touch a key would draw for ever.
const MAX_DRAWS: u32 = 3;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Bracket {
    pub rules: TournamentRules,
    pub phase: TournamentPhase,
    /// Once the draw is made, the top seed is first.
    pub players: Vec<Player>,
    pub games: Vec<GameRecord>,
    /// A match comes after those that its players come from.
    pairings: Vec<Pairing>,
    /// How many rounds a round robin or a Swiss tournament has.
    rounds: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Player {
    pub name: String,
    /// The hash of the key by which the server recognises them.
    pub key: String,
    /// The strength, if this is one of the server's bots.
    pub bot: Option<String>,
    pub attendance: Attendance,
    /// Their number in the room, which changes when the server restarts.
    #[serde(skip)]
    pub member: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Attendance {
    #[default]
    Playing,
    /// They did not turn up for a match. They play again if they come back.
    NoShow,
    Withdrawn,
}

/// A game that was played to its end.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct GameRecord {
    pub replay: u64,
    /// Its match, or `None` for a heat of the qualifying run.
    #[serde(rename = "match")]
    pub pairing: Option<usize>,
    /// The player in each seat.
    pub players: Vec<usize>,
    pub winner: Option<usize>,
    /// False once its match has been replayed or corrected.
    pub counts: bool,
}

impl Bracket {
    /// Makes the draw. `seeds` lists every player once, best first.
    pub(crate) fn draw(&mut self, seeds: &[usize]) {
        self.players = seeds.iter().map(|&player| self.players[player].clone()).collect();
        for game in &mut self.games {
            for player in game.players.iter_mut().chain(&mut game.winner) {
                *player = seeds.iter().position(|seed| seed == player).unwrap_or(*player);
            }
        }
        let count = self.players.len();
        match self.rules.format {
            Format::SingleElimination => self.pairings = elimination::single(count),
            Format::DoubleElimination => self.pairings = elimination::double(count),
            Format::RoundRobin => self.draw_round_robin(),
            Format::Swiss => self.rounds = count.next_power_of_two().ilog2(),
        }
        self.advance();
    }

    fn is_drawn(&self) -> bool {
        matches!(self.phase, TournamentPhase::Playing | TournamentPhase::Finished)
    }

    /// The players of a match that is ready to be played.
    pub(crate) fn contenders(&self, id: usize) -> Option<[usize; 2]> {
        let pairing = self.pairings.get(id)?;
        pairing.players().filter(|_| pairing.outcome.is_none())
    }

    /// The matches that are next for both of their players, with those players.
    pub(crate) fn due(&self) -> Vec<(usize, [usize; 2])> {
        let open = (0..self.pairings.len()).filter_map(|id| Some((id, self.contenders(id)?)));
        let (mut open, mut is_engaged) = (Vec::from_iter(open), vec![false; self.players.len()]);
        open.sort_by_key(|&(id, _)| self.pairings[id].round);
        open.retain(|(_, players)| {
            players.map(|player| std::mem::replace(&mut is_engaged[player], true)) == [false; 2]
        });
        open
    }

    pub(crate) fn wins(&self, id: usize) -> [u32; 2] {
        self.pairings[id].wins
    }

    pub(crate) fn wins_needed(&self, id: usize) -> u32 {
        let by_round = || self.rules.wins_needed(self.rounds_left(id));
        self.pairings[id].first_to.unwrap_or_else(by_round)
    }

    fn rounds_left(&self, id: usize) -> u32 {
        let pairing = &self.pairings[id];
        match self.rules.format.is_elimination() {
            true => pairing.rounds_left,
            false => self.rounds.saturating_sub(pairing.round),
        }
    }

    /// Counts a game of a match that is ready to be played. `side` has won it, unless it is a draw.
    pub(crate) fn record(&mut self, id: usize, side: Option<usize>, replay: u64) {
        self.count_game(id, side, replay);
        self.advance();
    }

    fn count_game(&mut self, id: usize, side: Option<usize>, replay: u64) {
        let Some(players) = self.contenders(id) else { return };
        let (first_to, winner) = (self.wins_needed(id), side.map(|side| players[side]));
        let game =
            GameRecord { replay, pairing: Some(id), players: players.into(), winner, counts: true };
        self.games.push(game);
        let pairing = &mut self.pairings[id];
        pairing.first_to = Some(first_to);
        pairing.draws = if side.is_some() { 0 } else { pairing.draws + 1 };
        side.into_iter().for_each(|side| pairing.wins[side] += 1);
        pairing.outcome = match side.filter(|&side| pairing.wins[side] >= first_to) {
            Some(side) => Some(Outcome { side, how: MatchStatus::Played }),
            None => (pairing.draws >= MAX_DRAWS).then(|| Outcome::walkover(higher_seed(players))),
        };
    }

    /// Sets a match's score, which decides it if one side has the wins that it needs. At 0 to 0 it
    /// is played again. Returns false if the match cannot have that score.
    pub(crate) fn correct(&mut self, id: usize, wins: [u32; 2]) -> bool {
        if self.pairings.get(id).and_then(Pairing::players).is_none() {
            return false;
        }
        let first_to = self.wins_needed(id);
        if wins.iter().any(|&wins| wins > first_to) || wins == [first_to; 2] {
            return false;
        }
        self.void(id);
        let (pairing, side) =
            (&mut self.pairings[id], wins.iter().position(|&own| own == first_to));
        (pairing.wins, pairing.first_to) = (wins, (wins != [0; 2]).then_some(first_to));
        pairing.outcome = side.map(|side| Outcome { side, how: MatchStatus::Corrected });
        self.advance();
        true
    }

    pub(crate) fn set_attendance(&mut self, player: usize, attendance: Attendance) {
        self.players[player].attendance = attendance;
        if self.is_drawn() {
            self.advance();
        }
    }

    /// Whether another player could enter. `running` are the matches that have a game on.
    pub(crate) fn takes_entries(&self, running: &[usize]) -> bool {
        self.players.len() < MAX_ENTRANTS
            && match (self.phase, self.rules.format) {
                (TournamentPhase::Entry | TournamentPhase::Seeding, _) => true,
                (TournamentPhase::Finished, _) => false,
                (_, Format::RoundRobin) => true,
                (_, Format::Swiss) => self.swiss_round() < self.rounds,
                _ => self.free_bye(running).is_some(),
            }
    }

    /// Adds a player, who is the lowest seed if the draw has been made. Returns false if there is no
    /// place for them.
    pub(crate) fn enter(&mut self, player: Player, running: &[usize]) -> bool {
        if !self.takes_entries(running) {
            return false;
        }
        let newcomer = self.players.len();
        self.players.push(player);
        if self.is_drawn() {
            if self.rules.format == Format::RoundRobin {
                self.add_to_round_robin(newcomer);
            } else if let Some(id) = self.free_bye(running) {
                self.pairings[id].sources[1] = Source::Player(newcomer);
            }
            self.advance();
        }
        true
    }

    /// Fills in the players that results have decided, and awards the matches of those who are not
    /// playing.
    fn advance(&mut self) {
        loop {
            self.fill_slots();
            let (due, mut has_changed) = (self.due(), false);
            for &(id, players) in &due {
                let side = match players.map(|player| self.is_playing(player)) {
                    [true, true] => continue,
                    [false, false] => higher_seed(players),
                    [_, second] => second.into(),
                };
                (self.pairings[id].outcome, has_changed) = (Some(Outcome::walkover(side)), true);
            }
            let is_over = due.is_empty();
            if has_changed || (is_over && self.pair_swiss_round()) {
                continue;
            }
            self.phase = if is_over { TournamentPhase::Finished } else { TournamentPhase::Playing };
            return;
        }
    }

    pub(crate) fn is_playing(&self, player: usize) -> bool {
        self.players[player].attendance == Attendance::Playing
    }

    /// A match whose players change loses its result.
    fn fill_slots(&mut self) {
        for id in 0..self.pairings.len() {
            let mut slots = self.pairings[id].sources.map(|source| match source {
                Source::Nobody => Slot::Empty,
                Source::Player(player) => Slot::Player(player),
                Source::Winner(earlier) => self.pairings[earlier].winner_and_loser()[0],
                Source::Loser(earlier) => self.pairings[earlier].winner_and_loser()[1],
            });
            // The second grand final is played only if the unbeaten player has lost the first.
            if (self.pairings[id].section, self.pairings[id].round) == (Section::GrandFinal, 2)
                && self.pairings[id - 1].outcome.is_some_and(|outcome| outcome.side == 0)
            {
                slots[1] = Slot::Empty;
            }
            if std::mem::replace(&mut self.pairings[id].slots, slots) != slots {
                self.void(id);
            }
        }
    }

    fn void(&mut self, id: usize) {
        let pairing = &mut self.pairings[id];
        (pairing.wins, pairing.draws, pairing.first_to, pairing.outcome) = Default::default();
        let games = self.games.iter_mut().filter(|game| game.pairing == Some(id));
        games.for_each(|game| game.counts = false);
    }

    /// Whether every index in a bracket that was read from the database is in range.
    pub(crate) fn is_sound(&self) -> bool {
        let is_player = |player: &usize| *player < self.players.len();
        let is_sound = |(id, pairing): (usize, &Pairing)| {
            let is_source = |source: &Source| match source {
                Source::Nobody => true,
                Source::Player(player) => is_player(player),
                Source::Winner(earlier) | Source::Loser(earlier) => *earlier < id,
            };
            pairing.sources.iter().all(is_source)
                && pairing.slots.iter().filter_map(|slot| slot.player()).all(|one| is_player(&one))
                && pairing.outcome.is_none_or(|outcome| outcome.side < 2)
                && (id > 0 || pairing.section == Section::Main)
        };
        self.pairings.iter().enumerate().all(is_sound)
            && self.games.iter().all(|game| game.players.iter().chain(&game.winner).all(is_player))
    }
}

/// The side of the better seed.
fn higher_seed([first, second]: [usize; 2]) -> usize {
    (second < first).into()
}
