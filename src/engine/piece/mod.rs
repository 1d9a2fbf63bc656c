//! Shapes, their enumeration and their encodings.

mod enumerate;
mod list;
mod shape;
mod written;

pub use enumerate::polyominoes;
pub use list::PieceList;
pub use shape::{Shape, Tetromino};
