//! The statistics sidebar, and the strip or caption that replaces it where there is little room.

mod lines;

use egui::{Align2, FontId, Rect, Ui, vec2};
use lines::{Headline, Line};

use super::style::{self, CARD_MARGINS};
use crate::{
    Goal,
    app::model::{BoardView, ViewContext, format},
};

const NAME_HEIGHT: f32 = 28.0;
/// The sidebar leaves this share of its room to the callouts, while it can.
const CALLOUT_SHARE: f32 = 0.42;
/// How far its lines may close up.
const TIGHTEST: f32 = 0.68;

/// Draws a small board's caption: its player, and any wins or progress in a race.
pub fn caption(ui: &Ui, view: ViewContext, player: &BoardView, rect: Rect) {
    let wins = player.wins.filter(|&(wins, _)| wins > 0).map(|(wins, _)| format!(" ({wins})"));
    let line = player
        .connection
        .as_ref()
        .filter(|line| rect.width() > 120.0 || !line.contains(char::is_numeric));
    let line = line.map(|line| format!(", {line}"));
    let progress = match player.game.setup().goal() {
        Some(Goal::Lines(goal)) => Some(format!("{}/{goal}", player.game.statistics().lines)),
        Some(Goal::Seconds(_)) => Some(format::number(player.game.statistics().score)),
        Some(Goal::Level(goal)) => Some(format!("{}/{goal}", player.game.statistics().level)),
        _ => None,
    };
    let progress = progress.map(|progress| format!(": {progress}"));
    let progress = progress.filter(|_| player.game.setup().is_match());
    let text =
        [Some(player.name.clone()), wins, progress, line].into_iter().flatten().collect::<String>();
    let colour = if player.is_highlighted { view.colours.accent } else { view.colours.quiet_text };
    let font = FontId::proportional(13.0);
    style::fitted_text(ui.painter(), rect, Align2::CENTER_CENTER, &text, font, colour);
    style::describe(ui, rect, ("caption", player.seat), || text.clone());
}

fn headline_height(index: usize) -> f32 {
    if index == 0 { 74.0 } else { 58.0 }
}

fn line_height(line: &Line) -> f32 {
    match line {
        Line::Figure(..) => 23.0,
        Line::Size(..) => 27.0,
        Line::Pace(_) => 38.0,
    }
}

/// Fills the bottom of `room`, and returns where it begins. Where that is too short, the lines close
/// up, and then the last are left out.
pub fn sidebar(ui: &Ui, view: ViewContext, player: &BoardView, room: Rect) -> f32 {
    let ((mut headlines, mut lines), colours) = (lines::of(view, player), view.colours);
    let needed = |headlines: &[Headline], lines: &[Line]| {
        let card = if lines.is_empty() { 0.0 } else { CARD_MARGINS / TIGHTEST };
        let large: f32 = (0..headlines.len()).map(headline_height).sum();
        NAME_HEIGHT + large + card + lines.iter().map(line_height).sum::<f32>()
    };
    while needed(&headlines, &lines) * TIGHTEST > room.height() - 50.0
        && (lines.pop().is_some() || (headlines.len() > 1 && headlines.pop().is_some()))
    {}
    let needed = needed(&headlines, &lines);
    let squeeze = (room.height() * (1.0 - CALLOUT_SHARE) / needed).clamp(TIGHTEST, 1.0);
    let all = room.with_min_y(room.bottom() - needed * squeeze);
    // The scenes keep text readable, but a player's own picture may not.
    if view.media.background().is_some() {
        ui.painter().rect_filled(all.expand2(vec2(4.0, 2.0)), 10, colours.panel);
    }
    let mut rest = all;
    let mut take = |height: f32| {
        rest.min.y += height * squeeze;
        Rect::from_x_y_ranges(rest.x_range(), rest.top() - height * squeeze..=rest.top())
    };
    let (name, font) = (player.name.to_uppercase(), FontId::monospace((18.0 * squeeze).round()));
    style::fitted_text(
        ui.painter(),
        take(NAME_HEIGHT),
        Align2::RIGHT_TOP,
        &name,
        font,
        colours.accent,
    );
    for (index, shown) in headlines.iter().enumerate() {
        let row = take(headline_height(index));
        headline(ui, view, row.with_max_y(row.bottom() - 4.0 * squeeze), shown, egui::Align::RIGHT);
        style::describe(ui, row, ("statistic", player.seat, index), || {
            format!("{}: {}", shown.0, shown.1)
        });
    }
    if !lines.is_empty() {
        let mut inside = style::card(ui.painter(), colours, rest, "");
        let scale = inside.height() / lines.iter().map(line_height).sum::<f32>();
        for (index, line) in lines.iter().enumerate() {
            let row;
            (row, inside) = inside.split_top_bottom_at_y(inside.top() + line_height(line) * scale);
            let (name, figure) = small_line(ui, view, row, line);
            style::describe(ui, row, ("count", player.seat, index), || format!("{name}: {figure}"));
        }
    }
    all.top()
}

/// Paints a line of the card, and returns its name and its figure.
fn small_line(ui: &Ui, view: ViewContext, mut row: Rect, line: &Line) -> (String, String) {
    let (painter, colours) = (ui.painter(), view.colours);
    let is_tight = row.height() < 21.0;
    let mut take_bar = |height: f32| {
        row.max.y -= height + 1.0;
        Rect::from_x_y_ranges(row.x_range(), row.bottom()..=row.bottom() + height)
    };
    let (name, figure) = match *line {
        Line::Figure(ref name, ref figure) => (name.clone(), figure.clone()),
        Line::Size(size, count, share) => {
            if !is_tight {
                style::bar(
                    painter,
                    take_bar(2.0),
                    share,
                    [colours.square(Some(size)), colours.control],
                );
            }
            (tr!("squares-count", count = size), format::number(count))
        }
        Line::Pace([score, best_now, best]) => {
            let (lane, whole) = (take_bar(12.0), best.max(score).max(1) as f32);
            let colour = if score >= best_now { colours.accent } else { colours.quiet_text };
            style::bar(
                painter,
                lane.shrink2(vec2(0.0, 3.0)),
                score as f32 / whole,
                [colour, colours.control],
            );
            let x = lane.lerp_inside([best_now as f32 / whole, 0.0]).x;
            painter.vline(x, lane.y_range(), (2.0, colours.text));
            (tr!("against-best").into(), format::change(score as i64 - best_now as i64))
        }
    };
    style::figure_row(painter, colours, row, &name, &figure);
    (name, figure)
}

/// The first two figures, side by side.
pub fn strip(ui: &Ui, view: ViewContext, player: &BoardView, card: Rect) {
    let inside = style::card(ui.painter(), view.colours, card, "");
    // A strip has no title, so in a match it shows the player's name.
    let owner = (player.game.setup().players() > 1).then_some(player.name.as_str());
    let shown = if inside.width() > 95.0 && owner.is_none() { 2 } else { 1 };
    let cells = inside.split_left_right_at_fraction(if shown == 2 { 0.58 } else { 1.0 });
    let headlines = lines::of(view, player).0.into_iter();
    for (index, ((name, figure), cell)) in headlines.zip([cells.0, cells.1]).take(shown).enumerate()
    {
        let size = vec2(
            cell.width() - if index + 1 < shown { 16.0 } else { 0.0 },
            cell.height().clamp(42.0, 54.0),
        );
        let room = Align2::LEFT_CENTER.align_size_within_rect(size, cell);
        let title = owner.map_or(name.into(), |owner| format!("{owner} · {name}"));
        headline(ui, view, room, &(&title, figure.clone()), egui::Align::LEFT);
        style::describe(ui, cell, ("statistic", player.seat, index), || {
            format!("{name}: {figure}")
        });
    }
}

fn headline(
    ui: &Ui,
    view: ViewContext,
    rect: Rect,
    (name, figure): &(&str, String),
    side: egui::Align,
) {
    let (size, colours) = (((rect.height() - 14.0) * 0.9).round().max(14.0), view.colours);
    let [top, bottom] = [egui::Align::TOP, egui::Align::BOTTOM].map(|edge| Align2([side, edge]));
    // Capitals are too wide for a strip.
    let (name, font) = match rect.width() < 85.0 {
        true => (name.to_string(), FontId::proportional(12.0)),
        false => (name.to_uppercase(), FontId::monospace(if size < 24.0 { 11.0 } else { 12.0 })),
    };
    style::fitted_text(ui.painter(), rect, top, &name, font, colours.quiet_text);
    style::fitted_text(ui.painter(), rect, bottom, figure, FontId::monospace(size), colours.text);
}
