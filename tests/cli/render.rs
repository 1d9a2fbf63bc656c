use std::collections::BTreeSet;

use image::RgbImage;

use crate::{SAMPLES, Scratch, solver::OPENER};

fn bytes(scratch: &Scratch, name: &str) -> Vec<u8> {
    std::fs::read(scratch.0.path().join(name)).unwrap()
}

fn png(scratch: &Scratch, name: &str) -> RgbImage {
    image::load_from_memory(&bytes(scratch, name)).unwrap().into_rgb8()
}

fn frames(scratch: &Scratch, name: &str) -> usize {
    let file = bytes(scratch, name);
    gif::Decoder::new(&file[..]).unwrap().into_iter().map(Result::unwrap).count()
}

#[test]
fn each_square_has_its_plain_colour_where_it_stands_even_in_a_full_row() {
    let scratch = Scratch::with(&[("board.txt", "T.........\nIIII######\n")]);
    scratch.json("render board.txt --out board.png --json", "");
    let picture = png(&scratch, "board.png");
    let at = |column: u32, row: u32| picture.get_pixel(column * 32 + 16, row * 32 + 16).0;
    assert_eq!(picture.dimensions(), (322, 130));
    assert_eq!(
        [at(0, 2), at(0, 3), at(9, 3), at(5, 2)],
        [[0x99, 0, 0x99], [0, 0x99, 0x99], [0x99; 3], [0; 3]]
    );
    scratch.json("render v115@vhAVQJ --out piece.PNG --colours polyfall --side 8 --json", "");
    // The board, its lines and the piece.
    assert_eq!(BTreeSet::from_iter(png(&scratch, "piece.PNG").pixels().map(|it| it.0)).len(), 3);
}

#[test]
fn a_fumen_and_a_replay_become_sheets_and_animations() {
    let (scratch, fumen) = (Scratch::with(&[]), "v115@vhFRQJUGJKJJvMJTNJGBJ");
    scratch.json(&format!("render {fumen} --out pages.gif --json"), "");
    assert_eq!(frames(&scratch, "pages.gif"), 6);
    scratch.json(&format!("render {fumen} --out pages.svg --columns 6 --side 10 --json"), "");
    assert!(scratch.file("pages.svg").contains(r#"width="641" height="51""#));
    let replay = format!("{SAMPLES}/replay-1-super.ron");
    let pieces = scratch.json(&format!("replay|{replay}|--json"), "")["pieces"].as_u64().unwrap();
    scratch.json(&format!("render|{replay}|--out|game.gif|--side|4|--json"), "");
    // The last piece is still falling, and the last frame has the board without it.
    assert_eq!(frames(&scratch, "game.gif") as u64, pieces);
    assert!(
        scratch.error(&format!("render {fumen} --out one.png --page 7"), "").contains("only 6")
    );
}

#[test]
fn results_are_written_in_every_format_and_no_file_is_lost() {
    let scratch = Scratch::with(&[("taken.csv", "mine"), ("opener.txt", "v115@vhAVQJ")]);
    for flags in [
        "--out all.png",
        "--minimal --out few.gif",
        "--all --out all.txt",
        "--all --out all.csv",
        "--failing --out bad.csv",
        "--steps 1 --out one.gif",
    ] {
        scratch.json(&format!("solve {OPENER} {flags} --json"), "");
    }
    assert!(png(&scratch, "all.png").width() > 1000);
    assert!(frames(&scratch, "few.gif") == 16 && frames(&scratch, "one.gif") >= 3);
    assert_eq!(
        [scratch.file("all.csv").lines().count(), scratch.file("bad.csv").lines().count()],
        [19, 327]
    );
    assert_eq!(scratch.json("cover all.txt --pattern *p4 --no-flip --json", "")["any"], 514);
    for (arguments, cause) in [
        (format!("solve {OPENER} --all --out taken.csv"), "already exists"),
        (format!("solve {OPENER} --all --out sheet.jpg"), "must end in"),
        (format!("solve {OPENER} --all --out nowhere/sheet.png"), "nowhere"),
        ("render opener.txt --out opener.txt --force".into(), "that this command reads"),
    ] {
        assert!(scratch.error(&arguments, "").contains(cause), "{arguments}");
    }
    assert_eq!(scratch.file("taken.csv"), "mine");
}
