//! `polyfall coach`: a player's profile over many games.

mod games;

use std::path::PathBuf;

use games::Found;
use serde_json::{Value, json};

use super::{
    batch::{Threads, map_in_parallel},
    output::{CliResult, Output, print_note, progress},
};
use crate::{
    study::{GameSummary, Reason, Report, Review, Weakness},
    text::{Error, printable, quoted, unknown},
};

/// How many weaknesses the text shows, and how many examples of each. The JSON has all.
const SHOWN: usize = 3;

#[derive(clap::Args)]
pub(super) struct Options {
    /// Replays, TETR.IO files, or folders of them
    #[arg(value_name = "PATH", required = true)]
    paths: Vec<PathBuf>,
    /// Whose games to review [default: the name that is in most games]
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    #[command(flatten)]
    threads: Threads,
}

/// What is kept of a game's review.
struct Reviewed<'a> {
    game: &'a Found,
    seat: usize,
    summary: GameSummary,
    /// Each move's reason and loss.
    moves: Vec<(Option<Reason>, f64)>,
}

impl Options {
    pub(super) fn run(self, output: Output) -> CliResult {
        let pool = self.threads.pool()?;
        let (found, mut left_out) = pool.install(|| games::find(&self.paths))?;
        let players = games::players(&found);
        let player = self.player.as_deref().or(players.first().copied());
        let (bar, mut reviewed) = (progress(found.len() as u64), Vec::new());
        let review_and_count = |game| {
            let reviewed = Reviewed::of(game, player);
            bar.inc(1);
            reviewed
        };
        for game in pool.install(|| map_in_parallel(found.iter(), review_and_count)) {
            match game {
                Ok(game) => reviewed.push(game),
                Err(error) => left_out.push(error),
            }
        }
        drop(bar);
        let left_out = Vec::from_iter(left_out.iter().map(|error| printable(&error.to_string())));
        let is_known =
            |name: &&str| players.iter().any(|known| known.to_lowercase() == name.to_lowercase());
        if let Some(name) = player.filter(|name| !players.is_empty() && !is_known(name)) {
            return Err(Error::new(printable(&unknown("player", name, players))).into());
        }
        left_out.iter().for_each(|cause| print_note(format_args!("left out: {cause}")));
        if reviewed.is_empty() {
            return Err(Error::new("there is no game to review").into());
        }
        if let Some(name) = player.filter(|_| self.player.is_none()) {
            print_note(format_args!(
                "{} is in most games; --player picks another name",
                quoted(name)
            ));
        }
        let report = Report::of(&Vec::from_iter(reviewed.iter().map(|at| at.summary.clone())));
        let weakness = |weakness| weakness_json(weakness, &reviewed);
        let json = json!({
            "player": player, "games": report.games, "accuracy": report.accuracy,
            "pieces_a_second": report.pieces_a_second, "attack_a_piece": report.attack_a_piece,
            "dug_a_minute": report.dug_a_minute, "faults_a_piece": report.faults_a_piece,
            "weaknesses": Vec::from_iter(report.weaknesses.iter().map(weakness)),
            "left_out": left_out,
        });
        output.print(&json, &text(player, &report, &reviewed))
    }
}

impl<'a> Reviewed<'a> {
    fn of(game: &'a Found, player: Option<&str>) -> Result<Self, Error> {
        let in_file = |error: Error| error.in_file(game.place());
        let absent = || Error::new(format!("{} did not play", quoted(player.unwrap_or_default())));
        let own = game.seat_of(player).and_then(|seat| Some((seat, game.replay.alone(seat)?)));
        let (seat, replay) = own.ok_or_else(absent).map_err(in_file)?;
        let mut review = Review::new(&replay).map_err(in_file)?;
        let moves = review.finish().iter().map(|at| (at.reason.clone(), at.loss)).collect();
        Ok(Self { game, seat, summary: review.summary(), moves })
    }

    fn sentence(&self, index: usize) -> String {
        self.moves[index].0.as_ref().map(Reason::to_string).unwrap_or_default()
    }
}

fn weakness_json(weakness: &Weakness, games: &[Reviewed]) -> Value {
    let example = |&(game, index): &(usize, usize)| {
        let at = &games[game];
        json!({
            "file": at.game.file.to_string_lossy(), "round": at.game.round, "seat": at.seat + 1,
            "piece": index + 1, "loss": at.moves[index].1, "text": at.sentence(index),
        })
    };
    json!({
        "kind": weakness.kind, "count": weakness.count, "cost": weakness.cost,
        "trend": weakness.trend, "examples": Vec::from_iter(weakness.examples.iter().map(example)),
    })
}

fn text(player: Option<&str>, report: &Report, games: &[Reviewed]) -> String {
    let mut lines = Vec::from_iter(player.map(|name| format!("player    {}", printable(name))));
    lines.extend([
        format!("games     {}", report.games),
        format!("accuracy  {:.1}%", report.accuracy),
        format!("pace      {:.2} pieces a second", report.pieces_a_second),
        format!("attack    {:.2} rows a piece", report.attack_a_piece),
        format!("digging   {:.1} rows a minute", report.dug_a_minute),
    ]);
    lines.extend(
        report.faults_a_piece.map(|faults| format!("finesse   {faults:.2} faults a piece")),
    );
    for (weakness, place) in report.weaknesses.iter().take(SHOWN).zip(1..) {
        let Weakness { kind, count, trend, examples, .. } = weakness;
        let times = if *count == 1 { "once".into() } else { format!("{count} times") };
        let trend = Vec::from_iter(trend.iter().map(|rate| format!("{rate:.1}"))).join(" ");
        lines.push(format!("\n{place}. {}: {times}", kind.title()));
        lines.push(format!("   in 100 pieces, oldest games first: {trend}"));
        for &(game, index) in examples.iter().take(SHOWN) {
            let (place, sentence) = (games[game].game.place(), games[game].sentence(index));
            lines.push(format!("   {place}, piece {}: {sentence}", index + 1));
        }
    }
    lines.join("\n")
}
