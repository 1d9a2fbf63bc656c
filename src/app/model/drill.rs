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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Command, Event, Game, Mode};

    fn at(shape: &str, column: i8, bottom: i8) -> Placement {
        Placement::from_floor(&Mode::default(), shape.parse().unwrap(), column, bottom, None)
    }

    /// Presses these keys and then drops the piece. Returns whether that was accepted.
    fn accepts(drill: &mut Drill, keys: &[Command]) -> bool {
        let mut game = Game::start(&drill.setup());
        keys.iter().for_each(|&key| _ = game.apply(key));
        let Some(&Event::Locked(lock)) = game.apply(Command::Drop).first() else { panic!() };
        drill.judge(&lock, drill.keys_before + keys.len() as u32 + 1);
        drill.advice.is_none()
    }

    #[test]
    fn it_starts_with_the_faults_that_it_can_deal() {
        let faults = vec![at("J", 2, 7), at("111101000", 0, 0), at("I", 7, 0), at("O", 5, 3)];
        let mut drill = Drill::new(1, faults, true);
        assert!(drill.target().covers_same(&at("J", 2, 0)));
        assert!(accepts(&mut drill, &[Command::Left]));
        assert!(drill.target().covers_same(&at("O", 5, 0)));
        assert!(accepts(&mut drill, &[Command::Right]));
        assert_eq!(drill.target(), Drill::new(1, Vec::new(), true).target_of(2));
    }

    #[test]
    fn only_a_player_with_a_key_for_the_half_turn_is_asked_to_use_it() {
        let drill = |has_flip| Drill::new(1, vec![at("111010000", 3, 0); 2], has_flip);
        let (mut with, mut without) = (drill(true), drill(false));
        assert!(!accepts(&mut with, &[Command::Cw, Command::Cw]));
        assert_eq!(with.advice, Some(vec![Press::Tap(Command::Flip)]));
        assert!(accepts(&mut with, &[Command::Flip]));

        assert!(!accepts(&mut without, &[]));
        assert_eq!(without.advice, Some(vec![Press::Tap(Command::Cw); 2]));
        assert!(accepts(&mut without, &[Command::Cw, Command::Cw]));
        assert!(accepts(&mut without, &[Command::Flip]));
    }
}
