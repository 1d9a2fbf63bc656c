//! Lists every move of one or many games. Games with the same piece share one flood fill.

use std::{ops::Range, sync::Arc};

use super::{Generator, Moves, Start};
use crate::{
    board::Field,
    bot::{Choice, View},
};

/// Buffers that are reused between calls.
#[derive(Default)]
pub(super) struct Lists {
    /// The pieces in the order of the views, each with its board.
    pieces: Vec<Wanted>,
    fields: Vec<Field>,
    /// Indices into `pieces`, sorted so that those which can share a flood fill are adjacent.
    order: Vec<u32>,
    choices: Vec<Choice>,
}

struct Wanted {
    view: usize,
    hold: bool,
    moves: Arc<Moves>,
    start: Start,
    /// Pieces can share a flood fill if this is equal. It encodes their tables and whether the
    /// stack is low.
    kind: usize,
    /// The range of its placements in the generator's children.
    found: Range<usize>,
}

impl Generator {
    /// Every move: those of the falling piece, and then those of [`View::piece_after_hold`].
    ///
    /// Each piece's moves are sorted by orientation, then by column, then lowest first.
    pub fn choices(&mut self, view: &View) -> &[Choice] {
        self.choices_of_each([*view], |_, _| {});
        &self.lists.choices
    }

    /// Like [`Self::choices`] for many games, but faster. `each` gets every view's index and its
    /// moves.
    pub fn choices_of_each<'a>(
        &mut self,
        views: impl IntoIterator<Item = View<'a>>,
        mut each: impl FnMut(usize, &[Choice]),
    ) {
        self.lists.pieces.clear();
        self.lists.fields.clear();
        let mut limited = Vec::new();
        let views = views.into_iter().enumerate().inspect(|&(at, view)| {
            limited.extend(view.is_limited().then_some((at, view)));
        });
        let count = views.map(|(at, view)| self.want(at, &view)).count();
        self.flood_wanted();
        let (Lists { pieces, choices, .. }, mode) = (&mut self.lists, self.cache.mode());
        let mut pieces = pieces.iter().peekable();
        for view in 0..count {
            choices.clear();
            while let Some(piece) = pieces.next_if(|piece| piece.view == view) {
                choices.extend(self.children[piece.found.clone()].iter().map(|&child| Choice {
                    hold: piece.hold,
                    placement: piece.moves.placement(mode, child),
                }));
            }
            if let Ok(found) = limited.binary_search_by_key(&view, |&(at, _)| at) {
                limited[found].1.keep_possible(choices);
            }
            each(view, choices);
        }
    }

    fn want(&mut self, position: usize, view: &View) {
        let (field, surrogate) = (view.board().field(), view.surrogate());
        let held = view.piece_after_hold().map(|shape| (true, shape));
        for (hold, shape) in [(false, view.piece())].into_iter().chain(held) {
            if self.can_play(field, shape) {
                self.cache.set_20g(if hold { view.is_20g_after_hold() } else { surrogate.is_20g });
                let moves = self.cache.get(shape);
                let is_low = field.stack_height() <= moves.highest_quick_stack();
                let kind = Arc::as_ptr(&moves).addr() + usize::from(is_low);
                let start = match hold {
                    true => moves.spawn_start(field, view.combo() > 0),
                    false => moves.plainest(Start::of(surrogate), field),
                };
                self.lists.pieces.push(Wanted {
                    view: position,
                    hold,
                    moves,
                    start,
                    kind,
                    found: 0..0,
                });
                self.lists.fields.push(*field);
            }
        }
    }

    fn flood_wanted(&mut self) {
        let Lists { pieces, fields, order, .. } = &mut self.lists;
        self.children.clear();
        order.clear();
        order.extend(0..pieces.len() as u32);
        order.sort_unstable_by_key(|&at| pieces[at as usize].kind);
        let alike = |one: &u32, other: &u32| {
            let (one, other) = (&pieces[*one as usize], &pieces[*other as usize]);
            (one.kind, one.start) == (other.kind, other.start)
        };
        for positions in order.chunk_by(alike) {
            let first = &pieces[positions[0] as usize];
            first.moves.find(fields, positions, first.start, &mut self.children);
        }
        let mut end = 0;
        for family in self.children.chunk_by(|one, other| one.parent == other.parent) {
            pieces[family[0].parent as usize].found = end..end + family.len();
            end += family.len();
        }
    }
}
