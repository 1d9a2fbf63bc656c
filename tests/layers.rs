//! Holds the source to the layers that `docs/architecture.md` describes.

use std::{fs, path::Path};

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// From the bottom up. A module may use those on earlier lines, and none on its own line.
const ENGINE: &[&[&str]] = &[
    &["text", "random", "sort"],
    &["command"],
    &["key_log", "piece"],
    &["board"],
    &["rules"],
    &["position"],
    &["game"],
    &["versus"],
    &["replay"],
    &["bot"],
    &["control"],
    &["study"],
];

const PROGRAM: &[&[&str]] = &[
    &["clock", "entropy", "import", "json", "render"],
    &["jobs", "protocol", "store"],
    &["formats", "lan", "associations", "tbp"],
    &["server/bracket", "server/identity", "server/words"],
    &["widget", "client", "server/hub"],
    &["server/database"],
    &["server/verification"],
    &["server/state"],
    &["server/http"],
    &["server"],
    &["online_bot", "profile"],
    &["online_fuzzing", "online_tests"],
    &["app/sound"],
    &["app/platform"],
    &["app/input"],
    &["app/model"],
    &["app/widgets"],
    &["app/features/*"],
    &["app/features"],
    &["app/shell"],
    &["app"],
    &["cli"],
];

struct SourceFile {
    /// Its module's path from the crate's root, such as `app/model/intent`.
    module: String,
    text: String,
}

fn source_files(root: &str) -> Vec<SourceFile> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join(root);
    let (mut files, mut folders) = (Vec::new(), vec![root.clone()]);
    while let Some(folder) = folders.pop() {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            let name = path.strip_prefix(&root).unwrap().to_str().unwrap().replace('\\', "/");
            let module = name.strip_suffix(".rs").map(|name| name.trim_end_matches("/mod"));
            if path.is_dir() && !["engine", "bin"].contains(&name.as_str()) {
                folders.push(path);
            } else if let Some(module) = module.filter(|module| !["lib", "main"].contains(module)) {
                files.push(SourceFile {
                    module: module.into(),
                    text: fs::read_to_string(path).unwrap(),
                });
            }
        }
    }
    assert!(files.len() > 50, "the source is not in {}", root.display());
    files
}

impl SourceFile {
    fn tokens(&self) -> Vec<TokenTree> {
        self.text.parse::<TokenStream>().unwrap().into_iter().collect()
    }

    /// Every path that starts with `crate` or `super`, from the crate's root. Tests are left out.
    fn paths(&self) -> Vec<String> {
        let mut found = Vec::new();
        find_paths(&self.tokens(), &self.module, &mut found);
        found
    }

    /// Whether the code, apart from comments and strings, has this word.
    fn names(&self, word: &str) -> bool {
        fn any(tokens: impl IntoIterator<Item = TokenTree>, word: &str) -> bool {
            tokens.into_iter().any(|token| match token {
                TokenTree::Group(group) => any(group.stream(), word),
                other => other.to_string() == word,
            })
        }
        any(self.tokens(), word)
    }

    fn is_in(&self, folder: &str) -> bool {
        is_within(&self.module, folder)
    }
}

fn is_within(path: &str, folder: &str) -> bool {
    format!("{path}/").starts_with(&format!("{folder}/"))
}

fn find_paths(tokens: &[TokenTree], module: &str, found: &mut Vec<String>) {
    let word = |index: Option<usize>| index.map(|index| tokens[index].to_string());
    for (index, token) in tokens.iter().enumerate() {
        let is_path_start = word(index.checked_sub(1)).is_none_or(|before| before != ":")
            || word(index.checked_sub(2)).is_none_or(|before| before != ":");
        match token {
            TokenTree::Group(group) => {
                let is_module = word(index.checked_sub(2)).is_some_and(|word| word == "mod");
                let inner = if is_module {
                    format!("{module}/{}", tokens[index - 1])
                } else {
                    module.into()
                };
                if !inner.ends_with("/tests") {
                    find_paths(&Vec::from_iter(group.stream()), &inner, found);
                }
            }
            TokenTree::Ident(name)
                if is_path_start
                    && (name == "crate" || name == "super")
                    && index + 1 < tokens.len() =>
            {
                read_path(
                    &tokens[index..],
                    Vec::from_iter(module.split('/').map(String::from)),
                    found,
                )
            }
            _ => {}
        }
    }
}

/// Follows `a::b::{c, d::e}` from `path`, and adds each path that it ends in.
fn read_path(tokens: &[TokenTree], mut path: Vec<String>, found: &mut Vec<String>) {
    let is_punctuation =
        |token: &TokenTree, sign| matches!(token, TokenTree::Punct(own) if own.as_char() == sign);
    match &tokens[0] {
        TokenTree::Ident(name) if name == "crate" => path.clear(),
        TokenTree::Ident(name) if name == "super" => _ = path.pop(),
        TokenTree::Ident(name) => path.push(name.to_string()),
        TokenTree::Group(group) if group.delimiter() == Delimiter::Brace => {
            let inner = Vec::from_iter(group.stream());
            let branches =
                inner.split(|token| is_punctuation(token, ',')).filter(|branch| !branch.is_empty());
            return branches.for_each(|branch| read_path(branch, path.clone(), found));
        }
        _ => {}
    }
    match tokens {
        [_, first, second, rest @ ..]
            if is_punctuation(first, ':') && is_punctuation(second, ':') =>
        {
            read_path(rest, path, found)
        }
        _ => found.push(path.join("/")),
    }
}

/// The line of the innermost layer that holds `path`, and that layer's name.
fn layer_of(path: &str, layers: &[&[&str]]) -> Option<(usize, String)> {
    let all = layers
        .iter()
        .enumerate()
        .flat_map(|(line, names)| names.iter().map(move |name| (line, *name)));
    let holding = all.filter_map(|(line, name)| {
        let name = match name.strip_suffix('*') {
            Some(parent) => format!("{parent}{}", path.strip_prefix(parent)?.split('/').next()?),
            None => name.into(),
        };
        is_within(path, &name).then_some((line, name))
    });
    holding.max_by_key(|(_, name)| name.len())
}

fn violations(files: &[SourceFile], layers: &[&[&str]]) -> Vec<String> {
    let mut found = Vec::new();
    for file in files.iter().filter(|file| !file.module.split('/').any(|part| part == "tests")) {
        let Some((line, layer)) = layer_of(&file.module, layers) else {
            found.push(format!("{} is in no layer", file.module));
            continue;
        };
        for path in file.paths() {
            if layer_of(&path, layers)
                .is_some_and(|(used_line, used)| used_line >= line && used != layer)
            {
                found.push(format!("{} uses {path}", file.module));
            }
        }
    }
    found
}

/// The modules that `is_wrong` picks out, of the program and the engine.
fn offenders(is_wrong: impl Fn(&SourceFile) -> bool) -> Vec<String> {
    let files = source_files("src").into_iter().chain(source_files("src/engine"));
    files.filter(is_wrong).map(|file| file.module).collect()
}

const NONE: [&str; 0] = [];

#[test]
fn each_layer_uses_only_those_below_it() {
    assert_eq!(violations(&source_files("src/engine"), ENGINE), NONE);
    assert_eq!(violations(&source_files("src"), PROGRAM), NONE);
}

#[test]
fn a_use_of_a_higher_layer_or_of_another_feature_is_found() {
    let text = "use crate::app::{model::Intent, features::{online::Online, play::cards}};
        use super::super::study;
        fn f() { crate::cli::main(); }";
    let file = SourceFile { module: "app/features/play/keys".into(), text: text.into() };
    let used = ["app/features/online/Online", "app/features/study", "cli/main"];
    assert_eq!(
        violations(&[file], PROGRAM),
        used.map(|path| format!("app/features/play/keys uses {path}"))
    );
}

#[test]
fn the_client_and_the_server_do_not_know_each_other() {
    let uses = |file: &SourceFile, own, other| {
        file.is_in(own) && file.paths().iter().any(|path| is_within(path, other))
    };
    assert_eq!(
        offenders(|file| uses(file, "client", "server") || uses(file, "server", "client")),
        NONE
    );
}

#[test]
fn only_the_app_and_the_widget_know_egui() {
    let draws = |file: &SourceFile| {
        file.names("egui")
            || file.names("eframe")
            || file.paths().iter().any(|path| is_within(path, "widget"))
    };
    assert_eq!(offenders(|file| !file.is_in("app") && !file.is_in("widget") && draws(file)), NONE);
}

#[test]
fn in_the_app_only_platform_asks_whether_this_is_a_browser() {
    let asks = |file: &SourceFile| {
        ["target_arch", "web_sys", "js_sys", "wasm_bindgen"].iter().any(|word| file.names(word))
            || file.text.contains("cfg(site)")
    };
    let may_not = |file: &SourceFile| {
        ["app", "profile", "widget"].iter().any(|layer| file.is_in(layer))
            && !file.is_in("app/platform")
    };
    assert_eq!(offenders(|file| may_not(file) && asks(file)), NONE);
}

#[test]
fn dead_code_is_not_silenced() {
    let silences =
        |text: &str| text.contains("allow(dead_code") || text.contains("allow(unused_imports");
    assert_eq!(offenders(|file| silences(&file.text)), NONE);
    assert!(
        !silences(include_str!("../src/lib.rs")) && !silences(include_str!("../src/engine/lib.rs"))
    );
}
