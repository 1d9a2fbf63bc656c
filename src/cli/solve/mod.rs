//! The solver's commands. This file has `solve`, for perfect clears.

pub(super) mod combo;
mod comment;
pub(super) mod cover;
mod problem;
mod report;
pub(super) mod setup;
pub(super) mod spin;

use problem::{Problem, ProblemOptions};
use report::{FileOptions, Report, counted, percent, script, share};
use serde_json::json;

use super::output::{CliResult, Output};
use crate::{
    render::Subject,
    store::Store,
    study::{Answer, Pattern, Query, Solution, Status},
    text::Error,
};

#[derive(clap::Args)]
pub(super) struct Options {
    #[command(flatten)]
    problem: ProblemOptions,
    /// How many lines to clear [default: as the field says, or 4, or the fewest that the pieces could fill]
    #[arg(long, value_name = "N")]
    lines: Option<u32>,
    /// List every solution, with the queues that it serves
    #[arg(long)]
    all: bool,
    /// List the fewest solutions that serve every solvable queue, in the order that gains most
    #[arg(long, conflicts_with = "all")]
    minimal: bool,
    /// List the queues that have no solution
    #[arg(long)]
    failing: bool,
    /// Count the queues that can clear and leave this piece unused
    #[arg(long, value_name = "PIECE")]
    save: Option<String>,
    /// Count a solution only where it saves that piece, and a queue as failing if none does
    #[arg(long, requires = "save")]
    only_saves: bool,
    /// Give the chance, and the best first move, of a player who sees only this many previews
    #[arg(long, value_name = "N")]
    previews: Option<usize>,
    #[command(flatten)]
    file: FileOptions,
}

impl Options {
    pub(super) fn run(self, store: &Store, output: Output) -> CliResult {
        self.file.check(&self.problem, &[])?;
        let mut problem = self.problem.read(store)?;
        problem.lines = self.lines.or(problem.lines);
        // A file needs something to show.
        let wants_file = self.file.has_file() && !self.failing && self.previews.is_none();
        let is_single = problem.diagram.queue.size() == 1;
        let lists = self.all
            || self.minimal
            || self.only_saves
            || (wants_file || self.file.has_steps()) && !is_single;
        // Asked only for a save, the file shows the solutions that make it.
        let is_about_save = wants_file && !(self.all || self.minimal);
        let keep = self.save.clone().filter(|_| self.only_saves || is_about_save);
        let answer = problem.run(&problem.analysis(match keep {
            keep if self.minimal => Query::Minimal { keep },
            None if !lists && self.save.is_none() => Query::Chance,
            keep => Query::Solutions { keep },
        }))?;
        let (mut report, lines) = (Report::new(&answer), answer.lines.unwrap_or(0));
        report.json["lines"] = lines.into();
        if lists {
            report.list(&answer, output);
        }
        if self.failing {
            list_failing(&answer, &mut report, output);
        }
        let first =
            answer.solutions.first().filter(|_| answer.total == 1).map(script).transpose()?;
        if answer.total == 1 {
            report.json["commands"] = first.clone().into();
        }
        match first {
            Some(script) if !lists && !self.file.has_steps() => report.say(script),
            None if answer.total == 1 && answer.solved == 0 => {
                let so_far =
                    if answer.status == Status::Complete { "" } else { " was found so far" };
                report.say(format_args!("no perfect clear of {lines} lines{so_far}"))
            }
            _ => {
                let seconds = problem.started.elapsed().as_secs_f64();
                report.say(format_args!(
                    "{} clear {lines} lines; {seconds:.3} s",
                    share(&answer, answer.solved)
                ));
            }
        }
        if lists {
            count_solutions(&answer, self.minimal, &mut report);
        }
        if let Some(name) = &self.save {
            count_saves(&problem, &answer, name, &mut report)?;
        }
        let played = self
            .previews
            .map(|previews| with_previews(&problem, previews, &mut report))
            .transpose()?;
        let subject = match &played {
            Some(played) if !lists => Subject::Solutions(played),
            _ if self.failing && !lists => Subject::Failing(&answer),
            _ => Subject::Solutions(&answer),
        };
        report.finish((&problem, &answer), subject, (&self.file, output))
    }
}

fn count_solutions(answer: &Answer, is_minimal: bool, report: &mut Report) {
    let (all, listed) = (counted(answer.found, "solution"), answer.solutions.len());
    report.json["found"] = answer.found.into();
    if is_minimal {
        (report.json["proved"], report.json["at_least"]) =
            (answer.is_proved().into(), answer.at_least.into());
    }
    report.say(match answer.at_least {
        _ if answer.status != Status::Complete && is_minimal => format!("{listed} of the {all} found so far serve the same queues"),
        _ if answer.status != Status::Complete => format!("at least {all}"),
        None | Some(0) => all,
        Some(_) if answer.is_proved() => format!("{listed} of the {all} serve them all, and no fewer do"),
        Some(least) => format!(
            "{listed} of the {all} serve them all; at least {least} are needed, and there was no time to prove more"
        ),
    });
}

fn list_failing(answer: &Answer, report: &mut Report, output: Output) {
    if output.json {
        report.json["failing"] = answer.failing.iter().collect();
        return;
    }
    for first in answer.failing.split(None) {
        let (start, rate) = (&first.start, percent(first.queues, first.total));
        report.say(format_args!(
            "starting with {start}: {} of {} fail ({rate})",
            first.queues, first.total
        ));
        let groups = answer.failing.groups_in(first).map(|group| match group.queues {
            1 => group.start,
            queues => format!("{}… ({queues})", group.start),
        });
        report.say(format_args!("  {}", Vec::from_iter(groups).join(" ")));
    }
}

fn count_saves(
    problem: &Problem,
    answer: &Answer,
    name: &str,
    report: &mut Report,
) -> Result<(), Error> {
    let piece = Pattern::piece(name, problem.diagram.mode()).ok().flatten();
    let saved = |answer: &Answer| piece.and_then(|piece| answer.saved(piece));
    let own;
    let answer = match saved(answer) {
        Some(_) => answer,
        None => {
            own = problem.run(&problem.analysis(Query::Solutions { keep: Some(name.into()) }))?;
            &own
        }
    };
    report.include(answer);
    report.json["saved"] = saved(answer).into();
    report.say(format_args!("{} can save {name}", share(answer, saved(answer).unwrap_or(0))));
    Ok(())
}

fn with_previews(problem: &Problem, previews: usize, report: &mut Report) -> Result<Answer, Error> {
    let answer = problem.run(&problem.analysis(Query::Previews(previews)))?;
    let commands =
        |best: &Solution| if best.placements.is_empty() { Ok("hold".into()) } else { script(best) };
    let entry = |best: &Solution| {
        Ok(json!({ "seen": best.queue, "chance": best.share(), "commands": commands(best)? }))
    };
    report.include(&answer);
    report.json["chance"] = answer.chance().into();
    report.json["best_moves"] = answer.solutions.iter().map(entry).collect::<Result<_, Error>>()?;
    for best in &answer.solutions {
        report.say(format_args!(
            "with {} in sight ({}): {}",
            best.queue,
            percent(best.queues, best.total),
            commands(best)?
        ));
    }
    report.say(format_args!(
        "seeing {}, the best play clears {}",
        counted(previews, "preview"),
        share(&answer, answer.solved)
    ));
    Ok(answer)
}
