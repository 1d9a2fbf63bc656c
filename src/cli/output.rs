use std::io::{self, Write as _};

use indicatif::{ProgressBar, ProgressStyle};

use crate::{Mode, Ranking, protocol::ApiError, text::Error};

#[derive(Debug, thiserror::Error)]
pub(super) enum CliError {
    #[error(transparent)]
    Input(#[from] Error),
    #[error("cannot write the result: {0}")]
    Output(#[from] io::Error),
}

impl From<ApiError> for CliError {
    fn from(error: ApiError) -> Self {
        Self::Input(error.into())
    }
}

pub(super) type CliResult = Result<(), CliError>;

/// Standard output, as text or as JSON.
#[derive(Clone, Copy)]
pub(super) struct Output {
    pub json: bool,
}

impl Output {
    pub(super) fn print(self, json: &serde_json::Value, text: &str) -> CliResult {
        let mut stdout = io::stdout().lock();
        if self.json { writeln!(stdout, "{json}") } else { writeln!(stdout, "{text}") }?;
        Ok(stdout.flush()?)
    }
}

/// Writes a line to standard error. Unlike `eprintln!`, it ignores a closed pipe.
pub(super) fn print_note(text: impl std::fmt::Display) {
    _ = writeln!(io::stderr(), "{text}");
}

/// A bar on standard error, which shows only in a terminal.
pub(super) fn progress(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:32} {pos}/{len}, {eta} left {msg}");
    let bar =
        ProgressBar::new(length).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    bar.with_finish(indicatif::ProgressFinish::AndClear)
}

/// Formats a leaderboard's value, with a unit if it is a time.
pub(super) fn ranked_figure(mode: &str, value: u64) -> String {
    match Mode::named(mode).map(|mode| mode.ranked_by()) {
        Ok(Ranking::Time) => format!("{}.{:03} s", value / 1000, value % 1000),
        _ => value.to_string(),
    }
}
