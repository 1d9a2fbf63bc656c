use std::{path::PathBuf, time::Instant};

use serde_json::json;

use super::{
    output::{CliResult, Output},
    shared,
};
use crate::{
    bot::Choice,
    study::{Reason, Review, ReviewedMove},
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
        let (accuracy, turning_point) = (review.accuracy(), review.turning_point());
        let mut text =
            format!("accuracy {accuracy:.1}%; {agreed} of {all} moves are the bot's choice");
        for index in review.worst() {
            let ReviewedMove { grade, reason, played, best, .. } = &review.moves()[index];
            let (played, best) = (place(played), best.as_ref().map(place).unwrap_or_default());
            let (grade, reason) =
                (grade.name(), reason.as_ref().map(Reason::to_string).unwrap_or_default());
            text += &format!("\npiece {}, {grade}: {reason}", index + 1);
            text += &format!("\n  played {played}; better is {best}");
        }
        text.extend(turning_point.map(|index| {
            format!("\nthe game could last be saved at piece {} of {all}", index + 1)
        }));
        let faults = review.finesse_faults();
        text.extend(faults.map(|faults| format!("\nfinesse faults: {faults}")));
        let hands = review.hands().map(|hands| {
            let (taps, reaction_ms) = (hands.taps_a_second(), hands.reaction_ms());
            text += &format!("\nhands: {taps:.1} taps a second, after {reaction_ms} ms");
            json!({ "taps_a_second": taps, "reaction_ms": reaction_ms })
        });
        let json = json!({
            "moves": moves, "hands": hands, "finesse_faults": faults, "handling": handling, "seconds": seconds,
            "accuracy": accuracy, "turning_point": turning_point,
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
    let reason = reviewed.reason.as_ref().map(|reason| {
        json!({
            "kind": reason.kind, "text": reason.to_string(), "count": reason.count,
            "played_marks": reason.played_marks, "best_marks": reason.best_marks,
        })
    });
    json!({
        "rank": reviewed.rank, "loss": reviewed.loss, "standing": reviewed.standing,
        "played": cells(&reviewed.played), "best": cells(&reviewed.best.unwrap_or(reviewed.played)),
        "finesse_fault": reviewed.finesse_fault, "grade": reviewed.grade, "reason": reason,
    })
}
