//! When games and settings are written down: as they go, when they end, and on the way out.

use std::time::Duration;

use super::{
    App,
    dialogs::{Dialog, ResultDialog},
    play::{MatchConfig, Phase, Play, Player},
    stored::{Outcome, SavedGame},
};
use crate::replay::Session;

const AUTOSAVE_MS: u64 = 2000;
/// A slider changes a setting on every frame, and only its last value is worth writing.
const SETTLING_MS: u64 = 400;

#[derive(Default)]
pub(super) struct Autosave {
    /// The unfinished game of an earlier run, until it is resumed or another takes its place.
    pub left_over: Option<SavedGame>,
    pub last_result: Option<Box<ResultDialog>>,
    pub settings_changed_ms: Option<u64>,
    /// When the current game was last saved, and how far it had come.
    saved: Option<(u64, Progress)>,
}

/// A game's time, and the commands sent in it.
type Progress = (u64, usize);

impl Autosave {
    pub(super) fn next_duty(&self) -> Option<Duration> {
        self.settings_changed_ms.map(|_| Duration::from_millis(SETTLING_MS))
    }
}

impl App {
    /// The writing that is due in this frame, and any trouble with earlier writing.
    pub(super) fn keep_up(&mut self) {
        let now_ms = self.clock.now_ms();
        if !self.play.is_live()
            || self.autosave.saved.is_none_or(|(at_ms, _)| now_ms - at_ms >= AUTOSAVE_MS)
        {
            self.save_current();
        }
        if self
            .autosave
            .settings_changed_ms
            .take_if(|changed_ms| now_ms - *changed_ms >= SETTLING_MS)
            .is_some()
        {
            self.stored.save_settings();
        }
        for problem in self.stored.catch_up() {
            if !self.notices.contains(&problem) {
                self.notices.push(problem);
            }
        }
    }

    fn save_current(&mut self) {
        let progress = (self.play.session.now_ms(), self.play.session.commands_sent());
        if self.play.is_worth_keeping()
            && self.autosave.saved.is_none_or(|(_, saved)| saved != progress)
        {
            self.shelve_left_over();
            self.stored.keep(Some(self.play.to_saved()));
            self.autosave.saved = Some((self.clock.now_ms(), progress));
        }
    }

    fn forget_saved(&mut self) {
        if self.autosave.saved.take().is_some() {
            self.stored.keep(None);
        }
    }

    /// Takes the result of a game that has just ended, and shows it.
    pub(super) fn conclude(&mut self) {
        self.play.conclude();
        let outcome = Outcome::of(self.play.game(), self.play.assisted);
        let best = self
            .stored
            .records
            .best(&outcome.mode, &outcome.difficulty)
            .filter(|best| best.ranked_by == outcome.ranked_by)
            .cloned();
        let result = Box::new(ResultDialog::new(
            &self.play.session,
            outcome.clone(),
            best,
            self.clock.now_ms(),
        ));
        (self.dialog, self.autosave.last_result) =
            (Some(Dialog::Result(result.clone())), Some(result));
        self.stored.archive(outcome, self.play.session.replay());
        self.forget_saved();
        if let Some(next) = self.play.next_round().filter(Play::is_worth_keeping) {
            self.stored.keep(Some(next.to_saved()));
            self.autosave.saved = Some((self.clock.now_ms(), Progress::default()));
        }
    }

    /// Files the current game with the latest replays, if it is being abandoned half-way.
    pub(super) fn shelve_current(&mut self) {
        if self.play.phase == Phase::Running {
            self.shelve(&self.play.session.clone());
        }
        self.forget_saved();
    }

    pub(super) fn shelve_left_over(&mut self) {
        if let Some(saved) = self.autosave.left_over.take() {
            Session::watch(saved.replay).iter().for_each(|session| self.shelve(session));
            self.stored.keep(None);
        }
    }

    fn shelve(&mut self, session: &Session) {
        if session.game().statistics().locked > 0 {
            self.stored.archive(Outcome::of(session.game(), true), session.replay());
        }
    }

    pub(super) fn resume_left_over(&mut self) {
        let Some(SavedGame { replay, assisted, faults, series }) = self.autosave.left_over.take()
        else {
            return;
        };
        let session = match Session::watch(replay) {
            Ok(session) => session,
            Err(error) => return self.notices.push(error.to_string()),
        };
        let (mut config, mut wins) = (MatchConfig::new(session.replay().setup().clone()), [0; 2]);
        if let Some((names, won, first_to)) = series.filter(|_| config.setup.versus) {
            config.players =
                names.iter().map(|name| Player::built_in(name).unwrap_or(Player::Human)).collect();
            (config.first_to, wins) = (first_to, won);
        }
        self.change_game(Play::resumed(session, config));
        self.play.assisted |= assisted;
        (self.play.faults, self.play.wins) = (faults, wins);
    }
}

impl Drop for App {
    fn drop(&mut self) {
        if self.play.is_worth_keeping() {
            // Even if nothing has changed, since another window may have saved over it.
            self.autosave.saved = None;
            self.save_current();
        } else if self.play.phase == Phase::Running {
            self.shelve_current();
        }
        if self.autosave.settings_changed_ms.is_some() {
            self.stored.save_settings();
        }
    }
}
