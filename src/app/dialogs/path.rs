//! Asks for a file's path, on a desktop that has no file picker.

use egui::{Context, Key, TextEdit, vec2};

use super::{Sheet, caption, focused_by_default};
use crate::app::{intent::Intent, panels::Scene, platform::Purpose, style};

pub(in crate::app) struct PathDialog {
    pub purpose: Purpose,
    pub typed: String,
    /// What was wrong with that path.
    pub problem: Option<String>,
}

impl PathDialog {
    pub(in crate::app) fn new(purpose: Purpose) -> Self {
        Self { typed: purpose.suggested_path(), purpose, problem: None }
    }

    pub(super) fn show(&mut self, ctx: &Context, scene: Scene) -> Option<Intent> {
        let (verb, title) = if matches!(self.purpose, Purpose::Open) {
            (tr!("open"), tr!("open-a-file"))
        } else {
            (tr!("save"), tr!("save-a-file"))
        };
        Sheet::new(title, 480.0).show(ctx, scene, |ui| {
            let label = caption(ui, scene, tr!("desktops-file-picker"));
            let field = TextEdit::singleline(&mut self.typed)
                .desired_width(f32::INFINITY)
                .margin(vec2(8.0, 6.0));
            let field = ui.add(field).labelled_by(label.id);
            let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
            focused_by_default(field);
            if let Some(problem) = &self.problem {
                ui.colored_label(scene.colours.warning, problem);
            }
            let answered = ui.horizontal(|ui| {
                let is_given = style::primary(ui, scene.colours, verb).clicked() || is_entered;
                ui.button(tr!("cancel"))
                    .clicked()
                    .then_some(Intent::CloseDialog)
                    .or(is_given.then_some(Intent::UsePath))
            });
            answered.inner
        })
    }
}
