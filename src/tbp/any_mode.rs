//! Our extension of the protocol to any board and pieces. The bot is shown the moves, and picks one.

use std::time::Duration;

use serde::Serialize;

use crate::{
    Position, Shape, Spin,
    bot::{Choice, View},
};

/// The feature name that a bot lists if it supports this extension.
pub(super) const FEATURE: &str = "any_mode";

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(super) enum Message {
    Rules { mode: String, width: i32, height: i32, hidden: i32, versus: bool, file: String },
    Turn(Box<Turn>),
}

#[derive(Serialize)]
pub(super) struct Turn {
    #[serde(flatten)]
    own: Seen,
    rivals: Vec<Seen>,
    difficulty: String,
    level: u32,
    think_ms: u64,
    moves: Vec<Move>,
}

/// What one player sees.
#[derive(Serialize)]
struct Seen {
    /// The rows of the stack, top first.
    board: Vec<String>,
    current: Option<String>,
    held: Option<String>,
    queue: Vec<String>,
    combo: u32,
    back_to_back: bool,
    waiting_rows: usize,
}

impl Seen {
    fn of(position: Position) -> Self {
        Self {
            board: position.board().stack().lines().collect(),
            current: position.current().as_ref().map(Shape::shortest_encoding),
            held: position.held().as_ref().map(Shape::shortest_encoding),
            queue: position.queue().map(|shape| shape.shortest_encoding()).collect(),
            combo: position.combo(),
            back_to_back: position.back_to_back(),
            waiting_rows: position.waiting().rows(),
        }
    }
}

#[derive(Serialize)]
struct Move {
    hold: bool,
    /// As `[x, y]`, with y up from the floor.
    cells: Vec<(i32, i32)>,
    spin: Option<Spin>,
}

pub(super) fn rules(view: &View) -> Message {
    let mode = view.mode();
    Message::Rules {
        mode: mode.name().into(),
        width: mode.width(),
        height: mode.height(),
        hidden: mode.hidden_rows(),
        versus: view.setup().is_versus(),
        file: mode.to_string(),
    }
}

pub(super) fn turn(view: &View, choices: &[Choice], think: Duration) -> Message {
    let as_move = |&Choice { hold, placement, .. }: &Choice| {
        let (left, bottom) = (placement.column(), placement.bottom());
        let cells = placement.shape().cells().map(|(x, y)| (left + x, bottom + y)).collect();
        Move { hold, cells, spin: placement.spin() }
    };
    Message::Turn(Box::new(Turn {
        own: Seen::of(view.position()),
        rivals: view.rivals().map(Seen::of).collect(),
        difficulty: view.setup().difficulty().into(),
        level: view.statistics().level,
        think_ms: think.as_millis() as u64,
        moves: choices.iter().map(as_move).collect(),
    }))
}
