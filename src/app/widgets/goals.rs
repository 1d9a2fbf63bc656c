//! Super's three goals, with how far each has come.

use egui::{Align2, FontId, Rect, Sense, Ui, vec2};

use super::style::{self, CARD_MARGINS, TITLE_HEIGHT};
use crate::app::model::{
    ViewContext,
    goals::{self, ShortGoal},
    names,
};

const ROW_HEIGHT: f32 = 38.0;
/// The height of the card where it has all the room that it wants.
pub const HEIGHT: f32 = CARD_MARGINS + TITLE_HEIGHT + 3.0 * ROW_HEIGHT;
const TIGHTEST_ROW: f32 = 21.0;
/// A row of this height has room for a goal that wraps.
const TWO_LINES: f32 = 33.0;

/// Fills the top of `room`, if they fit there, and returns where it ends.
pub fn card(ui: &Ui, view: ViewContext, room: Rect) -> f32 {
    let least = if room.width() < 220.0 { TWO_LINES } else { TIGHTEST_ROW };
    let has_title = room.height() >= CARD_MARGINS + TITLE_HEIGHT + 3.0 * least.max(28.0);
    let around = CARD_MARGINS + if has_title { TITLE_HEIGHT } else { 0.0 };
    if room.height() < around + 3.0 * least {
        return room.top() - style::GAP;
    }
    let card = room.with_max_y((room.top() + around + 3.0 * ROW_HEIGHT).min(room.bottom()));
    let title = if has_title { tr!("goals") } else { "" };
    rows(ui, view, style::card(ui.painter(), view.colours, card, title));
    card.bottom()
}

/// Adds them to a layout, with the reward that comes next.
pub fn list(ui: &mut Ui, view: ViewContext) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 3.0 * 26.0), Sense::hover());
    rows(ui, view, rect);
    next_reward(ui, view);
}

pub fn next_reward(ui: &mut Ui, view: ViewContext) {
    if let Some((reward, count)) = goals::next_reward(&view.profile.gallery) {
        super::caption(ui, view, tr!("next-reward", reward = names::reward(reward), count = count));
    }
}

fn rows(ui: &Ui, view: ViewContext, rect: Rect) {
    let (painter, colours, height) = (ui.painter(), view.colours, rect.height() / 3.0);
    for (index, goal) in goals::current(&view.profile.gallery).into_iter().enumerate() {
        let ShortGoal { count, target, .. } = goal;
        let bottom = rect.top() + height * (index + 1) as f32 - (height - TIGHTEST_ROW) / 3.0;
        let bar = Rect::from_x_y_ranges(rect.x_range(), bottom - (height / 7.0).round()..=bottom);
        let line = Rect::from_x_y_ranges(rect.x_range(), bottom - height..=bar.top() - 2.0);
        let (text, font) = (names::short_goal(goal), FontId::proportional(14.5));
        let (figure, small) = (count.to_string(), FontId::monospace(13.0));
        let figure =
            style::fitted_text(painter, line, Align2::RIGHT_BOTTOM, &figure, small, colours.accent);
        let room = line.with_max_x(figure.left() - 5.0);
        let is_long = painter.layout_no_wrap(text.clone(), font.clone(), colours.text).size().x
            > 1.3 * room.width();
        if is_long && height > TWO_LINES - 0.5 {
            let wrapped = |size| {
                painter.layout(text.clone(), FontId::proportional(size), colours.text, room.width())
            };
            let galley = Some(wrapped(11.0))
                .filter(|galley| galley.rows.len() < 3)
                .unwrap_or_else(|| wrapped(9.0));
            painter.galley(room.left_bottom() - vec2(0.0, galley.size().y), galley, colours.text);
        } else {
            style::fitted_text(painter, room, Align2::LEFT_BOTTOM, &text, font, colours.text);
        }
        style::bar(painter, bar, count as f32 / target as f32, [colours.accent, colours.control]);
        style::describe(ui, line, ("goal", index), || {
            format!("{text}: {}", tr!("count-of", count = count, all = target))
        });
    }
}
