//! Time passing in a game, a millisecond at a time: the countdown, bots' moves and held keys.

use super::{Phase, Play, Seat, human, pilot};
use crate::app::{clock::ThinkingTime, sound::Effect, stored::Stored};

impl Play {
    pub(in crate::app) fn advance(&mut self, ms: u64, stored: &Stored) {
        let thinking = ThinkingTime::start();
        self.hint.think(&thinking);
        for _ in 0..ms {
            if !self.is_live() || self.has_ended() {
                return;
            }
            if let (Phase::Countdown { left_ms }, count) = (self.phase, self.count()) {
                self.phase = if left_ms > 1 {
                    Phase::Countdown { left_ms: left_ms - 1 }
                } else {
                    Phase::Running
                };
                self.news.beeps.extend((self.count() != count).then_some(if left_ms > 1 {
                    Effect::Count
                } else {
                    Effect::Go
                }));
                continue;
            }
            let is_waiting = (0..self.seats.len()).fold(false, |is_waiting, side| {
                self.let_bot_move(side, stored, &thinking) | is_waiting
            });
            // With nobody to be unfair to, the clock waits for the bot, so that it plays alike on any machine.
            if is_waiting && self.humans().next().is_none() {
                return;
            }
            let seen = self.news.events.len();
            self.news.events.extend_from_slice(self.session.advance(1));
            self.follow_events(seen);
            (0..self.seats.len()).for_each(|side| self.repeat_held_keys(side, stored));
        }
    }

    /// Returns whether it is still thinking.
    fn let_bot_move(&mut self, side: usize, stored: &Stored, thinking: &ThinkingTime) -> bool {
        while let Seat::Bot(pilot) = &mut self.seats[side] {
            match pilot.poll(&self.session.games()[side], stored.settings.demo_speed, thinking) {
                pilot::Move::Send(command) => _ = self.send(side, command),
                pilot::Move::Rest => break,
                pilot::Move::Think => return true,
                pilot::Move::Forfeit(reason) => {
                    self.forfeit = Some((side, reason));
                    return true;
                }
            }
        }
        false
    }

    fn repeat_held_keys(&mut self, side: usize, stored: &Stored) {
        let Seat::Human(human) = &mut self.seats[side] else { return };
        for repeat in human
            .repeater
            .tick(&stored.bindings.handling(human.profile), &self.session.games()[side])
            .into_iter()
            .flatten()
        {
            while !human::would_lock(repeat.command, &self.session.games()[side])
                && self.send(side, repeat.command)
                && repeat.all_the_way
            {}
        }
    }
}
