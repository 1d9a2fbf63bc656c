use std::{
    collections::{BTreeMap, BTreeSet},
    path::Path,
};

use super::*;
use crate::{
    Mode,
    app::{
        model::{mode_menu, names},
        sound::Tune,
    },
    bot::Strength,
};

/// Each message's name, and the arguments that it uses.
fn messages(file: &str) -> BTreeMap<&str, BTreeSet<&str>> {
    let (mut messages, mut id) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
    for line in file.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        if !line.starts_with([' ', '}']) {
            id = line.split(' ').next().unwrap();
            assert!(!messages.contains_key(id), "{id} is given twice");
        }
        let arguments = line
            .split('$')
            .skip(1)
            .filter_map(|rest| rest.split(|c: char| !c.is_ascii_lowercase()).next());
        messages.entry(id).or_default().extend(arguments);
    }
    messages
}

fn source(folder: &Path) -> String {
    let read = |path: &Path| {
        if path.is_dir() { source(path) } else { std::fs::read_to_string(path).unwrap() }
    };
    std::fs::read_dir(folder).unwrap().map(|entry| read(&entry.unwrap().path())).collect()
}

#[test]
fn english_has_just_the_messages_that_the_code_and_the_data_ask_for() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let source = source(&root.join("src/app"));
    let calls = source
        .split(concat!("tr", "!("))
        .skip(1)
        .filter_map(|call| call.trim_start().strip_prefix('"')?.split('"').next());
    let calls = calls.filter(|id| !id.starts_with("../"));
    let mut wanted = BTreeSet::from_iter(calls.chain(["language-name"]).map(String::from));
    let online =
        ["src/server", "src/client"].map(|folder| self::source(&root.join(folder))).concat();
    for (call, prefix) in [
        ("Reason::of(", "reason-"),
        ("Reason::about(", "reason-"),
        ("Reason::new(", "reason-"),
        ("words.text(", ""),
        ("words.text_with(", ""),
    ] {
        let calls = online.split(call).skip(1);
        let ids = calls.filter_map(|call| call.trim_start().strip_prefix('"')?.split('"').next());
        wanted.extend(ids.map(|id| format!("{prefix}{id}")));
    }
    for mode in Mode::built_in() {
        wanted.extend(["mode", "summary"].map(|kind| names::id(kind, mode.name())));
        wanted.extend(
            mode.difficulties()
                .filter(|name| !name.starts_with("level "))
                .map(|name| names::id("difficulty", name)),
        );
        assert_eq!(
            (names::mode(mode), names::summary(mode)),
            (mode.title().into(), mode.summary().into())
        );
    }
    wanted.extend(
        Strength::all()
            .iter()
            .flat_map(|strength| ["strength", "bot"].map(|kind| names::id(kind, &strength.name))),
    );
    wanted.extend(
        crate::widget::Theme::built_in().iter().map(|theme| names::id("theme", theme.name())),
    );
    wanted.extend(mode_menu::groups().iter().map(|(name, _)| names::id("group", name)));
    wanted.extend(Tune::all().iter().map(|tune| names::id("tune", &tune.name)));
    wanted.extend(
        ["preset-arrows", "key-space", "key-left", "key-right", "key-up", "key-down"]
            .map(String::from),
    );
    let given = BTreeSet::from_iter(messages(ENGLISH).into_keys().map(String::from));
    assert_eq!(Vec::from_iter(wanted.symmetric_difference(&given)), [""; 0]);
}

#[test]
fn every_language_has_every_message_with_the_same_arguments() {
    let mut assets = crate::app::platform::Assets::new();
    for (tag, name) in OTHERS {
        let text = assets.language(Some(tag));
        let (mut mistakes, english, own) = (Vec::new(), messages(ENGLISH), messages(text.unwrap()));
        let bundle = Bundle::new(tag.parse().unwrap()).with(text.unwrap(), &mut mistakes);
        assert_eq!(
            (mistakes, bundle.message("language-name", None)),
            (Vec::new(), Some(name.into()))
        );
        let differing =
            english.keys().chain(own.keys()).filter(|&id| english.get(id) != own.get(id));
        assert_eq!(Vec::from_iter(differing), [&""; 0], "{tag}");
    }
}

#[test]
fn the_first_of_the_systems_languages_that_we_have_is_taken_whatever_its_region() {
    let known = ["en", "de", "pt-BR", "pt-PT", "zh-CN"].map(|tag| tag.parse().unwrap());
    let chosen = |wanted: &[&str]| {
        negotiate(Vec::from_iter(wanted.iter().map(ToString::to_string)).iter(), &known)
            .map(ToString::to_string)
    };
    assert_eq!(chosen(&["", "nl-NL", "de_AT.UTF-8", "en"]).unwrap(), "de");
    assert_eq!(chosen(&["pt-PT"]).unwrap(), "pt-PT");
    assert_eq!(chosen(&["zh-Hans"]).unwrap(), "zh-CN");
    assert_eq!(chosen(&["C"]), None);
}

#[test]
fn a_message_in_another_encoding_is_left_out_with_its_line() {
    let (text, mut mistakes) =
        (crate::text::decode(b"# caf\xe9\nok = Ja\nplay = \xc8\xe3\xf0\xe0\n"), Vec::new());
    let bundle = Bundle::new("ru".parse().unwrap()).with(&text, &mut mistakes);
    assert_eq!(Vec::from_iter(mistakes.iter().map(Error::line)), [Some(3)]);
    assert_eq!(
        [bundle.message("ok", None), bundle.message("play", None)],
        [Some("Ja".into()), None]
    );
}
