//! The podium at the end of a tournament.

use egui::{Align2, Color32, FontId, Rect, Ui};

use crate::{
    app::{
        model::{ViewContext, format},
        widgets::style,
    },
    protocol::TournamentState,
};

const GOLD: Color32 = Color32::from_rgb(0xf6, 0xc6, 0x5b);
const SILVER: Color32 = Color32::from_rgb(0xc3, 0xc9, 0xe0);
const BRONZE: Color32 = Color32::from_rgb(0xd9, 0x97, 0x6a);

/// Fills `rect`. Both losers of the semifinals stand on the third step.
pub fn paint(ui: &Ui, view: ViewContext, tournament: &TournamentState, rect: Rect) {
    let (painter, unit) = (ui.painter(), rect.height() / 10.0);
    let steps = [(2, 4.5, SILVER), (1, 6.5, GOLD), (3, 3.0, BRONZE)];
    for (column, (place, height, colour)) in steps.into_iter().enumerate() {
        let left = rect.left() + rect.width() / 3.0 * column as f32;
        let lane = rect.with_min_x(left).with_max_x(left + rect.width() / 3.0).shrink(unit * 0.1);
        let step = lane.with_min_y(lane.bottom() - unit * height);
        painter.rect_filled(step, unit / 4.0, colour);
        let (number, font) = (place.to_string(), FontId::monospace(unit * 2.2));
        style::fitted_text(
            painter,
            step,
            Align2::CENTER_CENTER,
            &number,
            font,
            Color32::from_gray(24),
        );
        let mut above = lane.with_max_y(step.top() - unit * 0.15);
        for player in tournament.players.iter().filter(|player| player.place == place) {
            let font = FontId::monospace(unit * if place == 1 { 1.7 } else { 1.2 });
            let (name, ink) = (&player.name, view.colours.text);
            let written =
                style::fitted_text(painter, above, Align2::CENTER_BOTTOM, name, font, ink);
            above.max.y = written.top();
            style::describe(ui, written, ("podium", player.id), || {
                format!("{}: {name}", format::ordinal(place))
            });
        }
    }
}
