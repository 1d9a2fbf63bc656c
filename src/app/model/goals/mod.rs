//! Super's short goals, three at a time, and the backdrops and skins that they open.

use Task::*;

use crate::{
    Board, Game, Lock, Mode,
    formats::{Backdrop, Gallery, GoalProgress, Skin},
};

/// What a goal counts.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Task {
    Place,
    Drop,
    Squares,
    /// The squares of the fullest row.
    FillRow,
    Rows,
    Points,
    /// A clear by a piece of this many squares.
    ClearWith(usize),
    /// A clear of at least this many rows.
    RowsAtOnce(u32),
    PlaceSize(usize),
    /// Pieces in succession that cover no gap.
    NoHoles,
    NewPieces,
}

/// Each list starts again after its last goal. The first holds goals that any move brings nearer,
/// with the counts for a beginner's speed, so that something is earned every minute.
const LISTS: [&[(Task, u32)]; 3] = [
    &[(Place, 5), (Drop, 10), (Squares, 55), (Place, 12), (Squares, 65), (Drop, 13)],
    &[
        (FillRow, 14),
        (FillRow, 18),
        (Rows, 2),
        (ClearWith(5), 1),
        (Points, 500),
        (ClearWith(6), 1),
        (Rows, 8),
        (RowsAtOnce(2), 1),
        (Points, 1500),
        (ClearWith(7), 1),
        (Rows, 20),
        (RowsAtOnce(3), 1),
        (Points, 5000),
        (RowsAtOnce(4), 1),
    ],
    &[
        (PlaceSize(5), 4),
        (NoHoles, 4),
        (PlaceSize(6), 3),
        (NewPieces, 2),
        (NoHoles, 7),
        (PlaceSize(7), 3),
        (NewPieces, 4),
        (NoHoles, 10),
        (PlaceSize(6), 10),
        (NewPieces, 6),
        (PlaceSize(7), 8),
        (NoHoles, 15),
    ],
];
/// The time for a piece that the first list's counts assume.
const BEGINNER_MS: u64 = 3000;

/// Each reward, after the number of goals that opens it.
const REWARDS: [(u32, Reward); 7] = [
    (4, Reward::Backdrop(Backdrop::Aurora)),
    (9, Reward::Skin(Skin::Studs)),
    (15, Reward::Backdrop(Backdrop::Horizon)),
    (24, Reward::Skin(Skin::Candy)),
    (36, Reward::Backdrop(Backdrop::Embers)),
    (52, Reward::Skin(Skin::Stripes)),
    (75, Reward::Backdrop(Backdrop::Equaliser)),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reward {
    Backdrop(Backdrop),
    Skin(Skin),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ShortGoal {
    pub task: Task,
    pub count: u32,
    pub target: u32,
}

/// Something that the player has just earned.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Award {
    FirstRow,
    FirstDouble,
    NewPiece(crate::Shape),
    Goal(ShortGoal),
    Opened(Reward),
}

/// What the goals need to know about the present game.
#[derive(Default)]
pub struct GoalTracker {
    holes: u32,
    has_made_hole: bool,
    most_rows: u32,
    /// How many goals this game has reached.
    pub done: u32,
}

pub fn current(gallery: &Gallery) -> [ShortGoal; 3] {
    std::array::from_fn(|list| goal_at(list, gallery.goals[list], gallery))
}

fn goal_at(list: usize, progress: GoalProgress, gallery: &Gallery) -> ShortGoal {
    let (task, usual) = LISTS[list][progress.done as usize % LISTS[list].len()];
    // The last pieces of the gallery are too rare to wait for.
    let task = if task == NewPieces && gallery.len() > 220 { Rows } else { task };
    let target = progress.target.unwrap_or(usual).max(1);
    ShortGoal { task, count: progress.count.min(target), target }
}

fn total_done(goals: &[GoalProgress]) -> u32 {
    goals.iter().fold(0, |total, progress| total.saturating_add(progress.done))
}

pub fn is_open(gallery: &Gallery, reward: Reward) -> bool {
    REWARDS.iter().all(|&(needed, locked)| locked != reward || total_done(&gallery.goals) >= needed)
}

/// The next reward, and how many more goals it takes.
pub fn next_reward(gallery: &Gallery) -> Option<(Reward, u32)> {
    let done = total_done(&gallery.goals);
    REWARDS
        .iter()
        .find(|(needed, _)| *needed > done)
        .map(|&(needed, reward)| (reward, needed - done))
}

/// The number of squares in each row, from the floor to the top of the stack.
pub fn row_counts(board: &Board) -> impl Iterator<Item = u32> {
    let count = |y| board.columns().iter().map(|column| (column >> y & 1) as u32).sum();
    (0..board.stack_height()).map(count)
}

fn holes(board: &Board) -> u32 {
    board.columns().iter().map(|column| 64 - column.leading_zeros() - column.count_ones()).sum()
}

impl GoalTracker {
    /// A tracker from this moment of the game on, if its mode has goals.
    pub fn of(game: &Game) -> Option<Self> {
        let is_mode = |name| Mode::named(name).is_ok_and(|mode| mode.is_same_game_as(game.mode()));
        // A resumed game does not know its largest clear, so it announces no first double.
        let most_rows = game.statistics().lines.min(2) as u32;
        let tracker = Self { holes: holes(game.board()), most_rows, ..Self::default() };
        (["super", "super-plus"].into_iter().any(is_mode) && !game.setup().is_match())
            .then_some(tracker)
    }

    /// Counts a lock, after which the game is `game`. Returns the goals' new state, and what was
    /// earned. `is_new` says whether the lock has added a piece to the gallery.
    pub fn count(
        &mut self,
        (lock, is_new): (&Lock, bool),
        game: &Game,
        gallery: &Gallery,
    ) -> ([GoalProgress; 3], Vec<Award>) {
        let (mut goals, mut awards) = (gallery.goals, Vec::new());
        for (rows, award) in [(1, Award::FirstRow), (2, Award::FirstDouble)] {
            awards.extend((self.most_rows < rows && lock.lines() >= rows).then_some(award));
        }
        self.most_rows = self.most_rows.max(lock.lines());
        let holes_before = std::mem::replace(&mut self.holes, holes(game.board()));
        self.has_made_hole = self.holes > holes_before;

        for list in 0..goals.len() {
            let goal = goal_at(list, goals[list], gallery);
            goals[list].count = self.count_after(goal, (lock, is_new), game);
            if goals[list].count < goal.target {
                continue;
            }
            goals[list] =
                GoalProgress { done: goals[list].done.saturating_add(1), count: 0, target: None };
            if list == 0 {
                goals[0].target = Some(fitted_to_speed(goal_at(0, goals[0], gallery).target, game));
            }
            self.done += 1;
            awards.push(Award::Goal(ShortGoal { count: goal.target, ..goal }));
            let opened = REWARDS.iter().find(|(needed, _)| *needed == total_done(&goals));
            awards.extend(opened.map(|&(_, reward)| Award::Opened(reward)));
        }
        (goals, awards)
    }

    fn count_after(&self, goal: ShortGoal, (lock, is_new): (&Lock, bool), game: &Game) -> u32 {
        let (size, rows) = (lock.placement().shape().size(), lock.lines());
        let added = match goal.task {
            FillRow if rows > 0 => return goal.target,
            FillRow => return row_counts(game.board()).fold(goal.count, u32::max),
            NoHoles if self.has_made_hole => return 0,
            Place | NoHoles => 1,
            Drop => lock.dropped().is_some().into(),
            Squares => size as u32,
            Rows => rows,
            Points => lock.points() as u32,
            ClearWith(wanted) => (rows > 0 && size == wanted).into(),
            RowsAtOnce(least) => (rows >= least).into(),
            PlaceSize(wanted) => (size == wanted).into(),
            NewPieces => is_new.into(),
        };
        goal.count.saturating_add(added)
    }
}

/// Scales a beginner's count, so that the goal takes this player as long.
fn fitted_to_speed(count: u32, game: &Game) -> u32 {
    // A few pieces at a beginner's speed are counted in, which steadies the start of a game.
    let statistics = game.statistics();
    let piece_ms = (statistics.elapsed_ms + 3 * BEGINNER_MS) / (statistics.locked + 3);
    (u64::from(count) * BEGINNER_MS / piece_ms.clamp(400, 2 * BEGINNER_MS)) as u32
}

#[cfg(test)]
mod tests;
