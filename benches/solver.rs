//! The solver on one core, under the rules that solution-finder has.

#![expect(clippy::print_stdout, reason = "it reports")]

mod timing;

use polyfall::{
    Command, Error, Game, Mode, Position,
    study::{Analysis, Diagram, Pattern, Query},
};
use timing::{milliseconds, report};

const TWO_SIDES: &str = ".......###/........##/##....####/##.....###";
const RIGHT_SIDE: &str = ".........#/....#...##/....######/....######";
const BOX: &str = "####....../####....../####....../####......";
const SIX_LINES: &str = "##......../##......../###......#/###.....##/####...###/####..####";
const SETUPS: [&str; 2] = ["v115@vhFRQJUGJKJJvMJTNJGBJ", "v115@vhFRQJPGJKJJGMJTNJ0BJ"];

fn diagram(rows: &str, pattern: &str) -> Result<Diagram, Error> {
    let mode = Diagram::usual_mode();
    let board = mode.empty_board().with_stack(&rows.replace('/', "\n").parse()?)?;
    let mut diagram = Diagram::of_position(&mode, Position::new(board))?;
    diagram.queue = Pattern::parse(pattern, &mode)?;
    diagram.without(Command::Flip)
}

fn time(what: &str, analysis: &Analysis) -> Result<(), Error> {
    let answer = analysis.run()?;
    let what = format!(
        "{what}: {} of {} queues, {} solutions",
        answer.solved,
        answer.total,
        answer.solutions.len()
    );
    report(&what, (0..5).map(|_| milliseconds(|| analysis.run()).1).collect());
    Ok(())
}

fn main() -> Result<(), Error> {
    let (empty, all, fewest) =
        ("..........", Query::Solutions { keep: None }, Query::Minimal { keep: None });
    for (name, rows) in [("two sides", TWO_SIDES), ("right side", RIGHT_SIDE), ("box", BOX)] {
        for query in [Query::Chance, all.clone(), fewest.clone(), Query::Previews(3)] {
            time(
                &format!("{query:?}, {name}, *p7"),
                &Analysis::new(&diagram(rows, "*p7")?, query),
            )?;
        }
    }
    let tall = Analysis::new(&diagram(SIX_LINES, "I,L,S,T,O,*p4")?, all.clone()).with_lines(6);
    time("all solutions, 6 lines, I,L,S,T,O,*p4", &tall)?;
    time(
        "all solutions, an empty board, one queue",
        &Analysis::new(&diagram(empty, "TIJLOSZJTOS")?, all),
    )?;
    let setups = SETUPS.map(|text| Diagram::of_fumen(text.parse()?, &Diagram::usual_mode()));
    let setups = setups.into_iter().collect::<Result<Vec<_>, Error>>()?;
    for pattern in ["*!", "*!,*p2"] {
        let cover = Analysis::new(&diagram(empty, pattern)?, Query::Cover { mirror: true });
        time(
            &format!("cover of two setups and their mirrors, {pattern}"),
            &cover.with_setups(setups.clone()),
        )?;
    }
    time(
        "SZ over 10 lines",
        &Analysis::new(&diagram(empty, &"SZ".repeat(13))?, Query::Chance).with_lines(10),
    )?;
    let (mut times, mut solved) = (Vec::new(), 0);
    for seed in 0..1000 {
        let analysis = Analysis::new(
            &diagram(empty, &first_pieces(&Diagram::usual_mode(), seed))?,
            Query::Chance,
        );
        let (answer, ms) = milliseconds(|| analysis.run());
        solved += answer?.solved;
        times.push(ms);
    }
    report(&format!("4 lines from an empty board, {solved} solved"), times);
    Ok(())
}

/// Eleven, as the bags deal them.
fn first_pieces(mode: &Mode, seed: u64) -> String {
    let mut game = Game::new(mode, seed);
    let mut pieces = Vec::new();
    for _ in 0..6 {
        pieces.extend(game.position().current());
        game.apply(Command::Drop);
    }
    let rest = game.position().current().into_iter().chain(game.previews());
    pieces.into_iter().chain(rest).take(11).filter_map(|shape| shape.letter()).collect()
}
