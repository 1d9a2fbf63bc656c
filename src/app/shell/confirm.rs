//! The question that comes before anything which cannot be undone.

use egui::Context;

use crate::app::{
    model::{Dialog, Intent, Model, Question, ViewContext},
    widgets::{DialogFrame, access, caption, focused_by_default, style},
};

pub struct ConfirmDialog {
    pub question: Question,
    /// What a yes carries out.
    pub intent: Intent,
}

impl Dialog for ConfirmDialog {
    /// No is the default.
    fn show(&mut self, ctx: &Context, view: ViewContext) -> Option<Intent> {
        let Question { title, ref detail, no, yes, back } = self.question;
        DialogFrame { escape: Some(back()), ..DialogFrame::new(title, 380.0) }.show(
            ctx,
            view,
            |ui| {
                access::announce(&caption(ui, view, detail), &format!("{title} {detail}"));
                let answered = ui.horizontal_wrapped(|ui| {
                    let no = focused_by_default(style::primary(ui, view.colours, no)).clicked();
                    ui.button(yes).clicked().then_some(Intent::Submit).or(no.then(back))
                });
                answered.inner
            },
        )
    }

    fn submit(self: Box<Self>, model: &mut Model) {
        model.send(Intent::Confirmed(Box::new(self.intent)));
    }
}
