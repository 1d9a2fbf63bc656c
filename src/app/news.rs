//! Shows and sounds what has happened in a frame, and sees to what follows from it.

use egui::Context;

use super::{
    App, Screen,
    dialogs::Dialog,
    intent::Intent,
    lesson,
    local::{News, Splits, Stage},
    panels,
    sound::{Effect, Mood},
    stored::Outcome,
};
use crate::{game::Event, rules::Ranking};

impl App {
    pub(super) fn follow_news(&mut self) {
        let (News { events, mut beeps }, now_ms) = (self.screen.take_news(), self.clock.now_ms());
        let featured = self.screen.featured_seats();
        for (seat, event) in &events {
            self.effects.note(*seat, event, now_ms);
            if featured.contains(seat) {
                let mut heard = Effect::of(event);
                heard.retain(|effect| !beeps.contains(effect));
                beeps.extend(heard);
                if matches!(event, Event::Appeared) {
                    self.devices.gestures.cancel();
                }
                self.collect_piece(*seat, event);
            }
        }
        for seat in featured.into_iter().filter(|_| self.screen.is_live()) {
            beeps.extend(self.effects.watch(seat, &self.screen.games()[seat], now_ms));
        }
        if !self.effects.has_celebrated(0) && !events.is_empty() && self.has_passed_best() {
            self.effects.celebrate(0, now_ms);
            beeps.push(Effect::Best);
        }
        beeps
            .into_iter()
            .for_each(|effect| self.sound.play(effect, &self.stored.settings, &self.media));
        self.compare_splits();
        let Screen::Local(local) = &self.screen else { return };
        match (local.round.stage, &self.dialog) {
            (Stage::Running, _) if local.round.has_ended() && local.config.is_recorded() => {
                self.conclude()
            }
            // An undo has taken the end back.
            (Stage::Running, Some(Dialog::Result(_))) => self.dialog = None,
            _ => {}
        }
    }

    /// Not before the first split, by when the replay of a best just set has been written.
    fn compare_splits(&mut self) {
        let round = &mut self.screen.local_mut().round;
        if round.splits.best.is_none() && round.splits.passed().next().is_some() {
            let (setup, stored) = (round.game().setup(), &self.stored);
            let best = stored.records.best(&Outcome::table_name(setup.mode()), setup.difficulty());
            let session = best.and_then(|best| stored.replay(best).ok());
            round.splits.best =
                Some(session.map_or(Vec::new(), |best| Splits::of(&best).into_times()));
        }
    }

    /// A piece that a person clears a row with joins their gallery.
    fn collect_piece(&mut self, seat: usize, event: &Event) {
        let Event::Locked(lock) = event else { return };
        let is_by_a_person = match &self.screen {
            Screen::Local(local) => {
                local.round.humans().any(|(own, _)| own == seat)
                    && local.config.opened_files().is_none()
                    && local.config.exercise.is_none()
            }
            Screen::Online(online, _) => {
                online.play().is_some_and(|play| play.own_seat() == Some(seat))
            }
            _ => false,
        };
        if is_by_a_person && lock.lines() > 0 && self.stored.collect(lock.placement().shape()) {
            self.effects.note_new_piece(seat, self.clock.now_ms());
            if let Screen::Local(local) = &mut self.screen {
                local.round.new_pieces += 1;
            }
        }
    }

    /// Whether a game that can set a record is already past the best.
    fn has_passed_best(&self) -> bool {
        let Screen::Local(local) = &self.screen else { return false };
        let game = local.round.game();
        if local.round.assisted || !game.is_running() || game.mode().ranked_by() != Ranking::Score {
            return false;
        }
        let best =
            self.stored.records.best(&Outcome::table_name(game.mode()), game.setup().difficulty());
        best.is_some_and(|best| game.statistics().score > best.score)
    }

    /// Once a step's piece has been seen to land, goes on to the next step or sets the same up again.
    pub(super) fn follow_lesson(&mut self, ctx: &Context) {
        let Screen::Local(local) = &self.screen else { return };
        let Some(step) = local.config.lesson.filter(|_| self.dialog.is_none()) else { return };
        let statistics = local.round.game().statistics();
        let next = step + usize::from(statistics.lines > 0);
        if statistics.locked == 0 || self.effects.has_just_locked(0, self.clock.now_ms()) {
            return;
        }
        if next < lesson::Step::all().len() {
            self.carry_out(ctx, Intent::Lesson(next));
        } else {
            self.dialog = Some(Dialog::LessonEnd);
        }
    }

    pub(super) fn play_music(&mut self) {
        let is_on = self.screen.is_live() && !self.screen.is_replay() && self.dialog.is_none();
        let game = &self.screen.games()
            [self.screen.featured_seats()[0].min(self.screen.games().len() - 1)];
        let (statistics, mode) = (game.statistics(), game.mode());
        let level =
            mode.levels_per_section().map_or(statistics.level + 1 - mode.first_level(), |each| {
                1 + statistics.level * 2 / each
            });
        let mood = Mood {
            // Where the level never rises, the rows stand in for it.
            level: level.max(1 + (statistics.lines / 10).min(20) as u32),
            is_in_danger: panels::is_in_danger(game),
            seed: game.setup().seed(),
        };
        if is_on || self.sound.is_auditioning(self.clock.now_ms()) {
            self.sound.keep_music_going(mood, &self.stored.settings);
        }
    }
}
