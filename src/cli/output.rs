use std::io::{self, Write as _};

use indicatif::{ProgressBar, ProgressStyle};

use crate::{
    net::ranked::Refusal,
    rules::{Mode, Ranking},
    text::Error,
};

#[derive(Debug, thiserror::Error)]
pub(super) enum Failure {
    #[error(transparent)]
    Input(#[from] Error),
    #[error("cannot write the result: {0}")]
    Output(#[from] io::Error),
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::Input(refusal.into())
    }
}

pub(super) type Outcome = Result<(), Failure>;

/// Standard output, as text or as JSON.
#[derive(Clone, Copy)]
pub(super) struct Output {
    pub json: bool,
}

impl Output {
    pub(super) fn print(self, json: &serde_json::Value, text: &str) -> Outcome {
        let mut stdout = io::stdout().lock();
        if self.json { writeln!(stdout, "{json}") } else { writeln!(stdout, "{text}") }?;
        Ok(stdout.flush()?)
    }
}

/// Writes a line to standard error, where a closed pipe is no reason to stop.
pub(super) fn remark(text: impl std::fmt::Display) {
    _ = writeln!(io::stderr(), "{text}");
}

/// A bar on standard error, which shows only in a terminal.
pub(super) fn progress(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:32} {pos}/{len}, {eta} left {msg}");
    let bar =
        ProgressBar::new(length).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    bar.with_finish(indicatif::ProgressFinish::AndClear)
}

/// A leaderboard's figure, with its unit if it is a time.
pub(super) fn ranked_figure(mode: &str, value: u64) -> String {
    match Mode::named(mode).map(|mode| mode.ranked_by()) {
        Ok(Ranking::Time) => format!("{}.{:03} s", value / 1000, value % 1000),
        _ => value.to_string(),
    }
}
