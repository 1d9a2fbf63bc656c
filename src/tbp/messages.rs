//! The protocol's messages. Unknown types and attributes are ignored, as it asks.

use std::io::{self, BufRead, Read as _};

use serde::{Deserialize, Serialize};

use crate::{Mode, Placement, Spin, Tetromino};

/// The feature that a bot lists to be told of waiting garbage.
pub(super) const WAITING_ROWS: &str = "waiting_rows";
const LONGEST_LINE: u64 = 1 << 20;

#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(super) enum ToBot {
    Rules {
        #[serde(default, skip_deserializing, skip_serializing_if = "Option::is_none")]
        randomizer: Option<String>,
    },
    Start(Start),
    Stop,
    Suggest,
    Play {
        #[serde(rename = "move")]
        played: Move,
    },
    NewPiece {
        piece: Tetromino,
    },
    /// In the `waiting_rows` extension: the garbage that waits, until the next `play` or `start`.
    WaitingRows {
        rows: usize,
    },
    Quit,
    #[serde(other)]
    Unknown,
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Start {
    pub hold: Option<Tetromino>,
    pub queue: Vec<Tetromino>,
    pub combo: u32,
    pub back_to_back: bool,
    /// From the floor up.
    pub board: Vec<[Option<char>; 10]>,
    #[serde(default, skip_deserializing, skip_serializing_if = "Option::is_none")]
    pub randomizer: Option<Randomizer>,
}

#[derive(Debug, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(super) enum Randomizer {
    SevenBag { bag_state: Vec<Tetromino> },
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(super) enum FromBot {
    Info {
        name: String,
        version: String,
        author: String,
        features: Vec<String>,
    },
    Ready,
    Error {
        reason: String,
    },
    Suggestion {
        moves: Vec<Move>,
    },
    /// In the `any_mode` extension: an index into the turn's moves.
    Choice {
        index: usize,
    },
    #[serde(other)]
    Unknown,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Move {
    pub location: Location,
    spin: SpinName,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Location {
    #[serde(rename = "type")]
    pub piece: Tetromino,
    orientation: Orientation,
    x: i32,
    y: i32,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Orientation {
    North,
    East,
    South,
    West,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SpinName {
    None,
    Mini,
    Full,
}

/// The square that the protocol calls a piece's centre, from its shape's bottom left corner.
fn centre(kind: Tetromino, orientation: usize) -> (i32, i32) {
    match kind {
        Tetromino::I => [(1, 0), (0, 2), (2, 0), (0, 1)][orientation],
        Tetromino::O => [(0, 0), (0, 1), (1, 1), (1, 0)][orientation],
        _ => [(1, 0), (0, 1), (1, 1), (1, 1)][orientation],
    }
}

impl Move {
    /// `None` unless the placement is of a tetromino.
    pub(super) fn of(placement: &Placement) -> Option<Self> {
        let piece = placement.shape().flat().as_tetromino()?;
        let orientation =
            piece.shape().orientations().iter().position(|shape| *shape == placement.shape())?;
        let (dx, dy) = centre(piece, orientation);
        let orientation =
            [Orientation::North, Orientation::East, Orientation::South, Orientation::West]
                [orientation];
        let spin = match placement.spin() {
            None => SpinName::None,
            Some(Spin::Mini) => SpinName::Mini,
            Some(_) => SpinName::Full,
        };
        Some(Self {
            location: Location {
                piece,
                orientation,
                x: placement.column() + dx,
                y: placement.bottom() + dy,
            },
            spin,
        })
    }

    /// `None` if it is far off the board.
    pub(super) fn placement(&self, mode: &Mode) -> Option<Placement> {
        let Location { piece, orientation, x, y } = self.location;
        let orientation = orientation as usize;
        let (dx, dy) = centre(piece, orientation);
        let spin = [None, Some(Spin::Mini), Some(Spin::Full)][self.spin as usize];
        let shape = piece.shape().orientations()[orientation];
        ((0..64).contains(&x) && (0..64).contains(&y))
            .then(|| Placement::from_floor(mode, shape, (x - dx) as i8, (y - dy) as i8, spin))
    }
}

/// The lines of a stream. One that is too long is an error, so that it cannot fill the memory.
pub(super) fn lines(mut stream: impl BufRead) -> impl Iterator<Item = io::Result<String>> {
    std::iter::from_fn(move || {
        let mut line = Vec::new();
        match stream.by_ref().take(LONGEST_LINE + 1).read_until(b'\n', &mut line) {
            Ok(0) => None,
            Ok(length) if length as u64 > LONGEST_LINE => {
                Some(Err(io::Error::other("a line of over 1 MiB")))
            }
            read => Some(read.map(|_| {
                String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').trim().to_owned()
            })),
        }
    })
}

pub(super) fn to_line(message: &impl Serialize) -> String {
    serde_json::to_string(message).expect("messages hold only plain values") + "\n"
}
