//! Questions about the screen that shows, whichever feature that belongs to.

use super::{App, click_guard::Controls};
use crate::{
    Game, Session,
    app::{
        features::{online::OnlineSession, replay::Viewer},
        model::Route,
    },
    protocol::ProjectorView,
};

impl App {
    /// The games on screen: one for each player.
    pub fn games(&self) -> &[Game] {
        match self.shown_online().and_then(OnlineSession::play) {
            Some(play) => play.played.games(),
            None => self.session().games(),
        }
    }

    pub(super) fn last_attacker(&self, seat: usize) -> Option<usize> {
        match self.shown_online().and_then(OnlineSession::play) {
            Some(play) => play.played.last_attacker(seat),
            None => self.session().last_attacker(seat),
        }
    }

    pub(super) fn shows_boards(&self) -> bool {
        matches!(self.route(), Route::Game | Route::Replay)
            || self.shown_online().and_then(OnlineSession::shown_play).is_some()
    }

    pub(super) fn route(&self) -> Route {
        self.model.screen.route
    }

    pub(super) fn shown_online(&self) -> Option<&OnlineSession> {
        self.online.session.as_ref().filter(|_| self.route() == Route::Online)
    }

    /// Whether this is a source for a stream, which has no background.
    pub(super) fn is_transparent(&self) -> bool {
        self.shown_online().is_some_and(|session| session.view == Some(ProjectorView::Transparent))
    }

    pub(super) fn shown_viewer(&self) -> Option<&Viewer> {
        self.viewer.as_deref().filter(|_| self.route() == Route::Replay)
    }

    /// The replay that shows, or else the game on this machine.
    pub(super) fn session(&self) -> &Session {
        self.shown_viewer().map_or(&self.model.local.round.session, |viewer| &viewer.session)
    }

    /// The seats that are shown large and heard: the people's, or else the first.
    pub(super) fn featured_seats(&self) -> Vec<usize> {
        let people = match self.route() {
            Route::Game => self.model.local.config.people().collect(),
            Route::Replay => Vec::from_iter(self.viewer.as_ref().map(|viewer| viewer.seat)),
            _ => Vec::from_iter(self.shown_online().map(|session| session.featured)),
        };
        if people.is_empty() { vec![0] } else { people }
    }

    /// Whether time passes in what shows, once no dialog is over it.
    pub(super) fn is_live(&self) -> bool {
        let play = self.shown_online().and_then(OnlineSession::shown_play);
        (self.route() == Route::Game && self.model.local.round.is_live())
            || play.is_some_and(|play| play.result.is_none())
            || self.shown_viewer().is_some_and(|viewer| viewer.is_playing)
    }

    /// Whether a person's keys and fingers move a piece at this moment.
    pub(super) fn is_playing(&self) -> bool {
        self.model.screen.dialog.is_none()
            && ((self.route() == Route::Game && self.model.local.round.takes_keys())
                || self.shown_online().is_some_and(OnlineSession::is_playing))
    }

    /// The bot behind the home screen stops in a background window, to save the battery.
    pub(super) fn shows_moving_demo(&self) -> bool {
        self.route() == Route::Home
            && self.devices.has_focus
            && !self.model.profile.settings.reduced_motion
    }

    /// Whether the next frame will differ even without any input.
    pub(super) fn is_moving(&self) -> bool {
        let model = &self.model;
        ((self.is_live() || self.shows_moving_demo()) && model.screen.dialog.is_none())
            || model.audio.is_previewing(model.now_ms())
            || model.effects.are_showing(model.now_ms())
    }

    pub(super) fn controls(&self) -> Controls {
        let session = self.online.session.as_ref();
        Controls {
            solver: self.study.solver_controls(),
            route: self.route(),
            dialog: self.navigation.dialog_type(),
            is_in_room: session.and_then(OnlineSession::room).is_some(),
            shows_match: session.and_then(OnlineSession::shown_play).is_some(),
            tournament: session
                .and_then(OnlineSession::tournament)
                .map(|own| (own.phase, own.paused)),
        }
    }

    /// Stops whatever can be stopped. An online game goes on, with its keys released.
    pub(super) fn pause(&mut self) {
        self.model.local.round.pause();
        self.viewer.iter_mut().for_each(|viewer| viewer.is_playing = false);
        self.online.session.iter_mut().for_each(|session| session.human.release(|_| true));
    }
}
