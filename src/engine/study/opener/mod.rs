//! Openers: shapes to build from given pieces. They come from `config/openers.ron` or from the
//! editor.
//!
//! A row keeps its original number, counted from the floor, even after rows below it are cleared.

use std::sync::{Arc, LazyLock};

use serde::Deserialize;

use super::{
    Diagram, Fumen, Pattern,
    orders::Orders,
    queue_tree::QueueTree,
    ticker::Ticker,
    tile::{Tile, tiles_of},
};
use crate::{
    board::{Board, Placement, Square, low_bits, set_bits},
    game::Setup,
    piece::{Shape, Tetromino},
    position::Position,
    random::Random,
    rules::Mode,
    sort,
    text::{
        Error,
        ron_file::{self, FieldError},
    },
};

const BAG: usize = 7;
const MAX_PIECES: usize = 4 * BAG;
/// How many queues are tried before the pieces are dealt in an order that is known to work.
const SHUFFLES: usize = 100;
/// The most tilings that are tried for one picture.
const MAX_TRIES: usize = 3000;
/// How often the search for an order may ask to go on.
const MAX_CHECKS: usize = 24;

/// A shape to build from the first pieces of a game.
#[derive(Clone, Debug, PartialEq)]
pub struct Opener {
    /// The name shown on screen.
    pub name: String,
    mode: Mode,
    start: Board,
    /// In an order in which they can be placed.
    targets: Vec<Tile>,
    /// Whether its outlines show one bag at a time.
    by_bag: bool,
}

/// Progress through an opener: a bit for each placed target, and for each cleared row.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Build {
    placed: u64,
    cleared: u64,
}

#[derive(Deserialize)]
struct OpenersFile {
    openers: Vec<(String, Vec<String>)>,
}

impl Opener {
    /// The openers that come with Polyfall.
    pub fn built_in() -> &'static [Self] {
        static OPENERS: LazyLock<Vec<Opener>> = LazyLock::new(|| {
            let mode = Diagram::usual_mode();
            let read = |(name, rows): (String, Vec<String>)| {
                let picture = mode.empty_board().with_stack(&rows.join("\n").parse()?)?;
                Ok(Opener { name, ..Opener::of_picture(&picture, &mode)? })
            };
            let check = |file: OpenersFile| {
                let openers = file.openers.into_iter().map(read).collect::<Result<_, Error>>();
                openers.map_err(|error| FieldError::at("openers", error))
            };
            ron_file::read(include_str!("../../../../config/openers.ron"), 1, check)
                .expect("the openers are tested")
        });
        &OPENERS
    }

    /// Makes an opener from a board. Garbage is there from the start, and each colour is built from
    /// its tetromino.
    ///
    /// # Errors
    /// If the picture cannot be built.
    pub fn of_picture(picture: &Board, mode: &Mode) -> Result<Self, Error> {
        let (mut start, mut targets, floor) = (picture.clone(), Vec::new(), picture.height() - 1);
        for kind in Tetromino::ALL {
            let all =
                (0..picture.width()).flat_map(|x| (0..picture.stack_height()).map(move |y| (x, y)));
            let colour =
                |&(x, y): &(i32, i32)| picture.square(x, floor - y).and_then(Square::colour);
            let cells = Vec::from_iter(all.filter(|at| colour(at) == Some(kind as usize)));
            cells.iter().for_each(|&(x, y)| _ = start.set_square(x, floor - y, None));
            let cause = || {
                Error::new(format!(
                    "the squares coloured as {} are not whole pieces",
                    kind.letter()
                ))
            };
            targets.extend(
                tiled(&cells, mode.dealing(kind.shape()), &mut { MAX_TRIES }).ok_or_else(cause)?,
            );
        }
        let full_rows = picture.clone().remove_full_rows();
        let is_spin = |tile: &Tile| tile.shape.letter() == Some('T') && tile.rows & full_rows != 0;
        let mut spins_last =
            Vec::from_iter(targets.iter().map(|at| Tile { waits: is_spin(at), ..*at }));
        sort::by_key(&mut spins_last, |target| target.waits);
        Self::new(mode, start.clone(), spins_last).or_else(|_| Self::new(mode, start, targets))
    }

    /// Makes an opener from the pieces that lock from page `first` on, until something else changes
    /// the field.
    ///
    /// # Errors
    /// If those pieces cannot be built.
    pub fn of_pages(fumen: &Fumen, first: usize, mode: &Mode) -> Result<Self, Error> {
        let start = fumen.pages()[first].board(mode)?;
        let (mut board, mut build, mut targets) = (start.clone(), Build::default(), Vec::new());
        for page in fumen.pages()[first..].iter().filter(|page| page.locks()) {
            let Some(placement) = page.placement(mode) else { continue };
            if page.board(mode)?.columns() != board.columns() || targets.len() == MAX_PIECES {
                break;
            }
            let tile = Tile::of(&placement, build.cleared);
            let Some((tile, removed)) = tile.zip(place(&mut board, &placement)) else { break };
            let target = Tile { waits: removed != 0 && tile.shape.letter() == Some('T'), ..tile };
            build = build.after(targets.len(), removed);
            targets.push(target);
        }
        Self::new(mode, start, targets)
    }

    /// The outlines of a diagram's solution, whose pieces may be placed in any order.
    pub fn of_solution(diagram: &Diagram) -> Self {
        let mut start = diagram.position.board().clone();
        start.remove_full_rows();
        let targets = tiles_of(start.field(), &diagram.solution);
        Self { name: String::new(), mode: diagram.mode().clone(), start, targets, by_bag: false }
    }

    fn new(mode: &Mode, start: Board, targets: Vec<Tile>) -> Result<Self, Error> {
        if !(1..=MAX_PIECES).contains(&targets.len()) {
            return Err(Error::new(format!(
                "a shape to build has 1 to {MAX_PIECES} coloured pieces"
            )));
        }
        let mut opener =
            Self { name: String::new(), mode: mode.clone(), start, targets, by_bag: true };
        let order =
            opener.order(None).ok_or(Error::new("no order of its pieces builds this shape"))?;
        opener.targets = order.into_iter().map(|at| opener.targets[at]).collect();
        Ok(opener)
    }

    /// A game in which the opener can be built, with its pieces shuffled bag by bag.
    ///
    /// # Errors
    /// If the mode cannot play its pieces.
    pub fn setup(&self, seed: u64) -> Result<Setup, Error> {
        let mut in_order = Vec::from_iter(self.pieces());
        let last_bag = in_order.split_off(in_order.len() / BAG * BAG);
        let others = Tetromino::ALL.map(|kind| self.mode.dealing(kind.shape()));
        let others =
            others.into_iter().filter(|piece| !last_bag.is_empty() && !last_bag.contains(piece));
        in_order.extend(last_bag.iter().copied().chain(others).take(BAG));
        let mut random = Random::new(seed);
        let shuffled = std::iter::repeat_with(|| {
            let bags = in_order.chunks(BAG).flat_map(|bag| {
                let mut left = bag.to_vec();
                Vec::from_iter(bag.iter().map(|_| random.take(&mut left)))
            });
            Vec::from_iter(bags)
        });
        let found = shuffled.take(SHUFFLES).find(|queue| self.order(Some(queue)).is_some());
        let position = Position::new(self.start.clone()).with_queue(found.unwrap_or(in_order));
        Setup::new(&self.mode, seed).with_position(position)?.with_pieces([].into_iter().collect())
    }

    fn pieces(&self) -> impl Iterator<Item = Shape> {
        self.targets.iter().map(|target| self.mode.dealing(target.shape.flat()))
    }

    /// The finished shape, with no row cleared.
    pub fn picture(&self) -> Board {
        let (mut board, floor) = (self.start.clone(), self.mode.height() - 1);
        for target in &self.targets {
            let square = Some(Square::new(Some(target.shape.colour())));
            target.cells().for_each(|(x, y)| _ = board.set_square(x, floor - y, square));
        }
        board
    }

    /// The targets of the current bag, each with its colour, its current squares, and whether it
    /// may be placed now.
    pub fn outlines(&self, build: Build) -> impl Iterator<Item = (usize, Vec<(i32, i32)>, bool)> {
        let floor = self.mode.height() - 1;
        self.open_targets(build)
            .take_while(move |&(at, _)| !self.by_bag || at / BAG <= build.bag())
            .map(move |(at, target)| {
                let squares = target.cells().map(|(x, y)| (x, floor - build.row_now(y)));
                (
                    target.shape.colour(),
                    squares.collect(),
                    self.due_targets(build).any(|(due, _)| due == at)
                        && self.placement(build, target).is_some(),
                )
            })
    }

    /// The progress after a piece locks, or `None` if it is not on a target.
    pub fn after(&self, build: Build, lock: &crate::Lock) -> Option<Build> {
        let (placement, removed) = (&lock.placement, lock.removed);
        let is_it = |(_, target): &(usize, &Tile)| {
            self.placement(build, target).is_some_and(|wanted| wanted.covers_same(placement))
        };
        self.due_targets(build).find(is_it).map(|(at, _)| build.after(at, removed))
    }

    /// Whether every target has been placed.
    pub fn is_finished(&self, build: Build) -> bool {
        self.open_targets(build).next().is_none()
    }

    fn open_targets(&self, build: Build) -> impl Iterator<Item = (usize, &Tile)> {
        self.targets.iter().enumerate().filter(move |(at, _)| build.placed >> at & 1 == 0)
    }

    fn due_targets(&self, build: Build) -> impl Iterator<Item = (usize, &Tile)> {
        let first = build.placed.trailing_ones() as usize;
        self.open_targets(build).filter(move |(at, target)| !target.waits || *at == first)
    }

    /// Returns `None` while an uncleared row still splits the target.
    fn placement(&self, build: Build, target: &Tile) -> Option<Placement> {
        target.placement(build.cleared, self.mode.height())
    }

    /// An order in which the targets can be placed. With a `queue`, it must be playable using the
    /// hold.
    fn order(&self, queue: Option<&[Shape]>) -> Option<Vec<usize>> {
        let pieces = queue.map_or_else(|| self.pieces().collect(), <[_]>::to_vec);
        let tree = QueueTree::new(&Pattern::of(pieces, &self.mode).ok()?, &self.mode).ok()?;
        let position = Position::new(self.start.clone());
        let mut orders = Orders::new(&Setup::new(&self.mode, 0), &position, Arc::new(tree));
        orders.load_tiles(self.start.field(), &self.targets);
        let mut checks = 0..MAX_CHECKS;
        let may_go_on = &mut || checks.next().is_some();
        match queue {
            Some(_) => orders.order_for_only_queue(&mut Ticker::new(may_go_on)),
            None => orders.any_order(&mut Ticker::new(may_go_on)).ok()?,
        }
    }
}

impl Build {
    fn after(self, target: usize, removed: u64) -> Self {
        let removed: u64 = set_bits(removed).map(|y| 1 << self.first_row_of(y)).sum();
        Self { placed: self.placed | 1 << target, cleared: self.cleared | removed }
    }

    /// The bag that is being built, counted from 0. The hold may reach one piece into the next.
    fn bag(self) -> usize {
        (self.placed.count_ones() as usize + 1) / BAG
    }

    fn row_now(self, first_row: i32) -> i32 {
        first_row - (self.cleared & low_bits(first_row)).count_ones() as i32
    }

    fn first_row_of(self, row_now: i32) -> i32 {
        set_bits(!self.cleared).nth(row_now as usize).unwrap_or(63)
    }
}

/// Places a piece and returns the removed rows, or `None` if it does not fit.
fn place(board: &mut Board, placement: &Placement) -> Option<u64> {
    board.field().fits(&placement.shape, placement.x.into(), placement.y.into()).then(|| {
        board.fix(placement, placement.shape.colour());
        board.remove_full_rows()
    })
}

/// Splits the sorted `cells` into copies of one piece.
fn tiled(cells: &[(i32, i32)], piece: Shape, tries: &mut usize) -> Option<Vec<Tile>> {
    let Some(&(x, y)) = cells.first() else { return Some(Vec::new()) };
    *tries = tries.checked_sub(1)?;
    piece.orientations().into_iter().find_map(|shape| {
        let lowest = shape.cells().next()?.1;
        let covered = Vec::from_iter(shape.cells().map(|(dx, dy)| (x + dx, y + dy - lowest)));
        let rest = Vec::from_iter(cells.iter().copied().filter(|cell| !covered.contains(cell)));
        let mut targets =
            (rest.len() + covered.len() == cells.len()).then(|| tiled(&rest, piece, tries))??;
        targets.push(Tile::new(shape, x, low_bits(shape.height()) << (y - lowest)));
        Some(targets)
    })
}

#[cfg(test)]
mod tests;
