//! The on-screen buttons, to be dragged to where the thumbs are, but not onto each other.

use egui::{Area, Context, Id, Order, Pos2, Rect, Sense};

use super::{Sheet, caption, close_button};
use crate::app::{
    intent::Intent,
    names,
    panels::{Scene, buttons},
    style::Named as _,
};

pub(super) fn show(ctx: &Context, scene: Scene) -> Option<Intent> {
    let (window, mut settings) = (ctx.content_rect(), scene.stored.settings.clone());
    let place = Some(window.with_max_y(window.top() + 230.0));
    // During play, the menu button is somewhere along the top.
    let mut controls = [window.with_max_y(window.top() + 60.0), Rect::NOTHING];
    let asked =
        Sheet { place, ..Sheet::new(tr!("move-the-buttons"), 300.0) }.show(ctx, scene, |ui| {
            caption(ui, scene, tr!("buttons-how"));
            let row = ui.horizontal(|ui| {
                let close = close_button(ui);
                if ui.button(tr!("reset")).clicked() {
                    buttons::moved(&mut settings, window).clear();
                }
                close
            });
            controls[1] = row.response.rect;
            row.inner
        });
    let places = Vec::from_iter(buttons::places(&scene.stored.settings, window, &controls));
    for &(action, centre) in &places {
        let rect = buttons::rect(centre);
        Area::new(Id::unique(("button", action))).order(Order::Tooltip).fixed_pos(rect.min).show(
            ctx,
            |ui| {
                let response = ui.allocate_rect(rect, Sense::drag()).named(names::action(action));
                buttons::paint(ui, scene, action, centre, response.dragged());
                if let Some(finger) = response.interact_pointer_pos().filter(|_| response.dragged())
                {
                    let percent = (finger - window.min) / window.size() * 100.0;
                    let mut tried = settings.clone();
                    buttons::moved(&mut tried, window)
                        .insert(action, (percent.x.round() as u8, percent.y.round() as u8));
                    let covers = |to: Pos2| {
                        let mut others = places.iter().filter(|(other, _)| *other != action);
                        others.any(|(_, at)| at.distance(to) < rect.width())
                    };
                    if !buttons::places(&tried, window, &controls)
                        .any(|(moved, to)| moved == action && covers(to))
                    {
                        settings = tried;
                    }
                }
            },
        );
    }
    asked
        .or((settings != scene.stored.settings).then(|| Intent::ChangeSettings(Box::new(settings))))
}
