//! The room's link, to copy or to scan.

use egui::{Color32, Label, Mesh, Rect, RichText, Sense, Ui, Vec2, vec2};
use qrcodegen::{QrCode, QrCodeEcc};

use super::Drafts;
use crate::{
    app::{
        features::online::OnlineSession,
        model::ViewContext,
        platform::{self, Hosting},
        widgets::{caption, style},
    },
    protocol::Link,
};

/// The white border that a scanner needs, in modules.
const QUIET_ZONE: i32 = 4;

pub fn show(
    ui: &mut Ui,
    view: ViewContext,
    online: &OnlineSession,
    hosting: Option<&Hosting>,
    drafts: &mut Drafts,
) {
    let (link, reach) = for_others(ui, hosting, online.link(), &mut drafts.address);
    let site = platform::site().unwrap_or(link.server.clone());
    let url = format!("{site}?{}", link.query_from(&site));
    ui.horizontal_top(|ui| {
        qr_code(ui, &url);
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
    let is_local = link.server.is_loopback().then(|| tr!("link-works-only").into());
    reach.or(is_local).into_iter().for_each(|reach| {
        _ = ui.add(Label::new(RichText::new(reach).small().color(view.colours.quiet_text)).wrap())
    });
}

/// If this window is the server, returns a link that other devices can use, and says who can reach
/// it.
fn for_others(
    ui: &mut Ui,
    hosting: Option<&Hosting>,
    link: Link,
    picked: &mut usize,
) -> (Link, Option<String>) {
    let Some(hosting) = hosting.filter(|hosting| hosting.own_address == link.server) else {
        return (link, None);
    };
    if hosting.addresses.len() > 1 {
        let addresses = Vec::from_iter(hosting.addresses.iter().map(ToString::to_string));
        *picked = style::picker(ui, tr!("address"), &addresses, *picked).unwrap_or(*picked);
    }
    let server = hosting.addresses.get(*picked).cloned().unwrap_or(link.server);
    (Link { server, ..link }, Some(reach(hosting)))
}

/// A sentence that says who can reach the server.
fn reach(hosting: &Hosting) -> String {
    let port = hosting.listens_on.port();
    let who = match (hosting.addresses.is_empty(), hosting.listens_on.ip().is_loopback()) {
        (_, true) => tr!("only-computer-can").into(),
        (true, false) => tr!("computer-no-network").into(),
        (false, false) => tr!("reach-network", port = port),
    };
    let how = tr!("no-site-built");
    if hosting.has_site { who } else { format!("{who} {how}") }
}

/// Draws the code black on white in every theme, and on whole pixels, so that it scans well.
fn qr_code(ui: &mut Ui, url: &str) {
    let id = ui.make_persistent_id("QR code");
    let cached = ui.data(|data| data.get_temp::<(String, QrCode)>(id)).filter(|(of, _)| of == url);
    let Some(code) =
        cached.map(|(_, code)| code).or_else(|| QrCode::encode_text(url, QrCodeEcc::Low).ok())
    else {
        return;
    };
    let (modules, pixels) = ((code.size() + 2 * QUIET_ZONE) as f32, ui.pixels_per_point());
    let module = (160.0 * pixels / modules).floor().max(1.0) / pixels;
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(module * modules), Sense::hover());
    let corner = (rect.min.to_vec2() * pixels).round().to_pos2() / pixels;
    let mut mesh = Mesh::default();
    mesh.add_colored_rect(Rect::from_min_size(corner, rect.size()), Color32::WHITE);
    let places = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    for (x, y) in places.filter(|&(x, y)| code.get_module(x, y)) {
        let offset = vec2((x + QUIET_ZONE) as f32, (y + QUIET_ZONE) as f32) * module;
        mesh.add_colored_rect(
            Rect::from_min_size(corner + offset, Vec2::splat(module)),
            Color32::BLACK,
        );
    }
    ui.painter().add(mesh);
    style::describe(ui, rect, "picture", || tr!("qr-code-link").into());
    ui.data_mut(|data| data.insert_temp(id, (url.to_owned(), code)));
}
