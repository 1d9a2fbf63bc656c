use super::{
    problem::ProblemOptions,
    report::{FileOptions, Report, counted, script},
};
use crate::{
    cli::output::{CliResult, Output},
    render::Subject,
    store::Store,
    study::Query,
};

#[derive(clap::Args)]
pub(in crate::cli) struct Options {
    #[command(flatten)]
    problem: ProblemOptions,
    #[command(flatten)]
    file: FileOptions,
}

impl Options {
    pub(in crate::cli) fn run(self, store: &Store, output: Output) -> CliResult {
        self.file.check(&self.problem, &[])?;
        let problem = self.problem.read(store)?;
        let answer = problem.run(&problem.analysis(Query::Combo))?;
        let (mut report, longest) = (Report::new(&answer), answer.solutions.first());
        let clears = longest.map_or(0, |longest| longest.placements.len());
        report.list(&answer, output);
        report.json["clears"] = clears.into();
        report.json["combo"] = clears.checked_sub(1).into();
        report.json["commands"] = longest.map(script).transpose()?.into();
        report.say(match clears {
            0 => "no first move clears a line".into(),
            _ => format!("{} in a row: a combo of {}", counted(clears, "clear"), clears - 1),
        });
        report.finish((&problem, &answer), Subject::Solutions(&answer), (&self.file, output))
    }
}
