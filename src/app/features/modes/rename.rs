//! Asks for the new name of one of the player's own modes.

use egui::Context;

use super::own;
use crate::{
    Mode,
    app::{
        model::{Dialog, Intent, Model, ViewContext},
        widgets::{DialogFrame, focused_by_default, problem, style},
    },
};

pub struct RenameModeDialog {
    mode: Mode,
    name: String,
}

impl RenameModeDialog {
    pub fn new(mode: Mode) -> Self {
        Self { name: mode.title().into(), mode }
    }
}

impl Dialog for RenameModeDialog {
    fn show(&mut self, ctx: &Context, view: ViewContext) -> Option<Intent> {
        let sheet = DialogFrame {
            escape: Some(own::show_list()),
            ..DialogFrame::new(tr!("rename-this-mode"), 380.0)
        };
        sheet.show(ctx, view, |ui| {
            let width = ui.available_width();
            let (field, is_entered) =
                style::field(ui, tr!("mode-name"), &mut self.name, Mode::LONGEST_NAME, width);
            focused_by_default(field);
            let name = self.name.trim();
            let is_own = name.eq_ignore_ascii_case(self.mode.name());
            let objection = match name {
                "" => Some(tr!("needs-a-name")),
                _ if !is_own && view.profile.has_mode_named(name) => Some(tr!("name-is-taken")),
                _ => None,
            };
            problem(ui, view, objection.unwrap_or(" "));
            let row = ui.horizontal_wrapped(|ui| {
                let save = |ui: &mut egui::Ui| style::primary(ui, view.colours, tr!("save"));
                let saves = ui.add_enabled_ui(objection.is_none(), save).inner.clicked();
                let cancel = ui.button(tr!("cancel")).clicked().then(own::show_list);
                (saves || (is_entered && objection.is_none())).then_some(Intent::Submit).or(cancel)
            });
            row.inner
        })
    }

    fn submit(self: Box<Self>, model: &mut Model) {
        own::rename(model, &self.mode, self.name.trim());
    }
}
