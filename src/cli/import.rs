use super::output::{CliResult, Output};
use crate::{store::Store, text::Error};

#[derive(clap::Args)]
pub(super) struct Options {}

impl Options {
    pub(super) fn run(self, _store: &Store, _output: Output) -> CliResult {
        Err(Error::new("this command is not written yet").into())
    }
}
