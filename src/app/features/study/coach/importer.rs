//! Imports the files that were dropped or picked, one after another.

use std::collections::VecDeque;

use super::Runner;
use crate::{
    app::model::{Model, coach},
    clock,
    formats::ImportedRound,
    jobs::{Job, Outcome},
    text::Error,
};

#[derive(Default)]
pub struct Importer {
    /// The name and the text of each file that waits.
    files: VecDeque<(String, String)>,
    runner: Runner<String>,
    /// How many rounds have been imported since it was last idle.
    imported: usize,
}

impl Importer {
    pub fn add(&mut self, model: &mut Model, name: String, text: String) {
        // A folder's files arrive over many frames, so a problem stays until its own file comes again.
        model.coach.problems.retain(|problem| !problem.starts_with(file_name(&name)));
        self.files.push_back((name, text));
    }

    pub fn update(&mut self, model: &mut Model) {
        if let Some((name, outcome)) = self.runner.take_outcome() {
            self.take(model, file_name(&name), outcome);
            if self.files.is_empty() && self.imported > 0 {
                let count = std::mem::take(&mut self.imported);
                model.notices.confirm(tr!("rounds-imported", count = count));
            }
        }
        if self.runner.is_idle()
            && let Some((name, text)) = self.files.pop_front()
        {
            self.runner.start(model, name, Job::Import(text));
        }
        model.coach.files_to_import = self.files.len() + usize::from(!self.runner.is_idle());
    }

    fn take(&mut self, model: &mut Model, name: &str, outcome: Outcome) {
        let problems = &mut model.coach.problems;
        let (at, rounds) = match outcome {
            Outcome::Imported(at, rounds) => (at.unwrap_or_else(clock::seconds_since_1970), rounds),
            Outcome::Failed(cause, line) => {
                let error = line.into_iter().fold(Error::new(cause), Error::at_line);
                return problems.push(error.in_file(name).to_string());
            }
            _ => return problems.push(format!("{name}: {}", tr!("coach-did-not-load"))),
        };
        let mut kept = Vec::new();
        for (round, number) in rounds.into_iter().zip(1..) {
            match round {
                Ok(replay) => {
                    let (id, players, winner) = (replay.id, replay.players, replay.winner);
                    kept.push((ImportedRound { id, at, number, players, winner }, replay.text));
                }
                Err(problem) => problems.push(format!(
                    "{name} · {}: {}",
                    tr!("round-number", number = number),
                    coach::problem(&problem)
                )),
            }
        }
        self.imported += kept.len();
        model.profile.keep_imported(kept);
    }
}

fn file_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}
