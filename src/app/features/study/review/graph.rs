//! How the game stood after each piece, with the mistakes and the turning point marked.

use egui::{Role, Sense, Stroke, Ui, WidgetInfo, vec2};

use crate::{
    app::{model::ViewContext, widgets::plot::area_under},
    study::{Grade, Review},
};

/// Returns the move that is being pointed at.
pub fn show(
    ui: &mut Ui,
    view: ViewContext,
    review: &Review,
    chosen: usize,
    height: f32,
) -> Option<usize> {
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::CLICK | Sense::DRAG);
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, tr!("how-it-stood")));
    let (moves, colours, plot) = (review.moves(), view.colours, rect.shrink(8.0));
    let (lowest, highest) = moves.iter().fold((f64::MAX, f64::MIN), |(low, high), at| {
        (low.min(at.standing), high.max(at.standing))
    });
    // A minimum range keeps small differences from looking like blunders.
    let range = (highest - lowest).max(10.0);
    let last = (review.pieces() - 1).max(1) as f32;
    let place = |index: usize| {
        plot.lerp_inside([index as f32 / last, ((highest - moves[index].standing) / range) as f32])
    };
    let (painter, line) = (ui.painter(), Vec::from_iter((0..moves.len()).map(place)));
    painter.rect_filled(rect, 8, colours.board);
    painter.add(area_under(&line, rect, colours.accent.gamma_multiply(0.14)));
    if let Some(at) = line.get(chosen) {
        painter.vline(at.x, rect.y_range(), Stroke::new(1.5, colours.text));
    }
    painter.line(line, Stroke::new(2.0, colours.accent));
    for index in (0..moves.len()).filter(|&index| moves[index].grade >= Grade::Mistake) {
        let radius = if moves[index].grade == Grade::Blunder { 4.5 } else { 3.0 };
        painter.circle(place(index), radius, colours.warning, Stroke::new(1.0, colours.board));
    }
    if let Some(index) = review.turning_point() {
        painter.rect_filled(
            rect.with_min_x(place(index).x),
            4,
            colours.warning.gamma_multiply(0.16),
        );
        painter.circle_stroke(place(index), 7.5, Stroke::new(2.0, colours.warning));
    }
    let pointed =
        ((response.interact_pointer_pos()?.x - plot.left()) / plot.width() * last).round();
    Some((pointed as usize).min(moves.len().checked_sub(1)?))
}
