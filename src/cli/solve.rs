use std::{cell::Cell, time::Instant};

use rayon::prelude::*;
use serde_json::json;

use super::{
    batch::Threads,
    game_options::{GameOptions, board_of},
    output::{Outcome, Output, progress},
};
use crate::{
    command::Command,
    rules::Mode,
    store::Store,
    study::{Diagram, Pattern, Solver, play_solution},
    text::Error,
};

/// How finely the bar shows each thread's progress.
const STEPS: u64 = 1000;

#[derive(clap::Args)]
pub(super) struct Options {
    #[command(flatten)]
    game: GameOptions,
    /// How many lines to clear [default: 4, or the fewest that the pieces could fill]
    #[arg(long, value_name = "N")]
    lines: Option<u32>,
    /// One queue or many, such as TIO or "T,*p4" [default: the position's queue]
    #[arg(long, value_name = "PATTERN", conflicts_with = "queue")]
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
    pub(super) fn run(self, store: &Store, output: Output) -> Outcome {
        let diagram = self.diagram(store)?;
        let (position, pattern) = (&diagram.position, &diagram.queue);
        let lines = self.lines.unwrap_or_else(|| Solver::usual_lines(position, pattern));
        let (pool, started) = (self.threads.pool()?, Instant::now());
        let parts = pool.current_num_threads().min(pattern.size().max(1) as usize);
        let bar = progress(STEPS * parts as u64);
        let solve = |part| {
            let mut solver =
                Solver::new(diagram.mode(), position, lines, pattern)?.for_share(part, parts);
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
            pool.install(|| (0..parts).into_par_iter().map(solve).collect());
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
            let script = solution.map(|solution| script(&diagram, solution)).transpose()?;
            text = script.clone().unwrap_or(format!("no perfect clear of {lines} lines"));
            json["commands"] = script.into();
        }
        output.print(&json, &text)
    }

    fn diagram(&self, store: &Store) -> Result<Diagram, Error> {
        let without = |mode: Mode| {
            let mut rules = mode.rules().clone();
            rules.commands.retain(|command| match command {
                Command::Hold => !self.no_hold,
                Command::Flip => !self.no_flip,
                _ => true,
            });
            Ok(if rules == *mode.rules() { mode } else { mode.with_rules(rules)? })
        };
        let (setup, diagram) = self.game.start(store, Diagram::usual_mode(), without)?;
        let mut diagram = diagram.unwrap_or_else(|| board_of(&setup));
        if let Some(pattern) = &self.pattern {
            diagram.queue = Pattern::parse(pattern, setup.mode())
                .map_err(|error| error.in_file("--pattern"))?;
        } else if let Some(pieces) = &setup.pieces {
            diagram.queue = Pattern::of(pieces.shapes().iter().copied(), setup.mode())?;
        }
        match diagram.queue.size() {
            0 => Err(Error::new("there are no pieces; give them with --pattern")),
            _ => Ok(diagram),
        }
    }
}

/// A line for each piece.
fn script(diagram: &Diagram, solution: &[crate::Placement]) -> Result<String, Error> {
    let line = |played: &crate::study::Played| {
        Vec::from_iter(played.steps.iter().map(ToString::to_string)).join(" ")
    };
    Ok(Vec::from_iter(play_solution(diagram, solution)?.iter().map(line)).join("\n"))
}
