//! What is written down about a game: its record, or what is needed to resume it.

use super::{Activity, Ghost, LocalGame, MatchConfig, Player, RoundState};
use crate::{
    Ending, Replay, Session,
    formats::{GameRecord, MatchRecord, SavedGame, SavedSeries},
    text::Error,
};

impl LocalGame {
    /// Its time, the entries in its logs, and whether it has had help. It needs saving when these
    /// change.
    pub fn progress(&self) -> (u64, usize, bool) {
        (self.round.session.now_ms(), self.round.session.entries_played(), self.round.assisted)
    }

    pub fn record(&self) -> GameRecord {
        let round = &self.round;
        let keys = round.key_count().and_then(|count| count.presses());
        let keys = keys.filter(|&keys| keys > 0 && !self.config.is_match());
        let (games, seat) = (round.session.games(), self.config.own_seat());
        let record = GameRecord::of(&games[seat], round.assisted || self.config.is_match());
        let versus =
            MatchRecord::of(games, seat, &|other| self.config.players[other].recorded_name())
                .filter(|_| round.has_had_a_person)
                .map(|versus| MatchRecord { assisted: round.assisted, ..versus });
        let has_finesse = round.game().mode().has_finesse();
        let faults = keys.filter(|_| has_finesse).map(|_| round.faults);
        // Ending an endless game counts as finishing it.
        let is_ended = round.state == RoundState::Over && !self.config.is_match();
        let ending = record.ending.or(is_ended.then_some(Ending::Goal));
        GameRecord { id: self.id, ending, keys, faults, versus, ..record }
    }

    /// The record to file if the game is left half-way. There is none until a piece has locked.
    pub fn abandoned(&self) -> Option<(GameRecord, Replay)> {
        let (session, record) = (&self.round.session, self.record());
        let has_locked = session.games().iter().any(|game| game.statistics().locked > 0);
        (self.round.state == RoundState::Running && has_locked && self.config.is_recorded())
            .then(|| (record, session.replay().clone()))
    }

    /// What would be offered at the next start: this game, or the next of its series.
    pub fn unfinished(&self) -> Option<SavedGame> {
        let next = (self.round.state == RoundState::Over).then(|| self.next_round()).flatten();
        Some(next.as_ref().unwrap_or(self))
            .filter(|local| local.is_worth_keeping())
            .map(LocalGame::to_saved)
    }

    pub fn to_saved(&self) -> SavedGame {
        let (config, round) = (&self.config, &self.round);
        let series = config.is_match().then(|| SavedSeries {
            players: config.players.iter().map(Player::saved_name).collect(),
            wins: (0..config.players.len())
                .map(|seat| self.series.wins(config.team_of(seat)))
                .collect(),
            first_to: config.first_to,
        });
        let replay = round.session.replay().clone();
        let ranked = self.ranked().cloned().map(Box::new);
        let ghost = self.ghost().map(|ghost| Box::new(ghost.to_saved()));
        let (assisted, faults) = (round.assisted, round.faults);
        SavedGame { id: self.id, replay, assisted, faults, series, ranked, ghost }
    }

    pub fn from_saved(saved: SavedGame) -> Result<Self, Error> {
        let mut config = MatchConfig::of_saved(&saved);
        if let Some(ghost) = saved.ghost {
            let ghost = Ghost::new(Session::watch(ghost.replay)?, ghost.player, None);
            (config.activity, config.keeps_seed) = (Activity::Race(ghost.into()), true);
        }
        let wins = saved.series.map(|series| series.wins).unwrap_or_default();
        let mut local = Self::with_session(Session::watch(saved.replay)?, config);
        for (seat, wins) in (0..local.config.players.len()).zip(wins) {
            local.series = local.series.with_wins(local.config.team_of(seat), wins);
        }
        let now_ms = local.round.session.now_ms();
        local.round.ghost.iter_mut().for_each(|ghost| ghost.seek(now_ms));
        local.id = saved.id;
        local.round.assisted |= saved.assisted;
        local.round.faults = saved.faults;
        Ok(local)
    }
}
