//! The boards that a piece can leave on the way to a perfect clear, and whether they can be filled.

use rustc_hash::FxHashMap;

use super::gaps::Frame;
use crate::{
    board::{Placement, low_bits},
    bot::Generator,
    game::Setup,
    piece::Shape,
    study::{
        level::{Level, Levels},
        ticker::{Stopped, Ticker},
        tiling::{Fills, Gaps, Supply, Tiles, Tilings},
    },
};

/// With more tiles, the test for filling would cost more than it saves.
const MAX_TILES: usize = 50_000;
const CHECKS_AT_START: usize = 200;

pub(crate) struct Moves {
    pub frame: Frame,
    pub levels: Levels,
    generator: Generator,
    shapes: Vec<Shape>,
    /// Every piece has a multiple of this many squares.
    unit: u32,
    /// `None` if there are too many.
    tiles: Option<Tiles>,
    fills: Fills,
    is_hopeless: bool,
    /// Where in `children` the boards are that a piece can leave, with or without 20G.
    known: FxHashMap<(Gaps, u8, u16, bool), (u32, u32)>,
    children: Vec<Child>,
}

#[derive(Clone, Copy)]
pub(crate) struct Child {
    pub gaps: Gaps,
    pub lines: u8,
    pub roughness: u16,
    /// The piece's quarter turns from how it is dealt, and its corner.
    place: (u8, i8, i8),
}

impl Moves {
    /// `counts` has the most pieces of each kind that can be played.
    pub(crate) fn new(setup: &Setup, frame: Frame, shapes: Vec<Shape>, counts: Vec<usize>) -> Self {
        let divides_all = |unit: &usize| shapes.iter().all(|shape| shape.size() % unit == 0);
        // Gaps move down as rows clear, so a tile may be anywhere.
        let (area, all_lines) = (&frame.area, low_bits(frame.lines));
        let everywhere = area.across(all_lines);
        let tiles = area.candidates(&shapes, everywhere, all_lines, MAX_TILES);
        let tiles =
            tiles.map(|all| Tiles::new(all.iter(), everywhere).checking_columns(area, &shapes));
        Self {
            is_hopeless: tiles
                .as_ref()
                .is_some_and(|tiles| has_no_tiling(tiles, frame.start, counts)),
            generator: Generator::new(setup.mode()),
            levels: Levels::new(setup, frame.start.count_ones(), frame.lines as u32),
            unit: (1..=Shape::MAX_SQUARES).rfind(divides_all).unwrap_or(1) as u32,
            tiles,
            fills: Fills::default(),
            frame,
            shapes,
            known: FxHashMap::default(),
            children: Vec::new(),
        }
    }

    /// The boards that a piece of this kind can leave.
    pub(crate) fn of(&mut self, gaps: Gaps, lines: u8, kind: u16, level: Level) -> &[Child] {
        let is_20g = self.levels.is_20g(level);
        let &mut (start, end) =
            self.known.entry((gaps, lines, kind, is_20g)).or_insert_with(|| {
                let (frame, first, lines) = (&self.frame, self.children.len() as u32, lines.into());
                let shape = self.shapes[usize::from(kind)];
                let orientations = shape.orientations();
                for at in self.generator.on_field(&frame.field(gaps, lines), shape, is_20g) {
                    if i32::from(at.y) + at.shape.height() > lines {
                        continue;
                    }
                    let filled = frame.squares(&at.shape, at.x.into(), at.y.into());
                    let (gaps, lines) = frame.settled(gaps ^ filled, lines);
                    if frame.parts_divide_by(gaps, self.unit) {
                        let turns = orientations.iter().position(|&turned| turned == at.shape);
                        self.children.push(Child {
                            gaps,
                            lines: lines as u8,
                            roughness: frame.roughness(gaps, lines) as u16,
                            place: (turns.unwrap_or(0) as u8, at.x, at.y),
                        });
                    }
                }
                (first, self.children.len() as u32)
            });
        &self.children[start as usize..end as usize]
    }

    /// False only if no pieces of `supply` cover the gaps.
    pub(crate) fn may_fill(&mut self, gaps: Gaps, supply: Supply) -> bool {
        !self.is_hopeless
            && self.tiles.as_ref().is_none_or(|tiles| self.fills.may_fill(tiles, gaps, supply))
    }

    /// The level after a lock that leaves `after` lines of `before`. `None` if the game ends there.
    pub(crate) fn level_after(&self, level: Level, before: u8, after: u8) -> Option<Level> {
        let cleared = |left: u8| self.frame.lines as u32 - u32::from(left);
        self.levels.after_lock(level, cleared(before), cleared(after))
    }

    pub(crate) fn placement(
        &self,
        kind: u16,
        Child { place: (turns, x, y), .. }: Child,
    ) -> Placement {
        let shape = self.shapes[usize::from(kind)].orientations()[usize::from(turns)];
        Placement { shape, x, y, visible: self.generator.mode().height() as u8, spin: None }
    }

    /// Empties a cache that has grown past `entries`. That costs time, but changes no result.
    pub(crate) fn bound_memory(&mut self, entries: usize) {
        self.fills.bound(entries);
        if self.known.len() + self.children.len() > 2 * entries {
            self.known.clear();
            self.children.clear();
        }
    }
}

/// Whether a brief search shows that the gaps have no tiling whose rows could clear in some order.
fn has_no_tiling(tiles: &Tiles, gaps: Gaps, counts: Vec<usize>) -> bool {
    let mut tilings = Tilings::new(tiles, gaps, counts, gaps.count_ones() as usize, MAX_TILES);
    let mut checks = 0..CHECKS_AT_START;
    let may_go_on = &mut || checks.next().is_some();
    tilings
        .each(&[], &mut Ticker::new(may_go_on), &mut |_, _, _, _| Err(Stopped::Cancelled))
        .is_ok()
}
