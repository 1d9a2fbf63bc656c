use std::path::{Path, PathBuf};

use serde_json::json;

use super::{game_options::GameOptions, output::{Outcome, Output}};
use crate::{
    command::Step,
    game::Game,
    piece::Shape,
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
        let play = |script: &str| Step::script(script)?.into_iter().try_for_each(|step| session.step_within_limits(step));
        if self.commands == Path::new("-") {
            let script = disk::read_stream(std::io::stdin().lock(), Limit::Large);
            script.as_deref().map_err(Clone::clone).and_then(play).map_err(|error| error.in_file("standard input"))?;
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
    let mut json = as_json(session.game());
    if let Some(opponent) = session.games().get(1) {
        json["opponent"] = as_json(opponent);
    }
    output.print(&json, &session.games().iter().map(as_text).collect::<Vec<_>>().join("\n\n"))
}

fn sizes(game: &Game) -> impl Iterator<Item = (usize, u64)> {
    (1..=Shape::MOST_SQUARES).map(|size| (size, game.statistics().pieces_of_size(size))).filter(|&(_, count)| count > 0)
}

fn as_json(game: &Game) -> serde_json::Value {
    let statistics = game.statistics();
    json!({
        "board": game.board().to_string().lines().collect::<Vec<_>>(),
        "piece": game.piece().map(|piece| piece.squares().collect::<Vec<_>>()),
        "next": game.previews().map(|shape| shape.to_string()).collect::<Vec<_>>(),
        "hold": game.held().map(|shape| shape.to_string()),
        "lines": statistics.lines,
        "pieces": statistics.pieces,
        "by_size": sizes(game).collect::<std::collections::BTreeMap<_, _>>(),
        "squares": statistics.squares,
        "score": statistics.score,
        "level": statistics.level,
        "elapsed_ms": statistics.elapsed_ms,
        "paused": game.is_paused(),
        "ending": game.ending(),
    })
}

fn as_text(game: &Game) -> String {
    let mut picture: Vec<char> = game.board().to_string().chars().collect();
    for (column, row) in game.piece().iter().flat_map(|piece| piece.squares()).filter(|&(_, row)| row >= 0) {
        picture[(row * (game.board().width() + 1) + column) as usize] = '@';
    }
    let state = match game.ending() {
        Some(ending) => json!(ending).as_str().unwrap_or_default().replace('_', " "),
        None => if game.is_paused() { "paused" } else { "playing" }.into(),
    };
    let by_size: Vec<String> = sizes(game).map(|(size, count)| format!("{count} of {size}")).collect();
    let statistics = game.statistics();
    format!(
        "{}score    {}\nlines    {}\nlevel    {}\npieces   {} ({})\nsquares  {}\nstate    {state}",
        String::from_iter(picture), statistics.score, statistics.lines, statistics.level, statistics.pieces, by_size.join(", "), statistics.squares,
    )
}
