//! The features of one board, by name.

use std::sync::OnceLock;

use super::{Evaluator, Feature, FeatureBatch, features::Reader};
use crate::{
    board::{Board, Placement},
    bot::{
        lanes::{self, Job, Lanes, MAX_LANES, Single},
        successors::{Batch, Child, Successors},
    },
    piece::Tetromino,
    sort,
    text::ron_file,
};

/// The last feature of a board. The search computes the later ones itself.
const LAST: Feature = Feature::SpinDoubles;

/// What our bots measure on a board, under the names that weights files use.
///
/// ```
/// use polyfall::{Board, bot::Features};
/// let board = Board::new(4, 10, 0)?.with_stack(&"##..\n#.#.".parse()?)?;
/// assert_eq!(Features::of(&board).get("holes"), Some(1.0));
/// # Ok::<(), polyfall::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Features(Vec<(Feature, f64)>);

impl Reader for Vec<(Feature, f64)> {
    fn read<L: Lanes>(&mut self, feature: Feature, amount: L) {
        self.push((feature, f64::from(amount.get(0) as i32)));
    }
}

impl Features {
    /// Measures a board.
    pub fn of(board: &Board) -> Self {
        let mut batch = Batch::<Single>::new(board.columns().len());
        batch.load_fields(std::slice::from_ref(board.field()), &[0]);
        batch.squares =
            Single::splat(board.columns().iter().map(|bits| u64::from(bits.count_ones())).sum());
        Self(measure(&batch, board))
    }

    /// Measures a placement and the board that it leaves. Returns `None` if it does not fit.
    pub fn after(board: &Board, placement: &Placement) -> Option<Self> {
        let (field, Placement { shape, x, y, .. }) = (board.field(), *placement);
        field.fits(&shape, x.into(), y.into()).then(|| {
            let children = &[Child { x: x as u8, y: y as u8, ..Child::default() }];
            let successors = Successors { parents: &[*field], shapes: &[shape], children };
            let mut batch = Batch::<Single>::new(board.columns().len());
            batch.load_children(&successors, children);
            let own = [
                (Feature::LandingHeight, batch.landing.get(0) as f64 / 2.0),
                (Feature::ErodedSquares, batch.eroded.get(0) as f64),
                (Feature::RowsRemoved, batch.rows_removed.get(0) as f64),
            ];
            Self(own.into_iter().chain(measure(&batch, board)).collect())
        })
    }

    /// Like [`Self::after`] for many placements, but much faster. `each` gets the index of each
    /// placement that fits, and its values in the order of [`Self::names`].
    pub fn after_each(board: &Board, placements: &[Placement], each: impl FnMut(usize, &[f32])) {
        let tops = placements.iter().map(|at| i32::from(at.y) + at.shape.height());
        let highest = tops.fold(board.stack_height(), i32::max).min(board.field().height());
        // One extra row is needed for the empty square above the highest column.
        lanes::run(highest + 1, Measuring { board, placements, each });
    }

    /// The names of what [`Self::after`] measures. The first three are of the placement.
    pub fn names() -> impl ExactSizeIterator<Item = &'static str> {
        let (board, bar) = (Board::empty(4, 4, 0), Tetromino::I.shape());
        let any = Placement::dropped(&board, bar, 0).and_then(|at| Self::after(&board, &at));
        any.map_or(Vec::new(), |any| any.0).into_iter().map(|(feature, _)| name(feature))
    }

    /// The value of the feature of this name.
    pub fn get(&self, name: &str) -> Option<f64> {
        self.iter().find(|(known, _)| *known == name).map(|(_, value)| value)
    }

    /// Each name with its value, always in the same order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&'static str, f64)> {
        self.0.iter().map(|&(feature, value)| (name(feature), value))
    }
}

fn name(feature: Feature) -> &'static str {
    static NAMES: [OnceLock<String>; Feature::COUNT] = [const { OnceLock::new() }; _];
    NAMES[feature as usize].get_or_init(|| ron_file::word(&feature))
}

/// An evaluator with a weight on every feature, because unweighted ones may be skipped.
fn measuring_all(board: &Board) -> Evaluator {
    Evaluator { weights: [1; _], last_measured: LAST, visible_rows: board.height() }
}

fn measure(batch: &Batch<Single>, board: &Board) -> Vec<(Feature, f64)> {
    let evaluator = measuring_all(board);
    let mut features = FeatureBatch::<Single, Vec<(Feature, f64)>>::new(&evaluator);
    features.measure(batch);
    sort::by_key(&mut features.reader, |(feature, _)| *feature);
    features.reader
}

/// Each feature's value in every lane.
struct Table([[i32; MAX_LANES]; LAST as usize + 1]);

impl Default for Table {
    fn default() -> Self {
        Self([[0; _]; _])
    }
}

impl Reader for Table {
    #[inline(always)]
    fn read<L: Lanes>(&mut self, feature: Feature, amount: L) {
        let mut values = [0; _];
        amount.weigh(1, &mut values);
        self.0[feature as usize] = values;
    }
}

struct Measuring<'a, F> {
    board: &'a Board,
    placements: &'a [Placement],
    each: F,
}

impl<F: FnMut(usize, &[f32])> Job for Measuring<'_, F> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(mut self) {
        let (evaluator, field) = (measuring_all(self.board), self.board.field());
        let mut batch = Batch::<L>::new(field.columns().len());
        let mut features = FeatureBatch::<L, Table>::new(&evaluator);
        let fits = |(_, at): &(usize, &Placement)| field.fits(&at.shape, at.x.into(), at.y.into());
        let mut left = self.placements.iter().enumerate().filter(fits).peekable();
        while let Some(&(_, first)) = left.peek() {
            let (mut shapes, mut children) =
                ([first.shape; MAX_LANES], [Child::default(); MAX_LANES]);
            let (mut positions, mut count, size) = ([0; MAX_LANES], 0, first.shape.size());
            // All pieces in a batch must have the same size.
            while count < L::COUNT
                && let Some((position, at)) = left.next_if(|(_, at)| at.shape.size() == size)
            {
                let (shape, x, y) = (count as u8, at.x as u8, at.y as u8);
                children[count] = Child { shape, x, y, ..Child::default() };
                (shapes[count], positions[count], count) = (at.shape, position, count + 1);
            }
            let (parents, children) = (std::slice::from_ref(field), &children[..count]);
            batch.load_children(&Successors { parents, shapes: &shapes, children }, children);
            features.measure(&batch);
            features.reader.read(Feature::LandingHeight, batch.landing);
            features.reader.read(Feature::ErodedSquares, batch.eroded);
            features.reader.read(Feature::RowsRemoved, batch.rows_removed);
            for (lane, &position) in positions[..count].iter().enumerate() {
                let mut values = features.reader.0.each_ref().map(|values| values[lane] as f32);
                values[Feature::LandingHeight as usize] /= 2.0;
                (self.each)(position, &values);
            }
        }
    }
}
