//! Turns a stack and a planned solution into a puzzle, if the real game agrees with the plan.

use super::paint::paint;
use crate::{
    board::{Field, Placement},
    command::Command,
    game::{Event, Game},
    random::Random,
    rules::Mode,
    study::{Diagram, Pattern, Task, played::play_out},
};

/// How the queue follows from the solution.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Order {
    AsPlayed,
    /// One piece comes early, and waits in the hold.
    WithHold,
}

/// A puzzle that has not been proved yet.
pub(super) struct Draft {
    pub field: Field,
    /// How many of the lowest rows are garbage.
    pub garbage: i32,
    pub task: Task,
    pub solution: Vec<Placement>,
    pub order: Order,
}

impl Draft {
    /// The puzzle, if its solution solves it at the last piece and dropping alone does not.
    pub(super) fn prove(self, mode: &Mode, random: &mut Random) -> Option<Diagram> {
        let mut queue = Vec::from_iter(self.solution.iter().map(|at| mode.dealing(at.shape)));
        if self.order == Order::WithHold {
            // Half of the time it is the last piece, as when a T is kept for its slot.
            let from = if random.below(2) == 0 {
                1 + random.below(queue.len() - 1)
            } else {
                queue.len() - 1
            };
            queue[random.below(from)..=from].rotate_right(1);
        }
        let mut diagram = Diagram::new(mode);
        let stack = paint(&self.field, self.garbage, random).parse().ok()?;
        diagram.position.board = mode.empty_board().with_stack(&stack).ok()?;
        diagram.queue = Pattern::of(queue, mode).ok()?;
        diagram.task = Some(self.task);
        // A file stores no spins. Each placement is played with its best one.
        diagram.solution = self.solution.iter().map(|&at| Placement { spin: None, ..at }).collect();

        let start = Game::start(&diagram.setup(0).ok()?);
        let is_sound = !is_solved_by_dropping(start.clone(), self.task)
            && is_solved_at_last_piece(start, self.task, &diagram.solution);
        is_sound.then_some(diagram)
    }
}

fn is_solved_by_dropping(mut game: Game, task: Task) -> bool {
    while let Some(&Event::Locked(lock)) = game.apply(Command::Drop).first() {
        if task.is_met_by(&lock, &game) {
            return true;
        }
    }
    false
}

fn is_solved_at_last_piece(mut game: Game, task: Task, solution: &[Placement]) -> bool {
    solution.iter().zip(1..).all(|(&placement, number)| {
        play_out(&mut game, &[placement]).is_ok_and(|played| {
            task.is_met_by(&played[0].lock, &game) == (number == solution.len())
        })
    })
}
