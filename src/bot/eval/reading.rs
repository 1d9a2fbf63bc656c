//! The features of one board, by name.

use std::sync::OnceLock;

use super::{Evaluator, Feature, FeatureBatch, features::Reader};
use crate::{
    board::{Board, Placement},
    bot::{
        lanes::{Lanes, Single},
        successors::{Batch, Child, Successors},
    },
    text::ron_file,
};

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
    /// Those of a board as it stands.
    pub fn of(board: &Board) -> Self {
        let mut batch = Batch::<Single>::new(board.columns().len());
        batch.load_fields(std::slice::from_ref(board.field()), &[0]);
        batch.squares =
            Single::splat(board.columns().iter().map(|bits| u64::from(bits.count_ones())).sum());
        Self(measure(&batch, board))
    }

    /// Those of a placement, and of the board that it leaves. `None` if it does not fit.
    #[doc(alias = "afterstate")]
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

    /// The value of the feature of this name.
    pub fn get(&self, name: &str) -> Option<f64> {
        self.iter().find(|(known, _)| *known == name).map(|(_, value)| value)
    }

    /// Each name with its value, always in the same order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&'static str, f64)> {
        static NAMES: [OnceLock<String>; Feature::COUNT] = [const { OnceLock::new() }; _];
        self.0.iter().map(|&(feature, value)| {
            (NAMES[feature as usize].get_or_init(|| ron_file::word(&feature)).as_str(), value)
        })
    }
}

fn measure(batch: &Batch<Single>, board: &Board) -> Vec<(Feature, f64)> {
    // A feature without a weight may go unmeasured.
    let evaluator = Evaluator {
        weights: [1; _],
        last_measured: Feature::SpinDoubles,
        visible_rows: board.height(),
    };
    let mut features = FeatureBatch::<Single, Vec<(Feature, f64)>>::new(&evaluator);
    features.measure(batch);
    features.reader.sort_by_key(|(feature, _)| *feature);
    features.reader
}
