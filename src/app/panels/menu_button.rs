use egui::{Button, Rect, Stroke, Ui};

use super::Scene;
use crate::app::{
    intent::{Intent, Page},
    online::OnlineIntent,
    style::Named as _,
};

/// Online there is no pause, so it leads to the room.
pub(in crate::app) fn menu_button(
    ui: &mut Ui,
    scene: Scene,
    rect: Rect,
    is_replay: bool,
) -> Option<Intent> {
    let response = ui
        .put(rect, Button::new("").corner_radius(10).fill(scene.colours.panel))
        .named(if is_replay { tr!("study-this-game") } else { tr!("menu") });
    for dy in [-6.0, 0.0, 6.0] {
        let (centre, pen) = (rect.center(), Stroke::new(2.0, scene.colours.text));
        ui.painter().hline(centre.x - 9.0..=centre.x + 9.0, centre.y + dy, pen);
    }
    let intent = match scene.online {
        _ if is_replay => Intent::Open(Page::ThisGame),
        Some(_) => OnlineIntent::ShowRoom(true).into(),
        None => Intent::Open(Page::Menu),
    };
    response.clicked().then_some(intent)
}
