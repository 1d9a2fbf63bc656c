//! The state of games as JSON, for other programs.

use serde_json::json;

use crate::{Game, Shape, Standings};

pub(crate) fn games_as_json(games: &[Game]) -> serde_json::Value {
    let mut json = as_json(&games[0]);
    if let Some(opponent) = games.get(1) {
        json["opponent"] = as_json(opponent);
    }
    if games.len() > 2 {
        json["players"] = games.iter().map(as_json).collect();
        json["places"] = json!(Standings::of(games).places());
    }
    json
}

/// Each piece size that has spawned, with its count.
pub(crate) fn sizes(game: &Game) -> impl Iterator<Item = (usize, u64)> {
    (1..=Shape::MAX_SQUARES)
        .map(|size| (size, game.statistics().pieces_of_size(size)))
        .filter(|&(_, count)| count > 0)
}

fn as_json(game: &Game) -> serde_json::Value {
    let statistics = game.statistics();
    let mut by_size = json!({});
    sizes(game).for_each(|(size, count)| by_size[size.to_string()] = count.into());
    json!({
        "board": game.board().to_string().lines().collect::<Vec<_>>(),
        "piece": game.piece().map(|piece| piece.squares().collect::<Vec<_>>()),
        "next": game.previews().map(|shape| shape.to_string()).collect::<Vec<_>>(),
        "hold": game.held().map(|shape| shape.to_string()),
        "lines": statistics.lines,
        "pieces": statistics.pieces,
        "by_size": by_size,
        "squares": statistics.squares,
        "score": statistics.score,
        "level": statistics.level,
        "grade": game.grade(),
        "attack": statistics.rows_sent,
        "elapsed_ms": statistics.elapsed_ms,
        "paused": game.is_paused(),
        "ending": game.ending(),
    })
}
