use std::path::Path;

use serde_json::json;

use super::output::{CliResult, Output};
use crate::{
    Error, Mode, PieceList, Position, Session, Stack, Step,
    bot::Weights,
    formats::{Identity, Kind, Unsent, link},
    import,
    store::{Limit, disk},
    study::Diagram,
};

pub(super) fn run(path: &Path, output: Output) -> CliResult {
    let kind = disk::load(path, Limit::Large, check)?;
    output.print(
        &json!({ "kind": kind.name() }),
        &format!("{}: a valid {}", path.display(), kind.name()),
    )
}

/// Recognises a file's kind, and parses the file as that kind.
fn check(text: &str) -> Result<Kind, Error> {
    let kind = Kind::of(text)?;
    match kind {
        Kind::Pieces => text.parse::<PieceList>().map(drop),
        Kind::Board => text.parse::<Stack>().map(drop),
        Kind::Script => Step::numbered(text).try_for_each(|step| step.map(drop)),
        Kind::Mode => text.parse::<Mode>().map(drop),
        Kind::Position => text.parse::<Position>().map(drop),
        Kind::Diagram => text.parse::<Diagram>().map(drop),
        Kind::Link => link::read(text).map(drop),
        Kind::Replay => text.parse().and_then(Session::watch).map(drop),
        Kind::Weights => text.parse::<Weights>().map(drop),
        Kind::Identity => text.parse::<Identity>().map(drop),
        Kind::Unsent => text.parse::<Unsent>().map(drop),
        Kind::TetrioReplay | Kind::JstrisReplay => check_import(text),
        Kind::TetrioSettings => import::controls(text).map(drop),
        Kind::Progress => super::check_progress(text),
        #[cfg(feature = "app")]
        Kind::Bindings => text.parse::<crate::formats::Bindings>().map(drop),
        #[cfg(feature = "app")]
        Kind::Settings => text.parse::<crate::formats::Settings>().map(drop),
        #[cfg(feature = "app")]
        Kind::Theme => text.parse::<crate::formats::ThemeFile>().map(drop),
        #[cfg(feature = "app")]
        Kind::Records => text.parse::<crate::formats::Records>().map(drop),
        #[cfg(feature = "app")]
        Kind::Gallery => text.parse::<crate::formats::Gallery>().map(drop),
        #[cfg(feature = "app")]
        Kind::Training => text.parse::<crate::formats::Training>().map(drop),
        #[cfg(feature = "app")]
        Kind::Seats => text.parse::<crate::formats::Seats>().map(drop),
        #[cfg(feature = "app")]
        Kind::SavedGame => text.parse::<crate::formats::SavedGame>().map(drop),
        #[cfg(feature = "app")]
        Kind::Backup => text.parse::<crate::formats::Backup>().map(drop),

        #[cfg(not(feature = "app"))]
        _ => Err(Error::new("this build cannot read that kind of file")),
    }?;
    Ok(kind)
}

/// Fails unless every round can be imported.
fn check_import(text: &str) -> Result<(), Error> {
    (1..).zip(import::read(text)?.rounds).try_for_each(|(number, round)| {
        round.replay.map(drop).map_err(|problem| Error::new(format!("round {number}: {problem}")))
    })
}

#[cfg(all(test, feature = "app"))]
mod tests {
    use proptest::{prelude::*, sample::Index, test_runner::RngSeed};

    use super::*;

    macro_rules! samples {
        ($($name:literal),*) => { [$(include_str!(concat!("../../tests/samples/", $name, ".ron"))),*] };
    }

    /// The formats that the fuzzers skip, because they need the app's code or are too long.
    const SAMPLES: [&str; 10] = samples!(
        "keys-1",
        "theme-1",
        "settings-1",
        "records-1",
        "resume-1",
        "resume-5",
        "identity-1",
        "unsent-1",
        "training-1",
        "weights-1-network"
    );
    const SCRAPS: &str =
        r##"|-1|0|9{1,20}|4294967295|65535|NaN|inf|1e39|\[\]|\(\)|\{\}|None|é|\PC|[-+"#,:\\\n]"##;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn a_damaged_file_opens_or_is_refused_at_one_of_its_lines(
            sample in 0..SAMPLES.len(),
            edits in prop::collection::vec((any::<Index>(), any::<Index>(), 0..4, SCRAPS), 1..4),
        ) {
            let is_edge = |letter: char| !letter.is_alphanumeric();
            let mut words: Vec<String> = SAMPLES[sample].split_inclusive(is_edge).map(Into::into).collect();
            let places = Vec::from_iter((0..words.len()).filter(|&at| !words[at].trim().is_empty()));
            for (place, other, edit, scrap) in edits {
                let (word, other) = (&words[*place.get(&places)], &words[*other.get(&places)]);
                let edge = word.trim_start_matches(char::is_alphanumeric);
                words[*place.get(&places)] = match edit {
                    0 => scrap + edge,
                    1 => scrap + word,
                    2 => other.trim_end_matches(is_edge).to_owned() + edge,
                    _ => other.clone(),
                };
            }
            let text = words.concat();
            if let Err(error) = check(&text) {
                let lines = 1..=text.split('\n').count();
                prop_assert!(error.line().is_some_and(|line| lines.contains(&line)), "{error}");
            }
        }
    }
}
