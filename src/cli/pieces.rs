use serde_json::json;

use super::output::{CliResult, Output};
use crate::{Shape, polyominoes};

#[derive(clap::Args)]
pub(super) struct Options {
    /// The number of squares, from 1 to 10
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=Shape::MAX_SQUARES as i64))]
    size: u8,
}

impl Options {
    pub(super) fn run(self, output: Output) -> CliResult {
        let pieces: Vec<String> =
            polyominoes(self.size.into()).iter().map(Shape::to_string).collect();
        output.print(&json!({ "size": self.size, "pieces": pieces }), &pieces.join("\n"))
    }
}
