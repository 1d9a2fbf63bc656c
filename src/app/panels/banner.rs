//! What is said over the playground: how to start, the countdown, and that it is paused.

use egui::{Align2, Area, Id, Rect, RichText, Ui, Vec2};

use super::{Scene, legend};
use crate::{
    app::{
        intent::Intent,
        layout::{Layout, Panels},
        lettering,
        local::Stage,
        style,
    },
    input::Action,
};

pub(in crate::app) fn banner(ui: &mut Ui, scene: Scene, layout: &Layout) -> Option<Intent> {
    let round = &scene.local.round;
    let boards = large_boards(layout).fold(Rect::NOTHING, Rect::union);
    if round.is_paused() {
        for side in &layout.sides {
            ui.painter().rect_filled(side.grid.board, 0.0, scene.colours.board.gamma_multiply(0.6));
        }
        return sheet(ui, scene, boards, 260.0, |ui| paused(ui, scene));
    }
    if round.is_left_to_bots() {
        let board = layout.sides[scene.local.config.own_seat()].grid.board;
        let below_place = board.with_min_y(board.lerp_inside([0.0, 0.65]).y);
        return sheet(ui, scene, below_place, 150.0, |ui| {
            ui.label("The bots play on.");
            ui.button("End this game").clicked().then_some(Intent::EndRound)
        });
    }
    if let Some(count) = round.count() {
        countdown(ui, scene, layout, count);
    }
    let has_legend = layout.sides.len() == 1
        && matches!(layout.sides[0].panels, Panels::Beside { right, .. } if legend::fits_beside(right));
    let width = if round.humans().count() > 1 {
        440.0
    } else {
        (boards.width() - 70.0).clamp(220.0, 310.0)
    };
    (round.stage == Stage::Ready)
        .then(|| sheet(ui, scene, boards, width, |ui| ready(ui, scene, has_legend)))
        .flatten()
}

pub(super) fn large_boards(layout: &Layout) -> impl Iterator<Item = Rect> {
    let large = layout.sides.iter().filter(|side| !matches!(side.panels, Panels::Caption(_)));
    large.map(|side| side.grid.board)
}

/// `count` is from 3 to 1.
pub(super) fn countdown(ui: &Ui, scene: Scene, layout: &Layout, count: u32) {
    for board in large_boards(layout) {
        let room = Rect::from_center_size(
            board.lerp_inside([0.5, 0.35]),
            Vec2::splat(board.width() * 0.4),
        );
        lettering::paint(ui.painter(), scene.colours, room, &count.to_string(), 3 - count as usize);
    }
    let boards = large_boards(layout).fold(Rect::NOTHING, Rect::union);
    style::describe(ui, boards, "countdown", || format!("Starting in {count}"));
}

pub(super) fn sheet(
    ui: &Ui,
    scene: Scene,
    over: Rect,
    width: f32,
    contents: impl FnOnce(&mut Ui) -> Option<Intent>,
) -> Option<Intent> {
    let area = Area::new(Id::unique((
        "banner",
        scene.online.map(|_| width as u32),
        scene.local.round.stage == Stage::Ready,
        scene.local.round.is_paused(),
    )))
    .pivot(Align2::CENTER_CENTER)
    .fixed_pos(over.lerp_inside([0.5, 0.45]));
    let framed = |ui: &mut Ui| {
        ui.set_width(width.min(ui.ctx().content_rect().width() - 60.0));
        ui.vertical_centered(contents).inner
    };
    area.show(ui.ctx(), |ui| style::sheet(scene.colours, 18).show(ui, framed).inner).inner
}

pub(super) fn key_for(scene: Scene, action: Action) -> Option<String> {
    let labels = legend::labels(scene, scene.profile(), action);
    labels.into_iter().next().filter(|_| !scene.has_touch)
}

fn paused(ui: &mut Ui, scene: Scene) -> Option<Intent> {
    lettering::show(ui, scene.colours, "Paused", 11.0);
    ui.add_space(6.0);
    let text = key_for(scene, Action::Pause)
        .map_or("Continue".into(), |key| format!("Press {key} to continue"));
    style::primary(ui, scene.colours, &text).clicked().then_some(Intent::TogglePause)
}

fn ready(ui: &mut Ui, scene: Scene, has_legend: bool) -> Option<Intent> {
    let (round, height) = (&scene.local.round, ui.ctx().content_rect().height());
    if height > 560.0 {
        lettering::show(ui, scene.colours, "Polyfall", 11.0);
        ui.add_space(4.0);
    }
    ui.heading(round.game().mode().title());
    let (config, teams) = (&scene.local.config, Vec::from_iter(scene.local.config.teams()));
    let summary = match teams[..] {
        [_] => round.game().mode().summary().into(),
        [left, right] => format!(
            "{} against {}, first to {}",
            config.team_name(left),
            config.team_name(right),
            config.first_to
        ),
        _ => format!("{} players, first to {}", config.players.len(), config.first_to),
    };
    ui.label(RichText::new(summary).color(scene.colours.quiet_text));
    let humans: Vec<_> = round.humans().collect();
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
    let key = key_for(scene, Action::Drop).unwrap_or("Enter".into());
    let text =
        if scene.has_touch { "Tap to start".into() } else { format!("Press {key} to start") };
    let start = style::primary(ui, scene.colours, &text).clicked().then_some(Intent::Start);
    let Some(files) = config.opened_files() else { return start };
    ui.label(
        RichText::new(format!("{files} from a file, so no record."))
            .color(scene.colours.quiet_text),
    );
    ui.button("Play without it")
        .clicked()
        .then(|| Intent::Choose(config.clone().without_files()))
        .or(start)
}
