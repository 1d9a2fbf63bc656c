use std::path::{Path, PathBuf};

use polyfall::{
    render::{Format, Palette, Style, draw},
    study::{Diagram, Picture},
};
use pyo3::prelude::*;

use crate::{
    error::{OrRaise as _, index_among},
    file,
    fumen::Fumen,
    position::Position,
    replay::Replay,
};

/// Something with one or more boards.
#[derive(FromPyObject)]
pub enum Pages<'py> {
    Position(PyRef<'py, Position>),
    Fumen(PyRef<'py, Fumen>),
    Text(String),
}

#[derive(FromPyObject)]
pub enum Source<'py> {
    Replay(Replay),
    Pages(Pages<'py>),
}

impl Pages<'_> {
    /// A fumen is read in `mode`.
    pub fn diagram(self, mode: &polyfall::Mode) -> PyResult<Diagram> {
        match self {
            Self::Position(own) => Diagram::of_position(&own.mode, own.position.clone()),
            Self::Fumen(fumen) => Diagram::of_fumen(fumen.0.clone(), mode),
            Self::Text(text) => text.parse().and_then(|fumen| Diagram::of_fumen(fumen, mode)),
        }
        .or_raise()
    }
}

/// Writes a file in the format that its ending names.
pub fn save(
    py: Python<'_>,
    path: &Path,
    colours: &str,
    draw: impl FnOnce(Format, &Style) -> Result<Vec<u8>, polyfall::Error> + Send,
) -> PyResult<()> {
    let (format, mut style) = (Format::of_path(path).or_raise()?, Style::default());
    let index = index_among("colours", colours, ["fumen", "polyfall"].into_iter())?;
    style.palette = [Palette::FUMEN, Palette::POLYFALL][index].clone();
    file::save(path, py.detach(|| draw(format, &style)).or_raise()?)
}

/// Draws a fumen, a position or a replay, as a `.png` or `.svg` sheet or as an animated `.gif`.
///
/// `colours` is `"fumen"` or `"polyfall"`.
#[pyfunction]
#[pyo3(signature = (source, path, *, colours="fumen"))]
pub fn render(py: Python<'_>, source: Source, path: PathBuf, colours: &str) -> PyResult<()> {
    let pictures = match source {
        Source::Replay(replay) => Picture::of_replay(&replay.0),
        Source::Pages(pages) => Picture::of_pages(&pages.diagram(&Diagram::usual_mode())?),
    };
    let pictures = pictures.or_raise()?;
    save(py, &path, colours, |format, style| draw(&pictures, format, style))
}
