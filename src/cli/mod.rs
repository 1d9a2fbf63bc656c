//! The `polyfall` program. `docs/command-line.md` is its manual.

mod admin;
mod batch;
mod bench_ai;
mod bot;
mod bot_match;
mod check;
mod checkpoint;
mod coach;
mod contestant;
mod fumen;
mod game_options;
mod import;
mod join;
mod log;
#[cfg(feature = "packaged")]
mod manual;
mod match_options;
mod modes;
#[cfg(feature = "app")]
mod open;
mod output;
mod overwrite;
mod perft;
mod pieces;
mod player;
mod ranked;
mod recording;
mod render;
mod review;
mod run;
mod serve;
mod shared;
mod solve;
mod storage;
mod tbp;
mod train;
#[cfg(feature = "tune")]
mod tune;
mod window;

use std::{
    path::{Path, PathBuf},
    process::ExitCode,
};

use checkpoint::Checkpoint;
use clap::{Parser, Subcommand};
use output::{CliError, Output};

use crate::{store::Store, text::Error};

/// A falling-block game with every piece of 4 to 7 squares. Without a command, opens the window.
#[derive(Parser)]
#[command(name = "polyfall", version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Action>,
    #[command(flatten)]
    window: window::Options,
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
    /// Watch a replay; with --json, print its end as `run` would
    Replay {
        file: PathBuf,
        /// Only this player's board, counted from 1
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
        player: Option<u8>,
    },
    /// Have the bot judge each move of a replay
    Review(review::Options),
    /// Turn TETR.IO replays into Polyfall's, or take the keys from its settings
    Import(import::Options),
    /// Find a player's costliest kinds of mistake over many games
    Coach(coach::Options),
    /// Find perfect clears: one, the chance of one, all of them, or the fewest to learn
    Solve(solve::Options),
    /// Count the queues that can build some setups
    Cover(solve::cover::Options),
    /// Find the ways to fill marked squares
    Setup(solve::setup::Options),
    /// Find the ways to build a spin
    Spin(solve::spin::Options),
    /// Find the longest combo from a queue
    Combo(solve::combo::Options),
    /// Draw a fumen, a position or a replay as PNG, SVG or GIF
    Render(render::Options),
    /// Print the pages of a fumen, or write a replay as one
    Fumen(fumen::Options),
    /// List the modes, your own included
    Modes,
    /// Check any of Polyfall's files
    Check { file: PathBuf },
    /// List every one-sided piece of a size
    Pieces(pieces::Options),
    /// Let the bot play games
    Bot(bot::Options),
    /// Run the research benchmark: tetrominoes, no preview, straight drops
    BenchAi(bench_ai::Options),
    /// Count the placement sequences for a queue of tetrominoes
    Perft(perft::Options),
    /// Search for bot weights with CMA-ES
    #[cfg(feature = "tune")]
    Tune(tune::Options),
    /// Search for bot weights with CMA-ES (needs a build with the feature `tune`)
    #[cfg(not(feature = "tune"))]
    #[command(disable_help_flag = true)]
    Tune {
        #[arg(allow_hyphen_values = true, hide = true)]
        _flags: Vec<std::ffi::OsString>,
    },
    /// Train the network of a weights file by self-play
    Train(train::Options),
    /// Play bots against each other
    Match(bot_match::Options),
    /// Serve our bot to another front end, on standard input and output
    Tbp(tbp::Options),
    /// Run a server for online play, which also serves the built site
    Serve(serve::Options),
    /// Play online: in the window, or with --bot without one
    Join(join::Options),
    /// Have a bot play a game for a server's leaderboards
    Ranked(ranked::Options),
    /// Show, carry over, export or delete your name on a server
    Player(player::Options),
    /// Manage a server's players and results, and back it up
    Admin(admin::Options),
    /// Open a link or a file in the window
    #[cfg(feature = "app")]
    Open(open::Open),
    /// Make polyfall: links and saved replays open this program
    #[cfg(feature = "app")]
    Register(open::Register),
    /// Write the man pages and the shell completions into a folder
    #[cfg(feature = "packaged")]
    Manual { folder: PathBuf },
}

/// Checks the progress file of `tune`, or of `train`.
pub(crate) fn check_progress(text: &str) -> Result<(), Error> {
    let is_of_training =
        crate::text::ron_file::first_token_of(text, "progress").as_deref() == Some("(");
    if is_of_training {
        Checkpoint::<train::Learner>::check(text)
    } else {
        Checkpoint::<Vec<f64>>::check(text)
    }
}

/// The error for a command or flag that this build leaves out.
#[cfg(not(all(feature = "postgres", feature = "tune")))]
fn missing_feature(what: &str, feature: &str) -> Error {
    Error::new(format!(
        "{what} needs the feature `{feature}`, which this build leaves out; \
         build it with `cargo build --release --features {feature}`"
    ))
}

/// A file that is dragged onto the program arrives as its only argument, which means `open`.
fn parse_arguments() -> Arguments {
    Arguments::try_parse().unwrap_or_else(|error| match &Vec::from_iter(std::env::args_os())[..] {
        [program, file]
            if cfg!(feature = "app") && error.use_stderr() && is_dragged(Path::new(file)) =>
        {
            Arguments::parse_from([program, &"open".into(), file])
        }
        _ => error.exit(),
    })
}

/// No command has a dot in its name.
fn is_dragged(path: &Path) -> bool {
    path.extension().is_some() && path.is_file()
}

/// Runs the program on this process's arguments.
pub fn main() -> ExitCode {
    // A packaged program has no console of its own, so a command prints in its caller's.
    #[cfg(all(windows, feature = "packaged"))]
    if std::env::args_os().len() > 1 {
        _ = winsafe::AttachConsole(winsafe::PidParent::Parent);
    }
    let arguments = parse_arguments();
    let (store, output) =
        (Store::new(arguments.config_dir.clone()), Output { json: arguments.json });
    let outcome = match arguments.command {
        None => arguments.window.run(&store, arguments.config_dir),
        Some(_) if arguments.window != window::Options::default() => {
            Err(Error::new("flags such as --mode and --seed go after the command's name").into())
        }
        Some(Action::Replay { file, player }) => {
            window::replay(&file, player, arguments.config_dir, output)
        }
        Some(Action::Review(options)) => options.run(output),
        Some(Action::Import(options)) => options.run(&store, output),
        Some(Action::Coach(options)) => options.run(output),
        Some(Action::Solve(options)) => options.run(&store, output),
        Some(Action::Cover(options)) => options.run(&store, output),
        Some(Action::Setup(options)) => options.run(&store, output),
        Some(Action::Spin(options)) => options.run(&store, output),
        Some(Action::Combo(options)) => options.run(&store, output),
        Some(Action::Render(options)) => options.run(output),
        Some(Action::Fumen(options)) => options.run(output),
        Some(Action::Modes) => modes::run(&store, output),
        Some(Action::Check { file }) => check::run(&file, output),
        Some(Action::Match(options)) => options.run(&store, output),
        Some(Action::Tbp(options)) => options.run(&store),
        Some(Action::Serve(options)) => options.run(&store, output),
        Some(Action::Ranked(options)) => options.run(&store, output),
        Some(Action::Player(options)) => options.run(&store, output),
        Some(Action::Admin(options)) => options.run(&store, output),
        Some(Action::Join(options)) => options.run(&store, arguments.config_dir, output),
        #[cfg(feature = "app")]
        Some(Action::Open(options)) => options.run(arguments.config_dir),
        #[cfg(feature = "app")]
        Some(Action::Register(options)) => options.run(output),
        #[cfg(feature = "packaged")]
        Some(Action::Manual { folder }) => manual::write(&folder),
        Some(Action::Run(options)) => options.run(&store, output),
        Some(Action::Pieces(options)) => options.run(output),
        Some(Action::Bot(options)) => options.run(&store, output),
        Some(Action::BenchAi(options)) => options.run(output),
        Some(Action::Perft(options)) => options.run(&store, output),
        Some(Action::Train(options)) => options.run(&store, output),
        #[cfg(feature = "tune")]
        Some(Action::Tune(options)) => options.run(&store, output),
        #[cfg(not(feature = "tune"))]
        Some(Action::Tune { .. }) => Err(missing_feature("`polyfall tune`", "tune").into()),
    };
    match outcome {
        // It is not an error if the reader stops early, as `head` does.
        Err(CliError::Output(error)) if error.kind() == std::io::ErrorKind::BrokenPipe => {
            ExitCode::SUCCESS
        }
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            output::print_note(format_args!("error: {failure}"));
            ExitCode::FAILURE
        }
    }
}
