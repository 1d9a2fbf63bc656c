//! Turns what has happened in a frame into effects, sounds, music and finds for the gallery.

use super::App;
use crate::{
    Event,
    app::{
        features::{online::OnlineSession, play},
        model::{Events, Route, is_in_danger},
        sound::{Effect, Mood},
    },
};

impl App {
    /// The events of the games that show. Those of a covered online match are dropped.
    fn take_events(&mut self) -> Events {
        let online =
            self.online.session.as_mut().map(|session| std::mem::take(&mut session.unseen));
        match (self.route(), &mut self.viewer) {
            (Route::Game, _) => std::mem::take(&mut self.model.local.round.unseen),
            (Route::Online, _) => online.unwrap_or_default(),
            (Route::Replay, Some(viewer)) => {
                Events { events: std::mem::take(&mut viewer.events), ..Events::default() }
            }
            _ => Events::default(),
        }
    }

    pub(super) fn give_feedback(&mut self) {
        let Events { events, mut sounds } = self.take_events();
        let (featured, now_ms) = (self.featured_seats(), self.model.now_ms());
        let mut effects = std::mem::take(&mut self.model.effects);
        for (seat, event) in &events {
            effects.note(*seat, event, now_ms);
            if !featured.contains(seat) {
                continue;
            }
            let mut heard = Effect::of(event);
            heard.retain(|effect| !sounds.contains(effect));
            sounds.extend(heard);
            if matches!(event, Event::Appeared) {
                self.devices.gestures.cancel();
            }
            if self.collect_piece(*seat, event) {
                effects.note_new_piece(*seat, now_ms);
            }
        }
        for seat in featured.into_iter().filter(|_| self.is_live()) {
            sounds.extend(effects.watch(seat, &self.games()[seat], now_ms));
        }
        if self.route() == Route::Game
            && !effects.has_celebrated(0)
            && !events.is_empty()
            && play::has_passed_best(&self.model)
        {
            effects.celebrate(0, now_ms);
            sounds.push(Effect::Best);
        }
        self.model.effects = effects;
        sounds.into_iter().for_each(|effect| self.model.play_sound(effect));
    }

    /// Adds a piece that a person has cleared a row with to the gallery. Returns whether it is new
    /// there.
    fn collect_piece(&mut self, seat: usize, event: &Event) -> bool {
        let Event::Locked(lock) = event else { return false };
        let (local, is_local) = (&self.model.local, self.route() == Route::Game);
        let counts = match self.shown_online().and_then(OnlineSession::play) {
            Some(play) => play.own_seat() == Some(seat),
            None => {
                is_local
                    && local.round.humans().any(|(own, _)| own == seat)
                    && local.config.opened_files().is_none()
                    && local.config.exercise().is_none()
            }
        };
        let is_new =
            counts && lock.lines() > 0 && self.model.profile.collect(lock.placement().shape());
        self.model.local.round.new_pieces += usize::from(is_new && is_local);
        is_new
    }

    pub(super) fn play_music(&mut self) {
        let is_on =
            self.is_live() && self.route() != Route::Replay && self.model.screen.dialog.is_none();
        let game = &self.games()[self.featured_seats()[0].min(self.games().len() - 1)];
        let (statistics, mode) = (game.statistics(), game.mode());
        let level =
            mode.levels_per_section().map_or(statistics.level + 1 - mode.first_level(), |each| {
                1 + statistics.level * 2 / each
            });
        let mood = Mood {
            // Where the level never rises, the cleared rows stand in for it.
            level: level.max(1 + (statistics.lines / 10).min(20) as u32),
            is_in_danger: is_in_danger(game),
            seed: game.setup().seed(),
        };
        let model = &mut self.model;
        if is_on || model.audio.is_previewing(model.now_ms()) {
            model.audio.keep_music_going(mood, &model.profile.settings);
        }
    }
}
