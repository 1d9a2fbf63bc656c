use std::path::PathBuf;

use serde_json::json;

use super::{
    output::{CliResult, Output},
    shared,
};
use crate::{
    study::{Fumen, Page},
    text::printable,
};

#[derive(clap::Args)]
pub(super) struct Options {
    /// A fumen, a link to one, or a file that holds either
    #[arg(value_name = "TEXT", required_unless_present = "from", conflicts_with = "from")]
    text: Option<PathBuf>,
    /// Write this game as a fumen, one page a piece
    #[arg(long, value_name = "REPLAY")]
    from: Option<PathBuf>,
    /// This player's game, counted from 1
    #[arg(long, value_name = "N", requires = "from", value_parser = clap::value_parser!(u8).range(1..))]
    player: Option<u8>,
}

impl Options {
    pub(super) fn run(self, output: Output) -> CliResult {
        if let Some(path) = &self.from {
            let fumen = shared::replay(path, self.player, |replay| Fumen::of_replay(&replay))?;
            let text = fumen.to_string();
            return output.print(&json!({ "fumen": text }), &text);
        }
        let fumen = shared::fumen(&self.text.unwrap_or_default())?;
        let (json, text): (Vec<_>, Vec<_>) = (1..)
            .zip(fumen.pages())
            .map(|(number, page)| (as_json(page), as_text(number, page)))
            .unzip();
        output.print(&json!({ "pages": json }), &text.join("\n\n"))
    }
}

fn as_json(page: &Page) -> serde_json::Value {
    let piece = page.piece().map(|(letter, cells)| json!({ "type": letter, "cells": cells }));
    json!({ "field": page.field(), "garbage": page.garbage(), "piece": piece, "comment": page.comment() })
}

/// Draws a page, with its piece in lower case.
fn as_text(number: usize, page: &Page) -> String {
    let mut rows = Vec::from_iter(page.field().into_iter().rev().map(String::into_bytes));
    if let Some((letter, cells)) = page.piece() {
        for (x, y) in cells.into_iter().filter(|&(x, y)| (0..10).contains(&x) && y >= 0) {
            rows.resize(rows.len().max(y as usize + 1), vec![b'_'; 10]);
            rows[y as usize][x as usize] = letter.to_ascii_lowercase() as u8;
        }
    }
    let title = format!("page {number}  {}", printable(page.comment())).trim_end().to_owned();
    let rows = rows.iter().rev().map(|row| String::from_utf8_lossy(row).into_owned());
    Vec::from_iter([title].into_iter().chain(rows)).join("\n")
}
