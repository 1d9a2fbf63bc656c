//! Line charts.

use egui::{Align2, Color32, FontId, Mesh, Rect, Role, Sense, Stroke, Ui, WidgetInfo, pos2, vec2};

use super::caption;
use crate::app::model::{ViewContext, format};

/// A small line chart.
pub struct Chart<'a> {
    pub title: &'a str,
    pub points: &'a [[f64; 2]],
    /// A second line, over the first.
    pub trend: &'a [[f64; 2]],
    pub colour: Color32,
    pub height: f32,
    pub x_label: fn(f64) -> String,
    pub y_label: fn(f64) -> String,
}

/// The smallest round step, at least `least`, that reaches `highest` within `steps` steps.
fn step_for(highest: f64, steps: f64, least: f64) -> f64 {
    let rough = (highest / steps).max(least);
    let power = 10_f64.powf(rough.log10().floor());
    [1.0, 2.0, 5.0, 10.0]
        .map(|factor| factor * power)
        .into_iter()
        .find(|step| *step >= rough)
        .unwrap_or(rough)
}

impl Chart<'_> {
    pub fn show(self, ui: &mut Ui, view: ViewContext) {
        self.show_from(ui, view, 0.0);
    }

    /// Starts the vertical axis at a round figure below `lowest`, and not at zero.
    pub fn show_from(self, ui: &mut Ui, view: ViewContext, lowest: f64) {
        let Self { title, points, trend, colour, height, x_label, y_label } = self;
        caption(ui, view, title);
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
        let [last, highest] =
            [0, 1].map(|axis| points.iter().map(|point| point[axis]).fold(0.0, f64::max));
        response.widget_info(|| {
            WidgetInfo::labeled(
                Role::Image,
                true,
                tr!("plot", title = title, highest = y_label(highest)),
            )
        });
        let plot = Rect::from_min_max(rect.min + vec2(40.0, 7.0), rect.max - vec2(12.0, 18.0));
        let x_step = step_for(last, f64::from(plot.width()) / 50.0, 1.0);
        let y_step = step_for(highest - lowest, f64::from(plot.height()) / 22.0, 0.1);
        let foot = (lowest / y_step).floor() * y_step;
        let (right, top) = (last.max(1.0), ((highest - foot) / y_step).ceil().max(1.0) * y_step);
        let place = |[x, y]: [f64; 2]| {
            plot.lerp_inside([(x / right) as f32, 1.0 - ((y - foot) / top) as f32])
        };
        let painter = ui.painter();
        let write = |at, anchor, text: String| {
            painter.text(at, anchor, text, FontId::proportional(12.0), view.colours.quiet_text)
        };
        let marks = |step: f64, end: f64| {
            (0..=(end / step + 0.01) as u32).map(move |index| f64::from(index) * step)
        };
        for y in marks(y_step, top).map(|y| foot + y) {
            painter.hline(plot.x_range(), place([0.0, y]).y, (1.0, view.colours.line));
            write(place([0.0, y]) - vec2(5.0, 0.0), Align2::RIGHT_CENTER, y_label(y));
        }
        marks(x_step, right).for_each(|x| {
            _ = write(place([x, 0.0]) + vec2(0.0, 3.0), Align2::CENTER_TOP, x_label(x))
        });
        let line = Vec::from_iter(points.iter().copied().map(place));
        painter.add(area_under(&line, plot, colour.gamma_multiply(0.14)));
        line.iter()
            .filter(|_| line.len() <= 40)
            .for_each(|&at| _ = painter.circle_filled(at, 2.5, colour));
        painter.line(line, Stroke::new(if trend.is_empty() { 2.0 } else { 1.0 }, colour));
        painter
            .line(trend.iter().copied().map(place).collect(), Stroke::new(2.5, view.colours.text));
    }
}

/// The area between a line and the bottom of `rect`.
pub fn area_under(line: &[egui::Pos2], rect: Rect, colour: Color32) -> Mesh {
    let mut area = Mesh::default();
    for (at, index) in line.iter().zip((0..).step_by(2)) {
        [*at, pos2(at.x, rect.bottom())].into_iter().for_each(|at| area.colored_vertex(at, colour));
        if index > 0 {
            area.indices.extend([index - 2, index - 1, index, index - 1, index, index + 1]);
        }
    }
    area
}

/// An axis label for a figure that is never negative.
pub fn plain(value: f64) -> String {
    match value {
        1e6.. => format!("{}M", (value / 1e5).round() / 10.0),
        1e4.. => format!("{}k", (value / 100.0).round() / 10.0),
        _ => ((value * 10.0).round() / 10.0).to_string(),
    }
}

/// An axis label for a number of seconds.
pub fn seconds(value: f64) -> String {
    format::clock((value * 1000.0) as u64)
}

#[cfg(test)]
mod tests {
    #[test]
    fn an_axis_always_has_a_label_above_zero() {
        for highest in [0.0, 0.03, 0.9, 7.0, 29.0, 1234.0, 8e8] {
            let step = super::step_for(highest, 3.0, 0.1);
            assert!(highest / step <= 3.0 && super::plain(step) != "0", "{highest}: {step}");
        }
    }
}
