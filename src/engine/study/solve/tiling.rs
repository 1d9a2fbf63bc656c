//! Prunes boards whose gaps the pieces could not fill even if they could pass through walls.
//!
//! Rows may clear before a piece locks, so a tile is a piece whose rows may be spread apart.

use rustc_hash::FxHashMap;

use super::{
    gaps::{Frame, Gaps},
    tree::Supply,
};
use crate::piece::Shape;

/// With more tiles, or more tries for one board, the test would cost more than it saves.
const MAX_TILES: usize = 50_000;
const MAX_TRIES: u32 = 2000;

/// For each square, the tiles that begin there, by kind.
type Tiles = Vec<Vec<(u16, Vec<Gaps>)>>;

pub(super) struct Tiling {
    /// Empty if there are too many.
    tiles: Tiles,
    known: FxHashMap<(Gaps, Supply), bool>,
}

impl Tiling {
    pub(super) fn new(frame: &Frame, shapes: &[Shape]) -> Self {
        Self { tiles: tiles_of(frame, shapes).unwrap_or_default(), known: FxHashMap::default() }
    }

    pub(super) fn len(&self) -> usize {
        self.known.len()
    }

    pub(super) fn forget(&mut self) {
        self.known.clear();
    }

    /// False only if no pieces of `supply` cover the gaps.
    pub(super) fn may_fill(&mut self, gaps: Gaps, supply: Supply) -> bool {
        self.tiles.is_empty()
            || fills(&self.tiles, &mut self.known, gaps, supply, &mut { MAX_TRIES })
    }
}

fn fills(
    tiles: &[Vec<(u16, Vec<Gaps>)>],
    known: &mut FxHashMap<(Gaps, Supply), bool>,
    gaps: Gaps,
    supply: Supply,
    tries: &mut u32,
) -> bool {
    if gaps == 0 || *tries == 0 {
        return true;
    }
    if let Some(&answer) = known.get(&(gaps, supply)) {
        return answer;
    }
    *tries -= 1;
    let answer = tiles[gaps.trailing_zeros() as usize].iter().any(|(kind, of_kind)| {
        supply.without(*kind).is_some_and(|rest| {
            let mut inside = of_kind.iter().filter(|&tile| tile & !gaps == 0);
            inside.any(|tile| fills(tiles, known, gaps ^ tile, rest, tries))
        })
    });
    known.insert((gaps, supply), answer);
    answer
}

fn tiles_of(frame: &Frame, shapes: &[Shape]) -> Option<Tiles> {
    let (mut tiles, mut count) = (vec![Vec::new(); (frame.columns * frame.lines) as usize], 0);
    for (shape, kind) in shapes.iter().zip(0..) {
        for shape in crate::sort::distinct(shape.orientations()) {
            for rows in choices_of_rows(shape.height(), frame.lines) {
                let bit = |(x, y): (i32, i32)| 1 << (x * frame.lines + rows[y as usize]);
                let leftmost: Gaps = shape.cells().map(bit).sum();
                for x in 0..=frame.columns - shape.width() {
                    let tile = leftmost << (x * frame.lines);
                    let here: &mut Vec<(u16, Vec<Gaps>)> =
                        &mut tiles[tile.trailing_zeros() as usize];
                    match here.last_mut() {
                        Some((last, of_kind)) if *last == kind => of_kind.push(tile),
                        _ => here.push((kind, vec![tile])),
                    }
                }
                count += frame.columns as usize;
                if count > MAX_TILES {
                    return None;
                }
            }
        }
    }
    Some(tiles)
}

/// Every way to pick `count` of `lines` rows, each from the lowest up.
fn choices_of_rows(count: i32, lines: i32) -> impl Iterator<Item = Vec<i32>> {
    std::iter::successors((count <= lines).then(|| Vec::from_iter(0..count)), move |rows| {
        let raised = (0..count).rfind(|&at| rows[at as usize] < lines - count + at)?;
        let (kept, from) = (&rows[..raised as usize], rows[raised as usize] + 1);
        Some(kept.iter().copied().chain(from..from + count - raised).collect())
    })
}
