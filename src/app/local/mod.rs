//! Play on this machine: what is played and by whom, the score of a series, and the current round.

mod config;
mod ghost;
mod hint;
mod keys;
mod player;
mod round;
mod seat;
mod splits;
mod tick;

pub(super) use config::MatchConfig;
pub(super) use ghost::Ghost;
pub(crate) use player::Player;
pub(super) use round::{News, Round, Stage};
use seat::Seat;
pub(super) use splits::{Split, Splits};

use super::{
    clock,
    stored::{SavedGame, SavedSeries},
};
use crate::{
    command::Command, net::ranked::RankedGame, replay::Session, text::Error, versus::Series,
};

pub(super) struct Local {
    /// What the round's result will be filed under.
    pub id: u64,
    pub config: MatchConfig,
    pub series: Series,
    pub round: Round,
}

impl Local {
    pub(super) fn new(config: MatchConfig) -> Self {
        Self::around(Session::new(&config.setup), config)
    }

    /// Takes up a game where `session` stands.
    pub(super) fn around(session: Session, config: MatchConfig) -> Self {
        Self {
            id: clock::entropy(),
            series: Series::first_to(config.first_to),
            round: Round::new(&config, session),
            config,
        }
    }

    /// Its ticket, for as long as it is the game that the server handed out and has had no help.
    pub(super) fn ranked(&self) -> Option<&RankedGame> {
        let is_fair = |game: &&RankedGame| {
            !self.round.assisted && game.ticket.difficulty == self.config.setup.difficulty()
        };
        self.config.ranked.as_ref().filter(is_fair)
    }

    /// Its ghost, if this round has the ghost's pieces.
    pub(super) fn ghost(&self) -> Option<&Ghost> {
        self.config.ghost.as_deref().filter(|_| self.round.ghost.is_some())
    }

    /// Whether a server's tables led to it, for a ranked game or a race.
    pub(super) fn is_from_tables(&self) -> bool {
        self.config.ranked.is_some() || self.ghost().is_some_and(|ghost| ghost.visitor.is_some())
    }

    /// Ends a game that would not end by itself. A server must see that in the replay.
    pub(super) fn end(&mut self) {
        self.round.resume();
        if self.ranked().is_some() {
            self.round.follow(|session| session.forfeit(0));
        }
    }

    /// The next game of a series that nobody has won yet.
    pub(super) fn next_round(&self) -> Option<Self> {
        // It is saved before it is played, and must have the same id both times.
        let (id, series) = (self.id.wrapping_add(1), self.series.clone());
        self.series_goes_on().then(|| Self { id, series, ..Self::new(self.config.clone().again()) })
    }

    pub(super) fn series_goes_on(&self) -> bool {
        self.config.is_match() && self.series.winner().is_none()
    }

    /// Whether people are in the middle of a series, with a game of it won.
    pub(super) fn has_score_at_stake(&self) -> bool {
        self.series_goes_on()
            && self.series.has_a_score()
            && self.config.players.contains(&Player::Human)
    }

    /// Each team's wins, such as `2 : 1`.
    pub(super) fn score(&self) -> String {
        Vec::from_iter(self.config.teams().map(|team| self.series.wins(team).to_string()))
            .join(" : ")
    }

    /// Takes the result of the round.
    pub(super) fn conclude(&mut self) {
        self.round.stage = Stage::Over;
        if self.config.is_match() {
            self.series.record(&self.round.session.standings());
        }
    }

    /// Sets up afresh a round that has yet to begin, after a change of the config.
    fn deal_again(&mut self) {
        self.round = Round::new(&self.config, Session::new(&self.config.setup));
    }

    pub(super) fn toggle_demo(&mut self) {
        let demo = !self.config.demo;
        self.config.demo = demo;
        if self.round.stage == Stage::Ready {
            self.deal_again();
        }
        self.round.assisted |= demo;
        self.round.has_had_a_person |= !demo;
        for (seat, player) in self.config.players.iter().enumerate() {
            if *player == Player::Human {
                self.round.seats[seat] = Seat::new(&self.config, seat);
            }
        }
        if demo {
            self.round.start();
            self.round.resume();
        }
    }

    pub(super) fn change_difficulty(&mut self, difficulty: usize) {
        self.config.setup.set_difficulty_index(difficulty);
        match self.round.stage {
            Stage::Ready | Stage::Countdown { .. } => self.deal_again(),
            Stage::Running | Stage::Over => {
                self.round.send(0, Command::Difficulty(difficulty as u8))
            }
        }
    }

    /// Whether a person has begun it, and could go on.
    pub(super) fn is_under_way(&self) -> bool {
        self.is_worth_keeping() || (self.round.stage == Stage::Over && self.has_score_at_stake())
    }

    /// Whether there is anything in it that a person would miss.
    pub(super) fn is_worth_keeping(&self) -> bool {
        let round = &self.round;
        let has_progress = round.session.now_ms() > 0 && round.has_had_a_person;
        round.stage != Stage::Over
            && self.config.is_recorded()
            && (has_progress || self.has_score_at_stake())
    }

    pub(super) fn to_saved(&self) -> SavedGame {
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

    pub(super) fn from_saved(saved: SavedGame) -> Result<Self, Error> {
        let mut config = MatchConfig::of_saved(&saved);
        if let Some(ghost) = saved.ghost {
            let ghost = Ghost::new(Session::watch(ghost.replay)?, ghost.player, None);
            (config.ghost, config.keeps_seed) = (Some(ghost.into()), true);
        }
        let wins = saved.series.map(|series| series.wins).unwrap_or_default();
        let mut local = Self::around(Session::watch(saved.replay)?, config);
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
