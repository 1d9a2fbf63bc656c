//! The dialog that waits for a request, and says why if it fails.

use std::time::Duration;

use egui::{Context, Ui};
use web_time::Instant;

use super::{
    profile::ProfileDialog,
    request::{Answer, Request},
};
use crate::{
    app::{
        model::{Dialog, DialogRole, Intent, Login, Model, Page, ViewContext, explain},
        platform::Pending,
        widgets::{DialogFrame, caption, close_button, focused_by_default, problem, style},
    },
    protocol::{ApiError, Cause},
};

/// The dialog stays hidden this long, because most answers come sooner and it would only flash.
const UNSEEN: Duration = Duration::from_millis(400);

pub struct WaitingDialog {
    login: Login,
    request: Request,
    answer: Pending<Answer>,
    began: Instant,
}

impl WaitingDialog {
    pub fn new(ctx: &Context, login: Login, request: Request) -> Self {
        let answer = Pending::start(ctx, request.clone().run(login.clone()));
        Self { login, request, answer, began: Instant::now() }
    }

    fn failure(&mut self, ui: &mut Ui, view: ViewContext, error: &ApiError) -> Option<Intent> {
        problem(ui, view, &explain(error));
        let is_game = matches!(self.request, Request::Game(_));
        let mut ways = Vec::new();
        if is_game && matches!(error.cause, Cause::Taken | Cause::UnknownSecret) && view.is_online()
        {
            let login = self.login.clone();
            ways.push((tr!("another-name"), Intent::Page(Page::Online)));
            ways.push((
                tr!("enter-a-code"),
                Intent::open(move |_| ProfileDialog::new(login, None)),
            ));
        }
        ways.extend(
            (is_game && !view.is_online()).then(|| (tr!("play-unranked"), Intent::NewUnrankedGame)),
        );
        let row = ui.horizontal_wrapped(|ui| {
            if error.cause.is_temporary()
                && focused_by_default(style::primary(ui, view.colours, tr!("try-again"))).clicked()
            {
                self.answer =
                    Pending::start(ui.ctx(), self.request.clone().run(self.login.clone()));
            }
            let way = ways.into_iter().filter(|(text, _)| ui.button(*text).clicked()).last();
            close_button(ui).or(way.map(|(_, intent)| intent))
        });
        row.inner
    }
}

impl Dialog for WaitingDialog {
    fn show(&mut self, ctx: &Context, view: ViewContext) -> Option<Intent> {
        match (self.answer.get().cloned(), UNSEEN.checked_sub(self.began.elapsed())) {
            (Some(Ok(_)), _) => Some(Intent::Submit),
            (Some(Err(error)), _) => {
                DialogFrame::new(tr!("that-did-not-work"), 420.0)
                    .show(ctx, view, |ui| self.failure(ui, view, &error))
            }
            (None, Some(left)) => {
                ctx.request_repaint_after(left);
                None
            }
            (None, None) => {
                DialogFrame::new(tr!("asking-the-server"), 360.0).show(ctx, view, |ui| {
                    caption(ui, view, self.login.api.server.to_string());
                    ui.button(tr!("cancel")).clicked().then_some(Intent::CloseDialog)
                })
            }
        }
    }

    fn submit(self: Box<Self>, model: &mut Model) {
        self.answer.value().cloned().into_iter().for_each(|answer| answer.apply(model));
    }

    fn role(&self) -> DialogRole {
        DialogRole::Interruptible
    }
}

/// Returns the answer if it has arrived. Otherwise draws a waiting message or the error.
pub fn arrived<'a, T: Send + Sync + 'static>(
    ui: &mut Ui,
    view: ViewContext,
    remote: &'a Pending<T>,
) -> Option<&'a T> {
    match remote.get() {
        Some(Ok(value)) => return Some(value),
        Some(Err(error)) => problem(ui, view, &explain(error)),
        None => _ = caption(ui, view, tr!("asking-the-server")),
    }
    None
}
