//! Saving, renaming and deleting the player's own modes.

use super::ModesDialog;
use crate::{
    Mode, Setup,
    app::{
        model::{Intent, LocalGame, MatchConfig, Model, Question, names},
        platform,
    },
    clock,
    profile::ModeError,
};

fn config_of(mode: &Mode) -> MatchConfig {
    MatchConfig::new(Setup::new(mode, clock::fresh_seed()))
}

fn explain(error: ModeError) -> String {
    match error {
        ModeError::NameTaken => tr!("name-is-taken").into(),
        ModeError::File(error) => error.to_string(),
    }
}

/// Opens the mode picker at the player's own modes.
pub fn show_list() -> Intent {
    Intent::open(|view| ModesDialog::new(view).at_own_modes())
}

/// Writes a new mode to its file, and then plays it. Returns whether it was written.
pub fn save(model: &mut Model, mode: &Mode) -> bool {
    let saved = model.profile.add_mode(mode).map_err(|error| model.notices.fail(explain(error)));
    let Ok(file) = saved else { return false };
    if !platform::HAS_OPEN_FOLDER {
        model.files.save("polyfall-mode.ron", mode.to_string());
    }
    model.notices.confirm(tr!("saved-as", file = file));
    model.send(Intent::choose(config_of(mode)));
    true
}

/// Where the player has no folder to put a mode in, one that is opened joins the menu. Returns it
/// as kept.
pub fn keep_opened(model: &mut Model, mode: Mode) -> Mode {
    if platform::HAS_OPEN_FOLDER {
        return mode;
    }
    match model.profile.keep_mode(&mode) {
        Ok(kept) if kept.name() != mode.name() => {
            model.notices.confirm(tr!("mode-kept-as", mode = names::mode(&kept)));
            kept
        }
        Ok(kept) => kept,
        Err(error) => {
            model.notices.report(error);
            mode
        }
    }
}

pub fn rename(model: &mut Model, mode: &Mode, name: &str) {
    match model.profile.rename_mode(mode, name) {
        Ok(renamed) => swap_idle_mode(&mut model.local, mode, &renamed),
        Err(error) => model.notices.fail(explain(error)),
    }
    model.send(show_list());
}

/// Asks first.
pub fn delete(mode: Mode) -> Intent {
    let detail = tr!("mode-will-be-gone", mode = names::mode(&mode));
    let question =
        Question::new(tr!("delete-this-mode"), detail, [tr!("cancel"), tr!("delete-for-good")]);
    let delete = Intent::run(move |model| {
        match model.profile.delete_mode(&mode) {
            Ok(()) => {
                swap_idle_mode(&mut model.local, &mode, &Mode::default());
                model.notices.confirm(tr!("mode-is-deleted", mode = names::mode(&mode)));
            }
            Err(error) => model.notices.fail(error),
        }
        model.send(show_list());
    });
    Intent::Ask(Box::new((Question { back: show_list, ..question }, delete)))
}

/// The menu always lists the current game's mode, so a game that has not begun follows the change.
fn swap_idle_mode(local: &mut LocalGame, old: &Mode, new: &Mode) {
    if local.config.setup.mode().is_same_game_as(old) && !local.is_under_way() {
        *local = LocalGame::new(config_of(new));
    }
}
