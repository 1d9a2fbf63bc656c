//! A game as it is played in the window: who sits at it, and its phases.

mod config;
mod finesse;
mod hint;
mod human;
mod pilot;
mod tick;

pub(super) use config::MatchConfig;
pub(crate) use config::Player;
use hint::Hint;
pub(super) use human::Human;
use pilot::Pilot;

use super::{
    sound::Effect,
    stored::{SavedGame, Stored},
};
use crate::{
    board::Placement,
    command::Command,
    game::{Ending, Event, Game},
    input::{Action, Change, KeyProfile, Trigger},
    replay::Session,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Phase {
    /// Waiting for the first key.
    Ready,
    Countdown {
        left_ms: u32,
    },
    Running,
    /// Ended, and its result is taken.
    Over,
}

pub(super) enum Seat {
    Human(Human),
    Bot(Box<Pilot>),
}

/// What has happened since the app last looked.
#[derive(Default)]
pub(super) struct News {
    pub events: Vec<(usize, Event)>,
    pub beeps: Vec<Effect>,
}

pub(super) struct Play {
    pub config: MatchConfig,
    pub session: Session,
    pub phase: Phase,
    /// Whether it has had help, and so can set no record.
    pub assisted: bool,
    pub faults: u32,
    pub wins: [u32; 2],
    /// The side whose outside bot broke the rules, and how.
    pub forfeit: Option<(usize, String)>,
    pub news: News,
    seats: Vec<Seat>,
    has_had_a_person: bool,
    hint: Hint,
}

impl Play {
    pub(super) fn new(config: MatchConfig) -> Self {
        Self::around(Session::new(&config.setup), config, Phase::Ready)
    }

    /// Takes up a game where `session` stands: paused, or ready if it has yet to begin.
    pub(super) fn resumed(session: Session, config: MatchConfig) -> Self {
        if (session.now_ms(), session.commands_sent()) == (0, 0) {
            return Self::around(session, config, Phase::Ready);
        }
        let mut play = Self::around(session, config, Phase::Running);
        play.pause();
        play
    }

    fn around(session: Session, config: MatchConfig, phase: Phase) -> Self {
        let setup = &config.setup;
        Self {
            assisted: config.demo
                || setup.versus
                || setup.pieces.is_some()
                || setup.stack.is_some(),
            has_had_a_person: !config.demo && config.players.contains(&Player::Human),
            seats: config.seats(),
            config,
            session,
            phase,
            faults: 0,
            wins: [0; 2],
            forfeit: None,
            news: News::default(),
            hint: Hint::default(),
        }
    }

    pub(super) fn game(&self) -> &Game {
        self.session.game()
    }

    pub(super) fn hint(&self) -> Option<Placement> {
        self.hint.placement()
    }

    /// Each side that a person plays, with whose keys.
    pub(super) fn humans(&self) -> impl Iterator<Item = (usize, KeyProfile)> {
        self.seats.iter().enumerate().filter_map(|(side, seat)| match seat {
            Seat::Human(human) => Some((side, human.profile)),
            Seat::Bot(_) => None,
        })
    }

    /// In versus, one side may have run out of pieces, and so cannot pause.
    pub(super) fn is_paused(&self) -> bool {
        self.session.games().iter().any(Game::is_paused)
    }

    /// The next game of a versus series that nobody has won yet.
    pub(super) fn next_round(&self) -> Option<Self> {
        self.series_goes_on()
            .then(|| Self { wins: self.wins, ..Self::new(self.config.clone().again()) })
    }

    pub(super) fn series_goes_on(&self) -> bool {
        self.config.setup.versus && self.wins.iter().all(|&wins| wins < self.config.first_to)
    }

    /// Whether time is passing.
    pub(super) fn is_live(&self) -> bool {
        matches!(self.phase, Phase::Countdown { .. } | Phase::Running) && !self.is_paused()
    }

    pub(super) fn has_ended(&self) -> bool {
        self.forfeit.is_some() || self.session.games().iter().all(|game| game.ending().is_some())
    }

    pub(super) fn winner(&self) -> Option<usize> {
        let by_forfeit = self.forfeit.as_ref().map(|(loser, _)| 1 - loser);
        by_forfeit.or_else(|| {
            self.session.games().iter().position(|game| game.ending() == Some(Ending::Goal))
        })
    }

    pub(super) fn start(&mut self) {
        if self.phase == Phase::Ready {
            let countdown = self.config.countdown_ms();
            self.phase = if countdown == 0 || self.humans().next().is_none() {
                Phase::Running
            } else {
                Phase::Countdown { left_ms: countdown }
            };
            self.news.beeps.extend((self.phase != Phase::Running).then_some(Effect::Count));
        }
    }

    /// The number that the countdown shows, from 3 to 1.
    pub(super) fn count(&self) -> Option<u32> {
        let Phase::Countdown { left_ms } = self.phase else { return None };
        Some((3 * left_ms).div_ceil(self.config.countdown_ms()))
    }

    pub(super) fn pause(&mut self) {
        if self.is_live() {
            self.toggle_pause();
        }
    }

    pub(super) fn resume(&mut self) {
        if self.is_paused() {
            self.toggle_pause();
        }
    }

    /// Counts the win of a game that has ended.
    pub(super) fn conclude(&mut self) {
        self.phase = Phase::Over;
        self.humans_mut().for_each(Human::let_go);
        if let Some(winner) = self.winner().filter(|_| self.config.setup.versus) {
            self.wins[winner] += 1;
        }
    }

    pub(super) fn toggle_pause(&mut self) {
        if self.phase != Phase::Ready {
            self.send(0, Command::Pause);
            self.humans_mut().for_each(Human::let_go);
        }
    }

    pub(super) fn set_demo(&mut self, demo: bool) {
        self.config.demo = demo;
        self.assisted |= demo;
        self.has_had_a_person |= !demo;
        for ((seat, fresh), player) in
            self.seats.iter_mut().zip(self.config.seats()).zip(&self.config.players)
        {
            if *player == Player::Human {
                *seat = fresh;
            }
        }
    }

    /// Whose trigger this is, and what it does in this game.
    pub(super) fn action(&self, trigger: Trigger, stored: &Stored) -> Option<(KeyProfile, Action)> {
        let mode = self.game().mode();
        let is_offered = |action: &Action| {
            Action::of(mode, self.config.setup.versus).any(|offered| offered == *action)
        };
        self.config.profile().iter().find_map(|&profile| {
            Some((
                profile,
                stored.bindings.layout(profile, mode).action(trigger).filter(is_offered)?,
            ))
        })
    }

    /// A key going down or up, for the piece of whoever it belongs to.
    pub(super) fn key(&mut self, change: Change, stored: &Stored) {
        let Some((profile, action)) = self.action(change.trigger, stored) else { return };
        let Some((side, _)) = self.humans().find(|(_, own)| *own == profile) else { return };
        let is_heard = (self.phase == Phase::Running && self.is_live())
            || (self.phase == Phase::Over && action == Action::Undo);
        if let (Seat::Human(human), true) = (&mut self.seats[side], is_heard)
            && let Some(command) =
                human.key(change, action, &stored.bindings.handling(profile), self.session.now_ms())
        {
            self.send(side, command);
        }
    }

    /// A command from a finger, for the first side that a person plays.
    pub(super) fn touch(&mut self, command: Command) {
        let Some((side, _)) = self.humans().next().filter(|_| self.phase == Phase::Running) else {
            return;
        };
        let (game, other_turn) = (
            &self.session.games()[side],
            if command == Command::Cw { Command::Ccw } else { Command::Cw },
        );
        if matches!(command, Command::Cw | Command::Ccw) && !game.mode().allows(command) {
            self.send(side, other_turn);
        } else if !human::would_lock(command, game) {
            self.send(side, command);
        }
    }

    pub(super) fn ask_for_hint(&mut self) {
        if self.is_live() {
            self.assisted = true;
            self.hint.ask(self.session.game());
        }
    }

    /// Returns whether the command changed anything.
    pub(super) fn send(&mut self, side: usize, command: Command) -> bool {
        let seen = self.news.events.len();
        self.news.events.extend_from_slice(self.session.apply_as(side, command));
        self.follow_events(seen);
        self.news.events.len() > seen
    }

    fn follow_events(&mut self, from: usize) {
        for &(side, event) in &self.news.events[from..] {
            if let Seat::Human(human) = &mut self.seats[side] {
                self.faults +=
                    human.observe(&event, self.session.game().mode(), self.session.now_ms());
            }
            self.assisted |= matches!(event, Event::Undone | Event::DifficultyChanged);
            if matches!(event, Event::Locked(_) | Event::Undone | Event::Redone) {
                self.hint.forget();
            }
            if event == Event::Undone {
                self.phase = Phase::Running;
            }
        }
    }

    fn humans_mut(&mut self) -> impl Iterator<Item = &mut Human> {
        self.seats.iter_mut().filter_map(|seat| match seat {
            Seat::Human(human) => Some(human),
            Seat::Bot(_) => None,
        })
    }

    /// Whether there is anything in it that a person would miss.
    pub(super) fn is_worth_keeping(&self) -> bool {
        self.phase != Phase::Over
            && (self.session.now_ms() > 0 || self.wins != [0; 2])
            && self.has_had_a_person
    }

    pub(super) fn to_saved(&self) -> SavedGame {
        let players = <&[Player; 2]>::try_from(&self.config.players[..]).ok();
        let series = players.map(|players| {
            (players.each_ref().map(Player::saved_name), self.wins, self.config.first_to)
        });
        SavedGame {
            replay: self.session.replay().clone(),
            assisted: self.assisted,
            faults: self.faults,
            series,
        }
    }
}
