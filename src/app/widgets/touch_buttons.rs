//! Where the on-screen buttons are, and how they look.

use std::f32::consts::TAU;

use egui::{Align2, Pos2, Rect, Stroke, Ui, Vec2, vec2};

use super::style;
use crate::{
    app::{
        input::Buttons,
        model::{ViewContext, names},
    },
    formats::{Action, ButtonPlaces, Settings, Trigger},
};

const PITCH: f32 = 2.0 * Buttons::RADIUS + 8.0;
/// Each button's column, from the left edge or if negative from the right, and its row from the
/// bottom.
const USUAL: [(Action, f32, f32); 8] = [
    (Action::Left, 0.6, 0.6),
    (Action::Right, 1.6, 0.6),
    (Action::Hold, 0.6, 1.6),
    (Action::Fall, 1.6, 1.6),
    (Action::Ccw, -1.6, 0.6),
    (Action::Cw, -0.6, 0.6),
    (Action::Flip, -1.6, 1.6),
    (Action::Drop, -0.6, 1.6),
];

fn is_upright(window: Rect) -> bool {
    window.height() > window.width()
}

pub fn room_for_boards(window: Rect) -> Rect {
    if is_upright(window) {
        window.with_max_y(window.bottom() - 2.1 * PITCH)
    } else {
        window.shrink2(vec2(2.1 * PITCH, 0.0))
    }
}

/// The positions that the player has chosen for a window of this shape.
pub fn moved(settings: &mut Settings, window: Rect) -> &mut ButtonPlaces {
    if is_upright(window) { &mut settings.buttons_upright } else { &mut settings.buttons_sideways }
}

pub fn rect(centre: Pos2) -> Rect {
    Rect::from_center_size(centre, Vec2::splat(2.0 * Buttons::RADIUS))
}

/// Each button's centre. One that would overlap any of `controls` is moved below it.
pub fn places(
    settings: &Settings,
    window: Rect,
    controls: &[Rect],
) -> impl Iterator<Item = (Action, Pos2)> {
    let moved =
        if is_upright(window) { &settings.buttons_upright } else { &settings.buttons_sideways };
    USUAL.into_iter().map(move |(action, column, row)| {
        let usual = if column < 0.0 { window.right_bottom() } else { window.left_bottom() }
            + vec2(column, -row) * PITCH;
        let centre = moved.get(&action).map_or(usual, |&(x, y)| {
            window.lerp_inside([x, y].map(|percent| f32::from(percent) / 100.0))
        });
        let mut centre = window.shrink(Buttons::RADIUS).clamp(centre);
        for near in controls.iter().map(|control| control.expand(Buttons::REACH)) {
            centre.y = if near.contains(centre) { near.bottom() } else { centre.y };
        }
        (action, centre)
    })
}

/// Paints the buttons that the mode has, and tells `buttons` where they are.
pub fn show(ui: &Ui, view: ViewContext, buttons: &mut Buttons, menu: Rect) {
    let is_allowed = |(action, _): &(Action, Pos2)| {
        action.command().is_some_and(|command| view.mode().allows(command))
    };
    buttons.places = places(&view.profile.settings, ui.ctx().content_rect(), &[menu])
        .filter(is_allowed)
        .collect();
    for &(action, centre) in &buttons.places {
        paint(ui, view, action, centre, buttons.down().any(|down| down == Trigger::Screen(action)));
        style::describe(ui, rect(centre), ("button", action), || names::action(action).into());
    }
}

pub fn paint(ui: &Ui, view: ViewContext, action: Action, centre: Pos2, is_down: bool) {
    let (painter, colours) = (ui.painter(), view.colours);
    let (fill, ink) = if is_down {
        (colours.accent, colours.on_accent)
    } else {
        (colours.control.gamma_multiply(0.85), colours.text)
    };
    painter.circle(centre, Buttons::RADIUS, fill, Stroke::new(1.0, colours.line));
    let pen = Stroke::new(2.5, ink);
    match action {
        Action::Left => style::arrow(painter, centre, Vec2::LEFT * 12.0, pen),
        Action::Right => style::arrow(painter, centre, Vec2::RIGHT * 12.0, pen),
        Action::Fall => style::arrow(painter, centre, Vec2::DOWN * 12.0, pen),
        Action::Drop => {
            style::arrow(painter, centre - vec2(0.0, 3.0), Vec2::DOWN * 12.0, pen);
            painter.hline(centre.x - 13.0..=centre.x + 13.0, centre.y + 14.0, pen);
        }
        Action::Cw | Action::Ccw => {
            let mirror = vec2(if action == Action::Cw { 1.0 } else { -1.0 }, 1.0);
            let point =
                |step: u8| centre + Vec2::angled(TAU * f32::from(step) / 24.0) * 13.0 * mirror;
            painter.line((0..18).map(point).collect(), pen);
            style::arrow(painter, point(18), Vec2::RIGHT * 7.0 * mirror, pen);
        }
        _ => {
            let text = if action == Action::Flip { "180°" } else { names::action(action) };
            let room = Rect::from_center_size(centre, Vec2::splat(1.8 * Buttons::RADIUS));
            style::fitted_text(
                painter,
                room,
                Align2::CENTER_CENTER,
                text,
                egui::FontId::proportional(16.0),
                ink,
            );
        }
    }
}
