//! The finesse drill. Each piece has a target, and is repeated until it gets there with the fewest
//! keys.

use crate::{
    Lock, Placement, Position, Random, Setup,
    control::{Press, shortest_presses},
    study::Diagram,
};

pub struct Drill {
    seed: u64,
    pub placed: u64,
    pub streak: u32,
    /// The keys to press, after a try that has failed.
    pub advice: Option<Vec<Press>>,
    keys_before: u32,
}

impl Drill {
    pub fn new(seed: u64) -> Self {
        Self { seed, placed: 0, streak: 0, advice: None, keys_before: 0 }
    }

    fn target_of(&self, piece: u64) -> Placement {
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
        let shortest = shortest_presses(&Diagram::usual_mode(), &self.target()).unwrap_or_default();
        if lock.placement().covers_same(&self.target()) && pressed as usize <= shortest.len() {
            (self.placed, self.streak, self.advice) = (self.placed + 1, self.streak + 1, None);
        } else {
            (self.streak, self.advice) = (0, Some(shortest));
        }
    }
}
