//! The questions that come before something is left half-way.

use egui::Context;

use super::{Sheet, caption, focused_by_default};
#[cfg(not(target_arch = "wasm32"))]
use crate::app::online::OnlineIntent;
use crate::app::{intent::Intent, panels::Scene, style};

pub(super) fn give_up(ctx: &Context, scene: Scene) -> Option<Intent> {
    let (score, needed) = (scene.local.score(), scene.local.config.first_to);
    let why = tr!("series-stands", score = score, needed = needed);
    let sheet = Sheet::new(tr!("give-up-the-series"), 360.0);
    let leave = (tr!("give-it-up"), Intent::GiveUpSeries);
    ask(ctx, scene, sheet, &why, tr!("keep-the-series"), leave)
}

#[cfg(not(target_arch = "wasm32"))]
pub(super) fn stop_hosting(ctx: &Context, scene: Scene, guests: usize) -> Option<Intent> {
    let why = tr!("guests-on-server", count = guests);
    let sheet = Sheet::new(tr!("stop-your-server"), 380.0);
    let leave = (tr!("stop-and-quit"), OnlineIntent::Quit.into());
    ask(ctx, scene, sheet, &why, tr!("keep-hosting"), leave)
}

#[cfg(not(target_arch = "wasm32"))]
pub(super) fn forfeit(ctx: &Context, scene: Scene) -> Option<Intent> {
    let sheet = Sheet::new(tr!("leave-rated-match"), 380.0);
    let leave = (tr!("quit"), OnlineIntent::Quit.into());
    ask(ctx, scene, sheet, tr!("leaving-is-a-loss"), tr!("keep-playing"), leave)
}

/// Staying is the default.
fn ask(
    ctx: &Context,
    scene: Scene,
    sheet: Sheet,
    why: &str,
    stay: &str,
    (leave, intent): (&str, Intent),
) -> Option<Intent> {
    sheet.show(ctx, scene, |ui| {
        caption(ui, scene, why);
        let answered = ui.horizontal_wrapped(|ui| {
            let stay = focused_by_default(style::primary(ui, scene.colours, stay));
            let leave = ui.button(leave).clicked().then_some(intent);
            leave.or(stay.clicked().then_some(Intent::CloseDialog))
        });
        answered.inner
    })
}
