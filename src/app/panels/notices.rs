use egui::{Align2, Area, Context, Id, Label, Order, RichText, Stroke};

use crate::{app::style, widget::Colours};

/// Shows the oldest warning until it is dismissed, in a corner so that play can go on beside it.
pub(in crate::app) fn notices(ctx: &Context, colours: &Colours, notices: &mut Vec<String>) {
    let Some(notice) = notices.first() else { return };
    let area = Area::new(Id::unique("notices"))
        .order(Order::Middle)
        .anchor(Align2::LEFT_BOTTOM, [12.0, -12.0]);
    let dismissed = area.show(ctx, |ui| {
        let frame = style::sheet(colours, 12).stroke(Stroke::new(1.5, colours.warning));
        let shown = frame.show(ui, |ui| {
            ui.set_width((ctx.content_rect().width() - 50.0).min(320.0));
            ui.add(Label::new(RichText::new(notice).color(colours.warning)).wrap());
            ui.button(if notices.len() > 1 {
                format!("Next warning ({} more)", notices.len() - 1)
            } else {
                "Dismiss".into()
            })
            .clicked()
        });
        shown.inner
    });
    if dismissed.inner {
        notices.remove(0);
    }
}
