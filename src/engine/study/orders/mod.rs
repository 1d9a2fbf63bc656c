//! The orders in which a set of tiles can be built, and the queues that allow one of them.

mod served;

use std::sync::Arc;

use rustc_hash::FxHashMap;
use served::{Served, State};

use super::{
    hold::{Hold, kind_in},
    level::Levels,
    queue_tree::QueueTree,
    solve::most_entries,
    ticker::{Stopped, Ticker},
    tile::{Part, Tile},
};
use crate::{
    board::{Field, Placement, low_bits, set_bits},
    bot::Generator,
    game::Setup,
    piece::Shape,
    position::Position,
};

/// A set of placed tiles has a bit for each.
pub(crate) struct Orders {
    generator: Generator,
    levels: Levels,
    queues: Arc<QueueTree>,
    hold: Hold,
    /// The pattern's pieces, and then any others.
    shapes: Vec<Shape>,
    /// Its full rows are gone before the first piece.
    start: Field,
    tiles: Vec<Part>,
    all: u64,
    /// Whether a tile can be placed after some others. Tilings of one board share most answers.
    ready: FxHashMap<Move, bool>,
    most_entries: usize,
    /// Whether the rest can follow these tiles in some order, whatever the queue.
    can_finish: FxHashMap<u64, bool>,
    known: FxHashMap<State, Served>,
    /// The bits of each `Served::Some`.
    words: Vec<u64>,
    /// Stacks that the recursion shares, so that it need not allocate.
    branches: Vec<(Option<usize>, State)>,
    parts: Vec<(usize, usize, Served)>,
}

#[derive(PartialEq, Eq, Hash)]
struct Move {
    /// The squares that are filled already, and the tile's. As halves they need no padding.
    squares: [u64; 4],
    kind: u16,
    spins: bool,
    is_20g: bool,
}

impl Orders {
    /// Only the hold of `position` is used.
    pub(crate) fn new(setup: &Setup, position: &Position, queues: Arc<QueueTree>) -> Self {
        let mut shapes = queues.shapes.clone();
        Self {
            generator: Generator::new(setup.mode()),
            levels: Levels::new(setup, 0, 0),
            hold: Hold::new(setup.mode(), position, &mut shapes),
            queues,
            shapes,
            start: *position.board().field(),
            tiles: Vec::new(),
            all: 0,
            ready: FxHashMap::default(),
            most_entries: most_entries(1) / 8,
            can_finish: FxHashMap::default(),
            known: FxHashMap::default(),
            words: Vec::new(),
            branches: Vec::new(),
            parts: Vec::new(),
        }
    }

    /// Allows for the level to rise in solutions of up to so many pieces and lines.
    pub(crate) fn with_levels(self, setup: &Setup, pieces: usize, lines: u32) -> Self {
        Self { levels: Levels::new(setup, pieces as u32, lines), ..self }
    }

    /// Leaves memory for this many threads in all.
    pub(crate) fn among(self, threads: usize) -> Self {
        Self { most_entries: most_entries(threads) / 8, ..self }
    }

    /// The kind of a piece in any orientation.
    pub(crate) fn kind_of(&mut self, shape: Shape) -> u16 {
        let orientations = shape.orientations();
        let known = self.shapes.iter().find(|known| orientations.contains(known)).copied();
        let dealt = known.unwrap_or_else(|| self.generator.mode().dealing(shape.flat()));
        kind_in(&mut self.shapes, dealt)
    }

    /// Begins on another set, of 1 to [`Tile::MOST`] tiles. The bits of their squares must mean the
    /// same as in the last set, unless the start differs.
    pub(crate) fn load(&mut self, start: &Field, tiles: impl Iterator<Item = Part>) {
        if self.start.columns() != start.columns() || self.ready.len() > self.most_entries {
            self.start = *start;
            self.ready.clear();
        }
        self.tiles.clear();
        self.tiles.extend(tiles);
        self.all = u64::MAX >> (Tile::MOST - self.tiles.len());
        self.can_finish.clear();
        self.known.clear();
        self.words.clear();
        self.branches.clear();
        self.parts.clear();
    }

    /// Like [`Self::load`], for tiles that share nothing with the last set.
    pub(crate) fn load_tiles(&mut self, start: &Field, tiles: &[Tile]) {
        let part = |(&tile, index): (&Tile, u32)| Part {
            tile,
            kind: self.kind_of(tile.shape),
            squares: 1 << index,
        };
        let parts = Vec::from_iter(tiles.iter().zip(0..).map(part));
        self.ready.clear();
        self.load(start, parts.into_iter());
    }

    pub(crate) fn kinds(&self) -> impl Iterator<Item = u16> {
        self.tiles.iter().map(|part| part.kind)
    }

    /// A quick test, before any tiles are loaded, of whether the last could spin into its place.
    pub(crate) fn may_spin_into(&mut self, field: &Field, Part { tile, kind, .. }: Part) -> bool {
        let (shape, is_20g) = (self.shapes[usize::from(kind)], self.is_20g_at_first());
        let at = tile.placement(0, self.generator.mode().height());
        !self.levels.is_steady()
            || at.is_some_and(|at| self.generator.spin_at(field, shape, &at, is_20g).is_some())
    }

    fn is_20g_at_first(&self) -> bool {
        self.levels.is_20g(self.levels.first(false))
    }

    /// An order that some queue could build, with the earliest tiles first.
    pub(crate) fn any_order(&mut self, ticker: &mut Ticker) -> Result<Option<Vec<usize>>, Stopped> {
        let (mut order, mut placed) = (Vec::new(), 0);
        while placed != self.all {
            let Some(tile) = self.next_to_finish(placed, ticker)? else { return Ok(None) };
            order.push(tile);
            placed |= 1 << tile;
        }
        Ok(Some(order))
    }

    /// An order that only clears each row before a piece needs it gone. It may not be playable.
    pub(crate) fn order_of_clears(&self) -> Vec<usize> {
        let mut placed = 0;
        Vec::from_iter(std::iter::from_fn(|| {
            let cleared = self.field(placed).1;
            let mut left = set_bits(self.all & !placed).map(|tile| tile as usize);
            left.find(|&tile| self.tiles[tile].tile.skipped() & !cleared == 0)
                .inspect(|tile| placed |= 1 << tile)
        }))
    }

    /// Where each tile goes in this order.
    pub(crate) fn placements(&mut self, order: &[usize]) -> Vec<Placement> {
        let (mut placed, is_20g) = (0, self.is_20g_at_first());
        let place = |&index: &usize| {
            let ((field, cleared), Part { tile, kind, .. }) =
                (self.field(placed), self.tiles[index]);
            placed |= 1 << index;
            let at = tile.placement(cleared, self.generator.mode().height())?;
            let shape = self.shapes[usize::from(kind)];
            let spun = tile.spins.then(|| self.generator.spin_at(&field, shape, &at, is_20g));
            Some(Placement { spin: spun.flatten(), ..at })
        };
        order.iter().filter_map(place).collect()
    }

    /// The board after these tiles, and the rows that it has lost.
    fn field(&self, placed: u64) -> (Field, u64) {
        let mut field = self.start;
        set_bits(placed).for_each(|tile| self.tiles[tile as usize].tile.fill(&mut field));
        let cleared = field.full_rows();
        field.remove_rows(cleared);
        (field, cleared)
    }

    /// Whether a tile can be the next.
    fn is_ready(&mut self, placed: u64, index: i32, is_20g: bool) -> bool {
        let Part { tile, kind, squares } = self.tiles[index as usize];
        if tile.waits && low_bits(index) & !placed != 0 {
            return false;
        }
        let filled =
            set_bits(placed).fold(0, |all, other| all | self.tiles[other as usize].squares);
        let squares = [filled, filled >> 64, squares, squares >> 64].map(|half| half as u64);
        let key = Move { squares, kind, spins: tile.spins, is_20g };
        if let Some(&is_ready) = self.ready.get(&key) {
            return is_ready;
        }
        let ((field, cleared), shape) = (self.field(placed), self.shapes[usize::from(kind)]);
        let at = tile.placement(cleared, self.generator.mode().height());
        let is_ready = at.is_some_and(|at| match tile.spins {
            true => self.generator.spin_at(&field, shape, &at, is_20g).is_some(),
            false => self.generator.reaches(&field, shape, &at, is_20g),
        });
        self.ready.insert(key, is_ready);
        is_ready
    }

    /// The first tile after which the rest can follow, under the gravity of the first level.
    fn next_to_finish(
        &mut self,
        placed: u64,
        ticker: &mut Ticker,
    ) -> Result<Option<usize>, Stopped> {
        for tile in set_bits(self.all & !placed) {
            if self.is_ready(placed, tile, self.is_20g_at_first())
                && self.can_finish(placed | 1 << tile, ticker)?
            {
                return Ok(Some(tile as usize));
            }
        }
        Ok(None)
    }

    fn can_finish(&mut self, placed: u64, ticker: &mut Ticker) -> Result<bool, Stopped> {
        match self.can_finish.get(&placed) {
            _ if placed == self.all => Ok(true),
            Some(&answer) => Ok(answer),
            None => {
                self.check_memory(ticker)?;
                let answer = self.next_to_finish(placed, ticker)?.is_some();
                self.can_finish.insert(placed, answer);
                Ok(answer)
            }
        }
    }

    fn check_memory(&self, ticker: &mut Ticker) -> Result<(), Stopped> {
        let entries = self.known.len() + self.ready.len() + self.words.len() / 8;
        if entries > 8 * self.most_entries { Err(Stopped::OverLimit) } else { ticker.tick() }
    }
}
