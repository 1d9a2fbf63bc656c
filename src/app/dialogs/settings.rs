use egui::{Button, Context, Slider, Ui};

use super::{Sheet, body, caption, close_button};
use crate::app::{
    intent::{Intent, Page},
    panels::Scene,
    stored::Settings,
    style,
};

pub(super) fn show(ctx: &Context, scene: Scene) -> Option<Intent> {
    Sheet::new("Settings", 400.0).show(ctx, scene, |ui| {
        let mut settings = scene.stored.settings.clone();
        let asked = body(ui, 1, |ui| {
            looks(ui, scene, &mut settings);
            ui.separator();
            ui.horizontal(|ui| {
                let label = ui.label("Volume");
                ui.add(
                    Slider::new(&mut settings.volume_percent, 0..=100)
                        .step_by(5.0)
                        .show_value(false),
                )
                .labelled_by(label.id);
                ui.checkbox(&mut settings.muted, "Mute");
            });
            ui.separator();
            let buttons = ui.horizontal_wrapped(|ui| {
                let keys = ui
                    .button("Keys and repeat timing")
                    .clicked()
                    .then_some(Intent::Open(Page::Keys));
                ui.button("Full screen (F11)")
                    .clicked()
                    .then_some(Intent::ToggleFullScreen)
                    .or(keys)
            });
            ui.separator();
            caption(ui, scene, "Your keys, settings, modes, records and replays, in one file");
            let data = ui.horizontal_wrapped(|ui| {
                let export = ui.button("Export data").clicked().then_some(Intent::ExportData);
                ui.button("Import data").clicked().then_some(Intent::PickFile).or(export)
            });
            buttons.inner.or(data.inner)
        });
        close_button(ui)
            .or(asked)
            .or((settings != scene.stored.settings).then_some(Intent::ChangeSettings(settings)))
    })
}

fn looks(ui: &mut Ui, scene: Scene, settings: &mut Settings) {
    ui.horizontal_wrapped(|ui| {
        ui.label("Theme");
        for theme in &scene.stored.themes {
            if style::choice(ui, theme.name() == scene.theme.name(), theme.name()).clicked() {
                settings.theme = theme.name().into();
            }
        }
    });
    // Buttons, since a slider would slide away under the pointer as the interface grew.
    ui.horizontal(|ui| {
        ui.label("Interface size");
        for (text, name, scale) in [
            ("-", "Smaller", settings.scale_percent - 10),
            ("+", "Larger", settings.scale_percent + 10),
        ] {
            if ui
                .add(Button::new(text).min_size(egui::vec2(34.0, 0.0)))
                .accessible_name(name)
                .clicked()
                && Settings::SCALES.contains(&scale)
            {
                settings.scale_percent = scale;
            }
        }
        caption(ui, scene, format!("{}%", settings.scale_percent));
    });
    ui.checkbox(&mut settings.ghost, "Show where the piece will land");
    ui.checkbox(&mut settings.colour_blind, "Colour-blind palette and patterns");
    ui.checkbox(&mut settings.reduced_motion, "Reduced motion");
}
