//! All that the search takes from a view, as plain values that can be sent to a worker.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::{
    board::{Field, Spin},
    bot::{Choice, View, hands::HandSpeed},
    piece::Shape,
    rules::{Goal, Mode, Pose, Streak},
};

/// With a piece file, this many recent pieces are used to predict the next ones.
const RECENT: usize = 48;
/// After this many pieces of one size in a row, the file is assumed to continue with that size.
const RUN: usize = 5;

/// Everything that a search needs from a [`View`], as a value that can be sent to another thread.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Situation {
    columns: Vec<u64>,
    /// Any held piece, the falling one, and the previews.
    #[serde(with = "encoded")]
    pub(super) pieces: Vec<Shape>,
    pub(super) has_held_piece: bool,
    pub(super) may_hold: bool,
    pub(super) pose: Pose,
    pub(super) up_kicks_left: u32,
    /// Whether the falling piece has 20G, and whether the later pieces are assumed to.
    pub(super) is_20g: bool,
    pub(super) others_sink: bool,
    pub(super) streak: Streak,
    pub(super) waiting_rows: usize,
    pub(super) is_versus: bool,
    /// Whether the goal is to clear the garbage.
    pub(super) digs: bool,
    /// What may come next: groups of the mode's pieces, each with its weight.
    pub(super) groups: Vec<(u32, Range<usize>)>,
    /// The mean piece size, in hundredths of a square.
    pub(super) mean_size: u32,
    /// With hands, the first moves that they can make, and their speed for the later pieces.
    pub(super) possible: Option<Vec<Possible>>,
    pub(super) speed: Option<HandSpeed>,
}

/// A first move that a person can make.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Possible {
    pub hold: bool,
    /// The first orientation that looks the same, the column and the height.
    pub place: [u8; 3],
    pub spin: Option<Spin>,
}

impl Possible {
    fn of(choice: Choice) -> Self {
        let Choice { hold, placement: at } = choice;
        let twin = at.shape.flat().orientations().iter().position(|&shape| shape == at.shape);
        Self { hold, place: [twin.unwrap_or(0) as u8, at.x as u8, at.y as u8], spin: at.spin }
    }
}

impl Situation {
    /// Takes a snapshot of `view`.
    pub fn of(view: &View) -> Self {
        let (mode, surrogate) = (view.mode(), view.surrogate());
        let pieces = view.held().into_iter().chain([view.piece()]).chain(view.previews());
        let (pieces, mut groups) = (Vec::from_iter(pieces), Vec::from_iter(view.groups()));
        let mut mean_size = mean_size(mode, &groups);
        if let Some(seen) = view.seen_of_piece_file() {
            let sizes = recent_sizes(if seen.is_empty() { &pieces } else { seen });
            mean_size = 100 * sizes.iter().sum::<usize>() / sizes.len();
            groups = Some(groups_of(mode, &sizes)).filter(|own| !own.is_empty()).unwrap_or(groups);
        }
        Self {
            columns: view.board().field().columns().into(),
            pieces,
            has_held_piece: view.held().is_some(),
            may_hold: view.piece_after_hold().is_some(),
            pose: surrogate.pose,
            up_kicks_left: surrogate.up_kicks_left(),
            is_20g: surrogate.is_20g,
            others_sink: view
                .piece_after_hold()
                .map_or(surrogate.is_20g, |_| view.is_20g_after_hold()),
            streak: Streak { combo: view.combo().min(1000), ..view.streak() },
            waiting_rows: view.waiting_rows(),
            is_versus: view.setup().is_versus(),
            digs: view.setup().goal() == Some(Goal::Garbage),
            groups,
            mean_size: mean_size as u32,
            possible: view
                .hands()
                .map(|hands| hands.choices(view).into_iter().map(Possible::of).collect()),
            speed: view.hands().and_then(|hands| HandSpeed::ahead(&hands, view.game())),
        }
    }

    /// The [class](HandSpeed::class) of the later pieces' speed.
    pub(super) fn speed_class(&self, mode: &Mode) -> usize {
        match self.others_sink {
            true => HandSpeed::SLIDING,
            false => self.speed.map_or(0, |speed| speed.class(mode.rules())),
        }
    }

    pub(super) fn field(&self, mode: &Mode) -> Field {
        let mut field = Field::new(mode.width(), mode.height() + mode.hidden_rows());
        field.columns_mut().iter_mut().zip(&self.columns).for_each(|(to, from)| *to = *from);
        field
    }
}

fn mean_size(mode: &Mode, groups: &[(u32, Range<usize>)]) -> usize {
    let (mut squares, mut total) = (0, 0);
    for (weight, group) in groups {
        // A few samples are enough, because a group with thousands of pieces has only one size.
        let few = mode.pieces()[group.clone()].iter().step_by(group.len().div_ceil(8));
        let (count, sizes) = (few.len() as u64, few.map(|piece| piece.dealt().size() as u64));
        squares += u64::from(*weight) * 100 * sizes.sum::<u64>() / count;
        total += u64::from(*weight);
    }
    (squares / total) as usize
}

fn recent_sizes(seen: &[Shape]) -> Vec<usize> {
    let mut sizes = Vec::from_iter(seen.iter().rev().take(RECENT).map(Shape::size));
    if let Some(run @ RUN..) = sizes.iter().position(|&size| size != sizes[0]) {
        sizes.truncate(run);
    }
    sizes
}

/// The mode's pieces that have these sizes.
fn groups_of(mode: &Mode, sizes: &[usize]) -> Vec<(u32, Range<usize>)> {
    let group = |size| {
        let weight = sizes.iter().filter(|&&seen| seen == size).count();
        let has_size = |piece: &crate::rules::Piece| piece.dealt().size() == size;
        let start = (weight > 0).then(|| mode.pieces().iter().position(has_size))??;
        let length = mode.pieces()[start..].iter().take_while(|piece| has_size(piece)).count();
        Some((weight as u32, start..start + length))
    };
    (1..=Shape::MAX_SQUARES).filter_map(group).collect()
}

mod encoded {
    use serde::{Deserialize, Deserializer, Serializer, de::Error as _};

    use super::Shape;

    pub(super) fn serialize<S: Serializer>(shapes: &[Shape], to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(shapes.iter().map(Shape::to_string))
    }

    pub(super) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Shape>, D::Error> {
        let shapes = Vec::<String>::deserialize(from)?;
        shapes.iter().map(|shape| shape.parse().map_err(D::Error::custom)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Command, Game, Setup, piece::polyominoes};

    /// After the first `played` pieces of a file with these sizes.
    fn situation(sizes: &[usize], played: usize) -> Situation {
        let pieces = sizes.iter().map(|&size| polyominoes(size)[0]).collect();
        let mut game = Game::start(&Setup::new(&Mode::default(), 0).with_pieces(pieces).unwrap());
        for piece in 0..played {
            (0..piece % 3 * 3)
                .for_each(|_| _ = game.apply([Command::Left, Command::Right][piece % 2]));
            game.apply(Command::Drop);
        }
        Situation::of(&View::of(&game).unwrap())
    }

    #[test]
    fn a_file_is_expected_to_go_on_as_it_has_lately() {
        let sizes = [4, 4, 4, 4, 7, 7, 7, 7, 7, 5, 5, 5];
        let (mixed, moved_on) = (situation(&sizes, 4), situation(&sizes, 7));
        assert_eq!((mixed.mean_size, mixed.groups), (500, vec![(4, 0..7), (2, 85..281)]));
        assert_eq!((moved_on.mean_size, moved_on.groups), (700, vec![(5, 85..281)]));
    }

    #[test]
    fn pieces_beyond_the_preview_change_nothing() {
        assert_eq!(situation(&[4, 5, 6, 7, 7], 1), situation(&[4, 5, 6, 4, 4], 1));
    }
}
