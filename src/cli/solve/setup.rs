use super::{
    problem::ProblemOptions,
    report::{FileOptions, Report, counted, share},
};
use crate::{
    Board, Square, Tetromino,
    cli::{
        output::{CliResult, Output},
        shared::Source,
    },
    render::Subject,
    store::Store,
    study::Query,
    text::Error,
};

#[derive(clap::Args)]
pub(in crate::cli) struct Options {
    #[command(flatten)]
    problem: ProblemOptions,
    /// The colours of the squares that must be filled
    #[arg(long, value_name = "LETTERS", default_value = "I")]
    fill: String,
    /// The colours of the squares that may be filled
    #[arg(long, value_name = "LETTERS", default_value = "O")]
    margin: String,
    /// Use exactly this many pieces [default: only those that fill a square of --fill]
    #[arg(long, value_name = "N")]
    count: Option<usize>,
    /// Leave out setups with an empty square under a filled one
    #[arg(long)]
    no_holes: bool,
    #[command(flatten)]
    file: FileOptions,
}

impl Options {
    pub(in crate::cli) fn run(self, store: &Store, output: Output) -> CliResult {
        self.file.check(&self.problem, &[])?;
        let (fill, margin) = (colours(&self.fill, "--fill")?, colours(&self.margin, "--margin")?);
        let source = self.problem.game.position.as_deref().map(Source::read_marked).transpose()?;
        let mut problem = self.problem.read_from(source, store)?;
        mark(problem.diagram.position.board_mut(), &fill, &margin);
        let answer = problem
            .run(&problem.analysis(Query::Setups { pieces: self.count, holes: !self.no_holes }))?;
        let mut report = Report::new(&answer);
        report.list(&answer, output);
        report.say(format_args!(
            "{}; {} build one",
            counted(answer.found, "setup"),
            share(&answer, answer.solved)
        ));
        report.finish((&problem, &answer), Subject::Solutions(&answer), (&self.file, output))
    }
}

fn colours(letters: &str, flag: &str) -> Result<Vec<usize>, Error> {
    let colours = letters.chars().map(|letter| Some(Tetromino::from_letter(letter)? as usize));
    colours
        .collect::<Option<_>>()
        .ok_or_else(|| Error::new("a colour is one of I, O, T, S, Z, J and L").in_file(flag))
}

/// Recolours the board as the solver reads it: I for `fill`, O for `margin`, and grey for the rest.
fn mark(board: &mut Board, fill: &[usize], margin: &[usize]) {
    for row in board.height() - board.stack_height()..board.height() {
        for column in 0..board.width() {
            let marked = board.square(column, row).map(|square| match square.colour() {
                Some(colour) if fill.contains(&colour) => Some(Tetromino::I as usize),
                Some(colour) if margin.contains(&colour) => Some(Tetromino::O as usize),
                _ => None,
            });
            board.set_square(column, row, marked.map(Square::new));
        }
    }
}
