//! The dialog in which the host renames a member.

use egui::Context;

use super::OnlineIntent;
use crate::{
    app::{
        model::{Dialog, DialogRole, Intent, Model, ViewContext},
        widgets::{DialogFrame, focused_by_default, style},
    },
    protocol::{ClientMessage, MAX_NAME, check_name, plain_line},
};

pub struct RenameDialog {
    pub member: u32,
    pub name: String,
}

impl Dialog for RenameDialog {
    fn show(&mut self, ctx: &Context, view: ViewContext) -> Option<Intent> {
        DialogFrame::new(tr!("rename-player"), 380.0).show(ctx, view, |ui| {
            let width = ui.available_width();
            let (field, is_entered) =
                style::field(ui, tr!("new-name"), &mut self.name, MAX_NAME, width);
            focused_by_default(field);
            let is_valid = check_name(&plain_line(&self.name)).is_ok();
            save_or_cancel(ui, view, is_valid)
                .or((is_entered && is_valid).then_some(Intent::Submit))
        })
    }

    fn submit(self: Box<Self>, model: &mut Model) {
        let (member, name) = (self.member, plain_line(&self.name));
        model.send(OnlineIntent::Send(ClientMessage::Rename { member, name }));
    }

    fn role(&self) -> DialogRole {
        DialogRole::Interruptible
    }
}

pub fn save_or_cancel(ui: &mut egui::Ui, view: ViewContext, can_save: bool) -> Option<Intent> {
    let row = ui.horizontal_wrapped(|ui| {
        let saves = style::primary_if(ui, view.colours, tr!("save"), can_save).clicked();
        let cancel = ui.button(tr!("cancel")).clicked().then_some(Intent::CloseDialog);
        saves.then_some(Intent::Submit).or(cancel)
    });
    row.inner
}
