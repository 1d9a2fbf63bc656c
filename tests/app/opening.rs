//! Files that are dropped on the window.

use crate::window::{Window, setup};

#[test]
fn an_opened_piece_file_or_board_is_announced_until_it_is_put_away() {
    let mut window = Window::open(setup("marathon", ""));
    window.drop_file("# (c) 2009\nTIO\nJ # left hook\n");
    window.eventually(|window| window.shows("Pieces from a file, so no record."));
    window.drop_file("LLL_____SS\n");
    window.eventually(|window| window.shows("Pieces and board from a file, so no record."));
    assert_eq!(window.game().board().stack().to_string(), "LLL.....SS\n");
    window.start();
    assert!(window.shows("From a file: pieces and board"));
    window.lose();
    ["OK", "Play without it"].iter().for_each(|label| window.click(label));
    assert!(
        !window.shows_part("rom a file") && window.game().board().stack().to_string().is_empty()
    );
}

#[test]
fn a_mistake_in_a_dropped_file_is_told_in_the_terms_of_its_kind() {
    let mut window = Window::open(setup("marathon", ""));
    window.drop_file("T\nI\n1001\n");
    window.eventually(|window| window.shows_part("line 3: the piece is in two or more parts"));
}
