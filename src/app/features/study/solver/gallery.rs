//! The solutions as a grid of whole boards. Only those in sight are drawn.

use egui::{Align2, FontId, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::{Kind, Search, card::percent};
use crate::{
    Spin,
    app::{
        model::{ViewContext, format},
        widgets::{
            diagram,
            style::{self, Named as _},
        },
    },
    study::{Answer, Picture, Solution},
};

/// The least width of a solution's card, for ten columns.
const WIDTH: f32 = 164.0;
const GAP: f32 = 8.0;
const PADDING: f32 = 6.0;
const CAPTION: f32 = 24.0;

/// Returns the solution that was clicked.
pub(super) fn show<'a>(
    ui: &mut Ui,
    view: ViewContext,
    search: &Search,
    answer: &'a Answer,
) -> Option<&'a Solution> {
    let (squares, room) = (answer.diagram().mode().width() as f32, ui.available_width() + GAP);
    let most = if answer.solutions.len() <= 24 { 6.0 } else { f32::MAX };
    let columns =
        (room / (WIDTH * (squares / 10.0).clamp(0.8, 1.6) + GAP)).clamp(1.0, most) as usize;
    let width = room / columns as f32 - GAP;
    let side = ((width - 2.0 * PADDING - 8.0) / squares).min(24.0);
    let size = vec2(width, side * search.rows as f32 + 2.0 * PADDING + 10.0 + CAPTION);
    let (step, rows) = (size + Vec2::splat(GAP), answer.solutions.len().div_ceil(columns));
    let (all, _) = ui.allocate_exact_size(vec2(room - GAP, step.y * rows as f32), Sense::hover());
    // A row beyond each edge is there for the keyboard to move to.
    let row_at = |y: f32| ((y - all.top()) / step.y).max(0.0) as usize;
    let (first, last) =
        (row_at(ui.clip_rect().top() - step.y), row_at(ui.clip_rect().bottom() + step.y));
    let mut picked = None;
    for (index, solution) in
        answer.solutions.iter().enumerate().take((last + 1) * columns).skip(first * columns)
    {
        let rect = Rect::from_min_size(
            all.min + vec2((index % columns) as f32, (index / columns) as f32) * step,
            size,
        );
        let (picture, number) = (solution.picture(), index + 1);
        let (figure, note) = captions(search.kind, answer, solution, &picture);
        let response =
            ui.interact(rect, ui.make_persistent_id(("solution", index)), Sense::click());
        let response = response
            .named(&format!("{}: {figure} {note}", tr!("solution-number", number = number)));
        let (painter, colours) = (ui.painter(), view.colours);
        painter.rect_filled(
            rect,
            10,
            if response.hovered() { colours.control } else { colours.panel },
        );
        if response.has_focus() {
            painter.rect_stroke(rect, 10, Stroke::new(2.0, colours.accent), StrokeKind::Inside);
        }
        let (above, below) =
            rect.shrink(PADDING).split_top_bottom_at_y(rect.bottom() - PADDING - CAPTION);
        diagram::picture(ui, view, above, &picture, search.rows);
        let (below, font) = (below.shrink2(vec2(4.0, 0.0)), FontId::proportional(14.0));
        let written = style::fitted_text(
            painter,
            below,
            Align2::LEFT_CENTER,
            &figure,
            font.clone(),
            colours.text,
        );
        let rest = below.with_min_x(written.right() + 6.0);
        style::fitted_text(painter, rest, Align2::RIGHT_CENTER, &note, font, colours.quiet_text);
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        picked = picked.or(response.clicked().then_some(solution));
    }
    picked
}

/// What is written under a solution, at the left and at the right.
fn captions(
    kind: Kind,
    answer: &Answer,
    solution: &Solution,
    picture: &Picture,
) -> (String, String) {
    let figure = match kind {
        Kind::Combo => tr!("combo", count = solution.placements.len() - 1),
        _ if answer.total == 1 => solution.pieces(),
        _ => percent(solution.queues, solution.total),
    };
    let note = match (kind, solution.placements.last()) {
        (Kind::Minimal, _) if solution.gain > 0 && answer.total > 1 => {
            format!("+{}", percent(solution.gain, solution.total))
        }
        (Kind::Previews, None) => format!("{} · {}", solution.queue, tr!("hold")),
        (Kind::Previews, _) => solution.queue.clone(),
        (Kind::Spins, Some(last)) => {
            let is_full = |&y: &i32| (0..picture.width()).all(|x| picture.square(x, y).is_some());
            let rows = (0..picture.height()).filter(is_full).count() as u32;
            format::clear(rows, last.spin().or(Some(Spin::Full)), last.shape().letter())
        }
        (Kind::Combo, _) => solution.pieces(),
        _ if answer.total > 1 => solution.pieces(),
        _ => String::new(),
    };
    (figure, note)
}
