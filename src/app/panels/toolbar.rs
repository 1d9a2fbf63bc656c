use egui::{Align, Button, Layout, Rect, Stroke, Ui, UiBuilder, vec2};

use super::Scene;
use crate::app::{
    format,
    intent::{Intent, Page},
    lettering,
    local::Stage,
    style,
};

pub(in crate::app) fn toolbar(
    ui: &mut Ui,
    scene: Scene,
    rect: Rect,
    is_watching: bool,
) -> Option<Intent> {
    ui.painter().rect_filled(rect, 0.0, scene.colours.panel);
    let row = UiBuilder::new()
        .max_rect(rect.shrink2(vec2(14.0, 0.0)))
        .layout(Layout::left_to_right(Align::Center));
    let shown = ui.scope_builder(row, |ui| {
        ui.spacing_mut().item_spacing.x = 6.0;
        lettering::show(ui, scene.colours, "Polyfall", 5.0);
        ui.add_space(10.0);
        if is_watching {
            ui.label("Replay");
            return None;
        }
        controls(ui, scene, true)
    });
    shown.inner
}

/// The buttons of the toolbar, or of the menu that stands in for it.
pub(in crate::app) fn controls(ui: &mut Ui, scene: Scene, is_row: bool) -> Option<Intent> {
    let (round, mut asked) = (&scene.local.round, None);
    let title: String = round.game().mode().title().chars().take(14).collect();
    let difficulties: Vec<String> =
        round.game().mode().difficulties().map(format::capitalised).collect();
    let mut picked = None;
    let mut button = |ui: &mut Ui, text: &str, width: f32, is_enabled: bool, intent: Intent| {
        let size = if is_row { vec2(width, 0.0) } else { vec2(ui.available_width(), 38.0) };
        if ui.add_enabled(is_enabled, Button::new(text).min_size(size)).clicked() {
            asked = Some(intent);
        }
    };
    let can_pause = matches!(round.stage, Stage::Countdown { .. } | Stage::Running);
    button(
        ui,
        if round.is_paused() { "Resume" } else { "Pause" },
        78.0,
        can_pause,
        Intent::TogglePause,
    );
    button(ui, "New game", 0.0, true, Intent::NewGame);
    button(
        ui,
        if scene.local.config.demo { "Play" } else { "Demo" },
        64.0,
        true,
        Intent::ToggleDemo,
    );
    ui.add_space(10.0);
    button(ui, &format!("Mode: {title}"), 0.0, true, Intent::Open(Page::Modes));
    if difficulties.len() > 1 {
        picked = style::picker(ui, "Difficulty", &difficulties, round.game().difficulty());
    }
    button(ui, "Versus", 0.0, true, Intent::Open(Page::Versus));
    let has_quit = !cfg!(target_arch = "wasm32");
    const LAST_GROUP_WIDTH: f32 = 308.0;
    ui.add_space(if is_row {
        (ui.available_width() - LAST_GROUP_WIDTH - if has_quit { 58.0 } else { 0.0 }).max(0.0)
    } else {
        10.0
    });
    button(ui, "Records", 0.0, true, Intent::Open(Page::Records));
    button(ui, "Configure keys", 0.0, true, Intent::Open(Page::Keys));
    button(ui, "Settings", 0.0, true, Intent::Open(Page::Settings));
    if has_quit {
        button(ui, "Quit", 0.0, true, Intent::Quit);
    }
    asked.or(picked.map(Intent::Difficulty))
}

pub(in crate::app) fn menu_button(ui: &mut Ui, scene: Scene, rect: Rect) -> Option<Intent> {
    let response = ui.put(rect, Button::new("").corner_radius(10));
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Button, true, "Menu"));
    for dy in [-6.0, 0.0, 6.0] {
        ui.painter().hline(
            rect.center().x - 9.0..=rect.center().x + 9.0,
            rect.center().y + dy,
            Stroke::new(2.0, scene.colours.text),
        );
    }
    response.clicked().then_some(Intent::Open(Page::Menu))
}
