//! Short effects, painted over a game that has already moved on. None of them flashes: each fades once.

use egui::{Align2, Color32, FontId, Mesh, Painter, Rect, Ui, Vec2, vec2};

use super::{Scene, Table};
use crate::{
    app::{format, style},
    board::Spin,
    game::Event,
    position::Lock,
    rules::Rules,
    widget::{Grid, Look, Tiles},
};

const TRAIL_MS: f32 = 170.0;
const GLOW_MS: f32 = 160.0;
const CLEAR_MS: f32 = 420.0;
const WORDS_MS: f32 = 1300.0;
/// Effects of one kind come no oftener than this, so that the fastest demo cannot strobe.
const LEAST_GAP_MS: u64 = 340;

/// The latest event of each kind on one side, with its time.
#[derive(Clone, Copy, Default)]
struct Recent {
    lock: Option<(u64, Lock)>,
    clear: Option<(u64, Lock)>,
    named: Option<(u64, Lock)>,
    level: Option<u64>,
}

#[derive(Default)]
pub(in crate::app) struct Effects(Vec<Recent>);

/// How far an effect has come, from 0 to 1, unless it is over.
fn progress(since_ms: u64, now_ms: u64, length_ms: f32) -> Option<f32> {
    Some((now_ms - since_ms) as f32 / length_ms).filter(|progress| *progress < 1.0)
}

impl Effects {
    pub(in crate::app) fn note(&mut self, side: usize, event: &Event, now_ms: u64) {
        self.0.resize(self.0.len().max(side + 1), Recent::default());
        let recent = &mut self.0[side];
        match *event {
            Event::Locked(lock) => {
                recent.lock = Some((now_ms, lock));
                if lock.removed != 0
                    && recent.clear.is_none_or(|(since_ms, _)| now_ms - since_ms >= LEAST_GAP_MS)
                {
                    recent.clear = Some((now_ms, lock));
                }
                if lock.removed != 0 || lock.placement.spin.is_some() {
                    recent.named = Some((now_ms, lock));
                }
            }
            Event::LevelRose => recent.level = Some(now_ms),
            Event::Undone => *recent = Recent::default(),
            _ => {}
        }
    }

    pub(in crate::app) fn are_showing(&self, now_ms: u64) -> bool {
        self.0
            .iter()
            .filter_map(|recent| recent.lock)
            .any(|(since_ms, _)| progress(since_ms, now_ms, WORDS_MS).is_some())
    }

    pub(super) fn border(&self, scene: Scene, side: usize) -> Option<Color32> {
        let progress = progress(self.0.get(side)?.level?, scene.now_ms, WORDS_MS)?;
        Some(scene.colours.accent.lerp_to_gamma(scene.colours.line, progress * progress))
    }

    pub(super) fn paint(&self, ui: &Ui, scene: Scene, table: &Table, grid: Grid) {
        let Some(recent) = self.0.get(table.side) else { return };
        let painter = ui.painter().with_clip_rect(grid.outer);
        let live = |effect: Option<(u64, Lock)>, length_ms| {
            effect.and_then(|(since_ms, lock)| {
                Some((progress(since_ms, scene.now_ms, length_ms)?, lock))
            })
        };
        if !scene.stored.settings.reduced_motion {
            if let Some((progress, lock)) = live(recent.lock, TRAIL_MS) {
                trail(&painter, scene, grid, &lock, progress);
            }
            if let Some((progress, lock)) =
                live(recent.lock, GLOW_MS).filter(|(_, lock)| lock.removed == 0)
            {
                let mut tiles = Tiles::new(&painter, scene.colours, grid.side);
                tiles.piece(
                    grid.board.min,
                    lock.placement.squares(),
                    Look::Flat(Color32::WHITE.gamma_multiply(0.4 * (1.0 - progress))),
                );
                tiles.paint();
            }
            if let Some((progress, lock)) = live(recent.clear, CLEAR_MS) {
                lock.rows().for_each(|row| crumble(&painter, scene, grid, &lock, row, progress));
            }
        }
        let mut words = live(recent.named, WORDS_MS)
            .map(|(_, lock)| names(&lock, table.game.mode().rules()))
            .unwrap_or_default();
        words.extend(
            self.border(scene, table.side)
                .map(|_| format!("Level {}", table.game.statistics().level)),
        );
        for (index, text) in words.iter().enumerate() {
            let size = (grid.board.width() / 14.0).round().clamp(11.0, 18.0);
            let galley = painter.layout_no_wrap(
                text.clone(),
                FontId::monospace(size),
                scene.colours.on_accent,
            );
            let centre =
                grid.board.lerp_inside([0.5, 0.24]) + vec2(0.0, index as f32 * (size + 12.0));
            let pill = Align2::CENTER_CENTER.anchor_size(centre, galley.size() + vec2(16.0, 6.0));
            let (fill, ink) = if index == 0 {
                (scene.colours.accent, scene.colours.on_accent)
            } else {
                (scene.colours.control, scene.colours.text)
            };
            painter.rect_filled(pill, 7, fill);
            painter.galley_with_override_text_color(centre - galley.size() / 2.0, galley, ink);
            style::describe(ui, pill, ("words", table.side, index), || text.clone());
        }
    }
}

/// What a clear is called, if it is more than an everyday one.
fn names(lock: &Lock, rules: &Rules) -> Vec<String> {
    const ROWS: [&str; 8] =
        ["", "Single", "Double", "Triple", "Quad", "Five rows", "Six rows", "Seven rows"];
    let rows = ROWS
        .get(lock.clear.rows as usize)
        .map_or_else(|| format!("{} rows", lock.clear.rows), |name| (*name).into());
    let clear = match lock.placement.spin {
        Some(Spin::Mini) => Some(format!("Mini T-spin {}", rows.to_lowercase())),
        Some(_) => Some(format!("T-spin {}", rows.to_lowercase())),
        None => (lock.clear.rows > 2).then_some(rows),
    };
    let mut names: Vec<String> = [
        clear.map(|name| name.trim_end().into()),
        (lock.is_back_to_back() && rules.scoring.has_back_to_back()).then(|| "Back to back".into()),
        (lock.combo() > 0 && rules.scoring.has_combos()).then(|| format!("Combo {}", lock.combo())),
        lock.emptied_board().then(|| "Perfect clear".into()),
    ]
    .into_iter()
    .flatten()
    .collect();
    names.extend((!names.is_empty()).then(|| format!("+{}", format::number(lock.points()))));
    names
}

pub(super) fn fade_downwards(painter: &Painter, rect: Rect, top: Color32, bottom: Color32) {
    let mut mesh = Mesh::default();
    mesh.add_colored_rect(rect, top);
    mesh.vertices[2..].iter_mut().for_each(|vertex| vertex.color = bottom);
    painter.add(mesh);
}

/// The streak that a dropped piece leaves above it.
fn trail(painter: &Painter, scene: Scene, grid: Grid, lock: &Lock, progress: f32) {
    let Some(rows) = lock.dropped() else { return };
    let colour = scene
        .colours
        .square(Some(lock.placement.shape.colour()))
        .gamma_multiply(0.3 * (1.0 - progress));
    let squares = lock.placement.squares();
    for (column, row) in squares
        .clone()
        .filter(|&(column, row)| !squares.clone().any(|other| other.0 == column && other.1 < row))
    {
        let length = rows.min(9) as f32 * grid.side * (1.0 - 0.5 * progress);
        let streak = Rect::from_min_size(
            grid.corner(column, row) - vec2(0.0, length),
            vec2(grid.side, length),
        );
        fade_downwards(painter, streak, Color32::TRANSPARENT, colour);
    }
}

/// A removed row thins to a line, and throws off crumbs away from the piece that completed it.
fn crumble(painter: &Painter, scene: Scene, grid: Grid, lock: &Lock, row: i32, progress: f32) {
    let (left, eased) = (1.0 - progress, 1.0 - (1.0 - progress).powi(3));
    let band = Rect::from_min_size(grid.corner(0, row), vec2(grid.board.width(), grid.side));
    painter.rect_filled(
        band.shrink2(vec2(0.0, grid.side / 2.0 * eased)),
        2,
        scene.colours.text.gamma_multiply(0.55 * left),
    );
    for column in 0..(grid.board.width() / grid.side).round() as i32 {
        let scatter = ((column * 7 + row * 13).rem_euclid(10)) as f32 / 10.0;
        let away = (column - i32::from(lock.placement.x)).signum() as f32;
        let flight = vec2(
            away * (0.4 + scatter) * eased,
            -(0.6 + 2.2 * scatter) * eased + 2.0 * progress * progress,
        ) * grid.side;
        let crumb = Rect::from_center_size(
            grid.corner(column, row) + Vec2::splat(grid.side / 2.0) + flight,
            Vec2::splat(grid.side * 0.42 * left),
        );
        painter.rect_filled(
            crumb,
            2,
            scene.colours.square(Some((column + row).unsigned_abs() as usize)),
        );
    }
}
