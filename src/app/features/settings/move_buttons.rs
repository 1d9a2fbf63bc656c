//! Lets the player drag the on-screen buttons into place. They cannot overlap.

use egui::{Area, Context, Id, Order, Pos2, Rect, Sense};

use crate::app::{
    model::{Dialog, Intent, ViewContext, names},
    widgets::{DialogFrame, caption, close_button, style::Named as _, touch_buttons},
};

pub struct MoveButtonsDialog;

impl Dialog for MoveButtonsDialog {
    fn show(&mut self, ctx: &Context, view: ViewContext) -> Option<Intent> {
        let (window, mut settings) = (ctx.content_rect(), view.profile.settings.clone());
        let place = Some(window.with_max_y(window.top() + 230.0));
        // During play, the menu button is somewhere along the top.
        let mut controls = [window.with_max_y(window.top() + 60.0), Rect::NOTHING];
        let asked = DialogFrame { place, ..DialogFrame::new(tr!("move-the-buttons"), 300.0) }.show(
            ctx,
            view,
            |ui| {
                caption(ui, view, tr!("buttons-how"));
                let row = ui.horizontal(|ui| {
                    let close = close_button(ui);
                    if ui.button(tr!("reset")).clicked() {
                        touch_buttons::moved(&mut settings, window).clear();
                    }
                    close
                });
                controls[1] = row.response.rect;
                row.inner
            },
        );
        let places =
            Vec::from_iter(touch_buttons::places(&view.profile.settings, window, &controls));
        for &(action, centre) in &places {
            let rect = touch_buttons::rect(centre);
            Area::new(Id::unique(("button", action)))
                .order(Order::Tooltip)
                .fixed_pos(rect.min)
                .show(ctx, |ui| {
                    let response =
                        ui.allocate_rect(rect, Sense::drag()).named(names::action(action));
                    touch_buttons::paint(ui, view, action, centre, response.dragged());
                    if let Some(finger) =
                        response.interact_pointer_pos().filter(|_| response.dragged())
                    {
                        let percent = (finger - window.min) / window.size() * 100.0;
                        let mut tried = settings.clone();
                        touch_buttons::moved(&mut tried, window)
                            .insert(action, (percent.x.round() as u8, percent.y.round() as u8));
                        let covers = |to: Pos2| {
                            let mut others = places.iter().filter(|(other, _)| *other != action);
                            others.any(|(_, at)| at.distance(to) < rect.width())
                        };
                        if !touch_buttons::places(&tried, window, &controls)
                            .any(|(moved, to)| moved == action && covers(to))
                        {
                            settings = tried;
                        }
                    }
                });
        }
        asked.or((settings != view.profile.settings).then(|| Intent::change_settings(settings)))
    }
}
