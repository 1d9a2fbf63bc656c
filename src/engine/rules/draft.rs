//! The choices of a mode editor, and the rule changes that make them work with any base mode.

use super::{
    Deal, Exchange, Gravity, Group, Locking, Mode, ModeFile, Piece, Presentation, RotationSystem,
    Rules, Spawn, TopOut,
};
use crate::{
    board::{Field, low_bits},
    text::Error,
};

const SIZES: usize = 7;

/// A kind of gravity that suits any mode.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GravityChoice {
    /// The base mode's gravity.
    Unchanged,
    /// Pieces do not fall by themselves.
    Off,
    /// One row every [`ModeDraft::fall_ms`].
    Steady,
    /// Faster with each level.
    Rising,
    /// 20G: a piece is always on the stack.
    Instant,
}

/// The settings of a mode editor. Unlike a [`ModeBuilder`](super::ModeBuilder), it adjusts related
/// rules by itself, such as adding kicks for larger pieces.
#[derive(Clone, Debug, PartialEq)]
pub struct ModeDraft {
    /// The mode that supplies every other rule.
    pub base: Mode,
    /// The new mode's name.
    pub name: String,
    /// The number of columns.
    pub width: i32,
    /// The number of visible rows.
    pub height: i32,
    /// The rows of garbage that a game starts with.
    pub garbage: i32,
    /// Whether it has the pieces of 1, 2, … squares.
    pub sizes: [bool; SIZES],
    /// How pieces rotate.
    pub rotation: RotationSystem,
    /// How pieces fall.
    pub fall: GravityChoice,
    /// The milliseconds a row, for [`GravityChoice::Steady`].
    pub fall_ms: u32,
    /// The mode whose attacks, spins and garbage it has.
    pub attacks_of: Mode,
    /// What 1 to 4 rows send.
    pub rows_sent: [u32; 4],
}

fn sizes_of(mode: &Mode) -> [bool; SIZES] {
    std::array::from_fn(|index| mode.has_pieces_of(index + 1))
}

fn rows_sent_in(mode: &Mode) -> [u32; 4] {
    [1, 2, 3, 4].map(|rows| mode.rules().attack.for_rows(rows))
}

impl Mode {
    /// Whether a clear sends the same rows in both modes.
    pub fn has_same_attacks(&self, other: &Self) -> bool {
        (self.exchange(), &self.rules().attack) == (other.exchange(), &other.rules().attack)
    }
}

/// Fails if the starting garbage could end a game at its first piece. The rules' own check lets
/// that pass, since stored modes and replays that have such garbage must still open.
fn check_room(mode: &Mode) -> Result<(), Error> {
    let rows = mode.rules().board.garbage;
    match (1..=rows).rfind(|&rows| has_room_above(mode, rows)).unwrap_or(0) {
        most if most == rows => Ok(()),
        most => Err(Error::new(format!(
            "so much garbage leaves no room for a piece; this board takes at most {most} rows"
        ))),
    }
}

/// Whether every piece can spawn, and lie within the board, wherever the garbage has its gaps.
fn has_room_above(mode: &Mode, garbage: i32) -> bool {
    let (rules, mut board) = (mode.rules(), mode.empty_board());
    rules.starting_stack().iter().flatten().for_each(|stack| stack.lay_on(&mut board));
    let mut field: Field = *board.field();
    field
        .columns_mut()
        .iter_mut()
        .for_each(|column| *column = *column << garbage | low_bits(garbage));
    let ceiling = mode.height() - i32::from(rules.top_out.contains(&TopOut::TopRow));
    let has_room = |piece: &Piece| {
        piece.spawn(rules, &field, None).is_some_and(|pose| {
            let landed = piece.landed(&field, pose);
            landed.y + piece.dealt().height() <= ceiling
                && (landed != pose || !rules.top_out.contains(&TopOut::CannotFall))
        })
    };
    mode.pieces().iter().all(has_room)
}

impl ModeDraft {
    /// A draft that changes nothing in `base` but the name.
    pub fn of(base: &Mode, name: String) -> Self {
        let board = base.rules().board;
        Self {
            base: base.clone(),
            name,
            width: board.width,
            height: board.height,
            garbage: board.garbage,
            sizes: sizes_of(base),
            rotation: base.rotation_system(),
            fall: GravityChoice::Unchanged,
            fall_ms: 500,
            attacks_of: base.clone(),
            rows_sent: rows_sent_in(base),
        }
    }

    /// Uses the attacks of `mode`, and resets [`Self::rows_sent`] to match.
    pub fn take_attacks_of(&mut self, mode: &Mode) {
        (self.attacks_of, self.rows_sent) = (mode.clone(), rows_sent_in(mode));
    }

    /// Whether clears send attacks, so that [`Self::rows_sent`] matters.
    pub fn has_attacks(&self) -> bool {
        self.attacks_of.rules().versus == Exchange::Attacks
    }

    /// The mode that the draft describes.
    ///
    /// # Errors
    /// If the rules cannot work, or the garbage leaves no room for a piece.
    pub fn to_mode(&self) -> Result<Mode, Error> {
        let mut rules = self.base.rules().clone();
        if self.width != rules.board.width {
            rules.stack.clear();
            if matches!(rules.spawn, Spawn::PivotIn(_)) {
                rules.spawn = Default::default();
            }
        }
        (rules.board.width, rules.board.height) = (self.width, self.height);
        rules.board.garbage = self.garbage;
        self.change_pieces(&mut rules);
        self.change_rotation(&mut rules);
        self.change_gravity(&mut rules);
        self.change_attacks(&mut rules);
        let (name, keys) = (self.name.trim().into(), self.base.keys().into());
        let presentation = Presentation { name, keys, ..Presentation::default() };
        let mode = Mode::new(ModeFile::join(presentation, rules))?;
        check_room(&mode).map(|()| mode)
    }

    /// Each size is half as likely as the next one towards four, as in Super.
    fn change_pieces(&self, rules: &mut Rules) {
        if self.sizes == sizes_of(&self.base) {
            return;
        }
        let sizes = (1..=SIZES).filter(|size| self.sizes[size - 1]);
        rules.pieces = sizes.clone().map(Group::Every).collect();
        rules.mix.clear();
        let weights = Vec::from_iter(sizes.map(|size| 8 >> size.abs_diff(4)));
        let is_one_size = weights.len() == 1;
        if rules.difficulties.iter().any(|difficulty| difficulty.weights.is_some()) {
            rules.difficulties.truncate(1);
            rules.difficulties[0].name = Rules::DEFAULT_DIFFICULTY.into();
        }
        for difficulty in &mut rules.difficulties {
            difficulty.weights = (!is_one_size).then(|| weights.clone());
        }
        if !is_one_size || rules.randomizer != Deal::Bag {
            rules.randomizer = Deal::Random;
        }
    }

    fn change_rotation(&self, rules: &mut Rules) {
        if self.rotation != rules.rotation {
            (rules.rotation, rules.turns, rules.buffered) = (self.rotation, Vec::new(), false);
        }
        let has_other_sizes = (1..=SIZES).any(|size| size != 4 && self.sizes[size - 1]);
        if has_other_sizes
            && rules.kicks.is_empty()
            && rules.turns.is_empty()
            && !self.rotation.pushes()
        {
            let most_kicks = Mode::built_in()
                .iter()
                .map(|mode| &mode.rules().kicks)
                .max_by_key(|kicks| kicks.len());
            rules.kicks = most_kicks.cloned().unwrap_or_default();
        }
    }

    fn change_gravity(&self, rules: &mut Rules) {
        rules.gravity = match self.fall {
            GravityChoice::Unchanged => return,
            GravityChoice::Off => Gravity::Off,
            GravityChoice::Steady => Gravity::Table(vec![self.fall_ms]),
            GravityChoice::Rising => Gravity::Modern,
            GravityChoice::Instant => Gravity::Instant,
        };
        rules.buffered &= self.fall == GravityChoice::Steady;
        if self.fall == GravityChoice::Rising && !rules.has_rising_level() {
            rules.lines_per_level = Some(10);
        }
        // Without a timer, such a piece would lock before anybody could move it.
        if matches!(self.fall, GravityChoice::Rising | GravityChoice::Instant)
            && rules.lock == Locking::OnFall
        {
            rules.lock = Locking::Timer { ms: 500, frames: 0, resets: 15, fall_locks: false };
        }
    }

    fn change_attacks(&self, rules: &mut Rules) {
        let theirs = self.attacks_of.rules();
        if !self.base.has_same_attacks(&self.attacks_of) {
            (rules.versus, rules.spins) = (theirs.versus, theirs.spins);
            rules.attack = theirs.attack.clone();
            let (timer, refill) = (rules.garbage.timer, rules.garbage.refill);
            rules.garbage = theirs.garbage;
            (rules.garbage.timer, rules.garbage.refill) = (timer, refill);
            let frames = std::mem::take(&mut rules.garbage.delay_frames);
            rules.garbage.delay_ms += theirs.clock().ms_until(0, frames.into()) as u32;
        }
        if self.rows_sent != rows_sent_in(&self.attacks_of) {
            rules.attack.rows = self.rows_sent.into();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Game;

    #[test]
    fn garbage_must_leave_room_for_every_piece() {
        let with = |base: &Mode, garbage| {
            ModeDraft { garbage, ..ModeDraft::of(base, "mine".into()) }.to_mode()
        };
        let marathon = Mode::named("marathon").unwrap();
        assert!(with(&marathon, 19).unwrap_err().cause().ends_with("at most 18 rows"));
        for base in Mode::built_in() {
            let fullest = (0..base.height()).rev().find_map(|rows| with(base, rows).ok()).unwrap();
            assert!(fullest.rules().board.garbage >= base.rules().board.garbage, "{}", base.name());
            for seed in 0..30 {
                let game = Game::new(&fullest, seed);
                let is_clear = |(column, row)| game.board().square(column, row).is_none();
                assert!(game.piece().unwrap().squares().all(is_clear), "{}", base.name());
                assert_eq!(game.ending(), None, "{}", base.name());
            }
        }
    }
}
