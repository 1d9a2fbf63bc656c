//! Time passing in a round, a millisecond at a time: the countdown, bots' moves and held keys.

use super::{
    LocalGame, Round, RoundState,
    seat::{Seat, demo_pace},
};
use crate::{
    Step,
    app::{model::TimeBudget, sound::Effect},
    control::BotAction,
};

/// After the clock has waited for a bot, it catches up by at most this much.
const MAX_OWED_MS: u64 = 100;

impl LocalGame {
    pub fn advance(&mut self, ms: u64, demo_speed: u32) {
        if let [Seat::Bot(_, controller)] = &mut self.round.seats[..] {
            controller.set_pace(demo_pace(demo_speed));
        }
        let (round, thinking) = (&mut self.round, TimeBudget::start());
        round.hint_at_new_piece();
        round.hint.think(round.session.game(), &thinking);
        for left_ms in (1..=ms + std::mem::take(&mut round.owed_ms)).rev() {
            if !round.is_live() || round.has_ended() {
                return;
            }
            if !round.tick(&thinking) {
                round.owed_ms = left_ms.min(MAX_OWED_MS);
                return;
            }
        }
    }
}

impl Round {
    /// Returns false if the clock must wait for a bot.
    fn tick(&mut self, thinking: &TimeBudget) -> bool {
        if let RoundState::Countdown { left_ms } = self.state {
            self.count_down(left_ms - 1);
            return true;
        }
        let is_waiting = (0..self.seats.len())
            .fold(false, |is_waiting, seat| self.let_bot_move(seat, thinking) | is_waiting);
        // With no person playing, the clock waits for the bots, so that they play the same on any
        // machine.
        if is_waiting && !self.has_humans() {
            return false;
        }
        self.follow(|session| session.advance(1));
        self.ghost.iter_mut().for_each(|ghost| _ = ghost.play_back(1));
        (0..self.seats.len()).for_each(|seat| self.repeat_held_keys(seat));
        true
    }

    fn count_down(&mut self, left_ms: u32) {
        let count = self.count();
        self.state =
            if left_ms > 0 { RoundState::Countdown { left_ms } } else { RoundState::Running };
        if self.count() != count {
            self.unseen.sounds.push(if left_ms > 0 { Effect::Count } else { Effect::Go });
        }
        for (seat, game) in self.seats.iter_mut().zip(self.session.games()) {
            seat.human_mut().into_iter().for_each(|person| person.keys.tick(game));
        }
    }

    /// Returns whether it is still thinking.
    fn let_bot_move(&mut self, seat: usize, thinking: &TimeBudget) -> bool {
        while let Seat::Bot(bot, controller) = &mut self.seats[seat] {
            match controller
                .poll_in_match(bot.as_mut(), (self.session.games(), seat), &|| thinking.is_left())
            {
                BotAction::Step(Step::Command(command)) => {
                    self.release_recorded_keys(seat);
                    self.send(seat, command);
                }

                BotAction::Think => return true,
                BotAction::Forfeit(reason) => {
                    self.forfeits.push((seat, reason));
                    self.follow(|session| session.forfeit(seat));
                }
                _ => break,
            }
        }
        false
    }

    fn repeat_held_keys(&mut self, seat: usize) {
        let Some(person) = self.seats[seat].human_mut() else { return };
        person.keys.tick(&self.session.games()[seat]);
        while let Some(person) = self.seats[seat].human_mut()
            && let Some(command) = person.keys.next_repeat(&self.session.games()[seat])
        {
            self.send(seat, command);
        }
    }
}
