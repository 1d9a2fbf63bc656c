use crate::{SAMPLES, Scratch};

#[test]
fn check_tells_every_kind_of_file_apart() {
    for (text, kind) in [
        ("# pieces\n####\nT\n1", "piece file"),
        ("# (c) 2009\nT", "piece file"),
        ("# from v115@vhAVQJ\nT", "piece file"),
        ("v115@vhAVQJ", "fumen or link"),
        ("J # left hook", "piece file"),
        ("TIOLJSZ", "piece file"),
        ("#..#\n####", "board"),
        ("XXXX..XXXX", "board"),
        ("4\nXXXX______\n# v115@vhAVQJ", "board"),
        ("#########_", "board"),
        ("LLL_____SS", "board"),
        ("# drop them\nleft wait:5", "command script"),
    ] {
        assert_eq!(
            Scratch::with(&[("a", text)]).json("check a --json", "")["kind"],
            kind,
            "{text}"
        );
    }
    for (sample, kind) in [
        ("keys-1", "bindings file"),
        ("keys-2", "bindings file"),
        ("settings-1", "settings file"),
        ("settings-2", "settings file"),
        ("keys-3", "bindings file"),
        ("mode-2", "mode"),
        ("position-2", "position"),
        ("records-2", "records file"),
        ("records-3", "records file"),
        ("records-4", "records file"),
        ("settings-3", "settings file"),
        ("settings-4", "settings file"),
        ("gallery-2", "gallery"),
        ("diagram-1", "diagram"),
        ("training-1", "training file"),
        ("diagram-2", "diagram"),
        ("diagram-3", "diagram"),
        ("training-2", "training file"),
        ("seats-1", "seats file"),
        ("resume-6-race", "saved game"),
        ("identity-1", "identity file"),
        ("unsent-1", "unsent ranked game"),
        ("resume-6", "saved game"),
        ("resume-5", "saved game"),
        ("resume-4", "saved game"),
        ("resume-3", "saved game"),
        ("records-1", "records file"),
        ("resume-1", "saved game"),
        ("theme-1", "theme"),
        ("mode-1", "mode"),
        ("position-1", "position"),
        ("replay-1", "replay"),
        ("weights-1", "weights file"),
        ("weights-2", "weights file"),
        ("weights-3", "weights file"),
        ("progress-2-train", "progress file"),
        ("progress-1-tune", "progress file"),
        ("progress-1-train", "progress file"),
        ("data-1", "file of exported data"),
    ] {
        assert_eq!(
            Scratch::with(&[]).json(&format!("check|{SAMPLES}/{sample}.ron|--json"), "")["kind"],
            kind
        );
    }
}

#[test]
fn a_stray_or_repeated_field_is_blamed_and_no_other() {
    let mode = include_str!("../../examples/pentominoes.ron");
    for (text, message) in [
        (
            mode.replace("previews: 3,", "previews: 3, seed: 4,").as_str(),
            "line 20: unknown field `seed`",
        ),
        (
            "(version: 1, layouts: {\"super\": {},\n\"super\": {}})",
            "line 2: `super` is given twice",
        ),
        ("(version: 1, layouts: {\"super\": {}, \"Super\": {}})", "is given twice"),
    ] {
        let error = Scratch::with(&[("a", text)]).error("check a", "");
        assert!(error.contains(message), "{error}");
    }
}
