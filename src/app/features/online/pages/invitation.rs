//! The room's link, to copy or to scan, and who can use it.

use egui::{Label, RichText, Ui};

use super::{Drafts, Network, qr_code};
use crate::{
    app::{
        features::online::{OnlineIntent, OnlineSession},
        model::ViewContext,
        platform::{self, Hosting},
        widgets::{caption, style},
    },
    lan::MappingState,
    protocol::{Address, Link},
};

pub fn show(
    ui: &mut Ui,
    view: ViewContext,
    online: &OnlineSession,
    network: Network,
    drafts: &mut Drafts,
) -> Option<OnlineIntent> {
    let hosting = own_server(online, network);
    let addresses = hosting.map(addresses_for_others).unwrap_or_default();
    let link = shared_link(online, network, drafts);
    let picked = addresses.iter().position(|address| *address == link.server).unwrap_or(0);
    let (site, url) = (site_for(online, &link), url_of(online, &link));
    ui.horizontal_top(|ui| {
        if site.is_some() {
            qr_code::show(ui, &url);
        }
        ui.vertical(|ui| {
            caption(ui, view, tr!("room-code"));
            let code = link.room.map(|code| code.to_string()).unwrap_or_default();
            ui.add(Label::new(RichText::new(code).heading().color(view.colours.accent)).wrap());
            let text =
                if drafts.copied.as_ref() == Some(&url) { tr!("copied") } else { tr!("copy-link") };
            if style::primary(ui, view.colours, text).clicked() {
                platform::copy(ui.ctx(), &url);
                drafts.copied = Some(url.clone());
            }
        });
    });
    ui.add(Label::new(&url).wrap().selectable(true));
    if site.is_none() {
        ui.add(Label::new(tr!("no-site-built")).wrap());
        note(ui, view, tr!("how-to-get-a-site"));
    }
    let mut asked = None;
    match hosting {
        Some(hosting) if hosting.listens_on.ip().is_loopback() => {
            note(ui, view, tr!("only-computer-can"))
        }
        Some(hosting) if hosting.addresses.is_empty() => note(ui, view, tr!("computer-no-network")),
        Some(hosting) => asked = who_can_join(ui, view, hosting, network.is_announced),
        None if link.server.is_loopback() => note(ui, view, tr!("link-works-only")),
        None => {}
    }
    // It is last because it appears once the port is open, which must not move the checkboxes.
    if addresses.len() > 1 {
        let names = Vec::from_iter(addresses.iter().map(|address| address.host().to_owned()));
        if let Some(index) = style::picker(ui, tr!("address"), &names, picked) {
            drafts.address = addresses.get(index).cloned();
        }
    }
    asked
}

fn own_server<'a>(online: &OnlineSession, network: Network<'a>) -> Option<&'a Hosting> {
    network.hosting.filter(|hosting| hosting.own_address == online.connection.server)
}

/// The room's link, at the address by which others reach its server.
pub fn shared_link(online: &OnlineSession, network: Network, drafts: &Drafts) -> Link {
    let addresses = own_server(online, network).map(addresses_for_others).unwrap_or_default();
    let picked = drafts.address.as_ref().filter(|picked| addresses.contains(picked));
    let link = online.link();
    Link { server: picked.or(addresses.first()).cloned().unwrap_or(link.server), ..link }
}

fn site_for(online: &OnlineSession, link: &Link) -> Option<Address> {
    platform::site().or((!online.client().no_site).then(|| link.server.clone()))
}

/// The link for a browser if there is a site, and otherwise for the installed game.
pub fn url_of(online: &OnlineSession, link: &Link) -> String {
    match site_for(online, link) {
        Some(site) => format!("{site}?{}", link.query_from(&site)),
        None => link.for_installed_game(),
    }
}

fn note(ui: &mut Ui, view: ViewContext, text: impl Into<String>) {
    ui.add(Label::new(RichText::new(text).small().color(view.colours.quiet_text)).wrap());
}

/// The router's address comes first, if its port is open.
fn addresses_for_others(hosting: &Hosting) -> Vec<Address> {
    let mut addresses = hosting.addresses.clone();
    if let Some(MappingState::Open(outside)) = hosting.server.mapping() {
        addresses.insert(0, outside.into());
    }
    addresses
}

fn who_can_join(
    ui: &mut Ui,
    view: ViewContext,
    hosting: &Hosting,
    mut is_announced: bool,
) -> Option<OnlineIntent> {
    let (port, mapping) = (hosting.listens_on.port(), hosting.server.mapping());
    let mut is_mapped = mapping.is_some();
    let announces = ui.checkbox(&mut is_announced, tr!("show-on-network")).changed();
    let maps = ui.checkbox(&mut is_mapped, tr!("open-router-port")).changed();
    let reach = match mapping {
        None => tr!("reach-network", port = port),
        Some(MappingState::Asking) => tr!("asking-router").into(),
        Some(MappingState::Open(_)) => tr!("port-is-open").into(),
        Some(MappingState::NoRouter) => tr!("no-router-answered", port = port),
        Some(MappingState::Refused) => tr!("router-refused", port = port),
        Some(MappingState::NoPublicAddress) => tr!("no-public-address").into(),
    };
    note(ui, view, reach);
    maps.then_some(OnlineIntent::MapPort(is_mapped))
        .or(announces.then_some(OnlineIntent::Announce(is_announced)))
}
