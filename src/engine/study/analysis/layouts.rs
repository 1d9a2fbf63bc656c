//! Reads setups from a diagram's pages.

use super::problem::{too_many_pieces, too_many_places};
use crate::{
    board::{Board, Field, Placement},
    piece::Shape,
    study::{
        Diagram,
        pages::PageView,
        ticker::{Stopped, Ticker},
        tile::Tile,
        tiling::{Area, Candidate, Tiles, Tilings},
    },
    text::Error,
};

const MAX_TILES: usize = 100_000;
/// The most ways in which one picture may split into pieces.
const MAX_TILINGS: usize = 1000;

/// A setup: a board, and pieces to put on it.
pub(super) struct Layout {
    pub start: Field,
    /// Neighbouring pieces of one colour may split in several ways, and any of them will do.
    pub tilings: Vec<Vec<Tile>>,
}

impl Layout {
    pub(super) fn mirrored(&self) -> Self {
        let mut start = self.start;
        start.columns_mut().reverse();
        let mirrored =
            |tiles: &Vec<Tile>| tiles.iter().map(|tile| tile.mirrored(start.width())).collect();
        Self { start, tilings: self.tilings.iter().map(mirrored).collect() }
    }
}

/// If any page has a piece that locks, each run of such pages is a setup. Otherwise each page is
/// one, whose coloured squares are made of `shapes`.
pub(super) fn of(diagram: &Diagram, shapes: &[Shape]) -> Result<Vec<Layout>, Error> {
    let pages = diagram.page_views()?;
    let locking = pages.iter().filter(|page| page.locks);
    let moves = Vec::from_iter(locking.filter_map(|page| Some((page.board.field(), page.piece?))));
    if !moves.is_empty() {
        return of_moves(&moves);
    }
    let read = |(page, number): (&PageView, usize)| {
        of_picture(&page.board, shapes).map_err(|error| match pages.len() {
            1 => error,
            _ => error.kind().because(format!("page {number}: {}", error.cause())),
        })
    };
    pages.iter().zip(1..).map(read).collect()
}

/// A new setup begins wherever a board is not what the piece before has left.
fn of_moves(moves: &[(&Field, Placement)]) -> Result<Vec<Layout>, Error> {
    let (mut layouts, mut whole) = (Vec::<Layout>::new(), *moves[0].0);
    for &(field, placement) in moves {
        let (mut left, mut cleared) = (whole, whole.full_rows());
        left.remove_rows(cleared);
        if layouts.is_empty() || left != *field {
            layouts.push(Layout { start: *field, tilings: vec![Vec::new()] });
            (whole, cleared) = (*field, 0);
        }
        if !field.fits(&placement.shape, placement.x.into(), placement.y.into()) {
            return Err(Error::new("a piece of the setup overlaps the board"));
        }
        let tiles = layouts.last_mut().map(|layout| &mut layout.tilings[0]);
        let tiles = tiles.filter(|tiles| tiles.len() < Tile::MOST).ok_or_else(too_many_pieces)?;
        let tile = Tile::of(&placement, cleared).ok_or_else(too_many_pieces)?;
        tile.fill(&mut whole);
        tiles.push(tile);
    }
    Ok(layouts)
}

/// Grey squares are there from the start.
fn of_picture(picture: &Board, shapes: &[Shape]) -> Result<Layout, Error> {
    let (mut start, all) = (*picture.field(), picture.columns_coloured(None));
    if all.iter().all(|&column| column == 0) {
        return Err(Error::new(
            "there is no setup: draw its pieces in their colours, or give each a page",
        ));
    }
    start.columns_mut().iter_mut().zip(&all).for_each(|(column, all)| *column &= !all);
    let area = Area::around(&all, start.full_rows())?;
    let (open, clearable) = (area.pack(&all), area.lines_of(picture.field().full_rows()));
    let mut candidates = Vec::new();
    for (shape, kind) in shapes.iter().zip(0..) {
        let own = area.pack(&picture.columns_coloured(Some(shape.colour())));
        let found =
            area.candidates(&[*shape], own, clearable, MAX_TILES).ok_or_else(too_many_places)?;
        candidates.extend(found.into_iter().map(|found| Candidate { kind, ..found }));
        if candidates.len() > MAX_TILES {
            return Err(too_many_places());
        }
    }
    let (tiles, mut tilings) = (Tiles::new(candidates.iter(), open), Vec::new());
    let mut search =
        Tilings::new(&tiles, open, vec![Tile::MOST; shapes.len()], Tile::MOST, MAX_TILES);
    let mut checks = 0..MAX_TILINGS;
    let searched = search.each(
        &[],
        &mut Ticker::new(&mut || checks.next().is_some()),
        &mut |tiling, _, _, _| {
            tilings.push(tiling.iter().map(|&index| tiles.all[index].tile).collect());
            if tilings.len() > MAX_TILINGS { Err(Stopped::OverLimit) } else { Ok(()) }
        },
    );
    match searched {
        Err(_) => Err(Error::new(
            "the coloured squares split into pieces in too many ways; give each piece a page",
        )),
        Ok(()) if tilings.is_empty() => {
            Err(Error::new("the coloured squares are not whole pieces"))
        }
        Ok(()) => Ok(Layout { start, tilings }),
    }
}
