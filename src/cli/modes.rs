use serde_json::json;

use super::output::{CliResult, Output, print_note};
use crate::{Mode, store::Store};

pub(super) fn run(store: &Store, output: Output) -> CliResult {
    let (modes, refused) = store.modes();
    refused.iter().for_each(|error| print_note(format_args!("warning: {error}")));
    let width = modes.iter().map(|mode| mode.name().chars().count()).max().unwrap_or(0);
    let lines: Vec<String> =
        modes.iter().map(|mode| format!("{:width$}  {}", mode.name(), mode.summary())).collect();
    let entry = |mode: &Mode| json!({ "name": mode.name(), "title": mode.title(), "summary": mode.summary(), "difficulties": mode.difficulties().collect::<Vec<_>>() });
    output
        .print(&json!({ "modes": modes.iter().map(entry).collect::<Vec<_>>() }), &lines.join("\n"))
}
