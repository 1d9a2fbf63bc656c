//! PNG and GIF, which share an image of palette indices.

use super::{
    Palette, Style, font,
    palette::Ink,
    sheet::{Canvas, Rect, Sheet},
};
use crate::{Error, study::Picture};

/// The last frame of an animation stays this many times as long.
const LAST_FRAME: u32 = 3;

struct Image {
    width: u32,
    pixels: Vec<u8>,
}

impl Image {
    fn of(sheet: &Sheet, pictures: &[Picture], palette: &Palette) -> Self {
        let (width, height) = sheet.size();
        let mut image = Self { width, pixels: vec![Ink::BOARD.0; (width * height) as usize] };
        sheet.draw(pictures, palette, &mut image);
        image
    }
}

impl Canvas for Image {
    fn fill(&mut self, rect: Rect, ink: Ink) {
        for y in rect.y..rect.y + rect.height {
            self.pixels[(y * self.width + rect.x) as usize..][..rect.width as usize].fill(ink.0);
        }
    }

    fn caption(&mut self, rect: Rect, text: &str) {
        let (advance, letters) = (font::WIDTH + 1, text.chars().count() as u32);
        let dot = (rect.height / 12).min(rect.width / (advance * letters).max(1)).max(1);
        let Some(spare) = rect.height.checked_sub(dot * font::HEIGHT) else { return };
        let left = rect.x + rect.width.saturating_sub(dot * advance * letters) / 2;
        for (letter, index) in text.chars().zip(0..rect.width / (dot * advance)) {
            for (x, y) in font::dots(letter) {
                let (x, y) = (left + dot * (advance * index + x), rect.y + spare / 2 + dot * y);
                self.fill(Rect { x, y, width: dot, height: dot }, Ink::TEXT);
            }
        }
    }
}

fn colour_table(palette: &Palette) -> Vec<u8> {
    palette.inks().iter().flat_map(|ink| ink.to_be_bytes().into_iter().skip(1)).collect()
}

fn failure(error: impl std::fmt::Display) -> Error {
    Error::new(format!("cannot draw the picture: {error}"))
}

pub(super) fn png(
    sheet: &Sheet,
    pictures: &[Picture],
    palette: &Palette,
) -> Result<Vec<u8>, Error> {
    let ((width, height), mut file) = (sheet.size(), Vec::new());
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(colour_table(palette));
    // Most rows repeat the one above.
    encoder.set_filter(png::Filter::Up);
    let mut writer = encoder.write_header().map_err(failure)?;
    writer.write_image_data(&Image::of(sheet, pictures, palette).pixels).map_err(failure)?;
    writer.finish().map_err(failure)?;
    Ok(file)
}

pub(super) fn gif(sheet: &Sheet, pictures: &[Picture], style: &Style) -> Result<Vec<u8>, Error> {
    let (width, height) = sheet.size();
    let (width, height) =
        (u16::try_from(width).map_err(failure)?, u16::try_from(height).map_err(failure)?);
    let encoder = gif::Encoder::new(Vec::new(), width, height, &colour_table(&style.palette));
    let mut encoder = encoder.map_err(failure)?;
    encoder.set_repeat(gif::Repeat::Infinite).map_err(failure)?;
    for (picture, number) in pictures.chunks(1).zip(1..) {
        let pixels = Image::of(sheet, picture, &style.palette).pixels;
        let hundredths =
            style.frame_ms / 10 * if number == pictures.len() { LAST_FRAME } else { 1 };
        let mut frame = gif::Frame::from_indexed_pixels(width, height, pixels, None);
        frame.delay = hundredths.min(u16::MAX.into()) as u16;
        encoder.write_frame(&frame).map_err(failure)?;
    }
    encoder.into_inner().map_err(failure)
}
