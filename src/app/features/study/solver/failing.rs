//! The failing queues, as groups that unfold piece by piece.

use egui::{Align2, FontId, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::card::percent;
use crate::{
    app::{
        model::{ViewContext, format},
        widgets::style::{self, Named as _},
    },
    study::{QueueGroup, QueueSet},
};

const ROW_HEIGHT: f32 = 34.0;
const WIDEST: f32 = 620.0;
const INDENT: f32 = 14.0;

/// `unfolded` has the starts of the groups that are open.
pub(super) fn show(ui: &mut Ui, view: ViewContext, failing: &QueueSet, unfolded: &mut Vec<String>) {
    ui.spacing_mut().item_spacing.y = 3.0;
    let mut waiting = Vec::from_iter(failing.split(None).into_iter().rev().map(|group| (group, 0)));
    while let Some((group, depth)) = waiting.pop() {
        let can_unfold = group.queues < group.total;
        let is_open = can_unfold && unfolded.contains(&group.start);
        match row(ui, view, &group, depth, can_unfold.then_some(is_open)) {
            true if is_open => unfolded.retain(|start| *start != group.start),
            true => unfolded.push(group.start.clone()),
            false => {}
        }
        if is_open {
            waiting.extend(
                failing.split(Some(&group)).into_iter().rev().map(|group| (group, depth + 1)),
            );
        }
    }
}

/// Returns whether it was clicked. `is_open` is `None` for a group in which every queue fails.
fn row(
    ui: &mut Ui,
    view: ViewContext,
    group: &QueueGroup,
    depth: u16,
    is_open: Option<bool>,
) -> bool {
    let size = vec2(ui.available_width().min(WIDEST), ROW_HEIGHT);
    let (rect, response) = ui
        .allocate_exact_size(size, if is_open.is_some() { Sense::click() } else { Sense::hover() });
    let start = format!("{}{}", group.start, if group.total > 1 { "…" } else { "" });
    let (count, all) = (format::number(group.queues), format::number(group.total));
    let figure = match group.total {
        1 => String::new(),
        _ => format!(
            "{} · {}",
            tr!("queues-fail", count = count, all = all),
            percent(group.queues, group.total)
        ),
    };
    let response = response.named(format!("{start} {figure}").trim_end());
    let rect = rect.with_min_x(rect.left() + (INDENT * f32::from(depth)).min(rect.width() / 3.0));
    if ui.is_rect_visible(rect) {
        let (painter, colours) = (ui.painter(), view.colours);
        painter.rect_filled(
            rect,
            7,
            if response.hovered() && is_open.is_some() { colours.control } else { colours.panel },
        );
        if response.has_focus() {
            painter.rect_stroke(rect, 7, Stroke::new(2.0, colours.accent), StrokeKind::Inside);
        }
        if let Some(is_open) = is_open {
            let towards = if is_open { Vec2::DOWN } else { Vec2::RIGHT };
            style::arrow(
                painter,
                rect.left_center() + vec2(15.0, 0.0),
                towards * 5.0,
                Stroke::new(1.5, colours.quiet_text),
            );
        }
        let inside = rect.with_min_x(rect.left() + 30.0).with_max_x(rect.right() - 10.0);
        let words = inside.with_max_y(inside.bottom() - 4.0);
        let written = style::fitted_text(
            painter,
            words,
            Align2::LEFT_CENTER,
            &start,
            FontId::proportional(16.0),
            colours.text,
        );
        let rest = words.with_min_x(written.right() + 8.0);
        style::fitted_text(
            painter,
            rest,
            Align2::RIGHT_CENTER,
            &figure,
            FontId::proportional(14.0),
            colours.quiet_text,
        );
        let bar = inside.with_min_y(inside.bottom() - 6.0).with_max_y(inside.bottom() - 3.0);
        style::bar(
            painter,
            bar,
            group.queues as f32 / group.total as f32,
            [colours.warning, colours.line],
        );
    }
    response.clicked()
}
