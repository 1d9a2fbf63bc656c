//! What each number that an agent may choose stands for.

use polyfall::{
    Command, Mode, Placement, Shape,
    bot::{Choice, Generator, View},
};

use crate::mode::commands;

pub enum Actions {
    /// The first is no key at all.
    Keys(Vec<Option<Command>>),
    /// One for each use of the hold, orientation and column, and then spare ones.
    Placements { width: usize, fixed: usize, spare: usize },
}

impl Actions {
    /// For each column, and for each of the two pieces where there is a hold.
    const USUAL_SPARE: usize = 8;

    pub fn keys(mode: &Mode) -> Self {
        Self::Keys([None].into_iter().chain(commands(mode).map(Some)).collect())
    }

    pub fn placements(mode: &Mode, spare: Option<usize>) -> Self {
        let width = mode.width() as usize;
        let columns = width * if mode.allows(Command::Hold) { 2 } else { 1 };
        let spare = spare.unwrap_or(Self::USUAL_SPARE * columns);
        Self::Placements { width, fixed: 4 * columns, spare }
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

/// The placements that are open to one agent now, and the action of each.
#[derive(Default)]
pub struct Legal {
    pub actions: Vec<u16>,
    pub placements: Vec<Placement>,
    /// How many need no hold. They come first.
    unheld: usize,
    /// How many found no spare action.
    pub left_out: usize,
}

impl Legal {
    pub fn find(&mut self, all: &Actions, generator: &mut Generator, view: Option<View<'_>>) {
        self.actions.clear();
        self.placements.clear();
        (self.unheld, self.left_out) = (0, 0);
        let (&Actions::Placements { width, fixed, .. }, Some(view)) = (all, view) else { return };
        let (mut choices, mut spare) = (generator.choices(&view).peekable(), fixed..all.count());
        let mut turned: Option<(bool, Shape, usize)> = None;
        while let Some(Choice { hold, placement, .. }) = choices.next() {
            let shape = placement.shape();
            turned.take_if(|(was_held, known, _)| (*was_held, *known) != (hold, shape));
            let (.., turns) = *turned.get_or_insert_with(|| {
                let dealt = if hold { view.piece_after_hold() } else { Some(view.piece()) };
                let mut shapes = std::iter::successors(dealt, |shape| Some(shape.turned())).take(4);
                (hold, shape, shapes.position(|turned| turned == shape).unwrap_or(0))
            });
            // The highest in each column has the fixed action, and they come lowest first.
            let has_higher = choices.peek().is_some_and(|next| {
                next.placement.column() == placement.column()
                    && (next.hold, next.placement.shape()) == (hold, shape)
            });
            let own = (4 * usize::from(hold) + turns) * width + placement.column() as usize;
            match if has_higher { spare.next() } else { Some(own) } {
                Some(action) => {
                    self.actions.push(action as u16);
                    self.placements.push(placement);
                    self.unheld += usize::from(!hold);
                }
                None => self.left_out += 1,
            }
        }
    }

    pub fn choice(&self, action: u16) -> Option<Choice> {
        let at = self.actions.iter().position(|&legal| legal == action)?;
        let choice = if at < self.unheld { Choice::place } else { Choice::hold_and_place };
        Some(choice(self.placements[at]))
    }
}
