//! The dialog that asks for a name, and then joins or hosts a server.

use egui::{Context, Ui};

use super::{NearbyGames, OnlineIntent};
use crate::{
    app::{
        model::{Dialog, Intent, ViewContext, format},
        platform,
        widgets::{DialogFrame, body, caption, focused_by_default, problem, style},
    },
    protocol::{Link, MAX_NAME, check_name, plain_line},
    text::Error,
};

pub struct OnlineDialog {
    name: String,
    typed: String,
    /// The link that the game was opened with, which leaves only the name to ask for.
    invitation: Option<Link>,
    problem: Option<Error>,
    is_hosting: bool,
    is_for_network: bool,
    nearby: Option<NearbyGames>,
}

impl OnlineDialog {
    pub fn new(view: ViewContext, is_hosting: bool, nearby: NearbyGames) -> Self {
        let settings = &view.profile.settings;
        let site = platform::site().filter(|_| settings.server.is_empty());
        let typed = site.map_or(settings.server.clone(), |site| site.to_string());
        Self { is_hosting, nearby: Some(nearby), ..Self::with(settings.name.clone(), typed, None) }
    }

    pub fn for_link(link: Link) -> Self {
        Self::with(String::new(), String::new(), Some(link))
    }

    fn with(name: String, typed: String, invitation: Option<Link>) -> Self {
        Self {
            name,
            typed,
            invitation,
            problem: None,
            is_hosting: false,
            is_for_network: true,
            nearby: None,
        }
    }

    fn name(&self) -> Result<String, Error> {
        let name = plain_line(&self.name);
        check_name(&name).map(|()| name).map_err(|_| Error::new(tr!("type-a-name-first")))
    }

    fn choices(&mut self, ui: &mut Ui, view: ViewContext) -> Option<Result<OnlineIntent, Error>> {
        let width = ui.available_width();
        caption(ui, view, tr!("name-all-need"));
        let (field, mut joins) =
            style::field(ui, tr!("your-name"), &mut self.name, MAX_NAME, width);
        if self.name.is_empty() || self.invitation.is_some() {
            focused_by_default(field);
        }
        let nearby = self.join_nearby(ui, view);
        if self.invitation.is_none() {
            joins &= !self.typed.is_empty();
            caption(ui, view, tr!("paste-friends-link"));
            joins |= style::field(ui, tr!("link-or-address"), &mut self.typed, 500, width).1;
        }
        joins |= focused_by_default(style::primary(ui, view.colours, tr!("join"))).clicked();
        let connect = || {
            let name = self.name()?;
            if self.invitation.is_none() && self.typed.trim().is_empty() {
                return Err(Error::new(tr!("paste-link-first")));
            }
            let link = self.invitation.clone().map_or_else(|| self.typed.parse(), Ok)?;
            Ok(OnlineIntent::Connect { name, link })
        };
        let asked = joins.then(connect);
        let offers_hosting = self.invitation.is_none() && platform::START_SERVER.is_some();
        offers_hosting.then(|| self.host(ui, view)).flatten().or(asked).or(nearby)
    }

    fn join_nearby(&self, ui: &mut Ui, view: ViewContext) -> Option<Result<OnlineIntent, Error>> {
        let nearby = self.nearby.as_ref().filter(|nearby| !nearby.is_empty())?;
        caption(ui, view, tr!("on-your-network"));
        let link = nearby.show(ui)?;
        Some(self.name().map(|name| OnlineIntent::Connect { name, link }))
    }

    fn host(&mut self, ui: &mut Ui, view: ViewContext) -> Option<Result<OnlineIntent, Error>> {
        ui.separator();
        let hosts = if self.is_hosting {
            caption(ui, view, tr!("this-computer-is-hosting"));
            if ui.button(tr!("stop-hosting")).clicked() {
                return Some(Ok(OnlineIntent::StopHosting));
            }
            ui.button(tr!("go-to-your-server"))
        } else {
            caption(ui, view, tr!("be-server-send"));
            ui.checkbox(&mut self.is_for_network, tr!("let-other-devices"));
            style::primary(ui, view.colours, tr!("host"))
        };
        let is_for_network = self.is_for_network;
        hosts.clicked().then(|| self.name().map(|name| OnlineIntent::Host { name, is_for_network }))
    }
}

impl Dialog for OnlineDialog {
    fn show(&mut self, ctx: &Context, view: ViewContext) -> Option<Intent> {
        let room = self.invitation.as_ref().and_then(|link| link.room.as_ref());
        let title = room
            .map_or(tr!("play-online").into(), |room| tr!("join-room", room = room.to_string()));
        DialogFrame::new(&title, 420.0).show(ctx, view, |ui| {
            let asked =
                body(ui, 1 + usize::from(self.problem.is_some()), |ui| self.choices(ui, view));
            if let Some(error) = &self.problem {
                problem(ui, view, &format::capitalised(&format!("{error}.")));
            }
            let close = ui.button(tr!("close")).clicked().then_some(Intent::CloseDialog);
            asked
                .and_then(|asked| asked.map_err(|problem| self.problem = Some(problem)).ok())
                .map(Intent::from)
                .or(close)
        })
    }
}
