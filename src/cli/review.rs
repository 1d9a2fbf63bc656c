use std::{path::PathBuf, time::Instant};

use serde_json::json;

use super::{
    output::{CliResult, Output},
    shared,
};
use crate::{
    bot::Choice,
    study::{Review, ReviewedMove},
};

#[derive(clap::Args)]
pub(super) struct Options {
    #[arg(value_name = "REPLAY")]
    file: PathBuf,
    /// This player's game, counted from 1
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    player: Option<u8>,
}

impl Options {
    pub(super) fn run(self, output: Output) -> CliResult {
        let started = Instant::now();
        let begin = |replay| Ok((Review::new(&replay)?, replay.handling(0)));
        let (mut review, handling) = shared::replay(&self.file, self.player, begin)?;
        let moves = Vec::from_iter(review.finish().iter().map(as_json));
        let seconds = started.elapsed().as_secs_f64();
        let (all, agreed) = (moves.len(), review.moves().iter().filter(|at| at.rank == 1).count());
        let mut text = format!("{agreed} of {all} moves are the bot's choice");
        for index in review.worst() {
            let ReviewedMove { rank, loss, played, best, .. } = &review.moves()[index];
            let (played, best) = (place(played), best.as_ref().map(place).unwrap_or_default());
            text += &format!(
                "\npiece {}: {played} has rank {rank} and loses {loss:.1}; the bot plays {best}",
                index + 1
            );
        }
        let faults = review.finesse_faults();
        text.extend(faults.map(|faults| format!("\nfinesse faults: {faults}")));
        let json = json!({
            "moves": moves, "finesse_faults": faults, "handling": handling, "seconds": seconds,
        });
        output.print(&json, &text)
    }
}

fn cells(choice: &Choice) -> Vec<(i32, i32)> {
    choice.placement.squares().collect()
}

fn place(choice: &Choice) -> String {
    let cells = Vec::from_iter(cells(choice).iter().map(|(column, row)| format!("{column},{row}")));
    format!("{}[{}]", if choice.hold { "hold, then " } else { "" }, cells.join(" "))
}

fn as_json(reviewed: &ReviewedMove) -> serde_json::Value {
    json!({
        "rank": reviewed.rank, "loss": reviewed.loss, "standing": reviewed.standing,
        "played": cells(&reviewed.played), "best": cells(&reviewed.best.unwrap_or(reviewed.played)),
        "finesse_fault": reviewed.finesse_fault,
    })
}
