//! Picks the fact that best explains why a move is worse than another.

use super::{
    MistakeKind, Reason,
    outcome::{self, Cell, Outcome},
    spins::{best_spin, is_overhang_of_spin},
};
use crate::{
    board::{Placement, Spin},
    bot::{Choice, Generator, SearchBot, View},
    game::Game,
    piece::Shape,
};

/// A column is a well if this many of its open squares have a wall on both sides.
const WELL_DEPTH: usize = 3;

/// A played move beside a better one.
pub(in crate::study) struct Comparison<'a> {
    game: &'a Game,
    generator: &'a mut Generator,
    /// Whether spins and back to back are worth playing for.
    pub fights: bool,
    played: Outcome,
    best: Outcome,
}

pub(in crate::study) fn is_one_column_off(one: &Placement, other: &Placement) -> bool {
    one.shape == other.shape && one.x.abs_diff(other.x) == 1
}

fn is_t(shape: &Shape) -> bool {
    shape.letter() == Some('T')
}

impl<'a> Comparison<'a> {
    /// `None` if either move does not fit the game.
    pub(in crate::study) fn new(
        game: &'a Game,
        generator: &'a mut Generator,
        played: Choice,
        best: Choice,
    ) -> Option<Self> {
        let (played, best) = (Outcome::of(game, played)?, Outcome::of(game, best)?);
        Some(Self { game, generator, fights: SearchBot::fights(&View::of(game)?), played, best })
    }

    /// A fact that players have a name for. Damage done comes before a chance that was missed.
    pub(in crate::study) fn clear_reason(&mut self) -> Option<Reason> {
        self.tops_out()
            .or_else(|| self.costly_misdrop())
            .or_else(|| self.breaks_back_to_back())
            .or_else(|| self.danger())
            .or_else(|| self.missed_t_spin())
            .or_else(|| self.wastes_t())
            .or_else(|| self.no_place_for_next())
            .or_else(|| self.missed_setup())
    }

    /// Why a move loses the game. A fact that only costs attack does not explain that.
    pub(in crate::study) fn fatal_reason(&mut self) -> Reason {
        let fact = self.tops_out().or_else(|| self.costly_misdrop()).or_else(|| self.danger());
        fact.unwrap_or_else(|| self.reason(MistakeKind::TopsOut, 0))
    }

    fn danger(&mut self) -> Option<Reason> {
        self.failed_spin()
            .or_else(|| self.blocks_well())
            .or_else(|| self.covers_hole())
            .or_else(|| self.missed_cancel())
            .or_else(|| self.missed_spin())
            .or_else(|| self.missed_dig())
    }

    /// A fact that is true of many harmless moves too, and so explains only a large loss.
    pub(in crate::study) fn general_reason(&self) -> Option<Reason> {
        let (played, best) = (&self.played, &self.best);
        let higher = played.field.stack_height() - best.field.stack_height();
        let is_rougher = played.roughness() > best.roughness();
        if let Some(misdrop) = self.misdrop() {
            Some(misdrop)
        } else if best.lock.lines() > played.lock.lines() {
            Some(
                self.about_clear(MistakeKind::MissedClear, best.lock.lines() - played.lock.lines()),
            )
        } else if higher > 1 || (higher == 1 && !is_rougher) {
            Some(self.reason(MistakeKind::StacksHigh, higher as u32))
        } else {
            is_rougher.then(|| self.reason(MistakeKind::RoughSurface, 0))
        }
    }

    /// A reason that marks the two pieces.
    fn reason(&self, kind: MistakeKind, count: u32) -> Reason {
        Reason {
            kind,
            count,
            piece: None,
            played_marks: self.played.placement.squares().collect(),
            best_marks: self.best.placement.squares().collect(),
        }
    }

    /// A reason that marks the rows that the better move clears.
    fn about_clear(&self, kind: MistakeKind, count: u32) -> Reason {
        let best_marks = self.best.cleared_marks();
        Reason { played_marks: Vec::new(), best_marks, ..self.reason(kind, count) }
    }

    /// A reason that marks only these squares beside the played move.
    fn about_damage(&self, kind: MistakeKind, count: u32, marks: Vec<(i32, i32)>) -> Reason {
        Reason { kind, count, piece: None, played_marks: marks, best_marks: Vec::new() }
    }

    fn tops_out(&self) -> Option<Reason> {
        (self.played.tops_out && !self.best.tops_out).then(|| self.reason(MistakeKind::TopsOut, 0))
    }

    /// A piece that was tucked or spun into place went where the player meant it to.
    fn misdrop(&self) -> Option<Reason> {
        let (played, board) = (&self.played.placement, self.game.board());
        let is_open = |(x, y): Cell| board.columns()[x as usize] >> y == 0;
        let is_slip = is_one_column_off(played, &self.best.placement) && self.best.spin_rows() == 0;
        (is_slip && outcome::cells_of(played).into_iter().all(is_open))
            .then(|| self.reason(MistakeKind::Misdrop, 0))
    }

    fn costly_misdrop(&self) -> Option<Reason> {
        let clears_less = self.played.lock.lines() < self.best.lock.lines();
        self.misdrop().filter(|_| clears_less || !self.played.covered.is_empty())
    }

    fn breaks_back_to_back(&self) -> Option<Reason> {
        let breaks =
            |outcome: &Outcome| outcome.lock.lines() > 0 && !outcome.lock.is_back_to_back();
        let had_it = self.fights && self.game.streak().is_back_to_back();
        (had_it && breaks(&self.played) && !breaks(&self.best)).then(|| {
            self.about_damage(MistakeKind::BreaksBackToBack, 0, self.played.cleared_marks())
        })
    }

    fn blocks_well(&mut self) -> Option<Reason> {
        let (played, best, board) = (&self.played, &self.best, self.game.board());
        let tops = Vec::from_iter(board.heights().map(|height| board.height() - height));
        let is_walled = |&(column, row): &(i32, i32)| {
            [column - 1, column + 1].iter().all(|&side| tops.get(side as usize) <= Some(&row))
        };
        let (mut marks, also) = (played.marks(&played.covered), best.marks(&best.covered));
        marks.retain(|mark| is_walled(mark) && !also.contains(mark));
        let mut columns = marks.chunk_by(|one, other| one.0 == other.0);
        let well = columns.find(|column| column.len() >= WELL_DEPTH)?.to_vec();
        (!self.is_overhang_of_spin()).then(|| self.about_damage(MistakeKind::BlocksWell, 0, well))
    }

    fn covers_hole(&mut self) -> Option<Reason> {
        let marks = self.played.marks(&self.played.covered);
        let is_worse = marks.len() > self.best.covered.len();
        (is_worse && !self.is_overhang_of_spin())
            .then(|| self.about_damage(MistakeKind::CoversHole, marks.len() as u32, marks))
    }

    fn is_overhang_of_spin(&mut self) -> bool {
        self.fights && is_overhang_of_spin(self.generator, &self.played)
    }

    fn missed_cancel(&self) -> Option<Reason> {
        let more = self.best.lock.cancelled().saturating_sub(self.played.lock.cancelled());
        (more > 0).then(|| self.about_clear(MistakeKind::MissedCancel, more))
    }

    fn missed_dig(&self) -> Option<Reason> {
        let more = self.best.lock.dug.saturating_sub(self.played.lock.dug);
        (more > 0).then(|| self.about_clear(MistakeKind::MissedDig, more.into()))
    }

    /// The piece went part of the way into its spin, so any hole is a result of missing that.
    fn failed_spin(&mut self) -> Option<Reason> {
        let (played, spin) = (self.played.placement, self.best.placement);
        let is_in_slot = played.squares().any(|square| spin.squares().any(|own| own == square));
        let is_tried = is_in_slot && played.shape.flat() == spin.shape.flat();
        (is_tried && !self.played.covered.is_empty()).then(|| self.missed_spin())?
    }

    /// The T was played elsewhere while its spin was ready, and the better move keeps both.
    fn missed_t_spin(&mut self) -> Option<Reason> {
        let t = self.played.placement.shape.flat();
        self.wastes_t()?;
        let (rows, spin) = best_spin(self.generator, self.game.board().field(), t)?;
        let is_kept = rows > 1 && best_spin(self.generator, &self.best.field, t)?.0 == rows;
        is_kept.then(|| Reason {
            best_marks: spin.squares().collect(),
            ..self.reason(MistakeKind::MissedSpin, rows)
        })
    }

    /// A spin is not missed if the player has kept both its place and a piece for it in hand.
    fn missed_spin(&mut self) -> Option<Reason> {
        let (rows, shape) = (self.best.spin_rows(), self.best.placement.shape.flat());
        if !self.fights || rows <= self.played.spin_rows() {
            return None;
        }
        let is_kept = self.played.placement.shape.flat() != shape
            && best_spin(self.generator, &self.played.field, shape)
                .is_some_and(|(left, _)| left >= rows);
        (!is_kept).then(|| Reason {
            played_marks: Vec::new(),
            ..self.reason(MistakeKind::MissedSpin, rows)
        })
    }

    /// The better move leaves a spin for a coming T, and the played move leaves none.
    fn missed_setup(&mut self) -> Option<Reason> {
        let t = *self.best.coming.iter().find(|shape| is_t(shape)).filter(|_| self.fights)?;
        let (rows, spin) = best_spin(self.generator, &self.best.field, t)?;
        let has_own = self.played.spin_rows() > 0
            || best_spin(self.generator, &self.played.field, t).is_some_and(|(own, _)| own >= rows);
        (!has_own && rows > 1 && spin.spin == Some(Spin::Full)).then(|| Reason {
            played_marks: Vec::new(),
            best_marks: self.best.marks(&outcome::cells_of(&spin)),
            ..self.reason(MistakeKind::MissedSpin, rows)
        })
    }

    fn wastes_t(&self) -> Option<Reason> {
        let played = &self.played;
        let is_wasted = is_t(&played.placement.shape) && played.spin_rows() == 0;
        (self.fights && is_wasted && !is_t(&self.best.placement.shape)).then(|| {
            self.about_damage(MistakeKind::WastesT, 0, played.placement.squares().collect())
        })
    }

    fn no_place_for_next(&mut self) -> Option<Reason> {
        let next = self.played.next?;
        let mut clean_place = |after: &Outcome| -> Option<Vec<Cell>> {
            let places = self.generator.on_field(&after.field, next, false).iter();
            let clean = places.filter(|at| outcome::place(&after.field, at).1.is_empty());
            clean.min_by_key(|at| at.y).map(outcome::cells_of)
        };
        if clean_place(&self.played).is_some() {
            return None;
        }
        let best_marks = self.best.marks(&clean_place(&self.best)?);
        Some(Reason {
            piece: Some(next),
            best_marks,
            ..self.reason(MistakeKind::NoPlaceForNext, 0)
        })
    }
}
