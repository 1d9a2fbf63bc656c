//! A link as a QR code.

use egui::{Color32, Mesh, Rect, Sense, Ui, Vec2, vec2};
use qrcodegen::{QrCode, QrCodeEcc};

use crate::app::widgets::style;

/// The white border that a scanner needs, in modules.
const QUIET_ZONE: i32 = 4;

pub fn show(ui: &mut Ui, url: &str) {
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(150.0), Sense::hover());
    paint(ui, url, rect);
}

/// Draws the code black on white in every theme, and on whole pixels, so that it scans well.
pub fn paint(ui: &Ui, url: &str, square: Rect) {
    let id = ui.make_persistent_id("QR code");
    let cached = ui.data(|data| data.get_temp::<(String, QrCode)>(id)).filter(|(of, _)| of == url);
    let Some(code) =
        cached.map(|(_, code)| code).or_else(|| QrCode::encode_text(url, QrCodeEcc::Low).ok())
    else {
        return;
    };
    let (modules, pixels) = ((code.size() + 2 * QUIET_ZONE) as f32, ui.pixels_per_point());
    // The border may be a module narrower, so that the code fills the square.
    let module = (square.width() * pixels / (modules - 2.0)).floor().max(1.0) / pixels;
    let corner = square.center() - Vec2::splat(module * modules / 2.0);
    let corner = (corner.to_vec2() * pixels).round().to_pos2() / pixels;
    let mut mesh = Mesh::default();
    mesh.add_colored_rect(square, Color32::WHITE);
    let places = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    for (x, y) in places.filter(|&(x, y)| code.get_module(x, y)) {
        let offset = vec2((x + QUIET_ZONE) as f32, (y + QUIET_ZONE) as f32) * module;
        mesh.add_colored_rect(
            Rect::from_min_size(corner + offset, Vec2::splat(module)),
            Color32::BLACK,
        );
    }
    ui.painter().add(mesh);
    style::describe(ui, square, "picture", || tr!("qr-code-link").into());
    ui.data_mut(|data| data.insert_temp(id, (url.to_owned(), code)));
}
