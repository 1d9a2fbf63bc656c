//! Finds where a person can put the falling piece, by playing their keys on copies of it.
//!
//! Poses are visited in order of time, and each only once. Every route that it finds works, because
//! it has been played. It can miss one that needs to arrive somewhere late.

use super::Timing;
use crate::{
    board::{Field, Placement, WIDEST},
    command::{Command, Step},
    game::{Game, PieceResult, Surrogate},
    rules::{Rotation, Rules},
};

/// A direction is held only for the first few keys. Later shifts are tucks, which are tapped.
const HELD_KEYS: u8 = 2;

#[derive(Clone, Copy)]
enum Leg {
    /// The reaction time.
    Start,
    /// A rotation, a shift or both. The direction stays down for `repeats` more shifts.
    Keys { rotation: Option<Command>, shift: Option<Command>, repeats: u8 },
    /// A row down, by gravity or a soft drop.
    Down,
}

/// A piece on its way, with the time that it has taken.
#[derive(Clone)]
struct Run {
    piece: Surrogate,
    ticks: u64,
    keys: u8,
    /// What was sent to it, if that is being recorded.
    steps: Option<Vec<Step>>,
}

/// A leg, and the index of the one before it.
type Link = (Leg, usize);

pub(super) struct Search<'a> {
    rules: &'a Rules,
    field: &'a Field,
    timing: Timing,
    start: &'a Surrogate,
    links: Vec<Link>,
    /// Each placement, with the last leg of the route there.
    found: Vec<(Placement, Link)>,
    /// The runs that are ready for their next key, each with the index of its last leg.
    open: Vec<(Run, usize)>,
    seen: [[u64; WIDEST]; 4],
}

impl<'a> Search<'a> {
    /// Runs the search, if a piece is falling.
    pub(super) fn new(game: &'a Game, timing: Timing) -> Option<Self> {
        let (rules, field, start) = (game.mode().rules(), game.board().field(), game.surrogate()?);
        let (links, found, open, seen) = (Vec::new(), Vec::new(), Vec::new(), [[0; WIDEST]; 4]);
        let mut search = Self { rules, field, timing, start, links, found, open, seen };
        search.try_leg(
            &Run { piece: start.clone(), ticks: 0, keys: 0, steps: None },
            (Leg::Start, 0),
        );
        // Above this, a key that comes after a fall would have done the same before it.
        let sky = field.stack_height() + 2;
        while let Some(next) = (0..search.open.len()).min_by_key(|&at| search.open[at].0.ticks) {
            let (run, link) = search.open.swap_remove(next);
            if search.is_seen(&run) {
                continue;
            }
            let pose = run.piece.pose;
            search.seen[pose.orientation][pose.x as usize] |= 1 << pose.y;
            if pose.y <= sky || !matches!(search.links[link].0, Leg::Down) {
                search.try_keys(&run, link);
            }
            if !run.piece.is_resting() {
                search.try_leg(&run, (Leg::Down, link));
            }
        }
        Some(search)
    }

    pub(super) fn placements(self) -> Vec<Placement> {
        self.found.into_iter().map(|(placement, _)| placement).collect()
    }

    /// The steps that lock the piece at `target`, with at least its spin.
    pub(super) fn steps_to(&self, target: &Placement) -> Option<Vec<Step>> {
        let is_there = |at: &Placement| at.covers_same(target) && at.spin >= target.spin;
        let &(_, last) = self.found.iter().find(|(at, _)| is_there(at))?;
        let before = |&(leg, at): &Link| (!matches!(leg, Leg::Start)).then(|| self.links[at]);
        let legs = Vec::from_iter(std::iter::successors(Some(last), before).map(|(leg, _)| leg));
        let mut run = Run { piece: self.start.clone(), ticks: 0, keys: 0, steps: Some(Vec::new()) };
        let mut is_falling = legs
            .iter()
            .rev()
            .try_for_each(|&leg| self.press(&mut run, leg).and_then(|()| self.rest(&mut run, leg)));
        while is_falling.is_some() {
            let before = (run.ticks, run.piece.pose);
            is_falling = self.finish(&mut run);
            // Nothing can lock it.
            (is_falling.is_none() || before != (run.ticks, run.piece.pose)).then_some(())?;
        }
        run.steps
    }

    fn is_seen(&self, run: &Run) -> bool {
        let pose = run.piece.pose;
        self.seen[pose.orientation][pose.x as usize] >> pose.y & 1 == 1
    }

    fn try_keys(&mut self, run: &Run, link: usize) {
        let rules = self.rules;
        let allowed = |key: &Option<Command>| key.is_none_or(|key| rules.allows(key));
        let rotations = [None].into_iter().chain(Rotation::ALL.map(|turn| Some(turn.command())));
        let holding_helps = self.timing.arr < self.timing.tap && !rules.buffered;
        for rotation in rotations.filter(allowed) {
            for shift in
                [None, Some(Command::Left), Some(Command::Right)].into_iter().filter(allowed)
            {
                let most = match shift {
                    None if rotation.is_none() => continue,
                    Some(_) if holding_helps && run.keys < HELD_KEYS => WIDEST as u8,
                    _ => 0,
                };
                for repeats in 0..=most {
                    if !self.try_leg(run, (Leg::Keys { rotation, shift, repeats }, link)) {
                        break;
                    }
                }
            }
        }
    }

    /// Returns whether all the leg's keys moved the piece.
    fn try_leg(&mut self, from: &Run, link: Link) -> bool {
        let mut run = from.clone();
        if self.press(&mut run, link.0).is_none() {
            return false;
        }
        // A buffered key acts only during the rest.
        if !self.rules.buffered {
            self.note(&run, link);
        }
        let is_falling = self.rest(&mut run, link.0).is_some();
        if self.rules.buffered {
            self.note(&run, link);
        }
        if is_falling && !self.is_seen(&run) {
            self.open.push((run, self.links.len()));
            self.links.push(link);
        }
        true
    }

    /// Records where the piece lands if it gets no more keys.
    fn note(&mut self, run: &Run, link: Link) {
        if matches!(link.0, Leg::Down) || !run.piece.piece.fits(self.field, run.piece.pose) {
            return;
        }
        let landing = run.piece.landing(self.rules, self.field);
        match self.found.iter_mut().find(|(known, _)| known.covers_same(&landing)) {
            Some(known) if known.0.spin < landing.spin => *known = (landing, link),
            Some(_) => {}
            None => self.found.push((landing, link)),
        }
    }

    /// Plays a leg up to its last key. `None` if a key fails or the piece locks.
    fn press(&self, run: &mut Run, leg: Leg) -> Option<()> {
        let (rotation, shift, repeats) = match leg {
            Leg::Start => return Some(()),
            Leg::Down => return self.lower(run),
            Leg::Keys { rotation, shift, repeats } => (rotation, shift, repeats),
        };
        let shifts_first = self.rules.handling.is_some_and(|fixed| fixed.shifts_first);
        for key in if shifts_first { [shift, rotation] } else { [rotation, shift] } {
            key.map_or(Some(()), |key| self.send(run, key))?;
        }
        let Timing { das, arr, is_charged, .. } = self.timing;
        for repeat in 0..repeats {
            let is_charged = repeat > 0 || (is_charged && run.ticks == 0);
            self.wait(run, if is_charged { arr } else { das })?;
            self.send(run, shift?)?;
        }
        run.keys = run.keys.saturating_add(1);
        Some(())
    }

    /// Lets the time pass until the next key can come.
    fn rest(&self, run: &mut Run, leg: Leg) -> Option<()> {
        match leg {
            Leg::Start => self.wait(run, self.timing.wait),
            Leg::Down => Some(()),
            Leg::Keys { .. } => {
                self.wait(run, self.timing.tap)?;
                let ticks = run.piece.has_waiting_input().then(|| self.ticks_until_due(run));
                self.wait(run, ticks.flatten().unwrap_or(0))
            }
        }
    }

    /// Moves the piece down by a soft drop, unless gravity is as quick.
    fn lower(&self, run: &mut Run) -> Option<()> {
        let by_key = self.timing.fall.max(self.timing.patience.saturating_sub(run.ticks));
        let by_key = self.rules.allows(Command::Fall).then_some(by_key);
        match (by_key, self.ticks_until_due(run)) {
            (Some(ticks), due) if due.is_none_or(|due| ticks < due) => {
                self.wait(run, ticks)?;
                self.send(run, Command::Fall)
            }
            (_, due) => self.wait(run, due?),
        }
    }

    /// Takes a step towards locking the piece. `None` once it has locked.
    fn finish(&self, run: &mut Run) -> Option<()> {
        if self.rules.allows(Command::Drop) {
            self.wait(run, self.timing.patience.saturating_sub(run.ticks))?;
            self.send(run, Command::Drop)
        } else if run.piece.is_resting() && !self.rules.lock.fall_locks() {
            self.wait(run, self.ticks_until_due(run).unwrap_or(0))
        } else {
            self.lower(run)
        }
    }

    fn ticks_until_due(&self, run: &Run) -> Option<u64> {
        run.piece.ticks_until_due(self.rules)
    }

    /// `None` if the command does nothing or locks the piece.
    fn send(&self, run: &mut Run, command: Command) -> Option<()> {
        run.steps.iter_mut().for_each(|steps| steps.push(Step::Command(command)));
        let outcome = run.piece.apply(self.rules, self.field, command);
        matches!(outcome, PieceResult::Report(_)).then_some(())
    }

    /// `None` if the piece locks meanwhile.
    fn wait(&self, run: &mut Run, mut ticks: u64) -> Option<()> {
        while ticks > 0 {
            let slice = self.ticks_until_due(run).map_or(ticks, |due| due.min(ticks));
            let ms = run.piece.ms_for(slice);
            run.steps.iter_mut().for_each(|steps| steps.push(Step::Wait(ms)));
            (run.ticks, ticks) = (run.ticks + slice, ticks - slice);
            if let PieceResult::Lock { .. } = run.piece.pass_time(self.rules, self.field, ms) {
                return None;
            }
        }
        Some(())
    }
}
