//! `polyfall import`: other games' replays become files of ours, and their keys the player's.

use std::{
    fs,
    path::{Path, PathBuf},
};

use serde_json::{Value, json};

use super::{
    output::{CliResult, Output, print_note},
    overwrite::Overwrite,
};
use crate::{
    formats::Kind,
    import::{self, Controls},
    store::{Limit, Store, disk},
    text::{Error, printable, quoted},
};

#[derive(clap::Args)]
pub(super) struct Options {
    /// TETR.IO replays (.ttr, .ttrm), folders of them, or its settings (.ttc)
    #[arg(required = true, value_name = "FILE")]
    paths: Vec<PathBuf>,
    /// The folder for the replays, one for each round
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[command(flatten)]
    overwrite: Overwrite,
}

/// What has been imported so far.
#[derive(Default)]
struct Report {
    rounds: Vec<Value>,
    settings: Value,
    lines: Vec<String>,
    /// How the names of each file's replays begin, in lower case.
    stems: Vec<String>,
}

impl Options {
    pub(super) fn run(self, store: &Store, output: Output) -> CliResult {
        let mut files = Vec::new();
        for path in &self.paths {
            match path.is_dir() {
                true => files.extend(disk::files_in(path, &import::ENDINGS)?),
                false => files.push(path.clone()),
            }
        }
        let (mut report, mut failed) = (Report::default(), Vec::new());
        for file in &files {
            match self.import(file, store, &mut report) {
                Err(error) if files.len() == 1 => return Err(error.into()),
                Err(error) => {
                    print_note(format_args!("error: {error}"));
                    failed.push(json!({ "file": text_of(file), "problem": error.to_string() }));
                }
                Ok(()) => {}
            }
        }
        let json =
            json!({ "rounds": report.rounds, "settings": report.settings, "failed": failed });
        output.print(&json, &report.lines.join("\n"))?;
        if !failed.is_empty() {
            let cause = format!("{} of {} files could not be imported", failed.len(), files.len());
            return Err(Error::new(cause).into());
        }
        Ok(())
    }

    fn import(&self, file: &Path, store: &Store, report: &mut Report) -> Result<(), Error> {
        let text = disk::read(file, Limit::Large)?;
        let in_file = |error: Error| error.in_file(file.display());
        match Kind::of(&text).map_err(in_file)? {
            Kind::TetrioSettings => {
                report.add_settings(&import::controls(&text).map_err(in_file)?, store)
            }
            Kind::TetrioReplay | Kind::JstrisReplay => {
                let rounds = import::read(&text).map_err(in_file)?.rounds;
                let out = self.out.as_deref();
                let out =
                    out.ok_or_else(|| Error::new("name a folder for the replays with --out"))?;
                self.write_rounds(file, &rounds, out, report)
            }
            _ => Err(in_file(Error::new("this is not a TETR.IO replay or settings file"))),
        }
    }

    /// Writes none of a file's rounds if one of them would replace another replay.
    fn write_rounds(
        &self,
        file: &Path,
        rounds: &[import::Round],
        out: &Path,
        report: &mut Report,
    ) -> Result<(), Error> {
        let stem = report.new_stem(file);
        let path_of = |number: usize| out.join(format!("{stem}-{number:02}.polyfall"));
        let mut changed = Vec::new();
        for (number, round) in (1..).zip(rounds) {
            let Ok(replay) = &round.replay else { continue };
            let (path, text) = (path_of(number), replay.to_string());
            if !(path.is_file() && disk::read(&path, Limit::Large).is_ok_and(|old| old == text)) {
                self.overwrite.check(&path)?;
                changed.push((path, text));
            }
        }
        fs::create_dir_all(out).map_err(|error| disk::failure("create", out, &error))?;
        changed.iter().try_for_each(|(path, text)| disk::write(path, text))?;
        for (number, round) in (1..).zip(rounds) {
            let replay = round.replay.is_ok().then(|| text_of(&path_of(number)));
            let problem = round.replay.as_ref().err().map(ToString::to_string);
            let result = match &problem {
                Some(problem) => format!("not imported: {problem}"),
                None => text_of(&path_of(number)),
            };
            let players = round.players.join(" and ");
            let line = format!("{}, round {number}, {players}: {result}", file.display());
            report.lines.push(printable(&line));
            report.rounds.push(json!({
                "file": text_of(file), "round": number,
                "players": round.players, "replay": replay, "problem": problem,
            }));
        }
        Ok(())
    }
}

impl Report {
    /// The file's name without its ending, and with a number if an earlier file had that name.
    fn new_stem(&mut self, file: &Path) -> String {
        let own = file.file_stem().unwrap_or_default().to_string_lossy();
        let (mut stem, mut copy) = (own.to_string(), 1);
        while self.stems.contains(&stem.to_lowercase()) {
            copy += 1;
            stem = format!("{own}_{copy}");
        }
        self.stems.push(stem.to_lowercase());
        stem
    }

    fn add_settings(&mut self, controls: &Controls, store: &Store) -> Result<(), Error> {
        let (path, skipped) = save_controls(controls, store)?;
        let handling = controls.handling;
        self.lines.push(format!(
            "The keys and the handling are saved in {path}, with a DAS of {} ms and an ARR of {} ms.",
            handling.das_ms, handling.arr_ms
        ));
        self.lines
            .extend(skipped.iter().map(|name| format!("Skipped {}: no such key.", quoted(name))));
        self.settings = json!({
            "saved_in": path, "das_ms": handling.das_ms, "arr_ms": handling.arr_ms, "skipped": skipped,
        });
        Ok(())
    }
}

/// Returns where they were saved, and the keys that were skipped.
#[cfg(feature = "app")]
fn save_controls(controls: &Controls, store: &Store) -> Result<(String, Vec<String>), Error> {
    use crate::{formats::Bindings, profile::BINDINGS};

    store.exclusively(|| {
        let stored = store.load(BINDINGS, Limit::Small, str::parse::<Bindings>)?;
        let mut bindings = stored.unwrap_or_default();
        let skipped = bindings.import(controls);
        store.write(BINDINGS, &bindings.to_ron())?;
        Ok((store.describe(BINDINGS), skipped))
    })
}

#[cfg(not(feature = "app"))]
fn save_controls(_: &Controls, _: &Store) -> Result<(String, Vec<String>), Error> {
    Err(Error::new("this build has no window, and so no keys to set"))
}

fn text_of(path: &Path) -> String {
    path.display().to_string()
}
