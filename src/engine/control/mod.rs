//! Turns held keys and bots' choices into commands. It needs no window or clock, so any front end
//! can use it.
//!
//! ```
//! use polyfall::{Command, Game, Mode, control::{Handling, KeyController}};
//!
//! let mut game = Game::new(&Mode::named("marathon")?, 1);
//! let mut keys = KeyController::new(Handling::default().with_das(100).with_arr(0));
//! keys.press_in(&mut game, Command::Left);
//! keys.advance(&mut game, 100);
//! assert!(game.piece().unwrap().squares().any(|(column, _)| column == 0));
//! # Ok::<(), polyfall::Error>(())
//! ```

mod finesse;
mod frame_keys;
mod key_count;
mod keys;

pub use finesse::{Fault, Press, fewest_presses, shortest_presses, shortest_presses_with_flip};
pub use key_count::KeyCount;
pub(crate) use key_count::PieceKeys;
pub use keys::{KeyController, would_lock};

pub use crate::{
    bot::{
        controller::{BotAction, BotController, Pace},
        hands::HandsController,
        turns::{Forfeit, play_match},
    },
    key_log::{Handling, KeyEvent, SoftDrop},
};
