//! Short effects, painted over a game that has already moved on. None of them flashes: each fades once.

mod motion;
mod words;

use egui::{Color32, Ui, emath::GuiRounding as _, vec2};
pub(super) use motion::fade_downwards;
pub(super) use words::pill;

use super::{Scene, Table};
use crate::{
    app::sound::Effect,
    game::{Event, Game},
    position::Lock,
    widget::Grid,
};

const WORDS_MS: f32 = 1300.0;
const CONFETTI_MS: f32 = 2200.0;
/// Effects of one kind come no oftener than this, so that the fastest demo cannot strobe.
const LEAST_GAP_MS: u64 = 340;

/// The latest event of each kind on one side, with its time.
#[derive(Clone, Copy, Default)]
struct Recent {
    lock: Option<(u64, Lock)>,
    clear: Option<(u64, Lock)>,
    /// A clear or a spin.
    named: Option<(u64, Lock)>,
    level: Option<u64>,
    grade: Option<u64>,
    rise: Option<u64>,
    attack: Option<u64>,
    danger: Option<u64>,
    best: Option<u64>,
    new_piece: Option<u64>,
    waiting_rows: usize,
}

#[derive(Default)]
pub(in crate::app) struct Effects(Vec<Recent>);

/// How far an effect has come, from 0 to 1, unless it is over.
fn progress(since_ms: Option<u64>, now_ms: u64, length_ms: f32) -> Option<f32> {
    Some((now_ms - since_ms?) as f32 / length_ms).filter(|progress| *progress < 1.0)
}

fn live(effect: Option<(u64, Lock)>, now_ms: u64, length_ms: f32) -> Option<(f32, Lock)> {
    effect.and_then(|(since_ms, lock)| Some((progress(Some(since_ms), now_ms, length_ms)?, lock)))
}

/// Whether the stack is within a quarter of the top.
pub(in crate::app) fn is_in_danger(game: &Game) -> bool {
    game.board().stack_height() * 4 > game.board().height() * 3 && game.ending().is_none()
}

impl Effects {
    fn of(&self, side: usize) -> Recent {
        self.0.get(side).copied().unwrap_or_default()
    }

    fn of_mut(&mut self, side: usize) -> &mut Recent {
        self.0.resize(self.0.len().max(side + 1), Recent::default());
        &mut self.0[side]
    }

    pub(in crate::app) fn note(&mut self, side: usize, event: &Event, now_ms: u64) {
        let recent = self.of_mut(side);
        match *event {
            Event::Locked(lock) => {
                recent.lock = Some((now_ms, lock));
                if lock.lines() > 0
                    && recent.clear.is_none_or(|(since_ms, _)| now_ms - since_ms >= LEAST_GAP_MS)
                {
                    recent.clear = Some((now_ms, lock));
                }
                if lock.lines() > 0 || lock.placement().spin().is_some() {
                    recent.named = Some((now_ms, lock));
                }
            }
            Event::LevelRose => recent.level = Some(now_ms),
            Event::GradeRose => recent.grade = Some(now_ms),
            Event::RowsRose(rows) => {
                recent.rise = Some(now_ms);
                // What lights up the piece must rise with it.
                for (_, lock) in [&mut recent.lock, &mut recent.named].into_iter().flatten() {
                    lock.move_up(rows);
                }
            }
            Event::Wiped => (recent.rise, recent.lock) = (Some(now_ms), None),
            Event::Undone => *recent = Recent::default(),
            _ => {}
        }
    }

    /// Notes what no event tells: that garbage has come to wait, or the stack has grown dangerous.
    pub(in crate::app) fn watch(
        &mut self,
        side: usize,
        game: &Game,
        now_ms: u64,
    ) -> Option<Effect> {
        let recent = self.of_mut(side);
        if std::mem::replace(&mut recent.waiting_rows, game.waiting_rows()) < game.waiting_rows() {
            recent.attack = Some(now_ms);
            return Some(Effect::Incoming);
        }
        let was_safe = recent.danger.is_none();
        recent.danger = is_in_danger(game).then(|| recent.danger.unwrap_or(now_ms));
        recent.danger.filter(|_| was_safe).map(|_| Effect::Danger)
    }

    pub(in crate::app) fn celebrate(&mut self, side: usize, now_ms: u64) {
        self.of_mut(side).best = Some(now_ms);
    }

    pub(in crate::app) fn has_celebrated(&self, side: usize) -> bool {
        self.of(side).best.is_some()
    }

    pub(in crate::app) fn note_new_piece(&mut self, side: usize, now_ms: u64) {
        self.of_mut(side).new_piece = Some(now_ms);
    }

    pub(in crate::app) fn has_just_locked(&self, side: usize, now_ms: u64) -> bool {
        live(self.of(side).lock, now_ms, 700.0).is_some()
    }

    pub(in crate::app) fn are_showing(&self, now_ms: u64) -> bool {
        self.0.iter().any(|recent| {
            live(recent.lock, now_ms, WORDS_MS).is_some()
                || progress(recent.best.max(recent.attack), now_ms, CONFETTI_MS).is_some()
        })
    }

    pub(super) fn border(&self, scene: Scene, side: usize) -> Option<Color32> {
        let progress = progress(self.of(side).level, scene.now_ms, WORDS_MS)?;
        Some(scene.colours.accent.lerp_to_gamma(scene.colours.line, progress * progress))
    }

    /// Nothing, under reduced motion.
    fn moving(&self, scene: Scene, side: usize) -> Recent {
        if scene.stored.settings.reduced_motion { Recent::default() } else { self.of(side) }
    }

    /// Where the board stands: it gives way under a drop, by the piece's weight, and garbage knocks it up.
    pub(super) fn jolted(&self, ui: &Ui, scene: Scene, side: usize, grid: Grid) -> Grid {
        let recent = self.moving(scene, side);
        let swing = |progress: f32| 6.75 * progress * (1.0 - progress).powi(2);
        let down = live(recent.lock, scene.now_ms, 220.0).map_or(0.0, |(progress, lock)| {
            let weight =
                lock.dropped().map_or(0.0, |_| lock.placement().shape().size() as f32 - 2.5);
            (weight.max(0.0) + lock.lines() as f32).min(7.0) * swing(progress)
        });
        let up = progress(recent.rise, scene.now_ms, 260.0)
            .map_or(0.0, |progress| 6.0 * swing(progress));
        grid.translated(vec2(0.0, down - up).round_to_pixels(ui.pixels_per_point()))
    }

    /// How strong the red at the top is. It swells about once a second.
    pub(super) fn danger_glow(&self, scene: Scene, side: usize) -> f32 {
        let seconds = self.moving(scene, side).danger.map_or(0, |since_ms| scene.now_ms - since_ms)
            as f32
            / 1000.0;
        0.22 + 0.08 * (seconds * 5.5).sin()
    }

    /// How much larger the garbage meter is for having just grown.
    pub(super) fn meter_swell(&self, scene: Scene, side: usize) -> f32 {
        progress(self.moving(scene, side).attack, scene.now_ms, 450.0)
            .map_or(0.0, |progress| 6.0 * (1.0 - progress))
    }

    pub(in crate::app) fn paint_motion(&self, ui: &Ui, scene: Scene, side: usize, grid: Grid) {
        motion::paint(
            &ui.painter().with_clip_rect(grid.outer),
            scene,
            &self.moving(scene, side),
            grid,
        );
    }

    pub(super) fn paint(&self, ui: &Ui, scene: Scene, table: &Table, grid: Grid) {
        self.paint_motion(ui, scene, table.side, grid);
        words::paint(ui, scene, table, &self.of(table.side), grid);
    }
}

#[test]
fn the_lock_flash_rises_with_the_piece_when_garbage_comes_in() {
    let (mode, mut effects) = (crate::Mode::named("marathon").unwrap(), Effects::default());
    let mut game = Game::start(&crate::Setup::new(&mode, 1).versus());
    game.receive(&crate::Garbage::with_gaps([1, 1, 1])).unwrap();
    game.apply(crate::Command::Drop).iter().for_each(|event| effects.note(0, event, 0));
    let (_, lock) = effects.of(0).lock.unwrap();
    let colour = Some(Some(lock.placement().shape().colour()));
    assert_eq!(lock.risen(), 3);
    assert!(
        lock.placement()
            .squares()
            .all(|(x, y)| game.board().square(x, y).map(|at| at.colour()) == colour)
    );
}
