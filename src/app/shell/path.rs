//! Asks for a file's path, on a desktop that has no file picker.

use egui::{Context, Key, TextEdit, vec2};

use crate::app::{
    model::{Dialog, Intent, Model, ViewContext, format},
    platform::{PathRequest, Purpose},
    widgets::{DialogFrame, caption, focused_by_default, style},
};

pub struct PathDialog(pub PathRequest);

impl Dialog for PathDialog {
    fn submit(self: Box<Self>, model: &mut Model) {
        model.files.use_path(self.0);
    }

    fn show(&mut self, ctx: &Context, view: ViewContext) -> Option<Intent> {
        let (verb, title) = if matches!(self.0.purpose, Purpose::Open) {
            (tr!("open"), tr!("open-a-file"))
        } else {
            (tr!("save"), tr!("save-a-file"))
        };
        DialogFrame::new(title, 480.0).show(ctx, view, |ui| {
            let label = caption(ui, view, tr!("desktops-file-picker"));
            let field = TextEdit::singleline(&mut self.0.typed)
                .desired_width(f32::INFINITY)
                .margin(vec2(8.0, 6.0));
            let field = ui.add(field).labelled_by(label.id);
            let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
            focused_by_default(field);
            if let Some(problem) = &self.0.problem {
                ui.colored_label(view.colours.warning, format::capitalised(problem));
            }
            let answered = ui.horizontal(|ui| {
                let is_given = style::primary(ui, view.colours, verb).clicked() || is_entered;
                ui.button(tr!("cancel"))
                    .clicked()
                    .then_some(Intent::CloseDialog)
                    .or(is_given.then_some(Intent::Submit))
            });
            answered.inner
        })
    }
}
