//! What is said over the playground: how to start, the countdown, and that it is paused.

use egui::{Align2, Area, Id, Rect, RichText, Ui, Vec2};

use super::{Scene, legend};
use crate::{
    app::{
        intent::Intent,
        layout::{Layout, Panels},
        lettering,
        play::Phase,
        style,
    },
    input::Action,
};

pub(in crate::app) fn banner(ui: &mut Ui, scene: Scene, layout: &Layout) -> Option<Intent> {
    let play = scene.play;
    let boards = layout.sides.iter().fold(Rect::NOTHING, |all, side| all.union(side.grid.board));
    if play.is_paused() {
        for side in &layout.sides {
            ui.painter().rect_filled(side.grid.board, 0.0, scene.colours.board.gamma_multiply(0.6));
        }
        return sheet(ui, scene, boards, 260.0, |ui| paused(ui, scene));
    }
    if let Some(count) = play.count() {
        for board in layout.sides.iter().map(|side| side.grid.board) {
            let room = Rect::from_center_size(
                board.lerp_inside([0.5, 0.35]),
                Vec2::splat(board.width() * 0.4),
            );
            lettering::paint(
                ui.painter(),
                scene.colours,
                room,
                &count.to_string(),
                3 - count as usize,
            );
        }
        style::describe(ui, boards, "countdown", || format!("Starting in {count}"));
    }
    let has_legend = layout.sides.len() == 1
        && matches!(layout.sides[0].panels, Panels::Beside { right, .. } if legend::fits_beside(right));
    let width =
        if play.humans().count() > 1 { 440.0 } else { (boards.width() - 70.0).clamp(220.0, 310.0) };
    (play.phase == Phase::Ready)
        .then(|| sheet(ui, scene, boards, width, |ui| ready(ui, scene, has_legend)))
        .flatten()
}

fn sheet(
    ui: &Ui,
    scene: Scene,
    over: Rect,
    width: f32,
    contents: impl FnOnce(&mut Ui) -> Option<Intent>,
) -> Option<Intent> {
    let area = Area::new(Id::unique(("banner", scene.play.phase == Phase::Ready)))
        .pivot(Align2::CENTER_CENTER)
        .fixed_pos(over.lerp_inside([0.5, 0.45]));
    let framed = |ui: &mut Ui| {
        ui.set_width(width.min(ui.ctx().content_rect().width() - 60.0));
        ui.vertical_centered(contents).inner
    };
    area.show(ui.ctx(), |ui| style::sheet(scene.colours, 18).show(ui, framed).inner).inner
}

fn key_for(scene: Scene, action: Action) -> Option<String> {
    let layout =
        scene.stored.bindings.layout(scene.play.config.profile()[0], scene.play.game().mode());
    layout
        .triggers(action)
        .first()
        .filter(|_| !scene.has_touch)
        .map(|&trigger| scene.stored.bindings.label(trigger))
}

fn paused(ui: &mut Ui, scene: Scene) -> Option<Intent> {
    lettering::show(ui, scene.colours, "Paused", 11.0);
    ui.add_space(6.0);
    let text = key_for(scene, Action::Pause)
        .map_or("Continue".into(), |key| format!("Press {key} to continue"));
    style::primary(ui, scene.colours, &text).clicked().then_some(Intent::TogglePause)
}

fn ready(ui: &mut Ui, scene: Scene, has_legend: bool) -> Option<Intent> {
    let (play, height) = (scene.play, ui.ctx().content_rect().height());
    if height > 560.0 {
        lettering::show(ui, scene.colours, "Polyfall", 11.0);
        ui.add_space(4.0);
    }
    ui.heading(play.game().mode().title());
    let summary = match play.config.players.len() {
        2 => format!(
            "{} against {}, first to {}",
            play.config.name(0),
            play.config.name(1),
            play.config.first_to
        ),
        _ => play.game().mode().summary().into(),
    };
    ui.label(RichText::new(summary).color(scene.colours.quiet_text));
    let humans: Vec<_> = play.humans().collect();
    if scene.has_touch && !humans.is_empty() {
        legend::gestures(ui, scene);
    } else if !has_legend && !humans.is_empty() {
        ui.columns(humans.len(), |columns| {
            for (ui, (_, profile)) in columns.iter_mut().zip(&humans) {
                egui::Frame::new()
                    .inner_margin(egui::Margin::symmetric(10, 0))
                    .show(ui, |ui| legend::list(ui, scene, *profile, height - 220.0));
            }
        });
    }
    ui.add_space(4.0);
    let text = key_for(scene, Action::Drop)
        .map_or("Tap to start".into(), |key| format!("Press {key} to start"));
    style::primary(ui, scene.colours, &text).clicked().then_some(Intent::Start)
}
