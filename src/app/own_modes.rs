//! Saving, renaming and deleting the player's own modes.

use egui::Context;

use super::{
    App, clock,
    dialogs::Dialog,
    intent::Page,
    local::{Local, MatchConfig},
    names,
};
use crate::{game::Setup, rules::Mode};

fn game_of(mode: &Mode) -> Local {
    Local::new(MatchConfig::new(Setup::new(mode, clock::fresh_seed())))
}

impl App {
    /// If the mode cannot be written, its form stays open.
    #[cfg_attr(
        not(target_arch = "wasm32"),
        expect(unused_variables, reason = "only a browser downloads")
    )]
    pub(super) fn save_mode(&mut self, ctx: &Context, mode: &Mode, form: Option<Dialog>) {
        match self.stored.add_mode(mode) {
            Ok(file) => {
                #[cfg(target_arch = "wasm32")]
                self.files.save(ctx, "polyfall-mode.ron", mode.to_string());
                self.inform(tr!("saved-as", file = file));
                self.change_game(game_of(mode));
            }
            Err(error) => {
                self.dialog = form;
                self.notify(error.to_string());
            }
        }
    }

    /// A browser has no folder to put a mode in, so one that is opened joins the menu. Returns it as kept.
    #[cfg(target_arch = "wasm32")]
    pub(super) fn keep_opened_mode(&mut self, mode: Mode) -> Mode {
        match self.stored.keep_mode(&mode) {
            Ok(kept) if kept.name() != mode.name() => {
                self.inform(tr!("mode-kept-as", mode = names::mode(&kept)));
                kept
            }
            Ok(kept) => kept,
            Err(error) => {
                self.report(error.to_string());
                mode
            }
        }
    }

    pub(super) fn rename_mode(&mut self, mode: &Mode, name: &str) {
        match self.stored.rename_mode(mode, name) {
            Ok(renamed) => self.swap_idle_mode(mode, &renamed),
            Err(error) => self.notify(error.to_string()),
        }
        self.open_dialog(Page::OwnModes);
    }

    pub(super) fn delete_mode(&mut self, mode: &Mode) {
        match self.stored.delete_mode(mode) {
            Ok(()) => {
                self.swap_idle_mode(mode, &Mode::default());
                self.inform(tr!("mode-is-deleted", mode = names::mode(mode)));
            }
            Err(error) => self.notify(error.to_string()),
        }
        self.open_dialog(Page::OwnModes);
    }

    /// The menu always lists the mode of the game on this machine, so that must follow, unless it is being played.
    fn swap_idle_mode(&mut self, old: &Mode, new: &Mode) {
        let local = self.screen.local_mut();
        if local.config.setup.mode().is_same_game_as(old) && !local.is_under_way() {
            *local = game_of(new);
        }
    }
}
