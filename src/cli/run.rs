use std::path::{Path, PathBuf};

use serde_json::json;

use super::{
    game_options::GameOptions,
    output::{CliResult, Output},
    overwrite::Overwrite,
    recording::Recording,
};
use crate::{
    Command, Game, Session, Step,
    json::{games_as_json, sizes},
    store::{Limit, Store, disk},
    text::Error,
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
    #[command(flatten)]
    overwrite: Overwrite,
}

impl Options {
    pub(super) fn run(self, store: &Store, output: Output) -> CliResult {
        let inputs = self.game.files().chain([self.commands.as_path()]);
        let recording = self
            .record
            .as_deref()
            .map(|path| Recording::to(path, inputs, self.overwrite))
            .transpose()?;
        let mut session = Session::new(&self.game.setup(store)?);
        let play = |script: &str| play(script, &mut session);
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
        recording.map_or(Ok(()), |recording| recording.save(session.replay()))?;
        report(&session, output)
    }
}

/// The whole script is checked before any of it is played.
fn play(script: &str, session: &mut Session) -> Result<(), Error> {
    let mode = session.game().mode();
    for step in Step::numbered(script) {
        if let (line, Step::Command(Command::Difficulty(index))) = step?
            && usize::from(index) >= mode.difficulties().len()
        {
            let known =
                mode.difficulties().enumerate().map(|(index, name)| format!("{index} ({name})"));
            let cause = format!(
                "there is no difficulty {index}; this mode has {}",
                Vec::from_iter(known).join(", ")
            );
            return Err(Error::new(cause).at_line(line));
        }
    }
    Step::numbered(script).try_for_each(|step| {
        let (line, step) = step?;
        session.step_within_limits(step).map_err(|error| error.at_line(line))
    })
}

/// Prints each game's board and statistics.
pub(super) fn report(session: &Session, output: Output) -> CliResult {
    output.print(
        &games_as_json(session.games()),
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
    let grade = game.grade().map(|grade| format!("\ngrade    {grade}")).unwrap_or_default();
    format!(
        "{}score    {}\nlines    {}\nlevel    {}{grade}\npieces   {} ({})\nsquares  {}\nstate    {state}",
        String::from_iter(picture),
        statistics.score,
        statistics.lines,
        statistics.level,
        statistics.pieces,
        by_size.join(", "),
        statistics.squares,
    )
}
