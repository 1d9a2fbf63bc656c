//! The recent events on each board, which `widgets::effects` paints.

use super::goals::Award;
use crate::{Event, Game, Lock, app::sound::Effect};

pub const WORDS_MS: f32 = 1600.0;
pub const AWARD_MS: f32 = 3000.0;

pub const CONFETTI_MS: f32 = 2200.0;

/// Clears are shown at most this often, so that the fastest demo cannot strobe.
const LEAST_GAP_MS: u64 = 340;

/// The latest event of each kind on one board, with its time.
#[derive(Clone, Copy, Default)]
pub struct Recent {
    pub lock: Option<(u64, Lock)>,
    pub clear: Option<(u64, Lock)>,
    /// The latest lock that has a name to show: a clear or a spin.
    pub named: Option<(u64, Lock)>,
    pub level: Option<u64>,
    pub grade: Option<u64>,
    pub rise: Option<u64>,
    pub attack: Option<u64>,
    /// Who sent that attack, and its rows.
    pub attacker: Option<(usize, usize)>,
    pub ended: Option<u64>,
    pub danger: Option<u64>,
    pub best: Option<u64>,

    waiting_rows: usize,
}

#[derive(Default)]
pub struct Effects {
    boards: Vec<Recent>,
    /// What has been earned lately, each with its time and seat.
    awards: Vec<(u64, usize, Award)>,
}

/// How great a lock is, which decides the size of its effects. A single is 1 and a quad 4.
pub fn weight_of(lock: &Lock) -> u32 {
    let spin = if lock.placement().spin().is_some() { 1 + lock.lines() / 2 } else { 0 };
    let perfect = if lock.is_perfect_clear() { 6 } else { 0 };
    lock.lines() + spin + perfect + lock.combo() / 2 + u32::from(lock.is_back_to_back())
}

/// How far an effect has come, from 0 to 1, unless it is over.
pub fn progress(since_ms: Option<u64>, now_ms: u64, length_ms: f32) -> Option<f32> {
    Some((now_ms - since_ms?) as f32 / length_ms).filter(|progress| *progress < 1.0)
}

pub fn live(effect: Option<(u64, Lock)>, now_ms: u64, length_ms: f32) -> Option<(f32, Lock)> {
    effect.and_then(|(since_ms, lock)| Some((progress(Some(since_ms), now_ms, length_ms)?, lock)))
}

/// Whether the stack is within a quarter of the top.
pub fn is_in_danger(game: &Game) -> bool {
    game.board().stack_height() * 4 > game.board().height() * 3 && game.ending().is_none()
}

impl Effects {
    pub fn of(&self, seat: usize) -> Recent {
        self.boards.get(seat).copied().unwrap_or_default()
    }

    fn of_mut(&mut self, seat: usize) -> &mut Recent {
        self.boards.resize(self.boards.len().max(seat + 1), Recent::default());
        &mut self.boards[seat]
    }

    pub fn note(&mut self, seat: usize, event: &Event, now_ms: u64) {
        let recent = self.of_mut(seat);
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
            Event::Ended(_) => recent.ended = Some(now_ms),
            Event::LevelRose => recent.level = Some(now_ms),
            Event::GradeRose => recent.grade = Some(now_ms),
            Event::RowsRose(rows) => {
                recent.rise = Some(now_ms);
                // The flash on the locked piece must rise with the stack.
                for (_, lock) in [&mut recent.lock, &mut recent.named].into_iter().flatten() {
                    lock.move_up(rows);
                }
            }
            Event::Wiped => (recent.rise, recent.lock) = (Some(now_ms), None),
            Event::Undone => *recent = Recent::default(),
            _ => {}
        }
    }

    /// Notes two things that have no event: new waiting garbage, and a dangerously high stack.
    pub fn watch(
        &mut self,
        seat: usize,
        game: &Game,
        attacker: Option<usize>,
        now_ms: u64,
    ) -> Option<Effect> {
        let recent = self.of_mut(seat);
        let before = std::mem::replace(&mut recent.waiting_rows, game.waiting_rows());
        if before < game.waiting_rows() {
            recent.attack = Some(now_ms);
            recent.attacker = attacker.map(|from| (from, game.waiting_rows() - before));
            return Some(Effect::Incoming);
        }
        let was_safe = recent.danger.is_none();
        recent.danger = is_in_danger(game).then(|| recent.danger.unwrap_or(now_ms));
        recent.danger.filter(|_| was_safe).map(|_| Effect::Danger)
    }

    pub fn celebrate(&mut self, seat: usize, now_ms: u64) {
        self.of_mut(seat).best = Some(now_ms);
    }

    pub fn has_celebrated(&self, seat: usize) -> bool {
        self.of(seat).best.is_some()
    }

    pub fn award(&mut self, seat: usize, award: Award, now_ms: u64) {
        self.awards.retain(|&(at_ms, ..)| progress(Some(at_ms), now_ms, AWARD_MS).is_some());
        self.awards.push((now_ms, seat, award));
    }

    /// The awards that show on a board, each with its progress.
    pub fn awards_of(&self, seat: usize, now_ms: u64) -> impl Iterator<Item = (f32, Award)> {
        let own = self.awards.iter().filter(move |(_, of, _)| *of == seat);
        own.filter_map(move |&(at_ms, _, award)| {
            Some((progress(Some(at_ms), now_ms, AWARD_MS)?, award))
        })
    }

    pub fn has_just_locked(&self, seat: usize, now_ms: u64) -> bool {
        live(self.of(seat).lock, now_ms, 700.0).is_some()
    }

    pub fn are_showing(&self, now_ms: u64) -> bool {
        let latest_award = self.awards.last().map(|&(at_ms, ..)| at_ms);
        progress(latest_award, now_ms, AWARD_MS).is_some()
            || self.boards.iter().any(|recent| {
                let latest = recent.best.max(recent.attack).max(recent.ended);
                live(recent.lock, now_ms, WORDS_MS).is_some()
                    || progress(latest, now_ms, CONFETTI_MS).is_some()
            })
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
