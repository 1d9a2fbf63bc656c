//! The way online: a name, and a server to join or to be.

use egui::{Context, Ui};

use super::{Sheet, body, caption, focused_by_default};
use crate::{
    app::{format, intent::Intent, online::OnlineIntent, panels::Scene, platform, style},
    protocol::{Link, MAX_NAME, check_name, plain_line},
    text::Error,
};

pub(in crate::app) struct OnlineDialog {
    name: String,
    typed: String,
    /// The link that the game was opened with, which leaves only the name to ask for.
    invitation: Option<Link>,
    problem: Option<Error>,
    #[cfg(not(target_arch = "wasm32"))]
    is_for_network: bool,
}

impl OnlineDialog {
    pub(super) fn new(scene: Scene) -> Self {
        let settings = &scene.stored.settings;
        let site = platform::site().filter(|_| settings.server.is_empty());
        Self::with(
            settings.name.clone(),
            site.map_or(settings.server.clone(), |site| site.to_string()),
            None,
        )
    }

    pub(in crate::app) fn for_link(link: Link) -> Self {
        Self::with(String::new(), String::new(), Some(link))
    }

    fn with(name: String, typed: String, invitation: Option<Link>) -> Self {
        Self {
            name,
            typed,
            invitation,
            problem: None,
            #[cfg(not(target_arch = "wasm32"))]
            is_for_network: true,
        }
    }

    pub(super) fn show(&mut self, ctx: &Context, scene: Scene) -> Option<Intent> {
        let room = self.invitation.as_ref().and_then(|link| link.room.as_ref());
        let title = room
            .map_or(tr!("play-online").into(), |room| tr!("join-room", room = room.to_string()));
        Sheet::new(&title, 420.0).show(ctx, scene, |ui| {
            let asked =
                body(ui, 1 + usize::from(self.problem.is_some()), |ui| self.choices(ui, scene));
            if let Some(problem) = &self.problem {
                super::problem(ui, scene, &format::capitalised(&format!("{problem}.")));
            }
            let close = ui.button(tr!("close")).clicked().then_some(Intent::CloseDialog);
            asked
                .and_then(|asked| asked.map_err(|problem| self.problem = Some(problem)).ok())
                .map(Intent::Online)
                .or(close)
        })
    }

    fn name(&self) -> Result<String, Error> {
        let name = plain_line(&self.name);
        check_name(&name).map(|()| name).map_err(|_| Error::new(tr!("type-a-name-first")))
    }

    fn choices(&mut self, ui: &mut Ui, scene: Scene) -> Option<Result<OnlineIntent, Error>> {
        let width = ui.available_width();
        caption(ui, scene, tr!("name-all-need"));
        let (field, mut joins) =
            style::field(ui, tr!("your-name"), &mut self.name, MAX_NAME, width);
        if self.name.is_empty() || self.invitation.is_some() {
            focused_by_default(field);
        }
        if self.invitation.is_none() {
            joins &= !self.typed.is_empty();
            caption(ui, scene, tr!("paste-friends-link"));
            joins |= style::field(ui, tr!("link-or-address"), &mut self.typed, 500, width).1;
        }
        joins |= focused_by_default(style::primary(ui, scene.colours, tr!("join"))).clicked();
        let connect = || {
            let name = self.name()?;
            if self.invitation.is_none() && self.typed.trim().is_empty() {
                return Err(Error::new(tr!("paste-link-first")));
            }
            let link = self.invitation.clone().map_or_else(|| self.typed.parse(), Ok)?;
            Ok(OnlineIntent::Connect { name, link })
        };
        let asked = joins.then(connect);
        #[cfg(not(target_arch = "wasm32"))]
        let asked = self.invitation.is_none().then(|| self.host(ui, scene)).flatten().or(asked);
        asked
    }

    #[cfg(not(target_arch = "wasm32"))]
    fn host(&mut self, ui: &mut Ui, scene: Scene) -> Option<Result<OnlineIntent, Error>> {
        ui.separator();
        let hosts = if scene.hosting.is_some() {
            caption(ui, scene, tr!("this-computer-is-hosting"));
            if ui.button(tr!("stop-hosting")).clicked() {
                return Some(Ok(OnlineIntent::StopHosting));
            }
            ui.button(tr!("go-to-your-server"))
        } else {
            caption(ui, scene, tr!("be-server-send"));
            ui.checkbox(&mut self.is_for_network, tr!("let-other-devices"));
            style::primary(ui, scene.colours, tr!("host"))
        };
        let is_for_network = self.is_for_network;
        hosts.clicked().then(|| self.name().map(|name| OnlineIntent::Host { name, is_for_network }))
    }
}
