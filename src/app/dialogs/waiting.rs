//! A request that the player waits for, and why it has failed.

use std::time::Duration;

use egui::{Context, Ui};
use web_time::Instant;

use super::{Sheet, caption, close_button, focused_by_default};
use crate::{
    app::{
        intent::{Intent, Page},
        panels::Scene,
        ranked::{Answer, Errand, RankedIntent, Remote, Visitor, explain},
        style,
    },
    protocol::{ApiError, Cause},
};

/// Most answers come sooner, and a dialog would only flash.
const UNSEEN: Duration = Duration::from_millis(400);

pub(in crate::app) struct WaitingDialog {
    visitor: Visitor,
    errand: Errand,
    answer: Remote<Answer>,
    began: Instant,
}

impl WaitingDialog {
    pub(in crate::app) fn new(ctx: &Context, visitor: Visitor, errand: Errand) -> Self {
        let answer = Remote::ask(ctx, errand.clone().run(visitor.clone()));
        Self { visitor, errand, answer, began: Instant::now() }
    }

    pub(super) fn show(&mut self, ctx: &Context, scene: Scene) -> Option<Intent> {
        match (self.answer.get().cloned(), UNSEEN.checked_sub(self.began.elapsed())) {
            (Some(Ok(answer)), _) => Some(RankedIntent::Take(answer).into()),
            (Some(Err(refusal)), _) => {
                Sheet::new(tr!("that-did-not-work"), 420.0)
                    .show(ctx, scene, |ui| self.failure(ui, scene, &refusal))
            }
            (None, Some(left)) => {
                ctx.request_repaint_after(left);
                None
            }
            (None, None) => Sheet::new(tr!("asking-the-server"), 360.0).show(ctx, scene, |ui| {
                caption(ui, scene, self.visitor.api.server.to_string());
                ui.button(tr!("cancel")).clicked().then_some(Intent::CloseDialog)
            }),
        }
    }

    fn failure(&mut self, ui: &mut Ui, scene: Scene, refusal: &ApiError) -> Option<Intent> {
        super::problem(ui, scene, &explain(refusal));
        let is_game = matches!(self.errand, Errand::Game(_));
        let mut ways = Vec::new();
        if is_game
            && matches!(refusal.cause, Cause::Taken | Cause::UnknownSecret)
            && scene.online.is_some()
        {
            ways.push((tr!("another-name"), Intent::Open(Page::Online)));
            ways.push((tr!("enter-a-code"), RankedIntent::Profile(None).into()));
        }
        ways.extend(
            (is_game && scene.online.is_none())
                .then(|| (tr!("play-unranked"), Intent::NewUnrankedGame)),
        );
        let row = ui.horizontal_wrapped(|ui| {
            if refusal.cause.is_temporary()
                && focused_by_default(style::primary(ui, scene.colours, tr!("try-again"))).clicked()
            {
                self.answer = Remote::ask(ui.ctx(), self.errand.clone().run(self.visitor.clone()));
            }
            let way = ways.into_iter().filter(|(text, _)| ui.button(*text).clicked()).last();
            close_button(ui).or(way.map(|(_, intent)| intent))
        });
        row.inner
    }
}

/// What has come, or else in its place that nothing has, or why not.
pub(super) fn arrived<'a, T: Send + Sync + 'static>(
    ui: &mut Ui,
    scene: Scene,
    remote: &'a Remote<T>,
) -> Option<&'a T> {
    match remote.get() {
        Some(Ok(value)) => return Some(value),
        Some(Err(refusal)) => super::problem(ui, scene, &explain(refusal)),
        None => _ = caption(ui, scene, tr!("asking-the-server")),
    }
    None
}
