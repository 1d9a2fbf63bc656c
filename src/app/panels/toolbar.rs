use egui::{Align, Button, Label, Layout, Rect, RichText, Stroke, Ui, UiBuilder, vec2};

use super::Scene;
use crate::app::{
    format,
    intent::{Intent, Page},
    lettering,
    local::Stage,
    online::{Online, OnlineIntent},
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
        match scene.online {
            Some(online) => online_controls(ui, scene, online),
            None => controls(ui, scene, true),
        }
    });
    shown.inner
}

/// In a match there is no pausing, so it has only the ways to the room, and the latest remark.
fn online_controls(ui: &mut Ui, scene: Scene, online: &Online) -> Option<Intent> {
    let (room, play) = (online.room()?, online.play()?);
    let to_room =
        ui.button("Room and chat").clicked().then_some(OnlineIntent::ShowRoom(true).into());
    let rest = ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        let settings = ui.button("Settings").clicked().then_some(Intent::Open(Page::Settings));
        let keys = ui.button("Configure keys").clicked().then_some(Intent::Open(Page::Keys));
        let remark = room
            .chat
            .back()
            .and_then(|line| Some(format!("{}: {}", line.name.as_ref()?, line.text)));
        let watching = play.own_seat().is_none().then(|| "You are watching.".into());
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.add_space(8.0);
            let text = RichText::new(remark.or(watching).unwrap_or_default());
            ui.add(Label::new(text.color(scene.colours.quiet_text)).truncate());
        });
        settings.or(keys)
    });
    to_room.or(rest.inner)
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
    button(ui, "Online", 0.0, true, Intent::Open(Page::Online));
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
    let intent =
        scene.online.map_or(Intent::Open(Page::Menu), |_| OnlineIntent::ShowRoom(true).into());
    response.clicked().then_some(intent)
}
