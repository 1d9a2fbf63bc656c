//! The flags that all the solver's commands share, and the running of a search.

use std::{
    path::Path,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

use super::comment::CommentOptions;
use crate::{
    Command, Mode, Start,
    cli::{
        batch::Threads,
        game_options::{GameOptions, board_of},
        output::progress,
        shared::Source,
    },
    store::{Limit, Store, disk},
    study::{Analysis, Answer, Diagram, Pattern, Query},
    text::Error,
};

/// The number of steps in the progress bar.
const STEPS: u64 = 1000;
/// How long it tries by default to prove that a set is the smallest.
const PROOF_TIME: Duration = Duration::from_secs(20);

#[derive(clap::Args)]
#[command(mut_arg("mode", |mode| {
    mode.help("A mode's name, or a mode file [default: practice, or that of --position]")
}))]
pub(super) struct ProblemOptions {
    #[command(flatten)]
    pub game: GameOptions,
    /// One queue or many, such as TIO or "T,*p4", or a file of them [default: the position's queue]
    #[arg(long, value_name = "PATTERN|FILE", conflicts_with = "queue")]
    pattern: Option<String>,
    /// Do without the hold
    #[arg(long)]
    no_hold: bool,
    /// Do without half turns
    #[arg(long)]
    no_flip: bool,
    #[command(flatten)]
    threads: Threads,
    /// Stop after this long with what has been found, as Ctrl+C does [default: never, but 20 for proving a smallest set]
    #[arg(long, value_name = "N", value_parser = seconds)]
    seconds: Option<Duration>,
}

pub(super) struct Problem {
    pub diagram: Diagram,
    /// The lines that its file or its comment asks for.
    pub lines: Option<u32>,
    pub started: Instant,
    pub time_limit: Option<Duration>,
    threads: usize,
    is_interrupted: Arc<AtomicBool>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.ok_or("it is a number of seconds, such as 10 or 0.5")
}

impl ProblemOptions {
    pub(super) fn read(&self, store: &Store) -> Result<Problem, Error> {
        self.read_from(self.game.source()?, store)
    }

    pub(super) fn read_from(
        &self,
        source: Option<Source>,
        store: &Store,
    ) -> Result<Problem, Error> {
        let asked =
            source.as_ref().map(|source| CommentOptions::of(source, self.game.page().unwrap_or(0)));
        let asked = asked.unwrap_or_default();
        let without = |mode: Mode| {
            let holds = mode.allows(Command::Hold) && !self.no_hold && !asked.avoids_hold;
            let flips = mode.allows(Command::Flip) && !self.no_flip;
            mode.edit().allow(Command::Hold, holds).allow(Command::Flip, flips).build()
        };
        let has_queue =
            self.pattern.is_some() || self.game.pieces.is_some() || asked.pattern.is_some();
        let (setup, diagram) =
            self.game.start_from(source, has_queue, store, Diagram::usual_mode(), without)?;
        let mut diagram = diagram.unwrap_or_else(|| board_of(&setup)).with_base_setup(&setup);
        if let Some(pattern) = &self.pattern {
            diagram.queue = read_pattern(pattern, setup.mode())?;
        } else if let Some(pieces) = setup.pieces() {
            diagram.queue = Pattern::of(pieces.shapes().iter().copied(), setup.mode())?;
        } else if let Some(pattern) = asked.pattern.filter(|_| self.game.queue.is_none()) {
            diagram.queue = Pattern::parse(&pattern, setup.mode())
                .map_err(|error| error.in_file("the fumen's comment"))?;
        }
        if diagram.queue.size() == 0 {
            return Err(Error::new("there are no pieces; give them with --pattern"));
        }
        let of_board =
            if let Start::Stack(stack) = setup.start() { stack.lines_to_clear() } else { None };
        Ok(Problem {
            diagram,
            lines: asked.lines.or(of_board),
            started: Instant::now(),
            time_limit: self.seconds,
            threads: self.threads.count(),
            is_interrupted: listen_for_interrupt()
                .map_err(|error| Error::new(error.to_string()))?,
        })
    }

    /// The files that these flags may read.
    pub(super) fn files(&self) -> impl Iterator<Item = &Path> {
        self.game.files().chain(self.pattern.iter().map(Path::new))
    }
}

impl Problem {
    pub(super) fn analysis(&self, query: Query) -> Analysis {
        Analysis::new(&self.diagram, query).with_lines(self.lines).with_threads(self.threads)
    }

    /// Searches with a progress bar, until the end, the time limit or Ctrl+C.
    pub(super) fn run(&self, analysis: &Analysis) -> Result<Answer, Error> {
        let (bar, mut proof_began) = (progress(STEPS), None);
        analysis.watch(&mut |progress| {
            bar.set_position((progress.fraction() * STEPS as f64) as u64);
            if proof_began.is_none() && progress.is_proving() {
                proof_began = Some(Instant::now());
                bar.set_message("(proving the smallest set)");
            }
            let has_time = match self.time_limit {
                Some(limit) => self.started.elapsed() < limit,
                None => proof_began.is_none_or(|began| began.elapsed() < PROOF_TIME),
            };
            has_time && !self.is_interrupted.load(Relaxed)
        })
    }
}

/// A flag that Ctrl+C sets. A second Ctrl+C ends the program.
#[cfg(unix)]
fn listen_for_interrupt() -> std::io::Result<Arc<AtomicBool>> {
    use signal_hook::{consts::SIGINT, flag};
    let is_interrupted = Arc::new(AtomicBool::new(false));
    flag::register_conditional_default(SIGINT, Arc::clone(&is_interrupted))?;
    flag::register(SIGINT, Arc::clone(&is_interrupted))?;
    Ok(is_interrupted)
}

/// A flag that Ctrl+C sets. A second Ctrl+C ends the program.
#[cfg(not(unix))]
fn listen_for_interrupt() -> Result<Arc<AtomicBool>, ctrlc::Error> {
    let is_interrupted = Arc::new(AtomicBool::new(false));
    let flag = Arc::clone(&is_interrupted);
    ctrlc::set_handler(move || {
        if flag.swap(true, Relaxed) {
            std::process::exit(1);
        }
    })?;
    Ok(is_interrupted)
}

/// A pattern wins over a file that happens to have it as its name.
fn read_pattern(argument: &str, mode: &Mode) -> Result<Pattern, Error> {
    Pattern::parse(argument, mode).or_else(|error| match Path::new(argument) {
        path if path.exists() || path.extension().is_some() => {
            disk::load(path, Limit::Small, |text| Pattern::parse(text, mode))
        }
        _ => Err(error.in_file("--pattern")),
    })
}
