use egui::{Color32, Rgba};

/// The contrast ratio of two colours, as WCAG 2.1 defines it.
pub(crate) fn contrast(a: Color32, b: Color32) -> f32 {
    let [a, b] = [a, b].map(|colour| {
        let linear = Rgba::from(colour);
        0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b() + 0.05
    });
    a.max(b) / a.min(b)
}
