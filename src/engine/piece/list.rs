use std::{str::FromStr, sync::Arc};

use super::{Shape, Tetromino};
use crate::text::{Error, ErrorKind, check_decoded, content_lines, words};

/// A fixed sequence of pieces, which replaces a game's random source.
///
/// It parses from a piece file: one [`Shape`] or a row of letters a line, with blank lines and `#` comments skipped.
///
/// ```
/// let pieces: polyfall::PieceList = "T\n# a bar, standing\n1000100010001000".parse()?;
/// assert_eq!(pieces.shapes().len(), 2);
/// # Ok::<(), polyfall::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct PieceList {
    shapes: Arc<[Shape]>,
    /// The line of each shape, for the error when a mode refuses one.
    lines: Arc<[u32]>,
}

impl PieceList {
    pub(crate) const MAX_PIECES: usize = 1_000_000;

    /// The pieces in the order of play.
    pub fn shapes(&self) -> &[Shape] {
        &self.shapes
    }

    pub(crate) fn line_of(&self, index: usize) -> usize {
        self.lines[index] as usize
    }
}

impl PartialEq for PieceList {
    fn eq(&self, other: &Self) -> bool {
        self.shapes == other.shapes
    }
}

impl FromIterator<Shape> for PieceList {
    fn from_iter<I: IntoIterator<Item = Shape>>(shapes: I) -> Self {
        let shapes: Arc<[Shape]> = shapes.into_iter().collect();
        Self { lines: (1..=shapes.len() as u32).collect(), shapes }
    }
}

/// The pieces of a line such as `TIO` or `t, i, o`. A word in mixed case, like `List`, is a title.
fn letters(line: &str) -> Option<impl Iterator<Item = Shape>> {
    let is_run = |word: &str| {
        ["IOTSZJL", "iotszjl"].iter().any(|letters| word.chars().all(|c| letters.contains(c)))
    };
    words(line)
        .all(is_run)
        .then(|| line.chars().filter_map(Tetromino::from_letter).map(Tetromino::shape))
}

impl FromStr for PieceList {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (mut shapes, mut lines) = (Vec::new(), Vec::new());
        for (line, content) in content_lines(text, "#") {
            check_decoded(content).map_err(|error| error.at_line(line))?;
            match letters(content) {
                Some(letters) => shapes.extend(letters.take(Self::MAX_PIECES + 1)),
                None => shapes.push(content.parse().map_err(|error: Error| error.at_line(line))?),
            }
            if shapes.len() > Self::MAX_PIECES {
                let cause = format!("a piece file may hold at most {} pieces", Self::MAX_PIECES);
                return Err(ErrorKind::OverLimit.because(cause).at_line(line));
            }
            lines.resize(shapes.len(), line as u32);
        }
        if shapes.is_empty() {
            return Err(Error::new("the file holds no pieces").at_line(1));
        }
        Ok(Self { shapes: shapes.into(), lines: lines.into() })
    }
}
