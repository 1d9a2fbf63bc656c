//! All the ways to fill some squares: perfect clears, and setups. Each tiling of the squares is a
//! solution if some queue can build it.

use std::sync::Arc;

use super::{
    Failure,
    problem::{Problem, by_queues, too_many_places},
    run::{Run, Shared},
};
use crate::{
    board::{Field, low_bits},
    piece::Tetromino,
    study::{
        Pattern,
        orders::Orders,
        solve::most_entries,
        ticker::{Stopped, Ticker},
        tiling::{Area, Candidate, Gaps, Supply, Tiles, Tilings},
    },
    text::Error,
};

const MAX_TILES: usize = 500_000;
/// The search is split into at least this many parts, for the threads and for the progress bar.
const PARTS: usize = 400;
/// With more different pieces, only the saves of the one to keep are counted.
const MOST_SAVES: usize = 16;

struct Filling<'a> {
    problem: &'a Problem,
    shared: &'a Shared,
    start: Arc<Field>,
    area: Area,
    open: Gaps,
    tiles: Tiles,
    /// The tiles that cover only squares that may stay empty.
    extra: Vec<Candidate>,
    most_pieces: usize,
    /// Whether extra tiles make up `most_pieces`.
    uses_all: bool,
    allows_holes: bool,
}

pub(super) fn solutions(
    problem: &Problem,
    lines: u32,
    keep: Option<&str>,
    run: &mut Run,
) -> Result<(), Failure> {
    let squares = problem.frame(lines)?.start.count_ones();
    let keep = keep.map(|name| kind_named(problem, name)).transpose()?;
    let mut findings = run.shared.findings();
    (findings.lines, findings.keep) = (Some(lines), keep);
    for (&shape, kind) in problem.shapes.iter().zip(0..) {
        if problem.shapes.len() <= MOST_SAVES || keep == Some(kind) {
            findings.count_saves_of(kind, shape);
        }
    }
    drop(findings);
    let gaps =
        Vec::from_iter(problem.start.columns().iter().map(|at| !at & low_bits(lines as i32)));
    let filling = Filling::new(problem, run.shared, Arc::clone(&problem.start), &gaps, &gaps)?;
    let tiles = filling.tiles.checking_columns(&filling.area, &problem.shapes);
    Filling { tiles, most_pieces: problem.pieces_within(squares)?, ..filling }.search(run)
}

fn kind_named(problem: &Problem, name: &str) -> Result<u16, Error> {
    let mode = problem.diagram.mode();
    let piece = Pattern::piece(name, mode).ok().flatten();
    let piece = piece.ok_or_else(|| Error::new("name one piece to keep, such as T"))?;
    let kind = problem.shapes.iter().position(|&shape| shape == piece).map(|kind| kind as u16);
    kind.ok_or_else(|| {
        Error::new(format!("the pattern has no {} to keep", Pattern::name_of(piece, mode)))
    })
}

pub(super) fn setups(
    problem: &Problem,
    pieces: Option<usize>,
    allows_holes: bool,
    run: &mut Run,
) -> Result<(), Failure> {
    let (board, mut start) = (problem.diagram.position.board(), *problem.start);
    let marked = |kind: Tetromino| board.columns_coloured(Some(kind as usize));
    let must = marked(Tetromino::I);
    let open = Vec::from_iter(must.iter().zip(marked(Tetromino::O)).map(|(must, may)| must | may));
    start.columns_mut().iter_mut().zip(&open).for_each(|(column, open)| *column &= !open);
    let to_fill = must.iter().map(|column| column.count_ones() as usize).sum::<usize>();
    if to_fill == 0 {
        return Err(Error::new("no square is marked to be filled; colour those as I").into());
    }
    let least = to_fill.div_ceil(problem.sizes().1);
    if let Some(pieces) = pieces.filter(|&pieces| pieces < least) {
        return Err(
            Error::new(format!("the marked squares take {least} pieces, not {pieces}")).into()
        );
    }
    problem.check_supply("the setup", pieces.unwrap_or(least))?;
    let filling = Filling::new(problem, run.shared, Arc::new(start), &open, &must)?;
    let fitting = problem.pieces_within(filling.open.count_ones())?;
    if let Some(pieces) = pieces.filter(|&pieces| pieces > fitting) {
        return Err(
            Error::new(format!("the marked squares hold {fitting} pieces, not {pieces}")).into()
        );
    }
    let most_pieces = pieces.unwrap_or(fitting);
    Filling { most_pieces, uses_all: pieces.is_some(), allows_holes, ..filling }.search(run)
}

impl<'a> Filling<'a> {
    /// Pieces stay within the squares `open`, and cover those of `must`. Both are columns.
    fn new(
        problem: &'a Problem,
        shared: &'a Shared,
        start: Arc<Field>,
        open: &[u64],
        must: &[u64],
    ) -> Result<Self, Error> {
        let area = Area::around(open, start.full_rows())?;
        let columns = start.columns().iter().zip(open);
        let clearable = columns.fold(u64::MAX, |rows, (filled, open)| rows & (filled | open));
        let (open, must) = (area.pack(open), area.pack(must));
        let all = area.candidates(&problem.shapes, open, area.lines_of(clearable), MAX_TILES);
        let mut extra = all.ok_or_else(too_many_places)?;
        let tiles = Tiles::new(extra.iter(), must);
        extra.retain(|candidate| candidate.squares & must == 0);
        extra.shrink_to_fit();
        let (most_pieces, uses_all, allows_holes) = (0, false, true);
        Ok(Self {
            problem,
            shared,
            start,
            area,
            open,
            tiles,
            extra,
            most_pieces,
            uses_all,
            allows_holes,
        })
    }

    fn search(&self, run: &mut Run) -> Result<(), Failure> {
        let (problem, entries) = (self.problem, most_entries(run.threads));
        let tilings =
            || Tilings::new(&self.tiles, self.open, problem.counts(), self.most_pieces, entries);
        let orders = || problem.orders(self.most_pieces, self.area.lines as u32, run.threads);
        let mut workers = run.workers(PARTS, || (tilings(), orders(), Vec::new()));
        let starts = run.alone(|ticker| workers[0].0.starts(PARTS, ticker))?;
        run.each(&mut workers, (starts.len(), 1.0), &|(tilings, orders, chosen), part, ticker| {
            tilings.each(&starts[part], ticker, &mut |tiling, gaps, supply, ticker| {
                chosen.clear();
                chosen.extend(tiling.iter().map(|&index| &self.tiles.all[index]));
                self.complete(chosen, (gaps, supply, &self.extra), orders, ticker)
            })
        })?;
        self.shared.findings().is_listed = true;
        Ok(())
    }

    /// Adds extra tiles in every way, if the number of pieces is set.
    fn complete<'c>(
        &self,
        chosen: &mut Vec<&'c Candidate>,
        (gaps, supply, extra): (Gaps, Supply, &'c [Candidate]),
        orders: &mut Orders,
        ticker: &mut Ticker,
    ) -> Result<(), Stopped> {
        if !self.uses_all || chosen.len() == self.most_pieces {
            return self.try_to_build(chosen, orders, ticker);
        }
        ticker.tick()?;
        for (index, candidate) in extra.iter().enumerate() {
            if let Some(rest) =
                supply.without(candidate.kind).filter(|_| candidate.squares & !gaps == 0)
            {
                chosen.push(candidate);
                self.complete(
                    chosen,
                    (gaps ^ candidate.squares, rest, &extra[index + 1..]),
                    orders,
                    ticker,
                )?;
                chosen.pop();
            }
        }
        Ok(())
    }

    fn try_to_build(
        &self,
        chosen: &[&Candidate],
        orders: &mut Orders,
        ticker: &mut Ticker,
    ) -> Result<(), Stopped> {
        if !self.allows_holes && self.has_holes(chosen) {
            return Ok(());
        }
        orders.load(&self.start, chosen.iter().map(|candidate| candidate.part()));
        let Some(mut served) = orders.served(ticker)? else { return Ok(()) };
        self.shared.findings().serve(&mut served, &Vec::from_iter(orders.kinds()));
        if served.count() == 0 {
            return Ok(());
        }
        let mut solution = self.problem.built_by(orders, &served, ticker)?;
        solution.start = Arc::clone(&self.start);
        self.shared.findings().add(by_queues(&solution), solution, served)?;
        ticker.check()
    }

    fn has_holes(&self, chosen: &[&Candidate]) -> bool {
        let mut field = *self.start;
        chosen.iter().for_each(|candidate| candidate.tile.fill(&mut field));
        field.remove_rows(field.full_rows());
        field.columns().iter().any(|column| column & (column + 1) != 0)
    }
}
