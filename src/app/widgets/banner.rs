//! Cards and countdowns that are shown over the boards.

use egui::{Align2, Area, Id, Rect, Ui, Vec2};

use super::{
    layout::{Panels, ScreenLayout},
    legend, lettering, style,
};
use crate::{
    app::model::{Intent, RoundState, ViewContext, names},
    formats::Action,
};

pub fn large_boards(layout: &ScreenLayout) -> impl Iterator<Item = Rect> {
    let large = layout.sides.iter().filter(|side| !matches!(side.panels, Panels::Caption(_)));
    large.map(|side| side.grid.board)
}

/// `count` is from 3 to 1.
pub fn countdown(ui: &Ui, view: ViewContext, layout: &ScreenLayout, count: u32) {
    for board in large_boards(layout) {
        let room = Rect::from_center_size(
            board.lerp_inside([0.5, 0.35]),
            Vec2::splat(board.width() * 0.4),
        );
        lettering::paint(ui.painter(), view.colours, room, &count.to_string(), 3 - count as usize);
    }
    let boards = large_boards(layout).fold(Rect::NOTHING, Rect::union);
    style::describe(ui, boards, "countdown", || tr!("starting-in", count = count));
}

pub fn card(
    ui: &Ui,
    view: ViewContext,
    over: Rect,
    width: f32,
    contents: impl FnOnce(&mut Ui) -> Option<Intent>,
) -> Option<Intent> {
    let area = Area::new(Id::unique((
        "banner",
        view.visit.map(|_| width as u32),
        view.local.round.state == RoundState::Ready,
        view.local.round.is_paused(),
    )))
    .pivot(Align2::CENTER_CENTER)
    .fixed_pos(over.lerp_inside([0.5, 0.45]));
    let framed = |ui: &mut Ui| {
        ui.set_width(width.min(ui.ctx().content_rect().width() - 60.0));
        ui.vertical_centered(contents).inner
    };
    area.show(ui.ctx(), |ui| style::floating_frame(view.colours, 18).show(ui, framed).inner).inner
}

pub fn key_for(view: ViewContext, action: Action) -> Option<String> {
    let labels = legend::labels(view, view.key_profile(), action);
    labels.first().map(|label| names::word("key", label)).filter(|_| !view.has_touch)
}
