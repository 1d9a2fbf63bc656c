mod question;

use std::{cell::Cell, path::Path, time::Instant};

use question::Question;
use serde_json::json;

use super::{
    batch::{Threads, map_in_parallel},
    game_options::{GameOptions, board_of},
    output::{CliResult, Output, progress},
};
use crate::{
    Command, Mode, Setup, Start,
    store::{Limit, Store, disk},
    study::{Diagram, Pattern, Solver},
    text::Error,
};

/// The number of steps in the progress bar for each thread.
const STEPS: u64 = 1000;

#[derive(clap::Args)]
#[command(mut_arg("mode", |mode| {
    mode.help("A mode's name, or a mode file [default: practice, or that of --position]")
}))]
pub(super) struct Options {
    #[command(flatten)]
    game: GameOptions,
    /// How many lines to clear [default: as the field says, or 4, or the fewest that the pieces could fill]
    #[arg(long, value_name = "N")]
    lines: Option<u32>,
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
}

impl Options {
    pub(super) fn run(self, store: &Store, output: Output) -> CliResult {
        let (setup, diagram, lines) = self.problem(store)?;
        let (position, pattern) = (&diagram.position, &diagram.queue);
        let lines = lines.unwrap_or_else(|| Solver::usual_lines(position, pattern));
        let (pool, started) = (self.threads.pool()?, Instant::now());
        let parts = pool.current_num_threads().min(pattern.size().max(1) as usize);
        let bar = progress(STEPS * parts as u64);
        let solve = |part| {
            let mut solver =
                Solver::for_setup(&setup, position, lines, pattern)?.for_share(part, parts);
            let mut shown = 0;
            loop {
                let slices = Cell::new(0);
                if let Some(chance) = solver.work(&|| slices.replace(slices.get() + 1) < 256) {
                    return Ok((chance, solver.solution().map(<[_]>::to_vec)));
                }
                let done = (solver.progress() * STEPS as f64) as u64;
                bar.inc(done.saturating_sub(std::mem::replace(&mut shown, done)));
            }
        };
        let shares: Result<Vec<_>, Error> =
            pool.install(|| map_in_parallel(0..parts, solve).into_iter().collect());
        let (shares, seconds) = (shares?, started.elapsed().as_secs_f64());
        bar.finish_and_clear();
        let solved: u64 = shares.iter().map(|(chance, _)| chance.solved).sum();
        let total: u64 = shares.iter().map(|(chance, _)| chance.total).sum();
        let mut json =
            json!({ "solved": solved, "total": total, "lines": lines, "seconds": seconds });
        let percent = 100.0 * solved as f64 / total as f64;
        let mut text = format!(
            "{solved} of {total} queues ({percent:.2}%) clear {lines} lines; {seconds:.3} s"
        );
        if total == 1 {
            let solution = shares.iter().find_map(|(_, solution)| solution.as_deref());
            let script = solution.map(|solution| script(&setup, &diagram, solution)).transpose()?;
            text = script.clone().unwrap_or(format!("no perfect clear of {lines} lines"));
            json["commands"] = script.into();
        }
        output.print(&json, &text)
    }

    /// Returns the setup, the position with its queues, and the number of lines if one is given.
    fn problem(&self, store: &Store) -> Result<(Setup, Diagram, Option<u32>), Error> {
        let source = self.game.source()?;
        let asked =
            source.as_ref().map(|source| Question::of(source, self.game.page().unwrap_or(0)));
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
        let mut diagram = diagram.unwrap_or_else(|| board_of(&setup));
        if let Some(pattern) = &self.pattern {
            diagram.queue = read_pattern(pattern, setup.mode())?;
        } else if let Some(pieces) = setup.pieces() {
            diagram.queue = Pattern::of(pieces.shapes().iter().copied(), setup.mode())?;
        } else if let Some(pattern) = asked.pattern.filter(|_| self.game.queue.is_none()) {
            diagram.queue = Pattern::parse(&pattern, setup.mode())
                .map_err(|error| error.in_file("the fumen's comment"))?;
        }
        let of_board =
            if let Start::Stack(stack) = setup.start() { stack.lines_to_clear() } else { None };
        match diagram.queue.size() {
            0 => Err(Error::new("there are no pieces; give them with --pattern")),
            _ => Ok((setup, diagram, self.lines.or(asked.lines).or(of_board))),
        }
    }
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

/// Writes a solution as commands, one line for each piece.
fn script(
    setup: &Setup,
    diagram: &Diagram,
    solution: &[crate::Placement],
) -> Result<String, Error> {
    let line = |played: &crate::study::Played| {
        Vec::from_iter(played.steps.iter().map(ToString::to_string)).join(" ")
    };
    Ok(Vec::from_iter(diagram.play_solution(setup.clone(), solution)?.iter().map(line)).join("\n"))
}
