use egui::{Rect, TextureId, pos2};

use crate::formats::Skin;

impl Skin {
    /// Whether a piece is one shape, and not separate squares.
    pub(super) fn joins(self) -> bool {
        !matches!(self, Self::Tiles | Self::Gems)
    }
}

/// A strip of squares: either one to be tinted, or one for each colour and optionally one for
/// garbage.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Picture {
    pub texture: TextureId,
    pub size: [usize; 2],
}

impl Picture {
    /// The texture rectangle for a colour, and whether it is already in that colour.
    pub(super) fn square(&self, colour: Option<usize>) -> (Rect, bool) {
        let count = self.size[0] / self.size[1];
        let own = Some(colour.unwrap_or(crate::Shape::COLOURS))
            .filter(|&index| count > 1 && index < count);
        // Half a pixel in, so that no neighbour bleeds into it.
        let (index, inset) = (own.unwrap_or(0) as f32, 0.5 / self.size[0] as f32);
        let part = Rect::from_min_max(
            pos2(index / count as f32 + inset, 0.0),
            pos2((index + 1.0) / count as f32 - inset, 1.0),
        );
        (part, own.is_some())
    }
}
