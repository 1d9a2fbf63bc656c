//! A room's chat.

use egui::{Label, ScrollArea, TextFormat, TextStyle, Ui, text::LayoutJob};

use crate::{
    app::{
        features::online::status::translated,
        model::ViewContext,
        widgets::{caption, style},
    },
    client::Room,
    protocol::{ClientMessage, MAX_CHAT, plain_line},
};

const HEIGHT: f32 = 150.0;

pub fn show(
    ui: &mut Ui,
    view: ViewContext,
    room: &Room,
    draft: &mut String,
) -> Option<ClientMessage> {
    let lines =
        ScrollArea::vertical().id_salt("chat").max_height(HEIGHT).min_scrolled_height(HEIGHT);
    lines.auto_shrink(false).stick_to_bottom(true).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        for line in &room.chat {
            let (mut job, font) = (LayoutJob::default(), TextStyle::Body.resolve(ui.style()));
            let mut add = |text: &str, colour| {
                job.append(text, 0.0, TextFormat::simple(font.clone(), colour))
            };
            line.name.iter().for_each(|name| add(&format!("{name}: "), view.colours.accent));
            add(
                &line.reason.as_ref().map_or(line.text.clone(), translated),
                if line.name.is_some() { view.colours.text } else { view.colours.quiet_text },
            );
            ui.add(Label::new(job).wrap());
        }
    });
    if !room.is_host() && room.own_member().is_some_and(|own| own.muted || room.state.muted) {
        let why =
            if room.state.muted { tr!("reason-chat-muted") } else { tr!("reason-you-are-muted") };
        caption(ui, view, why);
        return None;
    }
    let row = ui.horizontal(|ui| {
        let button = ui.painter().layout_no_wrap(
            tr!("send").into(),
            TextStyle::Button.resolve(ui.style()),
            view.colours.text,
        );
        let (field, is_entered) = style::field(
            ui,
            tr!("say-something"),
            draft,
            MAX_CHAT,
            ui.available_width() - button.size().x - 32.0,
        );
        if is_entered {
            field.request_focus();
        }
        ui.button(tr!("send")).clicked() || is_entered
    });
    let text = row.inner.then(|| plain_line(&std::mem::take(draft)))?;
    (!text.is_empty()).then_some(ClientMessage::Chat(text))
}
