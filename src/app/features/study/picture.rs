//! A board as a PNG file.

use egui::Color32;

use crate::{Board, Placement, widget::Colours};

/// In pixels.
const SIDE: i32 = 32;
const GAP: i32 = 2;
const LEAST_ROWS: i32 = 4;

/// Draws the stack and one empty row. The piece gets a light border, to tell it from locked
/// squares.
pub fn png(board: &Board, piece: Option<Placement>, colours: &Colours) -> Vec<u8> {
    let squares = Vec::from_iter(piece.iter().flat_map(Placement::squares));
    let top = squares.iter().map(|&(_, row)| board.height() - row).max().unwrap_or(0);
    let rows = (board.stack_height().max(top) + 1).max(LEAST_ROWS);
    let (width, height) = (board.width() * SIDE + GAP, rows * SIDE + GAP);
    let colour_at = |x: i32, y: i32| -> Color32 {
        let square = (x / SIDE, y / SIDE + board.height() - rows);
        let inset = [x % SIDE, y % SIDE].map(|at| (at - GAP).min(SIDE - 1 - at));
        match (piece.filter(|_| squares.contains(&square)), inset[0].min(inset[1])) {
            (_, ..0) => colours.board.lerp_to_gamma(colours.line, 0.24),
            (Some(_), ..3) => colours.text,
            (Some(piece), _) => colours.square(Some(piece.shape().colour())),
            (None, _) => board
                .square(square.0, square.1)
                .map_or(colours.board, |at| colours.square(at.colour())),
        }
    };
    let pixels = (0..width * height).map(|at| colour_at(at % width, at / width));
    let pixels = Vec::from_iter(pixels.flat_map(|colour| [colour.r(), colour.g(), colour.b()]));
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width as u32, height as u32);
    encoder.set_color(png::ColorType::Rgb);
    let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(&pixels));
    written.expect("memory takes it");
    file
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Mode, widget::Theme};

    #[test]
    fn each_square_has_its_colour_where_it_stands() {
        let (empty, colours) = (Mode::named("sprint").unwrap().empty_board(), Theme::default().0);
        let board = empty.with_stack(&"T.........\n#........I".parse().unwrap()).unwrap();
        let picture = image::load_from_memory(&png(&board, None, &colours)).unwrap().into_rgba8();
        let at = |column: u32, row: u32| picture.get_pixel(column * 32 + 16, row * 32 + 16).0;
        assert_eq!(picture.dimensions(), (322, 130));
        assert_eq!(
            [at(0, 2), at(0, 3), at(9, 3), at(5, 3)],
            [colours.pieces[2], colours.garbage, colours.pieces[0], colours.board]
                .map(|colour| colour.to_array())
        );
    }
}
