//! Play on this machine: what is played and by whom, the score of a series, and the current round.

mod built_in_bot;
mod config;
mod ghost;
mod hint;
mod keys;
mod player;
mod round;
mod saving;
mod score_curve;
mod seat;
mod splits;
mod tick;

use seat::Seat;

use crate::{Command, Series, Session, clock, formats::RankedGame};

pub use built_in_bot::BuiltInBot;
pub use config::{Activity, MatchConfig};
pub use ghost::Ghost;
pub use player::Player;
pub use round::{Events, Round, RoundState};
pub use score_curve::ScoreCurve;
pub use splits::{Split, Splits};

pub struct LocalGame {
    /// The id that this round's record will have.
    pub id: u64,
    pub config: MatchConfig,
    pub series: Series,
    pub round: Round,
}

impl LocalGame {
    /// Whether the chance of a perfect clear can be shown: in free play, with no hurry and a known bag.
    pub fn can_show_chance(&self) -> bool {
        let (config, mode) = (&self.config, self.config.setup.mode());
        mode.locks_only_on_drop()
            && mode.allows(crate::Command::Undo)
            && !(config.demo
                || config.is_match()
                || config.exercise().is_some()
                || self.ranked().is_some())
            && crate::study::Pattern::of_game(self.round.game(), 0).is_some()
    }

    pub fn new(config: MatchConfig) -> Self {
        Self::with_session(Session::new(&config.setup), config)
    }

    /// Continues a game from the present moment of `session`.
    pub fn with_session(session: Session, config: MatchConfig) -> Self {
        Self {
            id: clock::entropy(),
            series: Series::first_to(config.first_to),
            round: Round::new(&config, session),
            config,
        }
    }

    /// The game's ticket, unless the player has had help or has changed the difficulty.
    pub fn ranked(&self) -> Option<&RankedGame> {
        let is_fair = |game: &&RankedGame| {
            !self.round.assisted && game.ticket.difficulty == self.config.setup.difficulty()
        };
        self.config.ranked().filter(is_fair)
    }

    /// Its ghost, if this round has the ghost's pieces.
    pub fn ghost(&self) -> Option<&Ghost> {
        self.config.ghost().filter(|_| self.round.ghost.is_some())
    }

    /// Whether the player came from a server's leaderboards, to a ranked game or a race.
    pub fn is_from_leaderboards(&self) -> bool {
        self.config.ranked().is_some() || self.ghost().is_some_and(|ghost| ghost.login.is_some())
    }

    /// Ends a game that would not end by itself. A ranked one is forfeited, so that its replay
    /// shows the end.
    pub fn end(&mut self) {
        self.round.resume();
        if self.ranked().is_some() {
            self.round.follow(|session| session.forfeit(0));
        }
    }

    /// The next game of a series that nobody has won yet.
    pub fn next_round(&self) -> Option<Self> {
        // The next round is made twice, to be saved and to be played, so its id must not be random.
        let (id, series) = (self.id.wrapping_add(1), self.series.clone());
        self.series_goes_on().then(|| Self { id, series, ..Self::new(self.config.clone().again()) })
    }

    pub fn series_goes_on(&self) -> bool {
        self.config.is_match() && self.series.winner().is_none()
    }

    /// Whether people are in the middle of a series, with a game of it won.
    pub fn has_score_at_stake(&self) -> bool {
        self.series_goes_on()
            && self.series.has_a_score()
            && self.config.players.contains(&Player::Human)
    }

    /// Each team's wins, such as `2 : 1`.
    pub fn score(&self) -> String {
        Vec::from_iter(self.config.teams().map(|team| self.series.wins(team).to_string()))
            .join(" : ")
    }

    /// Marks the round as over, and adds it to the series.
    pub fn conclude(&mut self) {
        self.round.state = RoundState::Over;
        if self.config.is_match() {
            self.series.record(&self.round.session.standings());
        }
    }

    /// Sets the round up again after the config has changed. It must not have begun.
    fn reset_round(&mut self) {
        self.round = Round::new(&self.config, Session::new(&self.config.setup));
    }

    pub fn toggle_demo(&mut self) {
        let demo = !self.config.demo;
        self.config.demo = demo;
        if self.round.state == RoundState::Ready {
            self.reset_round();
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

    pub fn change_difficulty(&mut self, difficulty: usize) {
        self.config.setup.set_difficulty_index(difficulty);
        match self.round.state {
            RoundState::Ready | RoundState::Countdown { .. } => self.reset_round(),
            RoundState::Running | RoundState::Over => {
                self.round.send(0, Command::Difficulty(difficulty as u8))
            }
        }
    }

    /// Whether a person has begun it, and could go on.
    pub fn is_under_way(&self) -> bool {
        self.is_worth_keeping()
            || (self.round.state == RoundState::Over && self.has_score_at_stake())
    }

    /// Whether a person has played enough of it that it should be saved.
    pub fn is_worth_keeping(&self) -> bool {
        let round = &self.round;
        let has_progress = round.session.now_ms() > 0 && round.has_had_a_person;
        round.state != RoundState::Over
            && self.config.is_recorded()
            && (has_progress || self.has_score_at_stake())
    }
}
