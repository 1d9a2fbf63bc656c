//! Pictures as PNG or SVG sheets and as animated GIFs, and the solver's answers as CSV.
//!
//! ```
//! use polyfall::{render::{self, Format, Style}, study::{Diagram, Picture}};
//! let diagram = Diagram::of_fumen("v115@vhFRQJUGJKJJvMJTNJGBJ".parse()?, &Diagram::usual_mode())?;
//! let gif = render::draw(&Picture::of_pages(&diagram)?, Format::Gif, &Style::default())?;
//! assert!(gif.starts_with(b"GIF89a"));
//! # Ok::<(), polyfall::Error>(())
//! ```

mod font;
mod palette;
mod raster;
mod sheet;
mod svg;
mod table;

use std::path::Path;

pub use palette::Palette;
use serde::{Deserialize, Serialize};
use sheet::Sheet;
pub use table::{failing_csv, solutions_csv};

use crate::{
    Error, ErrorKind,
    study::{Answer, Fumen, Picture, Solution},
};

/// The most pictures in one file.
pub const MAX_PICTURES: usize = 10_001;

/// A kind of file to write.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Format {
    /// A sheet with all the pictures side by side.
    Png,
    /// The same, as vector graphics.
    Svg,
    /// An animation with a frame for each picture.
    Gif,
    /// A table, which only an answer can be.
    Csv,
    /// The text of a fumen with a page for each picture.
    Fumen,
}

/// How pictures look.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Style {
    /// The colours. The default is fumen's.
    pub palette: Palette,
    /// The side of a square in pixels, from 4 to 128. By default it is 32, or less in a large file.
    pub side: Option<u32>,
    /// How many pictures a row of a sheet has. By default the sheet is a little wider than high.
    pub columns: Option<u32>,
    /// How long each frame of an animation shows.
    pub frame_ms: u32,
}

/// What to write of the solver's work.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Subject<'a> {
    /// Each solution.
    Solutions(&'a Answer),
    /// The failing queues: each of them in a table, and otherwise each group that starts alike.
    Failing(&'a Answer),
    /// Each step of one solution.
    Steps(&'a Solution),
}

impl Default for Style {
    fn default() -> Self {
        Self { palette: Palette::FUMEN, side: None, columns: None, frame_ms: 600 }
    }
}

impl Format {
    /// The format that a file's ending names: `png`, `svg`, `gif`, `csv`, or `txt` for a fumen.
    ///
    /// # Errors
    /// If it has another ending.
    pub fn of_path(path: &Path) -> Result<Self, Error> {
        let ending = path.extension().unwrap_or_default().to_ascii_lowercase();
        let all = [Self::Png, Self::Svg, Self::Gif, Self::Csv, Self::Fumen];
        all.into_iter().find(|format| ending == format.ending()).ok_or_else(|| {
            Error::new("the name must end in .png, .svg, .gif, .csv, or .txt for a fumen")
                .in_file(path.display())
        })
    }

    /// The usual ending of its files.
    pub fn ending(self) -> &'static str {
        match self {
            Self::Png => "png",
            Self::Svg => "svg",
            Self::Gif => "gif",
            Self::Csv => "csv",
            Self::Fumen => "txt",
        }
    }
}

/// The bytes of a file that shows these pictures. No square is highlighted.
///
/// # Errors
/// If there is no picture, the file would be too large, or the format cannot hold them.
pub fn draw(pictures: &[Picture], format: Format, style: &Style) -> Result<Vec<u8>, Error> {
    if pictures.is_empty() {
        return Err(Error::new("there is nothing to draw"));
    } else if pictures.len() > MAX_PICTURES {
        return Err(ErrorKind::OverLimit
            .because("a file holds at most 10,000 pictures; a CSV table has no limit"));
    }
    match format {
        Format::Png => raster::png(&Sheet::of(pictures, style)?, pictures, &style.palette),
        Format::Svg => {
            Ok(svg::write(&Sheet::of(pictures, style)?, pictures, &style.palette).into())
        }
        Format::Gif => raster::gif(&Sheet::of_frame(pictures, style)?, pictures, style),
        Format::Fumen => Ok(line(&Fumen::of_pictures(&mut pictures.iter().cloned())?)),
        Format::Csv => Err(Error::new(
            "only solutions and queues can be a table; pictures are PNG, SVG or GIF",
        )),
    }
}

/// The bytes of a file that shows some of the solver's work.
///
/// # Errors
/// As for [`draw`].
pub fn export(subject: Subject, format: Format, style: &Style) -> Result<Vec<u8>, Error> {
    let pictures: Vec<_> = match (subject, format) {
        (Subject::Solutions(answer), Format::Csv) => return Ok(solutions_csv(answer).into()),
        (Subject::Failing(answer), Format::Csv) => return Ok(failing_csv(answer).into()),
        (Subject::Steps(solution), Format::Csv) => return Ok(table::steps_csv(solution)?.into()),
        (Subject::Solutions(answer), Format::Fumen) => return Ok(line(&answer.to_fumen()?)),
        (Subject::Failing(answer), Format::Fumen) => return Ok(line(&answer.failing_fumen()?)),
        (Subject::Steps(solution), Format::Fumen) => return Ok(line(&solution.steps_fumen()?)),
        (Subject::Solutions(answer), _) => answer.pictures().take(MAX_PICTURES + 1).collect(),
        (Subject::Failing(answer), _) => answer.failing_pictures().take(MAX_PICTURES + 1).collect(),
        (Subject::Steps(solution), _) => solution.step_pictures()?,
    };
    draw(&pictures, format, style)
}

fn line(fumen: &Fumen) -> Vec<u8> {
    format!("{fumen}\n").into()
}
