//! What is behind the boards: the player's own picture, or one of our scenes.

mod canvas;
mod scenes;

use egui::{Color32, Painter, Rect};

use crate::app::model::{Scenery, ViewContext};

pub fn paint(painter: &Painter, view: ViewContext, scenery: &Scenery, window: Rect) {
    let Some(picture) = view.media.background() else {
        painter.add(scenes::draw(view.colours, scenery, window));
        return;
    };
    let shown = window.size() / picture.resolution_vec2();
    let part = Rect::from_center_size([0.5, 0.5].into(), shown / shown.max_elem());
    painter.rect_filled(window, 0.0, view.colours.background);
    // The picture is dimmed, because some text is drawn directly on it.
    painter.image(picture.id(), window, part, Color32::WHITE.gamma_multiply(0.45));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        formats::Backdrop,
        widget::{Theme, contrast},
    };

    fn scenery(backdrop: Backdrop, seconds: f32, [energy, pulse, danger]: [f32; 3]) -> Scenery {
        let mut scenery = Scenery::default();
        (scenery.backdrop, scenery.seconds) = (backdrop, seconds);
        (scenery.energy, scenery.pulse, scenery.danger) = (energy, pulse, danger);
        scenery
    }

    const WINDOW: Rect = Rect { min: egui::Pos2::ZERO, max: egui::pos2(1200.0, 700.0) };

    #[test]
    fn all_text_keeps_its_contrast_on_every_backdrop() {
        for colours in Theme::built_in().iter().map(|theme| &theme.0) {
            let mut lowest = f32::MAX;
            for (backdrop, step) in
                Backdrop::SCENES.iter().flat_map(|&b| (0..27).map(move |n| (b, n)))
            {
                let levels = [step % 3, step / 3 % 3, step / 9].map(|level| level as f32 / 2.0);
                let mesh =
                    scenes::draw(colours, &scenery(backdrop, 7.3 * step as f32, levels), WINDOW);
                // A clear vertex only ends a fade, whose colours lie between those that are checked.
                for vertex in mesh.vertices.iter().filter(|vertex| vertex.color.a() > 0) {
                    assert!(vertex.color.is_opaque(), "{backdrop:?}");
                    let inks = [colours.text, colours.quiet_text, colours.accent, colours.warning];
                    lowest = inks
                        .map(|ink| contrast(ink, vertex.color))
                        .into_iter()
                        .fold(lowest, f32::min);
                }
            }
            println!("{}: text on a backdrop: {lowest:.3}", colours.name);
            assert!(lowest >= 4.5, "{}: {lowest}", colours.name);
        }
    }

    #[test]
    fn every_scene_answers_to_time_a_clear_the_beat_and_danger() {
        let colours = &Theme::default().0;
        for backdrop in Backdrop::SCENES {
            let drawn = |seconds, levels| {
                scenes::draw(colours, &scenery(backdrop, seconds, levels), WINDOW)
            };
            let calm = drawn(5.0, [0.0; 3]);
            assert_ne!(drawn(6.0, [0.0; 3]), calm, "{backdrop:?}");
            for levels in [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]] {
                assert!(drawn(5.0, levels) != calm, "{backdrop:?} at {levels:?}");
            }
        }
    }
}
