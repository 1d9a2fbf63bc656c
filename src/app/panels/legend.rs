//! The controls in force, always in sight.

use egui::{Align2, FontId, Rect, Sense, Slider, Ui, UiBuilder, vec2};

use super::Scene;
use crate::{
    app::{
        intent::Intent,
        names,
        stored::Settings,
        style::{self, CARD_MARGINS, TITLE_HEIGHT},
    },
    command::Command,
    input::{Action, KeyProfile},
};

const ROW_HEIGHT: f32 = 27.0;
const TIGHTEST_ROW: f32 = 19.0;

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

/// The height that [`card`] needs at least.
pub(super) fn least_height(scene: Scene, profile: KeyProfile) -> f32 {
    CARD_MARGINS + TITLE_HEIGHT + TIGHTEST_ROW * actions(scene, profile).len() as f32
}

/// Fills the top of `room` with all of one person's keys.
pub(super) fn card(ui: &Ui, scene: Scene, profile: KeyProfile, room: Rect) {
    let actions = actions(scene, profile);
    let height = CARD_MARGINS + TITLE_HEIGHT + ROW_HEIGHT * actions.len() as f32;
    let inside = style::card(
        ui.painter(),
        scene.colours,
        room.with_max_y(room.bottom().min(room.top() + height)),
        tr!("keys"),
    );
    rows(ui, scene, profile, &actions, inside);
}

pub(super) const DEMO_HEIGHT: f32 = CARD_MARGINS + TITLE_HEIGHT + 58.0;

/// Fills the top of `room` with the demo's speed.
pub(super) fn demo_card(ui: &mut Ui, scene: Scene, room: Rect) -> Option<Intent> {
    let inside = style::card(
        ui.painter(),
        scene.colours,
        room.with_max_y(room.top() + DEMO_HEIGHT),
        tr!("demo"),
    );
    ui.scope_builder(UiBuilder::new().max_rect(inside), |ui| demo_speed(ui, scene)).inner
}

/// Adds one player's keys to a layout.
pub(super) fn list(ui: &mut Ui, scene: Scene, profile: KeyProfile, max_height: f32) {
    list_of(ui, scene, profile, &actions(scene, profile), max_height);
}

pub(super) fn list_of(
    ui: &mut Ui,
    scene: Scene,
    profile: KeyProfile,
    actions: &[Action],
    max_height: f32,
) {
    let height = (actions.len() as f32 * ROW_HEIGHT)
        .min(max_height.max(actions.len() as f32 * TIGHTEST_ROW));
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    rows(ui, scene, profile, actions, rect);
}

fn rows(ui: &Ui, scene: Scene, profile: KeyProfile, actions: &[Action], rect: Rect) {
    let height = rect.height() / actions.len() as f32;
    for (index, &action) in actions.iter().enumerate() {
        let row = Rect::from_min_size(
            rect.min + vec2(0.0, index as f32 * height),
            vec2(rect.width(), height),
        );
        let labels = labels(scene, profile, action);
        let keys = style::keycaps(
            ui.painter(),
            scene.colours,
            row.with_min_x(row.left() + 0.36 * row.width()),
            &labels,
        );
        let (room, font) = (row.with_max_x(keys.left() - 4.0), FontId::proportional(14.5));
        style::fitted_text(
            ui.painter(),
            room,
            Align2::LEFT_CENTER,
            names::action(action),
            font,
            scene.colours.quiet_text,
        );
        style::describe(ui, row, ("keys", profile as u8, index), || {
            format!("{}: {}", names::action(action), labels.join(&format!(" {} ", tr!("or"))))
        });
    }
}

/// Adds the gestures that the mode has to a layout.
pub(super) fn gestures(ui: &mut Ui, scene: Scene) {
    if scene.stored.settings.touch_buttons {
        ui.label(tr!("play-buttons-below"));
        return;
    }
    let has = |command| scene.mode().allows(command);
    let lines = [
        (true, tr!("drag-move-tap")),
        (has(Command::Drop), tr!("flick-down-to-drop")),
        (has(Command::Hold), tr!("flick-up-to-hold")),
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
    ui.colored_label(scene.colours.quiet_text, format!("{} {}", tr!("speed"), settings.demo_speed));
    let slider = ui
        .add(Slider::new(&mut settings.demo_speed, Settings::DEMO_SPEEDS).show_value(false))
        .accessible_name(tr!("demo-speed"));
    slider.changed().then_some(Intent::ChangeSettings(Box::new(settings)))
}
