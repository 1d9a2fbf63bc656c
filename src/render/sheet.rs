//! Lays pictures out in rows, and draws them as rectangles and captions.

use super::{Palette, Style, palette::Ink};
use crate::{Error, ErrorKind, study::Picture, text::ron_file::check_range};

const USUAL_SIDE: u32 = 32;
const SIDES: std::ops::RangeInclusive<u32> = 4..=128;
const LEAST_ROWS: i32 = 4;
/// The pixels that a sheet aims for, and the most that it may have.
const SHEET_PIXELS: (u64, u64) = (16_000_000, 100_000_000);
/// The same for all the frames of an animation together.
const ANIMATION_PIXELS: (u64, u64) = (200_000_000, 2_000_000_000);

/// In pixels, from the top left.
#[derive(Clone, Copy)]
pub(super) struct Rect {
    pub x: u32,
    pub y: u32,
    pub width: u32,
    pub height: u32,
}

/// What a sheet is drawn on. It starts out in the board's colour.
pub(super) trait Canvas {
    fn fill(&mut self, rect: Rect, ink: Ink);
    fn caption(&mut self, rect: Rect, text: &str);
}

pub(super) struct Sheet {
    /// The squares of each picture's grid.
    grid: (u32, u32),
    side: u32,
    has_captions: bool,
    columns: u32,
    rows: u32,
}

impl Sheet {
    pub(super) fn of(pictures: &[Picture], style: &Style) -> Result<Self, Error> {
        let (one, count) = (Self::of_one(pictures), pictures.len() as u32);
        let squarish =
            (1.6 * f64::from(count * (one.grid.1 + 2)) / f64::from(one.grid.0 + 1)).sqrt();
        let columns = style.columns.unwrap_or(squarish.round() as u32).clamp(1, count);
        Self { columns, rows: count.div_ceil(columns), ..one }.with_side(style, 1, SHEET_PIXELS)
    }

    /// A sheet for one picture at a time.
    pub(super) fn of_frame(pictures: &[Picture], style: &Style) -> Result<Self, Error> {
        Self::of_one(pictures).with_side(style, pictures.len() as u64, ANIMATION_PIXELS)
    }

    fn of_one(pictures: &[Picture]) -> Self {
        let most =
            |of: fn(&Picture) -> i32| pictures.iter().map(of).fold(LEAST_ROWS, i32::max) as u32;
        let has_captions = pictures.iter().any(|picture| !picture.caption.is_empty());
        Self {
            grid: (most(Picture::width), most(Picture::height)),
            side: USUAL_SIDE,
            has_captions,
            columns: 1,
            rows: 1,
        }
    }

    fn with_side(
        mut self,
        style: &Style,
        frames: u64,
        (aim, most): (u64, u64),
    ) -> Result<Self, Error> {
        let pixels = |sheet: &Self| frames * u64::from(sheet.size().0) * u64::from(sheet.size().1);
        self.side = style.side.unwrap_or(USUAL_SIDE);
        check_range("side", self.side, SIDES)?;
        while style.side.is_none() && self.side > *SIDES.start() && pixels(&self) > aim {
            self.side -= 1;
        }
        if pixels(&self) > most {
            let cause = format!(
                "it would have over {} million pixels; draw fewer pictures",
                most / 1_000_000
            );
            return Err(ErrorKind::OverLimit.because(cause));
        }
        Ok(self)
    }

    fn line(&self) -> u32 {
        (self.side / 16).max(1)
    }

    /// The space around each picture. One that is alone has none.
    fn margin(&self) -> u32 {
        if self.columns * self.rows > 1 { self.side / 2 } else { 0 }
    }

    /// A picture with its caption.
    fn slot(&self) -> (u32, u32) {
        let rows = self.grid.1 + u32::from(self.has_captions);
        (self.grid.0 * self.side + self.line(), rows * self.side + self.line())
    }

    /// The top left corner of the picture in a column and a row.
    fn corner(&self, column: u32, row: u32) -> (u32, u32) {
        let (slot, margin) = (self.slot(), self.margin());
        (margin + column * (slot.0 + margin), margin + row * (slot.1 + margin))
    }

    pub(super) fn size(&self) -> (u32, u32) {
        self.corner(self.columns, self.rows)
    }

    pub(super) fn draw(&self, pictures: &[Picture], palette: &Palette, canvas: &mut dyn Canvas) {
        let (side, line) = (self.side, self.line());
        let (width, height) = (self.grid.0 * side + line, self.grid.1 * side + line);
        for (picture, index) in pictures.iter().zip(0..) {
            let (x, y) = self.corner(index % self.columns, index / self.columns);
            for column in 0..=self.grid.0 {
                canvas.fill(Rect { x: x + column * side, y, width: line, height }, Ink::LINE);
            }
            for row in 0..=self.grid.1 {
                canvas.fill(Rect { x, y: y + row * side, width, height: line }, Ink::LINE);
            }
            // A board that is not fumen's may have pieces that only their outlines tell apart.
            let joins = palette.joins_pieces || picture.width() != 10;
            self.draw_squares(picture, (x + line, y + height), joins, canvas);
            if self.has_captions {
                canvas.caption(Rect { x, y: y + height, width, height: side }, &picture.caption);
            }
        }
    }

    fn draw_squares(
        &self,
        picture: &Picture,
        (left, floor): (u32, u32),
        joins: bool,
        canvas: &mut dyn Canvas,
    ) {
        let (side, inner) = (self.side, self.side - self.line());
        for (x, y) in (0..picture.height()).flat_map(|y| (0..picture.width()).map(move |x| (x, y)))
        {
            let Some(square) = picture.square(x, y) else { continue };
            let is_joined =
                |x, y| joins && square.colour().is_some() && picture.square(x, y) == Some(square);
            let (right, below) = (is_joined(x + 1, y), is_joined(x, y - 1));
            let reach = |is_joined: bool| if is_joined { side } else { inner };
            let rect = Rect {
                x: left + x as u32 * side,
                y: floor - (y as u32 + 1) * side,
                width: reach(right),
                height: reach(below),
            };
            // In the bend of a piece, the corner between its squares stays empty.
            if right && below && !is_joined(x + 1, y - 1) {
                canvas.fill(Rect { width: inner, ..rect }, Ink::of(square.colour()));
                canvas.fill(Rect { height: inner, ..rect }, Ink::of(square.colour()));
            } else {
                canvas.fill(rect, Ink::of(square.colour()));
            }
        }
    }
}
