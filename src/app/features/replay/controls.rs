//! The replay viewer's controls.

use egui::{Align, Button, Layout, Rect, RichText, Slider, Ui, UiBuilder, vec2};

use super::{ReplayIntent, Viewer};
use crate::{
    app::{
        model::{Intent, format},
        widgets::style,
    },
    widget::Colours,
};

pub fn show(ui: &mut Ui, colours: &Colours, viewer: &mut Viewer, rect: Rect) -> Option<Intent> {
    ui.painter().rect_filled(rect, 0.0, colours.panel);
    let inside = rect.shrink2(vec2(10.0, 6.0));
    let row =
        |rect: Rect| UiBuilder::new().max_rect(rect).layout(Layout::left_to_right(Align::Center));
    // On a phone, Race is only in the menu.
    let race = (inside.height() <= 100.0 && !viewer.session.replay().setup().is_match())
        .then(|| tr!("race-it"));
    let [moving, seeking, leaving] = if inside.height() > 100.0 {
        [1.0, 0.0, 2.0].map(|index| {
            Rect::from_min_size(
                inside.min + vec2(0.0, index * inside.height() / 3.0),
                vec2(inside.width(), inside.height() / 3.0),
            )
        })
    } else {
        let width = |words: &[&str]| {
            words.iter().map(|word| style::button_width(ui, word) + 8.0).sum::<f32>()
        };
        let has_two_rows = inside.height() > 60.0;
        let (top, bottom) =
            inside.split_top_bottom_at_fraction(if has_two_rows { 0.5 } else { 0.0 });
        let (moving, rest) = bottom.split_left_right_at_x(
            inside.left() + width(&[tr!("pause"), tr!("back"), tr!("step-forward")]) + 124.0,
        );
        let (seeking, leaving) = rest.split_left_right_at_x(
            rest.right()
                - width(&[tr!("play-on-from-here"), tr!("save"), tr!("close")])
                - width(race.as_slice()),
        );
        [
            moving,
            if has_two_rows { top } else { seeking.with_max_x(seeking.right() - 12.0) },
            leaving,
        ]
    };
    ui.scope_builder(row(moving), |ui| movement(ui, viewer));
    ui.scope_builder(row(seeking), |ui| seek_bar(ui, viewer));
    let left = ui.scope_builder(row(leaving), |ui| {
        if ui.available_width() < 380.0 && inside.height() > 100.0 {
            ui.style_mut().override_font_id = Some(egui::FontId::proportional(13.0));
            ui.spacing_mut().button_padding.x = 7.0;
        }
        let can_play_on = viewer.session.game().ending().is_none();
        let play_on = ui
            .add_enabled(can_play_on, Button::new(tr!("play-on-from-here")))
            .clicked()
            .then_some(ReplayIntent::PlayOn.into());
        let races = race
            .is_some_and(|text| ui.button(text).accessible_name(tr!("race-the-ghost")).clicked());
        let play_on = play_on.or(races.then(|| Intent::Race));
        let export = ui
            .button(tr!("save"))
            .accessible_name(tr!("save-replay"))
            .clicked()
            .then_some(ReplayIntent::Save.into());
        ui.button(tr!("close")).clicked().then_some(Intent::Back).or(play_on).or(export)
    });
    left.inner
}

fn movement(ui: &mut Ui, viewer: &mut Viewer) {
    ui.spacing_mut().item_spacing.x = 5.0;
    if ui
        .add(
            Button::new(if viewer.is_playing { tr!("pause") } else { tr!("play") })
                .min_size(vec2(66.0, 0.0)),
        )
        .clicked()
    {
        viewer.toggle();
    }
    for (text, name, forwards) in [
        (tr!("back"), tr!("previous-piece"), false),
        (tr!("step-forward"), tr!("next-piece"), true),
    ] {
        if ui.button(text).accessible_name(name).on_hover_text(name).clicked() {
            viewer.step(forwards);
        }
    }
    viewer.speed =
        style::picker(ui, tr!("speed"), &Viewer::SPEEDS.map(|(name, _)| name.into()), viewer.speed)
            .unwrap_or(viewer.speed);
}

fn seek_bar(ui: &mut Ui, viewer: &mut Viewer) {
    let (mut now, duration) = (viewer.session.now_ms(), viewer.session.replay().duration_ms());
    let end = format::clock(duration);
    ui.label(
        RichText::new(format!("{:>width$}/{end}", format::clock(now), width = end.len()))
            .monospace(),
    );
    ui.spacing_mut().slider_width = ui.available_width();
    if ui
        .add(Slider::new(&mut now, 0..=duration).show_value(false).smart_aim(false))
        .accessible_name(tr!("position-in-replay"))
        .changed()
    {
        viewer.session.seek(now);
    }
}
