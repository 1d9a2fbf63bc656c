//! Keeps the game on this machine safe: as it goes, when it ends, and when another takes its place.

use super::{Play, result::ResultDialog};
use crate::{
    Replay,
    app::{
        model::{Effects, Intent, LocalGame, Model, Route, Topic},
        sound::Effect,
    },
    clock,
    formats::GameRecord,
    profile::Unfinished,
};

const AUTOSAVE_MS: u64 = 2000;

/// When the current game was last saved, and its [`LocalGame::progress`] then.
pub type LastSave = (u64, (u64, usize, bool));

impl Play {
    /// Saves a running game every few seconds, and any other as soon as it has changed.
    pub fn autosave(&mut self, model: &mut Model) {
        let is_due = self.last_save.is_none_or(|(at_ms, _)| model.now_ms() - at_ms >= AUTOSAVE_MS);
        if is_due || !model.local.round.is_live() {
            self.save(model);
        }
    }

    pub fn save(&mut self, model: &mut Model) {
        let local = &model.local;
        if local.is_worth_keeping()
            && self.last_save.is_none_or(|(_, saved)| saved != local.progress())
        {
            model.profile.keep(local.to_saved());
            model.profile.save_gallery();
            self.last_save = Some((model.now_ms(), local.progress()));
        }
    }

    /// Files a result, and saves whatever is unfinished now in that game's place.
    pub fn file(&mut self, model: &mut Model, result: Option<(GameRecord, Replay)>) {
        let local = &model.local;
        self.last_save = local.is_worth_keeping().then(|| (model.now_ms(), local.progress()));
        model.profile.finish(result, local.unfinished());
    }

    /// Takes the result of a game that has just ended.
    pub fn conclude(&mut self, model: &mut Model) {
        check_for_earlier_result(model);
        model.local.conclude();
        let (record, now_ms) = (model.local.record(), model.now_ms());
        let best = model.profile.records.best(record.table(), &record.difficulty).cloned();
        let result = ResultDialog::new(&model.local, record.clone(), best, now_ms);
        if result.is_new_best() {
            model.effects.celebrate(0, now_ms);
            model.play_sound(Effect::Best);
        }
        self.last_result = Some(result);
        // Filing empties the game's slot, so a ranked game must be safe among the unsent ones
        // first.
        model.send(Intent::UploadResult);
        model.send(Intent::FileResult(Box::new((
            record,
            model.local.round.session.replay().clone(),
        ))));
    }

    /// Ends the current game for a new one. If it is left half-way, it goes to the latest games.
    pub fn replace(&mut self, model: &mut Model, next: LocalGame) {
        let abandoned = abandoned(model);
        put_on_screen(model, next);
        self.file(model, abandoned);
    }

    /// Puts another game on screen. If the current one could go on, it waits to be resumed.
    pub fn set_aside(&mut self, model: &mut Model, next: LocalGame) {
        let Some(unfinished) = model.local.unfinished() else { return self.replace(model, next) };
        model.profile.set_aside(unfinished);
        put_on_screen(model, next);
        self.file(model, None);
        model.notices.confirm(tr!("game-is-set-aside"));
    }

    pub fn resume(&mut self, model: &mut Model, Unfinished { game, slot }: Unfinished) {
        let mut next = match LocalGame::from_saved(game) {
            Ok(next) => next,
            Err(error) => return model.notices.fail(error),
        };
        let before = &model.local.config;
        next.config.keeps_seed |=
            before.keeps_seed && before.setup.seed() == next.config.setup.seed();
        match (model.local.unfinished(), abandoned(model)) {
            (Some(unfinished), _) => model.profile.set_aside(unfinished),
            (None, abandoned) => model.profile.finish(abandoned, None),
        }
        model.profile.resume(slot);
        model.notices.clear(Topic::Confirmation);
        put_on_screen(model, next);
        self.last_save = None;
    }
}

/// Moves an unfinished game to the latest games.
pub fn discard(model: &mut Model, Unfinished { game, slot }: Unfinished) {
    match LocalGame::from_saved(game) {
        Ok(local) => {
            let is_filed = model.profile.records.has_game(local.id);
            model.profile.discard(local.abandoned().filter(|_| !is_filed), slot)
        }
        Err(error) => model.notices.fail(error),
    }
}

/// On the way out, files a game that nobody would resume, such as a demo.
pub fn file_unless_resumable(model: &mut Model) {
    if !model.local.is_worth_keeping()
        && let Some(abandoned) = abandoned(model)
    {
        model.profile.finish(Some(abandoned), None);
    }
}

/// One game sets one record, so a copy of it gets another id and sets none.
pub fn mark_as_copy(local: &mut LocalGame) {
    (local.id, local.round.assisted) = (clock::entropy(), true);
}

/// A result is filed already after an undo at the end, or if a copy was finished elsewhere and
/// imported.
fn check_for_earlier_result(model: &mut Model) {
    if model.profile.records.has_game(model.local.id) {
        mark_as_copy(&mut model.local);
    }
}

fn abandoned(model: &mut Model) -> Option<(GameRecord, Replay)> {
    check_for_earlier_result(model);
    model.local.abandoned()
}

fn put_on_screen(model: &mut Model, next: LocalGame) {
    (model.local, model.effects) = (next, Effects::default());
    model.send(Intent::Show(Route::Game));
}
