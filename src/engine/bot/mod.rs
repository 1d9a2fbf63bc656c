//! Bots: a trait for writing your own, a placement generator to build on, and the built-in bot.
//!
//! ```
//! use polyfall::{Game, Mode, bot::{Bot, Choice, Generator, View, play_piece}};
//!
//! /// Puts each piece as low as it will go.
//! struct Lowest(Generator);
//!
//! impl Bot for Lowest {
//!     fn choose(&mut self, view: &View) -> Option<Choice> {
//!         let placements = self.0.of_falling_piece(view).iter();
//!         let lowest = placements.max_by_key(|at| at.squares().map(|(_, row)| row).sum::<i32>());
//!         lowest.copied().map(Choice::place)
//!     }
//! }
//!
//! let mut game = Game::new(&Mode::named("classic")?, 1);
//! let mut bot = Lowest(Generator::new(game.mode()));
//! while play_piece(&mut bot, &mut game) {}
//! assert!(game.statistics().lines > 0);
//! # Ok::<(), polyfall::Error>(())
//! ```

pub(crate) mod controller;
mod eval;
pub(crate) mod hands;
mod lanes;
mod movegen;
pub mod network;
mod opponent;
mod perft;
mod research;
mod search;
mod successors;
#[cfg(test)]
mod tests;
pub(crate) mod turns;
mod view;
#[cfg(any(target_arch = "wasm32", test))]
pub mod worker;

pub use eval::{Features, Weights};
pub use hands::Hands;
#[cfg(target_arch = "x86_64")]
pub use lanes::avoid_avx512;
pub use movegen::Generator;
pub use opponent::{Opponent, Strength};
pub use perft::{perft, perft_in};
pub use research::{Benchmark, Tally};
pub(crate) use search::MoveValue;
pub use search::{Candidate, SearchBot, Situation};
pub use turns::play_piece;
pub use view::{Bot, Choice, Thought, View, think_through};
