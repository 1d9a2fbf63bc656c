//! What the start card offers before a player's first modern game: the usual colours, and handling.

use egui::Ui;

use crate::{
    Mode,
    app::{
        model::{Intent, ViewContext, handling_presets, journey::Stage},
        widgets::{caption, style},
    },
    formats::{GameRecord, KeyProfile, Settings},
};

/// The height that [`offer`] adds to the card.
pub const HEIGHT: f32 = 135.0;

fn is_modern(mode: &Mode) -> bool {
    mode.has_finesse() && !mode.has_fixed_handling() && Stage::of(mode).is_none()
}

/// Whether this is a modern mode, and the records have no game of one.
pub fn is_due(view: ViewContext) -> bool {
    let (config, mode) = (&view.local.config, view.local.config.setup.mode());
    let modern = Mode::built_in().iter().filter(|mode| is_modern(mode)).map(Mode::name);
    let own = GameRecord::table_name(mode);
    let tables = Vec::from_iter(modern.chain([own.as_str()]));
    is_modern(mode)
        && config.is_recorded()
        && config.people().count() == 1
        && !view
            .profile
            .records
            .games()
            .iter()
            .any(|game| !game.is_assisted() && tables.contains(&game.table()))
}

pub fn offer(ui: &mut Ui, view: ViewContext) -> Option<Intent> {
    let (settings, mut asked) = (&view.profile.settings, None);
    // The colour-blind palette and colours set by hand are choices that have been made.
    if !settings.colour_blind && settings.piece_colours.is_empty() {
        let choices = [("Polyfall", false), (tr!("colours-standard"), true)];
        let picked = row(ui, view, tr!("colours"), &choices, settings.standard_colours);
        asked = picked.map(|standard_colours| {
            Intent::change_settings(Settings { standard_colours, ..settings.clone() })
        });
    }
    if view.has_touch && !view.has_buttons() {
        return asked;
    }
    let current = view.profile.bindings.handling(KeyProfile::Solo);
    let picked = row(ui, view, tr!("handling"), &handling_presets(current), current);
    asked.or(picked.map(|handling| {
        Intent::run(move |model| {
            model.profile.bindings.set_handling(KeyProfile::Solo, handling);
            model.profile.save_bindings();
        })
    }))
}

/// A titled row of equally wide choices. Returns the one that was picked just now.
fn row<T: Copy + PartialEq>(
    ui: &mut Ui,
    view: ViewContext,
    title: &str,
    choices: &[(&str, T)],
    current: T,
) -> Option<T> {
    caption(ui, view, title);
    ui.add_space(-5.0);
    let width = (ui.available_width() + 4.0) / choices.len() as f32 - 4.0;
    let shown = ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        let is_picked = |&&(name, value): &&(&str, T)| {
            style::fitted_choice(ui, view.colours, value == current, name, width).clicked()
        };
        choices.iter().filter(is_picked).last().map(|&(_, value)| value)
    });
    shown.inner
}
