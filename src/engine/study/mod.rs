//! Tools for study: fumens, patterns of queues, the solver, and the bot's review of a game.
//!
//! ```
//! use polyfall::{Mode, study::{Fumen, Pattern, Solver}};
//! let mode = Mode::named("practice")?;
//! let fumen: Fumen = "v115@9gE8DeG8CeH8BeG8CeA8JeAgH".parse()?;
//! let position = fumen.position(0, &mode)?;
//! let chance = Solver::new(&mode, &position, 4, &Pattern::parse("*p4", &mode)?)?.solve();
//! assert_eq!(chance.total, 840);
//! # Ok::<(), polyfall::Error>(())
//! ```

mod analysis;
mod bits;
mod diagram;
mod diagram_file;
pub mod drill;
mod fumen;
mod hold;
mod level;
mod opener;
mod orders;
mod pages;
mod pattern;
mod picture;
mod played;
mod puzzle;
mod queue_set;
mod queue_tree;
mod queues;
mod reason;
mod report;
mod review;
mod solve;
mod ticker;
mod tile;
mod tiling;
mod turns;

pub use analysis::{Analysis, Answer, AnswerFile, Progress, Query, Solution, Status};
pub use diagram::Diagram;
pub use diagram_file::DiagramFile;
pub use fumen::{Fumen, Page};
pub use opener::{Build, Opener};
pub use pattern::Pattern;
pub use picture::Picture;
pub use played::{Played, play_solution};
pub use puzzle::{Puzzle, Task, Theme};
pub use queue_set::{QueueGroup, QueueSet};
pub use reason::{MistakeKind, Reason};
pub use report::{GameSummary, Mistake, Report, Weakness};
pub use review::{Grade, Review, ReviewedMove};
pub use solve::{Chance, Solver};
