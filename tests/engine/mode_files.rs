//! Mode files that build on another, and their tables.

use polyfall::{Command, Exchange, Game, Goal, Mode, Ranking, Session, Setup};

use crate::played;

fn derived(base: &str, fields: &str) -> Result<Mode, polyfall::Error> {
    format!("(\n version: 2,\n base: \"{base}\",\n name: \"mine\",\n {fields}\n)").parse()
}

#[test]
fn a_mode_that_lists_nothing_has_the_rules_of_its_base() {
    for base in Mode::built_in() {
        assert!(derived(base.name(), "").unwrap().has_same_rules(base), "{}", base.name());
    }
}

#[test]
fn a_field_inside_another_is_changed_alone() {
    let mode = derived("league", "board: (width: 12), // wider\n previews: 2").unwrap();
    assert_eq!((mode.width(), mode.height(), mode.hidden_rows(), mode.previews()), (12, 20, 20, 2));
    assert_eq!(mode.frame_rate(), Some(60.0));
}

#[test]
fn an_optional_group_of_fields_is_changed_added_or_removed() {
    let written = |base, fields| derived(base, fields).unwrap().to_string();
    let faster = written("survival", "garbage: (timer: (ms: 900))");
    assert!(faster.contains("(ms: 900, percent: 2, least_ms: 400)"), "{faster}");
    let added = written("sprint", "garbage: (timer: (ms: 900))");
    assert!(added.contains("(ms: 900, percent: 0, least_ms: 100)"), "{added}");
    assert!(!written("league", "spins: None").contains("immobile"));
}

#[test]
fn a_mode_has_its_own_version_name_title_and_summary() {
    let mode = derived("league", "").unwrap();
    assert_eq!((mode.title(), mode.summary()), ("mine", ""));
    for (text, field) in
        [("(version: 2, base: \"zen\")", "name"), ("(name: \"a\", base: \"zen\")", "version")]
    {
        assert_eq!(
            text.parse::<Mode>().unwrap_err().cause(),
            format!("the field `{field}` is missing")
        );
    }
}

#[test]
fn a_replay_holds_all_the_rules_and_not_the_name_of_a_base() {
    let session = Session::new(&Setup::new(&derived("master", "previews: 3").unwrap(), 1));
    let text = session.replay().to_string();
    assert!(!text.contains("base") && text.contains("fractions"), "{text}");
    assert_eq!(&text.parse::<polyfall::Replay>().unwrap(), session.replay());
}

#[test]
fn a_modes_own_kicks_come_before_those_of_its_system() {
    let fields = "turns: [(pieces: [\"T\"], cw: [[(3, 2)]])]";
    let corner = |mode: &Mode| {
        let setup = Setup::new(mode, 0).with_pieces("T".parse().unwrap()).unwrap();
        played(&setup, "fall*30 cw").piece().unwrap().squares().min().unwrap()
    };
    assert_eq!(corner(&Mode::named("practice").unwrap()), (3, 17));
    assert_eq!(corner(&derived("practice", fields).unwrap()), (7, 16));
}

#[test]
fn without_kicks_of_its_own_a_piece_under_own_turns_only_where_it_is() {
    let mode = derived("practice", "rotation: own").unwrap();
    let mut game =
        played(&Setup::new(&mode, 0).with_pieces("T".parse().unwrap()).unwrap(), "fall*30");
    assert!(game.apply(Command::Cw).is_empty());
    assert!(!Game::start(game.setup()).apply(Command::Cw).is_empty());
}

#[test]
fn a_wrong_table_is_refused_with_its_line() {
    for (fields, line, cause) in [
        ("turns: [(pieces: [\"T\"],\n cw: [[], []])]", 6, "has 2 lists"),
        ("turns: [(pieces: [\"T\"], ccw: [\n[],\n[],\n[(0, 40)],\n[]])]", 8, "from -9 to 9"),
        (
            "turns: [(states: [\n[\"##.\", \".##\"],\n[\"#.\", \"##\", \".#\"]])]",
            7,
            "turned a quarter",
        ),
        ("turns: [\n(states: [[\"###\", \".#.\"]])]", 6, "needs 4"),
        ("turns: [\n(pieces: [\"Q\"])]", 6, ""),
        ("attack: (rows: [0,\n 1000])", 6, "from 0 to 100"),
        ("attack: (\ncombo: multiplyer(percent: 1))", 6, "did you mean `multiplier`?"),
        ("gravity: frames([3])", 5, "needs a `frame_rate`"),
        ("frame_rate: 60, gravity: fractions(of: 2, from_level: [(1, 1),\n(1, 2)])", 6, "from 2"),
        ("grades: [(name: \"B\", score: 9),\n(name: \"A\", score: 1)]", 6, "from 9"),
        ("board: (\nwidht: 12\n)", 6, "did you mean `width`?"),
        ("previews: 1,\npreviews: 2", 6, "`previews` is given twice"),
        ("garbage: (\ntimer: (percent: 1))", 6, "`ms` is missing"),
        ("garbage: (\nrefill: always)", 6, "sets no `garbage`"),
        ("deal: reroll(\noffsets: [1])", 6, "must have 7 entries"),
    ] {
        let error = derived("marathon", fields).unwrap_err();
        assert!(error.line() == Some(line) && error.cause().contains(cause), "{fields}: {error}");
    }
    let error = derived("maraton", "").unwrap_err();
    assert!(error.line() == Some(3) && error.cause().contains("marathon"), "{error}");
}

#[test]
fn a_mode_built_in_code_equals_the_same_mode_from_a_file() {
    let built = (Mode::named("ascent").unwrap().edit())
        .name("stage-1", "Stage 1")
        .size(8, 16)
        .garbage(2)
        .bag(&[(4, 7), (5, 2)])
        .previews(3)
        .steady_gravity(900)
        .goal(Goal::Lines(6), Ranking::Time)
        .exchange(Exchange::Rows)
        .build()
        .unwrap();
    let ascent = include_str!("../../config/modes/ascent.ron");
    let part = |from, to| &ascent[ascent.find(from).unwrap()..ascent.find(to).unwrap()];
    let (handling, scoring) = (part("kicks:", "gravity:"), part("lock:", "lines_per_level:"));
    let text = format!(
        r#"(version: 1, name: "stage-1", title: "Stage 1", deal: bag, previews: 3, appear: above,
        board: (width: 8, height: 16, hidden: 20, garbage: 2), rotation: srs, {handling} {scoring}
        pieces: [every(4), every(5)], mix: [(level: 1, weights: [7, 2])], gravity: table([900]),
        goal: lines(6), ranked_by: time, countdown_ms: 1500)"#
    );
    assert_eq!(text.parse(), Ok(built));
}

#[test]
fn the_fingerprints_that_record_tables_are_named_after_never_change() {
    for (name, fingerprint) in [
        ("super", 0x582d_46d2_8885_5555),
        ("ascent", 0x4910_196d_8aab_ee9e),
        ("marathon", 0xa492_be6d_2c75_b4ec),
        ("sprint", 0x132f_2a12_ba6e_f479),
        ("ultra", 0x67d6_f4ea_8545_29b3),
        ("dig", 0x1465_2f7f_2471_0017),
        ("practice", 0x2099_02ef_3e68_9496),
        ("classic", 0x1469_2814_7a66_a55b),
        ("homerow", 0x3f00_352a_aece_4916),
        ("basic", 0x3e3f_f2d7_5bdb_2ab8),
        ("line", 0x5f82_6b57_19c0_1298),
        ("line-unbuffered", 0x5a6b_81f0_3cfa_04ed),
        ("super-plus", 0x4d43_ba0e_38d3_0a86),
        ("league", 0x1401_b8a3_3432_a1e8),
        ("retro", 0x5efb_0259_58f8_8a2a),
        ("master", 0xd655_628a_f480_8a41),
        ("survival", 0xc400_15b3_141b_dc8d),
        ("invisible", 0xff20_48b1_9c32_b608),
        ("combo", 0x491a_1e27_91af_fc9c),
        ("zen", 0x7ed9_15d1_2c70_6b2e),
        ("dig-100", 0xe376_165e_1224_da37),
    ] {
        assert_eq!(Mode::named(name).unwrap().fingerprint(), fingerprint, "{name}");
    }
}
