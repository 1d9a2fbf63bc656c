//! Short effects, painted over a game that has already moved on. None of them flashes: each fades
//! once.

mod motion;
mod words;

use egui::{Color32, Ui, emath::GuiRounding as _, vec2};

use crate::{
    app::model::{BoardView, Effects, Recent, ViewContext, WORDS_MS, live, progress},
    widget::Grid,
};

pub use motion::fade_downwards;
pub use words::pill;

pub fn border(effects: &Effects, view: ViewContext, seat: usize) -> Option<Color32> {
    let progress = progress(effects.of(seat).level, view.now_ms, WORDS_MS)?;
    Some(view.colours.accent.lerp_to_gamma(view.colours.line, progress * progress))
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

pub fn paint(effects: &Effects, ui: &Ui, view: ViewContext, player: &BoardView, grid: Grid) {
    paint_motion(effects, ui, view, player.seat, grid);
    words::paint(ui, view, player, &effects.of(player.seat), grid);
}
