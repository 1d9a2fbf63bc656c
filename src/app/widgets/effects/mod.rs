//! Short effects, painted over a game that has already moved on. None of them flashes: each fades
//! once.

mod attacks;
pub mod callouts;
mod ending;
mod motion;

use egui::{Color32, Ui, emath::GuiRounding as _, vec2};

use crate::{
    app::model::{Effects, Recent, ViewContext, WORDS_MS, live, progress, weight_of},
    widget::Grid,
};

pub use attacks::paint_attacks;
pub use ending::paint_ending;
pub use motion::{fade_downwards, scatter};

/// The colour of a board's frame, which is `calm` between events, and how far it glows.
pub fn frame(effects: &Effects, view: ViewContext, seat: usize, calm: Color32) -> (Color32, f32) {
    let recent = moving(effects, view, seat);
    let clear = live(recent.clear, view.now_ms, 900.0).filter(|(_, lock)| weight_of(lock) >= 2);
    let (progress, colour, weight) = match (clear, progress(recent.level, view.now_ms, WORDS_MS)) {
        (Some((progress, lock)), _) => {
            (progress, callouts::colour_of(&lock, view.colours), weight_of(&lock))
        }
        (None, Some(progress)) => (progress, view.colours.accent, 3),
        (None, None) => return (calm, 0.0),
    };
    let glow = 4.0 * weight.min(10) as f32 * (1.0 - progress);
    (colour.lerp_to_gamma(calm, progress * progress), glow)
}

/// The events to animate. There are none under reduced motion.
fn moving(effects: &Effects, view: ViewContext, seat: usize) -> Recent {
    if view.profile.settings.reduced_motion { Recent::default() } else { effects.of(seat) }
}

/// The board's position, which dips after a hard drop and jumps when garbage rises.
pub fn jolted(effects: &Effects, ui: &Ui, view: ViewContext, seat: usize, grid: Grid) -> Grid {
    let recent = moving(effects, view, seat);
    let swing = |progress: f32| 6.75 * progress * (1.0 - progress).powi(2);
    let down = live(recent.lock, view.now_ms, 220.0).map_or(0.0, |(progress, lock)| {
        let weight = lock.dropped().map_or(0.0, |_| lock.placement().shape().size() as f32 - 2.5);
        (weight.max(0.0) + lock.lines() as f32).min(7.0) * swing(progress)
    });
    let up =
        progress(recent.rise, view.now_ms, 260.0).map_or(0.0, |progress| 6.0 * swing(progress));
    grid.translated(vec2(0.0, down - up).round_to_pixels(ui.pixels_per_point()))
}

/// How strong the red at the top is. It swells about once a second.
pub fn danger_glow(effects: &Effects, view: ViewContext, seat: usize) -> f32 {
    let seconds = moving(effects, view, seat).danger.map_or(0, |since_ms| view.now_ms - since_ms)
        as f32
        / 1000.0;
    0.22 + 0.08 * (seconds * 5.5).sin()
}

/// How much the garbage meter is enlarged, just after garbage has arrived.
pub fn meter_swell(effects: &Effects, view: ViewContext, seat: usize) -> f32 {
    progress(moving(effects, view, seat).attack, view.now_ms, 450.0)
        .map_or(0.0, |progress| 6.0 * (1.0 - progress))
}

pub fn paint_motion(effects: &Effects, ui: &Ui, view: ViewContext, seat: usize, grid: Grid) {
    motion::paint(
        &ui.painter().with_clip_rect(grid.outer),
        view,
        &moving(effects, view, seat),
        grid,
    );
}
