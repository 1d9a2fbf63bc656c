//! The controls in force, always in sight.

use egui::{Align2, FontId, Rect, Sense, Slider, Ui, UiBuilder, vec2};

use super::Scene;
use crate::{
    app::{
        intent::Intent,
        stored::Settings,
        style::{self, CARD_MARGINS, TITLE_HEIGHT},
    },
    command::Command,
    input::{Action, KeyProfile},
};

const ROW_HEIGHT: f32 = 27.0;
const TIGHTEST_ROW: f32 = 19.0;
const FEWEST_ROWS: usize = 3;

/// What to press for an operation, on the devices that are there.
pub(super) fn labels(scene: Scene, profile: KeyProfile, action: Action) -> Vec<String> {
    let (bindings, mode) = (&scene.stored.bindings, scene.mode());
    let triggers = bindings.layout(profile, mode).triggers(action).iter();
    let usable = triggers.filter(|trigger| trigger.is_key() || scene.has_pad);
    usable.map(|&trigger| bindings.label_for(profile, mode, action, trigger)).collect()
}

fn actions(scene: Scene, profile: KeyProfile) -> Vec<Action> {
    let is_offered = |action: &Action| scene.online.is_none() || action.moves_the_piece();
    let offered =
        Action::of(scene.mode(), scene.online.is_some() || scene.local.config.setup.is_match());
    offered
        .filter(is_offered)
        .filter(|&action| !labels(scene, profile, action).is_empty())
        .collect()
}

/// Fills the top of `room` with the keys, or in the demo with its speed.
pub(super) fn card(ui: &mut Ui, scene: Scene, room: Rect) -> Option<Intent> {
    let available = room.height() - CARD_MARGINS - TITLE_HEIGHT;
    let top = |height: f32| room.with_max_y(room.bottom() - (available - height).max(0.0));
    if scene.local.config.demo {
        let inside = (available > 56.0)
            .then(|| style::card(ui.painter(), scene.colours, top(58.0), "Demo"))?;
        return ui
            .scope_builder(UiBuilder::new().max_rect(inside), |ui| demo_speed(ui, scene))
            .inner;
    }
    let mut actions = actions(scene, KeyProfile::Solo);
    actions.truncate((available / TIGHTEST_ROW) as usize);
    let height = (available / actions.len() as f32).min(ROW_HEIGHT);
    if actions.len() >= FEWEST_ROWS && !scene.has_touch {
        let inside =
            style::card(ui.painter(), scene.colours, top(height * actions.len() as f32), "Keys");
        rows(ui, scene, KeyProfile::Solo, &actions, inside);
    }
    None
}

/// Whether [`card`] would have room for the keys.
pub(super) fn fits_beside(column: Rect) -> bool {
    column.height() >= 500.0
}

/// Adds one player's keys to a layout.
pub(super) fn list(ui: &mut Ui, scene: Scene, profile: KeyProfile, max_height: f32) {
    let actions = actions(scene, profile);
    let height = (actions.len() as f32 * ROW_HEIGHT)
        .min(max_height.max(actions.len() as f32 * TIGHTEST_ROW));
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    rows(ui, scene, profile, &actions, rect);
}

fn rows(ui: &Ui, scene: Scene, profile: KeyProfile, actions: &[Action], rect: Rect) {
    let height = rect.height() / actions.len() as f32;
    for (index, &action) in actions.iter().enumerate() {
        let row = Rect::from_min_size(
            rect.min + vec2(0.0, index as f32 * height),
            vec2(rect.width(), height),
        );
        let name = style::fitted_text(
            ui.painter(),
            row.with_max_x(row.center().x + 4.0),
            Align2::LEFT_CENTER,
            action.label(),
            FontId::proportional(14.5),
            scene.colours.quiet_text,
        );
        let labels = labels(scene, profile, action);
        labels.iter().fold(row.with_min_x(name.right() + 4.0), |room, label| {
            style::keycap(ui.painter(), scene.colours, room, label)
        });
        style::describe(ui, row, ("keys", profile as u8, index), || {
            format!("{}: {}", action.label(), labels.join(" or "))
        });
    }
}

/// Adds the gestures that the mode has to a layout.
pub(super) fn gestures(ui: &mut Ui, scene: Scene) {
    let has = |command| scene.mode().allows(command);
    let lines = [
        (true, "Drag to move, tap to turn"),
        (has(Command::Drop), "Flick down to drop"),
        (has(Command::Hold), "Flick up to hold"),
    ];
    let shown: Vec<&str> =
        lines.into_iter().filter_map(|(is_offered, line)| is_offered.then_some(line)).collect();
    ui.label(shown.join("\n"));
}

/// Adds the gestures or the keys, for one person.
pub(in crate::app) fn how_to_play(ui: &mut Ui, scene: Scene) {
    if scene.has_touch {
        gestures(ui, scene)
    } else {
        list(ui, scene, KeyProfile::Solo, f32::INFINITY)
    }
}

pub(in crate::app) fn demo_speed(ui: &mut Ui, scene: Scene) -> Option<Intent> {
    let mut settings = scene.stored.settings.clone();
    ui.spacing_mut().item_spacing.y = 2.0;
    ui.spacing_mut().slider_width = ui.available_width();
    ui.colored_label(scene.colours.quiet_text, format!("Speed {}", settings.demo_speed));
    let slider = ui
        .add(Slider::new(&mut settings.demo_speed, Settings::DEMO_SPEEDS).show_value(false))
        .accessible_name("Demo speed");
    slider.changed().then_some(Intent::ChangeSettings(settings))
}
