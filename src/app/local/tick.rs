//! Time passing in a round, a millisecond at a time: the countdown, bots' moves and held keys.

use super::{
    Local, Round, Stage,
    seat::{Seat, demo_pace},
};
use crate::{
    app::{clock::ThinkingTime, sound::Effect, stored::Stored},
    command::Step,
    control::BotAction,
};

/// How much of the time that the clock has waited for bots is made up afterwards.
const MAX_OWED_MS: u64 = 100;

impl Local {
    pub(in crate::app) fn advance(&mut self, ms: u64, stored: &Stored) {
        if let [Seat::Bot(_, controller)] = &mut self.round.seats[..] {
            controller.set_pace(demo_pace(stored.settings.demo_speed));
        }
        let (round, thinking) = (&mut self.round, ThinkingTime::start());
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
    fn tick(&mut self, thinking: &ThinkingTime) -> bool {
        if let Stage::Countdown { left_ms } = self.stage {
            self.count_down(left_ms - 1);
            return true;
        }
        let is_waiting = (0..self.seats.len())
            .fold(false, |is_waiting, seat| self.let_bot_move(seat, thinking) | is_waiting);
        // With nobody to be unfair to, the clock waits for the bots, so that they play alike on any machine.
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
        self.stage = if left_ms > 0 { Stage::Countdown { left_ms } } else { Stage::Running };
        if self.count() != count {
            self.news.beeps.push(if left_ms > 0 { Effect::Count } else { Effect::Go });
        }
        for (seat, game) in self.seats.iter_mut().zip(self.session.games()) {
            seat.person_mut().into_iter().for_each(|person| person.keys.tick(game));
        }
    }

    /// Returns whether it is still thinking.
    fn let_bot_move(&mut self, seat: usize, thinking: &ThinkingTime) -> bool {
        while let Seat::Bot(bot, controller) = &mut self.seats[seat] {
            match controller.poll(bot.as_mut(), &self.session.games()[seat], &|| thinking.is_left())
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
        let Some(person) = self.seats[seat].person_mut() else { return };
        person.keys.tick(&self.session.games()[seat]);
        while let Some(person) = self.seats[seat].person_mut()
            && let Some(command) = person.keys.next_repeat(&self.session.games()[seat])
        {
            self.send(seat, command);
        }
    }
}
