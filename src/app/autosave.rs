//! When games and settings are written down: as they go, when they end, and on the way out.

use std::time::Duration;

use egui::Context;

use super::{
    App, Screen, clock,
    dialogs::{Dialog, ResultDialog},
    local::{Local, Stage},
    notices::Topic,
    panels::Effects,
    sound::Effect,
    stored::{Outcome, SavedGame, Unfinished, Update},
};
use crate::{game::Ending, replay::Replay};

const AUTOSAVE_MS: u64 = 2000;
/// A slider changes a setting on every frame, and only its last value is worth writing.
const SETTLING_MS: u64 = 400;
const RETRY_MS: u64 = 5000;

#[derive(Default)]
pub(super) struct Autosave {
    pub last_result: Option<Box<ResultDialog>>,
    /// When to write the keys and the settings.
    preferences_due_ms: Option<u64>,
    /// When the current game was last saved, and how far it had come.
    saved: Option<(u64, Progress)>,
}

/// A game's time, the entries in its logs, and whether it has had help.
type Progress = (u64, usize, bool);

impl Autosave {
    pub(super) fn note_settings_changed(&mut self, now_ms: u64) {
        self.preferences_due_ms = Some(now_ms + SETTLING_MS);
    }

    pub(super) fn next_duty(&self, now_ms: u64) -> Option<Duration> {
        self.preferences_due_ms.map(|due_ms| Duration::from_millis(due_ms.saturating_sub(now_ms)))
    }
}

impl Local {
    fn progress(&self) -> Progress {
        (self.round.session.now_ms(), self.round.session.entries_played(), self.round.assisted)
    }

    fn outcome(&self) -> Outcome {
        let round = &self.round;
        let keys = round.key_count().and_then(|count| count.presses());
        let keys = keys.filter(|&keys| keys > 0 && !self.config.is_match());
        let outcome = Outcome::of(&round.session.games()[self.config.own_seat()], round.assisted);
        let has_finesse = round.game().mode().has_finesse();
        let faults = keys.filter(|_| has_finesse).map(|_| round.faults);
        // An endless game has no other way to finish than being ended.
        let is_ended = round.stage == Stage::Over && !self.config.is_match();
        let ending = outcome.ending.or(is_ended.then_some(Ending::Goal));
        Outcome { id: self.id, ending, keys, faults, ..outcome }
    }

    /// What to file if it is left half-way: nothing, unless a piece has locked.
    fn abandoned(&self) -> Option<(Outcome, Replay)> {
        let (session, outcome) = (&self.round.session, self.outcome());
        let has_locked = session.games().iter().any(|game| game.statistics().locked > 0);
        (self.round.stage == Stage::Running && has_locked && self.config.is_recorded())
            .then(|| (outcome, session.replay().clone()))
    }

    /// What would be offered at the next start: this game, or the next of its series.
    fn unfinished(&self) -> Option<SavedGame> {
        let next = (self.round.stage == Stage::Over).then(|| self.next_round()).flatten();
        Some(next.as_ref().unwrap_or(self))
            .filter(|local| local.is_worth_keeping())
            .map(Local::to_saved)
    }
}

impl App {
    /// The writing that is due in this frame, and what has come of earlier writing.
    pub(super) fn keep_up(&mut self, ctx: &Context) {
        let now_ms = self.clock.now_ms();
        if !self.screen.local().round.is_live()
            || self.autosave.saved.is_none_or(|(at_ms, _)| now_ms - at_ms >= AUTOSAVE_MS)
        {
            self.save_current();
        }
        self.stored.save_gallery();
        self.save_sketches();
        if self.autosave.preferences_due_ms.take_if(|due_ms| now_ms >= *due_ms).is_some() {
            self.stored.save_preferences();
        }
        if self.stored.has_unsaved_preferences() {
            self.autosave.preferences_due_ms.get_or_insert(now_ms + RETRY_MS);
        }
        for update in self.stored.catch_up() {
            match update {
                Update::Problem(problem) => self.report(problem),
                Update::Taken => {
                    self.make_it_a_second_copy();
                    self.report(tr!("game-was-resumed").into());
                }
                Update::Exported(text) => self.files.save(ctx, "polyfall-data.ron", text),
                Update::Reread => {
                    self.restyle(ctx);
                    self.choose_language(ctx);
                }
                Update::Imported => {
                    self.load_unsent();
                    self.inform(tr!("your-data-is-imported").into());
                }
            }
        }
        self.notices.set(Topic::Storage, &self.stored.troubles());
    }

    /// One game sets one record, so a copy of it is filed apart and sets none.
    fn make_it_a_second_copy(&mut self) {
        let local = self.screen.local_mut();
        (local.id, local.round.assisted) = (clock::entropy(), true);
    }

    /// Its result is filed already after an undo at the end, or if a copy was finished elsewhere and imported.
    fn check_for_earlier_result(&mut self) {
        if self.stored.records.has_game(self.screen.local().id) {
            self.make_it_a_second_copy();
        }
    }

    fn abandoned(&mut self) -> Option<(Outcome, Replay)> {
        self.check_for_earlier_result();
        self.screen.local().abandoned()
    }

    fn save_current(&mut self) {
        let local = self.screen.local();
        if local.is_worth_keeping()
            && self.autosave.saved.is_none_or(|(_, saved)| saved != local.progress())
        {
            self.stored.keep(local.to_saved());
            self.autosave.saved = Some((self.clock.now_ms(), local.progress()));
        }
    }

    fn save_sketches(&mut self) {
        if let Some(changed) = self.editor.take_unsaved() {
            self.stored.train(|training| *training = changed);
        }
    }

    /// Writes everything down, for when the window or the page may be about to go.
    pub(super) fn save_all(&mut self) {
        self.save_current();
        self.save_sketches();
        self.stored.save_the_rest();
    }

    /// Files a result, and keeps whatever is unfinished on screen now in that game's place.
    pub(super) fn finish(&mut self, result: Option<(Outcome, Replay)>) {
        let (local, now_ms) = (self.screen.local(), self.clock.now_ms());
        self.autosave.saved = local.is_worth_keeping().then(|| (now_ms, local.progress()));
        self.stored.finish(result, local.unfinished());
    }

    /// Takes the result of a game that has just ended, and shows it.
    pub(super) fn conclude(&mut self) {
        self.check_for_earlier_result();
        self.screen.local_mut().conclude();
        self.hand_in();
        let (outcome, session) =
            (self.screen.local().outcome(), &self.screen.local().round.session);
        let best = self.stored.records.best(outcome.table(), &outcome.difficulty).cloned();
        let mut result =
            Box::new(ResultDialog::new(session, outcome.clone(), best, self.clock.now_ms()));
        result.new_pieces = self.screen.local().round.new_pieces;
        if result.is_new_best() {
            self.effects.celebrate(0, self.clock.now_ms());
            self.sound.play(Effect::Best, &self.stored.settings, &self.media);
        }
        (self.dialog, self.autosave.last_result) =
            (Some(Dialog::Result(result.clone())), Some(result));
        self.finish(Some((outcome, session.replay().clone())));
    }

    /// Ends the game on screen for a new one. One that is left half-way goes to the latest games.
    pub(super) fn replace_game(&mut self, local: Local) {
        let abandoned = self.abandoned();
        self.show_game(local);
        self.finish(abandoned);
    }

    /// Puts another game on screen. One that could go on waits to be resumed.
    pub(super) fn set_game_aside(&mut self, local: Local) {
        let Some(unfinished) = self.screen.local().unfinished() else {
            return self.replace_game(local);
        };
        self.stored.set_aside(unfinished);
        self.show_game(local);
        self.finish(None);
        self.inform(tr!("game-is-set-aside").into());
    }

    fn show_game(&mut self, local: Local) {
        self.ranked.shelved.clear();
        (self.screen, self.dialog, self.effects) =
            (Screen::Local(Box::new(local)), None, Effects::default());
    }

    pub(super) fn resume(&mut self, Unfinished { game, slot }: Unfinished) {
        let mut local = match Local::from_saved(game) {
            Ok(local) => local,
            Err(error) => return self.notify(error.to_string()),
        };
        let before = self.screen.local();
        local.config.keeps_seed |=
            before.config.keeps_seed && before.config.setup.seed() == local.config.setup.seed();
        // The game on screen changes places with it, and waits to be resumed in its turn.
        match (before.unfinished(), self.abandoned()) {
            (Some(unfinished), _) => self.stored.set_aside(unfinished),
            (None, abandoned) => self.stored.finish(abandoned, None),
        }
        self.stored.resume(slot);
        self.notices.clear(Topic::Confirmation);
        (self.screen, self.effects, self.autosave.saved) =
            (Screen::Local(Box::new(local)), Effects::default(), None);
    }

    pub(super) fn discard(&mut self, Unfinished { game, slot }: Unfinished) {
        match Local::from_saved(game) {
            Ok(local) => {
                let is_filed = self.stored.records.has_game(local.id);
                self.stored.discard(local.abandoned().filter(|_| !is_filed), slot)
            }
            Err(error) => self.notify(error.to_string()),
        }
    }
}

impl Drop for App {
    fn drop(&mut self) {
        if !self.screen.local().is_worth_keeping()
            && let Some(abandoned) = self.abandoned()
        {
            self.stored.finish(Some(abandoned), None);
        }
        self.save_all();
    }
}
