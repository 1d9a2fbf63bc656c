//! The app's dealings with the page that it runs in: its address, its downloads and its events.

use super::App;
use crate::app::{
    features::online::OnlineSession,
    model::{Exercise, Intent, Route},
    platform::{self, PageHooks},
    widgets::access,
};

impl App {
    pub(super) fn update_page(&mut self) {
        self.show_in_address();
        let model = &mut self.model;
        let downloads = model.assets.poll(&model.ctx, model.clock.now_ms());
        if downloads.language_changed {
            model.choose_language();
        }
        // Nobody minds how well the bot behind the home screen plays.
        if downloads.network_failed && model.screen.route != Route::Home {
            model.notices.confirm(tr!("bot-is-weaker-offline"));
        }
    }

    /// Has a reload come back to the editor, the room, or the link that is being watched or played.
    fn show_in_address(&self) {
        let is_edited = matches!(self.model.local.config.exercise(), Some(Exercise::Edited(_)));
        match self.route() {
            Route::Editor => platform::show_fragment("#editor"),
            Route::Replay => {}
            Route::Game if is_edited => {}
            _ => platform::show_fragment(""),
        }
        let watched =
            self.shown_viewer().and_then(|viewer| Some(viewer.source.as_ref()?.link.clone()));
        platform::show_link(watched.or(self.online.session.as_ref().map(OnlineSession::link)));
    }
}

impl PageHooks for App {
    fn on_blur(&mut self) {
        self.lose_focus();
        self.save_all();
    }

    fn on_hide(&mut self) {
        self.save_all();
    }

    fn on_address_change(&mut self, address: &str) {
        self.study.follow_address(&mut self.model, address);
        self.settle();
    }

    fn on_wake(&mut self) {
        self.run_hidden();
        self.show_in_address();
    }

    fn should_confirm_leaving(&self) -> bool {
        self.question_before(&Intent::Quit).is_some()
    }

    fn announcements(&self) -> Vec<String> {
        let notices = self.model.notices.unread().map(|notice| notice.text.clone());
        access::take_announcement(&self.model.ctx).into_iter().chain(notices).collect()
    }

    fn state_as_json(&self) -> serde_json::Value {
        let mut json = crate::json::games_as_json(self.games());
        if let Some(session) = &self.online.session
            && let Some(room) = session.room()
        {
            let (names, play) =
                (room.state.members.iter().map(|member| &member.name), room.play.as_ref());
            json["online"] = serde_json::json!({
                "room": session.link().room,
                "tournament": room.tournament.as_ref().map(|tournament| tournament.id),
                "members": Vec::from_iter(names),
                "seat": play.and_then(|play| play.own_seat()),
                "places": play.and_then(|play| Some(&play.result.as_ref()?.places)),
            });
        }
        json
    }
}
