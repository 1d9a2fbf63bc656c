use egui::{Align2, Area, Context, Id, Label, Order, RichText, Stroke};

use crate::{app::style, widget::Colours};

#[derive(PartialEq)]
pub(in crate::app) struct Notice {
    pub text: String,
    pub is_warning: bool,
}

impl Notice {
    pub(in crate::app) fn warning(text: String) -> Self {
        Self { text, is_warning: true }
    }
}

/// Shows the first until it is dismissed, in a corner: away from the falling piece, or from a dialog's buttons.
pub(in crate::app) fn notices(
    ctx: &Context,
    colours: &Colours,
    notices: &mut Vec<Notice>,
    has_dialog: bool,
) {
    let Some(notice) = notices.first() else { return };
    let colour = if notice.is_warning { colours.warning } else { colours.text };
    let corner = if has_dialog { Align2::RIGHT_TOP } else { Align2::LEFT_BOTTOM };
    let area = Area::new(Id::unique("notices"))
        .order(Order::Tooltip)
        .anchor(corner, -12.0 * corner.to_sign());
    let dismissed = area.show(ctx, |ui| {
        let frame = style::sheet(colours, 12).stroke(Stroke::new(1.5, colour));
        let shown = frame.show(ui, |ui| {
            ui.set_width((ctx.content_rect().width() - 50.0).min(320.0));
            ui.add(Label::new(RichText::new(&notice.text).color(colour)).wrap());
            ui.button(if notices.len() > 1 {
                tr!("next-warning", count = notices.len() - 1)
            } else {
                tr!("dismiss").into()
            })
            .clicked()
        });
        shown.inner
    });
    if dismissed.inner {
        notices.remove(0);
    }
}
