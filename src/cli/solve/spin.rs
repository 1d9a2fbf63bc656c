use super::{
    problem::ProblemOptions,
    report::{FileOptions, Report, counted, share},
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
    /// The fewest rows that the spin clears
    #[arg(long, value_name = "N", default_value_t = 2)]
    rows: u32,
    /// It clears only among this many of the lowest rows [default: one more than the stack has]
    #[arg(long, value_name = "N")]
    lines: Option<u32>,
    /// The most pieces with no square in the cleared rows, such as an overhang
    #[arg(long, value_name = "N", default_value_t = 2)]
    helpers: usize,
    #[command(flatten)]
    file: FileOptions,
}

impl Options {
    pub(in crate::cli) fn run(self, store: &Store, output: Output) -> CliResult {
        self.file.check(&self.problem, &[])?;
        let problem = self.problem.read(store)?;
        let analysis = problem.analysis(Query::Spins { rows: self.rows, helpers: self.helpers });
        let answer = problem.run(&analysis.with_lines(self.lines))?;
        let mut report = Report::new(&answer);
        report.list(&answer, output);
        report.say(format_args!(
            "{}; {} build one",
            counted(answer.found, "spin"),
            share(&answer, answer.solved)
        ));
        report.finish((&problem, &answer), Subject::Solutions(&answer), (&self.file, output))
    }
}
