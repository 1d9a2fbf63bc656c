//! Putting the players in order for the draw: by lot, by rating or by a qualifying run.

use std::{cmp::Reverse, collections::BTreeMap};

use super::{
    Tournament,
    games::Game,
    tables::{Table, Wait},
};
use crate::{
    Goal, MatchRules, Ranking, Setup,
    protocol::{Entrant, Handicap, Reason, RoomCode, Seeding, TournamentPhase},
    server::{
        bracket::{Bracket, GameRecord},
        hub::{
            Hub, new_seed,
            outbox::{Outbox, Output},
            referee::Referee,
            room::Room,
        },
    },
};

const QUALIFYING_SECONDS: u32 = 60;
/// How long before the qualifying run its players are told.
const NOTICE_MS: u64 = 8000;
/// Everybody gets the same pieces. Small heats keep the boards large, and phones fast.
const HEAT_SIZE: usize = 4;
const RATINGS_TIMEOUT_MS: u64 = 10_000;

#[derive(Default)]
pub(super) enum SeedingState {
    #[default]
    NotBegun,
    /// The ratings have been asked for, and must arrive by this time.
    AwaitingRatings(u64),
    QualifyingAt(u64),
    /// The score and the lines of each player who has finished their run.
    Qualifying(BTreeMap<usize, (u64, u64)>),
}

impl SeedingState {
    pub(super) fn record_heat(
        &mut self,
        bracket: &mut Bracket,
        players: &[usize],
        referee: &Referee,
        replay: u64,
    ) {
        let Self::Qualifying(runs) = self else { return };
        for (&player, game) in players.iter().zip(referee.played.games()) {
            runs.insert(player, (game.statistics().score, game.statistics().lines));
        }
        let players = players.into();
        bracket.games.push(GameRecord {
            replay,
            pairing: None,
            players,
            winner: None,
            counts: true,
        });
    }
}

impl Tournament {
    pub(super) fn seed(&mut self, room: &mut Room, out: &mut Outbox) {
        let players = 0..self.bracket.players.len();
        let present =
            Vec::from_iter(players.filter(|&player| {
                self.bracket.is_playing(player) && self.is_present(room, player)
            }));
        let may_qualify =
            !self.paused && self.has_quorum(room) && present.len() > 1 && self.tables.is_empty();
        match (self.bracket.rules.seeding, &self.seeding) {
            (Seeding::Lot, _) => self.draw_by(|_| 0, out),
            (Seeding::Rating, SeedingState::NotBegun) => {
                let names = self.bracket.players.iter().map(|player| player.name.clone()).collect();
                out.outputs.push(Output::FindRatings { room: room.code.clone(), names });
                self.seeding = SeedingState::AwaitingRatings(out.now + RATINGS_TIMEOUT_MS);
            }
            (_, &SeedingState::AwaitingRatings(until)) if out.now > until => {
                room.announce(Reason::of("no-ratings"), out);
                self.draw_by(|_| 0, out);
            }
            (_, SeedingState::NotBegun) if may_qualify => {
                self.seeding = SeedingState::QualifyingAt(out.now + NOTICE_MS)
            }
            (_, SeedingState::QualifyingAt(_)) if !may_qualify => self.restart_seeding(),
            (_, &SeedingState::QualifyingAt(at)) if out.now >= at => {
                self.start_heats(room, &present, out)
            }
            (_, SeedingState::Qualifying(runs)) if self.tables.is_empty() => {
                let runs = runs.clone();
                self.draw_by(|player| runs.get(&player).copied(), out);
            }
            _ => {}
        }
    }

    /// A qualifying run that is interrupted is played again by everybody.
    pub(super) fn restart_seeding(&mut self) {
        if self.bracket.phase == TournamentPhase::Seeding {
            self.bracket.games.iter_mut().for_each(|game| game.counts = false);
            self.seeding = SeedingState::NotBegun;
        }
    }

    /// The highest `merit` is the top seed. Lots decide between equals.
    fn draw_by<M: Ord>(&mut self, merit: impl Fn(usize) -> M, out: &mut Outbox) {
        let mut seeds = Vec::from_iter(0..self.bracket.players.len());
        seeds.sort_by_cached_key(|&player| (Reverse(merit(player)), (out.entropy)()));
        self.bracket.draw(&seeds);
        self.is_stale = true;
    }

    fn start_heats(&mut self, room: &mut Room, players: &[usize], out: &mut Outbox) {
        let timed = room.mode.edit().goal(Goal::Seconds(QUALIFYING_SECONDS), Ranking::Score);
        let Ok(mode) = timed.build() else { return self.draw_by(|_| 0, out) };
        let (seed, heats) = (new_seed((out.entropy)()), players.len().div_ceil(HEAT_SIZE));
        for heat in 0..heats {
            let players = Vec::from_iter(players.iter().copied().skip(heat).step_by(heats));
            let Ok(rules) = MatchRules::free_for_all(players.len()) else { continue };
            let setup = Setup::new(&mode, seed).with_match_rules(rules.racing(true));
            let seats = players.iter().enumerate().map(|(seat, &player)| Entrant {
                handicap: Handicap(0),
                ..room.entrant(self.bracket.players[player].member, seat, &[])
            });
            let (seats, setup) = (seats.collect(), room.with_difficulty(setup));
            let game = Some(Game::start(room, &setup, seats, 1, out));
            self.tables.push(Table { pairing: None, players, game, wait: Wait::Held });
        }
        (self.seeding, self.is_stale) = (SeedingState::Qualifying(BTreeMap::new()), true);
    }
}

impl Hub {
    /// Answers [`Output::FindRatings`]. A player who is not listed is seeded last.
    pub(crate) fn seed_by_rating(&mut self, code: &RoomCode, ratings: &[u64]) {
        if let Some(tournament) = self.rooms.get_mut(code).and_then(|room| room.tournament.as_mut())
            && tournament.bracket.phase == TournamentPhase::Seeding
            && matches!(tournament.seeding, SeedingState::AwaitingRatings(_))
        {
            tournament.draw_by(|player| ratings.get(player), &mut self.out);
        }
    }
}
