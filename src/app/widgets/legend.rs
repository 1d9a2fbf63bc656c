//! The legend of keys or gestures that shows beside the game.

use egui::{Align2, FontId, Rect, Sense, Slider, Ui, UiBuilder, vec2};

use super::{
    layout::{Panels, Side},
    legend,
    style::{self, CARD_MARGINS, TITLE_HEIGHT},
};
use crate::{
    Command,
    app::model::{Intent, ViewContext, names},
    formats::{Action, KeyProfile, Settings},
};

const ROW_HEIGHT: f32 = 27.0;
const TIGHTEST_ROW: f32 = 19.0;

/// The labels of an action's keys, and of its gamepad buttons if a pad is connected.
pub fn labels(view: ViewContext, profile: KeyProfile, action: Action) -> Vec<String> {
    let (bindings, mode) = (&view.profile.bindings, view.mode());
    let triggers = bindings.layout(profile, mode).triggers(action).iter();
    let usable = triggers.filter(|trigger| trigger.is_key() || view.has_pad);
    usable.map(|&trigger| bindings.label_for(profile, mode, action, trigger)).collect()
}

fn actions(view: ViewContext, profile: KeyProfile) -> Vec<Action> {
    let is_offered = |action: &Action| !view.is_online() || action.moves_the_piece();
    let offered = Action::of(view.mode(), view.is_online() || view.local.config.setup.is_match());
    offered.filter(is_offered).filter(|&action| !labels(view, profile, action).is_empty()).collect()
}

/// The height that [`card`] needs at least.
pub fn least_height(view: ViewContext, profile: KeyProfile) -> f32 {
    CARD_MARGINS + TITLE_HEIGHT + TIGHTEST_ROW * actions(view, profile).len() as f32
}

/// Fills the bottom of `room` with all of one person's keys.
pub fn card(ui: &Ui, view: ViewContext, profile: KeyProfile, room: Rect) {
    let actions = actions(view, profile);
    let height = CARD_MARGINS + TITLE_HEIGHT + 23.0 * actions.len() as f32;
    let card = room.with_min_y(room.top().max(room.bottom() - height));
    let inside = style::card(ui.painter(), view.colours, card, tr!("keys"));
    rows(ui, view, profile, &actions, inside);
}

pub const DEMO_HEIGHT: f32 = CARD_MARGINS + TITLE_HEIGHT + 58.0;

/// Fills the top of `room` with the demo's speed.
pub fn demo_card(ui: &mut Ui, view: ViewContext, room: Rect) -> Option<Intent> {
    let inside = style::card(
        ui.painter(),
        view.colours,
        room.with_max_y(room.top() + DEMO_HEIGHT),
        tr!("demo"),
    );
    ui.scope_builder(UiBuilder::new().max_rect(inside), |ui| demo_speed(ui, view)).inner
}

/// Adds one player's keys to a layout.
pub fn list(ui: &mut Ui, view: ViewContext, profile: KeyProfile, max_height: f32) {
    list_of(ui, view, profile, &actions(view, profile), max_height);
}

pub fn list_of(
    ui: &mut Ui,
    view: ViewContext,
    profile: KeyProfile,
    actions: &[Action],
    max_height: f32,
) {
    let height = (actions.len() as f32 * ROW_HEIGHT)
        .min(max_height.max(actions.len() as f32 * TIGHTEST_ROW));
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    rows(ui, view, profile, actions, rect);
}

fn rows(ui: &Ui, view: ViewContext, profile: KeyProfile, actions: &[Action], rect: Rect) {
    let height = rect.height() / actions.len() as f32;
    for (index, &action) in actions.iter().enumerate() {
        let row = Rect::from_min_size(
            rect.min + vec2(0.0, index as f32 * height),
            vec2(rect.width(), height),
        );
        let labels = labels(view, profile, action);
        let keys = style::keycaps(
            ui.painter(),
            view.colours,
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
            view.colours.quiet_text,
        );
        style::describe(ui, row, ("keys", profile as u8, index), || {
            format!("{}: {}", names::action(action), labels.join(&format!(" {} ", tr!("or"))))
        });
    }
}

/// Adds the gestures that the mode has to a layout.
pub fn gestures(ui: &mut Ui, view: ViewContext) {
    if view.profile.settings.touch_buttons {
        ui.label(tr!("play-buttons-below"));
        return;
    }
    let has = |command| view.mode().allows(command);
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
pub fn how_to_play(ui: &mut Ui, view: ViewContext) {
    if view.has_touch {
        gestures(ui, view)
    } else {
        list(ui, view, KeyProfile::Solo, f32::INFINITY)
    }
}

pub fn demo_speed(ui: &mut Ui, view: ViewContext) -> Option<Intent> {
    let mut settings = view.profile.settings.clone();
    ui.spacing_mut().item_spacing.y = 2.0;
    ui.spacing_mut().slider_width = ui.available_width();
    ui.colored_label(view.colours.quiet_text, format!("{} {}", tr!("speed"), settings.demo_speed));
    let slider = ui
        .add(Slider::new(&mut settings.demo_speed, Settings::DEMO_SPEEDS).show_value(false))
        .accessible_name(tr!("demo-speed"));
    slider.changed().then_some(Intent::change_settings(settings))
}

/// Whether a person's keys fit beside their board. Otherwise the start and pause cards list them.
pub fn has_keys_beside(view: ViewContext, profile: KeyProfile, place: &Side) -> bool {
    let Panels::Beside { right, keys, .. } = place.panels else { return false };
    let room = keys.map_or(right.height() * 0.5, |keys| keys.height());
    !view.has_touch && right.width() >= 150.0 && room >= legend::least_height(view, profile)
}
