use std::path::{Path, PathBuf};

use serde_json::json;

use super::{
    output::{CliResult, Output},
    overwrite::{Overwrite, check_not_read},
    shared,
};
use crate::{
    render::{self, Format, Palette, Style},
    store::disk,
    text::Error,
};

#[derive(clap::Args)]
pub(super) struct Options {
    /// A fumen, a link, or a file with a board, a position or a replay
    source: PathBuf,
    /// A sheet of every page as .png or .svg, or an animation as .gif
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Only this page, or this piece of a replay, counted from 1
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    page: Option<u32>,
    /// This player's game in a replay, counted from 1
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    player: Option<u8>,
    #[command(flatten)]
    style: StyleOptions,
}

/// The flags that say how pictures look, and whether they may replace a file.
#[derive(clap::Args)]
pub(super) struct StyleOptions {
    /// Whose colours the pictures have
    #[arg(long, value_name = "NAME", default_value = "fumen", alias = "colors")]
    colours: Colours,
    /// The side of a square in pixels [default: 32, or less in a large file]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(4..=128))]
    side: Option<u32>,
    /// How many pictures a row of a sheet has
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    columns: Option<u32>,
    /// How long each frame of a GIF shows
    #[arg(long, value_name = "N", default_value_t = Style::default().frame_ms, value_parser = clap::value_parser!(u32).range(20..=60_000))]
    frame_ms: u32,
    #[command(flatten)]
    overwrite: Overwrite,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Colours {
    Fumen,
    Polyfall,
}

impl StyleOptions {
    /// Fails unless `path` has a known ending and may be written.
    pub(super) fn check<'a>(
        &self,
        path: &Path,
        inputs: impl IntoIterator<Item = &'a Path>,
    ) -> Result<Format, Error> {
        let format = Format::of_path(path)?;
        check_not_read("--out", path, inputs)?;
        self.overwrite.check(path)?;
        disk::check_writable(path).map(|()| format)
    }

    pub(super) fn write(
        &self,
        path: &Path,
        draw: impl FnOnce(Format, &Style) -> Result<Vec<u8>, Error>,
    ) -> Result<(), Error> {
        let palette = match self.colours {
            Colours::Fumen => Palette::FUMEN,
            Colours::Polyfall => Palette::POLYFALL,
        };
        let style =
            Style { palette, side: self.side, columns: self.columns, frame_ms: self.frame_ms };
        // The file may have appeared during a long search.
        let bytes =
            draw(self.check(path, [])?, &style).map_err(|error| error.in_file(path.display()))?;
        disk::write(path, bytes)
    }
}

impl Options {
    pub(super) fn run(self, output: Output) -> CliResult {
        self.style.check(&self.out, [self.source.as_path()])?;
        let all = shared::pictures(&self.source, self.player)?;
        let pictures = match self.page.map(|page| page as usize) {
            None => &all[..],
            Some(page) => all.get(page - 1..page).ok_or_else(|| {
                Error::new(format!("there is no page {page}, but only {}", all.len()))
            })?,
        };
        self.style.write(&self.out, |format, style| render::draw(pictures, format, style))?;
        let (count, path) = (pictures.len(), self.out.display().to_string());
        let text = format!("wrote {count} picture{} to {path}", if count == 1 { "" } else { "s" });
        output.print(&json!({ "pictures": count, "file": path }), &text)
    }
}
