//! Makes a mode from another, in code.

use super::{
    Deal, Exchange, Goal, Gravity, Group, Mode, ModeFile, Ranking,
    spec::{self, MixStep},
    timing::{Delays, Locking},
};
use crate::{command::Command, text::Error};

/// A copy of a mode that is being changed. Nothing is checked until [`Self::build`].
///
/// ```
/// use polyfall::{Command, Mode};
/// let mode = Mode::named("marathon")?.edit().size(6, 12).allow(Command::Hold, false).build()?;
/// assert_eq!((mode.width(), mode.allows(Command::Hold)), (6, false));
/// # Ok::<(), polyfall::Error>(())
/// ```
#[derive(Debug)]
#[must_use]
pub struct ModeBuilder(ModeFile);

impl Mode {
    /// Starts a changed copy of this mode.
    pub fn edit(&self) -> ModeBuilder {
        ModeBuilder(self.to_file())
    }
}

impl ModeBuilder {
    /// Sets the name and the title, and removes the summary.
    pub fn name(mut self, name: &str, title: &str) -> Self {
        (self.0.name, self.0.title, self.0.summary) =
            (name.into(), Some(title.into()), String::new());
        self
    }

    /// Sets the number of columns and of visible rows.
    pub fn size(mut self, width: i32, height: i32) -> Self {
        (self.0.board.width, self.0.board.height) = (width, height);
        self
    }

    /// Sets the rows of garbage that a game starts with.
    pub fn garbage(mut self, rows: i32) -> Self {
        self.0.board.garbage = rows;
        self
    }

    /// Deals from one bag at every level, and leaves only the difficulty `normal`.
    ///
    /// Each pair is a number of squares, and how many pieces of that size the bag holds.
    pub fn bag(mut self, sizes: &[(usize, u32)]) -> Self {
        let (pieces, weights) =
            sizes.iter().map(|&(size, count)| (Group::Every(size), count)).unzip();
        (self.0.pieces, self.0.randomizer) = (pieces, Deal::Bag);
        self.0.mix = vec![MixStep { level: self.0.levels.first, weights }];
        self.0.difficulties = spec::only_normal();
        self
    }

    /// Sets how many of the next pieces are shown.
    pub fn previews(mut self, count: u32) -> Self {
        self.0.previews = count;
        self
    }

    /// Makes a piece fall one row in `ms`, and stops cleared lines from raising the level.
    pub fn steady_gravity(mut self, ms: u32) -> Self {
        (self.0.gravity, self.0.lines_per_level) = (Gravity::Table(vec![ms]), None);
        self
    }

    /// Sets the goal, and the figure by which games are ranked.
    pub fn goal(mut self, goal: Goal, ranked_by: Ranking) -> Self {
        (self.0.goal, self.0.ranked_by) = (Some(goal), ranked_by);
        self
    }

    /// Sets what a clear sends to the opponent in a versus game.
    pub fn exchange(mut self, exchange: Exchange) -> Self {
        self.0.versus = exchange;
        self
    }

    /// Adds a command, or removes it.
    pub fn allow(mut self, command: Command, is_allowed: bool) -> Self {
        if !is_allowed {
            self.0.commands.retain(|&other| other != command);
        } else if !self.0.commands.contains(&command) {
            self.0.commands.push(command);
        }
        self
    }

    /// Removes the line clear delay and the spawn delay.
    pub fn without_delays(mut self) -> Self {
        self.0.delays = Delays::default();
        self
    }

    /// Removes gravity, timers and the goal, so that nothing happens until the player moves.
    pub fn without_clock(mut self) -> Self {
        let rules = &mut self.0;
        if rules.lock != Locking::OnFall {
            let drops = rules.commands.contains(&Command::Drop);
            rules.lock = if drops { Locking::OnDrop } else { Locking::OnFall };
        }
        (rules.gravity, rules.buffered, rules.countdown_ms) = (Gravity::Off, false, 0);
        (rules.garbage.timer, rules.garbage.refill, rules.fade) = (None, None, None);
        (rules.goal, rules.ranked_by) = (None, Ranking::Score);
        self.without_delays()
    }

    /// The finished mode.
    ///
    /// # Errors
    /// If the rules cannot work, as for a mode file.
    pub fn build(self) -> Result<Mode, Error> {
        Ok(Mode::new(self.0)?)
    }
}
