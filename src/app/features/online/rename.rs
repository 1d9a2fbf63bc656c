//! The dialog in which the host renames a member.

use egui::{
    Context, TextEdit,
    text::{CCursor, CCursorRange},
};

use super::OnlineIntent;
use crate::{
    app::{
        model::{Dialog, DialogRole, Intent, Model, ViewContext},
        widgets::{DialogFrame, focused_by_default, style},
    },
    protocol::{ClientMessage, MAX_NAME, Member, check_name, plain_line},
};

pub struct RenameDialog {
    member: u32,
    name: String,
    /// The other members' names, in lower case.
    taken: Vec<String>,
    is_new: bool,
}

impl RenameDialog {
    pub fn new(member: &Member, members: &[Member]) -> Self {
        let others = members.iter().filter(|other| other.id != member.id);
        let taken = others.map(|other| other.name.to_lowercase()).collect();
        Self { member: member.id, name: member.name.clone(), taken, is_new: true }
    }
}

impl Dialog for RenameDialog {
    fn show(&mut self, ctx: &Context, view: ViewContext) -> Option<Intent> {
        DialogFrame::new(tr!("rename-player"), 380.0).show(ctx, view, |ui| {
            let width = ui.available_width();
            let (field, is_entered) =
                style::field(ui, tr!("new-name"), &mut self.name, MAX_NAME, width);
            let field = focused_by_default(field);
            if field.has_focus() && std::mem::take(&mut self.is_new) {
                let mut state = TextEdit::load_state(ctx, field.id).unwrap_or_default();
                let end = CCursor::new(self.name.chars().count());
                state.cursor.set_char_range(Some(CCursorRange::two(CCursor::default(), end)));
                state.store(ctx, field.id);
            }
            let name = plain_line(&self.name);
            let is_taken = self.taken.contains(&name.to_lowercase());
            if is_taken {
                ui.label(tr!("reason-name-in-use", detail = &name));
            }
            let is_valid = !is_taken && check_name(&name).is_ok();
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
