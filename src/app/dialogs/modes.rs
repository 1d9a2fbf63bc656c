use egui::{Align2, Button, Context, FontId, Rect, Response, Stroke, TextEdit, Ui, vec2};

use super::{Sheet, body, caption, focused_by_default};
use crate::{
    app::{clock, intent::Intent, local::MatchConfig, panels::Scene, style},
    rules::Mode,
    widget::Tiles,
};

pub(in crate::app) struct ModesDialog {
    modes: Vec<Mode>,
    seed: String,
}

impl ModesDialog {
    pub(super) fn new(scene: Scene) -> Self {
        let config = &scene.local.config;
        Self {
            modes: scene.stored.menu(config.setup.mode()),
            seed: if config.keeps_seed { config.setup.seed().to_string() } else { String::new() },
        }
    }

    pub(super) fn show(&mut self, ctx: &Context, scene: Scene) -> Option<Intent> {
        Sheet::new("Choose a mode", 860.0).show(ctx, scene, |ui| {
            let is_narrow = ui.available_width() < 520.0;
            let chosen = body(ui, 1 + usize::from(is_narrow), |ui| list(ui, scene, &self.modes));
            let seed = Some(self.seed.trim())
                .filter(|text| !text.is_empty())
                .map(str::parse::<u64>)
                .transpose();
            let footer = ui.horizontal_wrapped(|ui| {
                let label = caption(ui, scene, "Seed");
                ui.add(
                    TextEdit::singleline(&mut self.seed)
                        .hint_text("random")
                        .desired_width(170.0)
                        .margin(vec2(8.0, 6.0)),
                )
                .labelled_by(label.id);
                let open = ui
                    .button("Open a file")
                    .on_hover_text("A piece file, a board, a mode or a replay")
                    .clicked();
                let close = ui.button("Close").clicked();
                if seed.is_err() {
                    ui.colored_label(
                        scene.colours.warning,
                        "A seed is a whole number of up to 19 digits.",
                    );
                }
                open.then_some(Intent::PickFile).or(close.then_some(Intent::CloseDialog))
            });
            let choose = |(mode, seed): (Mode, Option<u64>)| {
                let setup =
                    scene.local.config.setup_for(&mode, seed.unwrap_or_else(clock::fresh_seed));
                Intent::Choose(MatchConfig {
                    keeps_seed: seed.is_some(),
                    demo: scene.local.config.demo,
                    ..MatchConfig::new(setup)
                })
            };
            chosen.zip(seed.ok()).map(choose).or(footer.inner)
        })
    }
}

fn list(ui: &mut Ui, scene: Scene, modes: &[Mode]) -> Option<Mode> {
    let current = scene.local.round.game().mode();
    let columns = if ui.available_width() > 620.0 { 2 } else { 1 };
    let width = (ui.available_width() - 8.0 * (columns - 1) as f32) / columns as f32;
    let mut chosen = None;
    for row in modes.iter().enumerate().collect::<Vec<_>>().chunks(columns) {
        ui.horizontal(|ui| {
            for &(position, mode) in row {
                let response = entry(ui, scene, mode, position, width);
                if if mode.is_same_game_as(current) {
                    focused_by_default(response)
                } else {
                    response
                }
                .clicked()
                {
                    chosen = Some(mode.clone());
                }
            }
        });
    }
    chosen
}

fn entry(ui: &mut Ui, scene: Scene, mode: &Mode, position: usize, width: f32) -> Response {
    let is_current = mode.is_same_game_as(scene.local.round.game().mode());
    const PICTURE: f32 = 56.0;
    let colours = scene.colours;
    let summary = ui.painter().layout(
        mode.summary().into(),
        FontId::proportional(13.5),
        colours.quiet_text,
        width - PICTURE - 30.0,
    );
    let response = ui.add(
        Button::new("")
            .min_size(vec2(width, (summary.size().y + 36.0).max(PICTURE + 12.0)))
            .corner_radius(10),
    );
    response.widget_info(|| {
        egui::WidgetInfo::labeled(
            egui::Role::Button,
            true,
            format!("{}: {}", mode.title(), mode.summary()),
        )
    });
    let (rect, painter) = (response.rect, ui.painter());
    let picture = Rect::from_center_size(
        rect.left_center() + vec2(6.0 + PICTURE / 2.0, 0.0),
        vec2(PICTURE, PICTURE),
    );
    painter.rect(
        picture,
        7,
        colours.board,
        if is_current { Stroke::new(2.0, colours.accent) } else { Stroke::NONE },
        egui::StrokeKind::Inside,
    );
    // A piece from late in the list, where the largest are, and another for each entry.
    let variety = (position * 3 + 40) % mode.shapes().len().min(90);
    if let Some(shape) = mode.shapes().nth(mode.shapes().len() - 1 - variety) {
        let mut tiles = Tiles::new(
            painter,
            colours,
            (PICTURE - 12.0) / shape.width().max(shape.height()).max(4) as f32,
        );
        tiles.centred(picture.center(), &shape, 1.0);
        tiles.paint();
    }
    let text = Align2::LEFT_CENTER.align_size_within_rect(
        vec2(width - PICTURE - 30.0, summary.size().y + 22.0),
        rect.with_min_x(picture.right() + 12.0),
    );
    style::fitted_text(
        painter,
        text,
        Align2::LEFT_TOP,
        mode.title(),
        FontId::proportional(18.0),
        colours.text,
    );
    painter.galley(text.min + vec2(0.0, 22.0), summary, colours.quiet_text);
    response
}
