use std::path::{Path, PathBuf};

use super::{
    problem::ProblemOptions,
    report::{FileOptions, Report, share},
};
use crate::{
    cli::{
        output::{CliResult, Output},
        shared::{self, Source},
    },
    render::Subject,
    store::Store,
    study::Query,
    text::Error,
};

#[derive(clap::Args)]
pub(in crate::cli) struct Options {
    /// A fumen, a link or a file, with a piece on each page or with the pieces drawn in their colours
    #[arg(value_name = "SETUP", required_unless_present_any = ["position", "board"], conflicts_with_all = ["position", "board"])]
    setups: Vec<PathBuf>,
    #[command(flatten)]
    problem: ProblemOptions,
    /// Follow each setup with its mirror image
    #[arg(long)]
    mirror: bool,
    /// List the queues that build none
    #[arg(long)]
    failing: bool,
    #[command(flatten)]
    file: FileOptions,
}

impl Options {
    pub(in crate::cli) fn run(self, store: &Store, output: Output) -> CliResult {
        self.file.check(&self.problem, &self.setups)?;
        let paths =
            self.setups.iter().chain(&self.problem.game.position).chain(&self.problem.game.board);
        let sources = paths.map(|path| read(path)).collect::<Result<Vec<_>, Error>>()?;
        let problem = self.problem.read_from(sources.first().cloned(), store)?;
        let setups = sources.into_iter().map(|source| source.all_pages(problem.diagram.mode()));
        let analysis = problem.analysis(Query::Cover { mirror: self.mirror });
        let answer = problem.run(&analysis.with_setups(setups.collect::<Result<_, Error>>()?))?;
        let mut report = Report::new(&answer);
        report.list(&answer, output);
        if self.failing {
            super::list_failing(&answer, &mut report, output);
        }
        report.json["each"] = answer.solutions.iter().map(|setup| setup.queues).collect();
        report.json["any"] = answer.solved.into();
        report.say(format_args!("{} build at least one setup", share(&answer, answer.solved)));
        let subject =
            if self.failing { Subject::Failing(&answer) } else { Subject::Solutions(&answer) };
        report.finish((&problem, &answer), subject, (&self.file, output))
    }
}

/// As in solution-finder, `#2:5` after a fumen picks those pages, and `#2` those from the second on.
fn read(argument: &Path) -> Result<Source, Error> {
    let text = argument.to_str().filter(|_| !argument.exists()).unwrap_or_default();
    let bound =
        |text: &str, usual: usize| if text.is_empty() { Some(usual) } else { text.parse().ok() };
    let with_range = text.rsplit_once('#').and_then(|(fumen, range)| {
        let (first, last) = range.split_once(':').unwrap_or((range, ""));
        Some((Path::new(fumen), bound(first, 1)?, bound(last, usize::MAX)?))
    });
    let Some((fumen, first, last)) = with_range else { return Source::read(argument) };
    shared::fumen(fumen)?.with_pages(first.saturating_sub(1)..last).map(Source::Fumen)
}
