//! Words built of squares, for the logo, the countdown and the pause card.

use egui::{Painter, Pos2, Rect, Response, Role, Sense, Ui, Vec2, WidgetInfo, vec2};

use crate::{
    formats::Skin,
    widget::{Colours, Look, Tiles},
};

/// A letter as five rows of three squares. Each octal digit is a row, from the top.
fn glyph(character: char) -> u16 {
    match character.to_ascii_uppercase() {
        'A' => 0o75755,
        'D' => 0o65557,
        'E' => 0o74647,
        'F' => 0o74644,
        'L' => 0o44447,
        'O' => 0o75557,
        'P' => 0o75744,
        'S' => 0o74717,
        'U' => 0o55557,
        'Y' => 0o55722,
        '1' => 0o62227,
        '2' => 0o71747,
        '3' => 0o71317,
        _ => 0,
    }
}

pub fn squares(character: char) -> impl Iterator<Item = (i32, i32)> {
    (0..15)
        .filter(move |index| glyph(character) >> (14 - index) & 1 == 1)
        .map(|index| (index % 3, index / 3))
}

/// A word's size in squares. Its letters are half a square apart.
fn size(word: &str) -> Vec2 {
    vec2(word.len() as f32 * 3.5 - 0.5, 5.0)
}

/// Paints `word` as large as fits in `room`, in the palette from `first_colour` on.
pub fn paint(painter: &Painter, colours: &Colours, room: Rect, word: &str, first_colour: usize) {
    let mut plain = colours.clone();
    (plain.patterns, plain.skin, plain.picture) = (false, Skin::Joined, None);
    let mut tiles = Tiles::new(painter, &plain, (room.size() / size(word)).min_elem());
    let corner: Pos2 = room.center() - size(word) * tiles.side() / 2.0;
    for (index, character) in word.chars().enumerate() {
        let look = Look::Solid(Some([0, 2, 5, 4, 6, 1, 3][(first_colour + index) % 7]), 1.0);
        tiles.piece(
            corner + vec2(index as f32 * 3.5 * tiles.side(), 0.0),
            squares(character),
            look,
        );
    }
    tiles.paint();
}

/// Adds `word` to a layout, with squares of at most `side`, or as a heading if a letter is missing
/// here.
pub fn show(ui: &mut Ui, colours: &Colours, word: &str, side: f32) -> Response {
    if word.chars().any(|character| glyph(character) == 0) {
        return ui.heading(word);
    }
    let side = side.min(ui.available_width() / size(word).x);
    let (room, response) = ui.allocate_exact_size(size(word) * side, Sense::hover());
    paint(ui.painter(), colours, room, word, 0);
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, word));
    response
}
