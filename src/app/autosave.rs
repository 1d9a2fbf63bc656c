//! When games and settings are written down: as they go, when they end, and on the way out.

use std::time::Duration;

use super::{
    App,
    dialogs::{Dialog, ResultDialog},
    local::{Local, Stage},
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
        if !self.screen.local().round.is_live()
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
        let progress = (
            self.screen.local().round.session.now_ms(),
            self.screen.local().round.session.entries_played(),
        );
        if self.screen.local().is_worth_keeping()
            && self.autosave.saved.is_none_or(|(_, saved)| saved != progress)
        {
            self.shelve_left_over();
            self.stored.keep(Some(self.screen.local().to_saved()));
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
        self.screen.local_mut().conclude();
        let outcome = {
            let local = self.screen.local();
            Outcome::of(&local.round.session.games()[local.config.own_seat()], local.round.assisted)
        };
        let best = self
            .stored
            .records
            .best(&outcome.mode, &outcome.difficulty)
            .filter(|best| best.ranked_by == outcome.ranked_by)
            .cloned();
        let result = Box::new(ResultDialog::new(
            &self.screen.local().round.session,
            outcome.clone(),
            best,
            self.clock.now_ms(),
        ));
        (self.dialog, self.autosave.last_result) =
            (Some(Dialog::Result(result.clone())), Some(result));
        self.stored.archive(outcome, self.screen.local().round.session.replay());
        self.forget_saved();
        if let Some(next) = self.screen.local().next_round().filter(Local::is_worth_keeping) {
            self.stored.keep(Some(next.to_saved()));
            self.autosave.saved = Some((self.clock.now_ms(), Progress::default()));
        }
    }

    /// Files the current game with the latest replays, if it is being abandoned half-way.
    pub(super) fn shelve_current(&mut self) {
        if self.screen.local().round.stage == Stage::Running {
            self.shelve(&self.screen.local().round.session.clone());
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
        match self.autosave.left_over.take().map(Local::from_saved) {
            Some(Ok(local)) => self.change_game(local),
            Some(Err(error)) => self.notices.push(error.to_string()),
            None => {}
        }
    }
}

impl Drop for App {
    fn drop(&mut self) {
        if self.screen.local().is_worth_keeping() {
            // Even if nothing has changed, since another window may have saved over it.
            self.autosave.saved = None;
            self.save_current();
        } else if self.screen.local().round.stage == Stage::Running {
            self.shelve_current();
        }
        if self.autosave.settings_changed_ms.is_some() {
            self.stored.save_settings();
        }
    }
}
