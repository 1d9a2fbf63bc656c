use serde::{Deserialize, Serialize};

use crate::Shape;

/// The colours of a picture, each as `0xRRGGBB`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Palette {
    /// Empty squares, and the sheet.
    pub board: u32,
    /// The lines between squares.
    pub line: u32,
    /// Squares of no piece.
    pub grey: u32,
    /// Captions.
    pub text: u32,
    /// In the order I, O, T, S, Z, J, L.
    pub pieces: [u32; Shape::COLOURS],
    /// Whether the squares of one piece are drawn without lines between them, even on a board 10 wide.
    pub joins_pieces: bool,
}

/// An index into [`Palette::inks`].
#[derive(Clone, Copy)]
pub(super) struct Ink(pub u8);

impl Ink {
    pub(super) const BOARD: Self = Self(0);
    pub(super) const LINE: Self = Self(1);
    pub(super) const TEXT: Self = Self(2);

    pub(super) fn of(colour: Option<usize>) -> Self {
        Self(colour.map_or(3, |colour| 4 + colour as u8))
    }
}

impl Palette {
    /// As fumen draws squares that have locked.
    pub const FUMEN: Self = Self {
        board: 0x000000,
        line: 0x333333,
        grey: 0x999999,
        text: 0xffffff,
        pieces: [0x009999, 0x999900, 0x990099, 0x009900, 0x990000, 0x0000bb, 0x996600],
        joins_pieces: false,
    };

    /// As the game's default theme does.
    pub const POLYFALL: Self = Self {
        board: 0x0a0c18,
        line: 0x1b1f3b,
        grey: 0x8088a8,
        text: 0xf3f1ff,
        pieces: [0xff7b72, 0x9aa5ff, 0xf6c65b, 0xe58be0, 0x3fd0b6, 0xb5dd62, 0x5bb8f5],
        joins_pieces: true,
    };

    pub(super) fn inks(&self) -> Vec<u32> {
        [self.board, self.line, self.text, self.grey].into_iter().chain(self.pieces).collect()
    }
}
