//! `.ttc` files.

use polyfall::{Command, control::SoftDrop, import::controls};
use serde_json::json;

use crate::tetrio_files::settings;

#[test]
fn frames_become_milliseconds_even_when_written_as_strings() {
    let handling = controls(&format!("\u{feff}{}", settings())).unwrap().handling;
    assert_eq!((handling.das_ms, handling.arr_ms, handling.das_cut_ms), (100, 0, 25));
    assert_eq!(handling.soft_drop, SoftDrop::Instant);
    assert!(!handling.misdrop_guard && handling.initial_turn && !handling.initial_hold);
}

#[test]
fn handling_is_kept_within_our_limits() {
    let mut file = settings();
    file["handling"] = json!({ "das": 0, "arr": 1e30, "dcd": -4, "sdf": 1 });
    let handling = controls(&file.to_string()).unwrap().handling;
    assert_eq!((handling.das_ms, handling.arr_ms, handling.das_cut_ms), (10, 200, 0));
    assert_eq!(handling.soft_drop, SoftDrop::Times(2));
}

#[test]
fn the_style_decides_the_keys() {
    let first_keys = |style: &str| {
        let mut file = settings();
        file["controls"]["style"] = json!(style);
        let keys = controls(&file.to_string()).unwrap().keys;
        [Command::Left, Command::Drop, Command::Flip]
            .map(|wanted| {
                keys.iter().find(|(command, _)| *command == wanted).unwrap().1.first().cloned()
            })
            .map(Option::unwrap_or_default)
    };
    assert_eq!(first_keys("custom"), ["KEYJ", "SPACE", ""]);
    assert_eq!(first_keys("guideline"), ["ARROWLEFT", "SPACE", "KEYA"]);
    assert_eq!(first_keys("wasd"), ["KEYA", "KEYS", "ARROWUP"]);
}

#[test]
fn a_mistake_is_named() {
    let text = settings().to_string();
    for (text, cause) in [
        (text.replace(r#""style":"custom""#, r#""style":"vim""#), "`vim`"),
        (text.replace(r#""das":"6""#, r#""das":"NaN""#), "`das`"),
        (text.replace("handling", "other"), "`handling`"),
        (text + &" ".repeat(1 << 20), "1 MB"),
    ] {
        let error = controls(&text).unwrap_err();
        assert!(error.cause().contains(cause), "{error}");
    }
}
