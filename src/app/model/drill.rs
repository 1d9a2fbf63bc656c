//! The finesse drill. Each piece has a target, and is repeated until it gets there with the fewest
//! keys.

use crate::{
    Lock, Placement, Position, Random, Setup,
    control::{Press, shortest_presses, shortest_presses_with_flip},
    study::Diagram,
};

pub struct Drill {
    seed: u64,
    /// The targets that come before the random ones.
    faults: Vec<Placement>,
    has_flip: bool,
    pub placed: u64,
    pub streak: u32,
    /// The keys to press, after a try that has failed.
    pub advice: Option<Vec<Press>>,
    keys_before: u32,
}

impl Drill {
    /// It starts with those of `faults` that are tetrominoes and fit its board. `has_flip` says
    /// whether the player has a key for the half turn.
    pub fn new(seed: u64, mut faults: Vec<Placement>, has_flip: bool) -> Self {
        let board = Diagram::usual_mode().empty_board();
        faults.retain_mut(|fault| {
            let dropped = Placement::dropped(&board, fault.shape(), fault.column());
            *fault = dropped.unwrap_or(*fault);
            dropped.is_some() && fault.shape().letter().is_some()
        });
        Self { seed, faults, has_flip, placed: 0, streak: 0, advice: None, keys_before: 0 }
    }

    fn target_of(&self, piece: u64) -> Placement {
        if let Some(&fault) = self.faults.get(piece as usize) {
            return fault;
        }
        let (mode, mut random) = (Diagram::usual_mode(), Random::new(self.seed << 24 ^ piece));
        let shape = random.take(&mut mode.shapes().collect()).orientations()[random.below(4)];
        let column = random.below((mode.width() - shape.width() + 1) as usize);
        Placement::dropped(&mode.empty_board(), shape, column as i32).expect("it is on the board")
    }

    pub fn target(&self) -> Placement {
        self.target_of(self.placed)
    }

    /// Each piece is a game of its own, on an empty board.
    pub fn setup(&self) -> Setup {
        let mode = Diagram::usual_mode();
        let pieces = (self.placed..).take(mode.previews() + 2);
        let queue = pieces.map(|piece| mode.dealing(self.target_of(piece).shape().flat()));
        let position = Position::new(mode.empty_board()).with_queue(queue);
        Setup::new(&mode, self.seed).with_position(position).expect("they are the mode's pieces")
    }

    /// `keys` is how many have been pressed in all, up to this piece's drop.
    pub fn judge(&mut self, lock: &Lock, keys: u32) {
        let pressed = (keys - std::mem::replace(&mut self.keys_before, keys)).saturating_sub(1);
        let search = if self.has_flip { shortest_presses_with_flip } else { shortest_presses };
        let shortest = search(&Diagram::usual_mode(), &self.target()).unwrap_or_default();
        if lock.placement().covers_same(&self.target()) && pressed as usize <= shortest.len() {
            (self.placed, self.streak, self.advice) = (self.placed + 1, self.streak + 1, None);
        } else {
            (self.streak, self.advice) = (0, Some(shortest));
        }
    }
}
