use serde_json::{Value, json};

use crate::Scratch;

pub const OPENER: &str = "--position v115@9gE8DeG8CeH8BeG8CeA8JeAgH --no-flip --pattern *p4";
const SETUP: &str = "v115@vhFRQJUGJKJJvMJTNJGBJ";

fn solve(flags: &str) -> Value {
    Scratch::with(&[]).json(&format!("solve {OPENER} {flags} --json"), "")
}

fn count(list: &Value) -> usize {
    list.as_array().unwrap().len()
}

#[test]
fn solve_lists_solutions_failures_saves_and_the_chance_with_previews() {
    let (all, fewest) = (solve("--all --failing --save T --previews 2"), solve("--minimal"));
    assert_eq!((count(&all["solutions"]), count(&all["failing"])), (18, 840 - 514));
    assert_eq!((&all["solved"], &all["chance"]), (&json!(514), &json!(477.0 / 840.0)));
    assert_eq!((count(&fewest["solutions"]), &fewest["proved"]), (16, &json!(true)));
    assert_eq!(solve("--save T")["saved"], all["saved"]);
    let saving = solve("--minimal --save T --only-saves --failing");
    assert_eq!(json!(840 - count(&saving["failing"])), all["saved"]);
    let gains =
        saving["solutions"].as_array().unwrap().iter().map(|it| it["gain"].as_u64().unwrap());
    assert_eq!(json!(gains.sum::<u64>()), all["saved"]);
    let (scratch, first) = (Scratch::with(&[]), &all["solutions"][0]);
    let page = &scratch.json(&format!("fumen {} --json", first["fumen"].as_str().unwrap()), "")["pages"]
        [0];
    assert_eq!(page["field"].to_string(), first["board"].to_string().replace('#', "X"));
    assert_eq!(count(&page["field"]), 4);
}

#[test]
fn the_steps_of_a_solution_clear_the_board_with_its_queue() {
    let (scratch, answer) = (Scratch::with(&[]), solve("--all --steps 18"));
    let game = OPENER.split(" --no-flip").next().unwrap();
    let queue = answer["solutions"][17]["queue"].as_str().unwrap();
    let played = scratch.json(
        &format!("run {game} --queue {queue} --commands - --json"),
        answer["commands"].as_str().unwrap(),
    );
    assert_eq!(played["lines"], 4);
    let output = scratch.run(&format!("solve {OPENER} --steps 19"), "");
    assert!(
        !output.status.success() && String::from_utf8_lossy(&output.stderr).contains("only 18")
    );
}

#[test]
fn a_solution_that_no_fumen_can_hold_has_only_its_board() {
    let scratch = Scratch::with(&[("big", "##.....#############\n###..###############\n")]);
    let answer =
        scratch.json("solve --mode super --board big --pattern * --lines 2 --all --json", "");
    assert_eq!((&answer["solved"], &answer["total"]), (&json!(1), &json!(281)));
    assert_eq!(
        (&answer["solutions"][0]["fumen"], count(&answer["solutions"][0]["board"])),
        (&Value::Null, 2)
    );
}

#[test]
fn cover_takes_fumens_ranges_of_pages_files_and_mirrors() {
    let scratch = Scratch::with(&[("square.txt", "OO........\nOO........\n")]);
    let cover = |flags: &str| {
        let answer = scratch.json(&format!("cover {flags} --pattern *! --no-flip --json"), "");
        json!([answer["each"], answer["any"], answer["total"]])
    };
    assert_eq!(
        cover(&format!("{SETUP} v115@vhFRQJPGJKJJGMJTNJ0BJ")),
        json!([[1680, 2240], 3108, 5040])
    );
    assert_eq!(cover(&format!("{SETUP}#:1 square.txt --no-hold")), json!([[720, 720], 1440, 5040]));
    assert_eq!(cover(&format!("{SETUP}#6 --no-hold")), json!([[720], 720, 5040]));
    assert!(scratch.error(&format!("cover {SETUP}#7 --pattern *!"), "").contains("no such page"));
    assert_eq!(cover("--position square.txt --mirror"), json!([[1440, 1440], 1440, 5040]));
    assert!(scratch.error(&format!("cover {SETUP} --pattern *p4"), "").contains("too few pieces"));
}

#[test]
fn setups_spins_and_combos_are_found() {
    let scratch = Scratch::with(&[
        ("field.txt", "# Fill the stars.\r\n..________\r\n**XXXXXXX_\r\n"),
        ("marks.txt", "ZZ........\nTT#######.\n"),
        ("slot.txt", "###...####\n####.#####\n"),
        ("well.txt", "######....\n######....\n######....\n"),
    ]);
    let setups = scratch.json("setup --position field.txt --pattern *p2 --json", "");
    assert_eq!(setups["solutions"][0]["board"], json!(["OO........", "OO#######."]));
    let marked =
        scratch.json("setup --board marks.txt --fill t --margin z --pattern *p2 --json", "");
    assert_eq!(marked["solutions"], setups["solutions"]);
    let spins = scratch.json("spin --board slot.txt --pattern OT --json", "");
    assert_eq!((count(&spins["solutions"]), &spins["solutions"][0]["pieces"]), (2, &json!("OT")));
    let combo = scratch.json("combo --board well.txt --pattern IIOI --json", "");
    assert_eq!((&combo["clears"], &combo["combo"]), (&json!(3), &json!(2)));
    let played = scratch.json(
        "run --mode practice --board well.txt --queue IIOI --commands - --json",
        combo["commands"].as_str().unwrap(),
    );
    assert_eq!(played["lines"], 3);
}

#[test]
fn a_search_that_is_cut_short_says_so() {
    let scratch = Scratch::with(&[]);
    let answer = scratch.json("solve --pattern *!,*p4 --minimal --seconds 0.05 --json", "");
    assert_eq!((&answer["complete"], &answer["proved"]), (&json!(false), &json!(false)));
    let text = scratch.run("solve --pattern *!,*p4 --seconds 0", "").stdout;
    assert!(text.starts_with(b"at least "));
    assert!(scratch.error("solve --pattern *p7 --lines 4", "").contains("too few pieces"));
}
