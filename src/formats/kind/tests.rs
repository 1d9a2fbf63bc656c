use std::{fs, path::Path};

use super::*;

/// The start of each file's path, and its kind. `None` is for files that no user opens.
const FILES: &[(&str, Option<Kind>)] = &[
    ("config/bots/strengths", None),
    ("config/bots/styles", None),
    ("config/bots/", Some(Kind::Weights)),
    ("config/daily", None),
    ("config/fonts/", None),
    ("config/journey", None),
    ("config/key-presets", None),
    ("config/keys", Some(Kind::Bindings)),
    ("config/languages/", None),
    ("config/lesson", None),
    ("config/menu", None),
    ("config/modes/", Some(Kind::Mode)),
    ("config/music", None),
    ("config/openers", None),
    ("config/puzzles", None),
    ("config/rotations", None),
    ("config/settings", Some(Kind::Settings)),
    ("config/themes/", Some(Kind::Theme)),
    ("config/trial", Some(Kind::Mode)),
    ("tests/samples/data-", Some(Kind::Backup)),
    ("tests/samples/database-", None),
    ("tests/samples/dealt", None),
    ("tests/samples/diagram-", Some(Kind::Diagram)),
    ("tests/samples/gallery-", Some(Kind::Gallery)),
    ("tests/samples/identity-", Some(Kind::Identity)),
    ("tests/samples/keys-", Some(Kind::Bindings)),
    ("tests/samples/link-", Some(Kind::Link)),
    ("tests/samples/long/", Some(Kind::Replay)),
    ("tests/samples/mode-", Some(Kind::Mode)),
    ("tests/samples/position-", Some(Kind::Position)),
    ("tests/samples/progress-", Some(Kind::Progress)),
    ("tests/samples/records-", Some(Kind::Records)),
    ("tests/samples/replay-", Some(Kind::Replay)),
    ("tests/samples/resume-", Some(Kind::SavedGame)),
    ("tests/samples/seats-", Some(Kind::Seats)),
    ("tests/samples/settings-", Some(Kind::Settings)),
    ("tests/samples/theme-", Some(Kind::Theme)),
    ("tests/samples/training-", Some(Kind::Training)),
    ("tests/samples/unrated-", None),
    ("tests/samples/unsent-", Some(Kind::Unsent)),
    ("tests/samples/weights-", Some(Kind::Weights)),
];

fn files_in(folder: &str) -> Vec<String> {
    let paths = fs::read_dir(folder)
        .unwrap()
        .map(|entry| format!("{folder}/{}", entry.unwrap().file_name().display()));
    paths
        .flat_map(|path| if Path::new(&path).is_dir() { files_in(&path) } else { vec![path] })
        .collect()
}

#[test]
fn every_sample_and_built_in_file_is_recognised() {
    for path in [files_in("config"), files_in("tests/samples")].concat() {
        let row = FILES.iter().find(|(start, _)| path.starts_with(start));
        let Some(kind) = row.unwrap_or_else(|| panic!("{path} is not listed")).1 else { continue };
        // Beside each replay is the output that it must give.
        if kind == Kind::Replay && !path.ends_with(".ron") {
            continue;
        }
        let text = fs::read_to_string(&path).unwrap();
        assert_eq!(Kind::of(&text), Ok(kind), "{path}");
        if let Some((_, known)) = RON_FIELDS.iter().find(|(own, _)| *own == kind) {
            for field in ron_file::top_fields(&text) {
                assert!(
                    words(known).chain(["version"]).any(|name| name == field),
                    "{path}: {field}"
                );
            }
        }
    }
}

#[test]
fn a_plain_file_is_recognised_even_with_a_mistake() {
    for (text, kind) in [
        ("", Kind::Pieces),
        ("# pieces\n####\nT\n1", Kind::Pieces),
        ("#......\nT\nI", Kind::Pieces),
        ("T#v115@vhAVQJ", Kind::Pieces),
        ("TIOL\nJSZT", Kind::Pieces),
        ("T\n110\nQ", Kind::Pieces),
        ("1\n#..#", Kind::Pieces),
        ("####\n####", Kind::Board),
        ("// a title\nTIOL", Kind::Board),
        ("#..#\nLLLL # a comment", Kind::Board),
        ("// v115@vhAVQJ\n#…", Kind::Board),
        ("4\n#XXXX______\nXXXX______\n# v115@vhAVQJ", Kind::Board),
        ("#..#\n#.?#\n##.##", Kind::Board),
        ("#....\nLeft, wait:5", Kind::Script),
        ("left\nwait:soon\ndorp", Kind::Script),
        ("look at v115@vhAVQJ", Kind::Link),
    ] {
        assert_eq!(Kind::of(text), Ok(kind), "{text}");
    }
}

#[test]
fn another_games_file_is_recognised_even_if_it_is_cut_short() {
    for (text, kind) in [
        (r#"{"id": "a", "gamemode": "league", "replay": {"#, Kind::TetrioReplay),
        (r#" {"user": {"username": "v115@vhAVQJ"}, "endcontext": "#, Kind::TetrioReplay),
        (r#"{"data": {"events": [{"data": {"handling": {"#, Kind::TetrioReplay),
        (r#"{"controls": {"style": "wasd"}, "handling": {"#, Kind::TetrioSettings),
        (r#"{ "c": { "v": 3.3"#, Kind::JstrisReplay),
        ("N4IgxiBcoG5QzAOn", Kind::JstrisReplay),
    ] {
        assert_eq!(Kind::of(text), Ok(kind), "{text}");
    }
}
