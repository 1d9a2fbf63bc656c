//! Prints an answer, and writes it to a file.

use std::{fmt::Write as _, path::PathBuf};

use serde_json::{Value, json};

use super::problem::{Problem, ProblemOptions};
use crate::{
    cli::{
        output::{CliResult, Output, print_note},
        render::StyleOptions,
    },
    render::{self, Subject},
    study::{Answer, Played, Solution, Status},
    text::Error,
};

/// The flags for publishing a result.
#[derive(clap::Args)]
pub(super) struct FileOptions {
    /// Also write the result: a sheet as .png or .svg, an animation as .gif, a table as .csv, or a fumen as .txt
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Print the commands of this solution, counted from 1, and have --out write its steps
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    steps: Option<u32>,
    #[command(flatten)]
    style: StyleOptions,
}

/// What a command prints.
pub(super) struct Report {
    pub json: Value,
    pub text: String,
    status: Status,
}

impl FileOptions {
    /// Fails before the search if the file could not be written after it.
    pub(super) fn check(&self, problem: &ProblemOptions, more: &[PathBuf]) -> Result<(), Error> {
        let inputs = problem.files().chain(more.iter().map(PathBuf::as_path));
        self.out.as_ref().map_or(Ok(()), |path| self.style.check(path, inputs).map(drop))
    }

    pub(super) fn has_file(&self) -> bool {
        self.out.is_some()
    }

    pub(super) fn has_steps(&self) -> bool {
        self.steps.is_some()
    }

    fn write(&self, subject: Subject) -> Result<(), Error> {
        let Some(path) = &self.out else { return Ok(()) };
        self.style.write(path, |format, style| render::export(subject, format, style))
    }
}

pub(super) fn percent(count: u64, total: u64) -> String {
    format!("{:.2}%", 100.0 * count as f64 / total as f64)
}

/// Such as "514 of 840 queues (61.19%)".
pub(super) fn share(answer: &Answer, count: u64) -> String {
    let least = if answer.status == Status::Complete { "" } else { "at least " };
    format!("{least}{count} of {} queues ({})", answer.total, percent(count, answer.total))
}

pub(super) fn counted(count: usize, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}

/// A solution as commands, one line for each piece.
pub(super) fn script(solution: &Solution) -> Result<String, Error> {
    Ok(Vec::from_iter(solution.play()?.iter().map(Played::script)).join("\n"))
}

impl Report {
    pub(super) fn new(answer: &Answer) -> Self {
        let json = json!({ "solved": answer.solved, "total": answer.total });
        Self { json, text: String::new(), status: answer.status }
    }

    /// Notes another search that the report has figures from.
    pub(super) fn include(&mut self, answer: &Answer) {
        if self.status == Status::Complete {
            self.status = answer.status;
        }
    }

    pub(super) fn say(&mut self, line: impl std::fmt::Display) {
        _ = writeln!(self.text, "{line}");
    }

    /// Adds each solution, with its picture and its fumen.
    pub(super) fn list(&mut self, answer: &Answer, output: Output) {
        let mut listed = Vec::new();
        for (solution, number) in answer.solutions.iter().zip(1..) {
            let (picture, pieces) = (solution.picture().to_string(), solution.pieces());
            let fumen = solution.to_fumen().ok().map(|fumen| fumen.to_string());
            let gain = answer.at_least.map(|_| solution.gain);
            if output.json {
                let (queues, queue, board) =
                    (solution.queues, &solution.queue, Vec::from_iter(picture.lines()));
                let entry = json!({ "fumen": fumen, "queues": queues, "gain": gain, "pieces": pieces, "queue": queue, "board": board });
                listed.push(entry);
                continue;
            }
            let mut title = format!("{number}. {pieces}");
            if solution.total > 1 {
                _ = write!(
                    title,
                    ", {} ({})",
                    counted(solution.queues as usize, "queue"),
                    percent(solution.queues, solution.total)
                );
                gain.inspect(|gain| _ = write!(title, ", adds {gain}"));
            }
            self.say(format_args!(
                "{title}\n{picture}{}",
                fumen.map(|it| it + "\n").unwrap_or_default()
            ));
        }
        self.json["solutions"] = listed.into();
    }

    /// Prints it and writes the file. A search that was cut short is a failure, unless --seconds did that.
    pub(super) fn finish(
        mut self,
        (problem, answer): (&Problem, &Answer),
        subject: Subject,
        (file, output): (&FileOptions, Output),
    ) -> CliResult {
        let chosen = file.steps.map(|number| {
            let absent =
                || format!("there is no solution {number}, but only {}", answer.solutions.len());
            answer
                .solutions
                .get(number as usize - 1)
                .ok_or_else(|| Error::new(absent()).in_file("--steps"))
        });
        if let Some(Ok(solution)) = chosen {
            let script = script(solution)?;
            self.say(format_args!("with the queue {}:\n{script}", solution.queue));
            self.json["commands"] = script.into();
        }
        let elapsed = problem.started.elapsed();
        self.json["seconds"] = elapsed.as_secs_f64().into();
        self.json["complete"] = (self.status == Status::Complete).into();
        output.print(&self.json, self.text.trim_end())?;
        file.write(chosen.transpose()?.map_or(subject, Subject::Steps))?;
        match self.status {
            Status::Complete => Ok(()),
            Status::Cancelled if problem.time_limit.is_some_and(|limit| elapsed >= limit) => {
                print_note("note: the time ran out, so this is only what was found until then");
                Ok(())
            }
            Status::Cancelled => Err(Error::new("stopped; this is only what was found until then").into()),
            _ => Err(Error::new("the search reached its memory limit, so this is only a part; use a smaller pattern").into()),
        }
    }
}
