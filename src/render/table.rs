//! The solver's answers as CSV. No cell starts with a mark that a spreadsheet would run.

use crate::{
    Error,
    study::{Answer, Played, Solution},
};

fn csv<const N: usize>(header: [&str; N], rows: impl Iterator<Item = [String; N]>) -> String {
    let mut writer = csv::Writer::from_writer(Vec::new());
    for row in [header.map(String::from)].into_iter().chain(rows) {
        writer.write_record(row).expect("memory takes it");
    }
    String::from_utf8(writer.into_inner().expect("memory takes it")).expect("it is made of text")
}

/// A row for each solution. Its board has its rows top first, with `/` between them.
pub fn solutions_csv(answer: &Answer) -> String {
    let row = |(solution, number): (&Solution, usize)| {
        [
            number.to_string(),
            solution.queues.to_string(),
            solution.total.to_string(),
            format!("{:.2}", 100.0 * solution.share()),
            answer.at_least.map(|_| solution.gain.to_string()).unwrap_or_default(),
            solution.pieces(),
            solution.queue.clone(),
            solution.picture().to_string().trim_end().replace('\n', "/"),
            solution.to_fumen().map(|fumen| fumen.to_string()).unwrap_or_default(),
        ]
    };
    let header =
        ["number", "queues", "total", "percent", "gain", "pieces", "queue", "board", "fumen"];
    csv(header, answer.solutions.iter().zip(1..).map(row))
}

/// A row for each failing queue, with the shortest start that is enough to make it fail.
pub fn failing_csv(answer: &Answer) -> String {
    let starts = answer
        .failing
        .groups()
        .flat_map(|group| std::iter::repeat_n(group.start, group.queues as usize));
    csv(["queue", "start"], answer.failing.iter().zip(starts).map(<[String; 2]>::from))
}

/// A row for each piece, with its commands.
pub(super) fn steps_csv(solution: &Solution) -> Result<String, Error> {
    let row = |(played, number): (Played, usize)| {
        let at = played.lock.placement();
        [number.to_string(), at.column().to_string(), at.bottom().to_string(), played.script()]
    };
    Ok(csv(
        ["step", "column", "bottom", "commands"],
        solution.play()?.into_iter().zip(1..).map(row),
    ))
}
