//! Files as people save them, and files that are wrong.

use std::{fmt::Debug, str::FromStr};

use polyfall::{
    Error, Mode, PieceList, Replay, Session, Stack, Step, bot::Weights, study::Pattern,
    text::decode,
};

fn as_saved(clean: &str, comment: &str) -> Vec<Vec<u8>> {
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let windows = clean.replace('\n', "\r\n");
    vec![
        windows.clone().into(),
        clean.replace('\n', "\r").into(),
        clean.replace('\n', "\r\r\n").into(),
        clean.trim_end().into(),
        format!("\u{feff}{clean}").into(),
        utf16(&format!("\u{feff}{windows}"), u16::to_le_bytes),
        utf16(&format!("\u{feff}{windows}"), u16::to_be_bytes),
        format!("{clean}\x1a").into(),
        [comment.as_bytes(), b" caf\xe9\n", clean.as_bytes()].concat(),
        clean.replace('\n', " \u{a0}\t\n\n\u{a0} ").into(),
    ]
}

fn reads_alike<T: PartialEq + Debug>(
    clean: &str,
    comment: &str,
    parse: impl Fn(&str) -> Result<T, Error>,
) {
    let expected = parse(clean).unwrap();
    for (index, bytes) in as_saved(clean, comment).iter().enumerate() {
        assert_eq!(parse(&decode(bytes)).as_ref(), Ok(&expected), "variant {index}");
    }
}

#[test]
fn every_kind_of_file_reads_the_same_however_it_was_saved() {
    reads_alike("1110010000000000\nT\n010111010\n", "#", PieceList::from_str);
    reads_alike("#...\n##.#\n", "//", Stack::from_str);
    reads_alike("left cw\nwait:20 drop\n", "#", Step::script);
    reads_alike(include_str!("../../examples/pentominoes.ron"), "//", Mode::from_str);
    reads_alike(include_str!("../samples/replay-1.ron"), "//", Replay::from_str);
    reads_alike(include_str!("../../config/bots/dt10.ron"), "//", Weights::from_str);
}

#[test]
fn outside_a_comment_bytes_that_do_not_decode_are_reported_with_their_line() {
    const IN_WINDOWS_1251: &[u8] = b"\xcf\xe5\xed\xf2\xe0";
    fn line<T: Debug>(text: &str, parse: impl Fn(&str) -> Result<T, Error>) -> Option<usize> {
        let bytes = Vec::from_iter(text.split('@').map(str::as_bytes)).join(IN_WINDOWS_1251);
        let error = parse(&decode(&bytes)).unwrap_err();
        assert!(error.cause().ends_with("save the file as UTF-8"), "{error}");
        error.line()
    }
    let mode = "// @\n(version: 1, base: \"sprint\", /* @\n@ */ name: \"a\",\ntitle: \"@\")";
    assert_eq!(line(mode, Mode::from_str), Some(4));
    assert_eq!(line("# @\nT\n@", PieceList::from_str), Some(3));
    assert_eq!(line("// @\n#..@\n", Stack::from_str), Some(2));
    assert_eq!(line("left # @\n@\n", Step::script), Some(2));
    let practice = Mode::named("practice").unwrap();
    assert_eq!(line("# @\nT@\n", |text| Pattern::parse(text, &practice)), Some(2));
    // This is UTF-16 without a byte order mark.
    assert_eq!(line("T\0\n\0", PieceList::from_str), Some(1));

    let in_utf_8: Mode = decode(mode.replace('@', "Пента \u{fffd}").as_bytes()).parse().unwrap();
    assert_eq!(in_utf_8.title(), "Пента \u{fffd}");
}

#[test]
fn a_field_file_of_solution_finder_is_a_board() {
    let board: Stack = "####......\n###.......".parse().unwrap();
    for field in [
        "4\nXXXX______\nXXX_______",
        "# An opener\n##########\n 4 # lines\n#XXXXX_____\nXXXX______#top\n\nxxx_______ # v115@vhAVQJ",
        "4\n####......\n###.......",
        "# An opener\n####...... # the top\n###.......",
    ] {
        assert_eq!(field.parse().as_ref(), Ok(&board), "{field}");
    }
    assert_eq!("2".parse::<Stack>().unwrap().lines().count(), 0);
    for (field, line) in [("4\nXX..______", 2), ("####......\n#..?......", 2), ("4\n4\n", 2)] {
        assert_eq!(field.parse::<Stack>().unwrap_err().line(), Some(line), "{field}");
    }
}

#[test]
fn letter_case_and_a_spreadsheets_quotes_make_no_difference() {
    assert_eq!("\"010111010\",\n't'\n=\"1111\"".parse::<PieceList>(), "010111010\nT\nO".parse());
    assert_eq!(Step::script("LEFT, \"Wait:5\""), Step::script("left wait:5"));
    let example = include_str!("../../examples/pentominoes.ron");
    assert_eq!(
        example
            .replace("boxed", "Boxed")
            .replace("width", "WIDTH")
            .replace("\"pure\"", "“pure”")
            .parse::<Mode>(),
        example.parse()
    );
}

#[test]
fn a_queue_may_be_typed_on_one_line_but_a_title_is_no_queue() {
    let shapes = |text: &str| text.parse::<PieceList>().map(|list| list.shapes().to_vec());
    for typed in ["TIOL", "T I O L", "t, i, o, l", "TI\nOL # the rest"] {
        assert_eq!(shapes(typed), Ok(shapes("T\nI\nO\nL").unwrap()), "{typed}");
    }
    assert!(shapes("List\nT").unwrap_err().cause().contains("start a title"));
}

#[test]
fn a_board_may_be_typed_with_any_usual_marks_and_keeps_its_colours() {
    for (typed, read) in
        [("XXXX..XXXX", "####..####"), ("#########_", "#########."), ("LLL_____SS", "LLL.....SS")]
    {
        assert_eq!(typed.parse::<Stack>().unwrap().to_string().trim_end(), read);
    }
}

#[test]
fn comments_nest_and_a_mistake_in_a_mode_is_named_for_what_it_is() {
    let mode = include_str!("../../examples/pentominoes.ron");
    assert_eq!(
        mode.replace("previews", "/* a /* b */ c's */ previews").parse::<Mode>(),
        Ok(mode.parse().unwrap())
    );
    let gravity = "shrinking(ms: 800, percent: 10, least_ms: 80)";
    let in_windows_1252 = mode
        .replace("Pentominoes", "Five@s")
        .bytes()
        .map(|byte| if byte == b'@' { 0x92 } else { byte })
        .collect::<Vec<_>>();
    for (text, line, cause) in [
        (mode.replace(gravity, "table([798.7])"), 24, "must be a whole number"),
        (decode(&in_windows_1252).to_string(), 5, "save the file as UTF-8"),
    ] {
        let error = text.parse::<Mode>().unwrap_err();
        assert!(error.line() == Some(line) && error.cause().contains(cause), "{error}");
    }
}

#[test]
fn an_ambiguous_piece_gets_its_line_and_cause() {
    for (line, cause) in [
        ("My pieces", "start a title or comment with `#`"),
        ("100000001", "two or more parts"),
        ("11100100000000", "drops leading zeros"),
        ("1.11001E+15", "a spreadsheet has rounded"),
        ("0000", "has 0 squares"),
        ("1111111111111111", "has 16 squares"),
        ("T X", "is not a piece"),
    ] {
        let error = format!("T\n# comment\n{line}\n").parse::<PieceList>().unwrap_err();
        assert!(error.line() == Some(3) && error.cause().contains(cause), "{line}: {error}");
    }
}

#[test]
fn a_message_never_repeats_control_codes_or_a_whole_long_line() {
    let error =
        format!("\u{1b}[2J{}", "x".repeat(100_000)).parse::<PieceList>().unwrap_err().to_string();
    assert!(!error.contains('\u{1b}') && error.len() < 300, "{error}");
}

#[test]
fn input_past_a_limit_is_refused() {
    let replay = include_str!("../samples/replay-1.ron");
    let refusals = [
        ("T\n".repeat(1_000_001).parse::<PieceList>().unwrap_err(), "at most 1000000 pieces"),
        (
            Step::script("drop\nwait:18446744073709551615").unwrap_err(),
            "line 2: a game may last at most 100 hours",
        ),
        (Step::script("wait:-1").unwrap_err(), "whole milliseconds"),
        (".".repeat(1_000_000).parse::<Stack>().unwrap_err(), "at most 32 columns"),
        (
            replay.replace("moves: [", "moves: [\"99999999999d\",").parse::<Replay>().unwrap_err(),
            "at most 100 hours",
        ),
        (
            format!("(version: 1, kicks: {}", "[".repeat(100_000)).parse::<Mode>().unwrap_err(),
            "line 1",
        ),
    ];
    for (error, expected) in refusals {
        assert!(error.to_string().contains(expected), "{error}");
    }
    assert_eq!("T\n".repeat(1_000_000).parse::<PieceList>().unwrap().shapes().len(), 1_000_000);
}

#[test]
fn a_small_replay_of_a_game_that_never_ends_is_refused() {
    let endless = r#"(version: 1, difficulty: "normal", seed: 0, moves: ["300000000"], mode: (version: 1, name: "x",
        board: (width: 4, height: 4), pieces: [drawn([["BAR"]])], commands: [], gravity: table([1])))"#;
    let error = Session::watch(endless.replace("BAR", "####").parse().unwrap()).unwrap_err();
    assert!(error.cause().contains("at most 2000000 pieces"), "{error}");
}
