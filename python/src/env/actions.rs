//! Maps an agent's action numbers to keys or placements.

use polyfall::{
    Command, Mode, Placement, Shape, Spin,
    bot::{Choice, View},
};

use crate::mode::commands;

pub enum Actions {
    /// Action 0 presses no key.
    Keys(Vec<Option<Command>>),
    /// One action for each combination of hold, orientation and column, then spare ones for tucks.
    Placements { width: usize, fixed: usize, spare: usize },
}

impl Actions {
    pub fn keys(mode: &Mode) -> Self {
        Self::Keys([None].into_iter().chain(commands(mode).map(Some)).collect())
    }

    /// Without `spare`, there are enough spare actions for any piece on any board.
    pub fn placements(mode: &Mode, spare: Option<usize>) -> Self {
        let width = mode.width() as usize;
        let columns = width * if mode.allows(Command::Hold) { 2 } else { 1 };
        // A resting piece does not fit one row lower, so it can rest at no more than half of the
        // heights.
        let heights = ((mode.height() + mode.hidden_rows()) as usize).div_ceil(2);
        let fixed = 4 * columns;
        Self::Placements { width, fixed, spare: spare.unwrap_or(fixed * (heights - 1)) }
    }

    pub fn count(&self) -> usize {
        match self {
            Self::Keys(keys) => keys.len(),
            Self::Placements { fixed, spare, .. } => fixed + spare,
        }
    }

    pub fn are_keys(&self) -> bool {
        matches!(self, Self::Keys(_))
    }
}

/// A compact placement, so that those of a thousand games stay in the cache.
#[derive(Clone, Copy)]
struct Place {
    /// Clockwise quarter turns, and 4 more after a hold.
    turns: u8,
    column: u8,
    row: i8,
    spin: Option<Spin>,
}

/// The placements that are open to one agent now.
#[derive(Default)]
pub struct Legal {
    /// Indexed by action, up to the last spare action in use.
    places: Vec<Option<Place>>,
    /// Whether some placements got no action. This happens only with fewer `spare_actions` than the
    /// default.
    pub left_out: bool,
}

/// The piece that would be played, after 0 to 3 clockwise rotations.
fn turned(view: &View<'_>, hold: bool) -> impl Iterator<Item = Shape> {
    let dealt = if hold { view.piece_after_hold() } else { Some(view.piece()) };
    dealt.map(|dealt| view.mode().turnings(dealt)).into_iter().flatten()
}

impl Legal {
    pub fn clear(&mut self) {
        self.places.clear();
        self.left_out = false;
    }

    pub fn is_empty(&self) -> bool {
        self.places.is_empty()
    }

    pub fn set(&mut self, all: &Actions, view: &View<'_>, choices: &[Choice]) {
        self.clear();
        let (&Actions::Placements { width, fixed, spare }, [_, ..]) = (all, choices) else {
            return;
        };
        self.places.resize(fixed, None);
        let is_alike = |one: &Choice, other: &Choice| {
            one.hold == other.hold && one.placement.shape() == other.placement.shape()
        };
        for alike in choices.chunk_by(is_alike) {
            // Choices are sorted by orientation, but the first is not always the spawn orientation.
            let (hold, shape) = (alike[0].hold, alike[0].placement.shape());
            let turns = turned(view, hold).position(|turned| turned == shape).unwrap_or(0);
            let turns = turns + 4 * usize::from(hold);
            for Choice { placement, .. } in alike {
                let (column, row, spin) =
                    (placement.column(), placement.row() as i8, placement.spin());
                let place = Place { turns: turns as u8, column: column as u8, row, spin };
                // Choices come lowest first, so the highest one ends up with the column's fixed action.
                if let lower @ Some(_) = self.places[turns * width + column as usize].replace(place)
                {
                    self.places.push(lower);
                }
            }
        }
        self.left_out = self.places.len() > fixed + spare;
        self.places.truncate(fixed + spare);
    }

    pub fn has(&self, action: usize) -> bool {
        self.places.get(action).is_some_and(Option::is_some)
    }

    /// Marks the legal actions in a mask of zeros.
    pub fn mark(&self, mask: &mut [i8]) {
        mask.iter_mut().zip(&self.places).for_each(|(bit, place)| *bit = place.is_some().into());
    }

    pub fn choice(&self, view: &View<'_>, action: usize) -> Option<Choice> {
        let place = (*self.places.get(action)?)?;
        place.choice(view, turned(view, place.turns >= 4).nth(usize::from(place.turns % 4))?)
    }

    /// Each legal action with its move.
    pub fn choices(&self, view: View<'_>) -> impl Iterator<Item = (usize, Choice)> {
        let shapes = [false, true].map(|hold| {
            let mut shapes = turned(&view, hold);
            [(); 4].map(|()| shapes.next())
        });
        self.places.iter().enumerate().filter_map(move |(action, &place)| {
            let shape = shapes.as_flattened()[usize::from(place?.turns)];
            Some((action, place?.choice(&view, shape?)?))
        })
    }

    pub fn memory(&self) -> &[impl Sized] {
        &self.places
    }
}

impl Place {
    fn choice(self, view: &View<'_>, shape: Shape) -> Option<Choice> {
        let placement = Placement::new(view.board(), shape, self.column.into(), self.row.into())?;
        let placement = self.spin.map_or(placement, |spin| placement.with_spin(spin));
        Some(if self.turns < 4 {
            Choice::place(placement)
        } else {
            Choice::hold_and_place(placement)
        })
    }
}
