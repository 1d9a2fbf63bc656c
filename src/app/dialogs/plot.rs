use egui::{Color32, Ui};
use egui_plot::{Line, Plot, Points};

use super::caption;
use crate::app::panels::Scene;

/// A small line chart that starts from zero.
pub(super) struct Chart<'a> {
    pub title: &'a str,
    pub points: &'a [[f64; 2]],
    pub colour: Color32,
    pub height: f32,
    pub x_label: fn(f64) -> String,
    pub y_label: fn(f64) -> String,
}

impl Chart<'_> {
    pub(super) fn show(self, ui: &mut Ui, scene: Scene) {
        let Self { title, points, colour, height, x_label, y_label } = self;
        caption(ui, scene, title);
        let plot = Plot::new(title)
            .height(height)
            .include_y(0.0)
            .sense(egui::Sense::hover())
            .allow_drag(false)
            .allow_zoom(false)
            .allow_scroll(false)
            .allow_axis_zoom_drag(false)
            .show_x(false)
            .show_y(false)
            .show_grid([false, true])
            .grid_spacing(12.0..=200.0)
            .grid_color(scene.colours.line)
            .y_axis_min_width(24.0)
            .custom_x_axes(vec![
                egui_plot::AxisHints::new_x()
                    .label_spacing(28.0..=30.0)
                    .formatter(move |mark, _| x_label(mark.value)),
            ])
            .y_axis_formatter(move |mark, _| y_label(mark.value));
        let shown = plot.show(ui, |plot| {
            plot.line(
                Line::new(title, points.to_vec())
                    .color(colour)
                    .width(2.0)
                    .fill(0.0)
                    .fill_alpha(0.12),
            );
            if points.len() <= 40 {
                plot.points(Points::new(title, points.to_vec()).color(colour).radius(2.5));
            }
        });
        let highest = points.iter().map(|point| point[1]).fold(0.0, f64::max);
        shown.response.widget_info(|| {
            egui::WidgetInfo::labeled(
                egui::Role::Image,
                true,
                format!("Plot of {title}, at most {}", y_label(highest)),
            )
        });
    }
}

/// An axis label for a figure that is never negative.
pub(super) fn plain(value: f64) -> String {
    match value {
        ..0.0 => String::new(),
        10_000.0.. => format!("{}k", (value / 100.0).round() / 10.0),
        _ => ((value * 10.0).round() / 10.0).to_string(),
    }
}

/// An axis label for a number of seconds.
pub(super) fn seconds(value: f64) -> String {
    if value < 0.0 { String::new() } else { crate::app::format::clock((value * 1000.0) as u64) }
}
