//! Turns what has happened in a frame into effects, sounds, music, scenery and awards.

use super::App;
use crate::{
    Event, Game, Lock,
    app::{
        features::{online::OnlineSession, play},
        model::{
            Events, Route,
            goals::{Award, Reward},
            is_in_danger,
        },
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
            let Event::Locked(lock) = event else { continue };
            self.model.scenery.note(lock);
            for award in self.collect(*seat, lock) {
                effects.award(*seat, award, now_ms);
                sounds.extend((!sounds.contains(&Effect::Award)).then_some(Effect::Award));
                if let Award::Opened(Reward::Backdrop(backdrop)) = award {
                    self.model.scenery.introduce(backdrop);
                }
            }
        }
        for (seat, game) in self.games().iter().enumerate().filter(|_| self.is_live()) {
            let sound = effects.watch(seat, game, self.last_attacker(seat), now_ms);
            sounds.extend(sound.filter(|_| featured.contains(&seat)));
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

    /// Counts a person's lock for the gallery and the goals. Returns what it has earned.
    fn collect(&mut self, seat: usize, lock: &Lock) -> Vec<Award> {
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
        let (profile, round, shape) =
            (&mut self.model.profile, &mut self.model.local.round, lock.placement().shape());
        let is_new = counts && lock.lines() > 0 && profile.collect(shape);
        round.new_pieces += usize::from(is_new && is_local);
        let mut awards = Vec::new();
        if let Some(tracker) = round.goals.as_mut().filter(|_| counts && is_local) {
            let goals;
            (goals, awards) = tracker.count((lock, is_new), round.session.game(), &profile.gallery);
            profile.set_goals(goals);
        }
        awards.extend(is_new.then_some(Award::NewPiece(shape)));
        awards
    }

    fn featured_game(&self) -> &Game {
        &self.games()[self.featured_seats()[0].min(self.games().len() - 1)]
    }

    pub(super) fn move_scenery(&mut self, elapsed_ms: u64) {
        let mut scenery = std::mem::take(&mut self.model.scenery);
        let game = Some(self.featured_game()).filter(|_| self.shows_boards());
        let wanted = scenery.choose(&self.model.profile, game.map(|game| (game, level_of(game))));
        let is_in_danger = game.is_some_and(is_in_danger);
        if self.model.profile.settings.reduced_motion || !self.is_moving() {
            scenery.hold_still(wanted);
        } else {
            scenery.advance(elapsed_ms, wanted, self.model.audio.take_beat(), is_in_danger);
        }
        self.model.scenery = scenery;
    }

    pub(super) fn play_music(&mut self) {
        let is_on =
            self.is_live() && self.route() != Route::Replay && self.model.screen.dialog.is_none();
        let game = self.featured_game();
        let mood = Mood {
            level: level_of(game),
            is_in_danger: is_in_danger(game),
            seed: game.setup().seed(),
        };
        let model = &mut self.model;
        if is_on || model.audio.is_previewing(model.now_ms()) {
            model.audio.keep_music_going(mood, &model.profile.settings);
        }
    }
}

/// The level that the music and the backdrop follow, counted from 1.
fn level_of(game: &Game) -> u32 {
    let (statistics, mode) = (game.statistics(), game.mode());
    let level = mode
        .levels_per_section()
        .map_or(statistics.level + 1 - mode.first_level(), |each| 1 + statistics.level * 2 / each);
    // Where the level never rises, each hundred squares that are cleared count as one.
    let cleared = 1 + (statistics.lines * mode.width() as u64 / 100) as u32;
    if mode.has_rising_level() && !game.setup().is_versus() { level } else { level.max(cleared) }
}
