//! A sheet as SVG, with one path for each colour.

use std::fmt::Write as _;

use super::{
    Palette,
    palette::Ink,
    sheet::{Canvas, Rect, Sheet},
};
use crate::study::Picture;

struct Drawing {
    paths: Vec<String>,
    captions: String,
}

impl Canvas for Drawing {
    fn fill(&mut self, Rect { x, y, width, height }: Rect, ink: Ink) {
        _ = write!(self.paths[usize::from(ink.0)], "M{x} {y}h{width}v{height}h-{width}z");
    }

    fn caption(&mut self, rect: Rect, text: &str) {
        // A letter is 0.6 as wide as it is high.
        let size = (rect.height * 5 / 8)
            .min(rect.width * 5 / 3 / text.chars().count().max(1) as u32)
            .max(1);
        let (x, y) = (rect.x + rect.width / 2, rect.y + rect.height * 3 / 4);
        let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
        let text = text.replace(char::is_control, " ");
        _ = writeln!(self.captions, r#"<text x="{x}" y="{y}" font-size="{size}">{text}</text>"#);
    }
}

pub(super) fn write(sheet: &Sheet, pictures: &[Picture], palette: &Palette) -> String {
    let ((width, height), inks) = (sheet.size(), palette.inks());
    let mut drawing = Drawing { paths: vec![String::new(); inks.len()], captions: String::new() };
    drawing.fill(Rect { x: 0, y: 0, width, height }, Ink::BOARD);
    sheet.draw(pictures, palette, &mut drawing);
    let mut file = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" shape-rendering="crispEdges">"#
    );
    for (path, ink) in drawing.paths.iter().zip(inks).filter(|(path, _)| !path.is_empty()) {
        _ = write!(file, "\n<path fill=\"#{ink:06x}\" d=\"{path}\"/>");
    }
    let (ink, captions) = (palette.text, drawing.captions);
    _ = write!(
        file,
        "\n<g fill=\"#{ink:06x}\" font-family=\"monospace\" text-anchor=\"middle\">\n{captions}</g>\n</svg>\n"
    );
    file
}
