//! Asks for the new name of one of the player's own modes.

use egui::Context;

use super::{Sheet, focused_by_default, problem};
use crate::{
    app::{
        intent::{Intent, Page},
        panels::Scene,
        style,
    },
    rules::Mode,
};

pub(in crate::app) struct RenameModeDialog {
    mode: Mode,
    name: String,
}

impl RenameModeDialog {
    pub(in crate::app) fn new(mode: Mode) -> Self {
        Self { name: mode.title().into(), mode }
    }

    pub(super) fn show(&mut self, ctx: &Context, scene: Scene) -> Option<Intent> {
        let back = || Intent::Open(Page::OwnModes);
        let sheet = Sheet { escape: Some(back()), ..Sheet::new(tr!("rename-this-mode"), 380.0) };
        sheet.show(ctx, scene, |ui| {
            let width = ui.available_width();
            let (field, is_entered) =
                style::field(ui, tr!("mode-name"), &mut self.name, Mode::LONGEST_NAME, width);
            focused_by_default(field);
            let name = self.name.trim();
            let is_own = name.eq_ignore_ascii_case(self.mode.name());
            let objection = match name {
                "" => Some(tr!("needs-a-name")),
                _ if !is_own && scene.stored.has_mode_named(name) => Some(tr!("name-is-taken")),
                _ => None,
            };
            problem(ui, scene, objection.unwrap_or(" "));
            let row = ui.horizontal_wrapped(|ui| {
                let save = |ui: &mut egui::Ui| style::primary(ui, scene.colours, tr!("save"));
                let saves = ui.add_enabled_ui(objection.is_none(), save).inner.clicked();
                let cancel = ui.button(tr!("cancel")).clicked().then(back);
                (saves || (is_entered && objection.is_none()))
                    .then(|| Intent::RenameMode(self.mode.clone(), name.into()))
                    .or(cancel)
            });
            row.inner
        })
    }
}
