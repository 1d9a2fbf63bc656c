use std::{collections::BTreeMap, marker::PhantomData, num::NonZeroU8};

use serde::{Deserialize, Serialize};

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Pair(i8, char);

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Wrapped(f32);

#[derive(Debug, PartialEq, Serialize, Deserialize)]
enum Choice {
    Plain,
    One(Wrapped),
    Two(u16, i64),
    /// It ignores unknown fields.
    Named {
        given: bool,
    },
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Document {
    text: String,
    pair: Pair,
    choices: Vec<Choice>,
    map: BTreeMap<u64, Option<Option<f64>>>,
    array: [NonZeroU8; 2],
    empty: ((), Vec<i32>),
}

const TEXT: &str = r#"(
    text: "a\"b", pair: Pair(-3, 'x'),
    choices: [Plain, One((0.1)), Two(7, -9), Named(given: true, other: [1, (a: "b"), {2: None}])],
    map: {1: Some(Some(2.5)), 18446744073709551615: None, 3: Some(None)},
    array: (1, 10), empty: ((), []),
)"#;

fn read(text: &str) -> ron::error::SpannedResult<Document> {
    super::read(PhantomData, |seed| ron::Options::default().from_str_seed(text, seed))
}

#[test]
fn a_copy_is_written_as_its_original_is() {
    let document = read(TEXT).unwrap();
    let layout = || ron::ser::PrettyConfig::new().struct_names(true);
    assert_eq!(
        ron::ser::to_string_pretty(&super::copy(&document), layout()),
        ron::ser::to_string_pretty(&document, layout())
    );
}

#[test]
fn any_damage_gives_the_value_or_the_error_that_ron_gives_alone() {
    for at in 0..TEXT.len() {
        for put in ["", "0", "999", "x", "-", ".5", "\"", ",", ")", "(", "]", ",text:\"\","] {
            for cut in 0..=3.min(TEXT.len() - at) {
                let text = format!("{}{put}{}", &TEXT[..at], &TEXT[at + cut..]);
                assert_eq!(read(&text), ron::from_str(&text), "{text}");
            }
        }
    }
}
