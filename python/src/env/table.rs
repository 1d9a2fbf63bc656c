//! The games of an episode, and how each player moves in theirs.

use polyfall::{
    Command, Game, Match, Session, Step,
    bot::{Choice, Opponent},
    control::{BotAction, BotController},
};

use crate::game::delay;

#[allow(clippy::large_enum_variant, reason = "the largest is the usual one")]
pub enum Table {
    /// A single game without a replay, which is the fastest.
    Alone(Game),
    Recorded(Box<Session>),
    Versus(Box<Match>),
}

impl Table {
    #[inline]
    pub fn games(&self) -> &[Game] {
        match self {
            Self::Alone(game) => std::slice::from_ref(game),
            Self::Recorded(session) => session.games(),
            Self::Versus(played) => played.games(),
        }
    }

    #[inline]
    pub fn step(&mut self, seat: usize, step: Step) {
        match self {
            Self::Alone(game) => _ = game.step(step),
            Self::Recorded(session) => _ = session.step(step),
            Self::Versus(played) => _ = played.step(seat, step),
        }
    }

    fn locked(&self, seat: usize) -> u64 {
        self.games()[seat].statistics().locked
    }

    /// Locks the piece. It waits up to `hang_ms` before the drop, so that the game's clock
    /// advances.
    pub fn place(&mut self, seat: usize, choice: Choice, hang_ms: u64) {
        let locked = self.locked(seat);
        if choice.hold {
            self.step(seat, Step::Command(Command::Hold));
        }
        let steps = Choice::place(choice.placement).steps(&self.games()[seat]);
        let Some(steps) = steps else {
            self.let_fall(seat);
            return;
        };
        for step in steps {
            if step == Step::Command(Command::Drop) {
                let due_ms = self.games()[seat].due_in().unwrap_or(hang_ms);
                self.step(seat, Step::Wait(due_ms.min(hang_ms)));
            }
            if self.locked(seat) == locked {
                self.step(seat, step);
            }
        }
    }

    /// Locks the piece below where it is, by whichever means the mode has. Returns whether it did.
    pub fn let_fall(&mut self, seat: usize) -> bool {
        let locked = self.locked(seat);
        // No board has this many rows.
        for _ in 0..100 {
            let wait = |table: &Self| Step::Wait(table.games()[seat].due_in().unwrap_or(0));
            for step in [Step::Command(Command::Drop), Step::Command(Command::Fall), wait(self)] {
                if self.locked(seat) == locked {
                    self.step(seat, step);
                }
            }
        }
        self.locked(seat) != locked
    }

    pub fn wait_for_piece(&mut self, seat: usize) {
        while let Some(ms) = delay(&self.games()[seat]) {
            self.step(seat, Step::Wait(ms));
        }
    }

    /// Has a bot play until a piece locks, or until `ms` have passed. Returns the time that is left.
    pub fn play_bot(
        &mut self,
        seat: usize,
        (bot, controller): (&mut Opponent, &mut BotController),
        mut ms: u64,
    ) -> u64 {
        let locked = self.locked(seat);
        while ms > 0
            && self.locked(seat) == locked
            && let BotAction::Step(mut step) = controller.poll(bot, &self.games()[seat], &|| true)
        {
            if let Step::Wait(wait) = &mut step {
                *wait = ms.min(*wait);
                ms -= *wait;
            }
            self.step(seat, step);
        }
        ms
    }
}
