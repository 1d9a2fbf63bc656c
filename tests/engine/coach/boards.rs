//! What a move does, worked out square by square and without the review's code.

use polyfall::{
    Board, Command, Ending, Game, Lock, Placement, Shape,
    bot::{Choice, Generator},
};

pub type Square = (i32, i32);

/// A move, as ordinary commands play it.
pub struct After {
    pub placement: Placement,
    pub lock: Lock,
    /// After any clear, but without the garbage that then rose.
    pub board: Board,
    /// The squares that were open and are now under the stack, on the board before the move.
    pub covered: Vec<Square>,
    pub dug: u32,
    pub next: Option<Shape>,
    pub tops_out: bool,
}

impl After {
    pub fn of(game: &Game, choice: Choice) -> Option<Self> {
        let (mut played, mut lock) = (game.clone(), None);
        for step in choice.steps(game)? {
            lock = lock.or(crate::locked(played.step(step)));
        }
        while let Some(ms) = played.due_in().filter(|_| played.piece().is_none()) {
            played.advance(ms);
        }
        let (mut board, mut holding) = (game.board().clone(), game.position());
        board.place(&choice.placement)?;
        if choice.hold && game.mode().allows(Command::Hold) {
            holding.hold();
        }
        Some(Self {
            placement: choice.placement,
            lock: lock?,
            board,
            covered: covered(game.board(), &choice.placement),
            dug: (played.statistics().garbage_cleared - game.statistics().garbage_cleared) as u32,
            next: holding.queue().next(),
            tops_out: played.ending() == Some(Ending::ToppedOut),
        })
    }

    pub fn is_t(&self) -> bool {
        self.placement.shape().letter() == Some('T')
    }

    pub fn spin_rows(&self) -> u32 {
        if self.lock.placement().spin().is_some() { self.lock.lines() } else { 0 }
    }

    /// Whether it clears, but neither with a spin nor four rows nor the whole board.
    pub fn burns(&self) -> bool {
        (1..4).contains(&self.lock.lines())
            && self.spin_rows() == 0
            && !self.lock.is_perfect_clear()
    }

    pub fn roughness(&self) -> i32 {
        Vec::from_iter(self.board.heights()).windows(2).map(|two| (two[0] - two[1]).abs()).sum()
    }

    pub fn has_place_for(&self, piece: Shape, generator: &mut Generator) -> bool {
        generator.of_shape(&self.board, piece).iter().any(|at| covered(&self.board, at).is_empty())
    }
}

/// The most rows that a spin of the T could clear.
pub fn t_spin_rows(board: &Board, generator: &mut Generator) -> u32 {
    let places = generator.of_shape(board, "T".parse().unwrap()).iter();
    let spins = places.filter(|at| at.spin().is_some());
    spins.filter_map(|at| board.clone().place(at)).max().unwrap_or(0)
}

pub fn is_solid(board: &Board, (column, row): Square) -> bool {
    !(0..board.width()).contains(&column) || board.square(column, row).is_some()
}

pub fn covered(board: &Board, placement: &Placement) -> Vec<Square> {
    let piece = Vec::from_iter(placement.squares());
    let is_filled = |square| is_solid(board, square) || piece.contains(&square);
    let stays = |row| !(0..board.width()).all(|column| is_filled((column, row)));
    let mut covered = Vec::new();
    for column in placement.column()..placement.column() + placement.shape().width() {
        let open = (-board.hidden_rows()..board.height())
            .take_while(|&row| !is_solid(board, (column, row)));
        let below = open.skip_while(|&row| !(piece.contains(&(column, row)) && stays(row)));
        covered.extend(below.map(|row| (column, row)).filter(|square| !piece.contains(square)));
    }
    covered
}

/// The lowest square of each column that is at least three rows below both of its neighbours.
pub fn wells(board: &Board) -> Vec<Square> {
    let heights = Vec::from_iter([99].into_iter().chain(board.heights()).chain([99]));
    let columns =
        heights.windows(3).zip(0..).filter(|(three, _)| three[0].min(three[2]) >= three[1] + 3);
    columns.map(|(three, column)| (column, board.height() - 1 - three[1])).collect()
}
