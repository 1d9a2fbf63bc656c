//! The `polyfall` program. `docs/command-line.md` is its manual.

mod batch;
mod bench_ai;
mod bot;
mod game_options;
mod output;
mod perft;
mod pieces;
mod run;
mod tune;

use std::{io::Write as _, path::PathBuf, process::ExitCode};

use clap::{Parser, Subcommand};
use output::{Failure, Output};

use crate::store::Store;

/// A falling-block game with every piece of 4 to 7 squares. Without a command, opens the window.
#[derive(Parser)]
#[command(name = "polyfall", version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Action>,
    /// Keep bindings, settings, modes and records here, in place of your own folder
    #[arg(long, global = true, value_name = "DIR")]
    config_dir: Option<PathBuf>,
    /// Print the result as one JSON object
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Action {
    /// Apply a script of commands, and print the board and statistics
    Run(run::Options),
    /// List every one-sided piece of a size
    Pieces(pieces::Options),
    /// Let the bot play games
    Bot(bot::Options),
    /// Run the research benchmark: tetrominoes, no preview, straight drops
    BenchAi(bench_ai::Options),
    /// Count the placement sequences for a queue of tetrominoes
    Perft(perft::Options),
    /// Search for bot weights with CMA-ES
    Tune(tune::Options),
}

/// Runs the program on this process's arguments.
pub fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let (store, output) = (Store::new(arguments.config_dir), Output { json: arguments.json });
    let outcome = match arguments.command {
        None => Ok(()),
        Some(Action::Run(options)) => options.run(&store, output),
        Some(Action::Pieces(options)) => options.run(output),
        Some(Action::Bot(options)) => options.run(&store, output),
        Some(Action::BenchAi(options)) => options.run(output),
        Some(Action::Perft(options)) => options.run(output),
        Some(Action::Tune(options)) => options.run(&store, output),
    };
    match outcome {
        // A reader that has seen enough, such as `head`, is no failure.
        Err(Failure::Output(error)) if error.kind() == std::io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            _ = writeln!(std::io::stderr(), "error: {failure}");
            ExitCode::FAILURE
        }
    }
}
