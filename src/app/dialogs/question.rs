//! The question that comes before anything which cannot be taken back.

use egui::Context;

use super::{Sheet, caption, focused_by_default};
use crate::app::{
    intent::{Intent, Page},
    panels::Scene,
    style,
};

pub(in crate::app) enum Question {
    EndSeries,
    /// Leaving an online match or series, where that counts as a loss.
    LeaveMatch,
    GiveUp,
    StopMatch,
    /// With the number of guests.
    #[cfg(not(target_arch = "wasm32"))]
    StopHosting(usize),
    /// With the mode's title.
    DeleteMode(String),
}

pub(in crate::app) struct QuestionDialog {
    pub question: Question,
    /// What a yes carries out.
    pub intent: Intent,
}

impl QuestionDialog {
    /// No is the default.
    pub(super) fn show(&self, ctx: &Context, scene: Scene) -> Option<Intent> {
        let is_rated =
            scene.online.and_then(|online| online.room()).is_some_and(|room| room.state.rated);
        let (title, why, no, yes) = match &self.question {
            Question::EndSeries => {
                let (score, needed) = (scene.local.score(), scene.local.config.first_to);
                let why = tr!("series-stands", score = score, needed = needed);
                (tr!("give-up-the-series"), why, tr!("keep-the-series"), tr!("give-it-up"))
            }
            Question::LeaveMatch => {
                let title =
                    if is_rated { tr!("leave-rated-match") } else { tr!("leave-the-match") };
                (title, tr!("leaving-is-a-loss").into(), tr!("keep-playing"), tr!("leave-and-lose"))
            }
            Question::GiveUp => {
                let why = tr!("leaving-is-a-loss").into();
                (tr!("give-up-this-game"), why, tr!("keep-playing"), tr!("give-it-up"))
            }
            Question::StopMatch => {
                let why = tr!("stopping-ends-it-for-all").into();
                (tr!("stop-the-match"), why, tr!("cancel"), tr!("stop-it"))
            }
            #[cfg(not(target_arch = "wasm32"))]
            Question::StopHosting(guests) => {
                let why = tr!("guests-on-server", count = *guests);
                (tr!("stop-your-server"), why, tr!("keep-hosting"), tr!("stop-and-quit"))
            }
            Question::DeleteMode(mode) => {
                let why = tr!("mode-will-be-gone", mode = mode);
                (tr!("delete-this-mode"), why, tr!("cancel"), tr!("delete-for-good"))
            }
        };
        let back = || match self.question {
            Question::DeleteMode(_) => Intent::Open(Page::OwnModes),
            _ => Intent::CloseDialog,
        };
        Sheet { escape: Some(back()), ..Sheet::new(title, 380.0) }.show(ctx, scene, |ui| {
            crate::app::access::announce(&caption(ui, scene, &why), &format!("{title} {why}"));
            let answered = ui.horizontal_wrapped(|ui| {
                let no = focused_by_default(style::primary(ui, scene.colours, no)).clicked();
                ui.button(yes).clicked().then_some(Intent::Confirm).or(no.then(back))
            });
            answered.inner
        })
    }
}
