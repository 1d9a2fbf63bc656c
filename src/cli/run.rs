use std::path::{Path, PathBuf};

use serde_json::json;

use super::{
    game_options::GameOptions,
    output::{Outcome, Output},
};
use crate::{
    command::Step,
    game::Game,
    json::{session_as_json, sizes},
    replay::Session,
    store::{Limit, Store, disk},
};

#[derive(clap::Args)]
pub(super) struct Options {
    #[command(flatten)]
    game: GameOptions,
    /// Commands and `wait:MS`, between white space; `-` is standard input
    #[arg(long, value_name = "FILE")]
    commands: PathBuf,
    /// Save the replay here
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

impl Options {
    pub(super) fn run(self, store: &Store, output: Output) -> Outcome {
        let mut session = Session::new(&self.game.setup(store)?);
        let play = |script: &str| {
            Step::script(script)?.into_iter().try_for_each(|step| session.step_within_limits(step))
        };
        if self.commands == Path::new("-") {
            let script = disk::read_stream(std::io::stdin().lock(), Limit::Large);
            script
                .as_deref()
                .map_err(Clone::clone)
                .and_then(play)
                .map_err(|error| error.in_file("standard input"))?;
        } else {
            disk::load(&self.commands, Limit::Large, play)?;
        }
        if let Some(path) = &self.record {
            disk::write(path, &session.replay().to_string())?;
        }
        report(&session, output)
    }
}

/// Prints how the games stand.
pub(super) fn report(session: &Session, output: Output) -> Outcome {
    output.print(
        &session_as_json(session),
        &session.games().iter().map(as_text).collect::<Vec<_>>().join("\n\n"),
    )
}

fn as_text(game: &Game) -> String {
    let mut picture: Vec<char> = game.board().to_string().chars().collect();
    for (column, row) in
        game.piece().iter().flat_map(|piece| piece.squares()).filter(|&(_, row)| row >= 0)
    {
        picture[(row * (game.board().width() + 1) + column) as usize] = '@';
    }
    let state = match game.ending() {
        Some(ending) => json!(ending).as_str().unwrap_or_default().replace('_', " "),
        None => if game.is_paused() { "paused" } else { "playing" }.into(),
    };
    let by_size: Vec<String> =
        sizes(game).map(|(size, count)| format!("{count} of {size}")).collect();
    let statistics = game.statistics();
    format!(
        "{}score    {}\nlines    {}\nlevel    {}\npieces   {} ({})\nsquares  {}\nstate    {state}",
        String::from_iter(picture),
        statistics.score,
        statistics.lines,
        statistics.level,
        statistics.pieces,
        by_size.join(", "),
        statistics.squares,
    )
}
