//! The one button that shows during play.

use egui::{Button, Rect, Stroke, Ui};

use crate::app::{
    features::online::OnlineIntent,
    model::{Intent, Page, ViewContext},
    widgets::style::Named as _,
};

/// Draws the button. Online there is no pause, so it leads to the room.
pub fn show(ui: &mut Ui, view: ViewContext, rect: Rect, is_replay: bool) -> Option<Intent> {
    let response = ui
        .put(rect, Button::new("").corner_radius(10).fill(view.colours.panel))
        .named(if is_replay { tr!("study-this-game") } else { tr!("menu") });
    for dy in [-6.0, 0.0, 6.0] {
        let (centre, pen) = (rect.center(), Stroke::new(2.0, view.colours.text));
        ui.painter().hline(centre.x - 9.0..=centre.x + 9.0, centre.y + dy, pen);
    }
    let intent = match view.visit {
        _ if is_replay => Intent::Page(Page::ThisGame),
        Some(_) => OnlineIntent::ShowRoom(true).into(),
        None => Intent::Page(Page::Menu),
    };
    response.clicked().then_some(intent)
}
