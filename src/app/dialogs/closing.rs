//! The questions that come before the window closes on something.

use egui::Context;

use super::{Sheet, caption, focused_by_default};
use crate::app::{intent::Intent, online::OnlineIntent, panels::Scene, style};

pub(super) fn stop_hosting(ctx: &Context, scene: Scene, guests: usize) -> Option<Intent> {
    let why = tr!("guests-on-server", count = guests);
    ask(ctx, scene, [tr!("stop-your-server"), &why], [tr!("keep-hosting"), tr!("stop-and-quit")])
}

pub(super) fn forfeit(ctx: &Context, scene: Scene) -> Option<Intent> {
    let question = [tr!("leave-rated-match"), tr!("leaving-is-a-loss")];
    ask(ctx, scene, question, [tr!("keep-playing"), tr!("quit")])
}

fn ask(
    ctx: &Context,
    scene: Scene,
    [title, why]: [&str; 2],
    [stay, quit]: [&str; 2],
) -> Option<Intent> {
    Sheet::new(title, 380.0).show(ctx, scene, |ui| {
        caption(ui, scene, why);
        let answered = ui.horizontal_wrapped(|ui| {
            let stay = focused_by_default(style::primary(ui, scene.colours, stay));
            let quit = ui.button(quit).clicked().then_some(OnlineIntent::Quit.into());
            quit.or(stay.clicked().then_some(Intent::CloseDialog))
        });
        answered.inner
    })
}
